"""Tooltips for the map's clearings and pieces."""

from collections.abc import Sequence

from art.palette import FADED, GREEN, INK, RED, VIOLET
from art.pieces import die
from engine.realm.board import TERRAIN, number_of, tile_of
from engine.realm.chances.arrivals import arrivals
from engine.realm.content import CONTENT, MONSTERS
from engine.realm.effects import Roll
from engine.realm.odds import total_chances
from engine.realm.sets import original
from engine.realm.terms import DiceTable, Period, Terrain
from engine.realm.views import ChitView, IndividualView, View
from game.realm import words
from game.realm.board.auras import magic_lines
from game.realm.board.dangers import ROWS, Danger, callable_by, dangers_at
from game.realm.board.people import people_called_by
from game.realm.board.sources import sites_in, stands_in
from game.realm.board.stores import store_lines
from game.realm.language import _, ngettext
from game.realm.roll_odds import percent
from game.ui import Card, Rect, Span, Text, Tip, Ui
from game.words import rich

WIDTH = 310
TERRAIN_ICONS = {Terrain.WOODS: "pine-tree", Terrain.MOUNTAIN: "peaks", Terrain.CAVE: "torch"}

Odds = tuple[str, float, str]


def _terrain_text(clearing: str, climb: int) -> Text:
    if TERRAIN[clearing] is Terrain.MOUNTAIN:
        return rich(
            _("A mountain: climbing here takes {cost}."),
            RED,
            cost=_("{count} Move phases").format(count=climb),
        )
    if TERRAIN[clearing] is Terrain.CAVE:
        return rich(_("A cave: a day that touches it has {cost}."), RED, cost=_("no sunlight phases"))
    return rich(_("Woods: entering takes {cost}."), cost=_("1 Move phase"))


def _contents(view: View, clearing: str) -> list[Text]:
    here = [
        name for name, place in view.dwellings.items() if place == clearing and original(name) != "ghosts"
    ]
    here += [who.id for who in view.individuals.values() if stands_in(who, clearing)]
    denizens = [
        name for name, denizen in view.denizens.items() if denizen.place == clearing and not denizen.aloft
    ]
    denizens = [name for name in denizens if name not in view.individuals]
    here += [name for name in denizens if name in MONSTERS]
    here += list(dict.fromkeys(CONTENT.natives[name].group for name in denizens if name not in MONSTERS))
    here += [chit.face for chit in view.visitors if chit.place == clearing]
    here += sites_in(view, clearing)
    lines: list[Text] = [rich(_("Here: {things}."), things=words.counted(here))] if here else []
    if heap := len(view.piles.get(clearing, ())):
        text = ngettext("{count} thing lies on the ground.", "{count} things lie on the ground.", heap)
        lines.append(text.format(count=heap))
    return lines + store_lines(view, clearing)


def _lost(view: View, clearing: str, who: IndividualView | None) -> list[Odds]:
    """Under the Lost spell, a Move goes to whichever neighbour has the number rolled."""
    near = who is not None and any(road.to == clearing for road in view.board.roads.get(who.place, ()))
    if not (who and near and any(effect.misleads for effect in who.effects)):
        return []
    chance = total_chances(who.effects, Roll(DiceTable.LOST, who.place))[number_of(clearing)]
    return [(_("Lost: a Move can end here"), chance, VIOLET)]


def clearing_card(
    ui: Ui, view: View, clearing: str, notes: Sequence[Text] = (), hidden: float | None = None
) -> Card:
    """`notes` and the chance of being `hidden` there come from a plan."""
    me = view.individuals.get(view.own.id) if view.own else None
    dangers, unknown = dangers_at(view, clearing, me), view.chits[tile_of(clearing)].unknown
    lines = [
        _terrain_text(clearing, view.calendar.climb),
        *notes,
        *_contents(view, clearing),
        *magic_lines(view, clearing),
    ]
    if unknown:
        lines.append(_("Face-down chits in this tile may call monsters."))
    odds: list[Odds] = [] if hidden is None else [(_("You arrive hidden"), hidden, GREEN)]
    odds += _lost(view, clearing, me)
    if view.period is not Period.EVENING and (coming := arrivals(view, clearing, me)).any:
        if view.variant.quiet_monsters:
            odds.append((_("Monsters come if unhidden"), coming.any, RED))
            odds.append((_("Monsters come if hidden"), arrivals(view, clearing, me, hidden=True).any, RED))
        else:
            odds.append((_("Monsters come if you stop"), coming.any, RED))
        likeliest = (
            f"{words.counted(one.monsters)}\u00a0({percent(one.chance)})" for one in coming.groups[:3]
        )
        lines += [rich(_("Likeliest: {groups}."), groups=Span(", ".join(likeliest)))] * bool(unknown)
    return card(ui, TERRAIN_ICONS[TERRAIN[clearing]], words.name(clearing), lines, odds, dangers)


def chit_card(ui: Ui, view: View, tile: str, chit: ChitView, found: bool) -> Card:
    lines: list[Text] = [words.describe(chit.id)]
    if found:
        lines.append(_("You have discovered this site, and may loot it."))
    if not chit.public:
        lines.append(_("You have seen this chit, but it still lies face down."))
    if chit.spent:
        lines.append(_("It has had its chance to call monsters today."))
    calls = callable_by(view, chit.id, tile) + people_called_by(view, CONTENT.map_chits[chit.id].call)
    return card(ui, "scroll-unfurled", words.name(chit.id), lines, [], calls)


def _danger_text(danger: Danger) -> Text:
    if danger.chit:
        return rich(
            _("{chit} calls {monsters}"),
            chit=words.name(danger.chit),
            monsters=words.counted(danger.monsters),
        )
    template = (
        _("Always prowling: {monsters}") if len(danger.rows) == len(ROWS) else _("Prowling: {monsters}")
    )
    return rich(template, monsters=words.counted(danger.monsters))


def card(
    ui: Ui,
    icon: str,
    title: str,
    lines: Sequence[Text],
    odds: Sequence[Odds] = (),
    calls: Sequence[Danger] = (),
) -> Card:
    rows = [(danger, _danger_text(danger)) for danger in calls]
    height = 32 + sum(ui.measure(line, WIDTH)[1] + 4 for line in lines) + 46 * len(odds)
    height += sum(max(28, ui.measure(text, WIDTH - 34, 17)[1] + 4) for _danger, text in rows) + 28 * bool(
        rows
    )

    def draw(rect: Rect) -> None:
        ui.icon(icon, (rect.x + 14, rect.y + 12), 28, FADED)
        ui.label(title, Rect(rect.x + 38, rect.y, WIDTH - 38, 26), 20, INK, "title")
        y = rect.y + 34
        for line in lines:
            y += ui.paragraph(line, Rect(rect.x, y, WIDTH, 0)) + 4
        for label, chance, colour in odds:
            ui.odds(label, chance, Rect(rect.x, y, WIDTH, 40), colour, percent(chance))
            y += 46
        if calls:
            ui.heading(_("On a Monster Roll of"), Rect(rect.x, y, WIDTH, 24))
            y += 28
        for danger, text in rows:
            if len(danger.rows) == 1:
                ui.paint(die, 0, 0, 23, danger.rows[0], at=(rect.x + 12, y + 10), size=23)
            else:
                ui.icon("pawprint", (rect.x + 12, y + 10), 22, RED)
            y += max(28, ui.paragraph(text, Rect(rect.x + 34, y, WIDTH - 34, 0), 17) + 4)

    return Card(WIDTH, height, draw)


def heap_tip(view: View, clearing: str) -> Tip:
    things = ", ".join(
        words.name(item.id) if item else _("a face-down card") for item in view.piles[clearing]
    )
    text = rich(_("From the top: {things}. Search here and choose Loot to take from it."), things=things)
    return Tip(_("On the ground"), text, "pouch")
