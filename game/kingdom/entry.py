"""Enchanted Kingdom's Quest in the menus: its options, its stops and its commands."""

from engine.kingdom.asking import Ask
from engine.kingdom.game import END, RULES
from engine.kingdom.views import View
from game import catalog
from game.catalog import Choice, GameEntry, MenuEntry, Preset, Toggle
from game.habits import Habit
from game.kingdom import words
from game.kingdom.language import _
from game.kingdom.table import Table
from game.seating import default_name
from game.session import Session


def _describe(view: View) -> str:
    if not view.round:
        return _("Setting up")
    who = ", ".join(words.name(hero.archetype) for hero in view.heroes if hero.archetype)
    return _("Round {round}: {who}").format(round=view.round, who=who)


def _commands(session: Session) -> list[MenuEntry]:
    if END not in session.commands:
        return []
    question = _("The game ends now and is scored as it stands. Does everyone agree?")
    return [MenuEntry(END, _("End the game"), lambda: session.command(END), question)]


PRESETS = (
    Preset(
        "short",
        _("The short game"),
        _("Three Legendary Objects and 40 tiles. Best for two. A lone hero always plays it, against time."),
        "hourglass",
        {"short": True},
    ),
    Preset(
        "full",
        _("The full game"),
        _("Five Legendary Objects and 60 tiles, for two to five players."),
        "crown",
        {"short": False},
        range(2, 6),
    ),
)
ROUND_LIMITS = (0, 15, 25, 40)
OPTIONS = (
    Toggle(
        "duels",
        _("Duels"),
        _("Heroes on the same square may fight to the death, and the winner takes a card."),
        seats=range(2, 6),
    ),
    Choice(
        "rounds",
        _("Round limit"),
        _("After the last round the game is scored as it stands."),
        {limit: str(limit) if limit else _("No limit") for limit in ROUND_LIMITS},
        0,
        seats=range(2, 6),
    ),
)
HABITS = (
    Habit(Ask.TRAVEL, _("Before you roll"), _("Change your gear before every move.")),
    Habit(Ask.VISIT, _("After you move"), _("Cast, drink or change your gear before the turn ends.")),
    Habit(Ask.CAST, _("All through a fight"), _("Be offered your cards at every moment that allows one.")),
)
_NAMES = tuple(map(default_name, range(RULES.seats[-1])))
_COVER = catalog.cover(RULES.id)

GAME = GameEntry(
    id=RULES.id,
    title=_COVER.title,
    blurb=_("Lay the kingdom tile by tile, beat its guardians, and carry the Legendary Objects home."),
    credit=_(
        "Enchanted Kingdom's Quest was designed by Marc Martí. Only its rulebook was available, so the cards "
        "and tiles here, and the rulings that the book lacks, are our own."
    ),
    seats=RULES.seats,
    table=Table,
    describe=_describe,
    quick_options={"short": True, "archetypes": ("warrior",), "colours": ("green",)},
    options=OPTIONS,
    presets=PRESETS,
    habits=HABITS,
    menu=_commands,
    icon=_COVER.icon,
    name_chapter=lambda round: _("Round {round}").format(round=round) if round else _("Set-up"),
    tell=lambda event: words.journal_line(event, _NAMES),
)
