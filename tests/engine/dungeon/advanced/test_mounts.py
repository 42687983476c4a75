"""Mounts ("Reglas avanzadas: Monturas") and giants ("Gigantes")."""

import pytest

import engine
from engine.dungeon.advanced import bonds, events
from engine.dungeon.combat import attacks, blows, choices, circumstances, zones
from engine.dungeon.combat.sight import sight
from engine.dungeon.effects import asking, deeds
from engine.dungeon.effects.terms import Attribute, Condition, Question
from engine.dungeon.effects.vocabulary import Heal
from engine.dungeon.routes import points_left
from engine.dungeon.terms import Side
from tests.engine.dungeon.advanced.field import Field


def stable(*rows, **changes):
    field = Field(*rows, mounts="outdoors", theme=changes.pop("theme", "meadow"))
    hero = field.plain("brannoch", (1, 1), **changes)
    return field, hero, field.companion("horse", hero, (2, 1))


def saddled(*rows, **changes):
    field = Field(*rows, mounts="outdoors")
    field.plain("hild", (0, 0))
    return field, *field.rider((1, 1), **changes)


def by_source(terms):
    return {term.source: term.by for term in terms}


def test_mounting_is_a_quick_action_after_which_the_mount_moves_but_does_not_gallop():
    """ "Montar/desmontar" and "Movimiento"."""
    field, hero, horse = stable()
    field.act(hero).do(f"mount:{horse.id}")
    assert (hero.square, hero.act.acted, points_left(field.state, hero)) == ((2, 1), False, 8)
    assert "run" not in field.offered
    field.do("move:10,1")
    assert hero.square == horse.square == (10, 1) and hero.facing == horse.facing


@pytest.mark.parametrize(("skills", "penalty"), [((), -1), (("expert_rider",), 0)])
def test_a_rider_shoots_and_casts_at_minus_one_unless_it_is_an_expert(skills, penalty):
    """ "Disparo y hechizos sobre monturas" and "Jinete experto"."""
    field, hero, horse = stable(skills=skills)
    field.act(hero).do(f"mount:{horse.id}")
    assert asking.attribute(field.state, hero, Attribute.SHOOTING) == 4 + penalty
    assert asking.attribute(field.state, hero, Question.CASTING) == penalty
    field.do("dismount:1,1")
    assert asking.attribute(field.state, hero, Attribute.SHOOTING) == 4


def test_nobody_mounts_indoors_or_a_smaller_beast():
    """ "Interiores" and the skill "Montura"."""
    field, hero, horse = stable(theme="crypt")
    assert field.act(hero).refusal(hero.id, horse.id) == "no-riding-indoors"
    field, hero, horse = stable(size=3)
    hero.square = (1, 2)
    assert field.act(hero).refusal(hero.id, horse.id) == "cannot-ride"


def test_a_gallop_takes_the_mounts_action_and_keeps_off_difficult_ground():
    """ "Movimiento" and "Terreno difícil"."""
    field, hero, horse = saddled("." * 14, "...," + "." * 10, "." * 14)
    field.act(hero).do("run", 4, 4)
    assert (hero.act.acted, horse.act.acted, points_left(field.state, hero)) == (False, True, 16)
    assert field.refusal(hero.id, "3,1") == "no-galloping"


def test_a_rider_cannot_search_and_a_led_mount_follows_one_who_cannot_run():
    """ "Interactuar y registrar" and "Llevar de las riendas"."""
    field, hero, horse = saddled()
    assert "search" not in field.act(hero).offered
    field.do("dismount:2,1")
    assert "search" in field.offered and "run" not in field.offered
    field.do("move:8,1")
    assert zones.adjacent(field.state, hero, horse)


def test_a_loose_mount_changes_places_with_a_friend():
    field, hero, horse = stable()
    field.act(hero).do("move:2,1")
    assert (hero.square, horse.square, hero.act.spent) == ((2, 1), (1, 1), 2)


def test_only_a_large_enemy_holds_a_mount_and_a_rider_holds_nobody():
    """ "Movimiento" and "Atacar montado"."""
    field, hero, horse = saddled()
    orc, troll = field.foe((2, 1)), field.foe((8, 5), size=3)
    field.begin()
    assert zones.holders(field.state, hero) == [] and zones.holders(field.state, orc) == [horse]
    assert zones.holders(field.state, hero, (7, 5)) == [troll]


def test_a_rider_is_one_taller_than_its_mount():
    """ "Línea de visión": at height 3 it sees over a medium figure."""
    field, hero, _ = saddled()
    field.foe((3, 1))
    far = field.foe((6, 1))
    assert sight(field.begin().state, hero, far).seen


@pytest.mark.parametrize(("ground", "edge"), [(".", 1), (",", 0)])
def test_a_rider_on_open_ground_is_harder_to_hit(ground, edge):
    """ "Impacto a monturas y jinetes"."""
    field, hero, _ = saddled("." * 8, f".{ground}......", "." * 8)
    orc, archer = field.foe((2, 1), hands=("broadsword",)), field.foe((1 + 3, 2), hands=("short_bow",))
    state = field.begin().state
    assert by_source(attacks.plan(state, orc, "broadsword", hero).defence).get("rule:mounted", 0) == edge
    assert (
        by_source(attacks.plan(state, archer, "short_bow", hero).terms).get("rule:mounted_target", 0) == -edge
    )


def test_one_rider_cannot_strike_anothers_mount():
    """ "Atacar montado"."""
    field, hero, horse = saddled()
    orc, warg = field.foe((2, 1)), field.creature("warg", (2, 1))
    bonds.bind(field.state, orc.id, warg.id, "ride")
    state = field.begin().state
    assert {one.at for one in choices.strikes(state, hero)} == {orc.id}
    assert {one.at for one in choices.strikes(state, horse)} == {orc.id, warg.id}


@pytest.mark.parametrize(("steps", "by"), [(2, 0), (3, -1)])
def test_a_lance_lowers_armour_after_three_straight_squares(steps, by):
    """ "Lanzas"."""
    field, hero, _ = saddled(hands=("spear",))
    orc = field.foe((3 + steps, 1))
    state = field.begin().state
    moved = circumstances.after_walking(state, hero, tuple((2 + x, 1) for x in range(steps)), steps)
    blow = blows.of_attack(state, attacks.plan(state, moved, "spear", orc), 0, frozenset())
    assert by_source(blow.armour).get("rule:lance", 0) == by


def test_a_lances_critical_knocks_down_an_equal():
    field, hero, _ = saddled(hands=("spear",))
    orc = field.foe((6, 1))
    field.act(hero).do("move:4,1").loosely(f"attack:spear:{orc.id}", 6, 5, 2, 2)
    assert Condition.PRONE in orc.status.conditions


def test_a_fumbling_rider_falls_for_three_dice_and_its_mount_may_bolt_and_be_found():
    """ "Pifias y caídas de jinetes", "Efectos de una caída" and "Montura desbocada"."""
    field, hero, horse = saddled()
    orc = field.foe((2, 1))
    field.act(hero).do(f"attack:unarmed:{orc.id}", 1, 1, 3, 3, 6, 2, 2)
    field.do("alight:1,2", 3, 2, 2, 2, 3)
    assert (hero.square, hero.wounds, hero.status.conditions) == ((1, 2), 1, (Condition.PRONE,))
    assert horse.presence == "left"
    field.do("withdraw", 2)
    assert field.told(events.MountSought) == [events.MountSought(horse.id, True)]


def test_a_rider_whose_mount_is_killed_lands_on_its_feet_with_agility():
    field = Field(mounts="outdoors")
    hero = field.plain("brannoch", (1, 1), strength=6)
    orc, warg = field.foe((2, 1)), field.creature("warg", (2, 1), vitality=1, melee=0)
    bonds.bind(field.state, orc.id, warg.id, "ride")
    field.act(hero).loosely(f"attack:unarmed:{warg.id}", 5, 5, 2, 2, *[6] * 6, 3, 3)
    assert warg.id not in field.state.figures and field.rolled("keep_seat")[0].passed
    assert orc.square != (2, 1) and not orc.wounds and not orc.status.conditions


def test_a_loose_mount_stands_still_hits_back_and_leaves_at_the_third_attack():
    """ "Monturas sin jinete" and the skill "Montura"."""
    field, hero, horse = stable()
    hero.square, horse.square = (0, 7), (9, 1)
    orc = field.foe((10, 1), move=0)
    attack = (2, 2, 5, 5)
    field.begin(*attack, 4, 4, side=Side.DARK)
    assert field.refusal(horse.id, "8,1") == "stands-still"
    assert f"attack:unarmed:{orc.id}" in field.act(horse).offered
    field.do("done").do("end_turn", *attack, 4, 4).do("end_turn", *attack)
    assert horse.presence == "left"


def test_a_mount_carries_twice_its_strength_and_vitality():
    """ "Monturas y equipo": 2 x (1 + 1) is two spears' weight."""
    field, hero, horse = stable()
    horse.attributes = horse.attributes.model_copy(update={"strength": 1, "vitality": 1})
    first, second, third = field.give(hero, "spear", "spear", "spear")
    field.give(horse, "spear")
    field.act(hero).do(f"give:{first}:{horse.id}")
    assert field.refusal(second, horse.id) == "mount-laden" and f"unload:{first}" in field.offered
    assert hero.pack == (second, third)


def test_heroes_of_a_single_adventure_set_out_on_lent_horses():
    view = engine.new_match("dungeon", 1, 1, {"party": 3, "mounts": "anywhere"}).view(0)
    assert all(bonds.mount_of(view, hero) for hero in view.party)
    view = engine.new_match("dungeon", 1, 1, {"party": 3, "mounts": "outdoors"}).view(0)
    assert view.heroes == view.party


def taming(square=(5, 3)):
    field = Field(giants=True)
    hero = field.plain("ysolde", (1, 1), skills=("giant_tamer",), mana=4)
    hero.attributes = hero.attributes.model_copy(update={"mana": 4})
    return field, hero, field.companion("stone_giant", hero, square)


def test_a_giant_acts_only_once_its_tamer_passes_a_test_of_intelligence():
    """ "Domador de gigantes"."""
    field, hero, giant = taming()
    assert field.begin().refusal(giant.id) == "not-roused"
    field.act(hero).do(f"command:{giant.id}", 3, 3).do("done")
    assert f"activate:{giant.id}" in field.offered and hero.mana == 4


def test_failing_to_rouse_a_giant_costs_mana_and_leaves_it_immobile():
    field, hero, giant = taming()
    field.act(hero).do(f"command:{giant.id}", 2, 3)
    assert (hero.mana, giant.status.conditions) == (3, (Condition.IMMOBILE,))
    field, hero, giant = taming((8, 1))
    assert field.act(hero).refusal(hero.id, giant.id) == "giant-too-far"


def test_no_spell_heals_a_giant_but_the_end_of_the_adventure_does():
    """ "Gigantes"."""
    field, hero, giant = taming()
    giant.wounds = 3
    list(deeds.do(field.table, (Heal(vitality=2),), hero, giant, "spell:mend"))
    assert giant.wounds == 3
    field.begin().do("withdraw")
    assert giant.wounds == 0


def test_only_a_lone_spellcaster_is_lent_a_giant():
    alone = engine.new_match(
        "dungeon", 1, 1, {"heroes": ["ysolde"], "giants": True, "lent_giant": "iron_giant"}
    )
    assert [one.kind for one in alone.view(0).heroes] == ["ysolde", "iron_giant"]
    assert not engine.new_match("dungeon", 1, 1, {"party": 2, "giants": True}).view(0).companions
