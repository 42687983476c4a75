"""Dungeon Universalis in the menus: its options, its stops and its standing answers."""

from engine.dungeon.adventures.content import ADVENTURES, FIRST
from engine.dungeon.asking import Ask
from engine.dungeon.combat.asks import Fight
from engine.dungeon.companions.content import ANIMALS, COMPANIONS, MERCENARIES
from engine.dungeon.dark.content import FACTIONS
from engine.dungeon.game import RULES
from engine.dungeon.options import GENERATED
from engine.dungeon.terms import MOST_HEROES
from engine.dungeon.views import View
from game import catalog
from game.catalog import Choice, GameEntry
from game.dungeon import words
from game.dungeon.advanced_options import ADVANCED_OPTIONS, ENEMIES, FOLLOWERS
from game.dungeon.campaign.menus import LINGERING, PRESETS, SEASON, commands, is_single, name_week
from game.dungeon.campaign.results import describe
from game.dungeon.editor.form import NewAdventure
from game.dungeon.language import _
from game.dungeon.muster import Muster
from game.dungeon.table import Table
from game.dungeon.titles import DIFFICULTIES, heading_of, title_of
from game.dungeon.words.names import party_names
from game.dungeon.words.own import introduce
from game.habits import Answer, Habit
from game.seating import default_name

USUAL_PARTY = 3


def _describe(view: View) -> str:
    if view.campaign:
        return describe(view)
    introduce(view.options.own)
    return _("{adventure}, turn {turn}: {who}").format(
        adventure=heading_of(view.options),
        turn=view.round,
        who=party_names((hero.id for hero in view.party), view.options.own),
    )


OPTIONS = (
    Choice(
        "adventure",
        _("Adventure"),
        _("The first teaches the game."),
        {"" if name == FIRST else name: title_of(name) for name in (*ADVENTURES, GENERATED)},
        "",
        when=is_single,
    ),
    SEASON,
    Choice(
        "party",
        _("Heroes"),
        _("They are dealt round the players. You choose them next."),
        {size: str(size) for size in range(1, MOST_HEROES + 1)},
        USUAL_PARTY,
    ),
    Choice(
        "dark_player",
        _("Dark Player"),
        _("Unless it is automatic, the last player takes the part."),
        {
            "artificial": _("Automatic"),
            "standard": _("Standard: draws cards"),
            "classic": _("Classic: picks cards"),
        },
        "artificial",
        seats=RULES.seats[1:],
        group=ENEMIES,
    ),
    Choice(
        "difficulty",
        _("Difficulty"),
        _("It changes what the Dark Player has to spend."),
        {key: _(label) for key, label in DIFFICULTIES.items()},
        "normal",
    ),
    Choice(
        "companion",
        _("Companion"),
        _("It follows the first hero, and adds to the Dark Player's Reserve."),
        {"": _("None")}
        | {one: words.name(one) for one in MERCENARIES + ANIMALS if not COMPANIONS[one].mount_only},
        "",
        group=FOLLOWERS,
    ),
    Choice(
        "faction",
        _("Enemies"),
        _("Any faction can hold any dungeon."),
        {"": _("The adventure's own"), **{name: words.name(f"faction:{name}") for name in FACTIONS}},
        "",
        group=ENEMIES,
        when=is_single,
    ),
)
HABITS = (
    Habit(
        Ask.FORTUNE, _("After every roll"), _("Be offered Fortune even when a reroll is unlikely to help.")
    ),
    Habit(
        Fight.SHELTER, _("When attacked"), _("Be offered the shelter of your shield, for your next attack.")
    ),
    Habit(Fight.BLOCK, _("Before a risky block"), _("Choose whether to use a shield that could break.")),
    Habit(Fight.GUARD, _("Escort"), _("Choose which ally an escort guards.")),
    Habit(Ask.DODGE, _("On spotting a trap"), _("Choose the square to step back to.")),
    Habit(
        Fight.DISPEL,
        _("Dispel"),
        _("Spend Mana against an enemy's spell."),
        always="dispel",
        never="keep",
        initial=Answer.ASK,
    ),
    Habit(
        Fight.SNAP,
        _("Snap shots"),
        _("Shoot at an enemy who charges."),
        always="snap",
        never="keep",
        initial=Answer.ASK,
    ),
)
_NAMES = tuple(map(default_name, range(RULES.seats[-1])))
_COVER = catalog.cover(RULES.id)

GAME = GameEntry(
    id=RULES.id,
    title=_COVER.title,
    blurb=_("Lead one to five heroes through a hidden dungeon, or take a second seat as their Dark Player."),
    credit=_(
        "Dungeon Universalis was designed by Óscar Bribián and published by Ludic Dragon. Only its "
        "rulebook was available, so the heroes, creatures, cards and adventures here are our own."
    ),
    seats=RULES.seats,
    table=Table,
    describe=_describe,
    quick_options={"party": USUAL_PARTY},
    options=(*OPTIONS, *ADVANCED_OPTIONS),
    presets=PRESETS,
    first_preset=PRESETS[0].id,
    habits=HABITS,
    icon=_COVER.icon,
    name_chapter=lambda turn: _("Turn {turn}").format(turn=turn) if turn else _("Set-up"),
    tell=lambda event: words.journal_line(event, _NAMES),
    chapter_namer=lambda options: None if is_single(options) else name_week,
    lingering=LINGERING,
    menu=commands,
    muster=Muster,
    form=NewAdventure,
)
