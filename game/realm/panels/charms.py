"""What magic has done to a belonging: an opened potion, an anointed weapon, the spells in a book."""

from art.palette import RED, TEAL, VIOLET
from engine.realm.content import ITEMS
from engine.realm.potions import WITHERED_CLAW
from engine.realm.views import ItemView, View
from game.realm import sprites, words
from game.realm.language import _
from game.realm.spellbook.castings import condition
from game.ui import Span, Tip, Ui
from game.ui.canvas import spans_of
from game.ui.geometry import Rect


def warning(thing: ItemView) -> str:
    """4.4.3: what activating a potion costs."""
    if not ITEMS[thing.id].use or thing.opened:
        return ""
    text = _("Using it now uses it up: at Midnight it is gone, whether you needed it or not.")
    if thing.id == WITHERED_CLAW:
        text += " " + _("It always brings a curse as well as the wish.")
    return text


def _spells(view: View, item: str) -> tuple[int, int]:
    """How many are awake, and how many asleep."""
    return (view.awakened.get(item, 0), view.spell_cards.get(item, 0)) if ITEMS[item].magic_type else (0, 0)


def _notes(view: View, thing: ItemView) -> list[str]:
    if inert := view.variant.refusal_of_item(thing.id):
        return [words.refusal_text(inert)]
    notes, (awake, asleep) = [], _spells(view, thing.id)
    if thing.opened:
        notes.append(_("Opened: it is gone at Midnight."))
    if thing.applied_to:
        notes.append(_("Applied to the {weapon}.").format(weapon=words.name(thing.applied_to)))
    if awake or asleep:
        notes.append(_("Spells awake: {awake}. Asleep: {asleep}.").format(awake=awake, asleep=asleep))
    if asleep:
        notes.append(_("Search with Reading Runes, while it is in use, to wake one."))
    if potions := _potions_on(view, thing.id):
        notes.append(_("Treated with: {potions}.").format(potions=words.counted(potions)))
    for casting in view.castings:
        if thing.id in casting.bearers:
            notes.append(f"{words.spell_name(casting.spell)}: {condition(casting, thing.id).label}.")
    return notes


def _potions_on(view: View, item: str) -> list[str]:
    return [one.id for who in view.individuals.values() for one in who.belongings if one.applied_to == item]


def tip(view: View, thing: ItemView) -> Tip:
    plain, notes, cost = sprites.item_tip(thing), " ".join(_notes(view, thing)), warning(thing)
    spans = [Span(text + "\n", ink, bold=True) for text, ink in ((notes, VIOLET), (cost, RED)) if text]
    return Tip(plain.title, (*spans, *spans_of(plain.text)))


def draw_mark(ui: Ui, view: View, thing: ItemView, rect: Rect) -> None:
    """A word over the picture of the piece that lies in `rect`."""
    awake, asleep = _spells(view, thing.id)
    at = rect.cx, rect.y + rect.h * 0.34
    if thing.colour:
        ui.pill(words.colour_term(thing.colour).name, (rect.cx, rect.y + rect.h * 0.12), VIOLET, 15)
    elif thing.opened:
        ui.pill(_("Opened"), at, TEAL, 15)
    elif awake and asleep:
        ui.pill(_("{count} awake").format(count=awake), at, VIOLET, 15)
    elif awake or asleep:
        ui.pill(_("Awake") if awake else _("Asleep"), at, VIOLET, 15)
    elif _potions_on(view, thing.id):
        ui.icon("round-bottom-flask", (rect.right - 4, rect.y + 4), 22, VIOLET, "#ffffff")
