"""What is impossible about the Dark Player's side of a state or a journal."""

from collections.abc import Iterator

from engine.core.events import Event
from engine.dungeon.adventures.events import QuestChanged
from engine.dungeon.adventures.state import Quest
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.dark import events
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import CARDS, CREATURES, ENCOUNTERS, FACTIONS, OBSTACLES, POWERS
from engine.dungeon.state import State

_MISSIONS = ("", "slay", "retrieve", "rescue", "seal", "escape")
_CARD_EVENTS = (events.DarkCardDrawn, events.DarkCardPlayed, events.DarkCardKept, events.DarkCardDiscarded)


def dark_faults(state: State) -> Iterator[str]:
    dark, quest = state.dark, state.quest
    if dark.faction not in FACTIONS and (dark.faction or any(dark.decks.values())):
        yield f"there is no faction {dark.faction}"
    for deck, cards in dark.decks.items():
        yield from (f"the {deck} deck has no {card}" for card in cards if _deck_of(card) is not deck)
    laid = (*dark.waiting, *dark.door_cards.values(), *(post.kind for post in dark.traps))
    yield from (f"there is no obstacle {card}" for card in laid if card not in OBSTACLES)
    yield from (f"there is no card {card}" for card in dark.spent if card not in CARDS)
    yield from (f"there is no {post.kind}" for post in dark.posts if post.kind not in CREATURES)
    heroes = (None, *(hero.id for hero in state.party))
    if quest.bearer not in heroes or any(loot.victim not in heroes or loot.coins < 0 for loot in dark.loot):
        yield "the mission or a thief names a hero who is not in the party"
    if dark.party_value < 0:
        yield "the party is worth less than nothing"
    if quest.needed != len(quest.objectives) + len(dark.objectives):
        yield "an objective is lost or doubled"
    yield from _quest_faults(quest)


def dark_event_faults(event: Event) -> Iterator[str]:
    if isinstance(event, _CARD_EVENTS) and event.card not in CARDS:
        yield f"there is no card {event.card}"
    elif isinstance(event, (events.CreaturesGenerated, events.CreaturesLeftOut)):
        yield from (f"there is no {kind}" for kind in event.creatures if kind not in CREATURES)
    elif isinstance(event, events.ExtrasRolled):
        yield from (f"there is no skill {skill}" for skill in event.skills if skill not in SKILLS)
    elif isinstance(event, events.DarkPrepared) and event.faction not in FACTIONS:
        yield f"there is no faction {event.faction}"
    elif isinstance(event, QuestChanged):
        yield from _quest_faults(event.quest)


def _quest_faults(quest: Quest) -> Iterator[str]:
    if quest.kind not in _MISSIONS or (quest.leader is not None and quest.leader not in CREATURES):
        yield "there is no such mission or Leader"


def _deck_of(card: str) -> Deck | None:
    if card in ENCOUNTERS:
        return ENCOUNTERS[card].deck
    return Deck.OBSTACLE if card in OBSTACLES else Deck.POWER if card in POWERS else None
