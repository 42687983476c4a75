"""Where the adventurer wants to go. A gain counts for less with each turn that it takes to reach."""

from functools import lru_cache
from typing import NamedTuple

from engine.kingdom.board import HOME_SPOT, spot_of
from engine.kingdom.bots.reasons import Why
from engine.kingdom.bots.valuing import HEART, OBJECT, SPIRIT, Holder, life_worth, loot_worth, reserve, use_of
from engine.kingdom.bots.ways import ways_of
from engine.kingdom.content import CARDS, FOES, TILES, TOKENS
from engine.kingdom.kit import Kit, kit_of
from engine.kingdom.odds import Side, arms_of, encounters, foe_value
from engine.kingdom.packs import box_of
from engine.kingdom.places import VILLAGE_REST
from engine.kingdom.prices import fee_of, half, price_for, resale_of
from engine.kingdom.terms import GEAR, Colour, Deck, Deed, Kind, Relation, Site, relation
from engine.kingdom.views import HeroView, TokenView, View

PATIENCE = 0.86
"""What is left of a gain for each turn of waiting."""
_PACE = 3.3
_MOST_HEARTS = 12
_FAILING_TO_FLEE = 0.6
"""The share of lost fights that end in death."""
_FAIR_CHANCE = 0.6
"""The least for which mere loot is worth a fight."""
_DISCOUNTS = [1.0, *(PATIENCE ** (0.7 + steps / _PACE) for steps in range(1, 200))]


class Aim(NamedTuple):
    spot: str
    gain: float
    why: Why
    chance: float = 1.0


class Prospect(NamedTuple):
    win: float
    hearts_lost: float
    loot: float


@lru_cache(maxsize=1 << 15)
def prospect(arms: Kit, hearts: int, tokens: tuple[str, ...], robbed: bool = False) -> Prospect:
    """The mean over the tokens that a place may hold, and over the rolls for their enemies."""
    if len(tokens) > 1:
        each = [prospect(arms, hearts, (token,)) for token in tokens]
        return Prospect(*(sum(column) / len(each) for column in zip(*each, strict=True)))
    token = TOKENS[tokens[0]]
    loot, rolls = loot_worth(token.loot), encounters(tokens[0])
    if not rolls:
        return Prospect(1.0, 0.0, loot)
    wins = lost = gains = 0.0
    for foe, number in rolls:
        win, left = foe_value(arms, Side(hearts), foe, number)
        prize = loot + loot_worth(FOES[foe].reward) if number else 0 if robbed else loot / 3
        wins, lost, gains = wins + win, lost + hearts - left, gains + win * prize
    return Prospect(wins / len(rolls), lost / len(rolls), gains / len(rolls))


@lru_cache(maxsize=1024)
def _bargain(hero: Holder, gold: int, standing: Relation, packs: tuple[str, ...]) -> float:
    """What a visit to a village is likely to gain, in better gear."""
    spare = [card for card in hero.cards if CARDS[card].kind is Kind.VALUABLE or use_of(hero, card) <= 0]
    purse, gains = gold + sum(map(resale_of, spare)), []
    for card in box_of(packs).decks[Deck.ITEMS]:
        if CARDS[card].kind in GEAR and (price := price_for(card, standing)) <= purse:
            gains.append(use_of(hero, card) + resale_of(card) - price)
    best = sorted(gains, reverse=True)
    return sum(gain * 0.125 * 0.875**rank for rank, gain in enumerate(best) if gain > 0)


class Outlook:
    """One hero's aims, as a view shows them."""

    def __init__(self, view: View, hero: HeroView) -> None:
        self.view, self.hero, self.ways = view, hero, ways_of(view.tiles)
        self._arms, self._life = arms_of(kit_of(hero)), life_worth(hero)
        self._guarded = [spot for spot in view.tokens if self._site(spot) is Site.ENCHANTED]

    def aims(self, most: int = 4) -> list[Aim]:
        """The best first."""
        hero = self.hero
        if hero.legend:
            return [Aim(HOME_SPOT, OBJECT, Why.CARRY_HOME)]
        aims = [aim for spot in self.view.tokens if (aim := self.aim_at(spot)).gain > 0]
        if (gain := self._shopping(None)) > 0:
            aims.append(Aim(HOME_SPOT, gain, Why.SEEK_TRADER))
        steps = self.ways.steps_from(spot_of(hero.square))
        aims.sort(key=lambda aim: -aim.gain * _DISCOUNTS[steps[aim.spot]])
        return aims[:most] or [Aim(HOME_SPOT, 1, Why.WANDER)]

    def pull(self, aim: Aim, square: str) -> float:
        return aim.gain * _DISCOUNTS[self.ways.steps(square, aim.spot)]

    def hazard(self, square: str) -> float:
        """What ending a move there may cost in a surprise."""
        placed = self.view.tokens.get(spot_of(square))
        if placed is None or placed.face_up:
            return 0.0
        tokens = self._candidates(spot_of(square), placed)
        if not (ambushes := tuple([name for name in tokens if TOKENS[name].surprise])):
            return 0.0
        odds = prospect(self._arms, max(1, self.hero.hearts - 1), ambushes)
        cost = (1 - odds.win) * self._life + HEART * (odds.hearts_lost + 1) - odds.loot
        return max(0.0, cost) * len(ambushes) / len(tokens)

    def aim_at(self, spot: str) -> Aim:
        site, placed, hero = self._site(spot), self.view.tokens[spot], self.hero
        if site is Site.ENCHANTED:
            return self._quest(spot, hero.hearts, hero.singles)
        colour = TOKENS[placed.token].colour if placed.token else None
        if site is Site.VILLAGE:
            rest, shopping = self.resting(spot), self._shopping(colour)
            return Aim(spot, max(rest, shopping), Why.SEEK_REST if rest > shopping else Why.SEEK_TRADER)
        if site in (Site.TEMPLE, Site.FOUNTAIN):
            return Aim(spot, self.resting(spot), Why.SEEK_SPIRIT)
        tokens = self._candidates(spot, placed)
        if site is Site.CAMP:
            return Aim(spot, sum(map(self._camp, tokens)) / len(tokens), Why.SEEK_CAMP)
        hearts = min(_MOST_HEARTS, hero.hearts + int(reserve(hero.cards, hero.singles, hero.doubles) / 3))
        odds = prospect(self._arms, hearts, tokens, hero.seat in placed.robbed_by)
        gain = odds.loot - HEART * odds.hearts_lost - (1 - odds.win) * self._life * _FAILING_TO_FLEE
        return Aim(spot, gain if odds.win >= _FAIR_CHANCE else 0.0, Why.SEEK_LOOT, odds.win)

    def resting(self, spot: str) -> float:
        """What recovering there gains: in itself, or by going on to a guardian the stronger for it."""
        hero, site, name = self.hero, self._site(spot), self.view.tokens[spot].token
        wounds, spent = hero.most_hearts - hero.hearts, hero.most_spirit - hero.singles - hero.doubles
        if not (wounds if site is Site.VILLAGE else spent):
            return 0.0
        standing = relation(hero.colour or Colour.WHITE, TOKENS[name].colour) if name else Relation.NEUTRAL
        if site is Site.VILLAGE:
            hearts, spirit = VILLAGE_REST[standing]
            stays = [(turns, turns * hearts, turns * spirit) for turns in (1, 2, 4, 6) if turns <= wounds]
        elif site is Site.FOUNTAIN:
            stays = [(turns, 0, turns) for turns in (1, 3) if turns <= spent]
        else:
            level = {Relation.OWN: hero.most_spirit, Relation.NEUTRAL: half(hero.most_spirit)}.get(
                standing, 0
            )
            stays = [(0, 0, max(0, level - hero.singles - hero.doubles))]
        gains = [
            self._stay(spot, turns, min(wounds, hearts), min(spent, spirit))
            for turns, hearts, spirit in stays
        ]
        return max(gains) * (1 if name else 0.85)

    def _stay(self, spot: str, turns: int, hearts: int, spirit: int) -> float:
        hero = self.hero
        if not reserve(hero.cards, 1, 0) > reserve(hero.cards, 0, 0):
            spirit = 0
        if not hearts and not spirit:
            return 0.0
        onward = [
            self._quest(place, hero.hearts + hearts, hero.singles + spirit).gain
            * _DISCOUNTS[self.ways.steps_from(place)[spot]]
            for place in self._guarded
        ]
        return PATIENCE**turns * (1.5 * HEART * hearts + SPIRIT * spirit + max(onward, default=0.0))

    def _quest(self, spot: str, hearts: int, singles: int) -> Aim:
        """Never worthless, or heroes with nothing better to do would wait for ever."""
        hero = self.hero
        stamina = min(_MOST_HEARTS, hearts + round(0.8 * reserve(hero.cards, singles, hero.doubles)))
        odds = prospect(self._arms, stamina, self._candidates(spot, self.view.tokens[spot]))
        # A failure also throws away the hearts that a better try would need.
        risk = (1 - odds.win) * (self._life * _FAILING_TO_FLEE + 150)
        return Aim(spot, max(5.0, odds.win * OBJECT + odds.loot - risk), Why.SEEK_OBJECT, odds.win)

    def _camp(self, name: str) -> float:
        hero, token = self.hero, TOKENS[name]
        fee = fee_of(token, hero.passes_for or Colour.WHITE)
        healed = min(token.loot.get(Deed.HEAL, 0), hero.most_hearts - hero.hearts)
        return 0.0 if fee > hero.gold else max(0.0, loot_worth(token.loot) + 1.5 * HEART * healed - fee)

    def _shopping(self, colour: Colour | None) -> float:
        hero = self.hero
        if not (self._guarded or self.view.hidden_places):
            return 0.0
        standing = relation(hero.colour or Colour.WHITE, colour)
        return _bargain(Holder(hero.cards, hero.archetype), hero.gold, standing, self.view.packs)

    def _site(self, spot: str) -> Site:
        return TILES[self.view.tiles[spot].tile].site

    def _candidates(self, spot: str, placed: TokenView) -> tuple[str, ...]:
        return (placed.token,) if placed.token else box_of(self.view.packs).tokens[self._site(spot)]
