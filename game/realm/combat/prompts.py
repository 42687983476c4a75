"""What the ribbon says, and the buttons beside the hand."""

from dataclasses import dataclass, replace
from functools import lru_cache

import pygame

from art.lettering import elide, text_width
from engine import Event
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.content import ACTION_CHITS, STEED_OF
from engine.realm.terms import SPELL, DiceTable
from game.realm import words
from game.realm.combat.frame import Frame
from game.realm.combat.spell_targets import aims_at_several
from game.realm.language import _, ngettext
from game.ui import Button, Span, Text
from game.words import N_, NP_, rich

RIBBON_TEXT = 19
_ANY_TITLE = N_("The battle")
TITLES: dict[type[Event], str] = {
    e.Assigned: N_("They attack"),
    e.Roused: N_("On their guard"),
    e.PitForestalled: N_("A spell fails"),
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
    e.DenizenKilled: NP_("one foe", "Slain"),
    e.BountyWon: N_("Bounty"),
    e.Died: N_("Death"),
    e.HorseKilled: N_("Unhorsed"),
    e.Plundered: N_("Plunder"),
    e.Unhired: N_("Desertion"),
    e.Charged: N_("Charge"),
    e.SpellCast: N_("A spell"),
    e.SpellTookHold: N_("It takes hold"),
    e.SpellEnded: N_("A spell ends"),
    e.Energized: N_("A spell wakes"),
    e.Transmorphized: N_("A new shape"),
    e.ControlTaken: N_("Mastered"),
    e.FlewAway: N_("Flight"),
    e.PlayShifted: N_("A late change"),
    e.DemonAnswered: N_("The answer"),
}


@dataclass(frozen=True, slots=True)
class Prompt:
    icon: str
    title: str
    text: Text = ""


def prompt_for(frame: Frame) -> Prompt:
    if beat := frame.beat:
        title = _(TITLES.get(type(beat.events[0]), _ANY_TITLE))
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
                rich(text, foe=words.name(frame.fight.seen_as(frame.moves.options[0].piece or ""))),
            )
        case Ask.DEPLOY:
            return Prompt("crossed-swords", _("Deploy"), _deploying(frame))
        case Ask.MARK:
            text = _("The {foe} is mounted. A rider is harder to hurt, for he maneuvers too.")
            foe = words.name(frame.moves.options[0].piece or "")
            return Prompt("horse", _("Rider or horse?"), rich(text, foe=foe))
        case Ask.AIM:
            text = _("Click the attacker at whom the {who} strikes back.")
            return Prompt("targeted", _("Strike back"), rich(text, who=words.name(frame.moves.actor or "")))
        case Ask.ENCOUNTER if hint := _casting(frame):
            return Prompt(
                "fairy-wand", _("A quiet evening") if frame.fight.calm else _("Before the blows"), hint
            )
        case Ask.SPELL_TARGET:
            return Prompt("targeted", _("Aim your spell"), _spell_target(frame))
        case Ask.ADD_SPELL:
            return Prompt("fairy-wand", _("Add a spell"), _("Click the spell that the treasure is to hold."))
        case Ask.RECALL:
            return Prompt("horn-call", _("Yours to command"), _("Click any that should go on attacking."))
        case Ask.INVOKE:
            text = (
                _("Click the card to make him fly.")
                if frame.moves.offers("invoke")
                else _("Drag the card to send him flying or charging.")
            )
            return Prompt("feathered-wing", _("Your Broomstick"), text)
        case Ask.SHIFT:
            text = (
                _("You may drag your attack to another lane.")
                if frame.moves.offers("attack")
                else _("You may drag your maneuver to another lane.")
            )
            return Prompt("cycle", _("A late change"), text)
        case Ask.ENCOUNTER:
            return Prompt(
                "footprint",
                _("A quiet evening") if frame.fight.calm else _("Before the blows"),
                _encounter(frame),
            )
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
            text = _("Click a {chit} to put it out of play. When all are wounded, you die.")
            return Prompt("droplet", title, rich(text, chit=_("glowing chit")))
    return Prompt("crossed-swords", words.name(frame.fight.clearing))


def _luring(frame: Frame) -> Text:
    places = {option.place for option in frame.moves.options if option.verb == "lure"}
    if not places:
        return _("There is nothing more to lure.")
    if frame.is_only_prey:
        return _("Only you are in sight: monsters that nobody lures attack you anyway.")
    if places == {f"sheet:{frame.me}"} and frame.can_stay_hidden:
        return rich(_("Stay hidden, or drag a foe to {you} to make it attack."), you=_("your character"))
    if places == {f"sheet:{frame.me}"}:
        return rich(_("Drag a foe to {you} to make it attack you."), you=_("your character"))
    if f"sheet:{frame.me}" in places:
        return rich(
            _("Drag a foe to {you}, or to a {hireling}."),
            you=_("your character"),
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


def _casting(frame: Frame) -> Text:
    moves, parts = frame.moves, {"magic": _("Magic chit"), "colour": _("colour chit")}
    if moves.laid and any(
        option.piece == moves.laid[0] and option.verb == "cast" for option in moves.options
    ):
        return rich(_("Now drop a {colour} on the same card."), **parts)
    if moves.laid:
        return rich(_("Now drop a {magic} on the same card."), **parts)
    if moves.offers("cast") and moves.offers("energize"):
        return rich(_("Drop a {magic} on a spell to cast it, or a {colour} to wake one."), **parts)
    if moves.offers("cast"):
        return rich(_("Drop a {magic} on a lit card to cast it."), **parts)
    if moves.offers("energize") and moves.offers("run"):
        text = _("Drop a {move} on a road to run, or a {colour} on a spell to wake it.")
        return rich(text, move=_("Move chit"), **parts)
    if moves.offers("energize"):
        return rich(_("Drop a {colour} on a sleeping spell to wake it."), **parts)
    return _("Click your Protection from Magic to raise it.") if moves.offers("protect") else ""


def _spell_target(frame: Frame) -> Text:
    if aims_at_several(frame):
        return rich(_("Click each lit target, or drag the {card} to them."), card=_("card"))
    return rich(_("Click a lit target, or drag the {card} to it."), card=_("card"))


def _encounter(frame: Frame) -> Text:
    moves, chits = frame.moves, {"move": _("Move chit"), "fight": _("Fight chit")}
    weapon = frame.fight.weapon_of(frame.me or "")
    alerted = weapon is not None and weapon.alerted
    if moves.offers("run") and moves.offers("alert") and not alerted:
        return rich(_("Drop a {move} on a road to run, or a {fight} on your weapon to alert it."), **chits)
    if moves.offers("run"):
        return rich(_("Drop a {move} on a road to run away, or stay."), **chits)
    if moves.offers("alert") and alerted:
        return rich(_("Your weapon is alerted already. Go on, or unalert it with a {fight}."), **chits)
    if moves.offers("alert"):
        return rich(_("Drop a {fight} on your weapon to alert it, or go on."), **chits)
    if moves.offers("fly"):
        return rich(_("Drop a {fly} on a tile to fly away, or stay."), fly=_("Fly chit"))
    if frame.fight.calm:
        return _("There is nothing that you can cast or do now.")
    if moves.offers("belongings"):
        return _("You cannot run or alert a weapon now. Change gear, or go on to the fight.")
    return _("You cannot run or alert a weapon now, so go on to the fight.")


def _melee(frame: Frame) -> Prompt:
    play, moves, icon = frame.fight.play_of(frame.me or ""), frame.moves, "crossed-swords"
    if frame.sheet is None and not moves.offers("target"):
        return Prompt(
            icon,
            _("The melee"),
            rich(_("Click a group to arrange its fight, or just {commit}."), commit=_("Commit")),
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
        piece = _("spell") if moves.places(SPELL) else _("Fight chit")
        drop = rich(_("Drop a {chit} on Thrust, Swing or Smash."), chit=piece)
        return Prompt(icon, _("Choose an attack"), drop)
    if play and not play.maneuver and moves.offers("maneuver") and frame.fight.is_threatened(frame.me or ""):
        mounted = all(option.piece in STEED_OF for option in moves.options if option.verb == "maneuver")
        piece = _("gait of your horse") if mounted and frame.fight.variant.optional_combat else _("Move chit")
        drop = rich(_("Drop a {chit} on Charge, Dodge or Duck."), chit=piece)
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
        case Ask.SPELL_TARGET:
            return _aiming_choice(frame)
        case Ask.MARK:
            return _("The rider"), moves.options[0].id
        case Ask.RECALL:
            return _("Call them off"), "done"
        case Ask.INVOKE:
            return _("Let him be"), "done"
        case Ask.SHIFT:
            return _("Leave it"), "done"
        case Ask.ENCOUNTER if frame.fight.calm:
            return _("Good night"), "done"
        case Ask.ENCOUNTER:
            return _("Stand and fight") if frame.fight.is_attacked(me) else _("Go on"), "done"
        case Ask.MELEE:
            return _("Commit"), "done"
    return None


def _aiming_choice(frame: Frame) -> tuple[str, str] | None:
    moves = frame.moves
    if moves.offers("unaim"):
        return _("Cast it"), "done"
    if moves.offers("aim_all"):
        return _aim_all_label(frame), "aim_all"
    return (_("Cast it"), moves.default) if moves.default else None


def _aim_all_label(frame: Frame) -> str:
    chits = any(option.place in ACTION_CHITS for option in frame.moves.options)
    return _("All the chits") if chits else _("All foes")


def second_button(frame: Frame) -> Button | None:
    if frame.moves.kind == Ask.SPELL_TARGET:
        if not frame.moves.offers("unaim"):
            tip = _("Name no target. The spell ends, and does nothing.")
            return Button("waste", _("Let it fizzle"), frame.moves.action("done"), tip=tip)
        everyone = frame.moves.action("aim_all")
        return Button("aim_all", _aim_all_label(frame), everyone) if everyone else None
    if frame.moves.kind == Ask.MARK:
        tip = _("Kill the horse, and later blows reach its rider.")
        return Button("horse", _("The horse"), frame.moves.action(frame.moves.options[1].id), tip=tip)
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
        if frame.fight.variant.dropping:
            tip += " " + _("Or pick up one thing that was dropped.")
        return Button("belongings", _("Change gear"), gear, tip=tip)
    return None


@lru_cache(maxsize=64)
def cut_to(spans: tuple[Span, ...], width: float) -> tuple[Span, ...]:
    """As much as fits on one line. Kept for those who import it; the ribbon now wraps."""
    kept: list[Span] = []
    for span in spans:
        face = "bold" if span.bold else "body"
        kept.append(replace(span, text=elide(span.text, max(width, 30), face, RIBBON_TEXT)))
        if kept[-1] != span:
            break
        width -= text_width(span.text, face, RIBBON_TEXT)
    return tuple(kept)
