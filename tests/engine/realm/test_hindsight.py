import json
from dataclasses import replace

import pytest

import engine
from engine.core.hindsight import Fate
from engine.realm import events as e
from engine.realm.content import CONTENT
from engine.realm.terms import Activity
from tests.engine.realm.short_game import KEPT, short_game


def falsify(match, day, change):
    kept = match.record.chapters[day]
    state = json.loads(kept.state)
    change(state)
    match.record.chapters[day] = replace(kept, state=json.dumps(state).encode())


def test_an_unfinished_match_keeps_its_secrets():
    with pytest.raises(engine.IllegalChoice, match="game-not-over"):
        engine.look_back(engine.new_match("realm", 1, 1, {"quick": True}))


def test_a_match_without_checkpoints_has_no_history():
    match = engine.new_match("realm", 1, 1, {"quick": True}, checkpoints=False)
    match.command("end")
    with pytest.raises(engine.SaveError, match="history-missing"):
        engine.look_back(match)


def test_everything_lies_face_up_and_the_match_is_unchanged():
    """3.1.3: the Hoard has five large and four small treasures. 3.3.2: everyone starts with 10 gold."""
    match = short_game()
    before = match.view(None), match.view(0)
    view = engine.look_back(match).chapter(1).opening
    assert [item.id for item in view.piles["hoard"]] == match.state.piles["hoard"]
    assert len(view.piles["hoard"]) == 9 and all(all(pile) for pile in view.piles.values())
    assert view.spell_faces["shrine"] == tuple(match.state.spell_cards["shrine"])
    seen = {chit.id for tile in view.chits.values() for chit in tile.known}
    assert seen >= {name for name, chit in CONTENT.map_chits.items() if chit.kind in ("site", "sound")}
    assert not any(tile.unknown for tile in view.chits.values())
    assert {name: own.gold for name, own in view.owned.items()} == {"amazon": 10, "dwarf": 10}
    assert {name: who.seat for name, who in view.individuals.items()} == {"amazon": 0, "dwarf": 1}
    assert (match.view(None), match.view(0)) == before and not before[0].spell_faces


def test_a_day_opens_with_its_plans_and_closes_with_their_outcome():
    day = engine.look_back(short_game()).chapter(1)
    move, hide = day.opening.owned["amazon"].plan
    assert (move.activity, hide.activity, day.planned) == (Activity.MOVE, Activity.HIDE, True)
    assert day.opening.individuals["amazon"].place == day.opening.dwellings["inn"]
    assert day.closing.individuals["amazon"].place == move.target
    assert day.closing.day == 1 and "dwarf" not in day.closing.individuals


def test_progress_follows_deaths_and_restarts():
    """9.2.2a: after a suicide the seat sits out a day. 9.3.2: a point of Fame asks for 10."""
    match = short_game()
    hindsight = engine.look_back(match)
    history = [hindsight.progress(day) for day in hindsight.chapters]
    assert [(day[1].character, day[1].fate) if 1 in day else None for day in history] == [
        ("dwarf", Fate.LIVES),
        ("dwarf", Fate.DIED),
        None,
        ("elf", Fate.LIVES),
    ]
    assert history[0][0].goals["fame"] == 10 * match.view(0).own.goals["fame"]
    assert tuple(history[-1][seat].values["score"] for seat in (0, 1)) == match.result.scores


def test_a_released_save_gives_each_day_its_whole_journal_and_the_plans_that_were_played():
    match = engine.load(KEPT)
    hindsight = engine.look_back(match)
    days = [hindsight.chapter(day) for day in hindsight.chapters]
    told = [event for day in days for event in day.events]
    assert told == [entry.event for entry in match.record.journal] and len(told) > len(match.events(None))
    assert [day.events[0] for day in days[1:]] == [e.DayBegan(day) for day in range(1, 8)]
    begun = [(day, event) for day in days for event in day.events if isinstance(event, e.PhaseBegan)]
    assert begun and all(
        day.opening.owned[event.who].plan[event.index].activity == event.phase.activity
        for day, event in begun
    )


def test_plans_that_the_rules_no_longer_allow_cost_only_the_plans():
    match = short_game()
    first = match.record.chapters[1].moves
    match.record.moves[first] = replace(match.record.moves[first], id="add:juggle")
    day = engine.look_back(match).chapter(1)
    assert not day.planned and day.opening.owned["amazon"].plan == ()


@pytest.mark.parametrize(
    ("change", "key"),
    [
        (lambda state: state.pop("seats"), "history-damaged"),
        (lambda state: state["piles"]["hoard"].append("unicorn"), "history-contradictory"),
        (lambda state: state.update(day=6), "history-contradictory"),
        (lambda state: state["individuals"]["amazon"].update(fame="1e999999999"), "history-contradictory"),
    ],
)
def test_a_falsified_day_is_refused_by_its_number(tmp_path, change, key):
    match = short_game()
    falsify(match, 1, change)
    engine.save(match, tmp_path / "shared")
    hindsight = engine.look_back(engine.load(tmp_path / "shared"))
    with pytest.raises(engine.SaveError) as refusal:
        hindsight.chapter(1)
    assert (refusal.value.key, refusal.value.values["chapter"]) == (key, 1)
    assert hindsight.chapter(2).closing.day == 2
