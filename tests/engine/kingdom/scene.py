"""Stages a situation of Enchanted Kingdom's Quest, and scripts the dice."""

from engine.core.game import Step
from engine.core.match import Match
from engine.core.record import Record
from engine.kingdom.board import Laid
from engine.kingdom.content import CARDS, TILES, TOKENS
from engine.kingdom.counters import refill
from engine.kingdom.game import RULES
from engine.kingdom.options import Options
from engine.kingdom.state import Placed
from engine.kingdom.terms import GEAR
from tests.engine.scenes import Asking, ScriptedDice

PHASES = ("lay", "travel", "visit", "end_turn")


class Scene(Asking):
    """Seat 0 is White and seat 1 Green. One Enchanted Place stays guarded, so that the game goes on.

    A road runs east from home through "1,0", and north through "0,-1" to that place.
    """

    def __init__(self, archetype="warrior", *, players=2, guarded=True, **options):
        colours = ("white", "green", "gold", "grey", "purple")[:players]
        self.options = Options(
            archetypes=(archetype,) + ("warrior",) * (players - 1), colours=colours, **options
        )
        self._state = RULES.start(players, self.options)
        self._state.round = 1
        self.match, self.dice, self.loose = None, [], False
        for hero in self._state.heroes:
            refill(hero)
        self.lay("0,-1", "road_10")
        if guarded:
            self.lay("0,-2", "enchanted_5", 2, token="singing_stones")

    @property
    def state(self):
        return self.match.state if self.match else self._state

    @property
    def hero(self):
        return self.state.heroes[0]

    @property
    def rival(self):
        return self.state.heroes[1]

    def lay(self, spot, tile, turn=0, *, token=None, face_up=False):
        self.state.tiles[spot] = Laid(tile, turn)
        if token:
            self.state.tokens[spot] = Placed(token, face_up)
        return self

    def place(self, token, spot="1,0", *, face_up=True):
        """Lay a tile for the token, with a road running west and, unless it is a cave, east."""
        used = {laid.tile for laid in self.state.tiles.values()}
        tile = next(name for name in TILES if TILES[name].site is TOKENS[token].site and name not in used)
        turn = next(turn for turn in range(4) if set("ew") <= set(Laid(tile, turn).roads))
        return self.lay(spot, tile, turn, token=token, face_up=face_up)

    def at(self, token):
        """Stand on the centre of that place."""
        return self.place(token).set(square="1,0,c")

    def set(self, seat=0, **values):
        for name, value in values.items():
            setattr(self.state.heroes[seat], name, value)
        return self

    def give(self, *cards, seat=0):
        """The first of each kind of gear is active."""
        hero = self.state.heroes[seat]
        for card in cards:
            hero.cards += (card,)
            if CARDS[card].kind in GEAR and all(
                CARDS[worn].kind is not CARDS[card].kind for worn in hero.active
            ):
                hero.active += (card,)
        return self

    def carry(self, legend, seat=0):
        """As the prize of an Enchanted Place, cleared to the west."""
        hero = self.state.heroes[seat]
        self.lay("-1,0", "enchanted_3", 1)
        hero.legend, hero.trophies = legend, (*hero.trophies, "glass_tower")
        return self

    def begin(self, phase="visit", *dice):
        """Play seat 0's turn from that phase, or from its start."""
        state, self.dice = self._state, list(dice)
        seats = range(phase != "turn", len(state.heroes))
        steps = [Step(name) for name in PHASES[PHASES.index(phase) :]] if phase != "turn" else []
        if phase in ("lay", "travel"):
            steps.remove(Step("visit"))
        state.agenda = [*steps, *(Step("turn", (str(seat),)) for seat in seats), Step("round")][::-1]
        record = Record(RULES.id, len(state.heroes), 1, self.options.model_dump(mode="json"))
        self.match = Match(RULES, record, state, dice=lambda stream: ScriptedDice(stream, self))
        return self

    def do(self, option, *dice):
        """The rules must roll exactly these dice."""
        self.dice += dice
        self.match.choose(option)
        assert not self.dice, f"{self.dice} were never rolled"
        return self

    def fight(self, token, die):
        """Explore a place, with that roll for its enemies, as far as the first real choice."""
        return self.at(token).begin().do("explore", die).skip()

    def skip(self, *dice):
        """Pass the routine chances to cast in a fight."""
        self.dice += dice
        while self.decision.kind == "cast" and self.decision.routine:
            self.match.choose("done")
        assert not self.dice, f"{self.dice} were never rolled"
        return self

    def next_turn(self, *dice):
        """End seat 0's turn and let the others stay at home."""
        self.dice += dice
        self.match.choose("done")
        while self.decision.seat != 0:
            self.match.choose("rest")
            self.match.choose("done")
        assert not self.dice
        return self

    def heard(self, kind, seat=None):
        return [event for event in self.match.events(seat) if isinstance(event, kind)]
