"""A Search phase: one card for each table that he may roll on, with its exact odds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from art.palette import AMBER, CREAM, FADED, GREEN, INK, RED
from engine import Decision, Option
from engine.realm.asking import PASS
from engine.realm.board import TERRAIN, tile_of
from engine.realm.day.loot import CAIRNS, CRYPT, POOL, is_shut_vault
from engine.realm.effects import Roll
from engine.realm.odds import loot_chance, result_chances
from engine.realm.sets import original
from engine.realm.terms import DiceTable
from engine.realm.views import IndividualView, View
from game.realm import roll_odds, words
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.day import faces, prospecting
from game.realm.day.offering import Fate, draw_offering
from game.realm.day.panel import BAND, Choose, card_face, tray
from game.realm.day.results import result_name
from game.realm.language import _, ngettext
from game.ui import Action, Rect, Span, Tip, Ui
from game.words import N_

HEIGHT, ROW = 262, 23
ICONS = {
    "peer": "telescope",
    "locate": "compass",
    "magic_sight": "crystal-ball",
    "loot": "chest",
    "runes": "rune-tablet",
}
RUNES = Fate(N_("Whose runes?"), "rune-tablet", N_("Read"))
UNWELCOME = ("curse", "power_of_the_pit")


@dataclass(frozen=True, slots=True)
class Offer:
    option: Option
    title: str
    purpose: str
    chances: list[tuple[str, float, str]]
    note: str = ""
    tip: Tip | None = None


def _afar(decision: Decision, view: View) -> dict[str, Option]:
    """The other clearings that he may peer into."""
    here = view.individuals[decision.actor].place
    return {o.place: o for o in decision.options if o.verb == "peer" and o.place and o.place != here}


def _offer(view: View, actor: str, option: Option) -> Offer:
    who, table, place = view.individuals[actor], DiceTable(option.piece or ""), option.place or ""
    if table is DiceTable.LOOT:
        count = len(view.piles.get(place, ()))
        chance = loot_chance(who.effects, who.place, count)
        if cache := view.caches.get(place):
            return _cache_offer(option, who, count, cache.gold)
        chances = [(_("You take something"), chance, GREEN), (_("Nothing"), 1 - chance, FADED)]
        left = ngettext("{count} thing lies here.", "{count} things lie here.", count).format(count=count)
        title = _("Loot the ground") if place in TERRAIN else _("Loot: {site}").format(site=words.name(place))
        return Offer(option, title, _("Take a treasure"), chances, f"{left} {_cost(view, place)}")
    seen = tuple(chit.id for chit in view.chits[tile_of(who.place)].known)
    results = result_chances(who.effects, Roll(table, who.place, map_chits=seen))
    chances = [
        (result_name(result), chance, RED if result in UNWELCOME else FADED if result == "nothing" else INK)
        for result, chance in results.items()
    ]
    purposes = {
        DiceTable.PEER: _("Best for hidden paths"),
        DiceTable.LOCATE: _("Best for sites and passages"),
        DiceTable.MAGIC_SIGHT: _("Your only way to search"),
        DiceTable.READING_RUNES: _runes_name(option),
    }
    purpose = (
        _prospect(view, actor, table, place, results)
        or purposes.get(table)
        or _cost(view, place)
        or _("Try your luck")
    )
    rolls = [
        roll_odds.table_line(who, then) for one, then in roll_odds.FOLLOW_UPS.items() if results.get(one)
    ]
    text = [span for line in rolls for span in (Span("\n"), *line)][1:]
    tip = Tip(_("If it comes to another roll"), text) if rolls else None
    magical = who.artifacts or any(who.values_of(chit).magic_type for chit in who.chits)
    futile = table is DiceTable.READING_RUNES and not magical
    note = _("With no Magic chit, you can learn no spell.") if futile else ""
    return Offer(option, words.name(table), purpose, chances, note, tip)


def _prospect(view: View, actor: str, table: DiceTable, place: str, results: Mapping[str, float]) -> str:
    """What the table can find in this clearing, where the map shows it."""
    if table not in (DiceTable.LOCATE, DiceTable.PEER):
        return ""

    def chance(find: str) -> float:
        return sum(odds for one, odds in results.items() if one == "choice" or find in one.split("_and_"))

    locating = table is DiceTable.LOCATE
    if locating and (sites := prospecting.sites_to_find(view, actor, place)):
        names = words.listed([words.name(site) for site in sites])
        return _("{sites}: {chance:.0%} to find").format(sites=names, chance=chance("discover_chits"))
    kind = "passage" if locating else "path"
    if prospecting.has_road_to_find(view, actor, place, kind):
        text = (
            _("Secret passage: {chance:.0%} to find") if locating else _("Hidden path: {chance:.0%} to find")
        )
        return text.format(chance=chance(f"{kind}s"))
    if not locating:
        return _("No path to find here")
    return _("No site or passage to find") if prospecting.is_an_open_book(view, place) else ""


def _cache_offer(option: Option, who: IndividualView, count: int, gold: int | None) -> Offer:
    """10.A.4.3.2."""
    top, any_ = (loot_chance(who.effects, who.place, depth) for depth in (1, count + 1))
    coins = _("Any gold in it") if gold is None else _("Its {gold} gold").format(gold=gold)
    chances = [
        (coins, top, GREEN),
        (_("A belonging"), any_ - top, GREEN),
        (_("Nothing"), abs(1 - any_), FADED),
    ]
    left = ngettext("{count} belonging is in it.", "{count} belongings are in it.", count).format(count=count)
    title = _("Loot: {site}").format(site=words.name(option.place or ""))
    return Offer(option, title, _("Rob the cache"), chances, left)


def _runes_name(option: Option) -> str:
    spell = option.detail("spell")
    return words.spell_name(str(spell)) if spell else words.name(option.place or "")


def _cost(view: View, pile: str) -> str:
    """7.5.5d."""
    if original(pile) == CAIRNS:
        return _("Each try fatigues one asterisk.")
    if original(pile) == POOL:
        return _("Each find fatigues one asterisk.")
    locked = original(pile) == CRYPT or is_shut_vault(pile, view.open_vaults)
    return _("Takes T strength or the keys.") if locked else ""


class Searching:
    def __init__(self, choose: Choose) -> None:
        self._choose = choose
        self._reading: Decision | None = None  # at which he is choosing among several runes

    def _read(self, decision: Decision | None) -> None:
        self._reading = decision

    def height(self, context: Context) -> float:
        return HEIGHT

    def marks(self, ui: Ui, context: Context) -> Marks:
        assert context.decision
        afar = _afar(context.decision, context.view)
        return Marks(
            {place: partial(self._choose, context, option) for place, option in afar.items()}, lit=afar
        )

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        decision, view = context.decision, context.view
        assert decision
        afar = _afar(decision, view)
        runes = [option for option in decision.options if option.verb == "runes"]
        if decision is self._reading:
            self._draw_runes(ui, tray(ui, rect), context, runes)
            return
        tables = [o for o in decision.options if o.piece and o.place not in afar and o not in runes[1:]]
        offers = [_offer(view, decision.actor, option) for option in tables]
        may_pass = PASS in decision.options
        side, room = None, tray(ui, rect).inset(0, 4)
        if afar and len(offers) == 1:
            advice, room = room.cut_left(room.w / 2, 20)
            text = _("Click any lit clearing on the map to peer into it, with these chances.")
            ui.paragraph(text, advice.centred(420, 90), 24, CREAM, "italic", 0.5)
            offers = [replace(offers[0], purpose=_("Or click here for your own clearing"))]
        elif afar or may_pass:
            side, room = room.cut_right(140 if len(offers) < 4 else 110, 16)
        row = room.centred(min(room.w, 340 * len(offers)), room.h)
        for offer, place in zip(offers, row.columns(len(offers), 14), strict=True):
            if len(runes) > 1 and offer.option in runes:
                several = replace(offer, purpose=_("Choose among {count}…").format(count=len(runes)))
                _draw_offer(ui, place, "search:runes", several, partial(self._read, decision))
            else:
                _draw_offer(
                    ui,
                    place,
                    f"option:{offer.option.id}",
                    offer,
                    partial(self._choose, context, offer.option),
                )
        if side and may_pass:
            button, side = side.cut_bottom(44, 10)
            tip = _("You cannot loot what you know to be here, so you need not search.")
            ui.button("option:pass", button, _("Pass"), partial(context.choose, PASS.id), tip=tip)
        if side and afar:
            ui.paragraph(
                _("Or click a lit clearing to peer into it from afar."), side, 18, CREAM, "italic", 0.5
            )

    def _draw_runes(self, ui: Ui, rect: Rect, context: Context, runes: list[Option]) -> None:
        side, room = rect.cut_right(110, 20)
        ui.button("search:back", side.centred(side.w, 52), _("Back"), partial(self._read, None))
        draw_offering(ui, room, context, RUNES, [faces.runes(ui, context.view, option) for option in runes])


def _draw_offer(ui: Ui, rect: Rect, id: str, offer: Offer, choose: Action) -> None:
    if ui.hover == id:
        ui.glow(rect)
    ui.paint_in(rect, card_face, CREAM if ui.hover == id else "#f0e2bc", AMBER)
    band, face = rect.cut_bottom(BAND)
    head, rows = face.inset(12, 8).cut_top(34, 4)
    ui.icon(ICONS[offer.option.verb], (head.x + 15, head.cy), 30, AMBER)
    ui.label(offer.title, head.cut_left(38)[1], 22, INK, "title")
    for text, chance, colour in offer.chances:
        row, rows = rows.cut_top(ROW)
        if chance:
            ui.wash(row._replace(w=max(6, row.w * chance)).inset(0, 1), AMBER + "40", 3)
        ui.label(text, row.inset(4, 0).cut_right(42)[1], 17, colour)
        ui.label(f"{chance:.0%}", row, 18, colour, "bold", 1)
    if offer.note:
        ui.paragraph(offer.note, rows.inset(4, 8), 17, FADED, "italic")
    ui.label(offer.purpose, band.inset(6, 0), 17, CREAM, "bold", 0.5)
    ui.region(id, rect, choose, solid=True, tip=offer.tip)
