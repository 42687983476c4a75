"""The party, and its arrival at the dungeon ("Preparación")."""

from collections.abc import Sequence

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.dungeon import roster, turns
from engine.dungeon.advanced import hooks, lending
from engine.dungeon.combat.content import HEROES
from engine.dungeon.companions import following
from engine.dungeon.dark.scaling import extra_coins, extra_fortune
from engine.dungeon.exploring import revealing
from engine.dungeon.figures import Figure
from engine.dungeon.footing import GAPS, has_room
from engine.dungeon.items.content import ITEMS
from engine.dungeon.opponent import DARK_PREPARES, dark_player
from engine.dungeon.skills import preparing
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import Ground, Side, facing_to

GROUPS = ("fighter", "spellcaster", "seeker")
"""A party of three or more needs one of each. Gaps are filled in this order."""


def completed(chosen: Sequence[str], size: int) -> list[str]:
    """The chosen heroes, and then those of whichever group the party has fewest of."""
    party = list(chosen)
    while len(party) < size:
        groups = [HEROES[name].group for name in party]
        spare = [name for name in HEROES if name not in party]
        party.append(
            min(spare, key=lambda name: (groups.count(HEROES[name].group), GROUPS.index(HEROES[name].group)))
        )
    return party


def is_balanced(party: Sequence[str]) -> bool:
    return len(party) < len(GROUPS) or {HEROES[name].group for name in party} == set(GROUPS)


def new_hero(state: State, name: str, seat: int, party: int) -> Figure:
    """From its ready sheet. A lone hero has more coins and Fortune."""
    sheet = HEROES[name]
    hands, body, pack = (
        tuple(state.numbered(item) for item in slot) for slot in (sheet.hands, sheet.body, sheet.pack)
    )
    state.drawn += tuple(item for item in sheet.hands + sheet.body + sheet.pack if item in ITEMS)
    return Figure(
        id=name,
        kind=name,
        side=Side.HEROES,
        seat=seat,
        attributes=sheet.attributes,
        size=sheet.size,
        value=sheet.value,
        race=sheet.race,
        profession=sheet.profession,
        skills=sheet.skills,
        spells=sheet.spells,
        hands=hands,
        body=body,
        pack=pack,
        coins=sheet.coins + extra_coins(party),
        fortune=sheet.fortune + extra_fortune(party, sheet.size, invulnerable=False),
        mana=sheet.attributes.mana,
    )


def set_up(table: DungeonTable) -> Rule[None]:
    state = table.state
    lending.lend(table)
    yield from dark_player(table).set_up(table) or ()
    entrance = state.plan.entrance
    following.wait(state)
    section = revealing.show(table, entrance[0])
    grid = state.board.grid
    middle = sorted(section.glyphs())[len(section.glyphs()) // 2]
    spots = [square for square in grid.spread(entrance) if grid.ground[square] not in (*GAPS, Ground.WATER)]
    for hero in state.party:
        hero.square = next(square for square in spots if has_room(grid, hero.size, square))
        hero.facing = facing_to(entrance[0], middle)
        spots.remove(hero.square)
    for hero in state.party:  # only now, so that a large one spreads over nobody's place
        roster.enter(table, hero)
        spots = [square for square in spots if square not in hero.bulk]
    following.arrive(table, spots)
    yield from preparing.begin(table)
    hooks.begin_adventure(table)
    table.then(Step(turns.TURN, (Side.HEROES.value,)))
    if state.dark.human:
        table.then(Step(DARK_PREPARES))
