"""Inside a service: what it offers, as cards to drag to a hero."""

from functools import partial

import pygame

from art import stall
from art.dungeon.premises import SIGNS, premises
from art.palette import BRASS, CREAM, INK, RED
from art.widgets import PALE
from engine.core.decisions import Refusal
from engine.dungeon.careers.figures import able
from engine.dungeon.companions import hiring
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.dice import chance_to_pass
from engine.dungeon.effects import asking
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.terms import Slot
from engine.dungeon.towns import deals, offers, prices
from engine.dungeon.towns.content import HOME, SERVICES
from engine.dungeon.towns.offers import Offer
from game.dungeon import sprites, words
from game.dungeon.choices import BUTTON, MEMBER, SLOT
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.panels import sheets
from game.dungeon.town import cards
from game.dungeon.words import things, towns
from game.ui import Card, Point, Rect, Span, Tip, Ui
from game.ui.canvas import spans_of
from game.words import N_

OFFER, COUNTER = "offer:", "counter"
AWNING, ASIDE, LEAST_HEIGHT = 46, 216, 490
GOODS = ("buy", "enquire", "fetch")
SHELVES = {"melee": N_("Melee"), "ranged": N_("Ranged"), "defence": N_("Shields and armour")}
_ICONS = {
    "rest": "bed", "sleep": "bed", "tend": "salve-pot", "mend": "broken-bone", "drill": "archery-target",
    "study": "open-book", "rumour": "speech-bubbles", "gamble": "perspective-dice-six", "pray": "clover",
    "charter": "ship-emblem", "labour": "crate", "settle": "cottage", "draw": "coins",
}  # fmt: skip


class Stall:
    def __init__(self) -> None:
        self.shelf = "melee"

    def draw(self, ui: Ui, rect: Rect, context: Context, hero: Figure, service: str) -> None:
        offered, armoury = offers.offers(context.view, hero, service), SERVICES[service].armoury
        if armoury:
            offered = [one for one in offered if shelf_of(one.what) == self.shelf]
            offered.sort(key=lambda one: (one.barred == "cannot-use", one.price))
        deeds = [one for one in offered if one.verb not in GOODS]
        goods = [one for one in offered if one.verb in GOODS]
        groups = (len(deeds), cards.DEED), (len(goods), cards.WARE)
        needed = max(LEAST_HEIGHT, cards.height_of(rect.w - ASIDE - 34, groups) + AWNING + 16)
        rect = rect if armoury else rect.centred(rect.w, min(rect.h, needed))
        ui.panel(rect.inset(-5), leather=True)
        with ui.clip(rect):
            ui.paint_in(rect, stall.wall)
            ui.paint_in(Rect(rect.x, rect.y - 40, rect.w, AWNING + 40), stall.awning, SIGNS[service][1])
        ui.target(COUNTER, rect)
        aside, shelves = rect.cut_top(AWNING + 8)[1].inset(12, 0).cut_left(ASIDE, 10)
        _draw_aside(ui, aside, context, hero, service)
        if armoury:
            tabs, shelves = shelves.cut_top(36, 4)
            labels = {key: _(label) for key, label in SHELVES.items()}
            ui.chips("shelf", tabs, labels, self.shelf, partial(setattr, self, "shelf"))
        with cards.spread(ui, f"shelves:{service}:{self.shelf}", shelves.cut_bottom(6)[1], groups) as places:
            for offer, place in zip(deeds + goods, places, strict=True):
                _draw_offer(ui, place, context, hero, offer, service)


def shelf_of(design: str) -> str:
    if weapon := gear.weapon_of(design):
        return "melee" if weapon.melee else "ranged"
    return "defence" if gear.armament_of(design) else "melee"


def _draw_aside(ui: Ui, rect: Rect, context: Context, hero: Figure, service: str) -> None:
    view = context.view
    button, rest = rect.cut_bottom(14)[1].cut_bottom(44, 8)
    ui.wash(rest, "#140c08b0", 8, BRASS + "70")
    picture, rest = rest.inset(12, 6).cut_top(168, 4)
    ui.paint(
        premises, service, at=(picture.cx + 2, picture.bottom - 18), bounds=(-140, -180, 280, 210), zoom=0.8
    )
    rest = rest.cut_top(ui.paragraph(towns.service_text(service), rest, 17, CREAM, "italic", 0.5), 8)[1]
    purse = _("{hero} can spend {coins}.").format(
        hero=words.name(hero.id), coins=things.coins(prices.funds(view, hero))
    )
    if prices.funds(view, hero) > hero.coins:
        purse = _("With the others' coins, {hero} can spend {coins}.").format(
            hero=words.name(hero.id), coins=things.coins(prices.funds(view, hero))
        )
    if service == HOME and view.towns.home:
        purse = _("Your savings are {coins}.").format(coins=things.coins(view.towns.savings))
    ui.paragraph(purse, rest, 17, PALE, "bold", 0.5)
    if context.option("back"):
        back = partial(context.choose, "back")
        ui.button(BUTTON + "back", button, _("Back to the street"), back, size=15, key=pygame.K_BACKSPACE)


def _face(ui: Ui, context: Context, hero: Figure, offer: Offer, service: str) -> cards.Face:
    verb, title = offer.verb, towns.offer_title(context.view, hero.id, offer.verb, offer.what)
    if verb == "learn":
        source = f"spell:{offer.what}"
        cost = _("Also takes {count} experience.").format(count=offers.spell_cost(hero, offer.what)[1])
        return cards.Face(title, partial(sprites.tile, ui, source), f"{cost} {words.describe(source)}")
    if verb == "hire":
        upkeep = _("Upkeep: {coins}.").format(coins=things.coins(COMPANIONS[offer.what].upkeep))
        return cards.Face(
            title, partial(sprites.portrait, ui, offer.what), f"{upkeep} {words.describe(offer.what)}"
        )
    text = towns.offer_text(verb) if verb in towns.OFFERS else ""
    if (chance := _chance(context, hero, offer)) is not None:
        text += " " + _("{odds} to succeed").format(odds=f"{chance:.0%}")
    if verb == "revive":
        return cards.Face(title, partial(sprites.portrait, ui, offer.what), text)
    if verb in _ICONS:
        return cards.Face(title, partial(cards.emblem, ui, _ICONS[verb], SIGNS[service][1]), text)
    return cards.Face(title, partial(sprites.tile, ui, sheets.item_source(offer.what)), text)


def _chance(context: Context, hero: Figure, offer: Offer) -> float | None:
    if offer.verb in deals.TESTS:
        attribute, target = deals.TESTS[offer.verb]
        return chance_to_pass(asking.attribute(context.view, hero, attribute), target)
    targets = {"gamble": deals.WINNING_THROW, "enquire": prices.rarity(offer.what)}
    return chance_to_pass(0, targets[offer.verb]) if offer.verb in targets else None


def _draw_offer(ui: Ui, rect: Rect, context: Context, hero: Figure, offer: Offer, service: str) -> None:
    region, face, is_good = OFFER + offer.id, _face(ui, context, hero, offer, service), offer.verb in GOODS
    reason = words.refusal_text(Refusal(offer.barred)) if offer.barred else None

    def draw(at: Point) -> None:
        if at != rect.centre:
            face.picture(Rect.around(at, cards.PICTURE))
            return
        (cards.draw_ware if is_good else cards.draw_deed)(ui, rect, face, ui.hovers(region) and not reason)
        if reason:
            ui.wash(rect, "#4a403848", 8)
            ui.icon("padlock", (rect.right - 16, rect.y + 17), 16, INK)
        if offer.verb == "enquire":
            ui.pill(
                _("Rare {needs}+").format(needs=prices.rarity(offer.what)), (rect.cx, rect.y + 11), size=15
            )
        if offer.price:
            ui.paint(stall.price_tag, str(offer.price), at=cards.tag_place(rect), size=(60, 24))

    carried = offer.verb in ("buy", "fetch")
    places = [MEMBER + hero.id]
    if carried:
        slots = {Slot.PACK, gear.slot_of(offer.what)}
        places = [
            *(MEMBER + one.id for one in able(context.view)),
            *(SLOT + slot for slot in Slot if slot in slots),
        ]
    ui.draggable(
        region,
        rect,
        draw,
        places if context.option(offer.id) else (),
        partial(_take, context, hero, offer),
        why_not=lambda place: context.refusal(offer.id, place.partition(":")[2] if place else None),
        on_click=None if carried or not context.option(offer.id) else partial(context.choose, offer.id),
        tip=partial(_tip, face, offer, reason),
        inspect=partial(_companion_card, ui, context, hero, offer.what) if offer.verb == "hire" else None,
        disabled=reason,
    )


def _companion_card(ui: Ui, context: Context, hero: Figure, kind: str) -> Card:
    return sheets.figure_card(ui, context.view, hiring.figure_of(kind, hero))


def _take(context: Context, hero: Figure, offer: Offer, place: str) -> None:
    """One drop buys a thing, and then puts it where it was dropped."""
    session, where = context.session, place.partition(":")[2]
    context.choose(offer.id)
    if offer.verb in GOODS and (decision := session.decision):
        new = [item for item in session.view.figures[hero.id].items if item not in hero.items]
        if onward := next((one for one in decision.options if one.piece in new and one.place == where), None):
            session.revise(1, (offer.id, onward.id))  # so that one undo takes back both


def _tip(face: cards.Face, offer: Offer, reason: str | None) -> Tip:
    tip = sheets.tip_of(sheets.item_source(offer.what)) if offer.verb in GOODS else Tip(face.title, face.text)
    text = list(spans_of(tip.text))
    if offer.verb == "enquire":
        text.append(Span(" " + _("Click to ask for it. The party may ask once.") + face.text, bold=True))
    if reason:
        text.append(Span(" " + reason, RED, bold=True))
    return Tip(tip.title, tuple(text), tip.icon)
