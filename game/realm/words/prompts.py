"""What each decision asks."""

from collections.abc import Sequence
from typing import NamedTuple

from art.lettering import Span
from engine import Decision, Event
from engine.realm.asking import Ask
from engine.realm.board import phases_to_enter
from engine.realm.content import ACTION_CHITS, CONTENT
from engine.realm.events import ChitChanged, WeatherBit
from engine.realm.terms import Activity, ChitState
from engine.realm.views import View
from game.realm.language import _
from game.realm.words import customs, development
from game.realm.words.labels import LABELS as LABELS
from game.realm.words.labels import option_label as option_label
from game.realm.words.names import name
from game.realm.words.spells import spell_card
from game.words import N_, rich


class Prompt(NamedTuple):
    icon: str
    title: str
    spans: tuple[Span, ...]


_REARRANGE = N_("Drag the belongings of the {who} between use, pack and ground.")
PROMPTS = {
    **customs.PROMPTS,
    **development.PROMPTS,
    Ask.TILE: ("map", N_("Build the Realm"), N_("Drag a tile to a lit space. The wheel or R turns it.")),
    Ask.CHARACTER: ("player", N_("Choose a character"), N_("Click one to read about them.")),
    Ask.EQUIPMENT: ("anvil", N_("Starting equipment"), N_("Choose where the {who} gets the {piece}.")),
    Ask.GOALS: ("trophy", N_("Set your goals"), N_("Share out the victory points of the {who}.")),
    Ask.START: ("wooden-sign", N_("Choose your start"), N_("Where does the {who} set out from?")),
    Ask.ENTRY: ("wooden-sign", N_("Enter the Realm"), N_("Pick a lit clearing for the {who} to come in by.")),
    Ask.PLAN: (
        "quill-ink",
        N_("Plan your day"),
        N_("Drop the {who} on a clearing, or drag an activity to a phase."),
    ),
    Ask.VISITOR: (
        "wooden-sign",
        N_("Place a visitor"),
        N_("Drag a chit, either side up, to an empty box, or deal the rest."),
    ),
    Ask.FOLLOW: ("shoe-prints", N_("Keep following?"), N_("A follower may stay behind here, or go on.")),
    Ask.SHAKE_OFF: ("hood", N_("Slip away?"), N_("The {who} is hidden, and may leave followers behind.")),
    Ask.TRADE: (
        "gold-bar",
        N_("Trade"),
        N_("Choose with whom the {who} trades, and whether to buy or sell."),
    ),
    Ask.SELL: ("gold-bar", N_("Sell"), N_("Drag what the {who} sells to the trader. Selling needs no roll.")),
    Ask.BUY: ("gold-bar", N_("Buy"), N_("Pick one thing. A Meeting roll then sets its price.")),
    Ask.HIRE: ("beer", N_("Hire"), N_("Choose whom the {who} asks. A Meeting roll then sets the price.")),
    Ask.DRINKS: (
        "beer",
        N_("Buy drinks?"),
        N_("A round from the {who} makes them one level friendlier for this roll."),
    ),
    Ask.AFFRONT: (
        "gauntlet",
        N_("An affront"),
        N_("The {who} must lose 5 points, or have them turn hostile."),
    ),
    Ask.PAY: ("gold-bar", N_("The price"), N_("The {who} may pay, or walk away at no cost.")),
    Ask.HEAR_OFFER: (
        "speech-bubbles",
        N_("A proposal"),
        N_("The {piece} would like to deal with the {who}."),
    ),
    Ask.DEAL: ("speech-bubbles", N_("A deal"), N_("Put belongings, gold and discoveries on the table.")),
    Ask.STANCE: (
        "crossed-swords",
        N_("Start a fight?"),
        N_("The {who} may attack someone here, or keep the peace."),
    ),
    Ask.ASSIGN: ("targeted", N_("Who is attacked?"), N_("Choose the hireling who faces the {piece}.")),
    Ask.DEPLOY: (
        "targeted",
        N_("Deploy"),
        N_("The {who} may send hirelings against foes, or charge a character."),
    ),
    Ask.MARK: (
        "horse",
        N_("Rider or horse?"),
        N_("Choose whether the {who} attacks the rider or the horse."),
    ),
    Ask.AIM: ("targeted", N_("Strike back"), N_("Choose the attacker at whom the {who} strikes.")),
    Ask.TURN: ("hourglass", N_("Your moment"), N_("The {who} may go now, or let others go first.")),
    Ask.REARRANGE: ("pouch", N_("Before the phase"), _REARRANGE),
    Ask.CAMP: ("campfire", N_("Make camp"), _REARRANGE),
    Ask.READY: (
        "pouch",
        N_("Change belongings"),
        N_("The {who} may take up one belonging and put away one."),
    ),
    Ask.FOUND: (
        "chest",
        N_("Yours to keep"),
        N_("The {who} now has the {piece}. Use it, pack it or leave it."),
    ),
    Ask.STACK: ("pouch", N_("Stack the heap"), N_("Pick what goes next. Deeper things are harder to loot.")),
    Ask.SEARCH: ("telescope", N_("Search"), N_("Choose what the {who} looks for.")),
    Ask.SEARCH_RESULT: ("telescope", N_("A perfect roll"), N_("Choose what the {who} finds.")),
    Ask.EXCHANGE: ("eye", N_("Share the news?"), N_("The {who} may show everyone a campfire or lost place.")),
    Ask.TAKE_FROM: ("crystal-ball", N_("Magic Sight"), N_("Choose the pile that the {who} takes from.")),
    Ask.FORCE: (
        "metal-gate",
        N_("Force the door"),
        N_("Drag the strength that you use to the door."),
    ),
    Ask.REST: ("campfire", N_("Rest"), N_("Click or drag a lit chit for the {who} to recover.")),
    Ask.FATIGUE: (
        "hourglass",
        N_("Fatigue"),
        N_("It costs the {who} one asterisk. Choose the chit."),
    ),
    Ask.CHANGE: (
        "hourglass",
        N_("Take your change"),
        N_("That paid two asterisks, so one comes back. Choose it."),
    ),
    Ask.WOUND: ("droplet", N_("A wound"), N_("Choose the chit that the {who} loses until it is rested.")),
    Ask.ALERT: ("ringing-bell", N_("Alert"), N_("Click how the {who} prepares for the evening.")),
    Ask.BLOCK: ("interdiction", N_("Block?"), N_("The {who} may halt others here, and is then halted too.")),
    Ask.TELEPORT: ("player-teleport", N_("Teleport"), N_("Pick a lit clearing for the {who}.")),
    Ask.BANISH: ("player-teleport", N_("A wish"), N_("Choose whom the {who} sends away.")),
    Ask.VISION: ("crystal-ball", N_("A vision"), N_("Choose the box whose treasures the {who} sees.")),
    Ask.LURE: ("horn-call", N_("Lure"), N_("The {who} may draw monsters or natives on.")),
    Ask.ENCOUNTER: ("boot", N_("Encounter"), N_("The {who} may run, alert a weapon or change belongings.")),
    Ask.TARGET: ("targeted", N_("Pick a target"), N_("Choose whom the {who} attacks.")),
    Ask.MELEE: ("crossed-swords", N_("Melee"), N_("Play an attack and a maneuver for the {who}.")),
    Ask.WEAPON_SIDE: ("ringing-bell", N_("Alert your weapon"), N_("Choose which side of the {piece} is up.")),
    Ask.MIDNIGHT: (
        "moon-sun",
        N_("Midnight"),
        N_("The {who} may go on, or give up so that you can start anew."),
    ),
    Ask.SPELLS: (
        "open-book",
        N_("Choose your spells"),
        N_("Keep the spells suggested for the {who}, or swap them."),
    ),
    Ask.COMPANY: (
        "shoe-prints",
        N_("Who follows whom?"),
        N_("Those who follow nobody choose each phase when their turn comes."),
    ),
    Ask.PHASE: (
        "hourglass",
        N_("Next phase"),
        N_("Move the {who} one clearing, or click an activity."),
    ),
    Ask.COLOURS: ("aura", N_("Spend colour?"), N_("The {who} may drag a colour chit to a sleeping spell.")),
    Ask.FORECAST: (
        "crescent",
        N_("The Eye of the Moon"),
        N_("See next week's weather chit, or change it unseen."),
    ),
    Ask.FORM: ("pawprint", N_("Which shape?"), N_("Choose the absorbed monster that the {who} becomes.")),
    Ask.ENCHANT: (
        "aura",
        N_("Enchant"),
        N_("The {who} turns a Magic chit into a colour chit, or turns a tile over."),
    ),
    Ask.FLIGHT: ("feathered-wing", N_("Take wing"), N_("Choose what the {who} flies with.")),
    Ask.INVOKE: (
        "broom",
        N_("Your Broomstick"),
        N_("The {who} may make it carry off the one it was cast on."),
    ),
    Ask.LOST: (
        "compass",
        N_("Lost"),
        N_("Several clearings have the number rolled. Pick one for the {who}."),
    ),
    Ask.STORM: (
        "thundercloud",
        N_("Violent Storm"),
        N_("Choose a phase for the {who} to lose to the storm."),
    ),
    Ask.PERCEIVE: ("crystal-ball", N_("Perceive a spell"), N_("Choose whose spells the {who} looks at.")),
    Ask.LEARN: ("open-book", N_("Learn a spell"), N_("The {who} may learn one of these spells.")),
    Ask.TEACHER: (
        "quill-ink",
        N_("Which one records it?"),
        N_("The new spell scores only while the {who} keeps the one that you choose."),
    ),
    Ask.ERASE: ("burning-book", N_("A full book"), N_("To learn another spell, the {who} must erase one.")),
    Ask.RED_DIE: (
        "fairy-wand",
        N_("The Magic Wand"),
        N_("Choose what the red die shows on {table}. The higher die counts."),
    ),
    Ask.AMULET: ("gem-pendant", N_("The Amulet"), N_("Choose the spell or curse that the {who} breaks.")),
    Ask.SPELL_TARGET: ("fairy-wand", N_("Aim your spell"), N_("Choose what the {who} casts it on.")),
    Ask.ADD_SPELL: (
        "rune-tablet",
        N_("Enchant Artifact"),
        N_("Choose the spell that the {who} puts into it."),
    ),
    Ask.WHITHER: ("whirlwind", N_("Where to?"), N_("Pick the lit tile that the spell of the {who} reaches.")),
    Ask.RECALL: (
        "overmind",
        N_("Your new monsters"),
        N_("The {who} may leave them attacking, or call them off."),
    ),
    Ask.QUESTION: (
        "demon",
        N_("Ask the Demon"),
        N_("The {who} gets one true answer about another character."),
    ),
    Ask.SHIFT: (
        "divert",
        N_("Second thoughts"),
        N_("Having seen the foes, the {who} may shift a play to another lane."),
    ),
}


_LAST_CAMP = (
    N_("The last evening"),
    N_("Scoring comes next. This is the last chance for the {who} to take up, leave or deal belongings."),
)
_LEADER_PACKS = N_("The {who} may leave belongings here, or deal with someone.")


def _being_aimed(decision: Decision, view: View) -> str | None:
    fighter = view.battle.fighters.get(decision.actor) if view.battle else None
    return next((one.spell for one in view.castings if fighter and one.id == fighter.casting), None)


def half_climbed(view: View, decision: Decision) -> str | None:
    """7.3.1c.1: the mountain clearing next door for which he has just spent the first of two Move phases."""
    who = view.individuals[decision.actor]
    summit = who.phases[-1].target if who.phases else None
    onward = decision.option(f"add:move:{summit}")
    return summit if summit and onward and onward.detail("near") and phases_to_enter(summit) > 1 else None


def _searches(actor: str, view: View) -> tuple[int, int]:
    """How many Search phases he has begun today, and how many he planned, if the viewer may know."""
    if actor not in view.owned:
        return 0, 0
    begun = sum(phase.activity is Activity.SEARCH for phase in view.individuals[actor].phases)
    plan = view.owned[actor].plan if begun else ()
    return begun, sum(phase.activity is Activity.SEARCH for phase in plan)


def _why_fatigued(lately: Sequence[Event]) -> str | None:
    """7.8.2, 10.D.1: an asterisk that he did not choose to spend."""
    for event in reversed(lately):
        if isinstance(event, WeatherBit):
            return N_("The weather costs the {who} an asterisk. Choose the chit.")
        if not isinstance(event, ChitChanged):
            break
        if event.now is ChitState.ACTIVE and ACTION_CHITS[event.chit].effort == 2:
            return N_("A Rest restores one asterisk, and that chit had two. Give one back: choose the chit.")
    return None


def prompt(decision: Decision, view: View, lately: Sequence[Event] = ()) -> Prompt:
    """`lately` are the events that led up to the decision."""
    icon, title, text = PROMPTS[Ask(decision.kind)]
    if decision.kind == Ask.FATIGUE:
        text = _why_fatigued(lately) or text
    elif decision.kind == Ask.CHARACTER and view.day:
        title = N_("Choose a new character")
    elif decision.kind == Ask.CAMP and view.is_last_day:
        title, text = _LAST_CAMP
        if view.own and view.own.id == decision.actor and not view.own.score.discarded:
            text = N_("All that the {who} has will be scored. Leave or deal any of it, or click Done.")
    elif decision.kind == Ask.FOUND and all(option.verb != "activate" for option in decision.options):
        text = N_("The {who} now has the {piece}. Pack it or leave it.")
    elif decision.kind == Ask.SEARCH and (searches := _searches(decision.actor, view))[1] > 1:
        text = _("Try {number} of {count}: choose what the {who} looks for.")
        return Prompt(
            icon, _(title), rich(text, number=searches[0], count=searches[1], who=name(decision.actor))
        )
    elif text == _REARRANGE and any(option.verb == "take" for option in decision.options):
        title, text = (
            N_("Work on offer"),
            N_("The {who} may drag a chit into use to take it on, or go on without."),
        )
    elif text == _REARRANGE and decision.actor in CONTENT.natives:
        text = _LEADER_PACKS
    elif text == _REARRANGE and any(option.verb == "deal" for option in decision.options):
        text = N_("Drag the belongings of the {who}, or click a companion to deal.")
    elif decision.kind == Ask.LEARN and len(decision.options) == 1:
        text = N_("There is no spell here that the {who} can learn.")
    elif decision.kind == Ask.SPELL_TARGET and (spell := _being_aimed(decision, view)):
        card = spell_card(spell)
        return Prompt(icon, _("Aim {spell}").format(spell=card.name), (Span(card.target + "."),))
    elif decision.kind == Ask.PHASE and (summit := half_climbed(view, decision)):
        text = _("A mountain takes two Move phases running. Move to {place} again to reach it.")
        if (climb := view.calendar.climb) > 2:
            text = _("A mountain now takes {count} Move phases running. Keep moving to {place}.")
        return Prompt("peaks", _("Half way up"), rich(text, place=name(summit), count=climb))
    elif decision.kind == Ask.ENTRY and (climb := view.calendar.climb) > 2:
        text = _("Pick a lit clearing. A mountain now takes {count} Moves, which may be more than a day has.")
        return Prompt(icon, _(title), rich(text, count=climb))
    elif decision.kind == Ask.GOALS and any(option.details for option in decision.options):
        title, text = N_("More to aim for"), N_("Share out the new victory points of the {who}.")
    elif decision.kind == Ask.RED_DIE:
        table = name(str(decision.options[0].detail("table")))
        return Prompt(icon, _(title), rich(_(text), table=table))
    who = name(decision.actor) if "{who}" in text else ""
    piece = name(decision.options[0].piece or "") if "{piece}" in text else ""
    return Prompt(icon, _(title), rich(_(text), who=who, piece=piece))
