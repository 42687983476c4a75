"""Magic Realm after the game: what the chart and the hall of fame say of it, and its replay."""

from engine.realm.content import CHARACTERS
from engine.realm.hindsight import SCORE
from engine.realm.sets import original
from engine.realm.terms import DAYS_IN_WEEK, Category
from engine.realm.variants import Scope
from engine.realm.variants.seasons import MOST_WEEKS, NO_SEASON, SEASONS
from engine.realm.variants.switches import SWITCHES
from game.aftermath.part import Aftermath, Character, Measure, Options
from game.realm import sprites, words
from game.realm.language import _, ngettext
from game.realm.words.scopes import SCOPES
from game.realm.words.seasons import season_name

_IMPROVISED, _OPTIONAL, _EXPANDED = "improvised", "optional", "expanded"
_SCORED_OTHERWISE = ("sudden_death", "characters_each", "development", "extended_development")
_NOTES = {
    Category.FAME: _("Fame earned, with that of the belongings that could be carried off."),
    Category.NOTORIETY: _("Notoriety earned, with that of the belongings that could be carried off."),
    Category.GOLD: _("Gold in hand, less the worth of the gold and equipment that the character began with."),
    Category.GREAT_TREASURES: _("Great treasures that could be carried off."),
    Category.SPELLS: _("Spells learned. Those that the character began with do not count."),
}


def _weeks(options: Options) -> int:
    return next((count for count in range(1, MOST_WEEKS + 1) if count == options.get("weeks")), 4)


def _has_optional_rules(options: Options) -> bool:
    """Playing on beyond the agreed day is one of them (10.E.2.6)."""
    usual = {"season": NO_SEASON, "realms": 1, "first_week": 1}
    return (
        any(map(options.get, SWITCHES))
        or any(options.get(key, value) != value for key, value in usual.items())
        or options.get("chapter", 0) not in range(_weeks(options) * DAYS_IN_WEEK + 1)
    )


def _league(options: Options) -> str:
    """1.3: a game with parts left out, or with no plans, is an easier one."""
    if any(map(options.get, _SCORED_OTHERWISE)):
        return _EXPANDED
    scope = "" if options["scope"] == Scope.EVERYTHING else options["scope"]
    marks = [_IMPROVISED] * bool(options["improvise"]) + [_OPTIONAL] * _has_optional_rules(options)
    return "+".join([scope, *marks])


def _name_league(league: str) -> str:
    if league == _EXPANDED:
        return _("Development and other endings")
    scope, *marks = league.split("+")
    titles = {str(key): _(texts[0]) for key, texts in SCOPES.items()}
    name = _("Learning: {preset}").format(preset=titles.get(scope, scope)) if scope else _("The full game")
    name = _("{league}, phase by phase").format(league=name) if _IMPROVISED in marks else name
    return _("{league}, optional rules").format(league=name) if _OPTIONAL in marks else name


def _describe(options: Options, day: int) -> str:
    weeks = _weeks(options)
    facts = [ngettext("{count} week", "{count} weeks", weeks).format(count=weeks)]
    if options.get("extended_development") or options.get("development"):
        facts.append(_("development"))
    if options.get("characters_each"):
        facts.append(_("several characters each"))
    if day < weeks * DAYS_IN_WEEK or options.get("sudden_death"):
        facts.append(_("ended on day {day}").format(day=day))
    elif day > weeks * DAYS_IN_WEEK:
        facts.append(_("played on to day {day}").format(day=day))
    if options.get("season") in SEASONS:
        facts.append(season_name(str(options["season"])))
    if options.get("solitaire"):
        facts.append(_("solitaire rules"))
    if options.get("map") == "built":
        facts.append(_("built map"))
    return ", ".join(facts)


def _character(key: str) -> Character:
    return Character(words.name(key), sprites.look_of(key).colour)


class _Cast(dict[str, Character]):
    """The hall of fame lists the shipped characters. A chart may ask for a pack's."""

    def __missing__(self, key: str) -> Character:
        return _character(key)


AFTERMATH = Aftermath(
    measures=(
        Measure(SCORE, _("Score"), _("The score, had the game ended that night. A score of 0 or more wins.")),
        *(Measure(category, words.name(category), note) for category, note in _NOTES.items()),
    ),
    characters=_Cast({key: _character(key) for key in CHARACTERS.of() if key == original(key)}),
    emblem=sprites.token,
    played_by=lambda view: [seat.character for seat in view.seats],
    league=_league,
    name_league=_name_league,
    describe=_describe,
    number=words.number,
    chapter_word=_("Day"),
    play_again=_("Play this Realm again"),
    listed_as=original,
)
