""" "Preparación del Jugador Oscuro" and "Aumenta el reto": what it settles before the first turn."""

from collections.abc import Iterator

from engine.core.decisions import Option
from engine.dungeon.dark import patterns, reserve, scaling
from engine.dungeon.dark.components import CHAMPION
from engine.dungeon.dark.content import CREATURES, FACTIONS
from engine.dungeon.dark.state import Post
from engine.dungeon.human import hand
from engine.dungeon.human.events import Escalated, LeaderArmed
from engine.dungeon.human.hand import human_of
from engine.dungeon.human.state import Escalation
from engine.dungeon.items import gear
from engine.dungeon.items.content import ITEMS
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import Slot, design_of

ESCALATES_ABOVE, ESCALATES_EVERY = 100, 25
VERBS = ("escalate", "leader", "arm")


def escalations_allowed(party_value: int) -> int:
    return max(0, party_value - ESCALATES_ABOVE) // ESCALATES_EVERY


def options(state: State) -> Iterator[Option]:
    dark, human, leader = state.dark, human_of(state), _leader(state)
    if len(human.escalations) < escalations_allowed(dark.party_value):
        for what in Escalation:
            if what not in human.escalations and (leader or what is not Escalation.LEADER):
                yield Option(f"escalate:{what}")
    if leader is None and any(one.main for one in state.plan.sections):
        for kind in FACTIONS[dark.faction].creatures:
            if CREATURES[kind].level == CHAMPION:
                yield Option(f"leader:{kind}", kind, None, (("cost", CREATURES[kind].value),))
    if leader and human.item is None:
        owned = {design_of(item) for hero in state.party for item in hero.items}
        for name, item in ITEMS.of(state.packs).items():
            worn = item.deck in ("magic", "relic") and gear.slot_of(name) is not Slot.PACK
            if worn and name not in owned and item.value <= dark.reserve:
                yield Option(f"arm:{name}", name, None, (("cost", item.value),))


def perform(table: DungeonTable, option: Option) -> None:
    state, dark, human = table.state, table.state.dark, human_of(table.state)
    what = option.id.partition(":")[2]
    if option.verb == "escalate":
        human.escalations += (Escalation(what),)
        table.emit(Escalated(Escalation(what)))
        hand.show(table)
        if what == Escalation.LEADER and (leader := _leader(state)):
            reserve.gain_reserve(table, -scaling.surcharge(CREATURES[leader.kind]), "leader")
    elif option.verb == "leader":
        squares = next(one for one in state.plan.sections if one.main).glyphs()
        dark.posts += (Post(what, patterns.from_the_centre(squares, min(squares))[0], True),)
        reserve.gain_reserve(table, -CREATURES[what].value, "leader")
    else:
        human.item = what
        state.drawn += (what,)
        dark.reserve -= ITEMS[what].value
        table.emit(LeaderArmed(ITEMS[what].value, dark.reserve))


def _leader(state: State) -> Post | None:
    return next((post for post in state.dark.posts if post.leader), None)
