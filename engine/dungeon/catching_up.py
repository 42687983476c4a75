"""Brings a view up to date event by event, for a table that plays them back behind the game.

It keeps all that can be seen on the board and the sheets. What a figure has left to spend, and the other
small print of an activation, is right only in a fresh view.
"""

from dataclasses import replace

from engine.core.events import Event
from engine.dungeon import events as core
from engine.dungeon.adventures.events import QuestChanged
from engine.dungeon.combat import events as fight
from engine.dungeon.dark import events as dark
from engine.dungeon.figures import Activation, Figure
from engine.dungeon.terms import Side
from engine.dungeon.views import View


def advance(view: View, event: Event) -> View:
    """The view after the event. The one given is left as it was."""
    view = view.copy()
    _advance_game(view, event)
    _advance_board(view, event)
    _advance_dark(view, event)
    figure = view.figures.get(getattr(event, "who", None) or "")
    if figure is not None:
        _advance_figure(view, figure, event)
        _advance_health(figure, event)
    return view


def _advance_game(view: View, event: Event) -> None:
    match event:
        case core.TurnBegan(side, number):
            view.side, view.round, view.active = side, number, None
            for figure in view.standing(side):
                figure.act = Activation()
        case core.Achieved(side=Side.HEROES):
            view.achievements = event.total
        case core.Achieved():
            view.dark_achievements = event.total
        case core.Appeared(figure):
            view.figures[figure.id] = figure.copy()
        case core.Accomplished():
            view.accomplished = True
        case core.Ended(ending):
            view.ending, view.active = ending, None
        case QuestChanged(quest):
            view.quest = quest
        case fight.SpellSustained(spell):
            view.fighting.spells += (spell,)
        case fight.SpellEnded(caster, name):
            spells = view.fighting.spells
            view.fighting.spells = tuple(one for one in spells if (one.caster, one.spell) != (caster, name))


def _advance_board(view: View, event: Event) -> None:
    board = view.board
    match event:
        case core.SectionRevealed(section, doors, fixtures, exits):
            if section.main:
                board, view.main_found = board.closed_to_search(), True
            board = board.revealing(section, doors, fixtures, exits)
        case core.DoorChanged():
            board = board.with_door(event.door)
        case core.FixtureChanged(_, fixture, how):
            board = board.without_fixture(fixture.id) if how == "destroyed" else board.with_fixture(fixture)
        case core.ObstacleChanged(_, obstacle, how):
            stays = how in ("met", "detected", "failed")
            board = board.with_obstacle(obstacle) if stays else board.without_obstacle(obstacle)
        case core.GroundChanged(squares, ground):
            board = board.with_ground(squares, ground)
        case core.LightChanged(name, light):
            board = board.with_section(replace(board.section(name), light=light))
        case core.Searched(what="room"):
            board = replace(board, searched=(*board.searched, event.section))
        case core.GearChanged() if event.dropped != board.dropped:
            board = replace(board, dropped=event.dropped)
    view.board = board


def _advance_dark(view: View, event: Event) -> None:
    known = view.dark
    if isinstance(reserve := getattr(event, "reserve", None), int):
        known = replace(known, reserve=reserve)
    match event:
        case dark.DarkCardDrawn():
            known = replace(
                known, decks=tuple((deck, left - (deck is event.deck)) for deck, left in known.decks)
            )
        case dark.DarkCardKept(card):
            known = replace(known, waiting=(*known.waiting, card))
        case dark.DarkCardPlayed(why="waited") if event.card in known.waiting:
            at = known.waiting.index(event.card)
            waiting = known.waiting[:at] + known.waiting[at + 1 :]
            known = replace(known, waiting=waiting, spent=(*known.spent, event.card))
        case dark.DarkCardPlayed(card=card) | dark.DarkCardDiscarded(card=card) if event.why != "sheet":
            known = replace(known, spent=(*known.spent, card))
        case dark.ExtrasRolled(name) if name in view.figures:
            view.figures[name].skills += event.skills
            view.figures[name].value += event.cost
    view.dark = known


def _advance_figure(view: View, figure: Figure, event: Event) -> None:
    match event:
        case core.Activated():
            view.active = figure.id
            figure.spend(begun=True, start=figure.square)
        case core.ActivationEnded():
            view.active = None
            figure.spend(over=True)
        case core.Moved():
            figure.square, figure.facing, figure.bulk = event.path[-1], event.facing, event.bulk
            figure.spend(spent=event.spent)
        case core.Turned():
            figure.facing = event.facing
        case core.Paced(_, how, allowance):
            figure.spend(allowance=allowance, running=how == "run", swimming=how == "swim")
        case core.Removed():
            _remove(view, figure, event)
        case core.FortuneSpent() | core.FortuneGained():
            figure.fortune = event.left
        case core.GearChanged():
            figure.hands, figure.body, figure.pack = event.hands, event.body, event.pack
            figure.lit, figure.coins = event.lit, event.coins


def _remove(view: View, figure: Figure, event: core.Removed) -> None:
    figure.presence, figure.square = event.presence, event.square
    if view.active == figure.id:
        view.active = None
    if event.presence == "fallen":
        figure.status.conditions = figure.status.lasting = figure.lit = ()
    for hero in view.party:
        if event.presence == "carried" and hero.id == event.by:
            hero.carrying = figure.id
        elif hero.carrying == figure.id:
            hero.carrying = None
    if not figure.is_hero:
        del view.figures[figure.id]


def _advance_health(figure: Figure, event: Event) -> None:
    status = figure.status
    match event:
        case fight.Hurt() | fight.Healed():
            figure.wounds = event.total
        case fight.ManaChanged():
            figure.mana = event.left
        case fight.ConditionChanged(_, condition, gained):
            status.conditions = (
                *(one for one in status.conditions if one is not condition),
                *[condition] * gained,
            )
        case fight.LastingChanged(_, lasting, True):
            status.lasting += (lasting,)
        case fight.LastingChanged(_, lasting):
            same = lasting.source, lasting.effects, lasting.condition
            status.lasting = tuple(
                one for one in status.lasting if (one.source, one.effects, one.condition) != same
            )
