"""A dealt position that can be changed before play, for lessons and tests."""

from collections.abc import Sequence
from typing import Any

from engine.core.dice import Dice
from engine.core.game import Step, Table
from engine.core.match import Match
from engine.core.record import Record
from engine.mistfall.content import DECK_OF, ENCOUNTERS
from engine.mistfall.game import RULES
from engine.mistfall.options import Options
from engine.mistfall.piles import without
from engine.mistfall.setup import deal
from engine.mistfall.state import Enemy, Hero
from engine.mistfall.terms import QUEST_AREA, Phase, Zone

_HELD = (Zone.DECK, Zone.HAND, Zone.AREA, Zone.DISCARD, Zone.BURIAL, Zone.FEATS)


class Stage:
    """Every change takes its pieces from where they lay, so that none is lost or doubled."""

    def __init__(self, heroes: Sequence[str], seed: int = 0, players: int = 1, **options: Any) -> None:
        self._options = Options.model_validate({"heroes": heroes, **options})
        self._seed = seed
        self.state = RULES.start(players, self._options)
        self.state.heroes = [Hero(name, number % players) for number, name in enumerate(heroes)]
        deal(Table(self.state, seed, [], Dice))

    def put(self, hero: str, zone: Zone, *cards: str) -> None:
        """After the cards that are there. In the deck, that is at the bottom."""
        state, owner = self.state, self.state.hero(hero)
        for pile in _HELD:
            setattr(owner, pile, tuple(card for card in getattr(owner, pile) if card not in cards))
        state.rewards = tuple(card for card in state.rewards if card not in cards)
        owner.charges = {card: tokens for card, tokens in owner.charges.items() if card not in cards}
        setattr(owner, zone, (*getattr(owner, zone), *cards))

    def hand(self, hero: str, *cards: str) -> None:
        """These cards alone. The others go under the deck."""
        self.put(hero, Zone.DECK, *self.state.hero(hero).hand)
        self.put(hero, Zone.HAND, *cards)

    def enemy(self, name: str, area: str = QUEST_AREA, **values: Any) -> Enemy:
        if name in DECK_OF:
            pile = self.state.enemy_decks[DECK_OF[name]]
            pile.deck = without(pile.deck, name)
        self.state.enemies.append(Enemy(name, area, **values))
        return self.state.enemies[-1]

    def stack_enemies(self, *names: str) -> None:
        pile = self.state.enemy_decks[DECK_OF[names[0]]]
        pile.deck = (*names, *(other for other in pile.deck if other not in names))

    def stack_encounters(self, *names: str) -> None:
        pile = self.state.encounters
        pile.deck = (*names, *(other for other in pile.deck if other not in names))

    def stack_times(self, *names: str) -> None:
        pile = self.state.times
        pile.deck = (*names, *(other for other in pile.deck if other not in names))

    def lay(self, spot: str, location: str) -> None:
        """If it lay elsewhere, the two change places."""
        tiles = self.state.tiles
        for tile in tiles.values():
            if tile.location == location:
                tile.location = tiles[spot].location
        tiles[spot].location = location

    def arrive(self, spot: str, encounter: str | None = None) -> None:
        state = self.state
        state.spot, state.encounter, state.tiles[spot].face_up = spot, encounter, True
        state.tiles[spot].token = None
        if encounter in ENCOUNTERS and encounter in state.encounters.deck:
            state.encounters.deck = without(state.encounters.deck, encounter)

    def start(self, phase: Phase | None = None) -> Match:
        """From that phase of the first round, or from its announcement."""
        state, phases = self.state, list(Phase)
        rest = phases[phases.index(phase) :] if phase else []
        state.round = int(phase is not None)
        state.agenda = [Step("round"), *(Step(later.value) for later in reversed(rest))]
        record = Record(RULES.id, state.players, self._seed, self._options.model_dump(mode="json"))
        return Match(RULES, record, state)
