"""A party on separate roads ("Héroes separados del grupo"). Each band spends the week in its turn."""

from collections.abc import Iterator
from itertools import combinations

from engine.core.decisions import Option
from engine.core.game import Step
from engine.dungeon.campaign import bands, events, routes, stages
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign.chronicle import campaign_of, record
from engine.dungeon.campaign.components import Terrain
from engine.dungeon.campaign.state import Band, Campaign, Stage
from engine.dungeon.careers.figures import able, absent
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable

VERBS = ("part", "recall")


def every_band(scene: Scene) -> list[Band]:
    """The present one first."""
    campaign = campaign_of(scene)
    heroes, bodies = (tuple(one.id for one in some) for some in (able(scene), absent(scene, "dead")))
    return [bands.present(campaign, heroes, bodies), *campaign.apart]


def options(scene: Scene) -> Iterator[Option]:
    """At the start of a band's week. Those in one boat cannot part."""
    campaign, heroes = campaign_of(scene), able(scene)
    if len(heroes) > 1 and not routes.is_afloat(campaign):
        yield from (Option(f"part:{hero.id}", hero.id) for hero in heroes)
    if band := bands.left_here(campaign):
        yield from (Option(f"recall:{hero}", hero) for hero in band.heroes)


def perform(table: DungeonTable, option: Option) -> None:
    record(table, (events.HeroParted if option.verb == "part" else events.HeroRecalled)(str(option.piece)))


def meetings(campaign: Campaign) -> list[Option]:
    """With each band that has halted here, and could still enter a settlement or begin an adventure."""
    halted = (one for one in campaign.apart if one.place == campaign.place and one.stage is Stage.HALTED)
    return [Option(f"join:{one.heroes[0]}", one.heroes[0]) for one in halted]


def join(table: DungeonTable, hero: str) -> None:
    here, *others = every_band(table.state)
    _meet(table, here, next(one for one in others if hero in one.heroes))


def gather(table: DungeonTable) -> None:
    """As a week begins, bands that stand together are one again. The first hero's goes first."""
    state = table.state
    while pair := next(
        (two for two in combinations(every_band(state), 2) if bands.are_together(campaign_of(state), *two)),
        None,
    ):
        _meet(table, *pair)
    _turn_to(table, _in_order(state)[0])


def ending(scene: Scene, stage: Stage, *usual: Step) -> tuple[Step, ...]:
    """What follows the present band's week: the `usual`, unless others have a part in this one."""
    campaign = campaign_of(scene)
    alone = not (campaign.apart or campaign.pursued or campaign.stage is not Stage.WAITING)
    return usual if alone else (Step(stages.HAND_ON, (str(stage.value),)),)


def hand_on(table: DungeonTable, reached: str) -> None:
    """Every band has its week; then the cold comes, and the markers move once for all."""
    state, again = table.state, Step(stages.HAND_ON, (str(Stage.WAITING.value),))
    campaign = campaign_of(state)
    if (stage := Stage(int(reached))) > campaign.stage:
        record(table, events.WeekSpent(stage, has_rested(state)))
    everyone = _in_order(state)
    waiting = [one for one in everyone if one.stage is Stage.WAITING]
    chilly = [one for one in everyone if one.stage is not Stage.CHILLED and is_exposed(campaign, one)]
    caught = [one for one in everyone if any(not geo.crow_flight(one.place)[at] for at in campaign.dangers)]
    if waiting:
        _turn_to(table, waiting[0])
        table.then(Step(stages.PLAN))
    elif chilly:
        _turn_to(table, chilly[0])
        record(table, events.WeekSpent(Stage.CHILLED, False))
        table.then(Step(stages.COLD), again)
    elif not campaign.pursued:
        record(table, events.PursuitBegan())
        table.then(Step(stages.PURSUIT))
    elif caught:
        _turn_to(table, caught[0])
        table.then(Step(stages.DANGER), again)
    else:
        table.then(Step(stages.WEEK))


def carry_on(table: DungeonTable) -> None:
    """Nobody is left of the present band, but there are others."""
    _turn_to(table, campaign_of(table.state).apart[0])
    table.then(Step(stages.HAND_ON, (str(Stage.WAITING.value),)))


def has_rested(scene: Scene) -> bool:
    campaign = campaign_of(scene)
    return (campaign.inside or campaign.called) and scene.towns.rested


def is_exposed(campaign: Campaign, band: Band) -> bool:
    icy = geo.terrain_of(band.place, campaign.winter) in (Terrain.GLACIER, Terrain.MOUNTAIN)
    return campaign.winter and icy and not band.inside


def _in_order(scene: Scene) -> list[Band]:
    order = [one.id for one in scene.sheets]
    return sorted(every_band(scene), key=lambda band: min(map(order.index, band.heroes)))


def _meet(table: DungeonTable, host: Band, guest: Band) -> None:
    spare = bands.boats_of(host.place, host, guest)[1:]
    record(table, events.BandsMet(guest.heroes, host.heroes, spare[0] if spare else None))


def _turn_to(table: DungeonTable, band: Band) -> None:
    here = every_band(table.state)[0]
    if band != here:
        record(table, events.BandTurned(band.heroes, here.heroes, here.bodies))
