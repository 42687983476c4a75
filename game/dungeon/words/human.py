"""What is said to a human Dark Player, and of it."""

from art.palette import FADED, RED, VIOLET
from engine.core.decisions import DONE, Decision, Option
from engine.core.events import Event
from engine.dungeon.asking import Ask
from engine.dungeon.combat.asks import Fight
from engine.dungeon.dark.content import CREATURES, ENCOUNTERS, OBSTACLES, POWERS
from engine.dungeon.human import events as ev
from engine.dungeon.human import laying
from engine.dungeon.human.commanding import pace
from engine.dungeon.human.scheming import REST
from engine.dungeon.human.state import ANYWHERE, SECTION, Escalation, Scheme
from engine.dungeon.pieces import Section
from engine.dungeon.terms import is_square
from engine.dungeon.views import View
from game.dungeon.language import _
from game.dungeon.words.effects import squares
from game.dungeon.words.names import name
from game.dungeon.words.telling import Told, figures, icon_of, plainly, told, who
from game.words import N_

PILES = {"tricks": N_("Obstacle or power"), "encounters": N_("Encounter")}
HABITS = {"both": N_("Both"), "tricks": N_("Obstacles"), "encounters": N_("Encounters")}
ENDINGS = {
    DONE: N_("The curtain rises for you again in your next turn."),
    REST: N_("You draw unasked, and are called when a section is revealed or your hand fills."),
}
ESCALATIONS = {
    Escalation.ELITES: (N_("Hardened Elites"), N_("+1 to their rolls and an extra attack, at double cost.")),
    Escalation.LEADER: (N_("Hardened Leader"), N_("+1 to its rolls and an extra attack, at double cost.")),
    Escalation.TRAPS: (N_("Hardened traps"), N_("Harder by 1 to detect and disarm, at double cost.")),
    Escalation.TROOPS: (N_("Hardened Troops"), N_("+1 to their rolls, at double cost.")),
}
PROMPTS: dict[str, tuple[str, str, str]] = {
    Scheme.PREPARE: (
        "burning-eye",
        N_("Prepare"),
        N_("Drag obstacles onto the map. They are paid for when sprung."),
    ),
    Scheme.PLOT: ("burning-eye", N_("Your turn"), N_("Lay, play or discard as many cards as you like.")),
    Scheme.PEOPLE: ("door", N_("A new section"), N_("Drag an encounter onto it, or lay traps for later.")),
    Scheme.CHANCE: (
        "bear-trap",
        N_("Your chance"),
        N_("Drag an obstacle onto the lit place, or let it pass."),
    ),
    Scheme.MUSTER: ("monster-skull", N_("Muster"), N_("Drag each creature to its square.")),
    Scheme.TRIM: ("burning-eye", N_("Too many cards"), N_("Drag one to Discard.")),
}
_REACTIONS: dict[str, str] = {
    Fight.SURPRISE: N_("Choose where {piece} stands, facing away."),
    Fight.SNAP: N_("{place} is charging. {who} may shoot first, at −2."),
    Fight.PUSH: N_("{who} may push {piece} back a square."),
    Fight.DISPEL: N_("{place} casts {spell}. {who} may spend 1 Mana to oppose it."),
}
CORNERS = {1: N_("north-east"), 3: N_("south-east"), 5: N_("south-west"), 7: N_("north-west")}
LABELS = {
    REST: N_("Done"),
    "hand": N_("Your cards"),
    "unveil": N_("Use its magic item"),
    "take_off": N_("Take off"),
    "land": N_("Land"),
    "steal": N_("Rob {place}"),
    "flee": N_("Make off"),
    "lay": N_("Lay {piece}"),
    "lift": N_("Take a card back"),
    "play": N_("Play {piece}"),
    "discard": N_("Discard {piece}"),
    "lurk": N_("Hide {piece} under water"),
    "buy": N_("Place {piece}"),
    "vigil": N_("Ask me at every chance"),
}
REFUSALS = {
    "no-reserve": N_("Your Reserve is too low for that."),
    "finish-first": N_("Finish what you are doing first."),
    "no-creature": N_("A power is played on one of your creatures."),
    "suits-nobody": N_("That power would do it no good just now."),
    "wrong-place": N_("That card cannot go there. Its places are lit while you hold it."),
    "place-taken": N_("A door or a chest takes only one obstacle."),
    "already-laid": N_("That card already lies in wait. Take it back first."),
    "when-revealed": N_("That card is played on a section at the moment it is revealed."),
    "not-for-this-card": N_("This card does not bring that kind of creature."),
    "card-is-full": N_("That is more than this card can bring."),
    "half-the-budget": N_("No creature may cost more than half of your first Reserve."),
    "too-few-troops": N_("Troops must outnumber the rest. Place more of them first."),
    "too-many-shooters": N_("At most half may have long or ranged weapons. Place a fighter first."),
    "too-near": N_("Creatures appear at least 3 squares from every hero."),
    "not-there": N_("It cannot appear there. Choose a lit square."),
    "no-encounter-here": N_("This section can take no more encounters."),
    "nobody-fits": N_("No creature of that card can be paid for and placed here."),
    "needs-a-fight": N_(
        "Reinforcements come in your turn, in combat, to an explored section beside the heroes."
    ),
    "creatures-stay": N_("Creatures do not explore, and only draw or pick up their own arms."),
    "no-discards": N_("A classic Dark Player does not discard."),
}
FOR_CREATURES = {
    "not-active": N_("Choose that creature first, by clicking it."),
    "already-activated": N_("That creature has already acted in this turn."),
    "not-yours": N_("The heroes move themselves."),
    "cannot-act": N_("This creature is in no condition to act."),
    "no-action": N_("This creature has used its action for the turn."),
    "no-movement": N_("This creature can move no further in this turn."),
    "in-a-pit": N_("This creature must climb out of the pit first."),
    "sheltering": N_("This creature sheltered behind a shield, and so gives up this attack."),
    "no-attacks-left": N_("This creature has no attack left in this turn."),
    "must-fight-nearest": N_("This creature must deal with a nearer hero."),
}


def commands(decision: Decision, view: View) -> bool:
    """Whether it is the Dark Player who is asked."""
    return view.dark.human is not None and decision.seat == view.seats


def prompt(decision: Decision, view: View) -> tuple[str, str, str] | None:
    """Wherever the heroes' own prompt would not serve."""
    verbs, creature = {option.verb for option in decision.options}, view.figures.get(decision.actor)
    if decision.kind in PROMPTS:
        icon, title, text = PROMPTS[decision.kind]
        if decision.kind == Scheme.MUSTER and verbs <= {DONE, "discard"}:
            return icon, _(title), _("No more creatures can be placed just now.")
        return icon, _(title), _("Draw a card from either deck.") if "draw" in verbs else _(text)
    if decision.kind == Ask.NEXT:
        return (
            "burning-eye",
            _("The Dark Player's turn"),
            _("Choose a creature. Each acts once, in any order."),
        )
    if decision.kind != Ask.ACT or creature is None:
        return None
    if verbs & {"attack", "throw", "cast"}:
        return "crossed-swords", name(creature.id), _("Click a hero, or drag a weapon or spell onto one.")
    if "move" in verbs and not creature.act.acted:
        text = _("Drag it up to {far}, or click a hero to close in and attack.")
        return "shoe-prints", name(creature.id), text.format(far=squares(pace(view, creature)))
    return None


def reaction(decision: Decision) -> str | None:
    """The form of a question that names a hero where the heroes' would name a creature."""
    return _REACTIONS.get(decision.kind)


def option_label(decision: Decision, option: Option) -> str | None:
    verb, source = option.verb, source_of(option)
    what = option.id.partition(":")[2]
    if verb == DONE and decision.kind == Scheme.CHANCE:
        return _("Let it pass")
    if verb == DONE and decision.option(REST):
        return _("Ask me next turn")
    if decision.kind in PROMPTS:
        if verb in ("draw", "habit"):
            return _("Draw: {deck}").format(deck=_((PILES if verb == "draw" else HABITS)[what]))
        if verb == "escalate":
            return _(ESCALATIONS[Escalation(what)][0])
        if verb in ("improve", "outfit"):
            return f"{name(str(option.piece))}: {name(source)}"
        if verb == "surface":
            corner = _(CORNERS[int(option.detail("facing") or 0)])
            return _("{piece} surfaces: {corner}").format(piece=name(source), corner=corner)
        if verb in ("arm", "leader"):
            return name(source)
    elif verb not in ("hand", "unveil", "take_off", "land", "steal", "flee") or decision.kind not in (
        Ask.NEXT,
        Ask.ACT,
    ):
        return None
    if verb not in LABELS:
        return None
    return _(LABELS[verb]).format(piece=source and name(source), place=name(what) if verb == "steal" else "")


def source_of(option: Option) -> str:
    """The card, creature, skill or item that an option behind the screen is about."""
    thing = str(option.detail("skill") or option.detail("design") or option.piece or "")
    if option.verb in ("lay", "play", "discard"):
        return f"card:{thing}"
    if option.verb == "improve":
        return f"skill:{thing}"
    return thing and f"{'creature' if thing in CREATURES else 'item'}:{thing}"


def escalation_text(option: Option) -> str:
    return _(ESCALATIONS[Escalation(option.id.partition(":")[2])][1])


def card_use(card: str, kind: str) -> str:
    """What to do with the card in hand."""
    if kind in (Scheme.TRIM, Scheme.CHANCE):
        return _(PROMPTS[kind][2])
    if card in POWERS:
        return _("Drop it on one of your creatures.")
    if not laying.lies_in_wait(card):
        return _(
            REFUSALS[
                "needs-a-fight"
                if card in ENCOUNTERS and ENCOUNTERS[card].arrives == "nearby"
                else "when-revealed"
            ]
        )
    if card in OBSTACLES and OBSTACLES[card].kind != "trap":
        return _("Drop it on a lit door. It is paid for when a hero tries it.")
    return _("Drop it on a lit place. It springs at your first chance there.")


def section_name(section: Section) -> str:
    return _("Main room") if section.main else _("Corridor") if section.kind == "corridor" else _("Room")


def place_name(view: View, place: str) -> str:
    if place.startswith(SECTION):
        return section_name(view.board.section(place.removeprefix(SECTION)))
    if place == ANYWHERE:
        return _("First chance")
    return _("Square") if is_square(place) else _("Door") if view.board.door(place) else name("fixture:chest")


def tell(event: Event) -> Told | None:
    match event:
        case ev.Drew(pile="tricks"):
            return told("burning-eye", FADED, _("The Dark Player draws an obstacle or a power."))
        case ev.Drew():
            return told("burning-eye", FADED, _("The Dark Player draws an encounter."))
        case ev.CardTaken(card):
            return told(icon_of(f"card:{card}"), VIOLET, _("You take {card}."), card=name(f"card:{card}"))
        case ev.CardCashed(card, gain):
            form = _("The Dark Player discards {card}, for {gain} Reserve.")
            return told(icon_of(f"card:{card}"), VIOLET, form, card=name(f"card:{card}"), gain=figures(gain))
        case ev.Escalated(what):
            title, text = ESCALATIONS[what]
            return told("muscle-up", RED, "{title}: {text}", title=_(title), text=plainly(_(text)))
        case ev.LeaderArmed(cost):
            form = _("The Dark Player buys a magic item for its Leader, for {cost} Reserve.")
            return told("crown", RED, form, cost=figures(cost))
        case ev.Improved(figure, skill, cost):
            form = _("{who} gains {skills}, for {cost} Reserve.")
            return told(
                "muscle-up", RED, form, who=who(figure), skills=name(f"skill:{skill}"), cost=figures(cost)
            )
        case ev.PowerLapsed(figure, card):
            form = _("{who} loses {card}: a creature has one power at a time.")
            return told(icon_of(f"card:{card}"), FADED, form, who=who(figure), card=name(f"card:{card}"))
    return None
