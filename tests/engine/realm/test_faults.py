"""A saved position that contradicts itself is refused. tests/contract shows that no real one is."""

import json
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from typing import Literal, get_args, get_origin

import pytest

import engine
from engine.core.events import Entry
from engine.core.game import Step
from engine.core.simulate import play_on, seat_bots
from engine.realm import events
from engine.realm.faults.agenda import PROGRAMMES
from engine.realm.faults.allowed import ALLOWED
from engine.realm.game import RULES
from engine.realm.options import Options
from engine.realm.state import Boon, Market, Phase, Play, State
from engine.realm.steps import STEPS
from engine.realm.terms import Activity, Purpose
from tests.engine.realm.magic.wizardry import Wizardry

HERE = "crag.4"


def leaves(hint):
    if get_origin(hint) is Literal:
        return []
    return [leaf for inner in get_args(hint) for leaf in leaves(inner)] if get_args(hint) else [hint]


def is_closed(leaf):
    """Whether loading already refuses any value but a few."""
    return leaf in (bool, type(None), Ellipsis) or issubclass(leaf, Enum)


def open_fields(record):
    for field in fields(record):
        if not all(map(is_closed, leaves(field.type))):
            yield f"{record.__name__}.{field.name}"
        for inner in filter(is_dataclass, leaves(field.type)):
            yield from open_fields(inner)


def test_every_id_and_number_in_the_state_has_its_allowed_values():
    """If this fails, list the new field in engine/realm/faults/allowed.py."""
    listed = {f"{record.__name__}.{name}" for record, names in ALLOWED.items() for name in names}
    assert set(open_fields(State)) == listed


def test_every_step_belongs_to_a_period():
    """If this fails, list the new step in engine/realm/faults/agenda.py."""
    assert {name for last, earlier in PROGRAMMES.values() for name in last + earlier} == set(STEPS)


@cache
def fight():
    """A save's position: two characters and a wolf, with one spell at work and another being aimed."""
    scene = Wizardry("sorceror", "amazon", chits=True, natives=True, strict=False).at(HERE)
    scene.monsters(HERE, "wolf_a#1").teach("sorceror", "fiery_blast").colour("sorceror", "MAGIC IV5*")
    scene.bewitch("sorceror", "transform", "MAGIC VI4*", "amazon", result="frog", inert=True)
    scene.evening().until("lure").choose("done", "done").play_spell("fiery_blast", "MAGIC IV3*")
    return scene.until("spell_target").match


def position():
    return RULES.state_adapter.validate_json(fight().record.checkpoints[-1].state)


def misfits(state):
    return RULES.misfits(state, 2, Options(quick=True))


def places(holder, path=""):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        if isinstance(holder[key], dict | list):
            yield from places(holder[key], f"{path}.{key}")
        else:
            yield f"{path}.{key}", holder, key


def test_an_unknown_id_or_a_wild_number_is_found_wherever_it_is_put():
    assert misfits(position()) == []
    values = json.loads(fight().record.checkpoints[-1].state)
    one_of_each = {
        (path.split(".")[1], key if isinstance(key, str) else path.split(".")[-2]): (path, holder, key)
        for path, holder, key in places(values)
        if not isinstance(holder[key], bool)
    }
    missed = []
    for path, holder, key in one_of_each.values():
        kept = holder[key]
        for holder[key] in ("unheard-of", -(10**8)):
            try:
                state = RULES.state_adapter.validate_python(values)
            except ValueError:
                continue
            missed += [] if misfits(state) else [(path, holder[key])]
        holder[key] = kept
    assert len(one_of_each) > 100
    assert missed == []


def amazon(state):
    return state.individuals["amazon"]


def follow_each_other(state):
    amazon(state).guide, state.individuals["sorceror"].guide = "sorceror", "amazon"


def shift_last_tile(state, **change):
    state.tiles = (*state.tiles[:-1], replace(state.tiles[-1], **change))


CONTRADICTIONS = {
    "players or the options": lambda state: state.seats.append(state.seats[0]),
    "is in 2 places": lambda state: state.piles["out"].append(amazon(state).belongings[0]),
    "box of the Setup Card": lambda state: state.piles["out"].extend(state.piles.pop("hoard")),
    "not in their boxes": lambda state: state.spell_cards.pop("good_book"),
    "do not fit together": lambda state: shift_last_tile(state, q=19),
    "not in one place": lambda state: setattr(state.visitors[0], "place", HERE),
    "without having died": lambda state: state.fallen.append(0),
    "cannot come": lambda state: state.waiting.append("amazon"),
    "is nowhere": lambda state: setattr(amazon(state), "place", ""),
    "impossible record": lambda state: amazon(state).plan.append(Phase(Activity.MOVE, source="basic")),
    "in a circle": follow_each_other,
    "owes a boon": lambda state: amazon(state).boons.append(Boon("order", 4)),
    "does not match his counter": lambda state: setattr(state.denizens["rhq"], "employer", "amazon"),
    "cannot give": lambda state: setattr(state.castings[0], "result", "2"),
    "aimed at nothing": lambda state: setattr(state.castings[0], "targets", ["dwarf"]),
    "another's chit": lambda state: state.battle.fighters["amazon"].used.append("dwarf#1"),
    "in no lane": lambda state: setattr(state.battle.fighters["amazon"], "play", Play("amazon#1")),
    "where he is not": lambda state: state.battle.grips.update({"octopus#1": "amazon"}),
    "half done": lambda state: setattr(
        state, "market", Market(who="amazon", trader="order", purpose=Purpose.TRADE)
    ),
    "do not suit": lambda state: state.agenda.append(Step("sunrise")),
    "cannot be played": lambda state: state.agenda.append(Step("melee", ("amazon",))),
    "dwelling is missing": lambda state: state.dwellings.pop("inn"),
    "battle does not match": lambda state: state.agenda.remove(Step("end_battle")),
}


@pytest.mark.parametrize("fault", CONTRADICTIONS)
def test_known_ids_that_contradict_each_other_are_found(fault):
    state = position()
    CONTRADICTIONS[fault](state)
    assert fault in " ".join(misfits(state))


def test_loading_refuses_a_position_that_belongs_to_other_options(tmp_path):
    match = engine.new_match("realm", 1, 1, {"weeks": 1})
    match.record.options["weeks"] = 2
    engine.save(match, tmp_path / "game")
    with pytest.raises(engine.SaveError) as refusal:
        engine.load(tmp_path / "game")
    assert refusal.value.key == "save-contradictory"


@pytest.mark.parametrize(
    "told",
    [
        events.Moved("amazon", HERE, "crag.7"),
        events.Looted("nobody", "hoard", None),
        events.Abandoned("amazon", HERE, (None, "wolf_a#1")),
        events.MonstersRolled((7,)),
        events.Retired(1),
        events.PlayRevealed("amazon", Play("amazon#13"), None),
    ],
    ids=lambda told: told.tag,
)
def test_loading_refuses_a_journal_that_names_the_unknown(told, tmp_path):
    match = engine.new_match("realm", 1, 1, {"quick": True})
    play_on(match, seat_bots(RULES, ["random"], 1, 1), 30)
    engine.save(match, tmp_path / "sound")
    assert engine.load(tmp_path / "sound").events(None) == match.events(None)
    match.record.journal[0] = Entry(told)
    engine.save(match, tmp_path / "spoiled")
    with pytest.raises(engine.SaveError) as refusal:
        engine.load(tmp_path / "spoiled")
    assert refusal.value.key == "save-contradictory"


def test_a_treasures_spell_on_a_characters_chits_ends_when_he_dies():
    """4.6.10h: a spell is broken once its targets are gone."""
    scene = Wizardry("sorceror", "amazon", strict=False).give("sorceror", "hidden_ring")
    scene.bewitch("sorceror", "unleash_power", "hidden_ring", scene.chit("sorceror", "MAGIC VI4*"))
    scene.start(Step("midnight")).choose("suicide")
    assert scene.until("midnight", "amazon").casting("unleash_power") is None
