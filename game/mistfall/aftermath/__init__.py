"""Mistfall after the game: what the chart and the hall of fame say of it, and its replay."""

from engine.mistfall.content import QUESTS
from engine.mistfall.terms import Difficulty
from engine.mistfall.views import View
from game.aftermath.part import Aftermath, Character, Measure, Options
from game.mistfall import sprites, words
from game.mistfall.language import _, ngettext
from game.mistfall.looks import HEROES
from game.packs.tables import WithPacks

_FIRST = next(iter(QUESTS))


def _league(options: Options) -> str:
    """A quest at one difficulty."""
    league = f"{options['quest']}:{options['difficulty']}"
    return "" if league == f"{_FIRST}:{Difficulty.NORMAL}" else league


def _name_league(league: str) -> str:
    quest, _colon, difficulty = (league or f"{_FIRST}:{Difficulty.NORMAL}").partition(":")
    known = quest in QUESTS and difficulty in tuple(Difficulty)
    return f"{words.name(quest)} · {words.name(difficulty)}" if known else league


def _character(hero: str) -> Character:
    return Character(words.name(hero), HEROES[hero].colour)


def _played_by(view: View) -> list[str | None]:
    seats = sorted({hero.seat for hero in view.heroes})
    return [next(hero.id for hero in view.heroes if hero.seat == seat) for seat in seats]


AFTERMATH = Aftermath(
    measures=(
        Measure("life", _("Life"), _("The cards left to bury as the round ended.")),
        Measure("focus", _("Focus"), _("Focus as the round ended.")),
        Measure("time", _("Time"), _("The spaces left on the Time track.")),
        Measure("slain", _("Enemies"), _("The enemies that the party had eliminated.")),
    ),
    characters=WithPacks({hero: _character(hero) for hero in HEROES}, _character),
    emblem=sprites.medallion,
    played_by=_played_by,
    league=_league,
    name_league=_name_league,
    describe=lambda _options, last: ngettext("{count} round", "{count} rounds", last).format(count=last),
    number=lambda value: f"{value:g}",
    chapter_word=_("Round"),
    play_again=_("Play this quest again"),
)
