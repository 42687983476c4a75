"""Casting spells, using artefacts and changing gear, at whatever moment."""

from functools import cache

from engine.core.decisions import Option, Rule
from engine.kingdom import cards
from engine.kingdom.content import CARDS, DEED_OF
from engine.kingdom.deeds import WORKINGS, Act, perform
from engine.kingdom.events import ArtefactUsed, SpellCast
from engine.kingdom.kit import kit_of
from engine.kingdom.state import Hero, KingdomTable, State
from engine.kingdom.striking import foe_of
from engine.kingdom.terms import Ability, Kind, Moment, Power

GEAR_VERBS = ("equip", "stow")


def obstacle(state: State, hero: Hero, card: str) -> str | None:
    """Spells: the key of the refusal to cast or use a card now."""
    if card not in DEED_OF:
        return "always-at-work" if CARDS[card].gives else "only-for-sale"
    working = WORKINGS[DEED_OF[card]]
    if state.turn.moment not in working.moments:
        return "wrong-moment"
    if CARDS[card].kind is Kind.SPELL:
        if (foe := foe_of(state)) and foe.ability is Ability.SMOTHER:
            return "smothered"
        if state.fight and hero.seat in state.fight.have_cast:
            return "one-spell-a-phase"
        if not (hero.singles or hero.doubles or _casts_free(state, hero)):
            return "no-spirit"
    return None if working.has_effect(state, hero) else "no-effect"


def card_options(state: State, hero: Hero) -> list[Option]:
    options = []
    for card in hero.cards:
        if card in DEED_OF and obstacle(state, hero, card) is None:
            if CARDS[card].kind is Kind.SPELL:
                options += [_casting(card, power) for power in _powers(state, hero, card)]
            else:
                options.append(Option(f"use:{card}", card, "cast"))
    return options


def free_options(state: State, hero: Hero) -> list[Option]:
    return [*card_options(state, hero), *cards.gear_options(hero.cards, hero.active)]


def play(table: KingdomTable, hero: Hero, option: Option) -> Rule[None]:
    """Carry out one of the free options. A spell spends a counter, and its card is kept."""
    card = str(option.piece)
    if option.verb in GEAR_VERBS:
        cards.change_gear(table, hero, card)
        return
    power = None
    if option.verb == "use":
        table.emit(ArtefactUsed(hero.seat, card))
        if CARDS[card].spent:
            cards.part_with(table, hero, card)
    else:
        power = Power(str(option.detail("power")))
        _pay(table.state, hero, power)
        table.emit(SpellCast(hero.seat, card, power))
    yield from perform(DEED_OF[card], Act(table, hero, card, *strength_of(card, power)))


def strength_of(card: str, power: Power | None) -> tuple[int, int]:
    """Spells: the card's amount and the number of dice that it changes, one of which a double doubles."""
    amount = CARDS[card].does[DEED_OF[card]]
    if power not in CARDS[card].doubling:
        return amount, 1
    return (2 * amount, 1) if power is Power.DOUBLE else (amount, 2)


def _casts_free(state: State, hero: Hero) -> bool:
    return hero.seat == state.turn.seat and state.turn.free_spells < kit_of(hero).free_spells


def _powers(state: State, hero: Hero, card: str) -> list[Power]:
    powers = [Power.FREE] * _casts_free(state, hero) + [Power.SINGLE] * bool(hero.singles)
    if hero.doubles:
        powers += CARDS[card].doubling or [Power.DOUBLE]
    return powers


def _pay(state: State, hero: Hero, power: Power) -> None:
    if power is Power.FREE:
        state.turn.free_spells += 1
    elif power is Power.SINGLE:
        hero.singles -= 1
    else:
        hero.doubles -= 1
    if state.fight and state.turn.moment is not Moment.BEFORE_FIGHT:
        state.fight.have_cast += (hero.seat,)


@cache
def _casting(card: str, power: Power) -> Option:
    return Option(f"cast:{card}:{power}", card, "cast", (("power", power.value),))
