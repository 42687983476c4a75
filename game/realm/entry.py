"""Magic Realm in the menus: its options, its stops and its commands."""

from typing import TYPE_CHECKING

from engine.realm.asking import Ask
from engine.realm.game import END, RULES
from engine.realm.terms import Period
from engine.realm.views import View
from game.catalog import GameEntry, MenuEntry
from game.habits import Answer, Habit
from game.realm import agreements, words
from game.realm.board.ground import warm_up_roads
from game.realm.language import _
from game.realm.starting.presets import PRESETS
from game.realm.starting.rules_page import RulesInForce
from game.realm.starting.switches import BY_KEY, SEVERAL, Count
from game.realm.table import Table
from game.session import Session
from game.ui import Screen

if TYPE_CHECKING:
    from game.app import App


def _describe(view: View) -> str:
    who = ", ".join(words.name(seat.character) for seat in view.seats if seat.character)
    if view.period is Period.SETUP:
        return _("Setting up")
    if view.period is Period.OVER:
        return _("Finished on day {day}: {who}").format(day=view.day, who=who)
    if view.variant.is_open_ended:
        return _("Day {day}: {who}").format(day=view.day, who=who)
    return _("Day {day} of {days}: {who}").format(day=view.day, days=view.last_day, who=who)


def _commands(session: Session) -> list[MenuEntry]:
    entries = [MenuEntry("rules", _("Rules in force"), page=RulesInForce), *agreements.menu_entries(session)]
    if END not in session.commands:
        return entries
    question = _("The game ends now and is scored as it stands. Does everyone agree?")
    return [*entries, MenuEntry(END, _("End the game"), lambda: session.command(END), question)]


def _form(app: "App", entry: GameEntry, code: str) -> Screen:
    from game.realm.starting.form import RealmForm  # here, as a quick start has no need of it

    return RealmForm(app, entry, code)


TABLE_OPTIONS = {"goals": "recommended"}
OPTIONS = tuple(
    switch for switch in BY_KEY.values() if not isinstance(switch, Count) and switch.key != SEVERAL
)

HABITS = (
    Habit(
        Ask.BLOCK,
        _("Block others"),
        _("Whether to halt those you meet, and yourself."),
        always="block",
        exact=True,  # "block:ID" may be one's own leader
    ),
    Habit(
        Ask.HEAR_OFFER,
        _("Hear offers"),
        _("Whether to listen when another player proposes a deal."),
        always="hear",
        never="decline",
        initial=Answer.ASK,
    ),
    Habit(
        Ask.EXCHANGE,
        _("Show campfires and lost places"),
        _("Whether to turn up such a chit when you glimpse it."),
        always="exchange",
        never="done",
        initial=Answer.ALWAYS,
    ),
    Habit(
        Ask.CLAIM,
        _("End a sudden-death game"),
        _("Whether to end it at a Midnight when you have met every goal."),
        always="claim",
        initial=Answer.ASK,
    ),
    Habit(Ask.COMPANY, _("Ask whom to follow"), _("Each morning, in a game where days are not planned.")),
    Habit(Ask.REARRANGE, _("Before each phase"), _("Rearrange, deal, stop hiding, or play colour chits.")),
    Habit(
        Ask.COLOURS, _("As others begin a phase"), _("Play a colour chit to wake a spell in your clearing.")
    ),
    Habit(Ask.ALERT, _("In an Alert phase"), _("Ready a Magic chit instead of your weapon, or unalert it.")),
    Habit(Ask.FOLLOW, _("While following"), _("Stay behind as the guide begins an activity.")),
    Habit(Ask.SHAKE_OFF, _("When you move hidden"), _("Slip away from those who follow you.")),
    Habit(Ask.DRINKS, _("Drinks in the evening"), _("Stand a round even for natives who bear no grudge.")),
    Habit(Ask.STANCE, _("Pick a fight"), _("Attack natives or characters on a peaceful evening.")),
    Habit(Ask.ASSIGN, _("When hirelings are attacked"), _("Choose which of them faces each attacker.")),
    Habit(Ask.ENCOUNTER, _("In a quiet evening"), _("Cast a spell, or act as in a battle, unattacked.")),
    Habit(Ask.CAMP, _("After the evening"), _("Rearrange your belongings for the night, or deal.")),
    Habit(
        Ask.PICK_UP, _("Where things lie dropped"), _("Pick them up after any phase, or on a quiet evening.")
    ),
    Habit(Ask.STACK, _("When you drop things"), _("Choose the order of the heap.")),
    Habit(Ask.EQUIPMENT, _("Starting equipment"), _("Choose which natives give up your weapon and armor.")),
    Habit(Ask.MIDNIGHT, _("At Midnight"), _("The moment to give up a character and start again.")),
)

GAME = GameEntry(
    id=RULES.id,
    title=_("Magic Realm"),
    blurb=_("Plan each day in secret, roam a wild land, and win fame and treasure from its monsters."),
    credit=_("Magic Realm was designed by Richard Hamblen and published by Avalon Hill."),
    seats=RULES.seats,
    table=Table,
    describe=_describe,
    quick_options={"quick": True, "weeks": 2, **TABLE_OPTIONS},
    presets=PRESETS,
    table_options=TABLE_OPTIONS,
    options=OPTIONS,
    form=_form,
    habits=HABITS,
    menu=_commands,
    name_chapter=lambda day: _("Day {day}").format(day=day) if day else _("Set-up"),
    tell=words.journal_line,
    warm_up=warm_up_roads,
)
