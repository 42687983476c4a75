"""7.11: a guide and those who follow him."""

from collections.abc import Sequence

from engine.core.decisions import DONE, Option, Rule
from engine.core.game import Step
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.events import Following, StoppedFollowing
from engine.realm.hiding import is_carried, sees
from engine.realm.state import Individual, RealmTable, State


def _direct_followers(state: State, guide: str) -> list[str]:
    individuals = [name for name, who in state.individuals.items() if who.guide == guide]
    return individuals + [name for name, one in state.denizens.items() if one.guide and one.guide == guide]


def followers_of(state: State, guide: Individual) -> list[str]:
    """6.3.2b: his followers, and theirs."""
    party = _direct_followers(state, guide.id)
    for follower in party:
        if follower in state.individuals:
            party += [
                name for name in _direct_followers(state, follower) if name not in party and name != guide.id
            ]
    return party


def walkers_of(state: State, guide: Individual) -> list[str]:
    """The followers who must keep up by themselves."""
    return [name for name in followers_of(state, guide) if not is_carried(state, name)]


def company_of(state: State, guide: Individual) -> list[Individual]:
    """The guide, then the characters and leaders who follow him."""
    if not any(who.guide for who in state.individuals.values()):
        return [guide]
    return [
        guide,
        *(state.individuals[name] for name in followers_of(state, guide) if name in state.individuals),
    ]


def declare_following(table: RealmTable) -> list[str]:
    """6.3.1-2. Returns those who take turns of their own; a ring of followers does nothing all day."""
    state = table.state
    guides = [who for who in state.individuals.values() if not who.guide]
    led = []
    for guide in guides:
        if followers := followers_of(state, guide):
            table.emit(Following(guide.id, tuple(followers)))
            led += followers
    for name in dict.fromkeys((*state.individuals, *state.denizens)):
        figure = state.figure(name)
        if figure.guide and name not in led:
            figure.guide = None
            table.emit(StoppedFollowing((name,), figure.place or "", "circle"))
    return [guide.id for guide in guides]


def leave_behind(table: RealmTable, names: Sequence[str], reason: str | None) -> list[str]:
    """7.11.5: put these followers, and whoever follows them, back on the map. Returns them all."""
    state = table.state
    left = list(names)
    for name in names:
        if name in state.individuals:
            left += [other for other in followers_of(state, state.individuals[name]) if other not in left]
    for name in left:
        state.figure(name).guide = None
    if left and reason:
        table.emit(StoppedFollowing(tuple(left), state.figure(left[0]).place or "", reason))
        state.stragglers += [name for name in left if name in state.individuals]
    return left


def lose_followers(table: RealmTable, guide: Individual, reason: str = "guide-gone") -> None:
    leave_behind(table, _direct_followers(table.state, guide.id), reason)


def end_stragglers_turns(table: RealmTable) -> None:
    """7.11.5, 7.11.8: those put back on the map in one clearing end their turns together."""
    state = table.state
    by_clearing: dict[str, list[str]] = {}
    for name in state.stragglers:
        if name in state.individuals:
            by_clearing.setdefault(state.individuals[name].place, []).append(name)
    state.stragglers = []
    table.then(*(Step("end_turn", tuple(names)) for names in by_clearing.values()))


def _director(state: State, follower: str) -> Individual:
    """Who decides for a follower: himself, or his employer."""
    figure = state.figure(follower)
    return state.individuals[figure.employer or follower]


def offer_to_stop(table: RealmTable, guide: Individual) -> Rule[None]:
    """7.11.5, 7.7.3a."""
    state = table.state
    for name in dict.fromkeys(_director(state, follower).id for follower in followers_of(state, guide)):
        routine = True
        while his := [
            follower for follower in followers_of(state, guide) if _director(state, follower).id == name
        ]:
            options = [*(Option(f"stop:{follower}", follower, "stay") for follower in his), FINISH]
            chosen = yield from ask(
                state.individuals[name], Ask.FOLLOW, options, routine=routine, default=DONE
            )
            if chosen.id == DONE:
                break
            leave_behind(table, [piece_of(chosen)], "chose")
            routine = False


def offer_to_shake_off(table: RealmTable, guide: Individual) -> Rule[None]:
    """7.11.6a.1: a hidden guide may leave those who have not found hidden enemies."""
    state, routine = table.state, True
    while guide.hidden:
        blind = [
            name
            for name in walkers_of(state, guide)
            if name not in state.individuals or not sees(state, state.individuals[name], guide.id)
        ]
        options = [*(Option(f"leave:{name}", name, "stay") for name in blind), FINISH]
        chosen = yield from ask(guide, Ask.SHAKE_OFF, options, routine=routine, default=DONE)
        if chosen.id == DONE:
            return
        leave_behind(table, [piece_of(chosen)], "shaken-off")
        routine = False
