"""An Enchant phase: a Magic chit is carried to its colour, or onto a tile to turn it over."""

from art.palette import BRASS
from art.widgets import PALE
from engine import Decision, Option
from engine.realm.asking import place_of
from engine.realm.board import tile_of
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.views import IndividualView
from game.realm import sprites, words
from game.realm.board.view import Marks, region_of
from game.realm.context import Context
from game.realm.day import faces
from game.realm.day.offering import Face, draw_zone, lay_out
from game.realm.day.panel import tray
from game.realm.day.waking import colour_chits
from game.realm.language import _
from game.ui import Rect, Tip, Ui

COLOUR, TILE, CHIT = "zone:colour", "zone:tile", "enchant:"
HEIGHT, SECOND_ROW, ONE_ROW = 210, 58, 7


def _flips(decision: Decision) -> dict[str, list[Option]]:
    tiles: dict[str, list[Option]] = {}
    for option in decision.options:
        if option.verb == "flip":
            tiles.setdefault(place_of(option), []).append(option)
    return tiles


def _owner(context: Context, decision: Decision) -> IndividualView:
    """A phantasm uses its master's chits."""
    who = context.view.individuals[decision.actor]
    return context.view.individuals[who.employer or who.id]


def _nearest_tile(context: Context, decision: Decision) -> str:
    """The one that the tray stands for: where this phase is aimed."""
    who = context.view.individuals[decision.actor]
    return tile_of((who.phases[-1].at if who.phases else None) or who.place)


def _drops(decision: Decision, chit: str, nearest: str) -> dict[str, Option]:
    """A Magic chit only lends its type to a tile, so the colour chit that pays may be carried instead."""
    drops: dict[str, Option] = {}
    for option in decision.options:
        if option.id == CHIT + chit:
            drops[COLOUR] = option
        elif option.verb == "flip" and _piece(chit) in (option.piece, option.detail("colour_chit")):
            drops.setdefault(region_of(place_of(option)), option)
    return drops | ({TILE: drops[region_of(nearest)]} if region_of(nearest) in drops else {})


def _piece(chit: str) -> str:
    """An artifact lies in the hand once for each of its types, as ITEM:TYPE (10.C.3.4.1)."""
    return chit.partition(":")[0]


def _hand(context: Context, decision: Decision) -> list[str]:
    """The chits that he can enchant, and then his colour chits."""
    who = _owner(context, decision)
    plain = [option.id.removeprefix(CHIT) for option in decision.options if option.verb == "enchant"]
    colours = colour_chits(who)
    chits = dict.fromkeys((*sprites.in_order(who.chits), *plain, *colours))
    return [chit for group in (plain, colours) for chit in chits if chit in group]


class Enchanting:
    def height(self, context: Context) -> float:
        assert context.decision
        return HEIGHT + SECOND_ROW * (len(_hand(context, context.decision)) > ONE_ROW)

    def marks(self, ui: Ui, context: Context) -> Marks:
        assert context.decision
        flips = _flips(context.decision)
        return Marks(near=flips, tile_tip=lambda tile: Tip(words.name(tile), _cost(flips[tile])))

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        decision = context.decision
        assert decision
        who, tile = _owner(context, decision), _nearest_tile(context, decision)
        zones, rest = tray(ui, rect).cut_right(470, 20)
        colour, land = zones.inset(0, 14).columns(2, 14)
        gain = _("It becomes a colour chit, to power one spell.")
        draw_zone(ui, COLOUR, colour, "fairy-wand", _("Make colour"), gain)
        label = _("Turn {tile}").format(tile=words.name(tile))
        draw_zone(ui, TILE, land, "map", label, _cost(_flips(decision).get(tile, [])))
        head, room = rest.cut_top(24, 8)
        ui.heading(_("Your Magic chits"), head, BRASS, _("drag one"))
        chits = _hand(context, decision)
        drops = {chit: _drops(decision, chit, tile) for chit in chits}
        if len(chits) <= ONE_ROW:
            note = _("Only chits of types I to V that are in play can be enchanted.")
            ui.label(note, room.cut_bottom(36)[0], 17, PALE, "italic")
        shown = [
            faces.chit(ui, who, next(iter(drops[c].values()), None), _piece(c), _caption(who, c))
            for c in chits
        ]
        for (face, place), chit in zip(lay_out(ui, room, shown), chits, strict=True):
            _draw_chit(ui, place, context, face, chit, drops[chit])


def _caption(who: IndividualView, chit: str) -> str:
    if chit in who.colour_pieces:
        return _("Colour")
    piece, _colon, chosen = chit.partition(":")
    kind = next(
        (kind for kind in who.artifacts.get(piece, ()) if kind == chosen), who.values_of(piece).magic_type
    )
    return _("to {colour}").format(colour=words.colour_term(COLOUR_OF[kind]).name)


def _cost(flips: list[Option]) -> str:
    if not flips:
        return _("Needs a Magic chit, and a supply of its colour.")
    if all(option.detail("colour_chit") for option in flips):
        return _("Its roads change. A colour chit is fatigued.")
    return _("Its roads change. The colour that is here can pay.")


def _draw_chit(ui: Ui, rect: Rect, context: Context, face: Face, chit: str, drops: dict[str, Option]) -> None:
    ui.draggable(
        CHIT + chit,
        rect,
        face.draw,
        drops,
        lambda place: context.choose(drops[place].id),
        why_not=_why_not,
        tip=face.tip,
    )


def _why_not(place: str | None) -> str:
    if place == COLOUR:
        return _("It is a colour chit already.")
    if place == TILE:
        return _("Turning a tile takes an active Magic chit, and a supply of the colour that it would make.")
    return _("Drop it on a lit part of the tray, or on a lit tile.")
