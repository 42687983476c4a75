"""7.6.7: a visitor's spells, on the shelves and on the counter."""

from collections.abc import Callable, Mapping
from functools import partial

from art.palette import FADED, GOLD, INK
from engine.realm.asking import Ask
from engine.realm.content import CONTENT
from engine.realm.events import SpellsSeen
from game.realm import magic_sprites, sprites, words
from game.realm.language import _
from game.realm.market.goods import WANTED, draw_tag, not_yet_yours, place_on_cloth, shelve
from game.realm.market.stall import COUNTER, PACK, Choice, Stall, draw_choices, draw_prompt, write_on_cloth
from game.ui import Action, Point, Rect, Tip, Ui

UNKNOWN = "?"
Draft = Callable[[str | None], None]


def price(stall: Stall) -> int:
    return CONTENT.visitors[stall.trader].spell_price or 0


def on_sale(stall: Stall) -> list[str]:
    """They are face up only while he chooses among them. A face-down card goes by its type."""
    if stall.kind == Ask.LEARN:
        events = reversed(stall.context.session.events)
        return list(next(event for event in events if isinstance(event, SpellsSeen)).spells)
    box = CONTENT.boxes.get(stall.trader)
    return list(box.spells) if box else []


def on_counter(stall: Stall, draft: str | None) -> str | None:
    market = stall.view.market
    if stall.kind in (Ask.TRADE, Ask.LEARN):
        return draft if draft in on_sale(stall) else None
    return market.spell or UNKNOWN if market and market.studying and stall.decision else None


def _type_of(card: str) -> str:
    return str(CONTENT.spells[card].magic_type) if card in CONTENT.spells else card


def _has_chit_for(stall: Stall, card: str) -> bool:
    return any(stall.who.values_of(chit).magic_type == _type_of(card) for chit in stall.who.chits)


def _hindrance(stall: Stall, spell: str) -> str | None:
    """Why a card is not to be had."""
    if stall.option(f"study:{stall.trader}") or stall.option(f"learn:{spell}"):
        return None
    if stall.who.employer:
        return _("Only a character can learn a spell. (Rule 7.6.7d)")
    if stall.kind != Ask.LEARN:
        return _("You can bid for only one thing in a phase.")
    if _has_chit_for(stall, spell):
        return _("You cannot learn this spell from here again.")
    return _("Learning it takes a Magic chit of type {numeral}. (Rule 7.6.7b)").format(
        numeral=_type_of(spell)
    )


def _draw_card(
    ui: Ui, stall: Stall, region: str, spell: str, place: Rect, moves: Mapping[str, Action], why_not: str
) -> None:
    def draw(at: Point) -> None:
        if spell == UNKNOWN:
            ui.icon("tome", at, place.w * 0.8, GOLD, INK)
        elif spell not in CONTENT.spells:
            magic_sprites.spell_back(ui, _type_of(spell), at, place.w)
        else:
            magic_sprites.spell(ui, spell, at, place.w, variant=stall.view.variant)

    back = Tip(_("A face-down spell"), _("Only a character with a Magic chit of its type can learn it."))
    ui.draggable(
        region,
        place,
        draw,
        moves,
        lambda target: moves[target](),
        why_not=lambda _place: why_not,
        tip=back if spell not in CONTENT.spells else magic_sprites.spell_tip(spell),
        inspect=None
        if spell not in CONTENT.spells
        else partial(magic_sprites.spell_card, ui, spell, stall.view.variant),
    )


def draw_shelves(ui: Ui, stall: Stall, wall: Rect, draft: str | None, lay: Draft) -> None:
    spells, taken = on_sale(stall), on_counter(stall, draft)
    if taken and taken not in spells:
        taken = _type_of(taken) if taken != UNKNOWN else None
    feet, width = shelve(ui, wall, len(spells), sprites.CARD_ASPECT, 150, fewest=1)
    height = width * sprites.CARD_ASPECT
    for spell, (x, y) in zip(spells, feet, strict=True):
        if spell == taken:
            continue
        place, hindrance = Rect.around((x, y - height / 2 - 2), width, height), _hindrance(stall, spell)
        moves = {} if hindrance else dict.fromkeys((COUNTER, PACK), partial(lay, spell))
        region = f"lesson:{spell}"
        _draw_card(ui, stall, region, spell, place, moves, hindrance or _("Drop it on the counter."))
        draw_tag(ui, str(price(stall)), (x, y + 13))
        if hindrance and stall.kind == Ask.LEARN:
            ui.pill(_("Not for you"), (x, place.y), FADED, 15)


def draw_cloth(ui: Ui, stall: Stall, cloth: Rect, spell: str, moves: Mapping[str, Action]) -> Rect:
    """Returns the room beside the card."""
    place, rest = place_on_cloth(cloth)
    _draw_card(ui, stall, WANTED, spell, place, moves, not_yet_yours())
    return rest


def explain(ui: Ui, stall: Stall, rect: Rect, spell: str) -> None:
    if spell in CONTENT.spells:
        write_on_cloth(ui, rect, words.spell_name(spell), words.spell_card(spell).text, 0)
    elif stall.kind == Ask.TRADE:
        about = _("Looking spends the phase. You may then pick one to bid for, or none.")
        write_on_cloth(ui, rect, _("A face-down spell"), about, 0)
    else:
        write_on_cloth(ui, rect, _("A face-down spell"), _("Only the buyer knows which it is."), 0)


def offer(stall: Stall) -> Choice:
    """The way in from the Trade decision."""
    caption = _("This spends the phase")
    if not any(_has_chit_for(stall, card) for card in on_sale(stall)):
        caption = _("But you have no chit of their types")
    return Choice("study", _("Look at the spells"), stall.chooser(f"study:{stall.trader}"), caption)


def ask(ui: Ui, stall: Stall, spell: str | None) -> None:
    if len(stall.options) > 1:
        text = _("Drag one to the counter, and ask its price.")
    else:
        text = _("There is none here that you can learn.")
    draw_prompt(ui, stall.context, stall.layout.whole, "open-book", _("Choose a spell"), text)
    empty = None if spell else _("Drag a spell to the counter first.")
    main = Choice("bid", _("Ask the price"), stall.chooser(f"learn:{spell}"), _("The dice decide it"), empty)
    leave = Choice("pass", _("Learn nothing"), stall.chooser("pass"), tip=_("The phase is spent."))
    draw_choices(ui, stall.layout.buttons, [main], [leave])
