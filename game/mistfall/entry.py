"""Mistfall in the menus: its quests, options, stops and commands."""

from collections.abc import Sequence

from engine.core.packs import Pack
from engine.mistfall.asking import Ask
from engine.mistfall.content import QUESTS
from engine.mistfall.game import END, RULES
from engine.mistfall.terms import MOST_HEROES, Difficulty
from engine.mistfall.views import View
from game import catalog
from game.catalog import Choice, GameEntry, MenuEntry, Preset, Toggle
from game.habits import Answer, Habit
from game.mistfall import words
from game.mistfall.language import _
from game.mistfall.looks import ENEMIES
from game.mistfall.table import Table
from game.mistfall.words import lore
from game.session import Session


def _describe(view: View) -> str:
    if not view.round:
        return _("Setting up")
    party = ", ".join(words.name(hero.id) for hero in view.heroes)
    return _("{quest}, round {round}: {party}").format(
        quest=words.name(view.quest), round=view.round, party=party
    )


def _commands(session: Session) -> list[MenuEntry]:
    question = _("The party turns back, and the quest is lost. Does everyone agree?")
    return [MenuEntry(END, _("Give up the quest"), lambda: session.command(END), question)] * (
        END in session.commands
    )


def _quests_in(packs: Sequence[Pack]) -> list[Preset]:
    quests = [(pack.id_of(key), pack.name) for pack in packs for key in pack.tables.get("quests", ())]
    return [
        Preset(name, words.name(name), note, ENEMIES[QUESTS[name].boss].icon, {"quest": name})
        for name, note in quests
    ]


PRESETS = tuple(
    Preset(name, words.name(name), _(lore.QUESTS[name].brief), ENEMIES[quest.boss].icon, {"quest": name})
    for name, quest in QUESTS.items()
)
OPTIONS = (
    Choice(
        "party",
        _("Heroes"),
        _("With more heroes than players, the players share them in turn."),
        {0: _("One each")} | {count: str(count) for count in range(2, MOST_HEROES + 1)},
        0,
    ),
    Choice(
        "difficulty",
        _("Difficulty"),
        _("Easy gives 4 more spaces of time, and Hard 4 fewer."),
        {level.value: words.name(level) for level in Difficulty},
        Difficulty.NORMAL.value,
    ),
    Toggle(
        "combined", _("Combined turn"), _("The heroes mix their actions in any order, and refill together.")
    ),
)
HABITS = (
    Habit(
        Ask.TURN,
        _("End of a turn"),
        _("End each turn yourself, even with nothing left to play."),
        initial=Answer.ASK,
    ),
    Habit(Ask.ORDER, _("Order of attacks"), _("Choose which enemy attacks next.")),
    Habit(Ask.REFLEX, _("Armour"), _("Be asked before a Reflex that costs nothing is used.")),
    Habit(Ask.SHED, _("Conditions"), _("Choose which token is shed, where there are several kinds.")),
    Habit(Ask.BOOST, _("Every boost"), _("Be offered a boost even when the blow already kills.")),
)
_COVER = catalog.cover(RULES.id)

GAME = GameEntry(
    id=RULES.id,
    title=_COVER.title,
    blurb=_(
        "Together, cross a frozen land and beat its boss before time runs out. Your deck is also your life."
    ),
    credit=_(
        "Mistfall was designed by Błażej Kubacki and published by NSKN Games. Only part of its rulebook was "
        "available, so the heroes, cards and quests here, and the rules of combat, are our own."
    ),
    seats=RULES.seats,
    table=Table,
    describe=_describe,
    quick_options={"heroes": ("warden",), "difficulty": Difficulty.EASY.value},
    options=OPTIONS,
    presets=PRESETS,
    first_preset=PRESETS[0].id,
    habits=HABITS,
    menu=_commands,
    icon=_COVER.icon,
    name_chapter=lambda round: _("Round {round}").format(round=round) if round else _("Set-up"),
    tell=words.journal_line,
    pack_presets=_quests_in,
    has_secrets=False,
)
