"""What would happen if the player let go, or clicked, now."""

from typing import NamedTuple

from art.palette import GLOW
from engine import Option
from engine.dungeon.combat import arms
from engine.dungeon.combat.choices import VERBS as AIMED
from engine.dungeon.combat.sight import sight
from engine.dungeon.figures import Figure
from engine.dungeon.terms import Cover, Side, square_of
from game.dungeon import intents
from game.dungeon.board import marks, moving, things
from game.dungeon.board.lens import Lens
from game.dungeon.choices import FIGURE, GEAR, MEMBER, SQUARE, STRIKE
from game.dungeon.context import Context
from game.dungeon.intents import Strike
from game.dungeon.language import _
from game.dungeon.orders import OWN_TURN
from game.dungeon.panels.forecast import forecast_card
from game.dungeon.panels.sheets import figure_card
from game.ui import Rect, Ui
from game.ui.notes import KEPT_CLEAR, note_sheet
from game.words import N_

COVERS = {Cover.LIGHT: N_("Light cover"), Cover.HEAVY: N_("Heavy cover")}


class Preview(NamedTuple):
    walk: Option | None = None
    strike: Strike | None = None
    creature: Figure | None = None


def preview_of(ui: Ui, context: Context) -> Preview:
    held, view = ui.held, context.view
    pointed = ((ui.over if held else ui.hover) or "").replace(MEMBER, FIGURE).replace(STRIKE, FIGURE)
    if context.decision is None or not pointed:
        return Preview()
    if held and not held.startswith(FIGURE):
        options = context.choices.places_for(held).get(pointed, [])
        if options and options[0].verb in AIMED and context.acting:
            return Preview(strike=intents.strike_for(view, context.acting, options[0]))
        for blow in intents.drawing(context, held.removeprefix(GEAR)):
            if FIGURE + blow.choice.at == pointed:
                return Preview(strike=blow)
        return Preview(options[0] if options and pointed.startswith(SQUARE) else None)
    if pointed.startswith(FIGURE):
        enemy = view.figures.get(pointed.removeprefix(FIGURE))
        if enemy is None or (enemy.is_hero and view.side is Side.HEROES) or enemy is context.acting:
            return Preview()
        strike = intents.best_strike(context, enemy) if enemy.side is not view.side else None
        return Preview(strike.walk if strike else None, strike, enemy)
    if (thing := dict(things.things_of(context)).get(pointed)) is not None:
        errand = intents.errand_for(context, thing)
        return Preview(errand.walk if errand else None)
    return Preview(moving.option_at(context, pointed))


def draw_under(lens: Lens, context: Context, preview: Preview, turns: int) -> None:
    """What lies on the floor."""
    ui, strike = lens.ui, preview.strike
    if context.decision and (pending := context.view.fighting.pending):
        parties = (context.view.figures.get(name or "") for name in (pending.actor, pending.target))
        marks.draw_beads(ui, [lens.point(one.square) for one in parties if one], marks.DANGER)
    if walk := preview.walk:
        mover = context.view.figures.get(walk.piece or "", context.hero)
        moving.draw_way(lens, context, mover, walk, turns)
    if strike is None:
        return
    for square in strike.forecast.squares:
        ui.paint(marks.landing, lens.side, marks.MAGIC, at=lens.point(square), size=lens.side)
    if target := context.view.figures.get(strike.choice.at):
        seen = sight(context.view, strike.hero, target)
        ends = seen.start, seen.end
    else:
        ends = strike.hero.square, square_of(strike.choice.at)
    colour = marks.MAGIC if strike.choice.how == arms.SPELL else marks.DANGER
    marks.draw_beads(ui, [lens.point(end) for end in ends], colour)


def draw_over(lens: Lens, context: Context, preview: Preview) -> None:
    """The labels."""
    view, strike, hero = context.view, preview.strike, context.acting
    for region, options in context.choices.places_for(lens.ui.held).items():
        target = view.figures.get(region.removeprefix(FIGURE))
        if hero and target and options[0].verb in AIMED and not (strike and strike.choice.at == target.id):
            chance = intents.strike_for(view, hero, options[0]).forecast.chance
            lens.ui.pill(f"{chance:.0%}", (lens.rect(*target.squares).cx, lens.rect(*target.squares).y - 6))
    if strike:
        target = view.figures.get(strike.choice.at)
        walk = strike.walk
        lines = [(_(text), colour) for key, text, colour in moving.WARNINGS if walk and walk.detail(key)]
        lines = [line for line in lines if line[1] == marks.DANGER]
        ranged = target and strike.choice.how in (arms.SHOT, arms.THROW)
        if target and ranged and (cover := sight(view, strike.hero, target).cover) in COVERS:
            lines.append((_(COVERS[cover]), marks.CAUTION))
        text = _("Move, then {chance:.0%}") if walk else "{chance:.0%}"
        text = _("Draw and strike: {chance:.0%}") if strike.draw else text
        lines.append((text.format(chance=strike.forecast.chance), GLOW))
        moving.draw_labels(lens, lens.point(target.square if target else square_of(strike.choice.at)), lines)
    elif preview.walk:
        moving.label_way(lens, context, hero or context.hero, preview.walk)


def draw_card(lens: Lens, context: Context, preview: Preview) -> None:
    """The odds, or else the sheet of the creature pointed at, wherever at the map's edge it hides least."""
    ui, room, view, strike = lens.ui, lens.clear.inset(14, 10), context.view, preview.strike
    if strike:
        target = view.figures.get(strike.choice.at)
        aim = target.square if target else square_of(strike.choice.at)
        card, squares = forecast_card(ui, view, strike), [aim, strike.hero.square]
    elif creature := preview.creature:
        card, squares = figure_card(ui, view, creature), [creature.square]
    else:
        return
    w, h = card.w + 40, card.h + 32
    action = [lens.rect(square).inset(-8) for square in squares]
    others = [lens.rect(*figure.squares).inset(6) for figure in view.standing()]
    if context.kind not in OWN_TURN:
        others += map(lens.rect, context.choices.squares)
    elif preview.walk:
        others += map(lens.rect, intents.route_of(preview.walk))

    def hidden(place: Rect) -> tuple[int, ...]:
        return *map(place.overlaps, action), sum(map(place.overlaps, others))

    lefts = (room.x + (room.w - w) * share for share in (1, 0, 0.75, 0.25, 0.5))
    sheet = min((Rect(x, y, w, h) for x in lefts for y in (room.bottom - h - 8, room.y)), key=hidden)
    note_sheet(ui, sheet)
    card.draw(sheet.inset(20, 16))
    if strike:
        with ui.clip(Rect(0, 0, 0, 0)):  # so that the pointer goes through it
            ui.region(KEPT_CLEAR, sheet)
