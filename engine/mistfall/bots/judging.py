"""What an action would gain here and now. The unit is about one wound on an enemy."""

from engine.mistfall import reckoning
from engine.mistfall.board import at_lair
from engine.mistfall.bots.reasons import Why
from engine.mistfall.bots.worth import card_worth
from engine.mistfall.components import Action, Deed
from engine.mistfall.content import BOSSES, CARDS, FOES
from engine.mistfall.forecast import blows_of, threat_to, wounds_by_enemy
from engine.mistfall.legality import crowded
from engine.mistfall.piles import recallable
from engine.mistfall.reckoning import Scope
from engine.mistfall.state import AnyEnemy, AnyHero
from engine.mistfall.terms import (
    CALLING_FOCUS,
    ENRAGING_FOCUS,
    HAND,
    HERO_GROUPS,
    QUEST_AREA,
    Condition,
    Goal,
    Speed,
    Trait,
    Verb,
    Who,
    Zone,
)
from engine.mistfall.views import Doing, View

_REASONS = {
    Why.PROTECTS: (Verb.CANCEL, Verb.HOLD, Verb.PUSH, Verb.PULL, Verb.CALM),
    Why.RECOVERS: (Verb.RESTORE, Verb.CLEANSE, Verb.RECALL, Verb.DRAW),
    Why.PREPARES: (Verb.EMPOWER, Verb.HASTEN, Verb.CHARGE, Verb.AFFLICT, Verb.FOCUS),
}
_REASON_FOR = {verb: why for why, verbs in _REASONS.items() for verb in verbs}


class Judge:
    """One hero's appraisal of one view."""

    def __init__(self, view: View, hero: AnyHero) -> None:
        self.view, self.hero = view, hero
        self._threats: dict[str, int] = {}
        encounter = reckoning.encounter_of(view)
        self.goal = encounter.goal if encounter else None
        self.will_attack = hero.regulars > 0 and bool(view.enemies)
        spare = len(hero.hand) + len(hero.deck) - HAND
        self.card_price = 0.55 if spare > 2 else 0.85 if spare > -2 else 1.2
        """What it costs to send a card from the hand to the discard pile."""
        if at_lair(view):
            self.card_price *= 0.6

    def threat(self, hero: AnyHero) -> int:
        if hero.id not in self._threats:
            self._threats[hero.id] = threat_to(self.view, hero)
        return self._threats[hero.id]

    def life_price(self, hero: AnyHero | None) -> float:
        """What a point of damage to a hero costs: far more as the end nears."""
        if hero is None:
            return 0.0
        margin = reckoning.cards_left(hero) - self.threat(hero)
        return 1.1 if margin > 7 else 1.5 if margin > 4 else 2.2 if margin > 1 else 4.0

    def menace(self, enemy: AnyEnemy) -> float:
        """The cost of its attack this round."""
        if enemy.held or not reckoning.will_attack(enemy):
            return 0.0
        victim = reckoning.hero_named(self.view, enemy.area) or reckoning.most_exposed(self.view)[0]
        return reckoning.attack_of(self.view, enemy, victim) * self.life_price(victim)

    def wounding(self, enemy: AnyEnemy, wounds: float) -> float:
        left = reckoning.life_left(self.view, enemy)
        boss, attack = enemy.id in BOSSES, reckoning.side_of(enemy).attack
        weight = 1.15 if boss else 1.0 if self.goal in (Goal.CLEAR, None) else 0.7
        if wounds >= left:
            return 40.0 if boss else left * weight + 1.5 + 0.4 * attack + 0.8 * self.menace(enemy)
        dies_anyway = wounds + reckoning.condition_harm(enemy.conditions) >= left
        return wounds * (weight + 0.05 * attack) + dies_anyway * (wounds > 0)

    def hits(
        self, card: str, index: int, target: AnyEnemy | None, boosts: int = 0
    ) -> tuple[float, list[str]]:
        """Their value, and whom they eliminate."""
        value, slain = 0.0, []
        for name, wounds in wounds_by_enemy(
            blows_of(self.view, self.hero, card, index, target, boosts)
        ).items():
            enemy = reckoning.enemy_named(self.view, name)
            assert enemy is not None
            value += self.wounding(enemy, wounds)
            slain += [name] * (wounds >= reckoning.life_left(self.view, enemy))
        return value, slain

    def boosted(
        self, card: str, index: int, target: AnyEnemy | None, counts: range
    ) -> tuple[float, list[str], int]:
        """The best of these numbers of boosts, with the discards beyond the least counted against it."""
        best = (-99.0, list[str](), 0)
        for boosts in counts:
            value, slain = self.hits(card, index, target, boosts)
            value -= (boosts - counts.start) * (self.card_price + 0.45)
            if value > best[0]:
                best = (value, slain, boosts)
        return best

    def play(self, card: str, index: int, aim: str | None) -> tuple[float, Why]:
        view, hero, action = self.view, self.hero, CARDS[card].actions[index]
        if action.then is Zone.AREA:
            return self._placing(card), Why.KEEPS_WORKING
        scope = Scope(card, hero, reckoning.enemy_named(view, aim), reckoning.hero_named(view, aim))
        gains: dict[Why, float] = {Why.HELPS: 0.0}
        slain: list[str] = []
        if action.hits:
            spare = len(hero.hand) - (action.source is Zone.HAND) - action.discards
            most = min(action.boost.most, spare) if action.boost else 0
            value, slain, _ = self.boosted(card, index, scope.enemy, range(most + 1))
            gains[Why.KILLS if slain else Why.WOUNDS] = value
            scope.slain = bool(slain)
        for deed in action.does[len(action.hits) :]:
            if reckoning.applies(view, scope, deed):
                why = _REASON_FOR.get(deed.do, Why.HELPS)
                gains[why] = gains.get(why, 0.0) + self._deed(scope, deed, slain)
        noise = self._focus(hero, reckoning.focus_raised(view, hero, CARDS[card], index))
        return sum(gains.values()) + noise - self._price(card, action), max(gains, key=gains.__getitem__)

    def _placing(self, card: str) -> float:
        rivals = [other for other in crowded((*self.hero.area, card)) if other != card]
        return card_worth(card) - (min(map(card_worth, rivals)) + 0.5 if rivals else 0)

    def _price(self, card: str, action: Action) -> float:
        price = action.discards * (self.card_price + 0.5) + 0.4 * action.tokens
        price += action.buries * 1.2 * self.life_price(self.hero)
        if action.then in (Zone.REWARDS, Zone.BURIAL):
            price += 0.8 * self.life_price(self.hero)
        if action.source is Zone.HAND or action.then:
            # A card that is kept can be played later, at a better moment.
            later = 0.2 if action.speed is Speed.REGULAR else 0.3 if self.view.enemies else 0.45
            price += self.card_price * 0.6 + later * card_worth(card)
        return price + 1.5 * (
            action.source is Zone.AREA and action.then is not None and bool(CARDS[card].laws)
        )

    def _focus(self, hero: AnyHero, by: int) -> float:
        if by <= 0:
            return 0.15 * min(-by, hero.focus) * bool(self.view.enemies)
        crossed = range(hero.focus + 1, hero.focus + by + 1)
        encounter = reckoning.encounter_of(self.view)
        cost = 0.05 * by + 2.0 * sum(space in CALLING_FOCUS for space in crossed) * bool(
            encounter and encounter.reinforcement
        )
        if any(space in ENRAGING_FOCUS for space in crossed):
            calm = [e for e in reckoning.enemies_in(self.view, hero.id) if e.id in FOES and not e.enraged]
            rages = [rage.attack for enemy in calm if (rage := FOES[enemy.id].rage)]
            cost += min(rages, default=0) * self.life_price(hero)
        return -cost

    def _deed(self, scope: Scope, deed: Deed, slain: list[str]) -> float:
        view = self.view
        if deed.to not in HERO_GROUPS:
            enemies = [one for one in reckoning.enemies_meant(view, scope, deed.to) if one.id not in slain]
            return sum([self._on_enemy(deed, enemy) for enemy in enemies])
        amount = reckoning.amount(view, scope, deed)
        if deed.do is Verb.CANCEL:
            blow = next(matter for matter in reversed(view.matters) if matter.doing is Doing.DAMAGE)
            return min(amount, blow.amount) * self.life_price(reckoning.hero_named(view, blow.hero)) * 1.25
        if deed.do in (Verb.RESOLVE, Verb.TIME):
            return 1.6 * amount if deed.do is Verb.RESOLVE else -4.0 * amount
        if deed.do is Verb.REINFORCE:
            return 2.0 * min(-amount, view.reinforcement)
        heroes = view.heroes if deed.to is Who.PARTY else [scope.ally if deed.to is Who.ALLY else self.hero]
        return sum([self._on_hero(scope, deed, hero, amount) for hero in heroes if hero and not hero.fallen])

    def _on_enemy(self, deed: Deed, enemy: AnyEnemy) -> float:
        view, side = self.view, reckoning.side_of(enemy)
        left = reckoning.life_left(view, enemy)
        if deed.do is Verb.AFFLICT:
            return self._affliction(deed, enemy, left)
        if deed.do is Verb.CALM:
            return 1.5 * (enemy.enraged and enemy.id in FOES)
        if deed.do is Verb.PULL and enemy.area != self.hero.id:
            reach = (
                1.0 if enemy.area == QUEST_AREA and len(reckoning.enemies_in(view, self.hero.id)) == 0 else 0
            )
            return self.menace(enemy) - side.attack * self.life_price(self.hero) * 0.9 + reach
        if deed.do in (Verb.HOLD, Verb.PUSH) and Trait.UNYIELDING not in side.traits:
            still_shoots = deed.do is Verb.PUSH and Trait.RANGED in side.traits
            doomed = self.will_attack and enemy.area == self.hero.id and left <= 3
            return 0.0 if still_shoots else self.menace(enemy) * (0.3 if doomed else 0.9)
        return 0.0

    def _affliction(self, deed: Deed, enemy: AnyEnemy, left: int) -> float:
        doomed = 0.4 if self.will_attack and left <= 3 and enemy.area == self.hero.id else 1.0
        if deed.condition is Condition.WEAKNESS:
            attack = reckoning.attack_of(self.view, enemy)
            return doomed * (0.3 + (self.menace(enemy) * min(deed.n, attack) / attack if attack else 0))
        if deed.condition is Condition.DAZE:
            side = reckoning.side_of(enemy)
            guarded = max(side.physical, side.magical) > enemy.conditions.count(Condition.DAZE)
            return (0.9 if guarded else 0.2) * (1 if self.will_attack else 0.4)
        if deed.condition is Condition.POISON:
            fresh = Condition.POISON not in enemy.conditions
            return doomed * self.wounding(enemy, min(deed.n, left) * (0.7 if fresh else 0.25))
        burns = deed.n * (1.3 if deed.n > 1 else 1) + 0.5 * enemy.conditions.count(Condition.BURNING)
        return doomed * min(self.wounding(enemy, burns), left + 1.5)

    def _on_hero(self, scope: Scope, deed: Deed, hero: AnyHero, amount: int) -> float:
        match deed.do:
            case Verb.RESTORE:
                points = reckoning.restoration_for(hero, amount)
                lifted = min(points, len(hero.burial))
                returned = min(points - lifted, len(hero.discard) + lifted)
                return lifted * self.life_price(hero) * 0.75 + returned * (
                    0.7 if len(hero.deck) < 3 else 0.35
                )
            case Verb.CLEANSE:
                return len(hero.conditions) * 0.6 + reckoning.condition_harm(hero.conditions)
            case Verb.DRAW:
                return 0.35 * min(amount, len(hero.deck))
            case Verb.RECALL:
                best = sorted(map(card_worth, recallable(hero.discard, deed.of)), reverse=True)[:amount]
                return sum([0.5 * worth + 0.5 for worth in best])
            case Verb.FOCUS:
                stronger = 1.2 * (amount >= 3 and self.will_attack and hero.id == self.hero.id)
                return self._focus(hero, amount) + stronger
            case Verb.EMPOWER:
                return amount * (0.95 if self.will_attack else 0.3 if self.view.enemies else 0.2)
            case Verb.HASTEN:
                return 4.0 * bool(self.view.enemies)
            case Verb.CHARGE:
                cards = reckoning.kept(hero, deed.of, scope.source)
                return 0.6 * sum([min(amount, CARDS[c].holds - hero.charges.get(c, 0)) for c in cards])
            case Verb.DRAIN:
                return -0.5 * sum(
                    [hero.charges.get(c, 0) for c in reckoning.kept(hero, deed.of, scope.source)]
                )
        return 0.0
