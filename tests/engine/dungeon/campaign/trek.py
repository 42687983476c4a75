"""Puts a party somewhere in a campaign, and scripts the dice and the cards."""

from dataclasses import replace

from engine.core.dice import Dice
from engine.core.game import Step
from engine.core.match import Match
from engine.core.record import Record
from engine.dungeon.campaign import events, stages
from engine.dungeon.campaign.content import CARDS
from engine.dungeon.companions import hiring
from engine.dungeon.game import RULES
from engine.dungeon.options import Options

QUIET = 2
"""A travel roll that sets off no card, and unlocks nothing."""
PLAIN = {"vitality": 8, "natural_armour": 3, "mana": 4} | dict.fromkeys(
    ("melee", "strength", "shooting", "agility", "intelligence", "courage"), 4
)


class Trek:
    """The heroes have no skills or Fortune, ten coins each, and attributes that no balancing will change."""

    def __init__(self, place, *, inside=False, heroes=("brannoch",), dark_player="artificial", **campaign):
        self.options = Options(mode="campaign", heroes=heroes, dark_player=dark_player)
        self.players = 1 + self.options.human_dark
        self.state = state = RULES.start(self.players, self.options)
        state.campaign = replace(state.campaign, place=place, inside=inside, **campaign)
        for hero in state.party:
            hero.attributes = hero.attributes.model_copy(update=PLAIN)
            hero.skills, hero.fortune, hero.coins, hero.pack = (), 0, 10, ()
        self.hero, self.match, self.dice, self.cards, self.loose = state.party[0], None, [], [], False

    def give(self, *designs):
        items = tuple(map(self.state.numbered, designs))
        self.hero.pack += items
        return items

    def follower(self, kind):
        companion = hiring.figure_of(kind, self.hero)
        self.state.figures[companion.id] = companion
        return companion

    def begin(self):
        self.state.agenda = [Step(stages.WEEK)]
        record = Record("dungeon", self.players, 1, self.options.model_dump(mode="json"))
        self.match = Match(
            RULES, record, self.state, checkpoints=False, dice=lambda name: _Loaded(name, self)
        )
        return self

    def do(self, option, *dice, card=None):
        """The rules must roll exactly these dice. `card` is the next to be drawn from its deck."""
        if self.match is None:
            self.begin()
        self.dice += dice
        self.cards += [card] * bool(card)
        self.match.choose(option)
        assert not self.dice, f"{self.dice} were never rolled"
        assert RULES.faults(self.state) == []
        return self

    def loosely(self, *options):
        """Any dice will do."""
        self.loose = True
        for option in options:
            self.do(option)
        self.loose = False
        return self

    @property
    def campaign(self):
        return self.state.campaign

    @property
    def kind(self):
        return self.match.decision.kind

    @property
    def offered(self):
        if self.match is None:
            self.begin()
        return [option.id for option in self.match.decision.options]

    @property
    def decks(self):
        """Those rolled for so far, a settlement's among them."""
        rolled = (one for one in self.match.events(0) if one.tag in ("travel-rolled", "town-event-rolled"))
        return [one.deck.value if isinstance(one, events.TravelRolled) else "town" for one in rolled]

    def told(self, kind):
        return [event for event in self.match.events(0) if isinstance(event, kind)]


class _Loaded(Dice):
    def __init__(self, stream, trek):
        super().__init__(stream)
        self._trek = trek

    def die(self, sides=6):
        if self._trek.loose and not self._trek.dice:
            return super().die(sides)
        assert self._trek.dice, "a die was rolled that the test did not expect"
        return self._trek.dice.pop(0)

    def pick(self, things):
        cards = self._trek.cards
        if cards and cards[0] in things:
            return cards.pop(0)
        if all(isinstance(one, str) and one in CARDS for one in things):
            return max(things, key=lambda one: CARDS[one].needs)
        return super().pick(things)
