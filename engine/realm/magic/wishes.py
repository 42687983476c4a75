"""4.6.8b: wishes and teleporting."""

from collections.abc import Iterable

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask, piece_of, place_of
from engine.realm.belongings import drop_what_cannot_serve, is_card
from engine.realm.board import TERRAIN, is_cave
from engine.realm.combat.sheets import withdraw
from engine.realm.content import BOXES
from engine.realm.day.party import leave_behind, lose_followers
from engine.realm.day.sunrise import home_of
from engine.realm.events import Teleported, VisionHad
from engine.realm.figures import is_mist
from engine.realm.hiding import sees
from engine.realm.magic.breaking import end_spell, release
from engine.realm.magic.curses import heal
from engine.realm.magic.instant import Instant
from engine.realm.natives.service import unhire
from engine.realm.natives.tasks import deliver_missions
from engine.realm.rolls import roll_magic
from engine.realm.state import Individual, RealmTable
from engine.realm.terms import Curse, DiceTable


def wish(table: RealmTable, who: Individual, instant: Instant | None = None) -> Rule[int]:
    """Returns the total rolled, which the Withered Claw needs."""
    row = yield from roll_magic(table, who.id, DiceTable.WISHES)
    match row.result:
        case "leave":
            yield from _go_elsewhere(table, who)
        case "banish":
            yield from _banish(table, who)
        case "vision":
            yield from _vision(table, who)
        case "peace":
            _make_peace(table, who.place)
        case "health":
            heal(table, who, Curse.WITHER, Curse.ILL_HEALTH, instant=instant)
        case "strength":
            who.wished_strength = True
    return row.low


def _make_peace(table: RealmTable, clearing: str) -> None:
    """Two more rounds are played, for actions only."""
    state = table.state
    state.peaceful.append(clearing)
    if (battle := state.battle) and battle.clearing == clearing:
        for name in (*battle.fighters, *state.denizens_in(clearing)):
            withdraw(battle, name)
        battle.peace = battle.eventful = True
        for casting in list(state.castings):
            if casting.pending or state.variant.is_attack(casting.spell):
                end_spell(table, casting, "cancelled")


def teleport(table: RealmTable, who: Individual, clearings: Iterable[str]) -> Rule[None]:
    """4.6.8b.1: with all that he owns, whatever it weighs."""
    options = [Option(f"go:{clearing}", who.id, clearing) for clearing in clearings]
    end = place_of((yield from ask(who, Ask.TELEPORT, options)))
    if end != who.place:
        _carry_off(table, who, end)


def _carry_off(table: RealmTable, who: Individual, end: str) -> None:
    """7.11.6a.8: he goes alone."""
    lose_followers(table, who)
    if who.guide:
        leave_behind(table, [who.id], "guide-gone")
    table.emit(Teleported(who.id, who.place, end))
    _vanish(table, who.id)
    table.state.place(who.id, end)
    who.came_from, who.climbed = None, 0
    who.underground |= is_cave(end)
    drop_what_cannot_serve(table, who)
    deliver_missions(table, who)


def _vanish(table: RealmTable, name: str) -> None:
    """He is out of any fight, and of the spells that have yet to come to life."""
    state = table.state
    release(table, name, pending_only=True)
    if battle := state.battle:
        withdraw(battle, name)
        if fighter := battle.fighters.get(name):
            fighter.absent = True
            casting = state.casting(fighter.casting)
            if casting and (casting.pending or state.variant.is_attack(casting.spell)):
                end_spell(table, casting, "cancelled")


def _go_elsewhere(table: RealmTable, who: Individual) -> Rule[None]:
    if who.employer:
        _send_home(table, who.id)
    else:
        yield from teleport(
            table, who, [clearing for clearing in TERRAIN.of(table.state.realms) if clearing != who.place]
        )


def _send_home(table: RealmTable, name: str) -> None:
    """4.6.8b.1: a denizen goes to where it started, and on the Setup Card nobody is hired."""
    state = table.state
    start, home, employer = state.denizens[name].place, home_of(state, name), state.denizens[name].employer
    if home == start or not start:
        return
    if home and name in state.individuals:
        _carry_off(table, state.individuals[name], home)
        return
    _vanish(table, name)
    if employer and not home:
        unhire(table, state.individuals[employer], [name], "banished")
    if not home:
        release(table, name)
    denizen = state.denizens[name]
    denizen.place, denizen.guide, denizen.blocked = home, None, False
    table.emit(Teleported(name, start, home))


def _banish(table: RealmTable, who: Individual) -> Rule[None]:
    state = table.state
    here = dict.fromkeys(
        (*(other.id for other in state.individuals_in(who.place)), *state.denizens_in(who.place))
    )
    others = [name for name in here if name != who.id and sees(state, who, name) and not is_mist(state, name)]
    if others:
        name = piece_of(
            (
                yield from ask(
                    who, Ask.BANISH, [Option(f"banish:{name}", name, "elsewhere") for name in others]
                )
            )
        )
        if name in state.denizens:
            _send_home(table, name)
        else:
            yield from _go_elsewhere(table, state.individuals[name])


def _vision(table: RealmTable, who: Individual) -> Rule[None]:
    """4.6.8b.2."""
    state = table.state
    cards = {box: tuple(item for item in state.piles[box] if is_card(item)) for box in BOXES.of(state.realms)}
    options = [Option(f"see:{box}", None, box) for box in cards if cards[box]]
    if not options:
        return
    box = place_of((yield from ask(who, Ask.VISION, options)))
    for card in cards[box]:
        if who.seat not in state.items[card].seen_by:
            state.items[card].seen_by.append(who.seat)
    table.emit(VisionHad(who.id, box, cards[box]), who.seat)
