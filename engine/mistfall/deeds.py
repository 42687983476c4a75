"""What each word of the vocabulary does, to one enemy, one hero or the quest."""

from engine.core.decisions import Rule
from engine.mistfall import enemies, harm, piles, reckoning, rewards, tracks
from engine.mistfall.board import neighbours
from engine.mistfall.components import Deed
from engine.mistfall.content import FOES
from engine.mistfall.events import DamageCancelled, Empowered, EnemyHeld, EnemyMended, Hastened
from engine.mistfall.reckoning import Scope
from engine.mistfall.state import Enemy, Hero, MistTable
from engine.mistfall.terms import Condition, Trait, Verb
from engine.mistfall.views import Doing

ON_THE_QUEST = frozenset(
    {Verb.CANCEL, Verb.RESOLVE, Verb.TIME, Verb.REINFORCE, Verb.SUMMON, Verb.REWARD, Verb.SURVEY}
)


def to_enemy(table: MistTable, scope: Scope, deed: Deed, enemy: Enemy, amount: int) -> Rule[None]:
    hero = scope.hero if isinstance(scope.hero, Hero) and not scope.hero.fallen else None
    yields = Trait.UNYIELDING not in reckoning.side_of(enemy).traits
    match deed.do:
        case Verb.HIT:  # Only an action attacks. A standing text's wounds are direct.
            owner = hero if hero and scope.source in (hero.id, *hero.area) else None
            yield from enemies.wound(table, [(enemy, amount)], scope.source, owner)
        case Verb.AFFLICT if deed.condition:
            harm.afflict(table, enemy, deed.condition, amount)
        case Verb.PULL if hero and enemy.area != hero.id:
            yield from enemies.engage(table, enemy, hero)
        case Verb.PUSH if yields:
            enemies.send_back(table, enemy)
        case Verb.HOLD if yields and not enemy.held:
            enemy.held = True
            table.emit(EnemyHeld(enemy.id, True))
        case Verb.CALM if enemy.enraged and enemy.id in FOES:
            enemies.set_rage(table, enemy, False)
        case Verb.MEND if healed := min(amount, enemy.wounds):
            enemy.wounds -= healed
            table.emit(EnemyMended(enemy.id, healed))


def to_hero(table: MistTable, scope: Scope, deed: Deed, hero: Hero, amount: int) -> Rule[None]:
    match deed.do:
        case Verb.AFFLICT if deed.condition:
            harm.afflict(table, hero, deed.condition, amount)
        case Verb.DAMAGE:
            yield from harm.damage(table, hero, amount, scope.source)
        case Verb.RESTORE:
            yield from piles.restore(table, hero, amount, scope.source)
        case Verb.CLEANSE:
            for condition in Condition:
                harm.afflict(table, hero, condition, -hero.conditions.count(condition))
        case Verb.DRAW:
            piles.draw(table, hero, amount)
        case Verb.DISCARD:
            yield from piles.discard(table, hero, amount, scope.source)
        case Verb.RECALL:
            yield from piles.recall(table, hero, amount, deed.of, scope.source)
        case Verb.FOCUS:
            yield from tracks.move_focus(table, hero, amount)
        case Verb.EMPOWER if amount:
            hero.empowered += amount
            table.emit(Empowered(hero.id, hero.empowered))
        case Verb.HASTEN:
            hero.regulars += 1
            table.emit(Hastened(hero.id))
        case Verb.CHARGE | Verb.DRAIN:
            playing = [card for card in hero.playing if card == scope.source and not deed.of]
            for card in reckoning.kept(hero, deed.of, scope.source) or playing:
                piles.charge(
                    table, hero, card, amount if deed.do is Verb.CHARGE else -hero.charges.get(card, 0)
                )
        case Verb.ENRAGE:
            yield from enemies.enrage(table, hero)


def to_quest(table: MistTable, scope: Scope, deed: Deed, amount: int) -> Rule[None]:
    state = table.state
    match deed.do:
        case Verb.CANCEL:
            index = max(at for at, matter in enumerate(state.matters) if matter.doing is Doing.DAMAGE)
            cancelled = min(amount, state.matters[index].amount)
            piles.change_matter(state, -cancelled, index)
            table.emit(DamageCancelled(state.matters[index].hero, cancelled))
        case Verb.RESOLVE:
            tracks.gain_resolve(table, amount, scope.source)
        case Verb.TIME:
            yield from tracks.move_time(table, amount, scope.source)
        case Verb.REINFORCE:
            yield from tracks.move_reinforcement(table, amount, scope.source)
        case Verb.SUMMON:
            yield from enemies.draw(table, amount)
        case Verb.REWARD:
            yield from rewards.share_out(table, amount)
        case Verb.SURVEY:
            for spot in neighbours(state.tiles, state.spot):
                tracks.reveal_tile(table, spot)
