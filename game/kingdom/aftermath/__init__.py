"""The Quest after the game: what the chart and the hall of fame say of it, and its replay."""

from art.kingdom import looks
from engine.kingdom.content import ARCHETYPES
from engine.kingdom.terms import Colour
from game.aftermath.part import Aftermath, Character, Measure, Options
from game.kingdom import sprites, words
from game.ui import Point, Ui
from game.words import _, ngettext

_SHORT = "short"
_DYES = dict(zip(ARCHETYPES, (Colour.GOLD, Colour.GREEN, Colour.PURPLE), strict=True))


def _emblem(ui: Ui, archetype: str, at: Point, size: float) -> None:
    sprites.emblem(ui, archetype, _DYES[archetype], at, size)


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
    characters={key: Character(words.name(key), looks.ARCHETYPES[key].colour) for key in ARCHETYPES},
    emblem=_emblem,
    played_by=lambda view: [hero.archetype for hero in view.heroes],
    league=lambda options: _SHORT if options.get("short") else "",
    name_league=lambda league: _("The short game") if league == _SHORT else _("The full game"),
    describe=_describe,
    number=lambda value: f"{value:g}",
    chapter_word=_("Round"),
    play_again=_("Play this quest again"),
)
