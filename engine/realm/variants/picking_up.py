"""10.A.5.3-6: picking up dropped belongings."""

from engine.core.decisions import DONE, Option, Refusal, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.belongings import drop_what_cannot_serve, has_secret_load, playable
from engine.realm.combat import limits
from engine.realm.combat.sheets import battle_of, in_turn_order
from engine.realm.day.blocking import block_before_pickup
from engine.realm.day.party import company_of
from engine.realm.events import PickedUp
from engine.realm.figures import played_as
from engine.realm.hiding import unhide
from engine.realm.magic.settling import settle
from engine.realm.obtaining import acquire, stow
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import MIST, Activity, dropped_in
from engine.realm.variants.stumbling import keeps_footing, odds_of

PICK_UP = "pick_up"


def _is_in_front(state: State, who: Individual, item: str) -> bool:
    return state.in_front.get(item) == who.id


def within_reach(state: State, who: Individual) -> list[str]:
    """What lies dropped in his clearing, if he can hold anything."""
    if not state.variant.dropping or who.road or who.phantom or who.asleep or who.form == MIST:
        return []
    return state.piles.get(dropped_in(who.place), []) if who.id in state.individuals else []


def pick_up_options(state: State, who: Individual, *, only_his: bool = False) -> list[Option]:
    """`only_his` leaves out what is not in front of him."""
    return [
        Option(f"{PICK_UP}:{item}", item, "pack")
        for item in within_reach(state, who)
        if not only_his or _is_in_front(state, who, item)
    ]


def _lift(table: RealmTable, who: Individual, item: str) -> None:
    state = table.state
    state.remove_from_pile(dropped_in(who.place), item)
    state.in_front.pop(item, None)
    acquire(state, who, item)
    table.emit(PickedUp(who.id, who.place, item))


def pick_up(table: RealmTable, who: Individual, item: str) -> Rule[None]:
    _lift(table, who, item)
    yield from stow(table, who, item)
    yield from settle(table)


def _step_out_for(table: RealmTable, who: Individual, item: str) -> None:
    """10.A.5.3."""
    if not _is_in_front(table.state, who, item):
        unhide(table, who)


def pick_up_after_phase(table: RealmTable, guide: Individual) -> Rule[None]:
    """10.A.5.4: he and his followers take what they like, until he is blocked."""
    state = table.state
    if not within_reach(state, guide):
        return
    done = guide.plan[: guide.phases_begun]
    arrived = len(done) < 2 or done[-1].activity in (Activity.MOVE, Activity.FLY)
    for who in company_of(state, guide):
        routine = not arrived or all(_is_in_front(state, who, item) for item in within_reach(state, who))
        while not guide.blocked and (options := pick_up_options(state, who)):
            chosen = yield from ask(who, Ask.PICK_UP, [*options, FINISH], routine=routine, default=DONE)
            if chosen.id == DONE:
                break
            routine = False
            _step_out_for(table, who, piece_of(chosen))
            yield from block_before_pickup(table, guide)
            if not guide.blocked:
                yield from pick_up(table, who, piece_of(chosen))


def _ways_to_dash(state: State, who: Individual) -> list[str]:
    """10.A.5.5.2: what he could run away with."""
    return [
        piece
        for piece in playable(state, who)
        if played_as(state, who, piece).action.moves and not limits.refusal_to_run(state, who, piece)
    ]


def snatching_options(state: State, who: Individual) -> list[Option]:
    """10.A.5.5: what he can pick up as his action in the Encounter Step."""
    if not within_reach(state, who):
        return []
    return pick_up_options(state, who, only_his=not _ways_to_dash(state, who))


def snatch(table: RealmTable, who: Individual, item: str) -> Rule[None]:
    """10.A.5.5. It is his whole action, so the belonging stays inactive."""
    state = table.state
    if not _is_in_front(state, who, item):
        options = [
            Option(f"dash:{piece}", piece, "dash", odds_of(state, who, piece))
            for piece in _ways_to_dash(state, who)
        ]
        piece = piece_of((yield from ask(who, Ask.DASH, options, private=has_secret_load(state, who))))
        battle_of(state).fighters[who.id].used.append(piece)
        unhide(table, who)
        if not keeps_footing(table, who, piece):
            return
    _lift(table, who, item)
    drop_what_cannot_serve(table, who)


def claim_after_combat(table: RealmTable, clearing: str, *, routine: bool) -> Rule[None]:
    """10.A.5.6: first each his own; then one belonging at a time, in turn, until all have passed."""
    state = table.state
    if dropped_in(clearing) not in state.piles:
        return
    claimants = in_turn_order(state, [who.id for who in state.individuals_in(clearing)])
    for who in claimants:
        while (yield from _claim(table, who, only_his=True, routine=routine)):
            pass
    while claimants:
        for who in list(claimants):
            if not (yield from _claim(table, who, only_his=False, routine=routine)):
                claimants.remove(who)


def _claim(table: RealmTable, who: Individual, *, only_his: bool, routine: bool) -> Rule[bool]:
    options = [*pick_up_options(table.state, who, only_his=only_his), FINISH]
    chosen = yield from ask(who, Ask.PICK_UP, options, routine=routine, default=DONE)
    if chosen.id != DONE:
        _step_out_for(table, who, piece_of(chosen))
        yield from pick_up(table, who, piece_of(chosen))
    return chosen.id != DONE


def refusal_to_pick_up(state: State, who: Individual, kind: str, item: str) -> Refusal | None:
    """For a dropped belonging that is not on offer."""
    if item not in within_reach(state, who):
        return None
    if kind == Ask.READY:
        blocked = not (_is_in_front(state, who, item) or _ways_to_dash(state, who))
        return Refusal("cannot-dash", "10.A.5.5.2") if blocked else Refusal("one-action", "10.A.5.5")
    return Refusal("not-in-front", "10.A.5.4")
