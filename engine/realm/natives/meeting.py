"""7.6.5: relationships and the Meeting table."""

from collections import Counter
from functools import lru_cache

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask
from engine.realm.belongings import spendable_gold
from engine.realm.components import Row
from engine.realm.content import CONTENT, GROUPS, groups_in
from engine.realm.events import AffrontBorne, Blocked, DrinksBought, Met
from engine.realm.hiding import unhide_followers
from engine.realm.magic.bewitching import is_pacified_group
from engine.realm.natives.tasks import campaign_of
from engine.realm.odds import rolled_again_as
from engine.realm.rolls import roll_meeting
from engine.realm.sets import Series, in_sets
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import Curse, Purpose, Relationship
from engine.realm.variants.abilities import cooler_allies
from engine.realm.variants.stages import KNOWN_FROM

AFFRONT_COST = 5
CAMPAIGN_FRIENDSHIP = 2
REFUSE = Option("refuse")
TRADERS = Series(
    (*CONTENT.groups, *(name for name, face in CONTENT.visitors.items() if face.kind == "visitor"))
)


def relationships(state: State, character: Individual, *, drinks: bool = False) -> dict[str, Relationship]:
    """7.2.4h, 7.6.5a-b, 7.6.5e. Levels beyond Ally and Enemy are remembered, but count as those."""
    campaign = campaign_of(state, character)
    partners, foes = (campaign.partners, campaign.foes) if campaign else ((), ())
    gained = tuple(character.friendship.items())
    if character.first_stage < KNOWN_FROM:
        return _relationships(None, gained, partners, foes, drinks, state.realms).copy()
    gained += tuple((ally, -1) for ally in cooler_allies(state, character))
    return _relationships(character.id, gained, partners, foes, drinks, state.realms).copy()


@lru_cache(maxsize=512)
def _relationships(
    character: str | None,
    gained: tuple[tuple[str, int], ...],
    partners: tuple[str, ...],
    foes: tuple[str, ...],
    drinks: bool,
    realms: int = 1,
) -> dict[str, Relationship]:
    card, levels = CONTENT.characters[character] if character else None, Counter[str]()
    for trader, level in gained:
        levels[trader] += level
    printed = ((card.ally, 2), (card.friendly, 1), (card.unfriendly, -1), (card.enemy, -2)) if card else ()
    for traders, level in printed:
        levels.update(dict.fromkeys(in_sets(traders, realms), level))
    levels.update(dict.fromkeys(GROUPS.of(realms) if drinks else (), 1))
    levels.update(dict.fromkeys(partners, CAMPAIGN_FRIENDSHIP))
    return {
        trader: Relationship.ENEMY if trader in foes else Relationship(min(2, max(-2, levels[trader])))
        for trader in TRADERS.of(realms)
    }


def drinks_cost(state: State, group: str, clearing: str) -> int:
    """7.6.5b: one gold for each member there, hired or not."""
    return sum(state.denizens[name].place == clearing for name in groups_in(state.realms).get(group, ()))


def meet(
    table: RealmTable,
    who: Individual,
    trader: str,
    purpose: Purpose,
    clearing: str,
    charmed: Relationship | None = None,
) -> Rule[Row]:
    """Roll on the Meeting table until it gives a price, a boon, no deal, or block/battle.

    A spell may set the column. Those whom he has pacified never block him (8.4.4b).
    """
    table.emit(Met(who.id, trader, purpose))
    level: Relationship | None = yield from offer_drinks(table, who, trader, purpose, clearing, charmed)
    while level is not None:
        row = roll_meeting(table, who, purpose, level)
        level = rolled_again_as(row.result, level)
    if row.result in ("insult", "challenge"):
        borne = yield from _bear_affront(table, who, trader, row.result)
        row = row.model_copy(update={"result": "no_deal" if borne else "block_battle"})
    pacified = is_pacified_group(table.state, trader, clearing, table.state.master_of(who).id)
    if row.result == "block_battle" and (pacified or charmed is not None):
        row = row.model_copy(update={"result": "no_deal"})
    if row.result == "block_battle" and purpose is not Purpose.BATTLE:
        be_blocked_by(table, who, trader, clearing)
    return row


def be_blocked_by(table: RealmTable, who: Individual, trader: str, clearing: str) -> None:
    """7.12.6: natives block even the hidden."""
    who.blocked, who.hidden = True, False
    table.emit(Blocked((trader,), (who.id,), clearing))
    unhide_followers(table, who.id)


def offer_drinks(
    table: RealmTable,
    who: Individual,
    trader: str,
    purpose: Purpose,
    clearing: str,
    charmed: Relationship | None,
) -> Rule[Relationship]:
    state = table.state
    sober, merry = (
        relationships(state, state.master_of(who), drinks=drinks)[trader]
        if charmed is None
        else Relationship(charmed + drinks)
        for drinks in (False, True)
    )
    cost = drinks_cost(state, trader, clearing)
    if merry is sober or who.place != clearing or who.road or not 0 < cost <= spendable_gold(who):
        return sober
    options = [Option("drinks", details=(("gold", cost),)), FINISH]
    routine = purpose is Purpose.BATTLE and sober >= Relationship.NEUTRAL
    if (yield from ask(who, Ask.DRINKS, options, routine=routine, default=DONE)).id == DONE:
        return sober
    who.gold -= cost
    table.emit(DrinksBought(who.id, trader, cost))
    return merry


def _bear_affront(table: RealmTable, who: Individual, trader: str, affront: str) -> Rule[bool]:
    """Five points, even into debt, turn an insult or a challenge into no deal."""
    character = table.state.master_of(who)
    if affront == "challenge" and Curse.DISGUST in character.curses:
        return False
    if (yield from ask(who, Ask.AFFRONT, [Option("pay", details=(("affront", affront),)), REFUSE])) is REFUSE:
        return False
    if affront == "insult":
        character.notoriety -= AFFRONT_COST
    else:
        character.fame -= AFFRONT_COST
    table.emit(AffrontBorne(who.id, trader, affront))
    return True
