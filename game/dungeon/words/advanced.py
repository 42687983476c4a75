"""The words of the advanced rules: their journal lines, prompts, buttons and refusals."""

from art.palette import AMBER, FADED, GREEN, RED, TEAL
from engine.core.events import Event
from engine.dungeon.advanced import events as ev
from engine.dungeon.advanced.asks import Extra
from engine.dungeon.advanced.riding import IN_THE_SADDLE
from engine.dungeon.combat.events import LastingChanged
from engine.dungeon.events import Moved
from game.dungeon.language import _
from game.dungeon.words.names import name
from game.dungeon.words.telling import Told, icon_of, told, who
from game.words import N_

PROMPTS: dict[str, tuple[str, str, str]] = {
    Extra.LANDING: ("falling", N_("Coming down"), N_("Choose the square where {piece} lands.")),
    Extra.POUNCE: (
        "player-dodge",
        N_("From above"),
        N_("{who} may land beside it and strike, or cling to it."),
    ),
}
LABELS = {
    "mount": N_("Mount {place}"),
    "dismount": N_("Dismount"),
    "lead": N_("Lead {place}"),
    "tether": N_("Drop the reins"),
    "unload": N_("Unload {piece}"),
    "command": N_("Rouse the giant"),
    "pounce": N_("Leap on {place}"),
    "scale": N_("Climb"),
    "let_go": N_("Let go"),
    "quaff": N_("Use {piece}"),
    "alight": N_("Land here"),
    "cling": N_("Cling to it"),
}
ICONS = {
    **dict.fromkeys(("mount", "dismount", "lead", "tether"), "horseshoe"),
    "unload": "knapsack",
    **{"command": "golem", "pounce": "player-dodge", "scale": "hole-ladder", "let_go": "falling"},
    "quaff": "potion",
}
DEEDS = {
    "mount": N_("A quick action. A rider moves at its mount's pace, but cannot search or open anything."),
    "lead": N_("It follows whoever has the reins, who cannot run."),
    "tether": N_("It stays where it is until it is led or ridden."),
    "command": N_(
        "A quick action. The giant acts only in a turn in which it is roused. Failing costs 1 Mana."
    ),
    "pounce": N_("An action: a free attack, with a damage die for each point of height. Failing is a fall."),
    "let_go": N_("Drop off. From a wall, that is a fall."),
}
SHIFTS: dict[str, str] = {
    Extra.POUNCE: N_("An enemy that is clung to is stunned, until it wins an opposed roll of Agility."),
}
REFUSALS = {
    "already-ridden": N_("One rider to a mount, and one mount to a rider."),
    "no-riding-indoors": N_("Nobody may ride indoors."),
    "cannot-ride": N_("That mount cannot carry this figure now."),
    "dismount-first": N_("A rider must dismount to do that."),
    "dismount-beside": N_("A rider gets down on to an empty square beside the mount."),
    "no-galloping": N_("A mount cannot gallop over difficult ground."),
    "stands-still": N_("A mount moves only when it is ridden or led."),
    "mount-laden": N_("The mount can carry no more."),
    "rider-only": N_("From the saddle, attack the rider and not its mount."),
    "no-tamer": N_("Only a giant tamer with Mana can rouse a giant."),
    "not-roused": N_("The giant acts only once its tamer has roused it."),
    "already-commanded": N_("The tamer has had its one try in this turn."),
    "giant-too-far": N_("The tamer must be within 6 squares of the giant."),
    "holding-on": N_("This figure is hanging on, and cannot walk."),
    "hands-full": N_("Climbing takes empty hands. Stow everything but a rope."),
    "must-climb": N_("That takes a climb. Use Climb, with an action and 2 Move to spare."),
    "nothing-to-climb": N_("A climb ends on the ledge alongside, or just beyond tall furniture."),
    "reach-blocked": N_("A long weapon cannot pass a figure or heavy cover, or reach two heights away."),
}
_BONDS = {
    "ride": N_("{who} mounts {mount}."),
    "lead": N_("{who} leads {mount} by the reins."),
    "dismounted": N_("{who} dismounts."),
    "thrown": N_("{who} is thrown from the saddle!"),
    "tethered": N_("{who} lets go of the reins."),
}


def is_silent(event: Event) -> bool:
    """Another line says it already."""
    match event:
        case Moved():
            return event.how in ("mount", "dismount", "led", "cling")
        case LastingChanged():
            return event.lasting.source == IN_THE_SADDLE
        case ev.BondChanged():
            return event.why == "parted"
    return isinstance(event, ev.Tallied)


def tell(event: Event) -> Told | None:
    match event:
        case ev.BondChanged() if not is_silent(event):
            form, colour = _(_BONDS[event.how or event.why]), RED if event.why == "thrown" else FADED
            return told("horseshoe", colour, form, who=who(event.who), mount=who(event.to))
        case ev.GripChanged():
            form = _("{who} clings to {foe}.") if event.held else _("{who} comes off {foe}.")
            return told("player-dodge", AMBER, form, who=who(event.who), foe=who(event.to))
        case ev.Bolted():
            return told("horseshoe", RED, _("{who} bolts!"), who=who(event.who))
        case ev.MountSought():
            form = _("{who} is found again.") if event.found else _("{who} is never seen again.")
            return told("horseshoe", GREEN if event.found else RED, form, who=who(event.who))
        case ev.Pounced():
            form = _("{who} leaps on {foe} from a height of {height}.")
            return told(
                "player-dodge", AMBER, form, who=who(event.who), foe=who(event.target), height=event.height
            )
        case ev.Scaled():
            form = _("{who} has climbed {gone} of {height}, and hangs there.")
            return told("hole-ladder", AMBER, form, who=who(event.who), gone=event.gone, height=event.height)
        case ev.GiantCommanded():
            form = _("{who} rouses {giant}.") if event.obeyed else _("{who} fails to rouse {giant}.")
            return told(
                "golem", TEAL if event.obeyed else RED, form, who=who(event.who), giant=who(event.giant)
            )
        case ev.Bought():
            form = _("The Dark Player pays {cost} to equip {who}: {thing}.")
            return told(
                icon_of(event.design),
                RED,
                form,
                cost=event.cost,
                who=who(event.who),
                thing=name(event.design),
            )
        case ev.Overran():
            return told("hourglass", RED, _("{who} has run out of time."), who=who(event.who))
    return None
