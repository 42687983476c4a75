"""The toy game with a secret plan and a standing question, and a small table for it."""

from dataclasses import replace

import engine
from art.palette import TEAL
from art.pieces import hero
from engine import Decision, Option
from game import catalog
from game.catalog import Choice, GameEntry, MenuEntry
from game.habits import Answer, Habit
from game.ui import Button, Rect, prompt_bar, top_bar
from tests.engine.core.toy import Toy, new_toy


class Parlour(Toy):
    """Staking is private. Each seat is then asked whether to cheer, before the routine wait and the roll."""

    seats = range(1, 17)

    def play_stake(self, table, seat):
        rule, answer = super().play_stake(table, seat), None
        while True:
            try:
                answer = yield replace(rule.send(answer), private=True)
            except StopIteration:
                break
        yield Decision(seat, "player", "cheer", (Option("cheer:loudly"), Option("hush")), default="hush")


RULES = Parlour()
HABITS = (
    Habit("cheer", "Cheer", "Whether to cheer before the roll.", always="cheer", initial=Answer.NEVER),
    Habit("wait", "Before the roll", "A last look at the stakes."),
)


def new_parlour(players=1, **options):
    return new_toy(players, rules=RULES, **options)


class Table:
    def __init__(self, app, session):
        self.app, self.session = app, session

    def draw(self, ui):
        session, decision = self.session, self.session.decision
        rest = top_bar(
            ui, f"Round {session.view[0]}", "of a few", ["Stake", "Roll"], 0, self.app.table_buttons()
        )
        ui.paragraph("; ".join(map(repr, session.events)), rest.inset(100, 500), colour="#ffffff")
        if decision is None:
            return
        buttons = [
            Button(o.id, o.id, lambda o=o: session.choose(o.id)) for o in decision.options if not o.piece
        ]
        prompt_bar(ui, rest, "quill-ink", decision.kind, session.names[decision.seat], buttons)
        ui.target("table", rest.centred(300, 200))
        for index, option in enumerate(option for option in decision.options if option.piece):
            ui.draggable(
                option.piece,
                Rect(100 + index * 80, 300, 60, 60),
                lambda at: ui.paint(hero, 0, 0, 30, "crown", TEAL, at=at, size=60),
                ["table"],
                lambda _place, option=option: session.choose(option.id),
            )


GAME = GameEntry(
    id="toy",
    title="The Parlour Game",
    blurb="Stake your coins and roll.",
    credit="The Parlour Game is by nobody in particular.",
    seats=RULES.seats,
    table=Table,
    describe=lambda view: f"Round {view[0]}",
    quick_options={"rounds": 2},
    options=[Choice("rounds", "Length", "How many rounds to play.", {0: "None", 1: "One", 3: "Three"}, 3)],
    habits=HABITS,
    menu=lambda session: [
        MenuEntry("end", "End the game", lambda: session.command("end"), "Do you all agree?")
    ],
)


def install(monkeypatch):
    """Makes this the app's only game."""
    monkeypatch.setattr(engine, "_GAMES", {"toy": __name__})
    monkeypatch.setattr(catalog, "ENTRIES", {"toy": f"{__name__}:GAME"})
