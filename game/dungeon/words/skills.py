"""The journal's lines for the rarer skills, and for companions."""

from art.palette import AMBER, FADED, RED, TEAL, VIOLET
from engine.core.events import Event
from engine.dungeon.skills import events as ev
from game.dungeon.language import _
from game.dungeon.words.names import listed, name
from game.dungeon.words.telling import Told, icon_of, told, who
from game.words import N_

_DEEDS = {
    "guards": ("double-team", TEAL, N_("{who} guards {other}.")),
    "interposes": ("double-team", TEAL, N_("{who} takes the hit in place of {other}.")),
    "snares": ("noose", AMBER, N_("{who} springs a snare on {other}.")),
    "gazes": ("bleeding-eye", RED, N_("{other} meets the gaze of {who}.")),
    "swallows": ("bone-bite", RED, N_("{who} swallows {other} whole.")),
    "teaches": ("fencer", TEAL, N_("{who} gives {other} a lesson in arms.")),
    "questions": ("spiked-cuffs", TEAL, N_("{who} learns what lies ahead from a dying foe.")),
    "forfeits": ("cancel", RED, N_("{who} loses {skill} for this adventure.")),
    "takes_off": ("feathered-wing", FADED, N_("{who} takes to the air.")),
    "lands": ("feathered-wing", FADED, N_("{who} lands.")),
    "waits": ("horse", FADED, N_("{who} waits outside.")),
}
_PARTINGS = {
    "slain": N_("{who} will not rise again."),
    "unpaid": N_("{who} has not been paid, and leaves."),
    "orphaned": N_("{who} has nobody left to follow, and leaves."),
    "dismissed": N_("{who} is sent away."),
}


def tell(event: Event) -> Told | None:
    match event:
        case ev.SkillTold():
            icon, colour, form = _DEEDS[event.how]
            skill = name(f"skill:{event.skill}")
            return told(icon, colour, _(form), who=who(event.who), other=who(event.other), skill=skill)
        case ev.Tracked(cards=cards):
            form = _("{who} reads the tracks: {cards}.") if cards else _("{who} finds no tracks.")
            shown = listed(name(f"card:{card}") for card in cards)
            return told("footprint", VIOLET, form, who=who(event.who), cards=shown)
        case ev.Transformed(figure):
            guise = figure.status.guise
            form = _("{who} changes shape: {form}.") if guise else _("{who} changes back.")
            return told("wolf-howl", VIOLET, form, who=who(figure.id), form=name(guise.form) if guise else "")
        case ev.CompanionJoined(figure):
            form = _("{who} will follow {hero}.")
            return told(icon_of(figure.kind), TEAL, form, who=who(figure.id), hero=who(figure.owner))
        case ev.CompanionReassigned():
            form = _("{who} will follow {hero}.")
            return told(icon_of(event.who), TEAL, form, who=who(event.who), hero=who(event.hero))
        case ev.CompanionParted():
            return told(icon_of(event.who), FADED, _(_PARTINGS[event.why]), who=who(event.who))
    return None
