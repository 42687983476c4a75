"""Hints for the first time that something comes up in an ordinary game."""

from collections.abc import Callable

from engine.dungeon.asking import Ask
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.combat.asks import Fight
from engine.dungeon.effects.asking import vitality_left
from engine.dungeon.human.state import Scheme
from engine.dungeon.light import light_at
from engine.dungeon.terms import Light, Side
from engine.dungeon.towns.asks import TOWN
from engine.dungeon.views import View
from game.dungeon.language import _
from game.learning.course import FirstTime, HintBook, Moment

Now = Moment[View]
Sign = Callable[[Now], object]


def _may(*verbs: str) -> Sign:
    return lambda now: now.decision and any(option.verb in verbs for option in now.decision.options)


def _party_chooses(now: Now) -> bool:
    return now.kind == Ask.NEXT and now.view.side is Side.HEROES


def _is_held(now: Now) -> bool:
    return bool(now.decision and any(option.detail("leaves") for option in now.decision.options))


def _is_hurt(now: Now) -> bool:
    hero = now.view.figures[now.decision.actor] if now.decision and now.kind == Ask.ACT else None
    return bool(hero and hero.is_hero and hero.wounds and vitality_left(now.view, hero) <= 2)


def _is_in_the_dark(now: Now) -> bool:
    return (
        now.kind == Ask.ACT
        and now.view.side is Side.HEROES
        and any(light_at(now.view, one.square) is not Light.LIT for one in now.view.heroes)
    )


HINTS = HintBook((
    FirstTime(
        "lay", _("Lay your traps"), "bear-trap",
        _("A card that you lay springs by itself while the heroes play. Until then it costs nothing."),
        "dark_obstacles", lambda now: now.kind == Scheme.PREPARE,
    ),
    FirstTime(
        "muster", _("Buying creatures"), "monster-skull",
        _("Place fighters first: they make room for shooters and Elites. Keep Reserve for the main room."),
        "dark_mustering", lambda now: now.kind == Scheme.MUSTER,
    ),
    FirstTime(
        "command", _("Your creatures"), "burning-eye",
        _("Drag a creature onto a hero to attack. Powers and Reinforcements are under Your cards."),
        "dark_hand", lambda now: now.kind == Ask.NEXT and now.view.side is Side.DARK,
    ),
    FirstTime(
        "start", _("Into the dark"), "torch",
        _("Click a door to walk the party to it, and again to open it. Or choose a hero, and move it alone."),
        "turn", lambda now: now.kind == Ask.NEXT and now.view.round == 1 and not now.view.creatures,
    ),
    FirstTime(
        "fortune", _("Fortune"), "clover",
        _("Fortune seldom comes back in an adventure. Keep two points: they are sure to undo a knockout."),
        "fortune", lambda now: now.kind == Ask.FORTUNE,
    ),
    FirstTime(
        "surprise", _("Surprised"), "aware",
        _("A surprised enemy has its back to you: +1 to hit it, and no shield. Draw it within reach."),
        "initiative", lambda now: now.kind == Fight.SURPRISE,
    ),
    FirstTime(
        "leader", _("The Leader"), "crown",
        _("The Leader is tougher than its kind, and the Dark Player's powers go to it. Strike it together."),
        "leader", lambda now: _party_chooses(now) and any(one.leader for one in now.view.creatures),
    ),
    FirstTime(
        "combat", _("Enemies"), "crossed-swords",
        _("Choose a hero and point at an enemy to see the odds. One click walks up to it and attacks."),
        "attacks", lambda now: _party_chooses(now) and now.view.in_combat,
    ),
    FirstTime(
        "hurt", _("Badly hurt"), "hearts",
        _("Drag bandages or a potion onto a hero to heal. It is a quick action, but not beside an enemy."),
        "quick-actions", _is_hurt,
    ),
    FirstTime(
        "lock", _("One try"), "padlock",
        _("The whole party has one try at a lock or a riddle. Bring up the hero with the best chance."),
        "doors", _may("pick", "solve"),
    ),
    FirstTime(
        "trap", _("A known trap"), "bear-trap",
        _("A failure to disarm it sets it off. If there is room, simply walk round it."),
        "traps", _may("disarm"),
    ),
    FirstTime(
        "engaged", _("Engaged"), "chain",
        _("Leaving an enemy's side takes an Agility test, and a failure ends the activation."),
        "zones", _is_held,
    ),
    FirstTime(
        "spell", _("Spells"), "crystal-ball",
        _("Drag a spell onto its target. Mana and casts must last the whole adventure."),
        "magic", lambda now: now.view.in_combat and _may("cast")(now),
    ),
    FirstTime(
        "dark", _("In the dark"), "candle",
        _("Darkness spoils aim and Perception. Take a torch in hand and light it: it serves the whole room."),
        "light", _is_in_the_dark,
    ),
    FirstTime(
        "loot", _("Spoils"), "coins",
        _("Search the dead before you open another door. Rooms can be searched until the main one is found."),
        "searching", _may("loot"),
    ),
    FirstTime(
        "road", _("The open road"), "map",
        _("The red banner marks the next chapter. Wounds last, so rest and shop on the way."),
        "campaign", lambda now: now.kind == Trek.WEEK and now.view.campaign and now.view.campaign.turn > 1,
    ),
    FirstTime(
        "pursued", _("Pursued"), "skull",
        _("A danger comes one territory nearer each week. Keep moving, or meet it while you are strong."),
        "dangers", lambda now: now.kind == Trek.WEEK and now.view.campaign and now.view.campaign.dangers,
    ),
    FirstTime(
        "winter", _("Winter"), "flake",
        _("Mountains and ice now harm all who end a week out of doors. The northern sea can be walked on."),
        "weeks", lambda now: now.kind == Trek.WEEK and now.view.campaign and now.view.campaign.winter,
    ),
    FirstTime(
        "town", _("In a settlement"), "cottage",
        _("Point at a building to see what it offers before you use a visit. Selling needs no visit."),
        "services", lambda now: now.kind == TOWN and now.decision and now.decision.option("done"),
    ),
    FirstTime(
        "rare", _("Rare goods"), "anvil",
        _("The party has one roll for each rare item. Asking is free, but only for what you could pay for."),
        "trade", _may("enquire"),
    ),
), spared=("figure:", "door:"))  # fmt: skip
