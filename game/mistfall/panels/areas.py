"""A Hero Area: the hero, the Focus track, room for enemies, and the cards in play."""

from functools import partial

from art.mistfall.looks import ICE
from art.palette import AMBER, CREAM, GLOW, GREEN, RED, TEAL
from art.staging import Look
from art.widgets import PALE
from engine.mistfall.asking import Ask
from engine.mistfall.forecast import threat_to
from engine.mistfall.reckoning import cards_left, enemies_in
from engine.mistfall.terms import CALLING_FOCUS, ENRAGING_FOCUS, FOCUS_AFTER_TOP, TOP_FOCUS, Phase
from engine.mistfall.views import HeroView
from game.mistfall import sprites
from game.mistfall.context import AREA, Context
from game.mistfall.language import _
from game.mistfall.looks import HEROES
from game.mistfall.panels import notes
from game.mistfall.panels.cards import TAB_WIDTH, draw_card, laid_out_to_read, readable_width
from game.mistfall.words import lore, name
from game.ui import Rect, Tip, Ui

HEAD, TRACK, KIT, WIDE, ENEMY_ROOM = 56, 24, 76, 560, 110
LEAST_ROW = 200  # for one enemy at its full size, or to say that there is none
_EMPOWERED = Look("muscle-up", GREEN)


def cut_area(rect: Rect, enemies: int, cards: int = 0) -> tuple[Rect, Rect, Rect, Rect]:
    """The hero's heading, the track, the enemies' row, and the cards' room, which gives way to a crowd."""
    head, rest = rect.inset(10, 8).cut_top(HEAD, 2)
    track, rest = rest.cut_top(TRACK, 10)
    if rect.w >= WIDE:
        wanted = max(rest.w * 0.53, min(readable_width(cards), rest.w - 12 - LEAST_ROW))
        kit, row = rest.cut_right(max(TAB_WIDTH, min(wanted, rest.w - 12 - enemies * ENEMY_ROOM)), 12)
    else:
        kit, row = rest.cut_bottom(max(KIT, rest.h - 176), 6)
    return head, track._replace(w=min(track.w, 460)), row, kit


def draw_area(ui: Ui, rect: Rect, context: Context, hero: HeroView) -> None:
    head, track, row, kit = cut_area(rect, len(enemies_in(context.view, hero.id)), len(hero.area))
    actor = context.decision.actor if context.decision else context.view.active
    sprites.pane(ui, rect, HEROES[hero.id].colour, lit=hero.id == actor)
    tie = next((option for option in context.offered("tie") if option.place == hero.id), None)
    ui.target(AREA + hero.id, rect, partial(context.choose, tie.id) if tie else None)
    if tie and not ui.held:
        ui.glow(rect.inset(2))
    _draw_head(ui, head, context, hero)
    _draw_track(ui, track, hero)
    if not any(enemy.area == hero.id for enemy in context.view.enemies):
        text = _("Fallen") if hero.fallen else _("No enemy here: range +1") if context.view.enemies else ""
        ui.label(text, row, 17, ICE + "90", "italic", 0.5)
    for card, place in zip(hero.area, laid_out_to_read(kit, len(hero.area), 168), strict=True):
        draw_card(ui, context, card, place)
        if tokens := hero.charges.get(card):
            sprites.badge(ui, "token", (place.right - 8, place.y + 8), tokens, 11)


def _draw_head(ui: Ui, rect: Rect, context: Context, hero: HeroView) -> None:
    view, session = context.view, context.session
    face, rest = rect.cut_left(HEAD, 8)
    heart, rest = rest.cut_right(46, 2)
    sprites.medallion(ui, hero.id, face.centre, HEAD)
    if hero.fallen:
        ui.icon("skull", face.centre, 40, CREAM, "#140c08")
    look = (
        partial(context.look_at, hero.id, None) if len(view.heroes) > 1 and context.kind != Ask.TIE else None
    )
    ui.region(
        f"hero:{hero.id}", face, look, round=True, tip=partial(notes.hero_note, ui, hero.id, hero.conditions)
    )
    sprites.badge(ui, "life", heart.centre, cards_left(hero) + len(hero.playing), 20)
    piles = _("Hand {hand}, deck {deck}, discards {discard}. Buried: {buried}.").format(
        hand=len(hero.hand), deck=len(hero.deck), discard=len(hero.discard), buried=len(hero.burial)
    )
    life = _("Each point of damage buries a card. A hero with none left to bury falls.")
    ui.region(f"life:{hero.id}", heart, tip=Tip(_("Life"), f"{piles}\n{life}", "hearts"))
    title, marks = rest.cut_top(28)
    switch = next((one for one in context.offered("switch") if one.id.endswith(f":{hero.id}")), None)
    if switch:
        button, title = title.cut_right(74, 4)
        tip = _("Let {hero} act now.").format(hero=name(hero.id))
        ui.button(
            f"act:{switch.id}", button.inset(0, 1), _("Act"), partial(context.choose, switch.id), tip=tip
        )
    ui.label(name(hero.id), title, 21, GLOW if hero.id == context.reader else CREAM, "title")
    chips = sprites.condition_chips(hero.conditions) + [(_EMPOWERED, f"+{hero.empowered}")] * bool(
        hero.empowered
    )
    for chip, figure in chips:
        place, marks = marks.cut_left(40, 2)
        sprites.chip(ui, chip, place.centre, figure)
    threat = threat_to(view, hero) if view.phase is Phase.HERO and not hero.fallen else 0
    if threat and marks.w > 40:
        label = _("Facing {n}").format(n=threat) if marks.w > 90 else f"−{threat}"
        width = ui.pill(label, (marks.x, marks.cy), RED if threat >= cards_left(hero) else AMBER, 15, 0)
        tip = _(
            "What the Defence Phase would bring as things stand, with conditions and special rules, before "
            "armour and Reflexes."
        )
        ui.region(f"threat:{hero.id}", marks._replace(w=width), tip=tip)
    elif marks.w > 90:
        shared = len(session.names) > 1
        ui.label(
            session.names[hero.seat] if shared else _(lore.HEROES[hero.id].calling), marks, 16, PALE, "italic"
        )


def _draw_track(ui: Ui, rect: Rect, hero: HeroView) -> None:
    label, spaces = rect.cut_left(26, 2)
    ui.icon("eye", label.centre, 22, ICE)
    for space, cell in enumerate(spaces.columns(TOP_FOCUS + 1, 1)):
        cell = cell._replace(w=round(cell.w))
        ui.wash(
            cell, "#c8902c" if space == hero.focus else TEAL + "c0" if space < hero.focus else "#00000060", 4
        )
        mark = "horn-call" if space in CALLING_FOCUS else "burning-eye" if space in ENRAGING_FOCUS else None
        if space == hero.focus:
            ui.label(str(space), cell.inset(-3, 0), 18, "#1c1004", "bold", 0.5)
        elif mark:
            ui.icon(mark, cell.centre, 16, "#ff9c78" if space in ENRAGING_FOCUS else CREAM)
    text = _(
        "Enemies pursue the highest Focus, and each one that arrives halves it.\n"
        "Rising onto a horn calls a reinforcement. Rising onto a flame enrages an enemy here. "
        "At {top} it drops to {after}."
    ).format(top=TOP_FOCUS, after=FOCUS_AFTER_TOP)
    ui.region(f"focus:{hero.id}", rect, tip=Tip(_("Focus {n}").format(n=hero.focus), text, "eye"))
