"""Every option that players agree on, in groups, each with a line that explains it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.realm.variants.seasons import ANY_SEASON, MOST_WEEKS, NO_SEASON, SEASONS
from engine.realm.variants.switches import SWITCHES
from game.catalog import Choice, Toggle
from game.realm.language import _, ngettext, pgettext
from game.realm.words.scopes import SCOPES
from game.realm.words.seasons import season_name

SEVERAL = "several"
"""Not one of the engine's: it lets each player be given a number of characters."""


@dataclass(frozen=True, slots=True)
class Count:
    """An option that is any whole number from 1 to `most`."""

    key: str
    label: str
    note: str
    most: int
    default: int


Switch = Choice | Toggle | Count


class Group(NamedTuple):
    id: str
    title: str
    switches: Sequence[Switch]


def in_weeks(count: int) -> str:
    return ngettext("{count} week", "{count} weeks", count).format(count=count)


SCOPE = Choice(
    "scope",
    _("How much of the game"),
    _("Each step has all that those before it have."),
    {scope.value: _(title) for scope, (title, _line) in SCOPES.items()},
    "everything",
)
LENGTH = Count(
    "weeks",
    pgettext("of a game", "Length"),
    _("A shorter game asks for fewer victory points."),
    MOST_WEEKS,
    4,
)
IMPROVISE = Toggle(
    "improvise",
    _("Choose each phase as it comes"),
    _("Easier: nobody plans the day ahead, so you see each result before the next step."),
)
QUICK = Toggle(
    "quick", _("Deal the characters"), _("Everyone gets a forgiving character and suitable goals.")
)

GROUPS = (
    Group(
        "basics",
        _("Players and map"),
        (
            SCOPE,
            IMPROVISE,
            Choice(
                "map",
                _("Map"),
                _("Have the tiles laid for you, or take turns to lay them."),
                {"dealt": _("Dealt"), "built": _("Built by the players")},
                "dealt",
            ),
            Toggle(
                "solitaire",
                _("Solitaire rules"),
                _("Harder, for one player: you enter from the map's edge, and twice as many monsters prowl."),
            ),
            Toggle(
                SEVERAL,
                _("Several characters each"),
                _("Set how many beside each name. Each further one needs a point more; scores are averaged."),
            ),
            Choice(
                "realms",
                _("Combined realms"),
                _("Two or three sets make one great map, with a card each."),
                {1: _("One set"), 2: _("Two sets"), 3: _("Three sets")},
                1,
            ),
            Toggle(
                "separate_rolls",
                _("Separate monster rolls"),
                _("Each set has its own monster roll, so that few days are quiet."),
            ),
        ),
    ),
    Group(
        "advanced",
        _("Advanced play"),
        (
            Toggle(
                "serious_wounds",
                _("Serious wounds"),
                _("Harm that just equals your vulnerability gives a die's worth of wounds, and not death."),
            ),
            Toggle("ambushes", _("Ambushes"), _("Shoot or cast from hiding, and roll to stay hidden.")),
            Toggle("flying_activities", _("Flying activities"), _("Alert, and peer down, without landing.")),
            Toggle("caches", _("Caches"), _("Bury gold and belongings, and come back for them later.")),
            Toggle(
                "dropping",
                _("Dropping belongings"),
                _("Put things down in plain sight, where they are picked up without a search."),
            ),
            Toggle(
                "commerce", _("Commerce"), _("Natives prize different treasures, and selling takes a roll.")
            ),
            Toggle(
                "optional_combat",
                _("Optional combat rules"),
                _("Deadlier and less certain: fumbles, stumbles, riders, and arrows that pierce armor."),
            ),
        ),
    ),
    Group(
        "abilities",
        _("Optional abilities"),
        (
            Toggle("captain_ability", _("Captain"), _("He rolls one die to hire.")),
            Toggle(
                "druid_ability", _("Druid"), _("Curses pass him by, and sites summon no monsters to him.")
            ),
            Toggle(
                "magician_ability", _("Magician"), _("His alerted Magic chits do not fatigue at Midnight.")
            ),
            Toggle(
                "wizard_ability",
                _("Wizard"),
                _("He enchants without meditating, and has another Magic chit."),
            ),
            Toggle(
                "woods_girl_ability", _("Woods Girl"), _("Her tracking skills work in most woods clearings.")
            ),
            Toggle(
                "elf_ability", _("Elf"), _("He gives up either his Medium chits or his fastest Move chit.")
            ),
            Toggle("knights_ability", _("Knights"), _("Each Knight's ally is only friendly to him.")),
        ),
    ),
    Group(
        "monsters",
        _("Monsters"),
        (
            Toggle(
                "quiet_monsters",
                _("Quiet monsters"),
                _("Easier: no monsters are summoned while you hide, and attackers are grouped freely."),
            ),
            Toggle(
                "free_grouping",
                _("Free grouping"),
                _("Just that last part: your attackers need not be spread over the three lanes."),
            ),
            Toggle(
                "alerted_monsters",
                _("Alerted monsters"),
                _("Monsters start a fight on their fiercer side if anyone is in plain sight."),
            ),
            Toggle(
                "unpredictable_monsters",
                _("Unpredictable monsters"),
                _("Dice decide which side each monster starts on. It takes the place of the rule above."),
            ),
            Toggle("dragon_heads", _("Dragon heads"), _("Tremendous Dragons breathe fire from afar.")),
        ),
    ),
    Group(
        "natives",
        _("Natives"),
        (
            Toggle(
                "watchful_natives",
                _("Watchful natives"),
                _("Natives strike back at once when one of them is attacked."),
            ),
            Toggle(
                "extended_treachery",
                _("Extended treachery"),
                _("Setting a hireling on his own group is treachery."),
            ),
            Toggle(
                "grudges",
                _("Grudges and gratitude"),
                _("Natives remember good turns and bad ones for the rest of the game."),
            ),
            Toggle(
                "extended_grudges",
                _("Extended grudges"),
                _("Killing natives who are not your friends makes their group like you even less."),
            ),
        ),
    ),
    Group(
        "magic",
        _("Advanced magic"),
        (
            Toggle(
                "enhanced_magic",
                _("Enhanced magic"),
                _("Casting ties up neither the spell nor its chit, so a spell can be in play twice."),
            ),
            Toggle(
                "benevolent_spells",
                _("Benevolent spells"),
                _("Helpful spells can be cast on natives without angering them."),
            ),
            Toggle(
                "enhanced_artifacts",
                _("Enhanced artifacts and books"),
                _("They serve as Magic chits, and can be enchanted into colour."),
            ),
            Toggle("power_of_the_pit", _("Power of the Pit"), _("It must hit like any other attack spell.")),
            Toggle(
                "automatic_enchanting",
                _("Automatic enchanting"),
                _("The colour of each seventh day turns some tiles over by itself."),
            ),
        ),
    ),
    Group(
        "time",
        _("Seasons and length"),
        (
            Choice(
                "season",
                _("Seasons"),
                _("The season sets the phases, the climbing and the victory points."),
                {season: season_name(season) for season in (NO_SEASON, ANY_SEASON, *SEASONS)},
                NO_SEASON,
            ),
            Choice(
                "weather",
                _("Weather"),
                _("With seasons, each week's weather is rolled, or is always clear."),
                {"changing": _("Changing"), "clear": _("Always clear")},
                "changing",
            ),
            Choice(
                "first_week",
                _("First week"),
                _("The week of the month in which play begins."),
                {week: str(week) for week in range(1, 5)},
                1,
            ),
            LENGTH,
        ),
    ),
    Group(
        "ending",
        _("Sudden death"),
        (
            Toggle(
                "sudden_death",
                _("Sudden death"),
                _("No last day: whoever meets every goal may end the game. The length sets the goals."),
            ),
            Toggle(
                "end_at_home",
                _("End where you began"),
                _("Only in the clearing where you started can you end it."),
            ),
            Toggle("ender_wins", _("Whoever ends it wins"), _("The scores do not decide.")),
        ),
    ),
    Group(
        "development",
        _("Development"),
        (
            Toggle(
                "development",
                _("Development"),
                _("Start young, with fewer chits and goals, and gain chits by earning victory points."),
            ),
            Choice(
                "first_stage",
                _("Starting stage"),
                _("The fourth is the usual character."),
                {0: _("Each chooses"), **{stage: str(stage) for stage in range(1, 5)}},
                0,
            ),
            Toggle(
                "extended_development",
                _("Extended development"),
                _("Characters start at stage 1, and are kept between games under their players' names."),
            ),
            Choice(
                "career_game",
                _("How kept characters win"),
                _("A race has no last day. Six weeks suit the others."),
                {
                    "race": _("First to the goals"),
                    "timed": _("Best score"),
                    "open": _("No goals: most chits gained"),
                },
                "race",
            ),
            Choice(
                "career_points",
                _("Their goals"),
                _("One point more than their stage, or a multiple of that."),
                {1: _("Usual"), 2: _("Doubled"), 3: _("Tripled")},
                1,
            ),
            Choice(
                "winners_prize",
                _("The winner's prize"),
                _("Every survivor gains a chit."),
                {"stage": _("A whole stage"), "chit": _("One more chit"), "nothing": _("Nothing more")},
                "stage",
            ),
        ),
    ),
)
BY_KEY: dict[str, Switch] = {one.key: one for group in GROUPS for one in group.switches} | {QUICK.key: QUICK}
DEFAULTS = {key: one.default for key, one in BY_KEY.items()}
RULE_NUMBERS = SWITCHES | {
    **dict.fromkeys(("scope", "improvise"), "1.3"),
    **dict.fromkeys(("weeks", "first_week"), "10.E.2"),
    "map": "3.2",
    "solitaire": "10.E.1",
    SEVERAL: "10.E.4",
    "realms": "10.E.7",
    "separate_rolls": "10.E.7.5",
    "season": "10.D.1",
    "weather": "10.D.1.4",
    "first_stage": "10.E.5.2",
    "career_game": "10.E.6.3",
    "career_points": "10.E.6.2",
    "winners_prize": "10.E.6.3.4",
}
