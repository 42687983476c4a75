"""Drawing and setting up encounters, the Encounter Phase, and the Aftermath."""

from engine.core.decisions import Rule
from engine.mistfall import effects, enemies, piles, reckoning, rewards, tracks
from engine.mistfall.board import at_lair
from engine.mistfall.content import BOSSES, CARDS, ENCOUNTERS, LOCATIONS, QUESTS
from engine.mistfall.ending import end_at_once
from engine.mistfall.events import (
    CardPassed,
    EncounterBegan,
    EncounterEnded,
    EnemyDrawn,
    ProgressMade,
    SealBroken,
)
from engine.mistfall.reckoning import Scope
from engine.mistfall.state import Enemy, Hero, MistTable, Position
from engine.mistfall.terms import REWARDS_DRAWN, SAFE, Ending, Goal, Moment, Section


def check(table: MistTable) -> Rule[None]:
    """A location that is not Safe gets an encounter, unless it has one."""
    state = table.state
    if state.encounter or state.tiles[state.spot].danger == SAFE:
        return
    quest = QUESTS[state.quest]
    state.encounter = name = quest.finale if at_lair(state) else _draw(table)
    table.emit(EncounterBegan(name))
    if at_lair(state):
        state.enemies.insert(0, Enemy(quest.boss))
        table.emit(EnemyDrawn(quest.boss))
    yield from enemies.draw(table, ENCOUNTERS[name].enemies[state.party - 1])
    yield from effects.hear(table, Moment.ENTERED, ENCOUNTERS[name], Scope(name))


def _draw(table: MistTable) -> str:
    state = table.state
    pile, terrain = state.encounters, LOCATIONS[state.tiles[state.spot].location].terrain
    while True:
        if not pile.deck:
            enemies.reshuffle(table, pile)
        name, pile.deck = pile.deck[0], pile.deck[1:]
        if ENCOUNTERS[name].terrain is terrain:
            return name
        pile.discard += (name,)
        table.emit(CardPassed(name))


def put_away(table: MistTable, *, overcome: bool) -> None:
    state = table.state
    name = str(state.encounter)
    state.encounters.discard += (name,)
    state.encounter, state.progress = None, 0
    table.emit(EncounterEnded(name, overcome))


def still_needed(position: Position) -> int:
    """Objective tokens, or rounds."""
    encounter = reckoning.encounter_of(position)
    return max(0, encounter.needs[position.party - 1] - position.progress) if encounter else 0


def worth_to_objective(position: Position, card: str) -> int:
    encounter = reckoning.encounter_of(position)
    return 2 if encounter and any(word in encounter.favours for word in CARDS[card].keywords) else 1


def advance(table: MistTable, by: int, hero: Hero | None = None) -> None:
    table.state.progress += min(by, still_needed(table.state))
    table.emit(ProgressMade(table.state.progress, hero.id if hero else None))


def is_overcome(position: Position, goal: Goal) -> bool:
    if goal is Goal.BOSS:
        return not any(enemy.id in BOSSES for enemy in position.enemies)
    return not (position.enemies if goal is Goal.CLEAR else still_needed(position))


def encounter_phase(table: MistTable) -> Rule[None]:
    state = table.state
    encounter = reckoning.encounter_of(state)
    if encounter is None:
        return
    if encounter.goal is Goal.SURVIVE:
        advance(table, 1)
    if is_overcome(state, encounter.goal):
        if at_lair(state):
            end_at_once(table, Ending.VICTORY)
        yield from _aftermath(table)


def _aftermath(table: MistTable) -> Rule[None]:
    state = table.state
    tile, places = state.tiles[state.spot], reckoning.places(state)
    state.cleared += 1
    tracks.change_tile(table, state.spot, -1, Section.ENCOUNTERS)
    enemies.disperse(table)
    put_away(table, overcome=True)
    if tile.sealed and tile.danger == SAFE:
        tile.sealed = False
        table.emit(SealBroken(state.spot))
    for source, place in places:
        yield from effects.hear(table, Moment.CLEARED, place, Scope(source))
    yield from rewards.share_out(table, REWARDS_DRAWN)
    for hero in state.standing:
        yield from piles.restore(table, hero, reckoning.rest_of(state, hero), Section.ENCOUNTERS)
