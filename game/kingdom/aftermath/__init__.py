"""The Quest after the game: what the chart and the hall of fame say of it, and its replay."""

from art.pieces import hero
from engine.kingdom.content import ARCHETYPES
from game.aftermath.part import Aftermath, Character, Measure, Options
from game.kingdom import words
from game.kingdom.language import _, ngettext
from game.kingdom.looks import LOOKS
from game.packs.tables import WithPacks
from game.ui import Point, Ui

_LEAGUES = {"": _("The full game"), "short": _("The short game"), "solo": _("Alone against time")}


def _emblem(ui: Ui, archetype: str, at: Point, size: float) -> None:
    look = LOOKS[archetype]
    ui.paint(hero, 0, 0, round(size) / 2, look.icon, look.colour, at=at, size=round(size))


def _character(archetype: str) -> Character:
    return Character(words.name(archetype), LOOKS[archetype].colour)


def _league(options: Options) -> str:
    return "solo" if options["players"] == 1 else "short" if options["short"] else ""


def _describe(options: Options, last: int) -> str:
    facts = [ngettext("{count} round", "{count} rounds", last).format(count=last)]
    return ", ".join(facts + [_("with duels")] * bool(options.get("duels")))


AFTERMATH = Aftermath(
    measures=(
        Measure("score", _("Points"), _("The score, had the game ended with that round.")),
        Measure("gold", _("Gold"), _("Gold in the purse, with every card sold at half price.")),
        Measure("objects", _("Objects"), _("Legendary Objects brought home.")),
        Measure("hearts", _("Hearts"), _("The hearts left as the round ended.")),
    ),
    characters=WithPacks({key: _character(key) for key in ARCHETYPES}, _character),
    emblem=_emblem,
    played_by=lambda view: [each.archetype for each in view.heroes],
    league=_league,
    name_league=lambda league: _LEAGUES.get(league, league),
    describe=_describe,
    number=lambda value: f"{value:g}",
    chapter_word=_("Round"),
    play_again=_("Play this quest again"),
)
