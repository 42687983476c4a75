"""The ends of two of the rulebook's examples."""

from engine.dungeon.achievements import achieve
from engine.dungeon.careers.sheet import ready_sheet
from engine.dungeon.careers.steps import AFTERMATH, STEPS, WON
from engine.dungeon.terms import Feat
from tests.engine.dungeon.advanced.field import Field


def test_a_competitive_party_that_is_outscored_earns_none_one_and_two():
    """ "Juego colaborativo/competitivo": 2, 6 and 7 make 15 against 33, at the first attempt."""
    field, scores = Field(competitive=True), {"pim": 2, "hild": 6, "ysolde": 7}
    state = field.state
    for row, (name, points) in enumerate(scores.items()):
        achieve(field.table, Feat.KILL, points, field.plain(name, (0, row)))
    state.sheets, state.dark_achievements = tuple(map(ready_sheet, scores)), 33
    assert state.achievements == 15
    assert not list(STEPS[AFTERMATH](field.table, WON))
    assert [one.experience for one in state.sheets] == [0, 1, 2]


def test_a_human_dark_player_chooses_where_a_failed_leap_ends():
    """ "Salto desde las alturas", the second example."""
    field = Field(*["44......"] * 4, extra_actions=True, dark_player="standard").human()
    hero, _ = field.plain("brannoch", (1, 1)), field.plain("hild", (0, 3))
    orc = field.foe((2, 1))
    field.act(hero).do(f"pounce:{orc.id}", 2, 3)
    assert field.decision.seat == 1
    field.do("alight:3,2", 3, 3, 2, 2)
    assert (hero.square, hero.wounds) == ((3, 2), 2)
