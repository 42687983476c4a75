"""Keeping a lagging view in step with what the Dark Player and the mission do."""

from dataclasses import replace

from engine.core.events import Event
from engine.dungeon.adventures.events import QuestChanged
from engine.dungeon.dark import events
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.state import DarkView
from engine.dungeon.views import View

_ACCOUNTS = (
    events.DarkPrepared,
    events.ReserveChanged,
    events.DarkCardPlayed,
    events.DarkCardDiscarded,
    events.ExtrasRolled,
    events.LeaderStrengthened,
)


def advance(view: View, event: Event) -> None:
    """Any other event changes nothing."""
    view.dark = _cards(view.dark, event)
    if isinstance(event, _ACCOUNTS):
        view.dark = replace(view.dark, reserve=event.reserve)
    if isinstance(event, QuestChanged):
        view.quest = event.quest
    elif isinstance(event, events.ExtrasRolled):
        view.figures[event.figure].skills += event.skills
        view.figures[event.figure].value += event.cost
    elif isinstance(event, events.ErrandChosen) and event.errand in ("take_off", "land"):
        view.figures[event.figure].status.flying = event.errand == "take_off"
    elif isinstance(event, events.LeaderStrengthened):
        leader = view.figures[event.figure]
        vitality = leader.attributes.vitality + event.vitality
        leader.attributes = leader.attributes.model_copy(update={"vitality": vitality})


def _cards(dark: DarkView, event: Event) -> DarkView:
    match event:
        case events.DarkPrepared():
            decks = tuple(zip(Deck, (event.obstacles, event.encounters, event.powers), strict=True))
            return DarkView(event.faction, event.reserve, event.reserve, event.party_value, decks, (), ())
        case events.DarkCardDrawn():
            return replace(
                dark, decks=tuple((deck, left - (deck is event.deck)) for deck, left in dark.decks)
            )
        case events.DarkCardKept():
            return replace(dark, waiting=(*dark.waiting, event.card))
        case events.DarkCardPlayed(why="waited"):
            at = dark.waiting.index(event.card)
            return replace(
                dark, waiting=dark.waiting[:at] + dark.waiting[at + 1 :], spent=(*dark.spent, event.card)
            )
        case events.DarkCardPlayed(why="sheet"):
            return dark
        case events.DarkCardPlayed() | events.DarkCardDiscarded():
            return replace(dark, spent=(*dark.spent, event.card))
    return dark
