""" "Preparación del JOA": the sheet, the Reserve and the three decks."""

from engine.core.dice import Dice
from engine.dungeon.adventures import missions
from engine.dungeon.adventures.content import ADVENTURES, FIRST, fitted
from engine.dungeon.adventures.generator import generate
from engine.dungeon.adventures.planning import door_id, plan_of
from engine.dungeon.adventures.recipe import difficulty_of
from engine.dungeon.adventures.sheet import Sheet
from engine.dungeon.adventures.state import Quest
from engine.dungeon.campaign import sheets
from engine.dungeon.companions import following
from engine.dungeon.dark import reserve, scaling
from engine.dungeon.dark.components import Card, Deck
from engine.dungeon.dark.content import CREATURES, ENCOUNTERS, OBSTACLES, POWERS
from engine.dungeon.dark.events import DarkPrepared
from engine.dungeon.dark.state import Dark, Post
from engine.dungeon.human import hand
from engine.dungeon.options import GENERATED
from engine.dungeon.state import DungeonTable

SECOND_COPY_ABOVE = 2
"""Heroes, for the second Ambush and the second Reinforcements."""


def set_up(table: DungeonTable) -> None:
    """The heroes exist, but are not yet on the board."""
    options, party = table.state.options, table.state.party
    if (campaign := table.state.campaign) and campaign.outing:
        prepare(table, sheets.sheet_for(table, campaign.outing), revisit=campaign.outing.attempt > 1)
        return
    if options.adventure == GENERATED:
        sheet = generate(table.stream("dungeon"), len(party), following.party_value(table.state))
    elif options.homemade:
        sheet = options.homemade.sheet
    else:
        sheet = ADVENTURES[options.adventure or FIRST]
    if options.mode == "career" and not options.homemade:
        sheet = sheets.rewarded(table.state, options.adventure or FIRST, sheet)
    prepare(table, fitted(sheet, len(party), options.faction))


def prepare(table: DungeonTable, sheet: Sheet, *, revisit: bool = False) -> None:
    state = table.state
    state.plan = plan_of(sheet)
    outdoors = any(one.outdoors and sheet.start[0] in one.glyphs() for one in state.plan.sections)
    heroes, value = len(state.party), following.party_value(state, outdoors=outdoors)
    budget = scaling.budget(value, heroes, state.options.difficulty, revisit=revisit) + sheet.reserve
    leader, mission = sheet.leader, sheet.mission
    posts = [Post(leader.kind, leader.at, True)] if leader else []
    state.reward = sheet.reward
    state.dark = dark = Dark(
        faction=sheet.faction,
        reserve=budget,
        budget=budget,
        party_value=value,
        decks=build_decks(
            heroes,
            value,
            table.stream(f"dark-decks{state.campaign.outings if state.campaign else ''}"),
            state.packs,
        ),
        posts=(*posts, *(Post(one.kind, one.at, free=one.free) for one in sheet.creatures)),
        traps=tuple(Post(one.kind, one.at) for one in sheet.traps),
        door_cards={door_id(index): one.obstacle for index, one in enumerate(sheet.doors) if one.obstacle},
        prepaid=sheet.prepaid,
        objectives=mission.objectives,
    )
    if (form := state.options.dark_player) != "artificial":
        dark.human, dark.decks = (
            hand.dealt(form, heroes, table.dice, state.packs),
            {deck: [] for deck in Deck},
        )
    table.emit(DarkPrepared(sheet.faction, value, budget, *(len(dark.decks[deck]) for deck in Deck)))
    if sheet.prepaid:
        reserve.gain_reserve(table, -difficulty_of(sheet), "prepaid")
    elif leader:
        reserve.gain_reserve(table, -CREATURES[leader.kind].value, "leader")
    quest = Quest(
        kind=mission.kind,
        needed=len(mission.objectives),
        test=mission.test,
        turn_limit=mission.turn_limit,
        leader=leader.kind if leader else None,
        entrance=sheet.start,
    )
    missions.change(table, quest, "begun")
    missions.show(table, next(one for one in state.plan.sections if sheet.start[0] in one.glyphs()))


def build_decks(
    heroes: int, party_value: int, dice: Dice, packs: tuple[str, ...] = ()
) -> dict[Deck, list[str]]:
    meetings = {name: card for name, card in ENCOUNTERS.of(packs).items() if card.deck is Deck.ENCOUNTER}
    designs: dict[Deck, dict[str, Card]] = {
        Deck.OBSTACLE: {**OBSTACLES.of(packs)},
        Deck.ENCOUNTER: {**meetings},
        Deck.POWER: {**POWERS.of(packs)},
    }
    decks = {}
    for deck, cards in designs.items():
        box = dice.shuffled(name for name, card in cards.items() for _ in range(card.copies))
        surprises = [
            name
            for name, card in ENCOUNTERS.of(packs).items()
            if card.deck is deck and name not in meetings
            for _ in range(min(card.copies, 1 + (heroes > SECOND_COPY_ABOVE)))
        ]
        decks[deck] = dice.shuffled(box[: scaling.deck_size(deck, heroes, party_value)] + surprises)
    return decks
