"""Moving a hero's cards: drawing, discarding, burying and restoring."""

from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.mistfall.asking import FINISH, TOP_CARD, Ask, ask, pick
from engine.mistfall.content import CARDS
from engine.mistfall.events import CardDrawn, CardMoved, Charged, Restoring
from engine.mistfall.legality import crowded
from engine.mistfall.reckoning import cards_left, restoration_for
from engine.mistfall.state import Hero, MistTable, State
from engine.mistfall.terms import Keyword, Section, Zone
from engine.mistfall.views import Doing, Matter


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def open_matter(state: State, matter: Matter) -> None:
    state.matters += (matter,)


def close_matter(state: State) -> Matter:
    last, state.matters = state.matters[-1], state.matters[:-1]
    return last


def change_matter(state: State, by: int, index: int = -1) -> None:
    matters = list(state.matters)
    matters[index] = replace(matters[index], amount=matters[index].amount + by)
    state.matters = tuple(matters)


def move(table: MistTable, hero: Hero, card: str, source: Zone, to: Zone, cause: str) -> None:
    state = table.state
    if source is Zone.REWARDS:
        state.offer = without(state.offer, card)
    else:
        setattr(hero, source, without(getattr(hero, source), card))
    if to is not Zone.AREA:
        hero.charges.pop(card, None)
    if to is Zone.REWARDS:
        state.rewards += (card,)
    elif to in (Zone.TOP, Zone.DECK):
        hero.deck = (card, *hero.deck) if to is Zone.TOP else (*hero.deck, card)
        hero.known += (card,)
    else:
        setattr(hero, to, (*getattr(hero, to), card))
    table.emit(CardMoved(hero.id, card, source, to, cause))


def take_top(table: MistTable, hero: Hero, to: Zone) -> None:
    card, hero.deck = hero.deck[0], hero.deck[1:]
    if card in hero.known:
        hero.known = without(hero.known, card)
    setattr(hero, to, (*getattr(hero, to), card))
    table.emit(CardDrawn(hero.id, card, to))


def draw(table: MistTable, hero: Hero, cards: int) -> None:
    """A hero's discards are never shuffled back."""
    for _ in range(min(cards, len(hero.deck))):
        take_top(table, hero, Zone.HAND)


def charge(table: MistTable, hero: Hero, card: str, by: int) -> None:
    before = hero.charges.get(card, 0)
    tokens = max(0, min(CARDS[card].holds, before + by))
    if tokens != before:
        hero.charges[card] = tokens
        table.emit(Charged(hero.id, card, tokens))


def keep_restrictions(table: MistTable, hero: Hero) -> Rule[None]:
    while alike := crowded(hero.area):
        card = yield from pick(hero, Ask.CROWDED, "discard", alike, Zone.DISCARD)
        move(table, hero, card, Zone.AREA, Zone.DISCARD, Section.AREA)


def discard(table: MistTable, hero: Hero, cards: int, cause: str) -> Rule[None]:
    open_matter(table.state, Matter(Doing.DISCARD, hero.id, cause, min(cards, len(hero.hand))))
    while left := table.state.matters[-1].amount:
        choice = hero.hand[:1] if left == len(hero.hand) else hero.hand
        card = yield from pick(hero, Ask.DISCARD, "discard", choice, Zone.DISCARD)
        move(table, hero, card, Zone.HAND, Zone.DISCARD, cause)
        change_matter(table.state, -1)
    close_matter(table.state)


def bury(table: MistTable, hero: Hero, cards: int, cause: str) -> Rule[bool]:
    """One card a point, from the hand, the discard pile or the top of the deck. False if they run out."""
    enough = cards <= cards_left(hero)
    open_matter(table.state, Matter(Doing.BURY, hero.id, cause, min(cards, cards_left(hero))))
    while left := table.state.matters[-1].amount:
        choice = [*hero.discard, *hero.hand, *[TOP_CARD] * bool(hero.deck)]
        card = yield from pick(
            hero, Ask.BURY, "bury", choice[: 1 if left == cards_left(hero) else None], Zone.BURIAL
        )
        if card == TOP_CARD:
            take_top(table, hero, Zone.BURIAL)
        else:
            move(table, hero, card, Zone.HAND if card in hero.hand else Zone.DISCARD, Zone.BURIAL, cause)
        change_matter(table.state, -1)
    close_matter(table.state)
    return enough


def restore(table: MistTable, hero: Hero, points: int, cause: str) -> Rule[None]:
    """Each point lifts a buried card to the discard pile, or puts a discard under the deck."""
    points = restoration_for(hero, points)
    table.emit(Restoring(hero.id, points, cause))
    open_matter(table.state, Matter(Doing.RESTORE, hero.id, cause, points))
    while table.state.matters[-1].amount and (hero.burial or hero.discard):
        options = [Option(f"restore:{card}", card, Zone.DISCARD) for card in hero.burial]
        options += [Option(f"restore:{card}", card, Zone.DECK) for card in hero.discard]
        chosen = yield from ask(hero, Ask.RESTORE, [*options, FINISH])
        if chosen.piece is None:
            break
        source, to = (Zone.BURIAL, Zone.DISCARD) if chosen.piece in hero.burial else (Zone.DISCARD, Zone.DECK)
        move(table, hero, chosen.piece, source, to, Section.RESTORATION)
        change_matter(table.state, -1)
    close_matter(table.state)


def recallable(discards: tuple[str, ...], keyword: Keyword | None) -> list[str]:
    return [card for card in discards if keyword is None or keyword in CARDS[card].keywords]


def recall(table: MistTable, hero: Hero, cards: int, keyword: Keyword | None, cause: str) -> Rule[None]:
    open_matter(table.state, Matter(Doing.RECALL, hero.id, cause, cards))
    while table.state.matters[-1].amount and (choice := recallable(hero.discard, keyword)):
        options = [Option(f"recall:{card}", card, Zone.HAND) for card in choice]
        chosen = yield from ask(hero, Ask.RECALL, [*options, FINISH])
        if chosen.piece is None:
            break
        move(table, hero, chosen.piece, Zone.DISCARD, Zone.HAND, cause)
        change_matter(table.state, -1)
    close_matter(table.state)
