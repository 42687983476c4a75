"""The Hero Phase."""

from engine.core.decisions import DONE, Option, Rule
from engine.core.game import Step
from engine.mistfall import actions, effects, encounters, piles, reckoning, tracks
from engine.mistfall.asking import FINISH, Ask, ask
from engine.mistfall.content import design_of
from engine.mistfall.events import TurnBegan
from engine.mistfall.legality import may_rest, plays_of
from engine.mistfall.state import Hero, MistTable, Position, State
from engine.mistfall.terms import ENCOUNTER, HAND_LIMIT, Goal, Moment, Section, Zone

DEVOTED = "devote"
"""Stands among a hero's used actions for the one discard a turn that buys objective tokens."""


def hero_phase(table: MistTable) -> Rule[None]:
    table.then(Step("act"))
    yield from effects.announce(table, Moment.TURN)
    for hero in table.state.standing:
        yield from effects.hear_hero(table, Moment.TURN, hero)


def wants_objectives(position: Position) -> bool:
    encounter = reckoning.encounter_of(position)
    return bool(encounter and encounter.goal is Goal.OBJECTIVE and encounters.still_needed(position))


def _options(state: State, hero: Hero) -> list[Option]:
    options = [actions.option_to_play(hero, *play) for play in plays_of(state, hero)]
    for feat in {design_of(feat): feat for feat in reversed(hero.feats)}.values():
        if (price := reckoning.price_of(state, hero, feat)) <= state.resolve:
            options.append(Option(f"buy:{feat}", feat, Zone.HAND, (("price", price),)))
    if wants_objectives(state):
        if DEVOTED not in hero.used:
            options += [Option(f"devote:{card}", card, ENCOUNTER) for card in hero.hand]
        if hero.regulars > 0:
            options.append(Option("toil"))
    if may_rest(state, hero):
        options.append(Option("rest"))
    if state.combined or not hero.acted:
        others = [other for other in state.standing if other is not hero]
        options += [Option(f"switch:{other.id}") for other in others if state.combined or not other.finished]
    return [*options, FINISH]


def _give_turn(table: MistTable, hero: Hero) -> None:
    table.state.active, hero.finished = hero.id, False
    table.emit(TurnBegan(hero.id))


def act(table: MistTable) -> Rule[None]:
    """One thing in a hero's turn. Heroes go in order, but one who has not acted may let another go first."""
    state = table.state
    if state.active is None or state.hero(state.active).finished:
        waiting = [hero for hero in state.heroes if not hero.finished]
        if not waiting:
            state.active = None
            for hero in state.standing if state.combined else ():
                yield from _refill(table, hero)
            return
        _give_turn(table, waiting[0])
    hero = state.hero(str(state.active))
    table.then(Step("act"))
    chosen = yield from ask(hero, Ask.TURN, _options(state, hero))
    if chosen.verb == "switch":
        _give_turn(table, state.hero(chosen.id.partition(":")[2]))
    else:
        hero.acted = True
        yield from _carry_out(table, hero, chosen)


def _carry_out(table: MistTable, hero: Hero, chosen: Option) -> Rule[None]:
    state, card = table.state, str(chosen.piece)
    if chosen.verb == "play":
        aimed = chosen.id.count(":") > 2
        target = (state.enemy(chosen.place) or state.hero(str(chosen.place))) if aimed else None
        yield from actions.resolve(table, hero, *actions.action_in(chosen), target)
    elif chosen.verb == "buy":
        tracks.gain_resolve(table, -reckoning.price_of(state, hero, card), card)
        piles.move(table, hero, card, Zone.FEATS, Zone.HAND, Section.FEATS)
    elif chosen.verb == "devote":
        hero.used += (DEVOTED,)
        piles.move(table, hero, card, Zone.HAND, Zone.DISCARD, Section.ENCOUNTERS)
        encounters.advance(table, encounters.worth_to_objective(state, card), hero)
    elif chosen.verb == "toil":
        hero.regulars -= 1
        encounters.advance(table, 1, hero)
    elif may_rest(state, hero):  # A rest costs nothing, so ending the turn takes one that is still due.
        hero.rested = True
        yield from piles.restore(table, hero, reckoning.rest_of(state, hero), Section.RESTORATION)
    if chosen.id == DONE:
        hero.finished = True
        if not state.combined:
            yield from _refill(table, hero)


def _refill(table: MistTable, hero: Hero) -> Rule[None]:
    piles.draw(table, hero, reckoning.refill_of(table.state, hero) - len(hero.hand))
    if len(hero.hand) > HAND_LIMIT:
        yield from piles.discard(table, hero, len(hero.hand) - HAND_LIMIT, Section.TURN)
