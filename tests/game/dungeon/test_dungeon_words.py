"""Everything in the dungeon is put into words, and a card's words follow its data."""

import re
from importlib.resources import files
from typing import get_args

import pytest

import engine
from art.dungeon import looks
from art.pictograms import pictogram_names
from engine.dungeon import events as e
from engine.dungeon.adventures.sheet import Theme
from engine.dungeon.asking import Ask
from engine.dungeon.bots.reasons import Why
from engine.dungeon.combat.asks import Fight
from engine.dungeon.dark import events as dark
from engine.dungeon.dark.components import Priority
from engine.dungeon.dice import Roll
from engine.dungeon.effects import vocabulary as v
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Moment, Question, Trait, When
from engine.dungeon.refusals import KEYS
from game.dungeon import advice, words
from game.dungeon.panels.rolls import prospect
from game.dungeon.words import effects, phrases, prompts, refusals, terms
from game.ui.canvas import plain
from tests.game.dungeon.contents import SOURCES

SILENT = (e.Activated, e.ActivationEnded, e.Turned, e.Achieved)
ICONS = pictogram_names()


def is_finished(text):
    """No id or placeholder shows through."""
    return text and not text[0].islower() and not re.search(r"[_{}#]|None|  ", text)


def line(event):
    return plain(words.journal_line(event).spans)


def rules_source():
    folders, found = [files("engine.dungeon")], []
    for folder in folders:
        folders += [one for one in folder.iterdir() if one.is_dir()]
        found += [one.read_text("utf-8") for one in folder.iterdir() if one.name.endswith(".py")]
    return "\n".join(found)


def test_every_piece_has_a_name_a_text_and_a_picture():
    for source in SOURCES:
        kind, key = source.split(":")
        assert words.resolve(source) == (kind, key)
        assert is_finished(words.name(source)) and is_finished(words.describe(source)), source
        assert looks.look(kind, key) is not looks.UNPICTURED, source
        assert words.flavour(source) or kind not in ("hero", "creature", "card", "adventure", "faction")


def test_every_term_of_the_rules_has_its_phrase():
    for names, table in (
        (When, phrases.CIRCUMSTANCES),
        (Question, phrases.QUESTIONS),
        (Trait, phrases.TRAITS),
        (Moment, phrases.MOMENTS),
        (Priority, phrases.PRIORITIES),
        (get_args(Theme), terms.THEMES),
        ((*Ask, *Fight), prompts.PROMPTS),
        (Why, advice.REASONS),
    ):
        assert set(names) == table.keys()


def test_every_refusal_and_modifier_in_the_rules_is_worded():
    source = rules_source()
    assert {*KEYS, *re.findall(r'Refusal\("([a-z-]+)"', source)} <= refusals.REFUSALS.keys()
    assert set(re.findall(r'"rule:([a-z_]+)"', source)) <= terms.RULES.keys()


def test_a_text_follows_its_data():
    cast = effects.Cast("the foe", "the user")
    burn = v.Harm(dice=3, armour=-1, kinds=(When.FIRE,), then=(v.Inflict(condition="stunned"),))
    assert effects.deeds_text([burn, v.Heal(vitality=2, on_self=True)], cast) == (
        "the foe takes 3 dice of fire damage against Armour −1; if it is hurt, it is stunned; "
        "the user regains 2 Vitality"
    )
    keen = v.Modifier(to="damage", by=2, when=("melee", "attacking"), unless=("heavy_armour",))
    assert effects.effects_text([keen]) == "+2 damage dice in melee attacks (not in heavy armour)."


def test_a_roll_is_told_with_its_sum_and_its_result():
    roll = Roll("pim", "lock", (3, 4), (Term("attribute:dexterity", 2),), 10)
    assert line(e.Rolled(roll)) == "Pim · Pick the lock: 3 + 4 (+2) = 9, short of 10."


def test_rerolling_a_traps_damage_is_promising_only_when_it_is_high():
    high, low = (Roll("pim", "damage", dice, (), 4, each=True) for dice in ((6, 6, 6, 5), (1, 1, 1, 5)))
    assert [prospect(None, "pim", roll, suffered=True)[1] for roll in (high, low)] == [True, False]


def test_the_dark_player_says_why():
    chosen = dark.TargetChosen("orc_archer#2", "ysolde", "item:short_bow", Priority.LOWEST_ARMOUR)
    assert line(chosen) == "The Orc Archer picks Ysolde: the worst armoured."
    assert "because the Reserve is too low" in line(dark.DarkCardDiscarded("pit", 1, 2, "too_dear"))


def test_every_reason_that_the_dark_player_can_give_is_worded():
    def keys(literal):
        return {
            key for part in get_args(literal) for key in ([part] if isinstance(part, str) else keys_of(part))
        }

    def keys_of(part):
        return get_args(part) or list(part)

    events = [dark.ErrandChosen("imp#1", errand, "pim") for errand in keys(dark.Errand)]
    events += [dark.TargetChosen("imp#1", "pim", "item:claws", why) for why in keys(dark.Why)]
    events += [dark.DarkCardPlayed("fury", 2, 3, ("imp#1",), why) for why in keys(dark.Playing)]
    events += [dark.DarkCardDiscarded("fury", 2, 3, why) for why in keys(dark.Unplayable)]
    events += [dark.ScenarioRolled(prompt, "power", "blank") for prompt in keys(dark.Prompt)]
    events += [dark.ScenarioRolled("section", "encounter", "encounter", again) for again in keys(dark.Again)]
    check_events(events)
    assert len({line(event) for event in events}) == len(events)


def check_events(events):
    for event in events:
        told = words.journal_line(event)
        assert (
            (is_finished(plain(told.spans)) and told.icon in ICONS) if told else isinstance(event, SILENT)
        ), event
        if isinstance(event, e.Rolled):
            assert event.roll.purpose in terms.PURPOSES
            assert all(words.resolve(term.source)[0] for term in event.roll.terms), event


def check_game(bot, seed, options, most_decisions):
    match, player = engine.new_match("dungeon", 1, seed, options), engine.new_bot("dungeon", bot, seed)
    for _ in range(most_decisions):
        if (decision := match.decision) is None:
            break
        view = match.view(0)
        icon, title, text = words.prompt(decision, view)
        assert icon in ICONS and is_finished(title) and is_finished(text), decision
        for option in {one.verb: one for one in decision.options}.values():
            assert is_finished(words.option_label(decision, option)), option
        if bot == "adventurer":
            said = player.advise(view, decision)
            assert is_finished(advice.reason(said, view))
            match.choose(said.option)
        else:
            match.choose(player.choose(view, decision))
    assert is_finished(words.mission(match.view(0).quest))
    check_events(match.events(0))


@pytest.mark.parametrize(
    ("bot", "adventure"),
    [("adventurer", "drowned_cells"), ("adventurer", "generated"), ("random", "toll_house")],
)
def test_all_that_happens_in_a_game_is_worded(bot, adventure):
    check_game(bot, 1, {"adventure": adventure, "party": 4}, most_decisions=200)
