"""Brings a view up to date event by event, for a table that plays them back behind the game.

It keeps all that can be seen on the board and the sheets. What a figure has left to spend, and the other
small print of an activation, is right only in a fresh view.
"""

from dataclasses import replace

from engine.core.events import Event
from engine.dungeon import events as core
from engine.dungeon.advanced import catching_up as advanced
from engine.dungeon.campaign import catching_up as campaign
from engine.dungeon.careers.events import SheetChanged
from engine.dungeon.careers.figures import place
from engine.dungeon.combat import catching_up as combat
from engine.dungeon.dark import catching_up as dark
from engine.dungeon.effects.terms import Condition
from engine.dungeon.figures import Activation, Figure
from engine.dungeon.human import catching_up as human
from engine.dungeon.skills import catching_up as skills
from engine.dungeon.terms import Side
from engine.dungeon.towns import catching_up as towns
from engine.dungeon.views import View


def advance(view: View, event: Event) -> View:
    """The view after the event. The one given is left as it was."""
    view = view.copy()
    _advance_game(view, event)
    _advance_board(view, event)
    dark.advance(view, event)
    human.advance(view, event)
    combat.advance(view, event)
    skills.advance(view, event)
    campaign.advance(view, event)
    towns.advance(view, event)
    figure = view.figures.get(getattr(event, "who", None) or "")
    if figure is not None:
        _advance_figure(view, figure, event)
    advanced.advance(view, event)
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
        case SheetChanged(sheet, body):
            place(view, sheet, body.copy())
        case core.Accomplished():
            view.accomplished = True
        case core.Ended(ending):
            view.ending, view.active = ending, None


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
        case core.FixtureChanged(how="recovered"):
            figure.status.casts = ()
        case core.FortuneSpent() | core.FortuneGained():
            figure.fortune = event.left
        case core.GearChanged():
            figure.hands, figure.body, figure.pack = event.hands, event.body, event.pack
            figure.lit, figure.coins = event.lit, event.coins


def _remove(view: View, figure: Figure, event: core.Removed) -> None:
    figure.presence, figure.square = event.presence, event.square
    if view.active == figure.id:
        view.active = None
    sick = event.presence == "left" and Condition.SICK in figure.status.conditions
    figure.status.conditions, figure.status.lasting = (Condition.SICK,) * sick, ()
    if event.presence == "fallen":
        figure.lit = ()
    for hero in (*view.party, *view.companions):
        if event.presence == "carried" and hero.id == event.by:
            hero.carrying = figure.id
        elif hero.carrying == figure.id:
            hero.carrying = None
    if not figure.is_hero:
        del view.figures[figure.id]
