"""Taking up an offer ("Lugares y Servicios"). Fortune cannot change any of these rolls."""

from dataclasses import replace
from typing import Any

from engine.core.decisions import Rule
from engine.dungeon.careers import advancing, fates
from engine.dungeon.careers.figures import able, figure_of, full_fortune
from engine.dungeon.companions import hiring as companions
from engine.dungeon.dice import Roll
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.terms import Attribute, Condition
from engine.dungeon.events import FortuneGained, Rolled
from engine.dungeon.figures import Figure
from engine.dungeon.items import finding, gear, handling
from engine.dungeon.items.content import ITEMS
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import MEDIUM, USUAL_TARGET, Slot
from engine.dungeon.towns import hiring, offers, prices
from engine.dungeon.towns.content import FEES
from engine.dungeon.towns.events import Dealt, TriedLuck
from engine.dungeon.towns.offers import Offer
from engine.dungeon.towns.prices import stay_of

WINNING_THROW = 8
STUDY_TARGET = 12
TESTS = {"study": (Attribute.INTELLIGENCE, STUDY_TARGET), "labour": (Attribute.STRENGTH, USUAL_TARGET)}


def amend(state: State, **changed: Any) -> None:
    """The stay."""
    note(state, stay=replace(stay_of(state), **changed))


def note(state: State, **changed: Any) -> None:
    state.towns = replace(state.towns, **changed)


def take_up(table: DungeonTable, hero: Figure, offer: Offer) -> Rule[None]:
    state, verb, what = table.state, offer.verb, offer.what
    if verb == "enquire":
        _enquire(table, hero, what)
        return
    paid = prices.pay(offers.purse_for(state, hero, verb), offer.price)
    if verb in offers.ONCE:
        amend(state, had=(*stay_of(state).had, (hero.id, verb)))
    if verb == "draw":
        paid = min(state.towns.savings, prices.purse_limit(state) - hero.coins)
    table.emit(Dealt(hero.id, verb, what, paid))
    if verb == "revive":
        yield from fates.raise_dead(table, figure_of(state, what))
    elif verb in ("gamble", *TESTS):
        _try_luck(table, hero, verb)
    else:
        _serve(table, hero, offer, paid)


def _serve(table: DungeonTable, hero: Figure, offer: Offer, coins: int) -> None:
    state, what = table.state, offer.what
    towns = state.towns
    match offer.verb:
        case "buy":
            _buy(state, hero, what)
        case "rest" | "sleep":
            _rest(table, hero)
        case "tend":
            for patient in (hero, *hiring.followers(state, hero)):
                patient.wounds = 0
                changes.cure(table, patient, Condition.SICK)
        case "mend":
            fates.cure(table, hero.id, int(what))
        case "appraise":
            finding.identify(table, next(one for one in able(state) if what in one.items), what)
        case "learn":
            advancing.learn_spell(table, hero.id, what, offers.spell_cost(hero, what)[1])
        case "drill":
            advancing.gain_experience(table, hero.id, 1, "fighting_school")
        case "hire":
            companions.hire(table, hero, what)
        case "rumour":
            note(state, rumours=towns.rumours + 1)
        case "pray":
            hero.fortune += 1
            table.emit(FortuneGained(hero.id, hero.fortune))
        case "charter":
            note(state, vessel=what)
        case "settle":
            note(state, home=stay_of(state).settlement.id)
        case "fetch":
            note(state, stored=tuple(item for item in towns.stored if item != what))
            hero.pack += (what,)
        case "draw":
            note(state, savings=towns.savings - coins)
            hero.coins += coins


def _buy(state: State, hero: Figure, design: str) -> None:
    """Arms are made to the buyer's size. What has a free place is put on at once."""
    sized = gear.armament_of(design) and any(one.size != MEDIUM for one in able(state))
    item = state.numbered(design) + (
        {size: mark for mark, size in gear.FITS.items()}[hero.size] if sized else ""
    )
    state.drawn += (design,) * (design in ITEMS)
    slot = gear.slot_of(item)
    if handling.displaced_by(hero, item) or not (gear.armament_of(item) or slot is Slot.BODY):
        slot = Slot.PACK
    setattr(hero, slot, (*getattr(hero, slot), item))


def _rest(table: DungeonTable, hero: Figure) -> None:
    """Vitality, Mana and Fortune come back. Sickness needs a healer."""
    state = table.state
    note(state, rested=True)
    hero.wounds, hero.mana = 0, asking.attribute(state, hero, Attribute.MANA)
    hero.fortune = max(hero.fortune, full_fortune(state, hero.id))
    hiring.keep_up(table, hero)


def _enquire(table: DungeonTable, hero: Figure, design: str) -> None:
    roll = _throw(table, Roll(hero.id, "rarity", _dice(table), target=prices.rarity(design)))
    amend(table.state, sought=(*stay_of(table.state).sought, (design, roll.passed)))
    table.emit(TriedLuck(hero.id, "enquire", roll.passed, design))


def _try_luck(table: DungeonTable, hero: Figure, verb: str) -> None:
    roll = Roll(hero.id, verb, _dice(table), target=WINNING_THROW)
    if verb in TESTS:
        attribute, target = TESTS[verb]
        roll = replace(roll, terms=asking.terms(table.state, hero, attribute), target=target)
    won = _throw(table, roll).passed
    coins = {"gamble": 2 * FEES.stake, "labour": FEES.wage}.get(verb, 0) * won
    hero.coins += coins
    table.emit(TriedLuck(hero.id, verb, won, coins=coins))
    if won and verb == "study":
        advancing.gain_experience(table, hero.id, 1, "library")


def _dice(table: DungeonTable) -> tuple[int, int]:
    return table.dice.die(), table.dice.die()


def _throw(table: DungeonTable, roll: Roll) -> Roll:
    table.emit(Rolled(roll))
    return roll
