"""Saves made by earlier versions go on loading. See docs/saves.md."""

import pytest

import engine
from engine.core.saves import FORMAT
from engine.core.simulate import MOST_DECISIONS, play_on, seat_bots
from tests.saves.keep import CORPUS, MOMENTS

KEPT = sorted(CORPUS.glob("format-*/*.realmtable"))


def cut_short(match, bots):
    """A whole campaign takes many seconds, so after a while the party gives up."""
    play_on(match, bots, 200)
    while (decision := match.decision) is not None:
        if way_out := decision.option("abandon") or decision.option("withdraw"):
            match.choose(way_out.id)
        else:
            play_on(match, bots, 1)


def test_the_present_format_has_kept_saves_of_every_game():
    assert {engine.read_header(path).game for path in KEPT if path.parent.name == f"format-{FORMAT}"} == set(
        engine.games()
    )


@pytest.mark.parametrize("path", KEPT, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_kept_save_resumes_where_it_was_and_plays_to_the_end(path):
    match = engine.load(path)
    _, has_come = MOMENTS[match.game][path.stem.removeprefix(f"{match.game}-")]
    assert has_come(match) or match.moves_lost
    bots = seat_bots(match.rules, ["random"], match.players, 0)
    if match.options.get("mode") == "campaign":
        cut_short(match, bots)
    play_on(match, bots, MOST_DECISIONS)
    assert len(match.result.scores) == engine.read_header(path).players
    assert match.rules.faults(match.state) == []
