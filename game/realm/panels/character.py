"""A character's or hired leader's panel: what anyone may see, and the rest for his own player."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from art.palette import AMBER, BONE, FADED, GOLD, GREEN, INK, RED, TEAL
from art.widgets import WOOD, pill_size
from engine.realm.content import GAITS
from engine.realm.terms import Category, ChitState
from engine.realm.variants.stages import advantages_at
from engine.realm.views import IndividualView, ItemView, OwnView
from game.realm import portraits, sprites, words
from game.realm.context import Context
from game.realm.language import _, ngettext
from game.realm.panels import growth, handling, roster, sorcery, tasks
from game.realm.panels.page import Page
from game.realm.panels.progress import CATEGORY_ICONS
from game.realm.panels.seats import status
from game.realm.words import customs, goals
from game.ui import Rect, Tip, Ui

__all__ = ["CATEGORY_ICONS", "CharacterPanel"]

COUNTER = 54
FEW_ROADS = 6
LOW_WINDOW = 1000


class CharacterPanel(Page):
    def __init__(
        self,
        ui: Ui,
        rect: Rect,
        context: Context,
        who: IndividualView,
        untimely: Callable[[], str] | None,
        open_book: Callable[[str], object],
    ) -> None:
        super().__init__(ui, rect, context)
        self.who, self.untimely, self.own = who, untimely, context.view.owned.get(who.id)
        self.open_book = open_book

    def draw(self) -> None:
        self._head()
        if self.who.phantom:
            self.paragraph(roster.term(self.context.view, self.who.id))
            return
        if self.who.employer:
            self._service(self.who.employer)
        else:
            self._points()
            sorcery.draw_form(self, self.who)
            self._chits()
            sorcery.draw_spells(self, self.who, self.open_book)
            tasks.draw_carried(self, self.who.id)
        active = [thing for thing in self.who.belongings if thing.active]
        counters = [thing for thing in active if not sprites.is_card(thing.id)]
        riding = any(thing.id in GAITS for thing in counters)
        self._belongings("arms", _("Arms and mount") if riding else _("Arms"), counters)
        cards = [thing for thing in active if sprites.is_card(thing.id)]
        inactive = [thing for thing in self.who.belongings if not thing.active]
        packed = [*inactive, *[None] * self.who.face_down_cards]
        if cards and packed and self.ui.rect.h < LOW_WINDOW:
            self._belongings("cards", _("Treasures and pack"), [*cards, *packed], mixed=True)
        else:
            self._belongings("cards", _("Treasures in use"), cards)
            self._belongings("pack", _("Pack"), packed)
        self._frozen()
        if self.own:
            self._discoveries(self.own)

    def _head(self) -> None:
        ui, who = self.ui, self.who
        emblem, text = self.take(70).cut_left(72, 10)
        sprites.token_of(ui, who, emblem.centre, 66)
        card = (
            None if who.employer else partial(portraits.portrait_card, ui, who.id, self.context.view.variant)
        )
        look = partial(self.context.focus, who.place)
        ui.region("side:emblem", emblem, look, tip=sprites.tip(who.id), inspect=card)
        name, rest = text.cut_top(40)
        ui.label(words.name(who.id), name, 28, INK, "title")
        ui.caption(status(self.context.view, who), rest.cut_top(22)[0], 17, FADED, "italic")
        row = self.take(30)
        x = row.x
        for index, (label, colour, tip) in enumerate(self._marks()):
            width = pill_size(label, 15)[0]
            if x + width > row.right:
                row, x = self.take(28), row.x
            ui.pill(label, (x, row.cy), colour, 15, 0)
            ui.region(f"side:mark:{index}", Rect(x, row.cy - 12, width, 24), tip=tip)
            x += width + 6

    def _marks(self) -> list[tuple[str, str, Tip]]:
        who, weight = self.who, words.weight_name(self.who.vulnerability)
        frailty = _("{harm} harm kills, unless it strikes armor. Less harm wounds.").format(harm=weight)
        marks = [(weight, WOOD, Tip(_("Vulnerability"), words.describe(who.id) if who.employer else frailty))]
        if who.phantom or who.form:
            marks = []
        if who.guide:
            marks.append(
                (_("Follows the {guide}").format(guide=words.name(who.guide)), AMBER, sprites.tip("follow"))
            )
        for advantage in () if who.employer else advantages_at(who.id, who.stage):
            marks.append(
                (words.name(advantage), TEAL, Tip(words.name(advantage), words.advantage_text(advantage)))
            )
        marks += growth.marks(self.context.view, who)
        for ability in (one for one in (*who.sources, who.kin) if one and one in customs.ABILITIES):
            marks.append((words.name(ability), TEAL, Tip(words.name(ability), customs.ability_text(ability))))
        marks += sorcery.marks(self.context.view, who)
        if who.berserk:
            marks.append((_("Berserk today"), RED, sprites.tip("berserk")))
        if who.wished_strength:
            marks.append((_("Wish: Strength"), GREEN, sprites.tip("strength")))
        if who.far_sight:
            marks.append(
                (words.name("far_sight"), GREEN, Tip("", _("Today you may peer into any clearing.")))
            )
        return marks

    def _service(self, employer: str) -> None:
        """A leader's term, gold and counters."""
        ui, view, leader = self.ui, self.context.view, self.who.id
        line, denizen = self.take(32), view.denizens[leader]
        ui.region("side:term", line, tip=roster.term(view, leader))
        bond = _("Controlled by the {who}") if denizen.controlled else _("Hired by the {who}")
        if not denizen.controlled:
            left = roster.time_left(view, denizen.hired_until)
            line = roster.draw_time_left(ui, line, left, roster.is_leaving(view, leader))
        ui.label(bond.format(who=words.name(employer)), line, 18, INK, "bold")
        purse, *cells = self.take(72).columns(4)
        ui.icon(CATEGORY_ICONS[Category.GOLD], (purse.x + 17, purse.cy - 10), 30, GOLD, INK)
        ui.label(
            words.number(self.own.gold) if self.own else "?",
            Rect(purse.x + 38, purse.y + 14, 42, 24),
            23,
            INK,
            "bold",
        )
        ui.text(words.name(Category.GOLD), (purse.x + 4, purse.y + 58), 15, FADED)
        ui.region(
            "side:gold",
            purse,
            tip=_("A leader keeps his own purse. It scores only once he hands it over in a deal."),
        )
        for (piece, dark), cell in zip(
            ((leader, False), (leader, True), (denizen.horse, False)), cells, strict=True
        ):
            if piece:
                sprites.denizen(ui, piece, cell.centre, 64, dark, view=view)
                card = partial(sprites.denizen_card, ui, piece, view)
                ui.region(f"side:counter:{piece}:{dark:d}", cell, tip=sprites.tip(piece), inspect=card)
        if not self.who.belongings and not self.who.face_down_cards:
            idle = _("Carries nothing. A leader can trade, loot and carry, but not use what he holds.")
            self.paragraph(roster.term(view, leader) if denizen.controlled else idle)

    def _points(self) -> None:
        ui, who = self.ui, self.who
        amounts = {
            Category.GOLD: words.number(self.own.gold) if self.own else "?",
            Category.FAME: words.number(who.fame),
            Category.NOTORIETY: words.number(who.notoriety),
        }
        tips = {category: sprites.tip(category) for category in amounts}
        for line in self.own.score.lines if self.own else ():
            if line.owned and line.category in amounts:  # as the goals count it
                amounts[line.category] = words.number(line.recorded + line.owned)
                tips[line.category] = Tip(words.name(line.category), goals.from_belongings(line))
            elif line.starting:
                tips[line.category] = Tip(words.name(line.category), goals.standing(line))
        for (category, amount), cell in zip(amounts.items(), self.take(50).columns(3), strict=True):
            metal = BONE if category is Category.NOTORIETY else GOLD
            ui.icon(CATEGORY_ICONS[category], (cell.x + 17, cell.cy), 30, metal, INK)
            ui.label(amount, Rect(cell.x + 40, cell.y + 4, cell.w - 40, 24), 23, INK, "bold")
            ui.text(words.name(category), (cell.x + 40, cell.y + 42), 15, FADED)
            ui.region(f"side:{category}", cell, tip=tips[category])

    def _chits(self) -> None:
        states = list(self.who.chits.values())
        tired, hurt = states.count(ChitState.FATIGUED), states.count(ChitState.WOUNDED)
        notes = [ngettext("{count} fatigued", "{count} fatigued", tired).format(count=tired)] * bool(tired)
        notes += [ngettext("{count} wounded", "{count} wounded", hurt).format(count=hurt)] * bool(hurt)
        self.heading(_("Action chits"), _("frozen, but for colours") if self.who.form else ", ".join(notes))
        for chit, cell in zip(sprites.in_order(self.who.chits), self.take(112).grid(6, 2), strict=False):
            handling.chit(self.ui, self.context, "side", self.who, chit, Rect.around(cell.centre, 50))

    def _belongings(
        self, key: str, title: str, things: Sequence[ItemView | None], mixed: bool = False
    ) -> None:
        """Where things in use and packed ones are `mixed`, the packed ones are marked."""
        if not things:
            return
        self.heading(title)
        card = 92 if len(things) <= 3 and self.ui.rect.h >= LOW_WINDOW else 75
        widths = [card if thing is None or sprites.is_card(thing.id) else COUNTER for thing in things]
        across = int(self.rect.w // (max(widths) + 4))
        rows = math.ceil(len(things) / across)
        height = card * sprites.CARD_ASPECT if card in widths else COUNTER
        cells = self.take((height + 8) * rows).grid(across, rows)
        for index, (thing, width, cell) in enumerate(zip(things, widths, cells, strict=False)):
            if thing and (self.own or handling.offers(self.context, thing.id)):
                handling.belonging(self.ui, self.context, "side", thing, cell.centre, width, self.untimely)
            else:
                handling.exhibit(self.ui, f"side:{key}:{index}", thing, cell.centre, width, owned=True)
            if mixed and not (thing and thing.active):
                self.ui.pill(_("Packed"), (cell.cx, cell.y + 10), WOOD, 15)

    def _frozen(self) -> None:
        """4.6.9b."""
        gold = self.own.frozen_gold if self.own else 0
        if not (self.who.frozen or gold):
            return
        self.heading(_("Frozen"), _("with {gold} gold").format(gold=gold) if gold else "")
        if self.who.frozen:
            self.paragraph(words.counted(thing.id if thing else None for thing in self.who.frozen))

    def _discoveries(self, own: OwnView) -> None:
        if not own.discoveries:
            return
        self.heading(_("Discoveries"))
        roads = [words.name(found) for found in own.discoveries if "." in found]
        if len(roads) > FEW_ROADS:
            roads = [_("{count} hidden paths and passages, shown on the map").format(count=len(roads))]
        sites = [words.name(found) for found in own.discoveries if "." not in found]
        self.paragraph(", ".join(sites + roads))
