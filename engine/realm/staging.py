"""Prepared positions, for lessons and tests: pieces are put in place, and play goes on from there."""

from collections.abc import Callable
from functools import cache
from typing import Any, Self

from engine.core.catalog import start_match
from engine.core.dice import Dice
from engine.core.game import Step
from engine.core.match import Match
from engine.core.record import Record
from engine.realm.asking import Ask
from engine.realm.content import ACTION_CHITS, CONTENT, MAP_CHITS, NATIVES
from engine.realm.game import RULES
from engine.realm.state import OUT_OF_PLAY, Individual, RecordedSpell, State
from engine.realm.terms import ChitState, Curse, Period

SEED = 1
"""It deals the Realm on which every position is staged."""


@cache
def _dealt(characters: tuple[str, ...], options: tuple[tuple[str, Any], ...]) -> tuple[bytes, dict[str, Any]]:
    chosen = {"quick": True, "characters": characters, **dict(options)}
    match = start_match(RULES, len(characters), SEED, chosen, checkpoints=False)
    while (decision := match.decision) and decision.kind != Ask.PLAN:
        match.choose(decision.options[0].id)
    return RULES.state_adapter.dump_json(match.state), match.options


def face_of(chit: str) -> str:
    """As the rulebook prints it: MOVE M4*, MAGIC II3*."""
    values = ACTION_CHITS[chit]
    letter = values.magic_type or values.strength.name
    return f"{values.action.upper()} {letter}{values.time}{'*' * values.effort}"


class Staging:
    """Day 1 of a fixed Realm, with the characters hidden at the Inn. Seats follow their order.

    Unless `chits` is set, the map chits of cave, mountain and woods tiles are off the map, so that
    nothing comes uninvited; so are the garrisons, unless `natives` is set.
    Nobody has spells or colour chits, and the Witch has her familiar only if `familiar` is set.
    """

    def __init__(
        self,
        *characters: str,
        chits: bool = False,
        natives: bool = False,
        familiar: bool = False,
        **options: Any,
    ) -> None:
        blob, self._options = _dealt(characters, tuple(options.items()))
        self._state = RULES.state_adapter.validate_json(blob)
        for who in self._state.characters:
            who.spells, who.chits = [], dict.fromkeys(who.chits, ChitState.ACTIVE)
        if not familiar:
            self._state.individuals.pop("familiar#witch", None)
        if not natives:
            for name in NATIVES.of(self._state.realms):
                self._state.denizens[name].place = None
        if not chits:
            for chit in self._state.map_chits.values():
                chit.holder = None

    @property
    def state(self) -> State:
        return self._state

    def __getitem__(self, name: str) -> Individual:
        return self.state.individuals[name]

    def put(self, name: str, clearing: str, hidden: bool = False) -> Self:
        self[name].place, self[name].road, self[name].hidden = clearing, None, hidden
        return self

    def monsters(self, clearing: str, *names: str) -> Self:
        for name in names:
            self.state.denizens[name].place = clearing
        return self

    def map_chits(self, holder: str, *chits: str) -> Self:
        for chit in chits:
            self.state.map_chits[chit].holder = holder
        return self

    def site(self, site: str, tile: str, *finders: str) -> str:
        """Put a site's chit in a tile, with these characters there, knowing of it. Returns its clearing."""
        chit = next(name for name, values in MAP_CHITS.of().items() if values.call == site)
        clearing = f"{tile}.{CONTENT.map_chits[chit].clearing}"
        self.map_chits(tile, chit)
        for name in finders:
            self.put(name, clearing)
            self[name].discoveries.append(site)
            self[name].located.append(clearing)
        return clearing

    def _lift(self, item: str) -> None:
        owned = (who.belongings for who in self.state.individuals.values())
        for holder in [*self.state.piles.values(), *owned]:
            if item in holder:
                holder.remove(item)
        self.state.items[item].active = False

    def give(self, name: str, *items: str, active: bool = True) -> Self:
        for item in items:
            self._lift(item)
            self[name].belongings.append(item)
            self.state.items[item].active = active
        return self

    def bare(self, name: str) -> Self:
        """Take away all his belongings."""
        return self.pile(OUT_OF_PLAY, *self.state.piles[OUT_OF_PLAY], *self[name].belongings)

    def teach(self, name: str, *spells: str) -> Self:
        self[name].spells += map(RecordedSpell, spells)
        return self

    def cursed(self, name: str, *curses: str) -> Self:
        self[name].curses += map(Curse, curses)
        return self

    def pile(self, pile: str, *items: str) -> Self:
        """Make a box, or the ground in a clearing, hold just these, top first."""
        if pile != OUT_OF_PLAY:
            self.state.piles[OUT_OF_PLAY] += self.state.piles.pop(pile, [])
        for item in items:
            self._lift(item)
        self.state.piles[pile] = list(items)
        return self

    def chit(self, name: str, face: str, nth: int = 0) -> str:
        return [chit for chit in self[name].chits if face_of(chit) == face][nth]

    def set_chits(self, name: str, state: str, *faces: str) -> Self:
        """Set one more chit for each face given."""
        chits = self[name].chits
        for face in faces:
            chit = next(chit for chit in chits if face_of(chit) == face and chits[chit] != state)
            chits[chit] = ChitState(state)
        return self

    # The match takes the state over, so everything must be staged before one of these.

    def match_from(self, *steps: Step, seed: int = SEED, dice: Callable[[str], Dice] = Dice) -> Match:
        state = self._state
        state.agenda = list(reversed(steps))
        return Match(RULES, Record(RULES.id, len(state.seats), seed, self._options), state, dice=dice)

    def at_birdsong(self, seed: int, day: int = 1) -> Match:
        self._state.day = day - 1
        return self.match_from(Step("birdsong"), seed=seed)

    def at_sunset(self, seed: int = SEED, dice: Callable[[str], Dice] = Dice) -> Match:
        self._state.period, self._state.first_seat = Period.DAYLIGHT, 0
        return self.match_from(Step("sunset"), seed=seed, dice=dice)
