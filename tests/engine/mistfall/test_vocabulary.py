"""Every word that cards are written in: deeds, counts, laws and moments."""

import pytest

from engine.mistfall import events as e
from engine.mistfall import reckoning
from engine.mistfall.components import Law, Trigger
from engine.mistfall.terms import Condition, Count, Harm, Phase, Zone
from tests.engine.mistfall.scene import FIRST, act, deed

BURNING, POISON, WEAKNESS, DAZE = Condition


@pytest.fixture
def table(scene):
    """Two enemies with the Warden, one with the Priestess, and two in the line."""
    table = scene("warden", "priestess")
    table.encounter()
    table.foe("a"), table.foe("b"), table.foe("c", "priestess"), table.waiting("d", "e")
    return table


def cast(table, *does, target=None, **more):
    table.card("spell", act(*does, range=2, **more), keywords=["spell"])
    return table.begin().play("spell", target)


def wounds(table):
    return {enemy.id: enemy.wounds for enemy in table.state.enemies if enemy.wounds}


@pytest.mark.parametrize(
    ("to", "target", "struck"),
    [
        ("target", "c", "c"),
        ("around", "d", "de"),
        ("near", "a", "b"),
        ("engaged", None, "ab"),
        ("line", None, "de"),
        ("foes", None, "abcde"),
    ],
)
def test_a_hit_reaches_the_enemies_that_it_names(table, to, target, struck):
    assert wounds(cast(table, deed("hit", 2, to=to), target=target)) == dict.fromkeys(struck, 2)


COUNTS = {
    Count.ENGAGED: ({}, 2),
    Count.CROWD: ({}, 1),
    Count.LINE: ({}, 2),
    Count.TOKENS: ({"of": "staff"}, 3),
    Count.KEPT: ({"of": "staff"}, 1),
    Count.FOCUS: ({}, 1),
    Count.BURIED: ({}, 2),
    Count.FASTS: ({}, 4),
    Count.CONDITIONS: ({"condition": "burning"}, 2),
    Count.PACK: ({}, 1),
    Count.DISTANT: ({}, 1),
    Count.WOUNDED: ({}, 0),
    Count.UNHURT: ({}, 1),
    Count.AFFLICTED: ({"condition": "daze"}, 0),
    Count.UNSEEN: ({}, 0),
    Count.SLAIN: ({}, 0),
}


@pytest.mark.parametrize("per", Count)
def test_an_amount_grows_with_what_it_counts(table, per):
    table.card("staff", zone=Zone.AREA, keywords=["staff"], holds=3), table.blanks(1, Zone.AREA)
    table.blanks(5, Zone.BURIAL)
    table.hero.charges["staff"], table.hero.focus, table.hero.fasts = 3, 4, 4
    table.state.enemy("d").conditions = (BURNING, BURNING, POISON)
    which, count = COUNTS[per]
    assert wounds(cast(table, deed("hit", 1, per=per, **which), target="d")) == {"d": 1 + count}


def test_a_count_is_capped_and_multiplied(table):
    table.hero.fasts = 5
    assert wounds(cast(table, deed("hit", 1, per="fasts", each=2, most=3), target="a")) == {"a": 7}


@pytest.mark.parametrize(("damage", "resolve"), [(8, 1), (9, 7)])
def test_a_deed_may_depend_on_the_kill(table, damage, resolve):
    assert (
        cast(table, deed("hit", damage), deed("resolve", 5, only="slain"), target="a").state.resolve
        == resolve
    )


def test_pulling_an_enemy_halves_focus_and_pushing_sends_it_to_the_end_of_the_line(table):
    table.hero.focus = 3
    table.card("shove", act(deed("push")))
    cast(table, deed("pull"), target="c").play("shove", "a")
    assert [(one.id, one.area) for one in table.state.enemies][-2:] == [("c", "warden"), ("a", "quest")]
    assert table.hero.focus == 1


def test_a_held_enemy_misses_one_attack_and_an_unyielding_one_is_neither_held_nor_pushed(scene):
    table = scene()
    table.encounter()
    table.foe("meek", attack=1), table.foe("proud", attack=2, traits=["unyielding"])
    table.card("shove", act(deed("push")))
    cast(table, deed("hold", to="foes")).play("shove", "proud").until("travel")
    assert [event.cause for event in table.heard(e.Threatened)] == ["proud"]
    assert len(table.do("stay").until("travel").heard(e.Threatened)) == 3


def test_mending_takes_off_no_more_wounds_than_there_are(table):
    table.state.enemy("a").wounds, table.state.enemy("b").wounds = 3, 1
    assert wounds(cast(table, deed("mend", 2, to="foes"))) == {"a": 1}


def test_conditions_are_given_to_enemies_or_heroes_and_cleansed(table):
    table.card("wash", act(deed("cleanse", to="ally"), range=2))
    cast(
        table,
        deed("afflict", 2, condition="daze"),
        deed("afflict", 1, condition="poison", to="party"),
        target="a",
    )
    table.play("wash", "priestess")
    assert [one.conditions for one in (table.state.enemy("a"), *table.state.heroes)] == [
        (DAZE, DAZE),
        (POISON,),
        (),
    ]


def test_drawing_discarding_and_recalling(table):
    table.card("old", act(), zone=Zone.DISCARD, keywords=["trap"]), table.blanks(1, Zone.DISCARD)
    first, second = table.hero.deck[:2]
    cast(table, deed("draw", 2), deed("discard", 1), deed("recall", 2, of="trap")).do(f"discard:{first}")
    assert table.offered == ["recall:old", "done"] and table.do("recall:old").hero.hand == (second, "old")


def test_the_most_exposed_hero_is_chosen_by_the_players_on_a_tie(table):
    assert cast(table, deed("focus", 2, to="exposed")).offered == ["tie:warden", "tie:priestess"]
    assert [hero.focus for hero in table.do("tie:priestess").state.heroes] == [0, 2]


def test_tokens_are_added_up_to_what_a_card_holds_and_drained(table):
    table.card("staff", zone=Zone.AREA, keywords=["staff"], holds=3)
    table.card("drain", act(deed("drain", of="staff")))
    assert cast(table, deed("charge", 5, of="staff")).hero.charges == {"staff": 3}
    assert table.play("drain").hero.charges == {"staff": 0}


def test_empowerment_waits_for_an_attack_and_is_not_spent_on_direct_wounds(table):
    (
        table.card("pin", act(deed("hit", 1, harm="direct"))),
        table.card("jab", act(deed("hit", 1), deed("hit", 1, to="near"))),
    )
    cast(table, deed("empower", 3)).play("pin", "a").play("jab", "b")
    assert wounds(table) == {"a": 2, "b": 4}


def test_the_quests_own_figures(table):
    table.state.time = 5
    does = (
        deed("resolve", -4),
        deed("time", -1),
        deed("reinforce", 2),
        deed("summon", 1),
        deed("survey"),
        deed("reward", 1),
    )
    state = cast(table, *does).state
    assert (state.resolve, state.time, state.reinforcement, len(state.enemies), len(state.offer)) == (
        0,
        4,
        2,
        6,
        1,
    )
    assert all(tile.face_up for tile in state.tiles.values())


def test_a_used_up_reward_goes_under_its_deck(table):
    assert cast(table, then="rewards").state.rewards[-1] == "spell" and not table.hero.discard


def law(stat, n, **more):
    return {"stat": stat, "n": n, **more}


def test_a_heros_laws_bind_that_hero_unless_they_are_shared(table):
    laws = [law("damage", 1, keyword="spell"), law("damage", 2, keyword="bow"), law("noise", 1)]
    table.card("own", zone=Zone.AREA, laws=laws)
    table.card(
        "hers", zone=Zone.AREA, hero="priestess", laws=[law("damage", 4), law("damage", 3, shared=True)]
    )
    assert wounds(cast(table, deed("hit", 1), target="a", speed="regular", focus=2)) == {"a": 5}
    assert table.hero.focus == 3


def test_a_places_laws_bind_everyone(table):
    laws = [law("reach", 1), law("refill", -1), law("ward", 1), law("restoration", 2), law("price", -2)]
    table.location(FIRST, restoration=1, laws=[*laws, law("attack", 3), law("guard", 1, harm="magical")])
    table.card("jab", act(deed("hit", 1))), table.card("feat", act(), zone=Zone.FEATS, cost=2)
    state, hero, enemy = table.state, table.hero, table.state.enemy("a")
    assert table.begin().refusal("jab", "d") is None
    figures = (
        reckoning.refill_of(state, hero),
        reckoning.rest_of(state, hero),
        reckoning.price_of(state, hero, "feat"),
    )
    assert figures == (4, 5, 1) and reckoning.attack_of(state, enemy, hero) == 2
    assert [reckoning.defence_of(state, enemy, harm) for harm in (Harm.PHYSICAL, Harm.MAGICAL)] == [0, 1]


def test_an_enemys_law_binds_itself_or_else_the_others(table):
    table.foe("wolf", laws=[law("attack", 0, per="pack")])
    table.waiting("preacher", laws=[law("attack", 1, shared=True)])
    attacks = {enemy.id: reckoning.attack_of(table.state, enemy) for enemy in table.state.enemies}
    assert attacks == dict.fromkeys("abcde", 1) | {"wolf": 3, "preacher": 0}


@pytest.mark.parametrize("owner", ["sheet", "card", "enemy", "place"])
def test_standing_texts_answer_their_moments(scene, owner):
    """One round, in which an enemy arrives, buries a card, and outlives another that a spell kills."""
    table = scene()
    moments = ("arrival", "turn", "played", "slain", "wounded", "round")
    triggers = [{"on": moment, "does": [deed("resolve", 1)]} for moment in moments]
    table.encounter(triggers=triggers * (owner == "place"))
    table.sheet(
        "warden",
        triggers=tuple(map(Trigger.model_validate, triggers * (owner == "sheet"))),
        laws=tuple[Law](),
    )
    table.card("charm", zone=Zone.AREA, triggers=triggers * (owner == "card"))
    table.waiting("foe", attack=1, triggers=triggers * (owner == "enemy"))
    table.foe("victim", life=1, triggers=triggers * (owner == "enemy"))
    table.card("spell", act(deed("hit", 1)))
    table.hero.focus = 1
    table.begin(Phase.PURSUIT).play("spell", "victim").until("travel")
    unheard = {"enemy": {"turn", "played"}, "place": set()}.get(owner, {"round"})
    assert [event.moment for event in table.heard(e.Triggered)] == [
        one for one in ("arrival", "turn", "slain", "played", "wounded", "round") if one not in unheard
    ]


def test_a_trap_answers_an_arrival_before_an_ambush(scene):
    table = scene("warden", "huntress")
    table.card(
        "trap",
        act(deed("hit", 9, harm="direct"), speed="reflex", on="arrival", source="area", then="discard"),
        zone=Zone.AREA,
        hero="huntress",
    )
    table.waiting("foe", attack=3, traits=["ambush"])
    table.hero.focus = 1
    table.begin(Phase.PURSUIT).play("trap", action=1)
    assert (
        not table.state.enemies
        and not table.heard(e.Threatened)
        and table.state.hero("huntress").discard == ("trap",)
    )
