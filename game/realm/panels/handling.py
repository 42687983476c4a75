"""A character's own pieces as things to pick up, the same in the sidebar and in the tray."""

from collections.abc import Callable
from functools import partial

from engine import Option
from engine.realm.asking import Ask
from engine.realm.terms import CACHE, DROPPED
from engine.realm.views import IndividualView, ItemView
from game.realm import sprites
from game.realm.context import Context
from game.realm.language import _
from game.realm.panels import charms
from game.ui import Point, Rect, Ui

REARRANGING = (Ask.REARRANGE, Ask.CAMP, Ask.READY, Ask.FOUND, Ask.PICK_UP)
TURNING_CHITS = (Ask.REST, Ask.FATIGUE, Ask.CHANGE, Ask.WOUND, Ask.FORCE)
ALERTING = (Ask.ALERT, Ask.WEAPON_SIDE)
HANDLED = (*REARRANGING, Ask.COLOURS, Ask.STACK, Ask.CACHE, Ask.SHED, Ask.DASH, *TURNING_CHITS, *ALERTING)
ZONE, ON_MAP = "zone:", ":map"


def changes_nothing(context: Context, option: Option) -> bool:
    """Unalerting a weapon that is not alerted, in an Alert phase, is the same as passing it."""
    decision = context.decision
    if not decision or decision.kind != Ask.ALERT or option.id != "unalert":
        return False
    belongings = context.view.individuals[decision.actor].belongings
    return not any(thing.id == option.piece and thing.alerted for thing in belongings)


def offers(context: Context, piece: str) -> dict[str, Option]:
    """The options for a piece, by the tray's zone that takes it."""
    decision = context.decision
    options = decision.options if decision and decision.kind in HANDLED else ()
    door = decision and decision.kind == Ask.FORCE
    found = {
        ZONE + ("door" if door else option.place or ""): option for option in options if option.piece == piece
    }
    for zone, option in list(found.items()):
        if decision and option.place in (CACHE, DROPPED):
            clearing = context.view.individuals[decision.actor].place
            found |= dict.fromkeys((zone + ON_MAP, f"clearing:{clearing}"), option)
        elif option.verb == "pick_up":
            found[ZONE + "active"] = option
    return found


def _drop(context: Context, options: dict[str, Option], zone: str) -> None:
    context.choose(options[zone].id)


def partner_place(deal: Option) -> str:
    return f"tray:{deal.id}"


def _deals(context: Context, thing: ItemView) -> dict[str, tuple[str, str]]:
    """7.2.1: by each partner's place, the choices that open a deal with this on the cloth."""
    decision = context.decision
    if not (decision and decision.option(f"abandon:{thing.id}")) or thing.colour:
        return {}
    deals = (option for option in decision.options if option.verb == "deal")
    return {partner_place(deal): (deal.id, f"add:{thing.id}") for deal in deals}


def _why_not(context: Context, piece: str, zone: str | None) -> str | None:
    if zone is None or not zone.startswith(ZONE):
        return _("Drop it on a lit part of the tray.")
    return context.refusal(piece, zone.removeprefix(ZONE).removesuffix(ON_MAP))


def chit(ui: Ui, context: Context, area: str, who: IndividualView, piece: str, rect: Rect) -> None:
    """A chit that is asked for has one place to go, so a click sends it there."""

    def draw(at: Point) -> None:
        sprites.chit_of(ui, who, piece, at, rect.w)

    region, tip = f"{area}:{piece}", partial(sprites.chit_tip_of, who, piece)
    decision = context.decision
    if options := offers(context, piece):
        ui.glow(rect)
        drop = partial(_drop, context, options)
        spare = any(option.verb == "release" for option in options.values())
        click = None if spare else partial(drop, next(iter(options)))
        why_not = partial(_why_not, context, piece)
        ui.draggable(region, rect, draw, options, drop, why_not=why_not, on_click=click, tip=tip)
        return
    draw(rect.centre)
    asked = decision and decision.kind in TURNING_CHITS and piece.startswith(f"{decision.actor}#")
    ui.region(region, rect, (lambda: ui.refuse(context.refusal(piece) or "")) if asked else None, tip=tip)


def belonging(
    ui: Ui,
    context: Context,
    area: str,
    thing: ItemView,
    at: Point,
    width: float,
    untimely: Callable[[], str] | None = None,
) -> None:
    """`untimely` answers a drag at a moment when the rules allow none."""

    def draw(centre: Point) -> None:
        sprites.item(ui, thing, centre, width)
        charms.draw_mark(ui, context.view, thing, sprites.item_rect(thing, centre, width))

    def drop(place: str) -> None:
        context.choose(*deals.get(place) or [options[place].id])

    options, deals = offers(context, thing.id), _deals(context, thing)
    one_way = options and context.decision and context.decision.kind in (Ask.STACK, Ask.FORCE, Ask.DASH)
    ui.draggable(
        f"{area}:{thing.id}",
        sprites.item_rect(thing, at, width),
        draw,
        [*options, *deals],
        drop,
        why_not=(lambda _zone: untimely()) if untimely else partial(_why_not, context, thing.id),
        on_click=partial(drop, next(iter(options))) if one_way else None,
        tip=partial(charms.tip, context.view, thing),
        inspect=partial(sprites.item_card, ui, thing),
    )


def task(ui: Ui, context: Context, region: str, face: str, rect: Rect) -> None:
    """A mission or campaign chit."""
    options = offers(context, face)
    ui.draggable(
        region,
        rect,
        lambda at: sprites.visitor(ui, face, at, rect.w),
        options,
        partial(_drop, context, options),
        why_not=partial(_why_not, context, face),
        tip=sprites.tip(face),
    )


def exhibit(
    ui: Ui, region: str, thing: ItemView | None, at: Point, width: float, owned: bool = False
) -> None:
    """A belonging that can be read about but not moved."""
    sprites.item(ui, thing, at, width)
    tip, card = partial(sprites.item_tip, thing, owned), partial(sprites.item_card, ui, thing)
    ui.region(region, sprites.item_rect(thing, at, width), tip=tip, inspect=card)


def spread(rect: Rect, count: int, width: float, gap: float = 10, align: float = 0.5) -> list[Point]:
    """Centres along a row, overlapping when there are too many to lie side by side."""
    step = min(width + gap, (rect.w - width) / max(1, count - 1))
    left = rect.x + width / 2 + (rect.w - width - step * (count - 1)) * align
    return [(left + step * index, rect.cy) for index in range(count)]
