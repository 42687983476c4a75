"""Caches and dropped belongings on the map (10.A.4, 10.A.5)."""

from functools import partial

from art.palette import BRASS, CREAM, INK, LEATHER, TEAL
from engine.realm.terms import dropped_in
from engine.realm.views import View
from game.realm import sprites, words
from game.realm.board import tokens
from game.realm.board.lens import Lens
from game.realm.language import _, ngettext
from game.ui import Point, Rect, Text, Tip
from game.words import rich

MOST_SHOWN = 3


def draw_stores(lens: Lens) -> None:
    """Below the clearing, to the right of any heap of lost things."""
    view = lens.view
    clearings = [cache.place for cache in view.caches.values()]
    clearings += [pile.removeprefix(dropped_in("")) for pile in view.piles if pile.startswith(dropped_in(""))]
    for clearing in dict.fromkeys(clearings):
        (x, y), left = lens.at(clearing), 62 if clearing in view.dwellings.values() else 10
        for index, pile in enumerate(view.stores_in(clearing)):
            at = x + (left + 52 * index) * lens.size, y + 56 * lens.size
            (_draw_cache if pile in view.caches else _draw_dropped)(lens, pile, at)


def _draw_cache(lens: Lens, name: str, at: Point) -> None:
    ui, view, place = lens.ui, lens.view, Rect.around(at, 42 * lens.size)
    ui.wash(place, LEATHER, 8, BRASS)
    ui.icon("barrel", at, 32 * lens.size, CREAM, INK)
    if any(name in own.discoveries for own in view.owned.values()):
        tokens.badge(ui, (place.right, place.y), lens.size, "shovel", TEAL)
    ui.region(f"store:{name}", place, tip=partial(cache_tip, view, name))


def _draw_dropped(lens: Lens, pile: str, at: Point) -> None:
    things, width = lens.view.piles[pile], round(26 * lens.size) * 2
    for index, thing in enumerate(things[:MOST_SHOWN]):
        sprites.item(lens.ui, thing, (at[0] + index * 14 * lens.size, at[1]), width)
    if len(things) > MOST_SHOWN:
        lens.ui.pill(f"×{len(things)}", (at[0] + 48 * lens.size, at[1] + 16 * lens.size), INK, 15)
    place = Rect(at[0] - width / 2, at[1] - width / 2, width + 28 * lens.size, width)
    lens.ui.region(f"store:{pile}", place, tip=partial(dropped_tip, lens.view, pile))


def _contents(view: View, pile: str) -> str:
    return words.counted(thing.id if thing else None for thing in view.piles.get(pile, ()))


def cache_tip(view: View, name: str) -> Tip:
    cache = view.caches[name]
    gold = (
        _("Its gold is secret.") if cache.gold is None else _("It holds {gold} gold.").format(gold=cache.gold)
    )
    known = any(name in own.discoveries for own in view.owned.values())
    how = (
        _("You know where it is, and may loot it.") if known else _("To loot it, first discover sites here.")
    )
    text = _("Made by the {maker}, who alone can open it. {gold} Belongings: {things}. {how}")
    things = _contents(view, name) or _("none")
    return Tip(
        words.name(name),
        text.format(maker=words.name(cache.maker), gold=gold, things=things, how=how),
        "barrel",
    )


def dropped_tip(view: View, pile: str) -> Tip:
    text = _("{things}. Anyone here may pick them up as a phase ends, with no roll.")
    return Tip(_("Dropped"), rich(text, things=_contents(view, pile)), "hand")


def store_lines(view: View, clearing: str) -> list[Text]:
    """For the clearing's card."""
    lines: list[Text] = []
    if count := sum(cache.place == clearing for cache in view.caches.values()):
        text = ngettext("{count} cache is hidden here.", "{count} caches are hidden here.", count)
        lines.append(text.format(count=count))
    if things := _contents(view, dropped_in(clearing)):
        lines.append(rich(_("In plain sight: {things}."), things=things))
    return lines
