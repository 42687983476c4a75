"""Fights under the optional rules of combat."""

from dataclasses import replace

from engine.realm.events import Rolled

COMBAT_SWITCHES = (
    "serious_wounds",
    "ambushes",
    "alerted_monsters",
    "unpredictable_monsters",
    "dragon_heads",
    "watchful_natives",
    "extended_treachery",
    "power_of_the_pit",
    "optional_combat",
)


def under(fight, *switches):
    fight.state.variant = replace(fight.state.variant, **dict.fromkeys(switches, True))
    return fight


def rolls(fight, table):
    return [roll for roll in fight.events(Rolled) if roll.table == table]
