"""A fight takes the whole table: the enemy's card, the dice, the hero and the odds."""

from functools import partial

from art.kingdom.cards import ENEMY_SIZE
from art.palette import FADED, INK, PAPER, RED, TEAL, VIOLET
from engine.kingdom.board import spot_of
from engine.kingdom.events import DuelBegan, FightBegan
from engine.kingdom.odds import Odds, fight_odds
from engine.kingdom.views import HeroView, View
from game.kingdom import sprites
from game.kingdom.context import Context
from game.kingdom.fight.arena import draw_arena
from game.kingdom.fight.bout import Bout
from game.kingdom.language import _, ngettext
from game.kingdom.panels import notes
from game.kingdom.panels.scenery import draw_scenery
from game.kingdom.panels.sidebar import draw_vitals
from game.playback import Beat
from game.ui import Rect, Ui
from game.words import N_

SIDE, MARGIN, PROMPT = 350, 18, 92
ENDINGS = {"won": N_("Victory!"), "fled": N_("You get away"), "died": N_("Defeat")}


class FightScreen:
    def __init__(self) -> None:
        self._odds: tuple[View, int, Odds | None] | None = None

    def draw(self, ui: Ui, rect: Rect, context: Context, bout: Bout, beat: Beat | None) -> Rect:
        """Returns where the prompt bar belongs."""
        view = context.view
        draw_scenery(ui, rect, view.tiles[spot_of(view.heroes[bout.seat].square)].site)
        stage = rect.centred(min(rect.w, 1840), min(rect.h, 760)).inset(MARGIN, 20)
        left, rest = stage.cut_left(SIDE, MARGIN)
        right, middle = rest.cut_right(SIDE, MARGIN)
        middle = middle.cut_top(max(0, rect.y + PROMPT - middle.y))[1]
        first = context.on_the_right(bout.seats)
        mine = context.reader if context.reader in bout.seats else first
        sheet, chances = right.centred(SIDE, 560).cut_top(230, 12)
        if bout.foe:
            card = left.centred(SIDE, SIDE * ENEMY_SIZE[1] / ENEMY_SIZE[0])
            ui.part("foe", (bout.foe, card), partial(sprites.foe, ui, bout.foe, card))
            ui.region(f"foe:{bout.foe}", card)
        else:
            other = view.heroes[sum(bout.seats) - first]
            _draw_hero(ui, sheet._replace(x=left.x), other, context.session.names[other.seat], "rival")
            if mine == other.seat:  # the odds go under the sheet of whoever is choosing
                chances = chances._replace(x=left.x)
        key = middle, bout, mine, view.heroes, beat and beat.number
        ui.part("arena", key, partial(draw_arena, ui, middle, context, bout, beat))
        hero, name = view.heroes[first], context.session.names[first]
        ui.part("fighter", (sheet, hero), partial(_draw_hero, ui, sheet, hero, name, "sheet"))
        if context.decision and not (self._odds and self._odds[0] is view and self._odds[1] == mine):
            self._odds = view, mine, fight_odds(view, mine)
        elif beat and isinstance(beat.event, FightBegan | DuelBegan):
            self._odds = None
        odds = self._odds[2] if self._odds else None
        ui.part("odds", (chances, odds), partial(_draw_odds, ui, chances, odds))
        if odds and not context.decision:  # they are those of the last choice
            ui.wash(chances.inset(22), PAPER + "b0")
        if bout.ending:
            _draw_ending(ui, middle, context, bout)
        return Rect(middle.x - SIDE / 2, rect.y, middle.w + SIDE, rect.h)


def _draw_hero(ui: Ui, rect: Rect, hero: HeroView, name: str, region: str) -> None:
    ui.panel(rect)
    head, rest = rect.inset(26, 22).cut_top(76, 8)
    face, names = head.cut_left(76, 14)
    if hero.archetype and hero.colour:
        sprites.portrait(ui, hero.archetype, hero.colour, face)
    first, second = names.inset(0, 6).rows(2)
    ui.label(name, first, 24, INK, "title")
    ui.label(notes.role(hero), second, 18, FADED, "italic")
    vitals, rest = rest.cut_top(66, 4)
    draw_vitals(ui, vitals, hero, region)
    ui.label(_charms(hero), rest, 17, VIOLET, "bold")


def _charms(hero: HeroView) -> str:
    charms = hero.charms
    said = [
        (charms.dice, ngettext("+{count} die", "+{count} dice", charms.dice)),
        *((boost, _("+{count} to a die")) for boost in charms.boosts),
        (charms.ward, _("ward {count}")),
        (charms.hex, ngettext("foe −{count} die", "foe −{count} dice", charms.hex)),
    ]
    return " · ".join(text.format(count=count) for count, text in said if count)


def _draw_odds(ui: Ui, rect: Rect, odds: Odds | None) -> None:
    ui.panel(rect)
    ui.region("odds", rect)
    head, rest = rect.inset(28, 24).cut_top(24, 4)
    ui.heading(_("If you fight to the end"), head)
    if odds is None:
        ui.icon("perspective-dice-random", rest.centre, 96, FADED + "50")
        return
    rest = notes.draw_odds(ui, rest, odds)
    note, rest = rest.cut_top(24, 14)
    ui.label(_("Any spell that you cast comes on top."), note, 17, FADED, "italic")
    head, rest = rest.cut_top(24, 4)
    ui.heading(_("If you flee"), head)
    if odds.flee:
        ui.odds(_("You get away"), round(odds.flee, 2), rest, TEAL, notes.percent(odds.flee))
    else:
        ui.paragraph(_("No roll of the die gets you out of this fight."), rest, 18, RED)


def _draw_ending(ui: Ui, rect: Rect, context: Context, bout: Bout) -> None:
    assert bout.ending
    text = _(ENDINGS[bout.ending.outcome])
    if bout.rival is not None:
        text = _("{name}: {outcome}").format(name=context.session.names[bout.ending.seat], outcome=text)
    over_the_foes = rect.cx, rect.y + 24 + (rect.h - 48) / 8  # so that every die stays in sight
    banner = Rect.around(over_the_foes, ui.measure(text, size=44, face="title")[0] + 120, 96)
    ui.leather(banner)
    ui.gilt(text, (banner.cx, banner.cy + 16), 44, 0.5)
