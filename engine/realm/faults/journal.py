"""The ids and numbers in a saved journal. Keys such as an event's `reason` are the table's to know."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import fields
from itertools import chain

from engine.core.events import Event
from engine.realm.content import ACTION_CHITS, CONTENT, COUNTERS, CREATURES, ITEMS, SPELLS
from engine.realm.effects import DAGGER, EFFECTS
from engine.realm.events import EVENTS, LaidSheet
from engine.realm.faults import allowed as a
from engine.realm.faults.values import strays
from engine.realm.state import State
from engine.realm.terms import EDGE, FOREST, Adjustment, Term
from engine.realm.variants.seasons import SEASONS, WEATHER_CHITS
from engine.realm.variants.stages import IMMORTAL

_ANYONE = {*a.FIGURES, *COUNTERS, *a.TRADERS, *a.GROUPS}
_ANYWHERE = {*a.PLACES, EDGE, FOREST}
_ANYTHING = {*_ANYONE, *_ANYWHERE, *a.TARGETS, *a.PIECES, *SPELLS, *CONTENT.boxes, *CONTENT.appearances}
_KINDS: tuple[tuple[a.Allowed, str], ...] = (
    (a.FIGURES, "who employer guide followers characters phantom partner victim"),
    (_ANYONE, "attacker attackers blockers blocked hireling killer killers monster owner trader group"),
    (COUNTERS, "denizen denizens monsters natives dark flipped"),
    (_ANYWHERE, "clearing start end towards tile"),
    (a.OrCache(_ANYTHING), "target targets to place pile source box piece wings chit chits horse"),
    ({*ITEMS, DAGGER}, "item items stored taken armor weapon enchanted"),
    (ITEMS, "pierced"),
    ({*EFFECTS, *Term}, "why"),
    (a.RECORD, "terms"),
    (SPELLS, "spell spells erased"),
    (CONTENT.visitors, "face faces"),
    (CONTENT.dwellings, "dwelling destination"),
    ({*ACTION_CHITS, *ITEMS}, "colour_chit"),
    (SEASONS, "season"),
    (WEATHER_CHITS, "weather"),
    (CREATURES, "form"),
    (range(1, 7), "die dice"),
    (range(1, IMMORTAL + 1), "level"),
    (lambda state: range(2, state.realms + 1), "set_number"),
    (lambda state: range(len(state.seats)), "seat"),
    (a.MANY, "day week deadline round index count time kill_number price reward discoveries"),
    (a.SIGNED, "gold fame notoriety fame_lost notoriety_lost score modifier total amount answer"),
    (a.RECORD, "phase play placement sheets"),
)
_BY_FIELD = {name: allowed for allowed, names in _KINDS for name in names.split()}
_ALLOWED = a.ALLOWED | {
    record: {
        field.name: _BY_FIELD[field.name]
        for field in fields(record)
        if field.name in _BY_FIELD and field.type is not bool
    }
    for record in (*EVENTS.values(), Adjustment, LaidSheet)
}


def journal_faults(state: State, events: Iterable[Event]) -> list[str]:
    by_kind = defaultdict(list)
    for event in events:
        by_kind[type(event)].append(event)
    return list(chain.from_iterable(strays(state, alike, _ALLOWED) for alike in by_kind.values()))
