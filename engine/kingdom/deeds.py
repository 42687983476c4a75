"""What each word of `terms.Deed` does, and when a card with it may be played."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from engine.core.decisions import Option, Rule
from engine.kingdom import cards, counters, moving, striking
from engine.kingdom.asking import Ask, ask
from engine.kingdom.blows import foe_dice
from engine.kingdom.board import centre_of, distance, spot_of
from engine.kingdom.content import CARDS
from engine.kingdom.events import CardGained, CardsShown, Disguised
from engine.kingdom.state import Hero, KingdomTable, State
from engine.kingdom.terms import GAMBLE_ROLL, GEAR, STOCK, Colour, Deck, Deed, Kind, Moment


class Act(NamedTuple):
    table: KingdomTable
    hero: Hero
    source: str
    amount: int
    times: int = 1


Work: TypeAlias = Callable[[Act], Rule[None] | None]
Test: TypeAlias = Callable[[State, Hero], object]

ALWAYS = frozenset(Moment)
ON_THE_ROAD = frozenset({Moment.START, Moment.BEFORE_MOVE, Moment.AFTER_MOVE})
IN_A_FIGHT = ALWAYS - ON_THE_ROAD
_BETWEEN_BLOWS = IN_A_FIGHT - {Moment.BEFORE_FIGHT, Moment.UNDER_ATTACK}


@dataclass(frozen=True, slots=True)
class Working:
    work: Work
    moments: Collection[Moment]
    has_effect: Test
    """No spell is added to another of its sort that is still at work."""


WORKINGS: dict[Deed, Working] = {}


def deed(
    name: Deed, moments: Collection[Moment] = (), has_effect: Test = lambda _state, _hero: True
) -> Callable[[Work], Work]:
    def register(work: Work) -> Work:
        WORKINGS[name] = Working(work, moments, has_effect)
        return work

    return register


def perform(name: Deed, act: Act) -> Rule[None]:
    yield from WORKINGS[name].work(act) or ()


def award(table: KingdomTable, hero: Hero, loot: Mapping[Deed, int], source: str) -> Rule[None]:
    """Each part in turn, unless a trap kills the hero first."""
    for name, amount in loot.items():
        if hero.hearts:
            yield from perform(name, Act(table, hero, source, amount))
    yield from cards.keep_limits(table, hero)


@deed(Deed.HEAL, ALWAYS, lambda _state, hero: hero.hearts < hero.most_hearts)
def _heal(act: Act) -> None:
    counters.change_hearts(act.table, act.hero, act.amount, act.source)


@deed(Deed.RESTORE, ALWAYS, lambda _state, hero: hero.spirit < hero.most_spirit)
def _restore(act: Act) -> None:
    counters.restore(act.table, act.hero, act.amount, act.source)


@deed(Deed.WOUND)
def _wound(act: Act) -> None:
    counters.change_hearts(act.table, act.hero, -act.amount, act.source)


@deed(Deed.DRAIN)
def _drain(act: Act) -> Rule[None]:
    return counters.drain(act.table, act.hero, act.amount, act.source)


@deed(Deed.EMPOWER, IN_A_FIGHT, lambda _state, hero: not hero.charms.dice)
def _empower(act: Act) -> None:
    act.hero.charms = replace(act.hero.charms, dice=act.amount)


@deed(Deed.SHARPEN, IN_A_FIGHT, lambda _state, hero: not hero.charms.boosts)
def _sharpen(act: Act) -> None:
    act.hero.charms = replace(act.hero.charms, boosts=(act.amount,) * act.times)


@deed(Deed.WARD, IN_A_FIGHT, lambda _state, hero: not hero.charms.ward)
def _ward(act: Act) -> None:
    act.hero.charms = replace(act.hero.charms, ward=act.amount)


def _can_be_slowed(state: State, hero: Hero) -> bool:
    foe = striking.foe_of(state)
    return not hero.charms.hex and (foe is None or foe_dice(foe, striking.fight_of(state).life) > 1)


@deed(Deed.HEX, IN_A_FIGHT, _can_be_slowed)
def _hex(act: Act) -> None:
    act.hero.charms = replace(act.hero.charms, hex=act.amount)


@deed(Deed.RETRY, {Moment.AFTER_ATTACK}, striking.has_missed)
def _retry(act: Act) -> None:
    striking.reroll_worst(act.table, act.hero, act.amount)


@deed(Deed.SMITE, _BETWEEN_BLOWS)
def _smite(act: Act) -> None:
    if rival := striking.rival_of(act.table.state, act.hero):
        counters.change_hearts(act.table, rival, -act.amount, act.source)
    else:
        striking.hurt_foe(act.table, act.hero, act.amount)


@deed(Deed.ESCAPE, _BETWEEN_BLOWS)
def _escape(act: Act) -> None:
    striking.fight_of(act.table.state).fled = act.hero.seat


@deed(Deed.HASTE, {Moment.START, Moment.BEFORE_MOVE}, lambda state, _hero: not state.turn.haste)
def _haste(act: Act) -> None:
    act.table.state.turn.haste = act.amount


@deed(Deed.LEAP, {Moment.BEFORE_MOVE}, lambda state, _hero: len(state.tiles) > 1)
def _leap(act: Act) -> Rule[None]:
    state, here = act.table.state, spot_of(act.hero.square)
    centres = [centre_of(spot) for spot in state.tiles if 0 < distance(spot, here) <= act.amount]
    yield from moving.choose_move(act.table, act.hero, {centre: (centre,) for centre in centres}, "leap")
    state.turn.done.append("move")


@deed(Deed.SCRY, ON_THE_ROAD, moving.unseen_by)
def _scry(act: Act) -> Rule[None]:
    for _ in range(act.amount):
        if spots := moving.unseen_by(act.table.state, act.hero):
            chosen = yield from ask(act.hero.seat, Ask.LOOK, moving.looking(spots))
            moving.look(act.table, act.hero, str(chosen.place))


@deed(Deed.DISGUISE, ON_THE_ROAD, lambda _state, hero: not hero.disguise)
def _disguise(act: Act) -> Rule[None]:
    hero = act.hero
    options = [Option(f"colour:{colour}", colour.value, "seat") for colour in Colour if colour != hero.colour]
    hero.disguise = Colour(str((yield from ask(hero.seat, Ask.DISGUISE, options)).piece))
    hero.disguise_turns = act.amount
    act.table.emit(Disguised(hero.seat, hero.disguise))


@deed(Deed.GOLD)
def _gold(act: Act) -> None:
    counters.gain_gold(act.table, act.hero, act.amount, act.source)


@deed(Deed.GAMBLE)
def _gamble(act: Act) -> None:
    if counters.roll(act.table, act.hero, "gamble")[0] >= GAMBLE_ROLL:
        _gold(act)


def _drawing(deck: Deck) -> Work:
    def work(act: Act) -> Rule[None]:
        table, hero = act.table, act.hero
        for card in cards.draw(table, cards.left_in(table.state, deck), act.amount):
            if not hero.hearts:
                return
            if CARDS[card].kind in (Kind.PURSE, Kind.TRAP):
                table.emit(CardGained(hero.seat, card, "loot"))
                [(name, amount)] = CARDS[card].does.items()
                yield from perform(name, Act(table, hero, card, amount))
            else:
                cards.gain(table, hero, card, "loot")

    return work


def _picking(deck: Deck, kinds: Collection[Kind] = tuple(Kind)) -> Work:
    """Enemies: a card "of your choice" is one of five drawn."""

    def work(act: Act) -> Rule[None]:
        table, hero, turn = act.table, act.hero, act.table.state.turn
        for _ in range(act.amount):
            if left := [card for card in cards.left_in(table.state, deck) if CARDS[card].kind in kinds]:
                turn.offer = cards.draw(table, left, STOCK)
                table.emit(CardsShown(hero.seat, turn.offer, False))
                chosen = yield from ask(hero.seat, Ask.PICK, cards.taking(turn.offer))
                turn.offer = ()
                cards.gain(table, hero, str(chosen.piece), "loot")

    return work


deed(Deed.ITEMS)(_drawing(Deck.ITEMS))
deed(Deed.SPELLS)(_drawing(Deck.SPELLS))
deed(Deed.TREASURES)(_drawing(Deck.TREASURES))
deed(Deed.PICK_ITEM)(_picking(Deck.ITEMS))
deed(Deed.PICK_GEAR)(_picking(Deck.ITEMS, GEAR))
deed(Deed.PICK_SPELL)(_picking(Deck.SPELLS))
