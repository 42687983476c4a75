"""Magic Realm's tables and secrets, for the contract suite."""

from dataclasses import replace
from itertools import pairwise
from typing import get_args

from engine.realm.asking import Ask
from engine.realm.board import TERRAIN, clearing_id
from engine.realm.components import MagicType
from engine.realm.content import ACTION_CHITS, CONTENT, ITEMS
from engine.realm.day.birdsong import guides_for
from engine.realm.events import PlayRevealed, Repositioned, SheetsRevealed
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.map_chits import SITE_CHITS, sites_in
from engine.realm.setup.tiles import first_that_fits
from engine.realm.state import OUT_OF_PLAY, Phase, Play
from engine.realm.terms import Activity, ChitState, Lane, Period, Stage
from tests.benchmarks.endowing import endow

TABLES = (
    (2, {"weeks": 1}),
    (1, {}),
    (1, {"solitaire": True, "map": "built", "weeks": 2}),
    (3, {"map": "built", "weeks": 1, "scope": "combat", "improvise": True}),
    (1, {"weeks": 1, "scope": "explore", "goals": "recommended", "characters": "amazon"}),
)
FULLEST_TABLE = (16, {"weeks": 1})
RIGGED_TABLES = (
    (4, {"quick": True, "weeks": 1, "characters": "witch,sorceror,wizard,druid"}),
    (6, {"weeks": 1, "characters": "witch_king,elf,amazon,magician"}),
)
SEALED = (Ask.GOALS, Ask.START, Ask.SPELLS, Ask.PLAN, Ask.COMPANY, Ask.MELEE)
FLEETING = (PlayRevealed, Repositioned, SheetsRevealed)

LOST_PLACES = {"lost_city_3": "cave", "lost_castle_1": "mountain"}
IN_PLACE = (Activity.HIDE, Activity.SEARCH, Activity.REST, Activity.ALERT)


def rig(state, dice):
    """Random players hardly ever find treasure or cast a spell, so all are endowed with both.

    After the first three, they start in pairs at sites that they know.
    """
    endow(state, dice)
    holders = {site: state.map_chits[chit].holder for site, chit in SITE_CHITS.items()}
    sites = dice.shuffled(site for site, holder in holders.items() if holder in CONTENT.tiles)
    for number, who in enumerate(state.characters[3:] if sites else ()):
        site = sites[number // 2 % len(sites)]
        clearing = clearing_id(holders[site], CONTENT.map_chits[SITE_CHITS[site]].clearing)
        for one in (who, *state.phantoms_of(who.id)):
            one.place = clearing
        who.located.append(clearing)
        who.discoveries = sites_in(state, clearing)
        for seen in state.chits_in(holders[site]):
            state.map_chits[seen].seen_by.append(who.seat)


def reshuffle(state, seat, dice):
    others = [who for who in state.individuals.values() if who.seat != seat]
    _map_chits(state, seat, others, dice)
    _cards(state, seat, others, dice)
    _spell_cards(state, seat, dice)
    for who in others:
        _records(who, dice)
        _magic(who, dice)
    if state.period is Period.BIRDSONG:
        _guides(state, others, dice)
    if state.battle and state.battle.stage is Stage.MELEE:
        _plays(state.battle, others, dice)
    if state.laying and state.solitaire:
        _tiles(state, state.laying.hands[0], dice)


def _tiles(state, pile, dice):
    """10.E.1: a solitaire player has seen his pile down to the first tile that fits."""
    plays = first_that_fits(state.board, list(pile), spread=True)
    seen = pile.index(plays[0].tile) + 1 if plays else len(pile)
    pile[seen:] = dice.shuffled(pile[seen:])


def _map_chits(state, seat, others, dice):
    """3.5: chits change places within their pool. Who has looked at a place goes with the place."""
    chits = state.map_chits
    found = [site for who in state.individuals.values() if who.seat == seat for site in who.discoveries]
    known = {SITE_CHITS.get(site) for site in found}
    unseen = [
        name
        for name, chit in chits.items()
        if chit.holder and not chit.public and seat not in chit.seen_by and name not in known
    ]
    pools = {}
    for name in unseen:
        if name not in LOST_PLACES:
            pools.setdefault(CONTENT.map_chits[name].letter, []).append(name)
    for pool in pools.values():
        chits.update(zip(pool, dice.shuffled(chits[name] for name in pool), strict=True))
    for lost, land in LOST_PLACES.items():
        tiles = [name for name, tile in CONTENT.tiles.items() if tile.land == land]
        alone = [tile for tile in tiles if sum(chit.holder == tile for chit in chits.values()) == 2]
        peers = [name for name in pools.get(None, ()) if chits[name].holder in alone]
        if lost in unseen and peers:
            peer = dice.pick(peers)
            chits[lost], chits[peer] = chits[peer], chits[lost]
    for who in others:
        kept = [site for site in who.discoveries if SITE_CHITS.get(site) not in unseen]
        located = [site for clearing in who.located for site in sites_in(state, clearing)]
        who.discoveries = kept + [site for site in located if site not in kept]


def _cards(state, seat, others, dice):
    """4.4.1b: face-down cards change places, frozen ones too, unless traded or bewitched."""
    market = state.market
    in_hand = [item for offer in state.deal.values() for item in offer.items + offer.shown]
    in_hand += [market.item, *market.basket] if market else []
    in_hand += [item for casting in state.castings for item in (casting.piece, *casting.targets)]
    holders = [(name, pile) for name, pile in state.piles.items() if name != OUT_OF_PLAY]
    holders += [(None, pile) for who in others for pile in (who.belongings, who.frozen)]
    places = [
        (name, pile, index)
        for name, pile in holders
        for index, item in enumerate(pile)
        if ITEMS[item].deck
        and item not in in_hand
        and not (state.items[item].active or state.items[item].face_up)
        and (name is None or seat not in state.items[item].seen_by)
    ]
    for (name, pile, index), (other_name, other_pile, other_index) in pairwise(dice.shuffled(places)):
        card, other = pile[index], other_pile[other_index]
        if _may_lie_in(other, name) and _may_lie_in(card, other_name):
            pile[index], other_pile[other_index] = other, card
            state.items[card], state.items[other] = state.items[other], state.items[card]


def _may_lie_in(card, pile_name):
    if pile_name is not None and pile_name not in TERRAIN:
        return ITEMS[card].deck != "nested" or pile_name in SITE_CHITS
    return ITEMS[card].kind != "enchanted" and (ITEMS[card].deck != "nested" or card == "chest")


def _spell_cards(state, seat, dice):
    """3.1.3g, 7.5.6h: only a spell card's type shows, unless it is cast, or awakened in his active item."""
    held = [
        item for who in state.individuals.values() if who.seat == seat for item in who.belongings + who.frozen
    ]
    known = {spell for item in held if state.items[item].active for spell in state.awakened.get(item, ())}
    known |= {casting.spell for casting in state.castings if casting.piece in ITEMS}
    if (market := state.market) and state.individuals[market.who].seat == seat:
        known.add(market.spell)
    swapped = {}
    for kind in get_args(MagicType):
        deck = [
            name for name, spell in CONTENT.spells.items() if spell.magic_type == kind and name not in known
        ]
        swapped |= zip(deck, dice.shuffled(deck), strict=True)
    for cards in (*state.spell_cards.values(), *state.awakened.values()):
        cards[:] = [swapped.get(card, card) for card in cards]
    if market:
        market.spell = swapped.get(market.spell, market.spell)


def _magic(who, dice):
    """3.3.3, 3.3.4: the recorded spells that he has not shown, and his colour chits until he arrives."""
    types = {chit: ACTION_CHITS[chit].magic_type for chit in who.chits}
    castable = [name for name, spell in CONTENT.spells.items() if spell.magic_type in types.values()]
    who.spells = [
        one if one.spell in who.spells_shown else replace(one, spell=dice.pick(castable))
        for one in who.spells
    ]
    for chit in () if who.place else who.chits:
        if types[chit] in COLOUR_OF:
            who.chits[chit] = dice.pick((ChitState.ACTIVE, ChitState.ENCHANTED))


def _records(who, dice):
    """3.3.5, 3.3.6, 6.2.3: goals, the starting place, and the phases that he has not begun.

    Gold stays, since every gain and loss of it is announced.
    """
    who.goals = dict(zip(who.goals, dice.shuffled(who.goals.values()), strict=True))
    if who.start and not who.place:
        who.start = dice.pick(CONTENT.characters[who.id].starts)
    if who.plan[who.phases_begun :]:
        activities = (Activity.PEER, Activity.BLANK) if who.phantom else IN_PLACE
        # His next phase mostly stays, or the two games would part before it could meet another secret.
        kept = who.phases_begun + (dice.die() > 1)
        who.plan[kept:] = [Phase(dice.pick(activities), source="basic")] * dice.below(2)
        if len(who.plan) == who.phases_begun:
            who.plan.append(Phase(dice.pick(activities), source="basic"))


def _guides(state, others, dice):
    """6.2.7, 6.3.1: whom they and their underlings will follow."""
    for who in others:
        followers = [name for name in state.hirelings_of(who.id) if name not in state.individuals]
        for name in followers + [who.id] * (not who.plan and bool(who.planned or who.guide)):
            state.figure(name).guide = dice.pick([None, *guides_for(state, name)])


def _plays(battle, others, dice):
    """8.4.5e: in a battle of several characters, their plays are sealed."""
    if sum(not fighter.ran and not fighter.absent for fighter in battle.fighters.values()) < 2:
        return
    for who in others:
        turned = dict(zip(Lane, dice.shuffled(Lane), strict=True))
        if fighter := battle.fighters.get(who.id):
            play = dice.pick((fighter.play, fighter.play, Play()))
            fighter.play = replace(
                play,
                attack_lane=turned.get(play.attack_lane),
                maneuver_lane=turned.get(play.maneuver_lane),
                second_lane=turned.get(play.second_lane),
                shield_lane=turned[play.shield_lane],
            )
        if sheet := battle.sheets.get(who.id):
            sheet.lanes = {counter: turned[lane] for counter, lane in sheet.lanes.items()}
