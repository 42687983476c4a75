"""The trays for belongings: using, packing and leaving them, a new find, and whom to deal with."""

import math
from collections.abc import Sequence
from functools import partial

from art.palette import CREAM, FADED, GLOW, INK, RED
from art.widgets import PALE, WOOD
from engine import Decision, Option
from engine.realm import events as e
from engine.realm.asking import place_of
from engine.realm.belongings import horse_strength, slot_of
from engine.realm.content import CONTENT, GAITS, ITEMS
from engine.realm.terms import DROPPED, Weight, dropped_in
from engine.realm.views import IndividualView, ItemView
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.language import _, pgettext
from game.realm.panels import charms, handling, roster, stores, tasks
from game.realm.panels.furniture import CLEARANCE, button, zones
from game.realm.panels.handling import spread
from game.ui import Point, Rect, Span, Tip, Ui
from game.words import N_

ITEM_WIDTH, COUNTER_WIDTH = 88, 60
_MAGICAL = ("artifact", "spell_book")
ZONES = {
    "active": (N_("In use"), N_("Only these work for you.")),
    "pack": (N_("Pack"), N_("Carried and scored, but doing nothing.")),
    "ground": (N_("Ground"), N_("Left here. Getting it back takes a Loot roll.")),
}


def _pack_horse(who: IndividualView) -> Weight | None:
    """7.3.1i: the most that his led horses can bear."""
    led = [thing.id for thing in who.belongings if thing.id in GAITS and not thing.active]
    return max(map(horse_strength, led), default=None)


def draw_belongings(ui: Ui, rect: Rect, context: Context, decision: Decision, found: str | None) -> None:
    who = context.view.individuals[decision.actor]
    owned = [thing for thing in who.belongings if thing.id != found]
    active = [thing for thing in owned if thing.active and not who.employer]
    packed = [thing for thing in owned if thing not in active]
    faces = [chit.face for chit in tasks.carried_by(context.view, who.id)]
    deals = [option for option in decision.options if option.verb == "deal"]
    bears = _pack_horse(who)
    shares = {
        "active": max(2.5, _breadth(active, faces)),
        "pack": max(2.5 if bears is None else 3.7, _breadth(packed, [])),
    }
    shares["ground"] = max(2.2, sum(shares.values()) / 4)
    titles = {key: _(title) for key, (title, _hint) in ZONES.items()} | {"deal": _("Deal with")}
    if deals:
        shares["deal"] = max(1.8, math.ceil(len(deals) / 2) * 0.7)
    if who.employer:
        titles["active"] = _("Leader") if who.id in CONTENT.natives else _("Servant")
    hints = {key: _(hint) for key, (_title, hint) in ZONES.items()}
    if context.view.variant.dropping and not who.aloft:
        shares[DROPPED] = max(2.6, min(4, len(context.view.piles.get(dropped_in(who.place), ()))))
        titles |= {"ground": pgettext("belongings", "Lost"), DROPPED: _("Dropped")}
    if who.aloft:
        titles["ground"] = _("Let fall")
        hints["ground"] = _("It lands in a random clearing of {tile}.").format(tile=words.name(who.aloft))
    if who.form in CONTENT.forms:
        hints["active"] = _("Your belongings are frozen while you are in this shape.")
    notes = (
        {}
        if bears is None
        else {"pack": _("a horse bears up to {weight}").format(weight=words.weight_name(bears))}
    )
    rooms = dict(
        zip(shares, zones(ui, rect, [(key, titles[key], shares[key]) for key in shares], notes), strict=True)
    )
    _fill(ui, rooms["active"], context, active, faces, bears)
    _fill(ui, rooms["pack"], context, packed, [], bears)
    if DROPPED in rooms:
        stores.draw_dropped(ui, rooms[DROPPED], context, who)
    heap = _heap(ui, rooms["ground"], context, who)
    for key, contents in zip(ZONES, (active or faces or who.employer, packed, heap), strict=True):
        if not contents:
            ui.paragraph(hints[key], rooms[key].inset(6, 0).moved(0, 40), 17, PALE, "italic", 0.5)
    if who.employer:
        emblem, text = rooms["active"].cut_top(78, 2)
        sprites.token_of(ui, who, emblem.centre, 68)
        ui.paragraph(_("Carries belongings, but cannot use them."), text, 17, PALE, "italic", 0.5)
    if deals:
        _partners(ui, rooms["deal"], context, decision, deals)


def _is_tall(thing: ItemView) -> bool:
    return sprites.is_card(thing.id) or thing.id in GAITS


def _breadth(things: Sequence[ItemView], faces: Sequence[str]) -> float:
    """In cards' widths, with the counters and chits in two rows."""
    tall = sum(map(_is_tall, things))
    return tall + 0.75 * math.ceil((len(things) + len(faces) - tall) / 2) + 0.3


def _fill(
    ui: Ui,
    room: Rect,
    context: Context,
    things: Sequence[ItemView],
    faces: Sequence[str],
    bears: Weight | None,
) -> None:
    small: list[ItemView | str] = [*(thing for thing in things if not _is_tall(thing)), *faces]
    tall = [thing for thing in things if _is_tall(thing)]
    count = len(small) + len(tall)
    if count * (ITEM_WIDTH - 10) <= room.w or len(small) < 2:
        places = spread(room, count, ITEM_WIDTH)
    else:
        across = math.ceil(len(small) / 2)
        left, right = room.cut_left(room.w * across * 0.75 / (across * 0.75 + len(tall)))
        places = [at for row in left.rows(2) for at in spread(row, across, COUNTER_WIDTH, 6)][: len(small)]
        places += spread(right, len(tall), ITEM_WIDTH, 4)
    for piece, at in zip((*small, *tall), places, strict=True):
        if isinstance(piece, str):
            handling.task(ui, context, f"item:{piece}", piece, Rect.around(at, COUNTER_WIDTH))
        else:
            _belonging(ui, context, piece, at, bears)


def _belonging(ui: Ui, context: Context, thing: ItemView, at: Point, bears: Weight | None) -> None:
    card = sprites.is_card(thing.id)
    handling.belonging(ui, context, "item", thing, at, ITEM_WIDTH if card else COUNTER_WIDTH)
    if thing.id in GAITS:
        ui.text(_("Ridden") if thing.active else _("Led"), (at[0], at[1] + 56), 16, CREAM, "italic", 0.5)
    elif bears is not None and not thing.active and Weight.N < ITEMS[thing.id].weight <= bears:
        ui.pill(_("On horse"), (at[0], at[1] + (66 if card else 30)), WOOD, 15)


def _partners(ui: Ui, room: Rect, context: Context, decision: Decision, deals: Sequence[Option]) -> None:
    across = math.ceil(len(deals) / 2)
    rows = [row for row in (deals[:across], deals[across:]) if row]
    size = 68 if len(deals) == 1 else 54
    if len(deals) == 1:
        caption, room = room.cut_bottom(34)
        ui.label(words.name(place_of(deals[0])), caption, 17, CREAM, "bold", 0.5)
    for row, strip in zip(rows, room.rows(len(rows)), strict=True):
        for option, at in zip(row, spread(strip, len(row), size, 6), strict=True):
            region, place = handling.partner_place(option), Rect.around(at, size)
            sprites.token(ui, place_of(option), at, size)
            if ui.hovers(region):
                ui.glow(place, round=True)
            tip = Tip(
                words.option_label(decision, option), _("Click to swap belongings, gold and discoveries.")
            )
            ui.target(region, place, partial(context.choose, option.id), round=True, tip=tip)


def draw_last_chance(ui: Ui, tray: Rect, context: Context) -> None:
    """9.3.1. It would only cover the map if he can carry all that he has."""
    text = _("Only what you can carry yourself is scored. Pack horses and hirelings do not help.")
    if own := context.view.own:
        if not (own.score.discarded or roster.hirelings_of(context.view, own.id)):
            return
        text += " " + _("As things stand, your score is {total}.").format(total=words.number(own.score.total))
        if own.score.discarded:
            text += " " + _("Too heavy to count: {items}.").format(items=words.counted(own.score.discarded))
    _draw_notice(ui, tray, _("Last chance before scoring"), text)


def draw_warning(ui: Ui, tray: Rect, context: Context, who: IndividualView) -> None:
    """While a potion is in hand."""
    for thing in who.belongings:
        held = ui.held in (f"item:{thing.id}", f"side:{thing.id}")
        if held and handling.ZONE + "active" in handling.offers(context, thing.id) and charms.warning(thing):
            _draw_notice(ui, tray, _("It works only today"), charms.warning(thing))


def _draw_notice(ui: Ui, tray: Rect, heading: str, text: str) -> None:
    height = 84 + ui.measure(text, 540, 18)[1]
    panel = Rect(tray.right - 616, tray.y - CLEARANCE - height, 600, height)
    ui.panel(panel)
    title, body = panel.inset(30, 22).cut_top(32, 2)
    ui.label(heading, title, 21, RED, "title")
    ui.paragraph(text, body, 18)


def _source(context: Context) -> str:
    """Where the find came from."""
    for event in reversed(context.session.events):
        match event:
            case e.Looted(pile=victim) if victim in CONTENT.characters or victim in CONTENT.natives:
                return _("Plundered from the {who}").format(who=words.name(victim))
            case e.Looted(pile=source) | e.Bought(trader=source) | e.GoldFound(source=source):
                return _("From: {place}").format(place=words.name(source))
            case e.PickedUp(clearing=source) | e.CacheUsed(pile=source):
                return _("From: {place}").format(place=words.name(source))
            case e.HandedOver():
                break
    return ""


def _heap(ui: Ui, room: Rect, context: Context, who: IndividualView) -> Sequence[ItemView | None]:
    heap = () if who.aloft else context.view.piles.get(who.place, ())
    for index, at in enumerate(spread(room, len(heap), 64)):
        handling.exhibit(ui, f"heap:{index}", heap[index], at, 64)
    return heap


def draw_load(ui: Ui, rect: Rect, who: IndividualView) -> None:
    for row, (label, weight) in enumerate(((_("Heaviest item"), who.load), (_("Can carry"), who.can_carry))):
        line = Rect(rect.x, rect.y + row * 23, rect.w, 23)
        ui.label(label, line, 17, PALE)
        ui.label(words.weight_name(weight), line, 18, CREAM, "bold", 1)
    if who.load > who.can_carry:
        ui.label(
            _("Too heavy: moving will drop it."), Rect(rect.x, rect.y + 48, rect.w, 22), 17, GLOW, "bold"
        )


def draw_find(ui: Ui, tray: Rect, context: Context, decision: Decision, thing: ItemView) -> None:
    """The find lies large above the tray, with a button for each place that it may go."""
    cost = charms.warning(thing) if decision.option(f"activate:{thing.id}") else ""
    story = [Span(words.describe(thing.id)), *[Span("\n" + cost, RED, bold=True)] * bool(cost)]
    if ITEMS[thing.id].kind in _MAGICAL and not context.view.variant.has_magic:
        note = _("Magic is left out of this game, so what matters is its price and its points.")
        story.insert(0, Span(note + "\n", bold=True))
    height = max(350, 182 + ui.measure(story, 504, 18)[1])
    panel = Rect(tray.cx - 400, tray.y - 16 - height, 800, height)
    ui.panel(panel)
    picture, text = panel.inset(32, 28).cut_left(204, 28)
    handling.belonging(ui, context, "item", thing, picture.centre, 200)
    title, text = text.cut_top(38)
    ui.label(words.name(thing.id), title, 28, INK, "title")
    source, text = text.cut_top(22, 4)
    ui.label(_source(context), source, 17, FADED, "italic")
    ui.paragraph(story, text, 18)
    labels = {"activate": _("Use it"), "keep": _("Pack it"), "abandon": pgettext("a belonging", "Leave it")}
    if context.view.variant.dropping:
        labels |= {"abandon": _("Lose it"), "set_down": _("Drop it")}
    if cost:
        labels["activate"] = _("Use it up")
    if thing.id in GAITS:
        labels |= {"activate": _("Ride it"), "keep": _("Lead it")}
    options = [option for option in decision.options if option.verb in labels]
    use = decision.option(f"activate:{thing.id}")
    worn = context.view.individuals[decision.actor].belongings
    bare = ITEMS[thing.id].armor and all(slot_of(one.id) != slot_of(thing.id) for one in worn if one.active)
    usual = use.id if use and not cost and (bare or ITEMS[thing.id].kind == "treasure") else None
    for option, place in zip(options, text.cut_bottom(48)[0].columns(max(3, len(options)), 10), strict=False):
        button(ui, place, context, decision, option, labels[option.verb], usual)


def draw_stack(ui: Ui, rect: Rect, context: Context, decision: Decision, who: IndividualView) -> None:
    left, ground = zones(ui, rect, [("left", _("Still to lay down"), 2), ("ground", _("Ground"), 1)])
    things = [thing for thing in who.belongings if decision.option(f"next:{thing.id}")]
    for thing, at in zip(things, spread(left, len(things), ITEM_WIDTH), strict=True):
        handling.belonging(ui, context, "item", thing, at, ITEM_WIDTH)
    _heap(ui, ground, context, who)
