"""The steps that follow an adventure. They ask nothing of the board, but run before it is cleared."""

from collections.abc import Callable

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.dungeon.advanced import rivalry
from engine.dungeon.careers import advancing, fates, rescue
from engine.dungeon.careers.figures import able, absent, revise, sheet_of
from engine.dungeon.careers.sheet import MOST_TALLY
from engine.dungeon.ending import score_of
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable

AFTERMATH, FATE, ADVANCE = "aftermath", "fate", "advance"
WON, RETRIED, OPEN_AIR, MAY_RETURN = "won", "retried", "open-air", "may-return"
ELSEWHERE = "elsewhere"


def aftermath(
    *,
    won: bool,
    first_attempt: bool = True,
    gaol: bool = True,
    may_return: bool = False,
    experience: int | None = None,
    elsewhere: bool = False,
) -> Step:
    """Experience, then fates, injuries, the adventure's coins and captives.

    With `may_return` a captive can be left for a second attempt to rescue. `experience` is for winning, in
    place of the adventure's own reward or the usual one. An adventure `elsewhere` leaves an earlier
    captive waiting.
    """
    flags = {WON: won, RETRIED: not first_attempt, OPEN_AIR: not gaol, MAY_RETURN: may_return}
    flags[ELSEWHERE] = elsewhere
    reward = () if experience is None else (str(experience),)
    return Step(AFTERMATH, (*(name for name, holds in flags.items() if holds), *reward))


def fate(hero: str) -> Step:
    """For a hero knocked out on the road, whom its companions never abandon."""
    return Step(FATE, (hero,))


def advancement() -> Step:
    """Each hero who can afford an improvement is asked."""
    return Step(ADVANCE)


def usual_experience(scene: Scene, *, first_attempt: bool) -> int:
    """For a mission accomplished: a point for the first attempt, and one for outscoring the Dark Player."""
    return first_attempt + (score_of(scene) > scene.dark_achievements)


def _aftermath(table: DungeonTable, *flags: str) -> Rule[None]:
    state, won = table.state, WON in flags
    held = absent(state, "captive")
    waiting = [hero.id for hero in held] if ELSEWHERE in flags else []
    went = able(state)
    fallen = {hero.id: won or _borne_out(state, hero) for hero in went if hero.presence in _DOWN}
    usual = state.reward.experience or usual_experience(state, first_attempt=RETRIED not in flags)
    reward = next((int(flag) for flag in flags if flag.isdecimal()), usual)
    for figure in state.party:
        figure.carrying = None
    for hero in went:
        sheet = sheet_of(state, hero.id)
        tallies = min(sheet.adventures + 1, MOST_TALLY), min(sheet.victories + won, MOST_TALLY)
        revise(table, hero.id, adventures=tallies[0], victories=tallies[1])
        if won and hero.id not in fallen:
            earned = max(0, reward + rivalry.experience_shift(state, hero.id))
            advancing.gain_experience(table, hero.id, earned, "adventure")
    for hero in () if waiting else held:
        if len(fallen) < len(went) and (won or rescue.found_afterwards(table)):
            yield from fates.free(table, hero, "rescued")
        else:
            fates.forsake(table, hero)
    gaol = OPEN_AIR not in flags and not all(one.outdoors for one in state.plan.sections)
    for name, carried in fallen.items():
        yield from fates.roll_fate(table, state.figures[name], carried=carried, gaol=gaol)
    _pay(table, state.reward.coins * won)
    helpless = not able(state)
    for hero in absent(state, "captive"):
        if hero.id in waiting and (not helpless or state.aside or state.apart):
            continue
        if helpless:
            yield from fates.break_out(table, hero)
        else:
            yield from fates.bargain(table, hero, may_return=MAY_RETURN in flags)


def _pay(table: DungeonTable, coins: int) -> None:
    """Coin by coin to the poorest, while anyone can carry more."""
    heroes = able(table.state)
    purses = {hero.id: hero.coins for hero in heroes}
    for _ in range(coins if heroes else 0):
        poorest = min(purses, key=purses.__getitem__)
        purses[poorest] += purses[poorest] < gear.MOST_COINS * (2 if len(heroes) == 1 else 1)
    for hero in heroes:
        if purses[hero.id] > hero.coins:
            handling.add_coins(table, hero, purses[hero.id] - hero.coins)


def _borne_out(scene: Scene, hero: Figure) -> bool:
    return any(one.carrying == hero.id and one.presence not in _DOWN for one in scene.figures.values())


def _fate(table: DungeonTable, hero: str) -> Rule[None]:
    yield from fates.roll_fate(table, table.state.figures[hero], carried=True)


def _advance(table: DungeonTable) -> Rule[None]:
    for hero in able(table.state):
        yield from advancing.advance(table, hero.id)


def step_fits(scene: Scene, step: Step) -> bool:
    """Whether a saved step's arguments are ones that it could have."""
    if step.name == FATE:
        return step.args in [(hero.id,) for hero in able(scene)]
    if step.name == AFTERMATH:
        flags = (WON, RETRIED, OPEN_AIR, MAY_RETURN, ELSEWHERE)
        return all(one in flags or (one.isdecimal() and len(one) < 3) for one in step.args)
    return step.name != ADVANCE or not step.args


_DOWN = ("fallen", "carried")
STEPS: dict[str, Callable[..., Rule[None] | None]] = {AFTERMATH: _aftermath, FATE: _fate, ADVANCE: _advance}
