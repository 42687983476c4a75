"""What the table says of a place or a hero: in tooltips, and on the card of the place underfoot."""

from dataclasses import dataclass
from functools import partial

from art.palette import FADED, GREEN, INK, RED
from engine.kingdom.board import is_centre, spot_of
from engine.kingdom.content import TOKENS
from engine.kingdom.odds import Odds, duel_odds, place_odds
from engine.kingdom.places import VILLAGE_REST
from engine.kingdom.terms import Relation, Site, relation
from engine.kingdom.views import HeroView, View
from game.kingdom import sprites, words
from game.kingdom.context import Context
from game.kingdom.language import _, ngettext
from game.ui import Card, Rect, Tip, Ui
from game.words import N_

WIDTH, HEAD, BAR = 330, 68, 44
RELATIONS = {
    Relation.OWN: N_("{colour}: your own colour"),
    Relation.NEUTRAL: N_("{colour}: neutral to you"),
    Relation.OPPOSED: N_("{colour}: opposed to you"),
}


def percent(chance: float) -> str:
    """Only what is certain reads as 0 or 100."""
    if 1e-9 < chance < 0.005:
        return _("under 1%")
    return _("over 99%") if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def draw_odds(ui: Ui, rect: Rect, odds: Odds) -> Rect:
    """Of fighting to the end. Returns the room that is left."""
    for label, chance, colour in ((_("You win"), odds.win, GREEN), (_("You die"), odds.die, RED)):
        row, rect = rect.cut_top(BAR)
        ui.odds(label, round(chance, 2), row, colour, percent(chance))
    row, rect = rect.cut_top(26)
    ui.label(
        _("You lose {count:.1f} hearts on average.").format(count=odds.hearts_lost), row, 17, FADED, "italic"
    )
    return rect


def standing_with(hero: HeroView, token: str) -> str:
    colour = TOKENS[token].colour
    if not (colour and hero.passes_for):
        return ""
    return _(RELATIONS[relation(hero.passes_for, colour)]).format(colour=words.name(colour))


@dataclass(frozen=True, slots=True)
class _Place:
    site: Site
    token: str | None
    hidden: bool
    title: str
    subtitle: str
    text: str
    odds: Odds | None


def _place(view: View, seat: int, spot: str, remark: str) -> _Place:
    site, lying, hero = view.tiles[spot].site, view.tokens.get(spot), view.heroes[seat]
    if lying is None or lying.token is None:
        subtitle = _("Face down") if lying else "" if site in (Site.HOME, Site.ROAD) else _("Cleared")
        text = "\n".join(filter(None, (words.describe(site), remark)))
        return _Place(site, None, bool(lying), words.name(site), subtitle, text, None)
    token = lying.token
    subtitle = standing_with(hero, token) or words.name(site)
    text = "\n".join(filter(None, (words.describe(token), remark)))
    odds = place_odds(view, seat, token) if hero.archetype and hero.hearts else None
    return _Place(site, token, False, words.name(token), subtitle, text, odds)


def place_note(ui: Ui, context: Context, spot: str, remark: str = "") -> Card:
    place = _place(context.view, context.reader, spot, remark)
    height = HEAD + ui.measure(place.text, WIDTH)[1] + (2 * BAR + 62 if place.odds else 0)
    return Card(WIDTH, height, partial(_draw_place, ui, place))


def _draw_place(ui: Ui, place: _Place, rect: Rect) -> None:
    head, rest = rect.cut_top(HEAD - 10, 10)
    mark, names = head.cut_left(56, 12)
    if place.token:
        sprites.token(ui, place.token, mark.centre, 56)
    elif place.hidden:
        sprites.token_back(ui, place.site, mark.centre, 56)
    else:
        ui.icon(sprites.icon_of(place.site), mark.centre, 46, FADED)
    title, subtitle = names.rows(2) if place.subtitle else (names, names)
    ui.label(place.title, title, 22, INK, "title")
    ui.label(place.subtitle, subtitle, 17, FADED, "italic")
    rest = rest.cut_top(ui.paragraph(place.text, rest), 10)[1]
    if place.odds:
        head, rest = rest.cut_top(24, 2)
        ui.heading(_("If you fight to the end"), head, note=_("with no spells"))
        draw_odds(ui, rest, place.odds)


def destination_note(ui: Ui, context: Context, square: str) -> Card | None:
    view, spot = context.view, spot_of(square)
    if view.tiles[spot].site is Site.ROAD:
        return None
    lying = view.tokens.get(spot)
    remarks = [_("Stopping here turns the token over.")] if lying and not lying.face_up else []
    if not is_centre(square):
        remarks.append(_("This is not the centre, where places are visited."))
    return place_note(ui, context, spot, " ".join(remarks))


def duel_note(ui: Ui, context: Context, rival: int) -> Card:
    odds = duel_odds(context.view.heroes[context.reader], context.view.heroes[rival])

    def draw(rect: Rect) -> None:
        head, rest = rect.cut_top(24, 2)
        ui.heading(_("To the death"), head, note=_("with no spells"))
        draw_odds(ui, rest, odds)

    return Card(WIDTH, 2 * BAR + 52, draw)


def gain_of_staying(view: View, seat: int) -> str:
    """What a whole turn in the place underfoot would restore to this hero."""
    hero = view.heroes[seat]
    lying = view.tokens.get(spot_of(hero.square))
    token = TOKENS[lying.token] if lying and lying.token else None
    hearts, spirit = 0, 0
    if token and token.site is Site.VILLAGE and hero.passes_for:
        hearts, spirit = VILLAGE_REST[relation(hero.passes_for, token.colour)]
    elif token and token.site is Site.FOUNTAIN:
        spirit = 1
    hearts = min(hearts, hero.most_hearts - hero.hearts)
    spirit = min(spirit, hero.most_spirit - hero.singles - hero.doubles)
    gains = [ngettext("{count} heart", "{count} hearts", hearts).format(count=hearts)] if hearts else []
    if spirit:
        gains.append(_("{count} spirit").format(count=spirit))
    if not gains:
        return _("Staying here would restore nothing.")
    return _("Stay here to regain {gains} as your next turn begins.").format(gains=words.listed(gains))


def draw_underfoot(ui: Ui, room: Rect, context: Context) -> None:
    """The card of the place, or else the chances against the rival who stands there."""
    if context.offered("explore", "rest"):
        remark = gain_of_staying(context.view, context.reader) if context.offered("rest") else ""
        note = place_note(ui, context, spot_of(context.view.heroes[context.reader].square), remark)
    else:
        note = duel_note(ui, context, int(context.offered("duel")[0].id.partition(":")[2]))
    page = Rect(room.x, room.y, note.w + 52, note.h + 48)
    ui.panel(page)
    ui.region("site", page)
    note.draw(page.inset(26, 24))


def role(hero: HeroView) -> str:
    if not (hero.colour and hero.archetype):
        return words.name(hero.colour) if hero.colour else ""
    return _("{colour} {archetype}").format(
        colour=words.name(hero.colour), archetype=words.name(hero.archetype)
    )


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def hero_tip(context: Context, seat: int) -> Tip:
    hero = context.view.heroes[seat]
    lines = [role(hero) or _("Has yet to choose a hero.")]
    if hero.archetype:
        text = _("Hearts {hearts} of {most}, gold {gold}, {points}.")
        lines.append(
            text.format(
                hearts=hero.hearts, most=hero.most_hearts, gold=hero.gold, points=points(hero.score.points)
            )
        )
    if hero.legend:
        lines.append(_("Carries: {card}.").format(card=words.name(hero.legend)))
    if seat in context.session.computers:
        lines.append(_("Played by the computer."))
    return Tip(context.session.names[seat], "\n".join(lines))
