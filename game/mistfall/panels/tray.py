"""The tray: a hero's piles and fanned hand, or the rewards on offer, and the buttons."""

from functools import partial
from itertools import accumulate, pairwise

import pygame

from art.mistfall.pieces import ASPECT
from art.palette import BRASS, CREAM, GREEN, RED, TEAL
from art.widgets import PALE, WOOD
from engine import Option
from engine.core.decisions import DONE
from engine.mistfall.asking import Ask
from engine.mistfall.content import design_of
from engine.mistfall.terms import Phase, Speed, Zone
from engine.mistfall.views import HeroView
from game.mistfall import sprites
from game.mistfall.context import CARD, ZONE, Context
from game.mistfall.language import _
from game.mistfall.looks import HEROES
from game.mistfall.panels.cards import draw_card
from game.mistfall.words import cards, name
from game.ui import Action, Button, Rect, Ui
from game.ui.notes import IN_SIGHT
from game.words import N_

PILES_WIDTH, BUTTONS_WIDTH, FAN, TUCK = 250, 214, 1.2, 26
PILES = {Zone.DECK: N_("Deck"), Zone.DISCARD: N_("Discards"), Zone.BURIAL: N_("Buried")}
_BUTTONED = ("stay", "toil", "rest", "shed", DONE)


def draw_piles(ui: Ui, rect: Rect, context: Context, hero: HeroView, as_targets: bool) -> None:
    """They are not drop targets while the same piles are spread out above."""
    head, rest = rect.cut_top(30, 4)
    ui.heading(name(hero.id), head, BRASS)
    status, rest = rest.cut_bottom(58, 4)
    for (zone, title), cell in zip(PILES.items(), rest.columns(len(PILES), 6), strict=True):
        pile = getattr(hero, zone)
        label, room = cell.cut_bottom(22, 2)
        place = sprites.card_rect(room.centre, min(room.w - 8, room.h / ASPECT - 4))
        icon = {Zone.DECK: HEROES[hero.id].icon, Zone.DISCARD: "cycle", Zone.BURIAL: "tombstone"}[zone]
        if pile:
            sprites.back(
                ui,
                place,
                HEROES[hero.id].colour
                if zone is Zone.DECK
                else "#585c6c"
                if zone is Zone.DISCARD
                else "#3c2828",
                icon,
            )
        else:
            ui.socket(place)
        ui.pill(str(len(pile)), (place.cx, place.bottom - 8), CREAM, 17)
        ui.label(_(title), label, 16, PALE, "bold", 0.5)
        region = ZONE + zone if as_targets else f"pile:{zone}"
        ui.target(region, place, partial(context.look_at, hero.id, zone), tip=_("Click to look through it."))
    if context.view.phase is Phase.HERO and not hero.finished:
        ready = hero.regulars > 0
        text = _("Regular Action ready") if ready else _("Regular Action spent")
        ui.pill(text, status.centre, cards.ACCENTS[Speed.REGULAR] if ready else "#4c4440", 17)


def _spread(hand: tuple[str, ...], width: float, room: float) -> dict[str, float]:
    """How far along each card lies. In a crowded hand, copies are tucked under each other first."""
    designs = [design_of(card) for card in hand]
    tucked = len(hand) - len(set(designs)) if (len(hand) - 1) * width > room else 0
    cards = sorted(hand, key=lambda card: designs.index(design_of(card))) if tucked else hand
    step = min(width + 6, (room - tucked * TUCK) / max(1, len(hand) - 1 - tucked))
    gaps = (TUCK if tucked and design_of(one) == design_of(other) else step for one, other in pairwise(cards))
    return dict(zip(cards, accumulate(gaps, initial=0.0), strict=False))


def draw_hand(ui: Ui, rect: Rect, context: Context, hand: tuple[str, ...]) -> None:
    """The card under the pointer comes to the front."""
    ui.region(IN_SIGHT, rect)
    ui.target(ZONE + Zone.HAND, rect, lit=context.kind in (Ask.TURN, Ask.RECALL))
    if not hand:
        ui.label(_("No cards in hand"), rect, 20, PALE + "90", "italic", 0.5)
    width = min(186, (rect.h - 4) / ASPECT) // 2 * 2
    lefts = _spread(hand, width, rect.w - width - 16)
    raised = next((card for card in hand if ui.hovers(CARD + card) and not ui.held), None)
    places = {}
    for index, (card, left) in enumerate(lefts.items()):
        offset = index - (len(hand) - 1) / 2
        turn = round(offset * min(FAN, 7 / len(hand)))
        goal = rect.cx + left - max(lefts.values()) / 2, rect.cy + 0.7 * turn * turn - 2
        places[card] = sprites.card_rect(ui.motion.glide(("hand", card), goal, 0.2), width), turn
        draw_card(ui, context, card, *places[card])
    if raised and max(lefts.values()) < width * (len(hand) - 1):
        sprites.card(ui, raised, places[raised][0].moved(0, -8), places[raised][1])


def draw_buttons(ui: Ui, rect: Rect, context: Context, extras: list[Button], end_turn: Action) -> None:
    """The main button, on Enter, stands at the foot."""
    options = context.offered(*_BUTTONED)
    main = next((option for option in options if option.id in (DONE, "stay") and _is_usual(context)), None)
    if main:
        place, rect = rect.cut_bottom(64, 8)
        choose = end_turn if context.kind == Ask.TURN else partial(context.choose, main.id)
        ui.button(
            f"act:{main.id}",
            place,
            context.label(main),
            choose,
            colour=RED,
            caption=_("Enter"),
            key=pygame.K_RETURN,
        )
    buttons = [*(_button(context, option) for option in options if option is not main), *extras]
    for button in reversed(buttons):
        if button.colour == RED:
            place, rect = rect.cut_bottom(64, 8)
            ui.button(
                button.id,
                place,
                button.label,
                button.on_click,
                colour=RED,
                caption=_("Enter"),
                key=button.key,
                tip=button.tip,
            )
        else:
            place, rect = rect.cut_bottom(42, 7)
            button.draw(ui, place)


def _is_usual(context: Context) -> bool:
    """Forgoing Restoration, or idling at a Safe location, should not happen by a stray Enter."""
    return context.kind in (Ask.TURN, Ask.BOOST, Ask.REFLEX) or bool(
        context.kind == Ask.TRAVEL and context.view.encounter
    )


def _button(context: Context, option: Option) -> Button:
    tips = {
        "toil": _("Spend your Regular Action to place 1 objective token."),
        "rest": _("Take your Restoration now. Ending the turn takes it too."),
        "stay": _("Spend the round here. At a Safe location the heroes rest, but time still passes."),
    }
    choose: Action = partial(context.choose, option.id)
    colour = GREEN if option.verb == "rest" else TEAL if option.verb == "toil" else WOOD
    return Button(f"act:{option.id}", context.label(option), choose, colour, tip=tips.get(option.verb))
