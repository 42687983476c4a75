"""10.E.5: choosing the stage to start at, and each chit that is earned."""

from functools import partial

from art.lettering import Span
from art.palette import BRASS, CREAM, FADED, INK, TEAL
from engine import Decision, Option
from engine.realm.asking import piece_of, place_of
from engine.realm.variants import Variant
from engine.realm.variants.abilities import chits_of
from engine.realm.variants.stages import KNOWN_FROM, advantages_at, of_stage, outfit
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.language import _, ngettext
from game.realm.panels.handling import spread
from game.realm.words.development import stage_name
from game.ui import Rect, Ui


def _draw_cell(ui: Ui, cell: Rect, context: Context, option: Option) -> Rect:
    region = f"setup:{option.id}"
    ui.wash(cell, CREAM if ui.hover == region else FADED + "18", 10, BRASS)
    ui.region(region, cell, partial(context.choose, option.id))
    return cell.inset(14)


def _facts(who: str, stage: int, variant: Variant) -> list[tuple[str, str]]:
    kit, none = outfit(who, stage), _("none")
    facts = [
        (_("Arms"), words.listed([words.name(item) for item in kit.items]) or none),
        (_("Advantages"), words.listed([words.name(one) for one in advantages_at(who, stage)]) or none),
        (_("Natives"), _("friends and foes as usual") if stage >= KNOWN_FROM else _("all neutral")),
    ]
    return facts + [(_("Spells"), str(kit.spells))] * bool(kit.spells and variant.has_magic)


def draw_stages(ui: Ui, page: Rect, context: Context, decision: Decision) -> None:
    ui.panel(page)
    variant = context.view.variant
    for option, cell in zip(decision.options, page.inset(34).columns(len(decision.options), 16), strict=True):
        who, stage, points = piece_of(option), int(place_of(option)), int(option.detail("points") or 0)
        title, rest = _draw_cell(ui, cell, context, option).cut_top(36, 2)
        ui.label(stage_name(who, stage), title, 22, INK, "title", 0.5)
        goal, rest = rest.cut_top(28, 6)
        text = ngettext("{count} victory point", "{count} victory points", points).format(count=points)
        ui.label(text, goal, 20, TEAL, "bold", 0.5)
        caption, rest = rest.cut_top(24)
        ui.label(
            _("The earlier chits, and:") if stage > 1 else _("Only these chits:"),
            caption,
            17,
            FADED,
            "italic",
            0.5,
        )
        row, rest = rest.cut_top(76, 8)
        chits = of_stage(chits_of(variant, who), stage)
        for chit, at in zip(chits, spread(row, len(chits), 68), strict=True):
            sprites.chit(ui, chit, at, 68)
        for label, fact in _facts(who, stage, variant):
            line = (Span(f"{label}: ", bold=True), Span(fact))
            rest = rest.moved(0, ui.paragraph(line, rest, 18) + 4)


def draw_new_chits(ui: Ui, page: Rect, context: Context, decision: Decision) -> None:
    ui.panel(page)
    foot, body = page.inset(34).cut_bottom(110, 12)
    for option, cell in zip(decision.options, body.columns(len(decision.options), 16), strict=True):
        name, picture = _draw_cell(ui, cell, context, option).cut_bottom(30)
        sprites.chit(ui, piece_of(option), picture.centre, 104)
        ui.label(words.name(piece_of(option)), name, 20, INK, "bold", 0.5)
    caption, row = foot.cut_top(26, 6)
    ui.heading(_("Chits already gained"), caption)
    own = sprites.in_order(context.view.individuals[decision.actor].chits)
    for chit, at in zip(own, spread(row, len(own), 64), strict=True):
        sprites.chit(ui, chit, at, 64)
