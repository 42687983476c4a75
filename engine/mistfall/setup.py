"""Choosing the heroes, and laying out a quest."""

from engine.core.decisions import Decision, Option, Rule
from engine.core.game import Step
from engine.mistfall.asking import Ask
from engine.mistfall.boxes import box_of
from engine.mistfall.content import (
    CARDS,
    HAVEN,
    LOCATIONS,
    QUESTS,
    SHEETS,
    TIMES,
    TOKENS,
    copies_of,
)
from engine.mistfall.events import HeroJoined, QuestBegan
from engine.mistfall.state import Hero, MistTable, Pile, Tile
from engine.mistfall.terms import HAND, HEAD_START, PARTY, SAFE


def muster(table: MistTable) -> Rule[None]:
    """The next hero joins. The seats take the heroes in turn."""
    state = table.state
    number = len(state.heroes)
    seat = number % state.players
    name = state.named[number] if number < len(state.named) else None
    if name not in SHEETS:
        taken = (*state.named, *(hero.id for hero in state.heroes))
        heroes = box_of(state.packs).heroes
        options = tuple(Option(f"hero:{free}", free, PARTY) for free in heroes if free not in taken)
        name = (yield Decision(seat, PARTY, Ask.HERO, options)).piece
    state.heroes.append(Hero(str(name), seat))
    table.emit(HeroJoined(str(name), seat))
    table.then(Step("muster" if number + 1 < state.party else "deal"))


def deal(table: MistTable) -> None:
    state = table.state
    quest, box = QUESTS[state.quest], box_of(state.packs)
    for hero in state.heroes:
        _equip(table, hero)
    _lay_tiles(table)
    for terrain, deck in box.enemy_decks.items():
        state.enemy_decks[terrain] = Pile(tuple(table.stream(terrain).shuffled(deck)))
    state.encounters = Pile(tuple(table.stream("encounters").shuffled(box.encounters)))
    state.times = Pile(tuple(table.stream("times").shuffled(TIMES)))
    dice = table.stream("rewards")
    personal = [dice.pick(copies_of(SHEETS[hero.id].personal)) for hero in state.heroes]
    state.rewards = tuple(dice.shuffled([*box.rewards, *personal]))
    state.spot, state.time = quest.start, quest.time[state.party - 1] + HEAD_START[state.difficulty]
    table.emit(QuestBegan(state.quest))
    table.then(Step("round"))


def _equip(table: MistTable, hero: Hero) -> None:
    """Starting gear gets its tokens, and nothing else of its Fast Action."""
    sheet = SHEETS[hero.id]
    hero.focus, hero.area, hero.feats = sheet.focus, copies_of(sheet.gear), copies_of(sheet.advanced)
    hero.charges = {card: CARDS[card].tokens for card in hero.area if CARDS[card].tokens}
    cards = tuple(table.stream(hero.id).shuffled(copies_of(sheet.basic)))
    hero.hand, hero.deck = cards[:HAND], cards[HAND:]


def regular_locations(quest: str, packs: tuple[str, ...] = ()) -> list[str]:
    rules = QUESTS[quest]
    fitting = [name for name in box_of(packs).locations if LOCATIONS[name].terrain in rules.terrains]
    return [name for name in fitting if name not in (HAVEN, rules.lair_location)]


def _lay_tiles(table: MistTable) -> None:
    state, dice = table.state, table.stream("map")
    quest = QUESTS[state.quest]
    state.tiles[quest.start] = Tile(HAVEN, True, SAFE)
    for spot, location in zip(
        quest.spots, dice.shuffled(regular_locations(state.quest, state.packs)), strict=False
    ):
        state.tiles[spot] = Tile(location, sealed=spot in quest.seals)
    state.tiles[quest.lair] = Tile(quest.lair_location, True)
    if quest.tokens:
        for spot, token in zip(dice.shuffled(quest.spots), dice.shuffled(TOKENS), strict=False):
            state.tiles[spot].token = token
