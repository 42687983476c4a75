"""A passage and the room beyond it, with a person as the Dark Player."""

from engine.dungeon.dark.content import ENCOUNTERS
from engine.dungeon.dark.state import Post
from engine.dungeon.human.laying import lies_in_wait
from engine.dungeon.human.state import Order
from engine.dungeon.terms import DoorKind, DoorState, Side
from tests.engine.dungeon.scene import Scene

DARK_SEAT = 1
HEROES_FIRST, DARK_FIRST = (6, 5, 1, 2), (1, 2, 5, 2)
"""Initiative dice. With the second, nobody is surprised."""


class Seat(Scene):
    """Brannoch is at 5,1, before a door to a room of 8 by 6. The party is worth 20."""

    def __init__(self, *hand, form="standard", reserve=20, faction="test", way=DoorKind.DOOR, **room):
        super().__init__(*["." * 6] * 3, kind="corridor")
        self.human(*hand, form=form, reserve=reserve)
        self.dark.faction, self.dark.budget, self.dark.party_value = faction, 20, 20
        self.section("room", (6, 0), ["." * 8] * 6, **room)
        self.door("door", ((5, 1), (6, 1)), kind=way)
        self.first = self.plain("brannoch", (5, 1), facing=2)
        self.second = self.plain("hild", (0, 0))

    @property
    def dark(self):
        return self.state.dark

    @property
    def person(self):
        return self.dark.human

    def lay(self, card, place):
        self.person.orders += (Order(card, place),)
        return self

    def leader(self, kind, square=(13, 3)):
        self.dark.posts += (Post(kind, square, True),)
        return self

    def opened(self):
        """The room is explored already."""
        door = self.state.plan.doors[0]
        self.state.plan = type(self.state.plan)(self.state.plan.sections)
        return self.door("door", *door.edges, state=DoorState.OPEN).show((6, 1))

    def reveal(self):
        return self.act(self.first).do("open:door")

    def its_turn(self):
        return self.begin(side=Side.DARK)

    def end_heroes_turn(self):
        if self.state.active:
            self.do("done")
        return self.do("end_turn")

    def on_offer(self, verb):
        return {option.piece for option in self.decision.options if option.verb == verb}


def shuffle_hand(state, dice):
    """Deals each deck's cards afresh between it and the hand, and lays whatever can be laid."""
    human = state.dark.human
    hand = []
    for pile, deck in human.decks.items():
        held = [card for card in human.hand if (card in ENCOUNTERS) == (pile == "encounters")]
        cards = dice.shuffled([*held, *deck])
        hand, human.decks[pile] = hand + cards[: len(held)], cards[len(held) :]
    human.hand = tuple(hand)
    human.orders = tuple(Order(card, "anywhere") for card in hand if lies_in_wait(card))
