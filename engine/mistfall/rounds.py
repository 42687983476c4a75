"""A round, and its Reinforcement, Pursuit and Time Phases."""

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.mistfall import effects, enemies, reckoning, tracks
from engine.mistfall.board import coming_spread
from engine.mistfall.content import BOSSES, TIMES
from engine.mistfall.events import RoundBegan, TimeCardDrawn
from engine.mistfall.reckoning import Scope
from engine.mistfall.state import MistTable
from engine.mistfall.terms import OVERRUN, QUEST_AREA, Phase, Section


def new_round(table: MistTable) -> None:
    state = table.state
    state.round += 1
    for hero in state.standing:
        hero.used, hero.regulars, hero.fasts = (), 1, 0
        hero.acted = hero.rested = hero.finished = False
    for enemy in state.enemies:
        enemy.arrived = False
    table.emit(RoundBegan(state.round))
    table.then(*(Step(phase.value) for phase in Phase), Step("round"))


def reinforcement_phase(table: MistTable) -> Rule[None]:
    """With no encounter, or a blank indicator, nobody comes. The track is reset either way."""
    state = table.state
    encounter = reckoning.encounter_of(state)
    if encounter and encounter.reinforcement:
        yield from tracks.move_reinforcement(
            table, encounter.reinforcement[state.party - 1], str(state.encounter)
        )
        yield from enemies.draw(table, state.reinforcement)
    yield from tracks.move_reinforcement(table, -state.reinforcement, Section.REINFORCEMENT)


def pursuit_phase(table: MistTable) -> Rule[None]:
    """From the head of the line, each enemy once. Only a boss pursues a hero whose Focus is 0."""
    state = table.state
    for enemy in [enemy for enemy in state.enemies if enemy.area == QUEST_AREA]:
        if not (enemy.id in BOSSES or any(hero.focus for hero in state.standing)):
            break
        if state.holds(enemy) and enemy.area == QUEST_AREA:
            hero = yield from enemies.most_exposed(table, enemy.id)
            yield from enemies.engage(table, enemy, hero)


def time_phase(table: MistTable) -> Rule[None]:
    state = table.state
    pile = state.times
    if not pile.deck:
        enemies.reshuffle(table, pile)
    card, pile.deck = pile.deck[0], pile.deck[1:]
    pile.discard += (card,)
    table.emit(TimeCardDrawn(card))
    yield from tracks.move_time(table, TIMES[card].time, card)
    yield from effects.perform(table, Scope(card), TIMES[card].does)
    for spot, due in coming_spread(state).items():
        if due == state.round and spot != state.spot:
            tracks.reveal_tile(table, spot)
            tracks.change_tile(table, spot, OVERRUN, Section.QUESTS)
