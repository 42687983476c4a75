"""4.2: action chits, fatigue and wounds."""

from collections.abc import Container, Iterable, Sequence

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask, piece_of
from engine.realm.content import ACTION_CHITS
from engine.realm.effects import effects_on
from engine.realm.events import ChitChanged
from engine.realm.figures import played_as
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import Action, ChitState

ANY_TYPE = tuple(Action)
_USABLE = (ChitState.ACTIVE, ChitState.ALERTED)
_IN_PLAY = (*_USABLE, ChitState.ENCHANTED)
MAGIC_CHITS = ACTION_CHITS.where(lambda face: face.magic_type)
_GESTURES = {
    Ask.FATIGUE: ("fatigue", ChitState.FATIGUED),
    Ask.CHANGE: ("recover", ChitState.ACTIVE),
    Ask.WOUND: ("wound", ChitState.WOUNDED),
}


def chits_that_are(who: Individual, *states: ChitState) -> list[str]:
    if len(states) == 1 and states[0] not in who.chits.values():
        return []
    return [chit for chit, now in who.chits.items() if now in states]


def active_chits(who: Individual) -> list[str]:
    """Those that can be played for what is printed on them."""
    return [chit for chit, now in who.chits.items() if now in _USABLE]


def chits_in_play(who: Individual) -> list[str]:
    """The active ones, and colour chits."""
    return chits_that_are(who, *_IN_PLAY)


def magic_chits(state: State, who: Individual) -> list[str]:
    """His active Magic chits. They are frozen while he is transmorphized (4.6.9e)."""
    if who.form:
        return []
    printed = [chit for chit, now in who.chits.items() if chit in MAGIC_CHITS and now in _USABLE]
    return [chit for chit in printed if played_as(state, who, chit).magic_type]


def is_spent(who: Individual) -> bool:
    """7.8.4: a character with no chit in play, who would need one."""
    return not (who.employer or who.form or any(map(_IN_PLAY.__contains__, who.chits.values())))


def with_effort(chits: Iterable[str]) -> list[str]:
    return [chit for chit in chits if ACTION_CHITS[chit].effort]


def all_alike(state: State, who: Individual, chits: Iterable[str]) -> bool:
    faces = (played_as(state, who, chit) for chit in chits)
    return len({(face.action, face.strength, face.magic_type, face.time, face.effort) for face in faces}) == 1


def set_chits(table: RealmTable, who: Individual, chits: Iterable[str], now: ChitState) -> None:
    """With the Vial of Healing a wound is only fatigue, which a chit with no asterisk cannot suffer."""
    mended = now is ChitState.WOUNDED and is_mending(table.state, who)
    for chit in list(chits):
        was = who.chits[chit]
        who.chits[chit] = half_rested(chit) if mended else now
        if was is not who.chits[chit]:
            table.emit(ChitChanged(who.id, chit, was, who.chits[chit]))
            if table.state.battle:
                table.state.battle.eventful = True


def is_mending(state: State, who: Individual) -> bool:
    return any(effect.mends_wounds for effect in effects_on(state, who))


def half_rested(chit: str) -> ChitState:
    """7.8.2a: what becomes of a wounded chit."""
    return ChitState.FATIGUED if ACTION_CHITS[chit].effort else ChitState.ACTIVE


def turn_one(table: RealmTable, who: Individual, kind: Ask, chits: Sequence[str]) -> Rule[str]:
    """Have the player fatigue, recover or wound one of these chits."""
    verb, now = _GESTURES[kind]
    options = [Option(f"{verb}:{chit}", chit, now.value) for chit in chits]
    chit = chits[0] if all_alike(table.state, who, chits) else piece_of((yield from ask(who, kind, options)))
    set_chits(table, who, [chit], now)
    return chit


def _change_for(state: State, who: Individual, chit: str) -> list[str]:
    family = played_as(state, who, chit).action.family
    tired = [other for other in chits_that_are(who, ChitState.FATIGUED) if ACTION_CHITS[other].effort == 1]
    return [other for other in tired if played_as(state, who, other).action.family is family]


def can_pay_with(state: State, who: Individual, families: Container[Action]) -> list[str]:
    """4.2.4a: the chits that may pay one asterisk. A spare asterisk is lost only as a last resort."""
    able = [
        chit
        for chit in with_effort(active_chits(who))
        if played_as(state, who, chit).action.family in families
    ]
    return [chit for chit in able if ACTION_CHITS[chit].effort == 1 or _change_for(state, who, chit)] or able


def fatigue_asterisk(table: RealmTable, who: Individual, chits: Sequence[str]) -> Rule[None]:
    chit = yield from turn_one(table, who, Ask.FATIGUE, chits)
    if ACTION_CHITS[chit].effort == 2 and (change := _change_for(table.state, who, chit)):
        yield from turn_one(table, who, Ask.CHANGE, change)


def unwounded(who: Individual) -> list[str]:
    """4.2.5a.4: the chits that can still take a wound. With none he dies (4.2.5b)."""
    return chits_that_are(who, *_IN_PLAY, ChitState.FATIGUED)


def take_wound(table: RealmTable, who: Individual) -> Rule[None]:
    """4.2.5a: active chits go first, then colour chits, then fatigued ones."""
    yield from turn_one(table, who, Ask.WOUND, active_chits(who) or chits_in_play(who) or unwounded(who))
