"""What must hold of any state and journal, checked on loading and in random play."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import fields

from engine.core.events import Event
from engine.mistfall import reckoning
from engine.mistfall.boxes import box_of
from engine.mistfall.content import (
    BOSSES,
    CARDS,
    ENCOUNTERS,
    FOES,
    HAVEN,
    LOCATIONS,
    QUESTS,
    SHEETS,
    TIMES,
    TOKENS,
    copies_of,
)
from engine.mistfall.events import ActionTaken
from engine.mistfall.state import Hero, State
from engine.mistfall.steps import STEPS
from engine.mistfall.terms import (
    END_OF_TIME,
    MOST_HEROES,
    MOST_REINFORCEMENT,
    OVERRUN,
    QUEST_AREA,
    TOP_FOCUS,
    Condition,
    Phase,
    Section,
)
from engine.mistfall.tracks import FIRST_SPACE

_MANY = range(1000)


def faults_in(state: State) -> list[str]:
    """Later checks rely on earlier ones, so only the first kind of fault found is listed."""
    dealt = (_map_faults, _card_faults, _deck_faults, _enemy_faults) if state.tiles else (_undealt_faults,)
    return next(filter(None, (list(check(state)) for check in (_party_faults, *dealt))), [])


def _broken(needs: dict[str, object]) -> Iterator[str]:
    return (fault for fault, holds in needs.items() if not holds)


def _party_faults(state: State) -> Iterator[str]:
    names, box = [hero.id for hero in state.heroes], box_of(state.packs)
    yield from _broken(
        {
            "the quest is unknown": state.quest in box.quests,
            "the party does not suit the seats": 1 <= state.players <= state.party <= MOST_HEROES
            and all(hero.seat == number % state.players for number, hero in enumerate(state.heroes)),
            "a hero is unknown or doubled": {*SHEETS, *box.heroes} >= set(names)
            and len(set(names)) == len(names),
            "there are too many heroes": len(names) <= state.party,
            "a step is unknown": all(step.name in STEPS and not step.args for step in state.agenda),
            "the hero whose turn it is does not exist": state.active in (None, *names),
            "a track is out of bounds": FIRST_SPACE <= state.time <= END_OF_TIME
            and 0 <= state.reinforcement <= MOST_REINFORCEMENT
            and all(0 <= hero.focus <= TOP_FOCUS for hero in state.heroes),
            "a count is out of bounds": all(
                count in _MANY
                for count in (state.round, state.resolve, state.progress, state.cleared, state.slain)
            ),
        }
    )


def _undealt_faults(state: State) -> Iterator[str]:
    untouched = all(hero == Hero(hero.id, hero.seat) for hero in state.heroes)
    if state.round or state.enemies or state.encounter or state.offer or state.ending or not untouched:
        yield "play has begun without a map"


def _map_faults(state: State) -> Iterator[str]:
    quest, tiles, box = QUESTS[state.quest], state.tiles, box_of(state.packs)
    if tiles.keys() != {quest.start, quest.lair, *quest.spots} or state.spot not in tiles:
        yield "the map is not the quest's"
        return
    locations = [tile.location for tile in tiles.values()]
    tokens = [tile.token for tile in tiles.values() if tile.token]
    yield from _broken(
        {
            "a hero is missing": len(state.heroes) == state.party,
            "a location is unknown or doubled": len({*box.locations} & {*locations}) == len(locations),
            "a quest token is unknown or doubled": len(TOKENS.keys() & tokens) == len(tokens),
            "the haven or the lair is misplaced": (tiles[quest.start].location, tiles[quest.lair].location)
            == (HAVEN, quest.lair_location),
            "a location's state is impossible": all(0 <= tile.danger <= OVERRUN for tile in tiles.values()),
            "the party stands on a face-down tile": tiles[state.spot].face_up,
            "the encounter is not this quest's": state.encounter in (None, quest.finale, *box.encounters),
        }
    )


def _held(hero: Hero) -> tuple[str, ...]:
    return (*hero.deck, *hero.hand, *hero.area, *hero.playing, *hero.discard, *hero.burial, *hero.feats)


def _card_faults(state: State) -> Iterator[str]:
    everything = Counter(
        [*state.rewards, *state.offer, *(card for hero in state.heroes for card in _held(hero))]
    )
    general = box_of(state.packs).rewards
    expected = Counter(general)
    for hero in state.heroes:
        sheet = SHEETS[hero.id]
        own = copies_of(sheet.gear | sheet.basic | sheet.advanced)
        expected.update([*own, next((card for card in sheet.personal if card in everything), "")])
        if not {*own} <= {*_held(hero)} <= {*own, *general, *sheet.personal}:
            yield "a hero has lost a card, or has another's"
    if everything != expected:
        yield "a card is unknown, lost or doubled"
        return
    for hero in state.heroes:
        yield from _broken(
            {
                "a card lies where it cannot": all(CARDS[card].stays for card in hero.area)
                and all(CARDS[card].cost for card in hero.feats)
                and {*hero.known} <= {*hero.deck},
                "a card's tokens are impossible": all(
                    card in (*hero.area, *hero.playing) and 0 <= tokens <= CARDS[card].holds
                    for card, tokens in hero.charges.items()
                ),
                "a hero's turn is impossible": all(
                    n in _MANY for n in (hero.regulars, hero.fasts, hero.empowered)
                )
                and (hero.finished or not hero.fallen),
            }
        )


def _deck_faults(state: State) -> Iterator[str]:
    box = box_of(state.packs)
    if state.enemy_decks.keys() != box.enemy_decks.keys():
        yield "an enemy deck is missing"
        return
    in_play = [enemy.id for enemy in state.enemies]
    for terrain, deck in box.enemy_decks.items():
        pile = state.enemy_decks[terrain]
        if sorted([*pile.deck, *pile.discard, *filter(deck.__contains__, in_play)]) != sorted(deck):
            yield "an enemy is lost or doubled"
    active = [state.encounter] if state.encounter in box.encounters else []
    yield from _broken(
        {
            "an encounter is lost or doubled": Counter(
                [*state.encounters.deck, *state.encounters.discard, *active]
            )
            == Counter(box.encounters),
            "a time card is lost or doubled": sorted([*state.times.deck, *state.times.discard])
            == sorted(TIMES),
            "an enemy is unknown or doubled": len(
                {*in_play} & {QUESTS[state.quest].boss}.union(*box.enemy_decks.values())
            )
            == len(in_play),
            "an attacker is not in play": len({*state.attackers} & {*in_play}) == len(state.attackers),
        }
    )


def _enemy_faults(state: State) -> Iterator[str]:
    areas = (QUEST_AREA, *(hero.id for hero in (state.heroes if state.ending else state.standing)))
    for enemy in state.enemies:
        if enemy.area not in areas or not 0 <= enemy.wounds < reckoning.life_of(state, enemy.id):
            yield "an enemy is nowhere, or should be dead"
    if not (state.ending or state.standing):
        yield "nobody is left to play"


def checkpoint_faults(state: State) -> list[str]:
    """Between steps nothing is half done, and the agenda leads on."""
    names = [step.name for step in state.agenda]
    if state.ending:
        return ["the game goes on after its end"] if names else []
    busy = state.matters or state.offer or any(hero.playing for hero in state.heroes)
    if state.tiles:
        leads_on = names[:1] == ["round"] and {*names[1:]} <= {*Phase, "act", "attack", "conditions"}
    else:
        leads_on = names == ["muster" if len(state.heroes) < state.party else "deal"]
    return list(_broken({"something is half done": not busy, "the agenda leads nowhere": leads_on}))


class _AnyOf:
    def __init__(self, *groups: Container[object]) -> None:
        self._groups = groups

    def __contains__(self, piece: object) -> bool:
        return any(piece in group for group in self._groups)


def journal_faults(state: State, events: Iterable[Event]) -> list[str]:
    heroes = {hero.id for hero in state.heroes}
    foes = _AnyOf(FOES, BOSSES)
    sources = _AnyOf(heroes, foes, CARDS, LOCATIONS, ENCOUNTERS, {*TIMES, *TOKENS, *Condition, *Section})
    allowed: dict[str, Container[object]] = {
        "hero": {None, *heroes},
        "who": _AnyOf(heroes, foes),
        "enemy": foes,
        "target": _AnyOf({None, *heroes}, foes),
        "area": {QUEST_AREA, *heroes},
        "cause": sources,
        "spot": state.tiles,
        "location": LOCATIONS,
        "token": {None, *TOKENS},
        "encounter": ENCOUNTERS,
        "quest": {state.quest},
        "seat": range(state.players),
        "danger": range(OVERRUN + 1),
    }
    special: dict[str, dict[str, Container[object]]] = {
        "time_card_drawn": {"card": TIMES},
        "card_passed": {"card": _AnyOf(foes, ENCOUNTERS)},
        "triggered": {"source": sources},
    }
    for event in events:
        checks = {"card": CARDS} | allowed | special.get(event.tag, {})
        for part in fields(event):
            if part.name in checks and getattr(event, part.name) not in checks[part.name]:
                return [f"the journal names an unknown {part.name}"]
        if isinstance(event, ActionTaken) and event.action not in range(len(CARDS[event.card].actions)):
            return ["the journal names an unknown action"]
    return []
