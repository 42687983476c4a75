"""4.2: action chits, fatigue and wounds."""

from collections.abc import Container, Iterable, Sequence

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask, piece_of
from engine.realm.content import ACTION_CHITS
from engine.realm.events import ChitChanged
from engine.realm.state import Individual, RealmTable
from engine.realm.terms import Action, ChitState

ANY_TYPE = tuple(Action)
_GESTURES = {
    Ask.FATIGUE: ("fatigue", ChitState.FATIGUED),
    Ask.CHANGE: ("recover", ChitState.ACTIVE),
    Ask.WOUND: ("wound", ChitState.WOUNDED),
}


def chits_that_are(who: Individual, state: ChitState) -> list[str]:
    return [chit for chit, now in who.chits.items() if now is state]


def active_chits(who: Individual) -> list[str]:
    return chits_that_are(who, ChitState.ACTIVE)


def is_spent(who: Individual) -> bool:
    """7.8.4: a character with no chit in play."""
    return not who.employer and ChitState.ACTIVE not in who.chits.values()


def with_effort(chits: Iterable[str]) -> list[str]:
    return [chit for chit in chits if ACTION_CHITS[chit].effort]


def all_alike(chits: Iterable[str]) -> bool:
    faces = (ACTION_CHITS[chit] for chit in chits)
    return len({(face.action, face.strength, face.magic_type, face.time, face.effort) for face in faces}) == 1


def set_chits(table: RealmTable, who: Individual, chits: Iterable[str], now: ChitState) -> None:
    for chit in list(chits):
        was, who.chits[chit] = who.chits[chit], now
        if was is not now:
            table.emit(ChitChanged(who.id, chit, was, now))
            if table.state.battle:
                table.state.battle.eventful = True


def turn_one(table: RealmTable, who: Individual, kind: Ask, chits: Sequence[str]) -> Rule[str]:
    """Have the player fatigue, recover or wound one of these chits."""
    verb, now = _GESTURES[kind]
    options = [Option(f"{verb}:{chit}", chit, now.value) for chit in chits]
    chit = chits[0] if all_alike(chits) else piece_of((yield from ask(who, kind, options)))
    set_chits(table, who, [chit], now)
    return chit


def _change_for(who: Individual, chit: str) -> list[str]:
    family = ACTION_CHITS[chit].action.family
    tired = chits_that_are(who, ChitState.FATIGUED)
    return [
        other
        for other in tired
        if (ACTION_CHITS[other].effort, ACTION_CHITS[other].action.family) == (1, family)
    ]


def can_pay_with(who: Individual, families: Container[Action]) -> list[str]:
    """4.2.4a: the chits that may pay one asterisk. A spare asterisk is lost only as a last resort."""
    able = [chit for chit in with_effort(active_chits(who)) if ACTION_CHITS[chit].action.family in families]
    return [chit for chit in able if ACTION_CHITS[chit].effort == 1 or _change_for(who, chit)] or able


def fatigue_asterisk(table: RealmTable, who: Individual, chits: Sequence[str]) -> Rule[None]:
    chit = yield from turn_one(table, who, Ask.FATIGUE, chits)
    if ACTION_CHITS[chit].effort == 2 and (change := _change_for(who, chit)):
        yield from turn_one(table, who, Ask.CHANGE, change)


def unwounded(who: Individual) -> list[str]:
    return [chit for chit, state in who.chits.items() if state is not ChitState.WOUNDED]


def take_wound(table: RealmTable, who: Individual) -> Rule[None]:
    """4.2.5a: chits in play go first."""
    yield from turn_one(table, who, Ask.WOUND, active_chits(who) or unwounded(who))
