"""Magic Realm in the menus: its options, its stops and its commands."""

from engine.realm.asking import Ask
from engine.realm.game import END, RULES
from engine.realm.terms import Period
from engine.realm.variants import Scope
from engine.realm.views import View
from game.catalog import Choice, GameEntry, MenuEntry, Preset, Toggle
from game.habits import Answer, Habit
from game.realm import agreements, words
from game.realm.board.ground import warm_up_roads
from game.realm.table import Table
from game.realm.words.scopes import SCOPES
from game.session import Session
from game.words import _, ngettext


def _describe(view: View) -> str:
    who = ", ".join(words.name(seat.character) for seat in view.seats if seat.character)
    if view.period is Period.SETUP:
        return _("Setting up")
    if view.period is Period.OVER:
        return _("Finished on day {day}: {who}").format(day=view.day, who=who)
    return _("Day {day} of {days}: {who}").format(day=view.day, days=view.last_day, who=who)


def _commands(session: Session) -> list[MenuEntry]:
    entries = agreements.menu_entries(session)
    if END not in session.commands:
        return entries
    question = _("The game ends now and is scored as it stands. Does everyone agree?")
    return [*entries, MenuEntry(END, _("End the game"), lambda: session.command(END), question)]


_SCOPE_ICONS = {
    Scope.EXPLORE: "compass",
    Scope.COMBAT: "crossed-swords",
    Scope.NATIVES: "beer",
    Scope.EVERYTHING: "fairy-wand",
}
PRESETS = tuple(
    Preset(scope.value, _(title), _(line), _SCOPE_ICONS[scope], {"scope": scope.value})
    for scope, (title, line) in SCOPES.items()
)
TABLE_OPTIONS = {"goals": "recommended"}

OPTIONS = (
    Choice(
        "weeks",
        _("Length"),
        _("A shorter game asks for fewer victory points."),
        {
            weeks: ngettext("{count} week", "{count} weeks", weeks).format(count=weeks)
            for weeks in range(1, 5)
        },
        4,
    ),
    Choice(
        "map",
        _("Map"),
        _("Have the twenty tiles laid for you, or take turns to lay them."),
        {"dealt": _("Dealt"), "built": _("Built by the players")},
        "dealt",
    ),
    Toggle(
        "improvise",
        _("Choose each phase as it comes"),
        _("Easier: nobody plans the day ahead, so you see each result before the next step."),
    ),
    Toggle("quick", _("Deal the characters"), _("Everyone gets a forgiving character and suitable goals.")),
    Toggle(
        "solitaire",
        _("Solitaire rules"),
        _("Harder: you enter from the map's edge, and twice as many monsters prowl."),
        seats=range(1, 2),
    ),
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
    Habit(Ask.COMPANY, _("Ask whom to follow"), _("Each morning, in a game where days are not planned.")),
    Habit(Ask.REARRANGE, _("Before each phase"), _("Rearrange, deal, stop hiding, or play colour chits.")),
    Habit(
        Ask.COLOURS, _("As others begin a phase"), _("Play a colour chit to wake a spell in your clearing.")
    ),
    Habit(Ask.FOLLOW, _("While following"), _("Stay behind as the guide begins an activity.")),
    Habit(Ask.SHAKE_OFF, _("When you move hidden"), _("Slip away from those who follow you.")),
    Habit(Ask.DRINKS, _("Drinks in the evening"), _("Stand a round even for natives who bear no grudge.")),
    Habit(Ask.STANCE, _("Pick a fight"), _("Attack natives or characters on a peaceful evening.")),
    Habit(Ask.ASSIGN, _("When hirelings are attacked"), _("Choose which of them faces each attacker.")),
    Habit(Ask.ENCOUNTER, _("In a quiet evening"), _("Cast a spell, or act as in a battle, unattacked.")),
    Habit(Ask.CAMP, _("After the evening"), _("Rearrange your belongings for the night, or deal.")),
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
    habits=HABITS,
    menu=_commands,
    name_chapter=lambda day: _("Day {day}").format(day=day) if day else _("Set-up"),
    tell=words.journal_line,
    warm_up=warm_up_roads,
)
