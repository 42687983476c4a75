"""7.3.3: the Fly activity, and landing."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm import belongings as gear
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.board import is_cave, tile_of
from engine.realm.chits import active_chits
from engine.realm.content import GAITS, ITEMS, kind_of, values_of
from engine.realm.day import plans
from engine.realm.day.party import company_of, followers_of, leave_behind
from engine.realm.events import BroomInvoked, Flew, Landed, PhaseCancelled, PhasesLost
from engine.realm.figures import can_ride, creature_of, flies, form_of, played_as
from engine.realm.hiding import is_carried, unhide
from engine.realm.magic.bewitching import castings_on, spells_on, wielder_of
from engine.realm.magic.breaking import end_spell
from engine.realm.natives.tasks import deliver_missions
from engine.realm.state import Casting, Individual, RealmTable, State
from engine.realm.terms import Activity, Weight
from engine.realm.variants.abilities import is_unplayable
from engine.realm.variants.dropping import shed

BROOM_CHIT, HURRICANE = f"{gear.BROOMSTICK}.fly", "hurricane_winds"
STEEDS = ("giant_bat", "heavy_flying_dragon", "tremendous_flying_dragon")


def strength_of(state: State, wings: str) -> Weight:
    """`wings` is a Fly chit, or a figure that flies."""
    creature = creature_of(state, wings)
    return creature.size if creature else values_of(wings).strength


def _own_wings(state: State, who: Individual) -> list[str]:
    """7.3.3c: what bears him without another's help."""
    wings = [who.id] * flies(state, who.id) + ([] if who.form or who.employer else gear.fly_chits(state, who))
    return [one for one in wings if strength_of(state, one) >= gear.own_weight(who)]


def _steeds(state: State, who: Individual, candidates: list[str]) -> list[str]:
    """7.3.3g."""
    able = [
        name
        for name in candidates
        if flies(state, name) and (form_of(state, name) or kind_of(name) in STEEDS)
    ]
    return [name for name in able if can_ride(who) and strength_of(state, name) >= gear.own_weight(who)]


def lent_broom(state: State, who: Individual) -> Casting | None:
    """A Broomstick that another commands."""
    brooms = [c for c in spells_on(state, who.id) if c.spell == gear.BROOMSTICK and not who.form]
    return next((broom for broom in brooms if wielder_of(state, broom) is not who), None)


def may_come_to_fly(state: State, who: Individual) -> bool:
    """As far as he can tell at Birdsong."""
    if not state.castings:
        return flies(state, who.id)
    here = [name for name in state.hirelings_of(who.id) if state.denizens[name].place == who.place]
    return bool(_own_wings(state, who) or _steeds(state, who, here) or lent_broom(state, who))


def invokes_broom(table: RealmTable, who: Individual, broom: Casting, strength: Weight) -> Rule[bool]:
    """Broomstick 1-4: its caster may turn a Light Move chit into flight; on a stronger one it breaks."""
    caster = wielder_of(table.state, broom)
    assert caster
    options = [Option("invoke", gear.BROOMSTICK, who.id), FINISH]
    if (yield from ask(caster, Ask.INVOKE, options, default=DONE)).id == DONE:
        return False
    table.emit(BroomInvoked(caster.id, who.id))
    if strength > Weight.L:
        end_spell(table, broom, "broken")
    return strength <= Weight.L


def lightest_move(state: State, who: Individual, load: Weight) -> Weight | None:
    """The strength of the weakest Move chit that would carry a load."""
    faces = [played_as(state, who, chit) for chit in active_chits(who) if not is_unplayable(who.kin, chit)]
    return min((face.strength for face in faces if face.action.moves and face.strength >= load), default=None)


def _choose_wings(table: RealmTable, who: Individual) -> Rule[str | None]:
    state = table.state
    wings = _own_wings(state, who) + _steeds(state, who, followers_of(state, who))
    broom = lent_broom(state, who)
    if who.aloft:
        return who.wings if who.wings in wings or (broom and who.wings == BROOM_CHIT) else None
    light = lightest_move(state, who, Weight.L) is Weight.L
    if (
        broom
        and light
        and BROOM_CHIT not in wings
        and (yield from invokes_broom(table, who, broom, Weight.L))
    ):
        return BROOM_CHIT
    options = [Option(f"wings:{one}", one, "sky") for one in wings]
    return piece_of((yield from ask(who, Ask.FLIGHT, options))) if options else None


def fly(table: RealmTable, who: Individual, tile: str) -> Rule[None]:
    """7.3.3a. Someone who flew out of a fight must land first, whatever has become of his wings."""
    state = table.state
    if who.fled:
        who.road = tile if tile == tile_of(who.place) else who.road
        land(table, who)
        return
    in_reach = tile in plans.tiles_in_reach(state.board, who.aloft or who.place)
    wings = (yield from _choose_wings(table, who)) if in_reach else None
    if wings:
        yield from take_to_the_air(table, who, wings, tile)
        return
    table.emit(PhaseCancelled(who.id, Activity.FLY, "cannot-fly" if in_reach else "too-far"))
    if who.aloft and in_reach:
        land(table, who)


def take_to_the_air(table: RealmTable, who: Individual, wings: str, tile: str) -> Rule[None]:
    """7.3.3a.3-4: unhidden, without horses, heavy items or followers who cannot fly."""
    state, start = table.state, who.aloft or who.place
    who.wings = wings
    if not who.aloft:
        leave_behind(
            table, [name for name in followers_of(state, who) if not _keeps_up(state, name)], "grounded"
        )
        unhide(table, who)
        for member in company_of(state, who):
            if member is not who and not member.phantom:
                member.wings = _own_wings(state, member)[0]
            yield from lighten(table, member)
    followers = followers_of(state, who)
    table.emit(Flew(who.id, start, tile, wings, tuple(followers)))
    for name in (who.id, *followers):
        figure = state.figure(name)
        if isinstance(figure, Individual):
            figure.road, figure.climbed = tile, 0
        else:
            figure.aloft = tile


def lighten(table: RealmTable, who: Individual) -> Rule[None]:
    strength = strength_of(table.state, who.wings) if who.wings else Weight.N
    table.reveal()
    left = [item for item in who.belongings if item in GAITS or ITEMS[item].weight > strength]
    yield from shed(table, who, left)


def _keeps_up(state: State, follower: str) -> bool:
    """The Witch carries her familiar."""
    who = state.individuals.get(follower)
    if who and who.phantom:
        return is_carried(state, follower)
    return bool(_own_wings(state, who)) if who else flies(state, follower)


def land(table: RealmTable, who: Individual) -> None:
    """7.3.3b: he, his followers and his steed come down in one clearing."""
    state = table.state
    assert who.aloft
    clearing, followers = gear.fall_to_earth(table, who.aloft), followers_of(state, who)
    steed = [who.wings] if who.wings and who.wings != who.id and creature_of(state, who.wings) else []
    party = [name for name in dict.fromkeys((*followers, *steed)) if state.figure(name).aloft]
    table.emit(Landed(who.id, clearing, tuple(party)))
    for name in (who.id, *party):
        _touch_down(table, name, clearing)
    if is_cave(clearing) and any(phase.source == plans.SUNLIGHT for phase in who.plan[: who.phases_begun]):
        table.emit(PhasesLost(who.id, len(who.plan) - who.phases_begun, "cave"))
        del who.plan[who.phases_begun :]
        who.improvising = False


def land_strays(table: RealmTable) -> None:
    """Those in the air who neither take a turn nor follow: blown away, or no longer following."""
    state = table.state
    for name, denizen in state.denizens.items():
        if denizen.aloft and not denizen.guide and name not in state.individuals:
            clearing = gear.fall_to_earth(table, denizen.aloft)
            table.emit(Landed(name, clearing))
            _touch_down(table, name, clearing)
    for name in state.stragglers:
        if name in state.individuals and state.individuals[name].aloft:
            land(table, state.individuals[name])


def _touch_down(table: RealmTable, name: str, clearing: str) -> None:
    """4.6.7e.1: a Fly chit expires."""
    state, who = table.state, table.state.individuals.get(name)
    state.place(name, clearing)
    if name in state.denizens:
        state.denizens[name].aloft = None
    castings = castings_on(state, name)
    brooms = [casting for casting in castings if who and f"{casting.spell}.fly" == who.wings == BROOM_CHIT]
    for casting in [*(c for c in castings if c.spell == HURRICANE), *brooms[:1]]:
        end_spell(table, casting, "expired")
    if who:
        who.road = who.wings = who.came_from = None
        who.fled = False
        who.underground |= is_cave(clearing)
        gear.drop_what_cannot_serve(table, who)
        deliver_missions(table, who)
