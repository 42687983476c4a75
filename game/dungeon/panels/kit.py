"""A hero's gear, spells and skills in the tray. Each is dragged to where it is wanted."""

from collections.abc import Sequence
from functools import partial

from art.palette import BRASS, RED
from art.widgets import PALE
from engine import Option
from engine.dungeon.asking import FLOOR
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.effects.kits import declared, falls_short
from engine.dungeon.items import gear
from engine.dungeon.magic.aiming import casts_left, hindrance
from engine.dungeon.terms import Slot, design_of, span
from game.dungeon import intents, sprites, words
from game.dungeon.choices import FIGURE, GEAR, MEMBER, SKILL, SLOT, SPELL
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.orders import Wish
from game.dungeon.panels import plaques, sheets
from game.ui import Point, Rect, Span, Tip, Ui
from game.ui.canvas import spans_of
from game.words import N_

HEIGHT, WIDEST, GAP = 52, 150, 5
LEAST_STEP = 46
SWITCHES = ("declare", "withhold")
TITLES = {Slot.HANDS: N_("Hands"), Slot.BODY: N_("Body"), Slot.PACK: N_("Pack"), FLOOR: N_("Floor")}


def draw_kit(ui: Ui, rect: Rect, context: Context) -> None:
    hero, (upper, lower) = context.hero, rect.rows(2, 6)
    lying = [one.item for one in context.view.board.dropped if span(one.square, hero.square) <= 1]
    width = min(WIDEST, rect.w / 5.2) + GAP
    if rect.w - 3 * width < len(hero.pack) * LEAST_STEP + 40:  # names give way to a full pack
        width = HEIGHT + GAP + 3
    hands, upper = upper.cut_left(2 * width + GAP, 12)
    body, pack = upper.cut_left(max(width, len(hero.body) * (HEIGHT + GAP)) + GAP, 12)
    floor, powers = lower.cut_right(min(3, max(1, len(lying))) * (HEIGHT + GAP) + 2 * GAP + 12, 12)
    slots = (Slot.HANDS, hands, hero.hands), (Slot.BODY, body, hero.body), (Slot.PACK, pack, hero.pack)
    for slot, place, _items in (*slots, (FLOOR, floor, ())):
        ui.heading(_(TITLES[slot]), place.cut_top(22)[0], BRASS)
        ui.socket(_well(place))
        ui.target(SLOT + slot, _well(place))
    for _slot, place, items in (*slots, (FLOOR, floor, lying)):
        _draw_row(ui, _well(place), context, [GEAR + item for item in items])
    shown = {GEAR + item for item in (*hero.items, *lying)}
    pieces = _powers(context, shown)
    ui.heading(_("Spells and skills"), powers.cut_top(22)[0], BRASS)
    if pieces:
        _draw_row(ui, _well(powers), context, pieces, alike=False)
    else:
        ui.label(_("Nothing to choose here just now."), _well(powers), 16, PALE, "italic")


def _well(place: Rect) -> Rect:
    return Rect(place.x, place.y + 23, place.w, HEIGHT + 8)


def _powers(context: Context, shown: set[str]) -> list[str]:
    """Bare hands and natural weapons appear while they have a use."""
    hero, choices = context.hero, context.choices
    skills = [SKILL + name for name in hero.skills if SKILLS[name].serves]
    pieces = [*(SPELL + spell for spell in hero.spells), *skills]
    if context.acting and context.acting.id == hero.id:
        pieces += [SKILL + (option.piece or "") for option in context.offered(*SWITCHES)]
        pieces += choices.pieces(SKILL) + [piece for piece in choices.pieces(GEAR) if piece not in shown]
    return list(dict.fromkeys(pieces))


def _draw_row(ui: Ui, well: Rect, context: Context, pieces: Sequence[str], alike: bool = True) -> None:
    """Pieces lose their names when room is short: all at once if they are to be `alike`, or else the last."""
    room, count = well.inset(4), len(pieces)
    spare = room.w + GAP - count * (HEIGHT + GAP)
    named = max(0, min(count, int(spare // (plaques.NAMED_FROM - HEIGHT))))
    named = 0 if alike and named < count else named
    x, squeeze = room.x, min(0, spare) / max(1, count - 1)
    for index, piece in enumerate(pieces):
        width = min(WIDEST, HEIGHT + spare // named) if index < named else HEIGHT
        _draw_piece(ui, Rect(x, room.y, width, HEIGHT), context, piece)
        x += width + GAP + squeeze


def source_of(piece: str) -> str:
    return sheets.item_source(piece.removeprefix(GEAR)) if piece.startswith(GEAR) else piece


def _draw_piece(ui: Ui, rect: Rect, context: Context, piece: str) -> None:
    mine = context.acting is not None and context.acting.id == context.hero.id
    name, source = piece.partition(":")[2], source_of(piece)
    places = dict(context.choices.places_for(piece)) if mine else {}
    for place in [place for place in places if place.removeprefix(FIGURE) in _party(context)]:
        places[MEMBER + place.removeprefix(FIGURE)] = places[place]
    switch = next(
        (one for one in context.offered(*SWITCHES) if mine and SKILL + str(one.piece) == piece), None
    )
    note, dull = _state(context, piece, bool(places) or not mine)
    tip = partial(_tip, context, piece, switch)
    blows = {FIGURE + one.choice.at: one for one in intents.drawing(context, name)} if mine else {}
    take = context.option(f"take:{name}") if mine else None
    if take and (gear.weapon_of(name) or gear.shield_of(name)):
        places[SLOT + Slot.HANDS] = [take]

    def draw(at: Point) -> None:
        if at == rect.centre:
            plaques.draw_piece(ui, rect, source, words.name(source), note, dull)
        else:  # in the hand, it must not hide what it is aimed at
            sprites.tile(ui, source, Rect.around((at[0] + 26, at[1] + 26), 40))

    def drop(place: str) -> None:
        if place in blows:
            blows[place].make(context)
        elif take and place == SLOT + Slot.HANDS:
            context.choose(take.id, Wish((f"equip:{name}",)))
        else:
            context.choose_among(places[place])

    def why_not(place: str | None) -> str | None:
        return context.refusal(name, place.partition(":")[2] if place else None)

    if switch and not places:
        draw(rect.centre)
        ui.region(piece, rect, partial(context.choose, switch.id), tip=tip)
    elif mine:
        ui.draggable(piece, rect, draw, [*places, *blows], drop, why_not=why_not, tip=tip)
    else:
        draw(rect.centre)
        waiting = _("Choose a hero to act first.") if context.offered("activate") else None
        ui.region(piece, rect, tip=tip, disabled=waiting)


def _party(context: Context) -> list[str]:
    return [hero.id for hero in (*context.view.party, *context.view.companions)]


def _state(context: Context, piece: str, usable: bool) -> tuple[str, bool]:
    """A note on it, and whether it is of no use just now."""
    hero, name = context.hero, piece.partition(":")[2]
    if piece.startswith(SPELL):
        left = casts_left(context.view, hero, name)
        return f"×{left}", not usable or left <= 0
    if piece.startswith(SKILL):
        if falls_short(hero, name):
            return _("unusable"), True
        if name in SKILLS and not SKILLS[name].serves:
            return "", not usable
        return (_("on"), False) if name in declared(hero) else (_("off"), True)
    if name in hero.status.thrown:
        return _("thrown"), True
    if name in hero.status.unloaded:
        return _("empty"), False
    return _("lit") if name in hero.lit or design_of(name) in hero.lit else "", False


def why_idle(context: Context, piece: str) -> str | None:
    """Why the acting hero cannot cast one of its spells just now."""
    hero, name = context.acting, piece.removeprefix(SPELL)
    if not (hero and hero.id == context.hero.id and name in hero.spells) or context.choices.places_for(piece):
        return None
    if hero.act.acted or hindrance(context.view, hero, name):
        return context.refusal(name)
    return _("It has no target in sight and in range.")


def _tip(context: Context, piece: str, switch: Option | None) -> Tip:
    tip = sheets.tip_for(context.hero, source_of(piece))
    if reason := why_idle(context, piece):
        return Tip(tip.title, (*spans_of(tip.text), Span(" " + reason, RED, bold=True)), tip.icon)
    if switch is None:
        return tip
    click = _("Click to use it.") if switch.verb == "declare" else _("Click to do without it.")
    return Tip(tip.title, (*spans_of(tip.text), Span(" " + click, bold=True)), tip.icon)
