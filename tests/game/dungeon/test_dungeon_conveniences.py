"""What spares a newcomer a click or a puzzle at the dungeon's table."""

from dataclasses import replace

import pygame
import pytest

from engine.dungeon import activation
from engine.dungeon import events as e
from engine.dungeon.combat import events as fight
from engine.dungeon.combat import initiative
from engine.dungeon.combat.asks import Fight
from engine.dungeon.effects.kits import falls_short
from engine.dungeon.pieces import Obstacle
from game.dungeon import words
from game.dungeon.orders import Wish
from tests.engine.dungeon.advanced.field import Field
from tests.engine.dungeon.scene import Scene
from tests.game.dungeon.test_dungeon_table import CORRIDOR, pair, table

__all__ = ["table"]


def test_a_dropped_weapon_is_dragged_straight_back_into_the_hand(table):
    scene, hero, _ = pair(hands=("broadsword#90",))
    driver = table(scene)
    driver.click("party:brannoch")
    driver.drag("gear:broadsword#90", "slot:floor")
    driver.click("act:done")
    driver.click("act:done")
    driver.click("party:brannoch")
    assert not hero.items
    driver.drag("gear:broadsword#90", "slot:hands")
    assert hero.hands == ("broadsword#90",)


def test_a_far_door_is_walked_to_even_in_the_middle_of_an_activation(table):
    scene, hero, friend = pair(*CORRIDOR)
    scene.section("vault", (16, 0), ("...",) * 3).door("gate", ((15, 0), (16, 0)))
    driver = table(scene)
    driver.drag("figure:brannoch", "square:2,1")
    driver.click("door:gate")
    assert min(hero.square[0], friend.square[0]) >= 14 and not scene.told(e.SectionRevealed)


def horse_at_the_gate():
    field = Field(*CORRIDOR, mounts="anywhere")
    hero = field.plain("brannoch", (1, 1))
    field.plain("hild", (0, 0))
    field.section("vault", (16, 0), ("...",) * 3).door("gate", ((15, 0), (16, 0)))
    return field, hero, field.companion("horse", hero, (15, 0))


def test_a_horse_beside_a_door_is_not_waited_for_to_open_it(table):
    field, hero, _ = horse_at_the_gate()
    table(field).click("door:gate")
    assert hero.square[0] > 1


def test_a_wish_that_cannot_be_met_passes_no_more_than_the_next_turn(table):
    field, _, horse = horse_at_the_gate()
    driver = table(field)
    start = field.state.round
    driver.app.screen.table.orders.pursue(Wish(("open:gate",), doer=horse.id))
    driver.ui.dirty = True
    driver.settle()
    assert field.state.round == start + 2


def test_the_map_shows_the_whole_room_beyond_a_picked_lock(table):
    scene = Scene(*["." * 6] * 7)
    scene.plain("brannoch", (1, 6)), scene.plain("hild", (0, 0))
    scene.section("vault", (0, 7), ("....",) * 5).door("gate", ((1, 6), (1, 7)))
    scene.show((0, 0)).obstacle(Obstacle("locked_door", "lock", on="gate"))
    driver = table(scene)
    driver.click("party:brannoch")
    scene.dice += [6, 5]
    driver.click("badge:pick:gate")
    assert driver.app.screen.table.map.lens.shows([(1, 6), (3, 11)])


def test_a_crowd_of_surprised_enemies_is_left_with_one_key(table, monkeypatch):
    scene, _, _ = pair()
    orcs, choose_next = [scene.brute((4, row)) for row in (0, 2, 4)], activation._choose_next

    def ambush(game, waiting):
        scene.dice += [6, 6, 1, 2]
        yield from initiative.contest(game, orcs)
        yield from choose_next(game, waiting)

    monkeypatch.setattr(activation, "_choose_next", ambush)
    driver = table(scene)
    assert driver.session.decision.kind == Fight.SURPRISE
    driver.key(pygame.K_1)
    assert len(scene.told(fight.Surprised)) == 3 and driver.session.decision.kind != Fight.SURPRISE
    assert [orc.square for orc in orcs] == [(4, 0), (4, 2), (4, 4)]


@pytest.mark.parametrize(("body", "idle"), [((), False), (("leather_armour#90",), True)])
def test_a_skill_that_armour_rules_out_is_marked(table, body, idle):
    """ "Danza de combate" needs Agility 3, and "Atributo mínimo" is measured with armour on."""
    scene, hero, _ = pair(skills=("battle_dance",), agility=3, body=body)
    assert (falls_short(hero, "battle_dance"), table(scene).shows("unusable")) == (idle, idle)


def test_the_journal_says_how_near_a_chest_is_to_breaking():
    scene = Scene().fixture("chest", (1, 1))
    chest = replace(scene.state.plan.fixtures[0], wounds=2)
    line = words.journal_line(e.FixtureChanged("brannoch", chest, "struck"))
    assert "Damage so far: 2 of " in "".join(span.text for span in line.spans)
