"""4.6.10d, 4.6.10g: how spells end. What follows from it is left to `settling`."""

from collections.abc import Iterable

from engine.realm.board import tile_of
from engine.realm.chits import set_chits
from engine.realm.content import ACTION_CHITS, ITEMS, OWNER_OF, SPELLS, kind_of
from engine.realm.events import FellInert, MonsterFreed, SpellEnded, TargetReleased
from engine.realm.magic.bewitching import bearers_of, clearing_of_item, wielder_of
from engine.realm.state import OUT_OF_PLAY, Casting, Denizen, RealmTable, State
from engine.realm.terms import ChitState

UNBREAKABLE = "flying_carpet"


def spent_key(item: str, magic_type: str | None) -> str:
    return f"{item}:{magic_type}"


def end_spell(table: RealmTable, casting: Casting, reason: str) -> None:
    """4.6.10d.3: its Magic chit comes back fatigued, and its treasure can cast no more this evening."""
    state = table.state
    if casting not in state.castings:
        return
    if casting.spell == UNBREAKABLE:
        fall_inert(table, casting)
        return
    who, ties_up = wielder_of(state, casting), not state.variant.enhanced_magic
    state.castings.remove(casting)
    state.unsettled = True
    table.emit(SpellEnded(who.id if who else casting.caster, casting.spell, reason))
    for fighter in state.battle.fighters.values() if state.battle and casting.pending else ():
        fighter.casting = None if fighter.casting == casting.id else fighter.casting
    if casting.piece in ITEMS:
        state.spent += [spent_key(casting.piece, casting.magic_type)] * ties_up
        state.items[casting.piece].face_up = any(other.piece == casting.piece for other in state.castings)
        if casting.place:
            reappear(state, casting, casting.place)
    elif who and ties_up:
        set_chits(table, who, [casting.piece], ChitState.FATIGUED)
    for target in casting.targets:
        if target in state.denizens and state.denizens[target].absorbed_by == casting.id:
            _free_monster(table, target, who.place if who else clearing_of_item(state, casting.piece))
    if not casting.pending:
        _revert_chits(table, [target for target in casting.targets if target in ACTION_CHITS])


def _free_monster(table: RealmTable, monster: str, clearing: str | None) -> None:
    """An absorbed monster appears beside whoever, or whatever, held it."""
    table.state.denizens[monster] = Denizen(clearing)
    if clearing:
        table.emit(MonsterFreed(monster, clearing))


def reappear(state: State, casting: Casting, clearing: str) -> None:
    """The treasure that had turned into a monster."""
    state.remove_from_pile(OUT_OF_PLAY, casting.piece)
    state.piles.setdefault(clearing, []).append(casting.piece)


def _revert_chits(table: RealmTable, chits: list[str]) -> None:
    """4.6.10c.1: what a chit did as another type is undone."""
    for chit in chits:
        who = table.state.individuals.get(kind_of(chit))
        if who and who.chits[chit] is ChitState.ENCHANTED:
            set_chits(table, who, [chit], ChitState.FATIGUED)
        tied = [] if table.state.variant.enhanced_magic else table.state.castings
        for casting in [casting for casting in tied if casting.piece == chit]:
            end_spell(table, casting, "broken")


def expire(table: RealmTable, duration: str) -> None:
    for casting in list(table.state.castings):
        if table.state.variant.duration_of(casting.spell) == duration:
            end_spell(table, casting, "expired")


def fall_inert(table: RealmTable, casting: Casting) -> None:
    if casting.energized:
        casting.energized, table.state.unsettled = 0, True
        table.emit(FellInert(casting.spell, bearers_of(table.state, casting)[0]))


def release_from(table: RealmTable, casting: Casting, targets: Iterable[str]) -> None:
    """4.6.10d.2: a spell with no target left is broken."""
    freed = [target for target in targets if target in casting.targets]
    if freed and len(freed) == len(casting.targets):
        end_spell(table, casting, "no-target" if casting.pending else "broken")
        return
    for target in freed:
        casting.targets.remove(target)
        table.state.unsettled = True
        if SPELLS[casting.spell].duration != "attack":
            table.emit(TargetReleased(casting.spell, target))


def release(table: RealmTable, name: str, *, pending_only: bool = False) -> None:
    """Free a figure, with its head or club, from every spell."""
    for casting in list(table.state.castings):
        if casting.pending or not pending_only:
            release_from(table, casting, [one for one in casting.targets if OWNER_OF.get(one, one) == name])


def is_in(state: State, target: str, clearing: str) -> bool:
    """Whether a spell's target of any sort can be reached from a clearing."""
    name = kind_of(target) if target in ACTION_CHITS else OWNER_OF.get(target, target)
    if who := state.individuals.get(name):
        return who.place == clearing and not who.road
    if name in state.denizens:
        return state.denizens[name].place == clearing
    if name in ITEMS:
        return clearing_of_item(state, name) == clearing
    return target in (clearing, tile_of(clearing))


def _is_cast_from(state: State, casting: Casting, clearing: str) -> bool:
    return casting.place == clearing or is_in(state, casting.piece, clearing)


def spells_in(state: State, clearing: str) -> list[Casting]:
    """8.4.2d.5: those in force whose caster or any of whose targets is there."""
    return [
        casting
        for casting in state.castings
        if not casting.pending
        and (casting.spell != UNBREAKABLE or casting.energized)
        and (
            _is_cast_from(state, casting, clearing) or any(is_in(state, t, clearing) for t in casting.targets)
        )
    ]


def dispel(table: RealmTable, casting: Casting, clearing: str) -> None:
    """4.6.10g.1: it breaks if its caster is there; otherwise only the targets there go free."""
    if _is_cast_from(table.state, casting, clearing):
        end_spell(table, casting, "broken")
    else:
        release_from(table, casting, [one for one in casting.targets if is_in(table.state, one, clearing)])


def end_phase_spells(table: RealmTable) -> None:
    """4.6.7f.1: those that have been activated, at the end of the phase or round."""
    for casting in list(table.state.castings):
        if casting.energized and SPELLS[casting.spell].duration == "phase":
            end_spell(table, casting, "expired")


def end_spells_of(table: RealmTable, character: str) -> None:
    """4.6.10h.2-3: a character is gone. What his treasures cast goes on, if it had come to life."""
    for casting in list(table.state.castings):
        on_his_chits = any(target in ACTION_CHITS for target in casting.targets)
        fleeting = casting.pending or table.state.variant.is_attack(casting.spell) or on_his_chits
        if casting.caster == character and (casting.piece not in ITEMS or fleeting):
            end_spell(table, casting, "broken")
        elif casting.borrowed_from == character:  # 10.C.3.1: it must not tie up a successor's page.
            casting.borrowed_from = None
    release(table, character)
