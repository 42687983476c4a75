"""What each part of the combat screen is handed, and the counters that several of them draw."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from art.palette import BONE, INK, RED
from art.realm.melee import attention_chit
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.content import OWNER_OF
from game.realm import sprites, words
from game.realm.combat import pieces
from game.realm.combat.fight import Fight
from game.realm.combat.moves import Moves
from game.realm.combat.replay import Beat
from game.ui import Action, Point, Rect, Tip, Ui
from game.ui.dice import ROLL_SECONDS
from game.words import _

TARGET_GLOW = "#ff7a48"
ATTENTION = "attention"


@dataclass(slots=True)
class Frame:
    """`me` is whose hand is shown. `progress` runs from 0 to 1 through the `beat`, if one is playing.

    `spots` gathers where each counter was drawn.
    """

    ui: Ui
    fight: Fight
    moves: Moves
    me: str | None
    player_of: Callable[[str], str]
    beat: Beat | None = None
    progress: float = 1
    spots: dict[str, Rect] = field(default_factory=dict)

    @property
    def my_target(self) -> str | None:
        fighter = self.fight.fighters.get(self.me or "")
        return fighter.target if fighter else None

    @property
    def rolling(self) -> bool:
        """Whether dice are in the air, so that their result must not be told yet."""
        if not (self.beat and isinstance(self.beat.events[0], e.Rolled | e.Repositioned | e.TacticsRolled)):
            return False
        return self.progress * self.beat.seconds < ROLL_SECONDS

    @property
    def can_stay_hidden(self) -> bool:
        return self.moves.offers("lie_low") and self.fight.individuals[self.me or ""].hidden

    def token(self, name: str, at: Point, size: float) -> None:
        who = self.fight.individuals.get(name)
        pieces.token(self.ui, name, bool(who and who.hidden), at, size)

    def foe(self, counter: str, rect: Rect, dark: bool | None = None) -> None:
        """A monster, head or club, with the marks of those who aim at it."""
        ui, fight = self.ui, self.fight
        self.spots[counter] = rect
        draw = partial(
            sprites.denizen, ui, counter, size=rect.w, dark=counter in fight.dark if dark is None else dark
        )
        if counter in fight.fallen:
            draw(rect.centre, alpha=0.35)
            ui.icon("skull", rect.centre, rect.w * 0.55, BONE, INK)
            return
        if counter == self.my_target:
            ui.glow(rect.inset(-3), colour=TARGET_GLOW)
        self.moves.piece(
            ui,
            counter,
            rect,
            draw,
            self._click_on(counter),
            inspect=partial(sprites.denizen_card, ui, counter),
            disabled=self._refusal(counter),
        )

    def _click_on(self, counter: str) -> Action | None:
        monster = OWNER_OF.get(counter, counter)
        return self.moves.action(f"target:{monster}") or self.moves.action(f"lure:{monster}")

    def _refusal(self, counter: str) -> str | None:
        held_elsewhere = self.fight.is_red(counter) and self.fight.victim_of(counter) != self.me
        return self.moves.refusal(counter) if self.moves.kind == Ask.LURE and held_elsewhere else None

    def mark_targets(self) -> None:
        """Call once the counters are drawn, so that none covers a mark."""
        for counter, rect in self.spots.items():
            if counter in self.fight.fallen:
                continue
            size = 42 if rect.w >= 100 else 30
            level = rect.y + (rect.h * 0.42 if rect.w >= 80 else 4)  # clear of the name and the values
            others = [name for name in self.fight.aiming_at(counter) if name != self.me]
            for index, name in enumerate(others):
                self.token(name, (rect.x + 4 + index * size * 0.7, level), size)
            if counter == self.my_target:
                self.attention(Rect.around((rect.right - 4, level), size))
                if rect.w >= 100:
                    self.ui.pill(_("Your target"), (rect.cx, rect.bottom + 9), RED, 15)

    def attention(self, rect: Rect) -> None:
        untarget = self.moves.action("untarget")
        text = _("It marks the one monster that your attack is aimed at.")
        if untarget:
            text = _("Drag it to another monster to change your target, or click it to attack nobody.")
        self.moves.piece(
            self.ui,
            ATTENTION,
            rect,
            lambda at: self.ui.paint(attention_chit, rect.w, at=at, size=rect.w),
            untarget,
            Tip(_("Attention chit"), text),
        )

    def status_of(self, name: str) -> str:
        fighter, who = self.fight.fighters.get(name), self.fight.individuals.get(name)
        if name in self.fight.fallen:
            return _("Killed")
        if fighter is None:
            return _("Attacks nobody")
        if fighter.ran:
            return _("Ran away")
        if fighter.target:
            return _("Attacks the {monster}").format(monster=words.name(fighter.target))
        return _("Hidden") if who and who.hidden else _("In plain sight")
