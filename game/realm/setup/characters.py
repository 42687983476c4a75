"""Choosing a character."""

from functools import partial

import pygame

from art.lettering import Span
from art.palette import AMBER, BRASS, CREAM, FADED, GREEN, INK, RED, TEAL
from art.widgets import PALE
from engine import Decision
from engine.realm.content import ACTION_CHITS, CONTENT
from engine.realm.sets import marked, original
from engine.realm.setup.characters import cast_of
from engine.realm.terms import CHITS_IN_STAGE, FULL_STAGE
from engine.realm.variants import Variant
from engine.realm.variants.abilities import ABILITIES, abilities_of, chits_of
from engine.realm.variants.stages import KNOWN_FROM, advantages_at, outfit
from engine.realm.views import ItemView, View
from game.realm import portraits, sprites, words
from game.realm.context import Context
from game.realm.language import _
from game.realm.panels.handling import exhibit, spread
from game.realm.words import lore
from game.realm.words.development import progress_text
from game.ui import Rect, Ui
from game.words import N_

DIFFICULTIES = {1: (N_("Forgiving"), GREEN), 2: (N_("Tricky"), AMBER), 3: (N_("Hard"), RED)}
MOST_COLUMNS = 9
EASIEST_FIRST = sorted(CONTENT.characters, key=lambda who: lore.CHARACTERS[who][0])


class CharacterChoice:
    def __init__(self) -> None:
        self._shown = ""

    def _show(self, who: str) -> None:
        self._shown = who

    def draw(self, ui: Ui, page: Rect, context: Context, decision: Decision, set_number: int = 1) -> None:
        free = {option.piece: option for option in decision.options if option.piece}
        if self._shown not in free:
            self._shown = next(iter(free))
        variant = context.view.variant
        sheet, gallery = page.cut_bottom(392, 12)
        ui.panel(gallery, leather=True)
        cast = [marked(who, set_number) for who in (*cast_of(variant)[len(EASIEST_FIRST) :], *EASIEST_FIRST)]
        gallery, columns = gallery.inset(22, 20), min(MOST_COLUMNS, -(-len(cast) // 2))
        rows = -(-len(cast) // columns)
        with ui.scroll_if_taller("setup:cast", gallery, gallery.h * (1 if rows == 2 else rows / 2.3)) as area:
            for who, cell in zip(cast, area.grid(columns, rows, 12), strict=False):
                self._draw_card(ui, cell, who, who in free, variant)
                if (
                    variant.extended_development
                    and (stage := _earned(context.view, decision.seat, who) // CHITS_IN_STAGE) > 1
                ):
                    ui.pill(_("Stage {stage}").format(stage=stage), (cell.x + 5, cell.y + 15), TEAL, 15, 0)
        ui.panel(sheet)
        card, rest = sheet.inset(32, 26).cut_left(290, 26)
        pieces, rest = rest.cut_right(296, 26)
        about, powers = rest.columns(2, 26)
        button, picture = card.cut_bottom(56, 10)
        _portrait(ui, picture, self._shown, 56)
        earned = _earned(context.view, decision.seat, self._shown)
        _about(ui, about, self._shown, variant, earned // CHITS_IN_STAGE)
        if variant.extended_development:
            ui.pill(progress_text(self._shown, earned), (picture.cx, picture.y + 4), TEAL, 16)
        others = [option for option in decision.options if not option.piece]
        _advantages(ui, powers, self._shown, variant, earned // CHITS_IN_STAGE)
        _pieces(ui, pieces, self._shown, earned // CHITS_IN_STAGE, variant)
        chosen = free[self._shown]
        label, choose = words.option_label(decision, chosen), partial(context.choose, chosen.id)
        ui.button("setup:choose", button, label, choose, colour=RED, size=19, key=pygame.K_RETURN)
        for option, place in zip(others, powers.cut_bottom(44)[0].columns(2, 12), strict=False):
            label = words.option_label(decision, option)
            ui.button(f"setup:{option.id}", place, label, partial(context.choose, option.id))

    def _draw_card(self, ui: Ui, cell: Rect, who: str, free: bool, variant: Variant) -> None:
        region, (name, picture) = f"setup:character:{who}", cell.cut_bottom(28)
        if who == self._shown or (free and ui.hover == region):
            ui.glow(cell.inset(-3), filled=who == self._shown)
        _portrait(ui, picture, who, 34)
        if not free:
            ui.wash(picture, "#140a04c0", 0)
        ui.label(words.name(who), name, 17, CREAM if free else PALE, "title", 0.5)
        known = lore.CHARACTERS.get(original(who))
        rating = DIFFICULTIES[known[0]] if known else (N_("From a pack"), TEAL)
        rating = rating if variant.suits(who) else (N_("Needs magic"), RED)
        label, colour = rating if free else (N_("Taken"), FADED)
        ui.pill(_(label), (picture.right - 5, picture.bottom - 15), colour, 15, 1)
        taken = None if free else _("Someone is already playing that character.")
        ui.region(region, cell, partial(self._show, who), disabled=taken)


def _earned(view: View, seat: int, who: str) -> int:
    """The chits that he would start with, as far as that is settled."""
    if not view.variant.extended_development:
        return (view.variant.first_stage or FULL_STAGE) * CHITS_IN_STAGE
    first = view.seats[seat].played_with if seat < len(view.seats) else None
    player = seat if first is None else first
    return next(
        (one.earned for one in view.careers if (one.seat, one.character) == (player, who)), CHITS_IN_STAGE
    )


def _portrait(ui: Ui, rect: Rect, who: str, emblem: float) -> None:
    """With the token that stands for the character on the map."""
    ui.wash(rect.inset(-2), BRASS, 3)
    if portraits.portrait(ui, who, rect):
        sprites.token(ui, who, (rect.x + emblem * 0.62, rect.bottom - emblem * 0.62), emblem)


def _about(ui: Ui, rect: Rect, who: str, variant: Variant, first_stage: int) -> None:
    title, rect = rect.cut_top(42, 2)
    ui.label(words.name(who), title, 32, INK, "title")
    known = lore.CHARACTERS.get(original(who))
    used = ui.paragraph(_(known[1]), rect, 18, FADED, "italic") if known else 0
    advice, colour = words.advice(who, variant), INK
    if not variant.suits(who):
        advice = _("This character lives by spells, and magic is left out of this game. Expect a hard time.")
        colour = RED
    elif not variant.has_combat:
        advice = _("Nothing fights in this game. What counts is moving, hiding, searching and carrying.")
    elif first_stage < FULL_STAGE:
        advice = _(
            "Still young: the pale chits come at the stages marked on them, and victory points earn them. "
            "Until then, hide, search for treasure and choose your fights with care."
        )
    ui.paragraph(advice, rect.moved(0, used + 8), 19, colour)


def _advantages(ui: Ui, rect: Rect, who: str, variant: Variant, first_stage: int) -> None:
    heading, rect = rect.cut_top(26, 2)
    ui.heading(_("Advantages"), heading)
    for label, text in particulars(who, variant, first_stage):
        rect = rect.moved(0, ui.paragraph((Span(f"{label}: ", bold=True), Span(text)), rect, 18) + 5)


def particulars(who: str, variant: Variant, first_stage: int) -> list[tuple[str, str]]:
    character = CONTENT.characters[who]
    later, own = _("{advantage}, from stage {stage}"), advantages_at(who, first_stage)
    lines = [
        (
            words.name(one) if one in own else later.format(advantage=words.name(one), stage=stage_due),
            words.describe(one),
        )
        for one, stage_due in zip(character.advantages, (2, FULL_STAGE), strict=True)
    ]
    for ability in abilities_of(variant, who):
        due, called = ABILITIES[ability].stage, words.name(ability)
        label = called if due <= first_stage else later.format(advantage=called, stage=due)
        lines.append((label, words.describe(ability)))
    harm = words.weight_name(character.vulnerability)
    lines.append((_("Vulnerability"), _("{harm} harm kills, unless it strikes armor.").format(harm=harm)))
    lines.append((_("Start"), words.listed([words.name(start) for start in character.starts], True)))
    for label, traders in (
        (_("Friends"), character.ally + character.friendly),
        (_("Foes"), character.enemy + character.unfriendly),
    ):
        if traders and first_stage >= KNOWN_FROM:
            lines.append((label, words.listed([words.name(trader) for trader in traders])))
    if (stage := outfit(who, first_stage)).spells and variant.has_magic:
        types = words.listed(stage.spell_types, alternatives=True)
        lines.append((_("Spells"), _("{count}, of type {types}").format(count=stage.spells, types=types)))
    return lines


def _pieces(ui: Ui, rect: Rect, who: str, first_stage: int, variant: Variant) -> None:
    heading, rect = rect.cut_top(26, 2)
    ui.heading(_("Action chits"), heading, note=_("low times are fast"))
    grid, rect = rect.cut_top(222, 2)
    for chit, cell in zip(sprites.in_order(chits_of(variant, who)), grid.grid(4, 3), strict=True):
        sprites.chit(ui, chit, cell.centre, 68)
        if (stage := ACTION_CHITS[chit].stage) > first_stage:
            ui.wash(Rect.around(cell.centre, 68), CREAM + "a0")
            ui.pill(str(stage), (cell.right, cell.bottom - 12), FADED, 15, 1)
        ui.region(f"setup:{chit}", cell, tip=partial(sprites.chit_tip, chit))
    heading, rect = rect.cut_top(26)
    ui.heading(_("Arms"), heading)
    kinds = outfit(who, first_stage).items
    for kind, at in zip(kinds, spread(rect.inset(8, 0), len(kinds), 62, 16, align=0), strict=True):
        exhibit(ui, f"setup:{kind}", ItemView(f"{kind}#1"), at, 62)
    if not kinds:
        ui.label(_("Nothing but a dagger."), rect, 18, FADED, "italic")
