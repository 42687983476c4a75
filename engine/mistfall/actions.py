"""Resolving an action, and offering Reflexes."""

from engine.core.decisions import DONE, Option, Rule
from engine.mistfall import effects, enemies, piles, reckoning, tracks
from engine.mistfall.asking import FINISH, Ask, ask
from engine.mistfall.components import Action
from engine.mistfall.content import CARDS
from engine.mistfall.events import ActionTaken, Empowered
from engine.mistfall.forecast import blows_of, wounds_by_enemy
from engine.mistfall.legality import in_range, reflexes_of, use_of
from engine.mistfall.reckoning import Scope
from engine.mistfall.state import Enemy, Hero, MistTable
from engine.mistfall.terms import Moment, Speed, Verb, Who, Zone
from engine.mistfall.views import Doing, Matter


def option_to_play(hero: Hero, card: str, index: int, target: str | None = None) -> Option:
    aimed = f":{target}" if target else ""
    return Option(f"play:{card}:{index}{aimed}", card, target or hero.id, (("action", index),))


def action_in(option: Option) -> tuple[str, int]:
    return str(option.piece), int(option.detail("action") or 0)


def resolve(table: MistTable, hero: Hero, card: str, index: int, target: Hero | Enemy | None) -> Rule[None]:
    """Pay the costs and boosts, carry out the text, raise Focus, and put the card away."""
    state, action = table.state, CARDS[card].actions[index]
    enemy, ally = (target, None) if isinstance(target, Enemy) else (None, target)
    hero.used += (use_of(card, index),)
    hero.regulars -= action.speed is Speed.REGULAR
    aim = target.id if target else None
    table.emit(ActionTaken(hero.id, card, index, aim))
    if action.source is Zone.HAND:
        piles.move(table, hero, card, Zone.HAND, Zone.PLAYING, card)
    piles.open_matter(state, Matter(Doing.PLAY, hero.id, card, 0, aim, index))
    yield from _pay(table, hero, card, action)
    boosts = piles.close_matter(state).amount
    focus = reckoning.focus_raised(state, hero, CARDS[card], index)
    scope = Scope(card, hero, enemy, ally, around=reckoning.enemies_in(state, enemy.area) if enemy else None)
    if action.hits:
        blows = blows_of(state, hero, card, index, enemy, boosts)
        if hero.empowered and action.is_attack and action.speed is not Speed.REFLEX:
            hero.empowered = 0
            table.emit(Empowered(hero.id, 0))
        struck = {enemy.id: enemy for enemy in state.enemies}
        scope.slain = yield from enemies.wound(
            table, [(struck[b.enemy], b.wounds) for b in blows], card, hero
        )
    yield from effects.perform(table, scope, action.does[len(action.hits) :])
    hero.fasts += action.speed is Speed.FAST
    if not hero.fallen:
        yield from tracks.move_focus(table, hero, focus)
    yield from _put_away(table, hero, card, action)
    if action.source is Zone.HAND:
        yield from effects.announce(table, Moment.PLAYED, hero, keywords=CARDS[card].keywords)


def _pay(table: MistTable, hero: Hero, card: str, action: Action) -> Rule[None]:
    if action.tokens:
        piles.charge(table, hero, card, -action.tokens)
    if action.discards:
        yield from piles.discard(table, hero, action.discards, card)
    if action.buries:
        yield from piles.bury(table, hero, action.buries, card)
    while action.boost and hero.hand and table.state.matters[-1].amount < action.boost.most:
        options = [Option(f"discard:{spare}", spare, Zone.DISCARD) for spare in hero.hand]
        chosen = yield from ask(
            hero, Ask.BOOST, [*options, FINISH], DONE if _kills_all(table, hero) else None
        )
        if chosen.piece is None:
            break
        piles.move(table, hero, chosen.piece, Zone.HAND, Zone.DISCARD, card)
        piles.change_matter(table.state, 1)


def _kills_all(table: MistTable, hero: Hero) -> bool:
    """Whether the attack being paid for already eliminates all that it hits."""
    state, play = table.state, table.state.matters[-1]
    blows = blows_of(state, hero, play.source, play.action, state.enemy(play.target), play.amount)
    wounds = wounds_by_enemy(blows)
    return all(wounds[one.id] >= reckoning.life_left(state, one) for one in state.enemies if one.id in wounds)


def _put_away(table: MistTable, hero: Hero, card: str, action: Action) -> Rule[None]:
    if action.source is Zone.HAND:
        piles.move(table, hero, card, Zone.PLAYING, action.then or Zone.DISCARD, card)
        if action.then is Zone.AREA and not hero.fallen:
            yield from piles.keep_restrictions(table, hero)
    elif action.then and card in hero.area:
        piles.move(table, hero, card, Zone.AREA, action.then, card)


def is_free_guard(action: Action) -> bool:
    """A Reflex that cancels damage and costs nothing, such as armour's."""
    costs = action.then or action.focus or action.tokens or action.discards or action.buries
    return action.source is Zone.AREA and not costs and any(deed.do is Verb.CANCEL for deed in action.does)


def offer_answers(table: MistTable, moment: Moment, hero: Hero, enemy: Enemy) -> Rule[None]:
    """Reflexes to an enemy's arrival in a hero's area, or to the hero's eliminating it."""
    piles.open_matter(table.state, Matter(Doing.ANSWER, hero.id, moment, 0, enemy.id))
    yield from offer_reflexes(table, (moment,), hero, enemy)
    piles.close_matter(table.state)


def offer_reflexes(
    table: MistTable, moments: tuple[Moment, ...], concerned: Hero, enemy: Enemy | None
) -> Rule[None]:
    """To the hero concerned and then the others, each card once, for as long as there is cause."""
    state = table.state
    for hero in (concerned, *(other for other in state.heroes if other is not concerned)):
        played: list[str] = []
        while not hero.fallen and not concerned.fallen and _has_cause(table, moments, enemy):
            usable = [use for use in reflexes_of(state, hero, moments, concerned.id) if use[0] not in played]
            if not usable:
                break
            options = [option_to_play(hero, card, index) for card, index in usable]
            free = (
                option.id
                for option, (card, index) in zip(options, usable, strict=True)
                if hero is concerned and is_free_guard(CARDS[card].actions[index])
            )
            chosen = yield from ask(hero, Ask.REFLEX, [*options, FINISH], next(free, None))
            if chosen.piece is None:
                break
            played.append(chosen.piece)
            card, index = action_in(chosen)
            yield from resolve(table, hero, card, index, _answered(table, hero, card, index, enemy))


def _answered(table: MistTable, hero: Hero, card: str, index: int, enemy: Enemy | None) -> Enemy | None:
    """A Reflex still cancels the damage of an attacker that is gone or out of range, but cannot touch it."""
    state, action = table.state, CARDS[card].actions[index]
    if enemy is None or not state.holds(enemy):
        return None
    return enemy if action.aims_at is not Who.TARGET or in_range(state, hero, card, action, enemy) else None


def _has_cause(table: MistTable, moments: tuple[Moment, ...], enemy: Enemy | None) -> bool:
    matter = table.state.matters[-1]
    if Moment.DAMAGE in moments:
        return matter.amount > 0
    return Moment.SLAIN in moments or bool(enemy and table.state.holds(enemy) and enemy.area == matter.hero)
