"""What the ribbon says, and the buttons beside the hand."""

from dataclasses import dataclass, replace
from functools import lru_cache

import pygame

from art.lettering import elide, text_width
from engine import Event
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import DiceTable
from game.realm import words
from game.realm.combat.frame import Frame
from game.ui import Button, Span, Text
from game.words import N_, _, ngettext, rich

RIBBON_TEXT = 19
TITLES: dict[type[Event], str] = {
    e.Assigned: N_("They attack"),
    e.RanAway: N_("Escape"),
    e.PlayRevealed: N_("Plays revealed"),
    e.Repositioned: N_("The foes shift"),
    e.TacticsRolled: N_("Tactics"),
    e.Missed: N_("Miss"),
    e.AttackCancelled: N_("Too late"),
    e.Hit: N_("Hit"),
    e.Rolled: N_("The dice decide"),
    e.ArmorHarmed: N_("Armor"),
    e.Cursed: N_("Cursed"),
    e.Seized: N_("Seized"),
    e.DenizenKilled: N_("Slain"),
    e.BountyWon: N_("Bounty"),
    e.Died: N_("Death"),
    e.HorseKilled: N_("Unhorsed"),
    e.Plundered: N_("Plunder"),
    e.Unhired: N_("Desertion"),
    e.Charged: N_("Charge"),
}


@dataclass(frozen=True, slots=True)
class Prompt:
    icon: str
    title: str
    text: Text = ""


def prompt_for(frame: Frame) -> Prompt:
    if beat := frame.beat:
        title = _(TITLES.get(type(beat.events[0]), N_("The battle")))
        if isinstance(beat.events[0], e.TacticsRolled) and beat.sheet in frame.fight.fighters:
            return Prompt(
                "perspective-dice-six", title, _("Each lane rolls two dice. On a 6 its foes flip over.")
            )
        if isinstance(roll := beat.events[0], e.Rolled) and roll.table is DiceTable.ASSIGNMENT:
            rolls = rich(_("The {who} rolls. The highest roll is attacked."), who=words.name(roll.who))
            return Prompt("perspective-dice-six", title, rolls)
        line = beat.lines[0] if beat.lines and not frame.rolling else None
        return (
            Prompt(line.icon, title, line.text)
            if line
            else Prompt("perspective-dice-six" if frame.rolling else "crossed-swords", title)
        )
    match frame.moves.kind:
        case Ask.STANCE:
            return Prompt("moon-sun", _("A quiet evening"), _("Nobody attacks you. Will you pick a fight?"))
        case Ask.LURE:
            return Prompt("horn-call", _("Lure"), _luring(frame))
        case Ask.ASSIGN:
            text = _("Click the hireling whom the {foe} attacks.")
            return Prompt(
                "horn-call",
                _("Who takes it?"),
                rich(text, foe=words.name(frame.moves.options[0].piece or "")),
            )
        case Ask.DEPLOY:
            return Prompt("crossed-swords", _("Deploy"), _deploying(frame))
        case Ask.AIM:
            text = _("Click the attacker at whom the {who} strikes back.")
            return Prompt("targeted", _("Strike back"), rich(text, who=words.name(frame.moves.actor or "")))
        case Ask.ENCOUNTER:
            return Prompt("footprint", _("Before the blows"), _encounter(frame))
        case Ask.TARGET:
            return Prompt("targeted", _("Choose a target"), _("Click the foe that you will attack."))
        case Ask.MELEE:
            return _melee(frame)
        case Ask.FATIGUE:
            text = _("Click a {chit} to fatigue it. Resting brings it back.")
            return Prompt("hourglass", _("Pay for your effort"), rich(text, chit=_("glowing chit")))
        case Ask.CHANGE:
            text = _("That chit paid one asterisk too many: click a {chit} to take it back.")
            return Prompt("cycle", _("Take your change"), rich(text, chit=_("glowing chit")))
        case Ask.WOUND:
            count = max(1, frame.fight.fighters[frame.me or ""].wounds)
            title = ngettext("Take {count} wound", "Take {count} wounds", count).format(count=count)
            return Prompt("droplet", title, rich(_("Click a {chit} to wound it."), chit=_("glowing chit")))
    return Prompt("crossed-swords", words.name(frame.fight.clearing))


def _luring(frame: Frame) -> Text:
    places = {option.place for option in frame.moves.options if option.verb == "lure"}
    if not places:
        return _("There is nothing more to lure.")
    if places == {f"sheet:{frame.me}"}:
        return rich(_("Drag a foe to {sheet} to make it attack you."), sheet=_("your sheet"))
    if f"sheet:{frame.me}" in places:
        return rich(
            _("Drag a foe to {sheet}, or to a {hireling}."),
            sheet=_("your sheet"),
            hireling=_("free hireling"),
        )
    return rich(_("Drag a foe to a {hireling} to make it attack him."), hireling=_("free hireling"))


def _deploying(frame: Frame) -> Text:
    moves, parts = frame.moves, {"hireling": _("free hireling"), "move": _("Move chit")}
    if moves.offers("deploy") and moves.offers("charge"):
        return rich(_("Drag a {hireling} to his target, or a {move} to a character to charge."), **parts)
    if moves.offers("deploy"):
        return rich(_("Drag a {hireling} to the foe that he will attack."), **parts)
    if moves.offers("charge"):
        return rich(_("Drag a {move} to a character to charge, or go on."), **parts)
    return _("Click a hireling or his horse to flip it, or go on.")


def _encounter(frame: Frame) -> Text:
    moves, chits = frame.moves, {"move": _("Move chit"), "fight": _("Fight chit")}
    if moves.offers("run") and moves.offers("alert"):
        return rich(_("Drop a {move} on a road to run, or a {fight} on your weapon to turn it."), **chits)
    if moves.offers("run"):
        return rich(_("Drop a {move} on a road to run away, or stay."), **chits)
    if moves.offers("alert"):
        return rich(_("Drop a {fight} on your weapon to turn it, or go on."), **chits)
    return _("You cannot run or turn a weapon now, so go on to the fight.")


def _melee(frame: Frame) -> Prompt:
    play, moves, icon = frame.fight.play_of(frame.me or ""), frame.moves, "crossed-swords"
    if frame.sheet is None and not moves.offers("target"):
        return Prompt(
            icon,
            _("The melee"),
            rich(_("Click a sheet to arrange it, or just {commit}."), commit=_("Commit")),
        )
    if frame.sheet and frame.sheet != frame.me:
        text = _("Drag counters to other lanes, click the defender to flip him, or just {commit}.")
        if not moves.action(f"flip:{frame.sheet}"):
            mine = any(moves.places(counter) for counter in frame.fight.foes_of(frame.sheet))
            text = (
                _("Drag your hirelings to other lanes, or just {commit}.")
                if mine
                else _("Nothing here is yours to move.")
            )
        return Prompt(icon, words.name(frame.sheet), rich(text, commit=_("Commit")))
    if play and not play.attack and moves.offers("attack"):
        drop = rich(_("Drop a {chit} on Thrust, Swing or Smash."), chit=_("Fight chit"))
        return Prompt(icon, _("Choose an attack"), drop)
    if play and not play.maneuver and moves.offers("maneuver") and frame.fight.is_attacked(frame.me or ""):
        drop = rich(_("Drop a {chit} on Charge, Dodge or Duck."), chit=_("Move chit"))
        return Prompt(icon, _("Choose a maneuver"), drop)
    if play and not play.ready and moves.offers("ready"):
        return Prompt(
            icon, _("No target"), rich(_("A {chit} on your weapon alerts it."), chit=_("Fight chit"))
        )
    return Prompt(
        icon, _("Ready"), rich(_("Move any piece that you like, then {commit}."), commit=_("Commit"))
    )


def main_choice(frame: Frame) -> tuple[str, str] | None:
    """The label of the main button, and the option that it takes."""
    moves, me = frame.moves, frame.me or ""
    side = (me, *frame.fight.hirelings_of(me))
    match moves.kind:
        case Ask.LURE if frame.can_stay_hidden:
            return _("Stay hidden"), "lie_low"
        case Ask.LURE:
            return _("Done luring") if any(map(frame.fight.foes_of, side)) else _("Lure nothing"), "done"
        case Ask.STANCE:
            return _("Keep the peace"), "done"
        case Ask.DEPLOY:
            return (_("Spread them"), "spread") if moves.offers("spread") else (_("Go on"), "done")
        case Ask.AIM | Ask.ASSIGN if moves.default:
            return _("Let them choose") if moves.kind == Ask.AIM else _("The least beset"), moves.default
        case Ask.ENCOUNTER:
            return _("Stand and fight") if frame.fight.is_attacked(me) else _("Go on"), "done"
        case Ask.MELEE:
            return _("Commit"), "done"
    return None


def second_button(frame: Frame) -> Button | None:
    if fight := frame.moves.action("fight"):
        tip = _("Play this round in full, so as to attack natives or other characters.")
        return Button("fight", _("Pick a fight"), fight, tip=tip)
    if frame.moves.offers("spread"):
        tip = _("Your free hirelings attack nobody this round.")
        return Button("hold", _("Hold the rest back"), frame.moves.action("done"), tip=tip)
    if again := frame.moves.action("again"):
        return Button(
            "again", _("Repeat last round"), again, key=pygame.K_r, tip=_("Play the same chits again (R).")
        )
    if gear := frame.moves.action("belongings"):
        tip = _("As your one action, take up one belonging and put away one, or drop any.")
        return Button("belongings", _("Change gear"), gear, tip=tip)
    return None


@lru_cache(maxsize=64)
def cut_to(spans: tuple[Span, ...], width: float) -> tuple[Span, ...]:
    """As much as fits on one line of the ribbon, which would otherwise grow over the sheet."""
    kept: list[Span] = []
    for span in spans:
        face = "bold" if span.bold else "body"
        kept.append(replace(span, text=elide(span.text, max(width, 30), face, RIBBON_TEXT)))
        if kept[-1] != span:
            break
        width -= text_width(span.text, face, RIBBON_TEXT)
    return tuple(kept)
