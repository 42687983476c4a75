"""A suggestion in words, and the pieces and places that it concerns."""

from collections.abc import Iterator

from engine import Decision, Option
from engine.dungeon.asking import Ask
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.parting import VERBS as PARTING
from engine.dungeon.campaign.tending import VERBS as TENDING
from engine.dungeon.careers.asks import Career
from engine.dungeon.combat.choices import VERBS as AIMED
from engine.dungeon.human.state import ANYWHERE
from engine.dungeon.terms import is_square
from engine.dungeon.views import View
from game.computer import Suggestion
from game.dungeon import words
from game.dungeon.campaign.bands import BUTTON as SPLIT
from game.dungeon.campaign.pursuit import MARKER
from game.dungeon.campaign.screen import PLACE, TOKEN
from game.dungeon.choices import BUTTON, gesture_for, region_of
from game.dungeon.dark.gestures import SCHEMES
from game.dungeon.language import _
from game.dungeon.town.screen import marks_of
from game.dungeon.words import towns
from game.screens.suggesting import Wording
from game.words import N_

SENTENCES = {
    "activate": N_("Act with {hero}"),
    "move": N_("Move to the marked square"),
    "march": N_("Walk the party to the marked square"),
    "done": N_("End the activation"),
}


def wording(suggestion: Suggestion) -> Wording:
    view, steps = suggestion.view, suggestion.steps
    lines = tuple(_sentence(decision, option) for decision, option in steps)
    return Wording(lines, frozenset(mark for step in steps for mark in _marks(view, *step)))


def _sentence(decision: Decision, option: Option) -> str:
    label, place = words.option_label(decision, option), option.place or ""
    if decision.kind in (*towns.ASKS, *Career):
        return label
    if option.verb in SENTENCES and decision.kind not in SCHEMES:
        return _(SENTENCES[option.verb]).format(hero=label)
    if place == ANYWHERE:
        return _("{deed}, for the first chance").format(deed=label)
    if is_square(place):
        return _("{deed} (the marked square)").format(deed=label)
    aimed = option.verb in AIMED and place and decision.kind == Ask.ACT
    return _("{deed}, at {target}").format(deed=label, target=words.name(place)) if aimed else label


def _marks(view: View, decision: Decision, option: Option) -> Iterator[str]:
    if decision.kind in (*towns.ASKS, *Career):
        yield from marks_of(view, option)
        return
    if decision.kind in tuple(Trek):
        yield "packs" if option.verb in TENDING else SPLIT if option.verb in PARTING else BUTTON + option.id
        if option.verb == "travel":
            yield from (TOKEN, f"{PLACE}{option.place}")
        elif option.verb == "steer":
            yield from (MARKER, f"{PLACE}{option.place}")
        return
    yield from filter(None, gesture_for(view, decision, option))
    if option.place and decision.kind not in SCHEMES:
        yield region_of(view, option.place)
