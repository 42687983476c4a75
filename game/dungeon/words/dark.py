"""The journal's lines for the Dark Player, each with its reason."""

from art.palette import AMBER, FADED, GREEN, RED, VIOLET
from engine.core.events import Event
from engine.dungeon.dark import events as ev
from engine.dungeon.dark.components import Priority
from game.dungeon.language import _, ngettext
from game.dungeon.words.names import counted, name, signed
from game.dungeon.words.phrases import PRIORITIES
from game.dungeon.words.telling import Told, figures, icon_of, plainly, told, who
from game.dungeon.words.things import coins
from game.words import N_

_RESERVE = {
    "leader": N_("for its Leader"),
    "prepaid": N_("for what lies in wait"),
    "posted": N_("for the guards posted here"),
    "creatures": N_("for its creatures"),
    "income": N_("for a new turn"),
    "fumble": N_("because a hero fumbled while exploring"),
}
_PROMPTS = {
    "reveal": N_("A new section is revealed"),
    "door": N_("A door is tried"),
    "chest": N_("A chest is tried"),
    "search": N_("A room is searched"),
    "furniture": N_("Something is disturbed"),
    "step": N_("A hero steps on untrodden ground"),
    "section": N_("A new section is entered"),
    "combat": N_("It is the Dark Player's turn to fight"),
    "broken_door": N_("The door was broken noisily"),
    "quiet": N_("The heroes have long gone unchallenged"),
    "strong_party": N_("The party is a strong one"),
}
_WANTED = {"obstacle": N_("an obstacle"), "encounter": N_("an encounter"), "power": N_("a power")}
_DRAWS = {
    "die": N_("The Dark Player draws {card}."),
    "large_room": N_("A large room is never empty: the Dark Player draws {card}."),
    "main_room": N_("In the main room it needs no die: the Dark Player draws {card}."),
}
_PLAYS = {
    "drawn": N_("The Dark Player plays {card}, for {cost} Reserve."),
    "waited": N_("The Dark Player has kept {card} for this moment, and plays it for {cost} Reserve."),
    "sheet": N_("Lying in wait here: {card}."),
    "leader": N_("The Dark Player plays {card} on its Leader, {who}, for {cost} Reserve."),
    "dearest": N_("The Dark Player plays {card} on its most valuable creature, {who}, for {cost} Reserve."),
    "all": N_("The Dark Player plays {card} on every creature that it suits, for {cost} Reserve."),
}
_UNPLAYABLE = {
    "too_dear": N_("the Reserve is too low"),
    "wrong_place": N_("this is not the place for it"),
    "no_room": N_("there is no room"),
    "nobody": N_("it suits nobody"),
}
_CALLS = {
    "caster": N_("{who} acts: casters go first."),
    "shooter": N_("{who} acts: shooters go before those who close in."),
    "leader": N_("{who} acts: a Leader goes before its fighters."),
    "other": N_("{who} acts."),
    "no_shot": N_("{who} acts late, having had no shot."),
}
_WHYS = {
    "only": N_("the only one within reach"),
    "not_yet_attacked": N_("not yet attacked in this turn"),
    "most_targets": N_("where it will catch the most"),
    "chance": N_("chosen by lot"),
    "support": N_("a friend that it can help"),
    "purse": N_("the fattest purse"),
}
_ERRANDS = {
    "approach": N_("{who} can attack nobody yet, so it closes on {target}."),
    "run": N_("{who} is too far off to attack, so it runs at {target}."),
    "open_door": N_("{who} goes to open the door in its way."),
    "disengage": N_("{who} does not want a melee, and tries to slip away."),
    "keep_away": N_("{who} keeps its distance."),
    "take_off": N_("{who} takes to the air, where no zone can hold it."),
    "land": N_("{who} comes down to the ground."),
    "climb": N_("{who} tries to climb out of the pit."),
    "reload": N_("{who} must reload."),
    "wait": N_("{who} can get at nobody, so it waits."),
}


def _card(card: str, colour: str, form: str, **values: object) -> Told:
    return told(icon_of(f"card:{card}"), colour, form, card=name(f"card:{card}"), **values)


def _scenario(event: ev.ScenarioRolled) -> Told:
    if event.face == event.wanted:
        form = _("{cause}, and the scenario die calls for {deck}.")
    else:
        form = _("{cause}, but the scenario die is quiet.")
    cause, deck = _(_PROMPTS[event.again or event.prompt]), _(_WANTED[event.wanted])
    colour = VIOLET if event.face == event.wanted else FADED
    return told("perspective-dice-random", colour, form, cause=plainly(cause), deck=deck)


def _strengthened(event: ev.LeaderStrengthened) -> Told:
    form = _("{who} has no spare Reserve to feed on.")
    if event.vitality:
        form = _("{who} turns {spent} spare Reserve into {vitality} Vitality.")
    if event.actions:
        form += " " + ngettext(
            "Against so many, it has an extra attack.",
            "Against so many, it has {more} extra attacks.",
            event.actions,
        )
    gains = {"vitality": event.vitality, "spent": event.spent, "more": event.actions}
    return told("crown", RED, form, who=who(event.figure), **gains)


def _cards(event: Event) -> Told | None:
    match event:
        case ev.DarkPrepared():
            form = _("The party is worth {value}, so the Dark Player begins with {reserve} Reserve.")
            return told("burning-eye", VIOLET, form, value=event.party_value, reserve=event.reserve)
        case ev.ReserveChanged():
            form = _("Reserve {by} {why}: now {reserve}.")
            why = plainly(_(_RESERVE[event.why]))
            return told(
                "burning-eye", VIOLET, form, by=signed(event.by), why=why, reserve=figures(event.reserve)
            )
        case ev.ScenarioRolled():
            return _scenario(event)
        case ev.DarkCardDrawn():
            return _card(event.card, VIOLET, _(_DRAWS[event.why]))
        case ev.DarkDeckEmpty():
            form = _("The Dark Player wants {deck}, but has none left.")
            return told("burning-eye", FADED, form, deck=plainly(_(_WANTED[event.deck])))
        case ev.DarkCardPlayed(cost=0, why="drawn" | "waited"):
            return _card(event.card, RED, _("The Dark Player plays {card}."))
        case ev.DarkCardPlayed():
            first = who(event.on[0] if event.on else None)
            return _card(event.card, RED, _(_PLAYS[event.why]), cost=figures(event.cost), who=first)
        case ev.DarkCardKept():
            return _card(event.card, VIOLET, _("{card} cannot be played here, so it waits face up."))
        case ev.DarkCardDiscarded():
            form = _("{card} is discarded for {gain} Reserve, because {why}.")
            return _card(
                event.card, FADED, form, gain=figures(event.gain), why=plainly(_(_UNPLAYABLE[event.why]))
            )
    return None


def tell(event: Event) -> Told | None:
    match event:
        case ev.CreaturesGenerated():
            form = _("The faction's table, on {roll}, gives {creatures}.")
            if event.lowered:
                form = _("The Reserve cannot pay for a roll of {roll}, so the table gives {creatures}.")
            creatures = counted(event.creatures) or _("nobody")
            return told(
                "monster-skull", RED, form, roll=figures(event.die + event.modifier), creatures=creatures
            )
        case ev.CreaturesLeftOut():
            form, why = _("Left out, because {why}: {creatures}."), plainly(_(_UNPLAYABLE[event.why]))
            return told("monster-skull", FADED, form, why=why, creatures=counted(event.creatures))
        case ev.ExtrasRolled(skills=()):
            return told(
                "muscle-up", FADED, _("{who} rolls for extra skills, and gains none."), who=who(event.figure)
            )
        case ev.ExtrasRolled():
            form, skills = (
                _("{who} gains {skills}, for {cost} Reserve."),
                counted(f"skill:{one}" for one in event.skills),
            )
            return told(
                "muscle-up", RED, form, who=who(event.figure), skills=skills, cost=figures(event.cost)
            )
        case ev.LeaderStrengthened():
            return _strengthened(event)
        case ev.LeaderFell():
            form = (
                _("The Leader is down, and its Troops waver.") if event.shaken else _("The Leader is down.")
            )
            return told("crown", GREEN, "{text}", text=form)
        case ev.CreatureCalled():
            return told(icon_of(event.figure), RED, _(_CALLS[event.why]), who=who(event.figure))
        case ev.TargetChosen():
            because = _(PRIORITIES[event.why] if isinstance(event.why, Priority) else _WHYS[event.why])
            form = _("{who} picks {target}: {why}.")
            return told(
                "targeted", RED, form, who=who(event.figure), target=who(event.target), why=plainly(because)
            )
        case ev.ErrandChosen():
            target = who(event.target) if event.target else plainly(_("the heroes"))
            return told("shoe-prints", RED, _(_ERRANDS[event.errand]), who=who(event.figure), target=target)
        case ev.PurseTried():
            form = (
                _("{thief} robs {hero} of {coins}.")
                if event.coins
                else _("{thief} gets nothing from {hero}.")
            )
            return told(
                "pouch", AMBER, form, thief=who(event.thief), hero=who(event.hero), coins=coins(event.coins)
            )
        case ev.PurseRegained():
            return told(
                "pouch", GREEN, _("{hero} gets {coins} back."), hero=who(event.hero), coins=coins(event.coins)
            )
        case ev.ThiefEscaped():
            form = _("{thief} gets away with {coins}.")
            return told("pouch", RED, form, thief=who(event.thief), coins=coins(event.coins))
    return _cards(event)
