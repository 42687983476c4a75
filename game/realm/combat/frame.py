"""What each part of the combat screen is handed, and the figures that several of them draw."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from art.palette import BONE, CREAM, INK, RED, VIOLET
from art.realm import melee
from art.realm.counters import DETAILED_FROM
from art.widgets import arrowhead
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.combat.layout import body_of
from engine.realm.content import GROUP_OF, MONSTERS, NATIVES, RIDER_OF
from engine.realm.magic.transmorphing import WEAKEST_FIRST
from engine.realm.terms import MIST
from engine.realm.variants.dragon_heads import breathes_fire
from engine.realm.views import PageView, View
from game.realm import magic_sprites, sprites, words
from game.realm.board import people_tips
from game.realm.combat import pieces
from game.realm.combat.fight import Fight
from game.realm.combat.moves import Moves
from game.realm.combat.replay import Beat
from game.realm.language import _
from game.ui import Action, Point, Rect, Tip, Ui
from game.ui.dice import ROLL_SECONDS

TARGET_GLOW = "#ff7a48"
ATTENTION = "attention"


def _mark_level(counter: Rect) -> float:
    """Clear of its name and its values."""
    return counter.y + (counter.h * 0.42 if counter.w >= DETAILED_FROM else 6)


@dataclass(slots=True)
class Frame:
    """`me` is whose hand is shown. `progress` runs from 0 to 1 through the `beat`, if one is playing.

    `sheet` is the one that is open, if any. `spots` gathers where each figure was drawn.
    An evening is `quiet` until there is a fight.
    """

    ui: Ui
    view: View
    fight: Fight
    moves: Moves
    me: str | None
    player_of: Callable[[str], str]
    open_sheet: Callable[[str], object]
    beat: Beat | None = None
    progress: float = 1
    sheet: str | None = None
    spots: dict[str, Rect] = field(default_factory=dict)
    quiet: bool = False

    @property
    def key(self) -> object:
        """For a part that does not move with the beat's `progress`."""
        return self.beat, self.moves, self.me, self.sheet, self.quiet, self.fight

    @property
    def book(self) -> tuple[PageView, ...]:
        """Of whoever is asked."""
        own = self.view.owned.get(self.moves.actor or "")
        return own.book if own else ()

    @property
    def my_target(self) -> str | None:
        return next(iter(self.my_targets), None)

    @property
    def my_targets(self) -> list[str]:
        return self.fight.targets_of(self.me) if self.me in self.fight.fighters else []

    @property
    def rolling(self) -> bool:
        """Whether dice are in the air, so that their result must not be told yet."""
        if not (self.beat and isinstance(self.beat.events[0], e.Rolled | e.Repositioned | e.TacticsRolled)):
            return False
        return self.progress * self.beat.seconds < min(ROLL_SECONDS, self.beat.seconds / 2)

    @property
    def can_stay_hidden(self) -> bool:
        side = [name for name in self.fight.present if name == self.me] + self.fight.hirelings_of(
            self.me or ""
        )
        return self.moves.offers("lie_low") and self.fight.hidden.issuperset(side)

    @property
    def is_only_prey(self) -> bool:
        """8.3.5: whether monsters that nobody lures have only him to pick."""
        fight, me = self.fight, self.me or ""
        in_sight = [name for name in (*fight.present, *fight.employers) if name not in fight.hidden]
        loose = (name for name in fight.unassigned if name in MONSTERS and fight.is_hostile(name, me))
        return in_sight == [me] and fight.forms.get(me) != MIST and any(loose)

    def token(self, name: str, at: Point, size: float) -> None:
        """Anyone, with nothing to click."""
        if name in self.fight.denizens:
            pieces.denizen(self.ui, self.fight, name, at, size, name in self.fight.dark)
        else:
            form = self.fight.forms.get(name)  # its ring of magic needs room
            sprites.token(
                self.ui, name, at, round(size * 0.84) if form else size, name in self.fight.hidden, form
            )

    def pennant(self, employer: str, at: Point, size: float) -> None:
        look = sprites.look_of(employer)
        self.ui.paint(melee.pennant, size, look.icon, look.colour, at=at, size=size * 1.3)

    def figure(self, name: str, rect: Rect, dark: bool | None = None) -> None:
        """A character, or a denizen's counter, with all that can be done to it."""
        ui, fight, moves = self.ui, self.fight, self.moves
        self.spots[name] = rect
        if name in fight.fallen or (name in fight.fighters and fight.fighters[name].ran):
            with ui.faded(rect, 0.35):
                self._draw(name, rect.w, dark, rect.centre)
            ui.icon("skull" if name in fight.fallen else "footprint", rect.centre, rect.w * 0.55, BONE, INK)
            return
        if name in fight.employers and not fight.has_sheet(name):
            ui.target(f"sheet:{name}", rect.inset(-3))
        offered = False
        if name in self.my_targets or (
            moves.kind in (Ask.AIM, Ask.ASSIGN, Ask.RECALL) and moves.places(name)
        ):
            ui.glow(rect.inset(-3), name in fight.fighters, TARGET_GLOW)
        elif offered := moves.kind == Ask.SPELL_TARGET and self._is_worth_aiming_at(name):
            ui.glow(rect.inset(-3), name in fight.fighters, VIOLET)  # without its hue, it passes for a shadow
        draw = partial(self._draw, name, rect.w, dark)
        card = (
            None
            if name in fight.fighters or name in RIDER_OF
            else partial(people_tips.stack_card, ui, self.view, name, [body_of(name)])
        )
        tip, click = partial(self._tip, name), self._click_on(name)
        if self.sheet is None and moves.kind == Ask.MELEE:  # the lanes are a click away
            draw(rect.centre)
            ui.region(name, rect, click, tip=tip, inspect=card)
        else:
            moves.piece(
                ui, name, rect, draw, click, tip, card, self._refusal(name), round=name in fight.fighters
            )
        if offered:  # on its lower edge, clear of the names in the row beneath
            ui.paint(arrowhead, VIOLET, at=(rect.cx, rect.bottom), size=24)

    def _is_worth_aiming_at(self, name: str) -> bool:
        """He may turn an Attack spell on himself, but is not invited to."""
        own = self.fight.spell_of(name) if name == self.me else None
        return self._click_on(name) is not None and not (own and self.fight.variant.is_attack(own.spell))

    def _draw(self, name: str, size: float, dark: bool | None, at: Point) -> None:
        ui, fight = self.ui, self.fight
        if name in fight.fighters:
            self.token(name, at, size)
            self._badges(name, Rect.around(at, size))
            return
        side = round(size * 0.84) if name in RIDER_OF and size >= DETAILED_FROM else size
        pieces.denizen(ui, fight, name, at, side, name in fight.dark if dark is None else dark)
        rect, mark = Rect.around(at, size), 28 if size >= 100 else 26
        if employer := fight.employers.get(name):
            self.pennant(employer, (rect.x + size / 8, _mark_level(rect)), mark)
        if name in fight.watchful:
            place = rect.right - 6, _mark_level(rect)
            ui.paint(melee.badge, mark, "eye", "#6a3010", at=place, size=mark)
        if name in fight.hidden:
            place = rect.right - 6, _mark_level(rect)
            ui.paint(melee.badge, mark, "closed-eye", "#1c3424", at=place, size=mark)
        self._badges(name, rect)

    def _badges(self, name: str, rect: Rect) -> None:
        """Down the left edge, beneath any pennant or true face."""
        fight, who = self.fight, self.fight.individuals.get(name)
        spells = [
            casting.spell for casting in fight.spells_on(name) if not fight.variant.is_attack(casting.spell)
        ]
        shaping = name in fight.forms and any(spell in WEAKEST_FIRST for spell in spells)  # plain to see
        counts = {"spell": len(spells) - shaping, "cursed": len(who.curses) if who else 0}
        taken = name in fight.denizens and (name in fight.employers or name in fight.forms)
        x, y = (
            rect.x + 3,
            rect.y + 12 if name in fight.fighters else _mark_level(rect) + rect.h * 0.22 * taken,
        )
        for index, kind in enumerate(filter(counts.get, counts)):
            magic_sprites.badge(self.ui, kind, (x, y + index * 25), 26, counts[kind])

    def _click_on(self, name: str) -> Action | None:
        body, moves = body_of(name), self.moves
        if mark := moves.action(f"horse:{body}" if name in RIDER_OF else f"rider:{name}"):
            return mark
        verbs = "target", "aim", "unaim", "leave", "assign", "unhide"
        for option in (f"aim:{name}", *(f"{verb}:{body}" for verb in verbs), f"aim:{GROUP_OF.get(body)}"):
            if action := moves.action(option):
                return action
        if moves.kind == Ask.MELEE and self.sheet is None:
            sheet = self.fight.sheet_of(name)
            return partial(self.open_sheet, sheet) if sheet else None
        only_his = list(moves.places(body)) == [f"sheet:{self.me}"]
        return moves.action(f"flip:{name}") or (moves.action(f"lure:{body}") if only_his else None)

    def _refusal(self, counter: str) -> str | None:
        held_elsewhere = self.fight.is_red(counter) and self.fight.victim_of(counter) != self.me
        return self.moves.refusal(counter) if self.moves.kind == Ask.LURE and held_elsewhere else None

    def _tip(self, name: str) -> Tip:
        fight, body = self.fight, body_of(name)
        if name in RIDER_OF:
            text = _("Ridden by the {rider}. It maneuvers for him, and takes the blows aimed at him.")
            if fight.variant.optional_combat:
                text = _("Ridden by the {rider}. It maneuvers for him. A character may attack either.")
            return Tip(words.name(name), text.format(rider=words.name(body)))
        lines = [_("{status}.").format(status=self.status_of(body))]
        if employer := fight.employers.get(name):
            text = _("Serves the {who}.") if name in MONSTERS else _("Hired by the {who}.")
            lines.append(text.format(who=words.name(employer)))
        elif name in NATIVES:
            lines.append(_("Unhired, and {mood}.").format(mood=self.mood_of(NATIVES[name].group)))
        if name in fight.watchful:
            lines.append(_("Watchful: if he is attacked, his group strikes back in the same round."))
        if breathes_fire(fight.variant, name):
            text = _("It breathes fire: a missile of length {length}.")
            lines.append(text.format(length=fight.counter(name).light.length))
        lines += self._magic_on(name)
        if self.moves.action(f"unhide:{name}"):
            lines.append(_("Click to bring him out of hiding."))
        elif self.moves.action(f"flip:{name}") and (self.sheet or self.moves.kind == Ask.DEPLOY):
            lines.append(_("Click to flip him over."))
        return Tip(words.name(name), " ".join(lines))

    def _magic_on(self, name: str) -> Iterator[str]:
        if form := self.fight.forms.get(name):
            yield _("Transformed: {form}.").format(form=words.name(form))
        for casting in self.fight.spells_on(name):
            card = words.spell_card(casting.spell)
            text = _("{spell}: {summary}.") if name in casting.working else _("{spell}, not at work now.")
            yield text.format(spell=card.name, summary=card.summary)
        if (who := self.fight.individuals.get(name)) and who.curses:
            yield _("Cursed with {curses}.").format(curses=words.counted(who.curses))

    def mark_targets(self) -> None:
        """Call once the figures are drawn, so that none covers a mark."""
        ui = self.ui
        for name, rect in self.spots.items():
            if name in self.fight.fallen:
                continue
            size = 42 if rect.w >= 100 else 28
            level = rect.y + size / 4 if name in self.fight.fighters else _mark_level(rect)
            for index, who in enumerate(sorted(self.fight.aiming_at(name), key=lambda who: who != self.me)):
                mark = Rect.around((rect.right - 4 - index * size * 0.6, level), size)
                if casting := self.fight.spell_of(who):
                    magic_sprites.spell_marker(ui, casting.spell, mark.centre, size)
                elif who == self.me:
                    self.attention(mark)
                else:
                    ui.paint(melee.attention_chit, size + 6, at=mark.centre, size=size + 6)
                    self.token(who, mark.centre, size - 4)
            if name in self.my_targets and rect.w >= 100 and self.sheet:
                ui.pill(self.aim_at(name), (rect.cx, rect.bottom + 9), RED, 15)
            elif self.fight.holders_of(name):
                ui.pill(_("Held"), (rect.cx, rect.y + rect.h * 0.5), CREAM, 15)

    def aim_at(self, name: str) -> str:
        """10.D.3.3."""
        if not (
            self.fight.variant.optional_combat and (name in self.fight.mounts or self.fight.steed_of(name))
        ):
            return _("Your target")
        return _("At the rider") if name in self.fight.fighters[self.me or ""].riders else _("At his horse")

    def attention(self, rect: Rect) -> None:
        untarget = self.moves.action("untarget")
        text = _("It marks the one foe that your attack is aimed at.")
        if untarget:
            text = _("Drag it to another foe to change your target, or click it to attack nobody.")
        self.moves.piece(
            self.ui,
            ATTENTION,
            rect,
            lambda at: self.ui.paint(melee.attention_chit, rect.w, at=at, size=rect.w),
            untarget,
            Tip(_("Attention chit"), text),
        )

    def mood_of(self, group: str) -> str:
        if foes := [words.name(name) for name in self.fight.battled_by(group)]:
            return _("battling the {who}").format(who=words.listed(foes))
        return _("at peace")

    def status_of(self, name: str) -> str:
        fight, fighter = self.fight, self.fight.fighters.get(name)
        if name in fight.fallen:
            return _("Killed")
        if fighter and fighter.ran:
            return _("Ran away")
        if name in fight.watchful:
            return _("On guard")
        if casting := fight.spell_of(name):
            return _("Casts {spell}").format(spell=words.spell_name(casting.spell))
        if target := fight.target_of(name):
            text = _("Charges the {foe}") if fighter and fighter.charge else _("Attacks the {foe}")
            text = _("Holds the {foe}") if name in fight.grips else text
            return text.format(foe=words.name(fight.seen_as(target)))
        if name in fight.hidden:
            return _("Hidden")
        if fight.forms.get(name) == MIST:
            return _("Mist: nothing can strike it")
        return _("In plain sight") if fighter else _("Has no target yet")
