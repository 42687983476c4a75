"""Choices that make new enemies, waste a spell or court death, and what they cost."""

from engine import Option
from engine.realm.content import MEMBERS, MONSTERS, NATIVES, SPELLS
from engine.realm.magic.bewitching import PACIFYING
from engine.realm.terms import SPELL, ChitState
from engine.realm.views import View
from game.realm import verdicts, words
from game.realm.combat.advice import bad, warnings
from game.realm.combat.fight import Fight
from game.realm.combat.frame import Frame
from game.realm.combat.optional_advice import faster_demon
from game.realm.combat.prospects import Prospect
from game.realm.combat.warning import Question
from game.realm.language import _
from game.ui import Text
from game.words import rich

DEADLY = 0.75


def before(option: Option, fight: Fight, view: View, me: str) -> Question | None:
    if option.verb == "cast":
        return _before_casting(option, fight, me)
    if option.piece == SPELL and option.verb == "aim":
        return _before_aiming(option, fight, view, me)
    if (
        option.verb in ("lure", "deploy")
        and option.detail("treachery")
        and (turncoat := _turncoat(option, fight, me))
    ):
        return _before_provoking(
            turncoat,
            fight,
            view,
            me,
            _("The {native} will not fight his own kin. Ordering it costs you {cost}."),
        )
    native = {"lure": option.piece, "deploy": option.place, "target": option.place}.get(option.verb)
    return _before_provoking(native, fight, view, me) if native and native in NATIVES else None


def _turncoat(option: Option, fight: Fight, me: str) -> str | None:
    """10.B.5: the hireling who is set on an unhired native of his own group."""
    pair = option.piece or "", (option.place or "").removeprefix("sheet:")
    hireling, target = pair if option.verb == "deploy" else pair[::-1]
    kin = hireling in NATIVES and target in NATIVES and NATIVES[hireling].group == NATIVES[target].group
    return (
        hireling if kin and fight.variant.extended_treachery and fight.employers.get(target) != me else None
    )


def before_committing(prospect: Prospect) -> Question | None:
    if not (lines := warnings(prospect)):
        return None
    if prospect.fight.is_attacked(prospect.who) and prospect.is_doomed and prospect.is_hopeless:
        line = _("No other attack or maneuver of yours would save you either.")
        return Question(_("No way out"), (*lines, line), _("Look again"), _("Fight to the end"))
    return Question(_("Commit to this play?"), lines, _("Change it"), _("Commit anyway"))


def before_standing(frame: Frame) -> Question | None:
    """Before he lets a chance to run go by, in a fight that would probably kill him."""
    fight, me = frame.fight, frame.me or ""
    foes = [name for name in fight.attackers.get(me, ()) if name in fight.denizens]
    if not (frame.moves.offers("run") and verdicts.can_be_fought(frame.view, foes)):
        return None
    sizing = verdicts.estimate(frame.ui, frame.view, me, foes)
    if not sizing or sizing.die < DEADLY:
        return None
    lines = (
        rich(_("If you stay, your chance to die is {chance}."), chance=bad(verdicts.about(sizing.die))),
        rich(_("You can still run: drop a {move} on a road."), move=_("Move chit")),
    )
    return Question(_("Stay and fight?"), lines, _("Think again"), _("Fight anyway"))


def _before_casting(option: Option, fight: Fight, me: str) -> Question | None:
    lines: list[Text] = []
    if option.detail("aimless"):
        text = _("This spell has {no_target} in sight. You would spend its magic for nothing.")
        lines.append(rich(text, no_target=bad(_("no target"))))
    spell = SPELLS[str(option.detail("spell"))]
    if spell.attack and spell.target == "casters_clearing":
        lines.append(rich(_("It attacks everyone in the clearing, {you}."), you=bad(_("you included"))))
    time = (
        fight.values_of(me, option.piece).time
        if option.piece and option.piece in fight.individuals[me].chits
        else 0
    )
    if demon := faster_demon(fight, me, time):
        text = _("The {demon} casts faster than you, and {cancels}.")
        lines.append(rich(text, demon=words.name(demon), cancels=bad(_("will cancel your spell"))))
    lost = ChitState.WOUNDED, ChitState.COMMITTED
    if [chit for chit, now in fight.individuals[me].chits.items() if now not in lost] == [option.piece]:
        text = _("All your other chits are wounded or committed. Tying up this one {kills}.")
        lines.append(rich(text, kills=bad(_("kills you"))))
    title = _("Cast {spell}?").format(spell=words.spell_name(str(option.detail("spell"))))
    return Question(title, lines, _("Hold back"), _("Cast it anyway")) if lines else None


def _before_aiming(option: Option, fight: Fight, view: View, me: str) -> Question | None:
    """8.4.2d.7: natives take any spell for an attack."""
    target, casting = option.place or "", fight.spell_of(me)
    if target == me and casting and fight.variant.is_attack(casting.spell):
        line = rich(_("This spell would {strike}."), strike=bad(_("strike you")))
        return Question(_("Aim at yourself?"), (line,), _("Think again"), _("Do it"))
    if target in MONSTERS and option.detail("treachery"):
        line = rich(
            _("The {monster} serves you. A spell on it is {treachery}."),
            monster=words.name(target),
            treachery=bad(_("treachery")),
        )
        return Question(_("Commit treachery?"), (line,), _("Keep faith"), _("Betray it"))
    here = [name for name in MEMBERS.get(target, [target]) if name in NATIVES and name in fight.denizens]
    if option.detail("treachery"):
        here = [name for name in here if fight.employers.get(name) == me]
    elif casting and casting.spell in PACIFYING:
        return None
    return _before_provoking(here[0], fight, view, me) if here else None


def _before_provoking(native: str, fight: Fight, view: View, me: str, betrayal: str = "") -> Question | None:
    """8.2.3a, 8.4.2g: what to ask before a native is lured or attacked, or before some other `betrayal`."""
    group, employer = NATIVES[native].group, fight.employers.get(native)
    if employer == me:
        rebels = [
            name
            for name, one in NATIVES.of(view.realms).items()
            if one.group == group and view.denizens[name].employer == me
        ]
        cost = _("{fame} Fame").format(fame=sum(NATIVES[name].notoriety for name in rebels))
        lines = (
            rich(
                betrayal or _("The {native} is in your pay. Attacking him costs you {cost}."),
                native=words.name(native),
                cost=bad(cost),
            ),
            rich(_("These will leave your service and battle you: {rebels}."), rebels=words.counted(rebels)),
        )
        return Question(_("Commit treachery?"), lines, _("Keep faith"), _("Betray him"))
    if employer or fight.is_hostile(native, me):
        return None
    text = _("This {starts}: for the rest of the evening the {group} will attack you and your hirelings.")
    line = rich(text, starts=bad(_("starts a battle")), group=words.name(group))
    return Question(_("Break the peace?"), (line,), _("Leave them be"), _("Start the battle"))
