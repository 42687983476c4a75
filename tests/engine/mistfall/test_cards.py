"""The real cards: each action has its effects, and each hero's cards combine as intended."""

from dataclasses import replace

import pytest

from engine.mistfall import events as e
from engine.mistfall.content import CARDS, DESIGNS, FOES, OWNER_OF, SHEETS, design_of
from engine.mistfall.game import RULES
from engine.mistfall.staging import Stage
from engine.mistfall.terms import Condition, Moment, Phase, Verb, Zone
from tests.engine.mistfall.scene import FIRST

ONE_OF_EACH = {design_of(card): card for card in reversed(CARDS)}
SIGNS = {
    Verb.HIT: e.EnemyWounded,
    Verb.AFFLICT: e.Afflicted,
    Verb.CLEANSE: e.Afflicted,
    Verb.PULL: e.EnemyMoved,
    Verb.PUSH: e.EnemyMoved,
    Verb.HOLD: e.EnemyHeld,
    Verb.CALM: e.EnemyEnraged,
    Verb.CANCEL: e.DamageCancelled,
    Verb.RESTORE: e.Restoring,
    Verb.DRAW: e.CardDrawn,
    Verb.FOCUS: e.FocusMoved,
    Verb.EMPOWER: e.Empowered,
    Verb.HASTEN: e.Hastened,
    Verb.CHARGE: e.Charged,
    Verb.DRAIN: e.Charged,
    Verb.RESOLVE: e.ResolveMoved,
    Verb.TIME: e.TimeMoved,
    Verb.REINFORCE: e.ReinforcementMoved,
    Verb.SURVEY: e.TileRevealed,
}


def _ready(card, action):
    """A fight in which every deed has something to work on, just before the action's moment."""
    name = OWNER_OF.get(design_of(card), "warden")
    stage = Stage([name])
    state, hero = stage.state, stage.state.heroes[0]
    if card in SHEETS[name].personal:
        state.rewards = (*(other for other in state.rewards if other not in SHEETS[name].personal), card)
    stage.arrive(FIRST, "hungry_pack")
    stage.lay(FIRST, "hot_springs")
    stage.enemy("cave_bear#1", name, enraged=True, conditions=(Condition.DAZE,))
    stage.enemy("snow_wolf#1", name, wounds=2)
    stage.enemy("frost_troll#1")
    stage.put(name, Zone.DISCARD, *hero.deck[3:])
    stage.put(name, action.source, card)
    stage.put(name, Zone.DECK, *hero.hand[:2] if card not in hero.hand[:2] else ())
    hero.charges = {kept: max(1, action.tokens) for kept in hero.area if CARDS[kept].holds}
    hero.focus, hero.conditions, state.reinforcement = 3, (Condition.DAZE,), 1
    phases = {None: Phase.HERO, Moment.SLAIN: Phase.HERO, Moment.ARRIVAL: Phase.PURSUIT}
    return stage.start(phases.get(action.on, Phase.DEFENCE))


@pytest.mark.parametrize("design", DESIGNS)
def test_each_action_of_a_card_is_offered_and_each_of_its_deeds_shows_in_the_journal(design, monkeypatch):
    monkeypatch.setitem(FOES, "cave_bear#1", FOES["cave_bear#1"].model_copy(update={"life": 40}))
    card = ONE_OF_EACH[design]
    for index, action in enumerate(DESIGNS[design].actions):
        match, wanted = _ready(card, action), f"play:{card}:{index}"
        if action.on is Moment.SLAIN:
            match.choose(next(o.id for o in match.decision.options if o.place == "snow_wolf#1"))
        while not (offers := [option for option in match.decision.options if option.id.startswith(wanted)]):
            assert match.decision.kind in ("boost", "order"), (design, index, match.decision)
            match.choose("done" if match.decision.kind == "boost" else match.decision.default)
        before, pulls = match.count_events(None), any(deed.do is Verb.PULL for deed in action.does)
        match.choose(offers[-1 if pulls else 0].id)
        while match.decision.kind != "turn" and match.state.heroes[0].playing + match.state.matters[:1]:
            match.choose(match.decision.options[-1].id)
        told = {type(event) for event in match.events(None, before)}
        assert told >= {SIGNS[deed.do] for deed in action.does if deed.do in SIGNS and not deed.only}, (
            design,
            index,
        )
        assert RULES.faults(match.state) == []


def fight(scene, hero, *hand, area=(), foe=None):
    """Against one enemy of Life 40 with no defence, in the hero's own area unless `foe` says otherwise."""
    table = scene(hero, real=True)
    table.encounter()
    table.hand(hero, *hand)
    table.put(hero, Zone.AREA, *area)
    return table, table.foe(life=40, **(foe or {}))


def printed(card, action=0):
    return CARDS[card].actions[action].does[0].n


def test_the_wardens_shield_stores_what_it_stops_for_a_rush(scene):
    table, foe = fight(scene, "warden", "brace#1", "shield_rush#1", foe={"attack": 3})
    table.begin(Phase.DEFENCE).play("kite_shield", action=1).play("brace#1").until("turn")
    assert table.hero.charges == {"kite_shield": 2} and not table.hero.burial
    table.play("shield_rush#1", "foe")
    assert foe.wounds == printed("shield_rush#1") + 2 and table.hero.charges == {"kite_shield": 0}


def test_the_warden_hits_harder_in_a_crowd(scene):
    table, foe = fight(scene, "warden")
    for name in "abc":
        table.foe(name)
    table.begin().play("longsword", "foe", 1)
    assert foe.wounds == printed("longsword", 1) + 2


def test_the_priestesss_blessings_are_prayers_that_feed_her_lance(scene):
    table, foe = fight(scene, "priestess", "blessing_of_embers#1", "blessing_of_rest", "sunlance#1")
    table.begin().play("blessing_of_embers#1").play("blessing_of_rest").play("sunlance#1", "foe")
    assert foe.wounds == printed("sunlance#1") + 2 + 2 and table.hero.empowered == 1


def test_the_pyromancer_kindles_detonates_and_charges_his_staff(scene):
    table, foe = fight(scene, "pyromancer", "kindle#1", "detonate#1")
    table.begin().play("kindle#1", "foe").play("detonate#1", "foe")
    assert foe.wounds == printed("detonate#1") + 2 * 2 and table.hero.charges["ember_staff"] == 3


def test_the_cutpurses_knives_grow_with_her_tricks_while_she_is_unseen(scene):
    table, foe = fight(scene, "cutpurse", "nightshade#1", "lie_low#1")
    table.begin().play("nightshade#1", "foe").play("lie_low#1").until("turn").play("twin_knives", "foe", 1)
    assert foe.wounds == printed("twin_knives", 1) + 2 + 1


def test_the_huntress_pushes_her_prey_away_to_shoot_it_harder(scene):
    table, foe = fight(scene, "huntress", "give_ground", "heart_shot")
    table.begin().play("give_ground", "foe").play("heart_shot", "foe")
    assert foe.wounds == printed("heart_shot") + 2 * 3 + 1


def test_the_berserker_roars_and_bleeds_for_one_great_blow(scene):
    table, foe = fight(scene, "berserker", "roar#1", "blood_price")
    table.begin().play("roar#1").play("blood_price").until("turn").play("bearded_axe", "foe", 1)
    assert (
        foe.wounds == printed("bearded_axe", 1) + 1 + printed("blood_price") and len(table.hero.burial) == 1
    )


def test_the_rimecaller_numbs_what_reaches_her_and_shatters_it(scene):
    table, foe = fight(scene, "rimecaller", "biting_wind", "shatter#1", foe={"area": "quest"})
    table.hero.focus = 1
    table.begin(Phase.PURSUIT).play("biting_wind", "foe").play("shatter#1", "foe")
    assert foe.wounds == printed("biting_wind") + printed("shatter#1") + 3


def test_a_view_is_not_changed_by_later_play(scene):
    table, _foe = fight(scene, "huntress")
    view = table.begin().match.view(0)
    kept = replace(view.heroes[0], charges=dict(view.heroes[0].charges))
    table.play("yew_bow", "foe", 2)
    assert view.heroes[0] == kept != table.match.view(0).heroes[0]
