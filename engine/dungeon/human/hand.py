""" "Robo de cartas, activación y descartes": its decks and its hand."""

from engine.core.dice import Dice
from engine.dungeon.dark import reserve
from engine.dungeon.dark.components import Column
from engine.dungeon.dark.content import CARDS, ENCOUNTERS
from engine.dungeon.human.events import CardCashed, CardTaken, Drew, HandChanged
from engine.dungeon.human.state import PILES, Form, Human, Pile
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable, State

TRICKS_PER_HERO, ENCOUNTERS_PER_HERO = 5, 2
LEAST_LIMIT, GREATEST_LIMIT = 4, 10
CLASSIC_USES = 3


def human_of(state: State) -> Human:
    assert state.dark.human is not None
    return state.dark.human


def dealt(form: Form, heroes: int, dice: Dice, packs: tuple[str, ...] = ()) -> Human:
    """A classic Dark Player holds every card, as many times as it may be played."""
    if form == "classic":
        return Human(form, tuple(name for name in CARDS.of(packs) for _ in range(CLASSIC_USES)))
    box = [name for name, card in CARDS.of(packs).items() for _ in range(card.copies)]
    special = next(name for name, card in ENCOUNTERS.items() if card.column is Column.SPECIAL)
    box.remove(special)
    tricks = dice.shuffled(name for name in box if name not in ENCOUNTERS)[: TRICKS_PER_HERO * heroes]
    meetings = dice.shuffled(name for name in box if name in ENCOUNTERS)[: ENCOUNTERS_PER_HERO * heroes]
    return Human(form, (tricks.pop(), special), {"tricks": tricks, "encounters": meetings})


def limit(scene: Scene) -> int:
    """Of the standard form."""
    standing = sum(hero.presence in ("here", "left") for hero in scene.party)
    return max(LEAST_LIMIT, min(GREATEST_LIMIT, 2 * standing))


def room(state: State) -> int:
    """How many more cards it may hold."""
    human = human_of(state)
    return limit(state) - len(human.hand) if human.form == "standard" else 0


def draws_this_turn(state: State) -> bool:
    guarding = state.in_combat and any(one.id in state.dark.garrison for one in state.creatures)
    return any(human_of(state).decks.values()) and not (guarding or state.accomplished)


def draw(table: DungeonTable, pile: Pile) -> None:
    human = human_of(table.state)
    human.may_draw = False
    human.hand += (human.decks[pile].pop(),)
    table.emit(Drew(pile))
    table.emit(CardTaken(human.hand[-1]), table.state.seats)
    show(table)


def draw_unasked(table: DungeonTable) -> bool:
    """By its habit, and never so as to force a discard. Returns whether it drew."""
    state, human = table.state, human_of(table.state)
    wanted, human.may_draw = human.may_draw and room(state) > 0, False
    if wanted:
        first = PILES[state.round % 2] if human.habit == "both" else human.habit
        draw(table, next(pile for pile in (first, *PILES) if human.decks[pile]))
    return wanted


def play(table: DungeonTable, card: str, cost: int, on: tuple[str, ...] = ()) -> None:
    _give_up(human_of(table.state), card)
    reserve.play(table, card, cost, on)
    show(table)


def discard(table: DungeonTable, card: str) -> None:
    dark = table.state.dark
    _give_up(human_of(table.state), card)
    dark.reserve += CARDS[card].discard
    dark.spent += (card,)
    table.emit(CardCashed(card, CARDS[card].discard, dark.reserve))
    show(table)


def unlaid(human: Human, card: str) -> int:
    return human.hand.count(card) - sum(order.card == card for order in human.orders)


def lift(human: Human, index: int) -> None:
    human.orders = human.orders[:index] + human.orders[index + 1 :]


def show(table: DungeonTable) -> None:
    table.emit(HandChanged(human_of(table.state).view()))


def _give_up(human: Human, card: str) -> None:
    """If every copy has been laid, the one laid last goes."""
    if not unlaid(human, card):
        lift(human, max(at for at, order in enumerate(human.orders) if order.card == card))
    at = human.hand.index(card)
    human.hand = human.hand[:at] + human.hand[at + 1 :]
