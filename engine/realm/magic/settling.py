"""4.6.10a-b: magic works at once.

Procedures change only the facts: who is where, who owns what, which spells exist. `settle` then brings
everything that depends on them up to date. It runs after every step, and wherever a step goes on.
"""

from engine.core.decisions import Rule
from engine.realm.belongings import CARPET
from engine.realm.chits import chits_that_are, set_chits
from engine.realm.content import ITEMS, MONSTERS, TREASURES, kind_of
from engine.realm.day.party import leave_behind
from engine.realm.effects import EFFECTS, effects_on
from engine.realm.events import ControlTaken, FellAsleep, Stalled
from engine.realm.hiding import PHANTASM, unhide
from engine.realm.magic.bewitching import (
    ABSORB,
    CONTROLLING,
    bearers_of,
    castings_on,
    holder_of,
    is_warded,
    spells_on,
    wielder_of,
)
from engine.realm.magic.curses import suffer
from engine.realm.magic.energizing import energize_the_supplied
from engine.realm.magic.transmorphing import update_form, update_unowned_monster
from engine.realm.natives.service import give_sheet, take_off_map, unhire
from engine.realm.sets import Series
from engine.realm.state import Casting, Fighter, Individual, RealmTable, State
from engine.realm.terms import ChitState, Curse, Period
from engine.realm.variants.artifacts import drain_the_faded

_LULLING = TREASURES.series(lambda name, card: card.colour and name in EFFECTS and EFFECTS[name].lulls)
_CARPETS = Series([CARPET])
_OVER, _DAYLIGHT = Period.OVER, Period.DAYLIGHT


def settle(table: RealmTable) -> Rule[None]:
    state = table.state
    if state.period is _OVER:
        return
    for carpet in _CARPETS.of(state.variant.realms):
        if state.castings or state.items[carpet].active:
            _spread_carpet(state, carpet)
    if state.castings or state.unsettled:
        yield from energize_the_supplied(table)
        _update_figures(table)
        drain_the_faded(table)
    if state.period is _DAYLIGHT:
        lulling = False
        for card in _LULLING.of(state.variant.realms, state.variant.packs):
            lulling |= state.items[card].face_up
        for who in state.individuals.values():
            if who.improvising and not state.variant.improvise:
                _check_foresight(table, who)
            if lulling:
                _lull(table, who)


def _spread_carpet(state: State, card: str) -> None:
    """7.3.3h: the carpet's own spell is in play while the card is active, or still energized."""
    casting = state.casting(card) if state.castings else None
    who = holder_of(state, card) if state.items[card].active else None
    if who and not casting:
        state.castings.append(
            Casting(id=card, spell=CARPET, caster=who.id, piece=card, targets=[card], pending=False)
        )
    elif casting and not who and not casting.energized:
        state.castings.remove(casting)


def _update_figures(table: RealmTable) -> None:
    """Plain loops, as this runs after every step while any spell is in play."""
    state, controlling = table.state, False
    for casting in state.castings:
        controlling |= casting.spell in CONTROLLING
        if casting.spell == ABSORB and casting.piece in ITEMS and not casting.pending:
            update_unowned_monster(table, casting)
    if controlling or not MONSTERS.of().keys().isdisjoint(state.individuals):
        _update_control(table)
    bewitched: list[str] = []
    borne: list[str] = []
    for casting in state.castings:
        bewitched += filter(state.denizens.__contains__, casting.targets)
        borne += bearers_of(state, casting)
    freed = [name for name, denizen in state.denizens.items() if denizen.form] if state.unsettled else []
    state.unsettled = False
    changing = []
    for who in state.individuals.values():
        if who.curses or who.dormant_curses:
            _update_curses(table, who)
        if who.form or who.id in borne:
            changing.append(who.id)
    for name in dict.fromkeys(changing + bewitched + freed):
        update_form(table, name)
    for who in tuple(state.individuals.values()):
        is_phantasm = who.phantom and kind_of(who.id) == PHANTASM
        if is_phantasm and all(
            casting.spell != PHANTASM for casting in castings_on(state, who.employer or "")
        ):
            take_off_map(table, who)


def _update_curses(table: RealmTable, who: Individual) -> None:
    """4.6.10d.1: a ward nullifies curses without lifting them."""
    if who.curses and is_warded(table.state, who.id):
        who.curses, who.dormant_curses = [], who.dormant_curses + who.curses
    elif who.dormant_curses and not is_warded(table.state, who.id):
        who.curses, who.dormant_curses = who.dormant_curses, []
        suffer(table, who)


def _update_control(table: RealmTable) -> None:
    """7.7.5e, 8.3.9c.5: a monster serves whoever wields the spell on it, for as long as that works."""
    state, masters = table.state, dict[str, Individual]()
    for casting in state.castings:
        if casting.spell in CONTROLLING and (who := wielder_of(state, casting)):
            masters |= {name: who for name in casting.targets if casting in spells_on(state, name)}
    lost = [who for who in state.individuals.values() if who.id in MONSTERS and who.id not in masters]
    for master in state.characters if lost else ():
        unhire(table, master, [who.id for who in lost if who.employer == master.id], "spell-ended")
    for master in state.characters if masters else ():
        won = [n for n, who in masters.items() if who is master and state.denizens[n].employer != master.id]
        for name in won:
            state.denizens[name].employer, state.denizens[name].controlled = master.id, True
            give_sheet(state, master, name)
            if state.battle and state.denizens[name].place == state.battle.clearing:
                state.battle.fighters.setdefault(master.id, Fighter(absent=True))
        if won:
            table.emit(ControlTaken(master.id, tuple(won)))


def _check_foresight(table: RealmTable, who: Individual) -> None:
    """Prophecy, and the Timeless Jewel: losing it before his turn is over blocks him."""
    state = table.state
    if not any(effect.improvises for effect in effects_on(state, who)):
        who.improvising = False
        if not who.blocked and (who.id in state.waiting or who.id == state.acting):
            who.blocked = True
            table.emit(Stalled(who.id))
            unhide(table, who)


def _lull(table: RealmTable, who: Individual) -> None:
    """The Flowers of Rest."""
    tired = chits_that_are(who, ChitState.FATIGUED)
    if not tired or who.road or who.form or Curse.WITHER in who.curses:
        return
    if any(effect.lulls for effect in effects_on(table.state, who)):
        set_chits(table, who, tired, ChitState.ACTIVE)
        if not who.asleep:
            who.asleep = True
            table.emit(FellAsleep(who.id))
        if who.guide:
            leave_behind(table, [who.id], "asleep")
