"""Cards spread out over the table: piles to sort or look through, feats to learn, and heroes to choose."""

from collections.abc import Iterable, Sequence
from functools import partial

import pygame

from art.mistfall.pieces import ASPECT
from art.palette import BRASS, CREAM, FADED, INK
from art.widgets import PALE
from engine import Option
from engine.mistfall import reckoning
from engine.mistfall.actions import action_in
from engine.mistfall.asking import TOP_CARD, Ask
from engine.mistfall.boxes import box_of
from engine.mistfall.content import CARDS, design_of
from engine.mistfall.forecast import blows_of
from engine.mistfall.terms import Zone
from engine.mistfall.views import HeroView
from game.mistfall import sprites
from game.mistfall.context import CARD, ZONE, Context
from game.mistfall.language import _
from game.mistfall.looks import HEROES
from game.mistfall.panels import notes
from game.mistfall.panels.cards import by_region, draw_card, laid_out, take
from game.mistfall.panels.tray import PILES
from game.mistfall.words import cards, lore, name
from game.ui import Action, Point, Rect, Span, Ui

DECK_WIDTH, HALF_HOLDS = 130, 12
HEROES_ABREAST = 8


def draw_sorting(ui: Ui, rect: Rect, context: Context, hero: HeroView) -> None:
    """From left to right, the way that Restoration moves a card."""
    ui.panel(rect, leather=True)
    deck, rest = rect.inset(18, 10).cut_right(DECK_WIDTH, 14)
    # The piles keep their places from click to click, unless one outgrows its half.
    share = 0.5 + 0.2 * ((len(hero.burial) > HALF_HOLDS) - (len(hero.discard) > HALF_HOLDS))
    burial, discard = rest.cut_left(round(rest.w * share), 14)
    counted = Zone.BURIAL if context.kind == Ask.BURY else Zone.DISCARD
    for zone, column in ((Zone.BURIAL, burial), (Zone.DISCARD, discard), (Zone.DECK, deck)):
        pile: tuple[str, ...] = getattr(hero, zone)
        head, room = column.cut_top(22, 2)
        left = _("{n} to go").format(n=context.view.matters[-1].amount) if zone is counted else ""
        ui.heading(f"{_(PILES[zone])} {len(pile)}", head, BRASS, left)
        ui.socket(room)
        ui.target(ZONE + zone, room)
        if zone is not Zone.DECK:
            for card, place in zip(pile, laid_out(room.inset(6, 5), len(pile)), strict=True):
                draw_card(ui, context, card, place)
        elif pile:
            _draw_top_card(ui, sprites.card_rect(room.centre, (room.h - 14) / ASPECT), context, hero)


def _draw_top_card(ui: Ui, rect: Rect, context: Context, hero: HeroView) -> None:
    options, look = context.options_for(TOP_CARD), HEROES[hero.id]

    def draw(at: Point) -> None:
        sprites.back(ui, Rect.around(at, rect.w, rect.h), look.colour, look.icon)

    if not options:
        draw(rect.centre)
        return
    ui.glow(rect)
    bury = partial(take, context, options)
    known = hero.deck[0]
    tip = _("The top card of the deck: {card}.").format(card=name(known) if known else _("unknown"))
    ui.draggable(
        CARD + TOP_CARD, rect, draw, by_region(options), lambda _target: bury(), on_click=bury, tip=tip
    )


def _grid(rect: Rect, count: int, widest: float) -> list[Rect]:
    """The largest cards that fit, in centred rows."""

    def width_in(rows: int) -> float:
        return min(widest, rect.w / -(-count // rows) - 10, (rect.h / rows - 10) / ASPECT) // 2 * 2

    rows = max(range(1, 4), key=width_in) if count else 1
    columns, width = -(-count // rows), width_in(rows) if count else 0
    cells = rect.centred(columns * (width + 10), rows * (width * ASPECT + 10)).grid(columns, rows)
    return [sprites.card_rect(cell.centre, width) for cell in cells[:count]]


def _sheet(ui: Ui, rect: Rect, title: str, note: str, close: Action) -> Rect:
    ui.panel(rect, leather=True)
    head, rest = rect.inset(22, 12).cut_top(34, 2)
    button, head = head.cut_right(110, 16)
    ui.heading(title, head, BRASS, note)
    ui.button("spread:close", button, _("Close"), close, key=pygame.K_ESCAPE)
    return rest.inset(0, -6).moved(0, 2)  # just enough for two rows with their text, in the smallest window


def draw_feats(ui: Ui, rect: Rect, context: Context, hero: HeroView, close: Action) -> None:
    title = _("{hero}'s advanced feats").format(hero=name(hero.id))
    note = _("Resolve: {n}. In your turn, click one or drag it to your hand.").format(n=context.view.resolve)
    room = _sheet(ui, rect, title, note, close)
    firsts = {design_of(feat): feat for feat in reversed(hero.feats)}
    feats = sorted(firsts.values(), key=lambda feat: (CARDS[feat].cost, feat))
    for feat, place in zip(feats, _grid(room, len(feats), 186), strict=True):
        draw_card(ui, context, feat, place, price=reckoning.price_of(context.view, hero, feat))
        if (copies := sum(design_of(other) == design_of(feat) for other in hero.feats)) > 1:
            ui.pill(f"×{copies}", (place.x + 22, place.y + 41), CREAM, 15)


def draw_pile(ui: Ui, rect: Rect, hero: HeroView, zone: Zone, close: Action) -> None:
    in_deck = zone is Zone.DECK
    pile: Sequence[str | None] = hero.deck if in_deck else getattr(hero, zone)
    unseen = iter(hero.unseen)
    note = _("Numbered cards were put back in view. The order of the others is unknown.") if in_deck else ""
    room = _sheet(ui, rect, f"{name(hero.id)}: {_(PILES[zone])}", note, close)
    if not pile:
        ui.label(_("Empty"), room, 22, PALE, "italic", 0.5)
    for index, (known, place) in enumerate(zip(pile, _grid(room, len(pile), 170), strict=True), 1):
        card = known or next(unseen)
        sprites.card(ui, card, place)
        ui.region(f"shown:{card}", place, tip=partial(notes.card_note, ui, card))
        if in_deck and known:
            ui.pill(str(index), (place.x + 16, place.y + 46), CREAM, 17)


def draw_choice(ui: Ui, context: Context, options: Sequence[Option], close: Action) -> None:
    """A card has two actions for the same target."""
    view, rows = context.view, []
    hero = reckoning.hero_named(view, context.decision.actor) if context.decision else None
    for option in options if hero else ():
        assert hero is not None
        card, index = action_in(option)
        text = [Span(cards.action_text(CARDS[card].actions[index]))]
        for blow in blows_of(view, hero, card, index, reckoning.enemy_named(view, option.place)):
            text += [Span("\n"), *notes.blow_text(blow)]
        rows.append((option, _(cards.SPEEDS[CARDS[card].actions[index].speed]), text))
    heights = [max(56, ui.measure(text, 380, 19)[1]) + 18 for _option, _speed, text in rows]
    ui.modal(close, 0.35)
    page = ui.rect.centred(620, sum(heights) + 100)
    ui.panel(page)
    head, rest = page.inset(32, 26).cut_top(40, 10)
    ui.label(_("{card}: which action?").format(card=name(str(options[0].piece))), head, 24, INK, "title")
    for (option, speed, text), height in zip(rows, heights, strict=True):
        row, rest = rest.cut_top(height)
        button, words = row.cut_left(156, 20)
        colour = cards.ACCENTS[CARDS[str(option.piece)].actions[action_in(option)[1]].speed]
        ui.button(
            f"act:{option.id}",
            button.cut_top(52)[0],
            speed,
            partial(context.choose, option.id),
            colour=colour,
        )
        ui.paragraph(text, words, 19)


def draw_muster(ui: Ui, rect: Rect, context: Context) -> None:
    """The heroes, of whom those still free can be clicked."""
    heroes = box_of(context.view.packs).heroes
    columns = min(max(len(heroes), len(HEROES)), HEROES_ABREAST)
    rows = -(-len(heroes) // columns)
    width = min(rect.w - (24 if rows == 1 else 64), 1820)
    inner = (width + 12) / columns - 40
    face = min(inner, rect.h / 3)
    tall = face + 120 + max(_told_height(ui, hero, inner) for hero in heroes)
    height = rows * (tall + 12) - 12
    page = rect.centred(width * min(1, len(heroes) / columns), min(rect.h, height))
    with ui.scroll_if_taller("muster", page, height) as area:
        _draw_heroes(
            ui, context, zip(heroes, area.grid(min(columns, len(heroes)), rows, 12), strict=False), face
        )


def _told_height(ui: Ui, hero: str, width: float) -> float:
    style = ui.measure(_(lore.HEROES[hero].style), width, 17, "italic")[1]
    return style + ui.measure(cards.hero_text(hero)[:2], width, 17)[1]


def _draw_heroes(ui: Ui, context: Context, places: Iterable[tuple[str, Rect]], face_height: float) -> None:
    free = {option.piece: option for option in context.offered("hero")}
    seats = {hero.id: hero.seat for hero in context.view.heroes}
    for hero, place in places:
        life, region, column = lore.HEROES[hero], f"act:hero:{hero}", place
        if hero in free and ui.hovers(region):
            column = column.moved(0, -6)
            ui.glow(column)
        ui.parchment(column, frame=False)
        face, rest = column.inset(14).cut_top(face_height, 8)
        sprites.portrait(ui, hero, face)
        title, rest = rest.cut_top(32)
        calling, rest = rest.cut_top(24, 6)
        ui.label(name(hero), title, 24, INK, "title", 0.5)
        ui.label(_(life.calling), calling, 18, HEROES[hero].colour, "bold", 0.5)
        rest = rest.cut_top(ui.paragraph(_(life.style), rest, 17, FADED, "italic"), 10)[1]
        ui.paragraph(cards.hero_text(hero)[:2], rest, 17)
        if hero in seats:
            ui.darken(face, 0.5)
            ui.label(context.session.names[seats[hero]], face.inset(8), 22, CREAM, "bold", 0.5, "#000000")
        choose = partial(context.choose, free[hero].id) if hero in free else None
        # The region stays put, or the card would lift itself off the pointer.
        ui.region(region, place, choose, tip=partial(notes.hero_note, ui, hero))
