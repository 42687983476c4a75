"""What the ribbon says, and the buttons beside the hand."""

from dataclasses import dataclass

import pygame

from engine import Event
from engine.realm import events as e
from engine.realm.asking import Ask
from game.realm import words
from game.realm.combat.frame import Frame
from game.ui import Button, Text
from game.words import N_, _, ngettext, rich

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
}


@dataclass(frozen=True, slots=True)
class Prompt:
    icon: str
    title: str
    text: Text = ""


def prompt_for(frame: Frame) -> Prompt:
    if beat := frame.beat:
        title = _(TITLES.get(type(beat.events[0]), N_("The battle")))
        if isinstance(beat.events[0], e.TacticsRolled):
            return Prompt(
                "perspective-dice-six", title, _("Each lane rolls two dice. On a 6 its foes flip over.")
            )
        line = beat.lines[0] if beat.lines and not frame.rolling else None
        return (
            Prompt(line.icon, title, line.text)
            if line
            else Prompt("perspective-dice-six" if frame.rolling else "crossed-swords", title)
        )
    match frame.moves.kind:
        case Ask.LURE:
            text = _("Drag a monster to {sheet} to make it attack you.")
            if not frame.moves.offers("lure"):
                text = _("There is nothing more to lure to {sheet}.")
            return Prompt("horn-call", _("Lure"), rich(text, sheet=_("your sheet")))
        case Ask.ENCOUNTER:
            return Prompt("footprint", _("Before the blows"), _encounter(frame))
        case Ask.TARGET:
            return Prompt("targeted", _("Choose a target"), _("Click the monster that you will attack."))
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
    if play and not play.attack and moves.offers("attack"):
        text = rich(_("Drop a {chit} on Thrust, Swing or Smash."), chit=_("Fight chit"))
        return Prompt(icon, _("Choose an attack"), text)
    if play and not play.maneuver and moves.offers("maneuver") and frame.fight.foes_of(frame.me or ""):
        text = rich(_("Drop a {chit} on Charge, Dodge or Duck."), chit=_("Move chit"))
        return Prompt(icon, _("Choose a maneuver"), text)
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
    match moves.kind:
        case Ask.LURE if frame.can_stay_hidden:
            return _("Stay hidden"), "lie_low"
        case Ask.LURE:
            return _("Done luring") if frame.fight.foes_of(me) else _("Lure nothing"), "done"
        case Ask.ENCOUNTER:
            return _("Stand and fight") if frame.fight.foes_of(me) else _("Go on"), "done"
        case Ask.MELEE:
            return _("Commit"), "done"
    return None


def second_button(frame: Frame) -> Button | None:
    if again := frame.moves.action("again"):
        return Button(
            "again", _("Repeat last round"), again, key=pygame.K_r, tip=_("Play the same chits again (R).")
        )
    if gear := frame.moves.action("belongings"):
        tip = _("As your one action, take up one belonging and put away one, or drop any.")
        return Button("belongings", _("Change gear"), gear, tip=tip)
    return None
