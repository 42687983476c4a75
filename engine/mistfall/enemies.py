"""What enemies do, and what is done to them: drawing, moving, wounds, rage and attacks."""

from engine.core.decisions import Option, Rule
from engine.mistfall import actions, effects, harm, reckoning, tracks
from engine.mistfall.asking import Ask, ask, pick
from engine.mistfall.boxes import box_of
from engine.mistfall.content import BOSSES, DECK_OF, FOES, LOCATIONS
from engine.mistfall.events import (
    CardPassed,
    EnemyDispersed,
    EnemyDrawn,
    EnemyEnraged,
    EnemyHeld,
    EnemyMoved,
    EnemySlain,
    EnemyWounded,
)
from engine.mistfall.reckoning import side_of
from engine.mistfall.state import Enemy, Hero, MistTable, Pile
from engine.mistfall.terms import EXHAUSTION_TIME, LEFT_BY, QUEST_AREA, Moment, Section, Trait


def reshuffle(table: MistTable, pile: Pile) -> None:
    pile.deck, pile.discard = tuple(table.dice.shuffled(pile.discard)), ()


def draw(table: MistTable, wanted: int) -> Rule[None]:
    """To the end of the line, from the encounter's deck and with its keyword, or else from the location's."""
    state = table.state
    encounter = reckoning.encounter_of(state)
    keyword = encounter.keyword if encounter else None
    pile = state.enemy_decks[(encounter or LOCATIONS[state.tiles[state.spot].location]).terrain]
    if encounter and state.packs:  # A pack's deck may have none with the keyword.
        deck = box_of(state.packs).enemy_decks[encounter.terrain]
        keyword = keyword if any(keyword in FOES[enemy].keywords for enemy in deck) else None
    reshuffled = False
    while wanted:
        if pile.deck:
            enemy, pile.deck = pile.deck[0], pile.deck[1:]
            if keyword is None or keyword in FOES[enemy].keywords:
                state.enemies.append(Enemy(enemy))
                table.emit(EnemyDrawn(enemy))
                wanted -= 1
            else:
                pile.discard += (enemy,)
                table.emit(CardPassed(enemy))
        elif reshuffled:
            yield from tracks.move_time(table, EXHAUSTION_TIME, Section.ENEMIES)
            return
        else:
            reshuffle(table, pile)
            reshuffled = True


def most_exposed(table: MistTable, piece: str) -> Rule[Hero]:
    """The hero with the highest Focus. The players settle a tie."""
    tied = [hero.id for hero in reckoning.most_exposed(table.state)]
    if len(tied) > 1:
        chosen = yield from ask(None, Ask.TIE, [Option(f"tie:{hero}", piece, hero) for hero in tied])
        tied = [str(chosen.place)]
    return table.state.hero(tied[0])


def _take_off(table: MistTable, enemy: Enemy) -> None:
    table.state.enemies = [other for other in table.state.enemies if other is not enemy]


def send_back(table: MistTable, enemy: Enemy) -> None:
    """To the end of the line; a boss heads it."""
    if enemy.area != QUEST_AREA:
        _take_off(table, enemy)
        table.state.enemies.insert(0 if enemy.id in BOSSES else len(table.state.enemies), enemy)
        enemy.area = QUEST_AREA
        table.emit(EnemyMoved(enemy.id, QUEST_AREA))


def engage(table: MistTable, enemy: Enemy, hero: Hero) -> Rule[None]:
    """An enemy that enters a Hero Area, for whatever reason, halves that hero's Focus."""
    state = table.state
    _take_off(table, enemy)
    state.enemies.append(enemy)
    enemy.area, enemy.arrived = hero.id, True
    table.emit(EnemyMoved(enemy.id, hero.id))
    tracks.set_focus(table, hero, hero.focus // 2)
    yield from actions.offer_answers(table, Moment.ARRIVAL, hero, enemy)
    if state.holds(enemy) and enemy.area == hero.id:
        yield from effects.announce(table, Moment.ARRIVAL, hero, enemy)
    if enemy.area == hero.id and Trait.AMBUSH in side_of(enemy).traits:
        yield from attack(table, enemy, hero)


def _discard(table: MistTable, enemy: Enemy) -> None:
    state = table.state
    _take_off(table, enemy)
    state.attackers = tuple(other for other in state.attackers if other != enemy.id)
    if enemy.id in DECK_OF:
        state.enemy_decks[DECK_OF[enemy.id]].discard += (enemy.id,)


def disperse(table: MistTable) -> None:
    """Dispersed enemies are not eliminated, and pay no Resolve."""
    for enemy in list(table.state.enemies):
        if enemy.id in BOSSES or Trait.RELENTLESS in side_of(enemy).traits:
            send_back(table, enemy)
        else:
            _discard(table, enemy)
            table.emit(EnemyDispersed(enemy.id))


def wound(table: MistTable, wounds: list[tuple[Enemy, int]], cause: str, by: Hero | None) -> Rule[bool]:
    """All these wounds are placed before anything follows from them. True if an enemy is eliminated."""
    state = table.state
    for enemy, count in wounds:
        enemy.wounds += count
        table.emit(EnemyWounded(enemy.id, count, cause))
    slain = [enemy for enemy in state.enemies if reckoning.life_left(state, enemy) <= 0]
    for enemy in slain:
        _discard(table, enemy)
        state.slain += 1
        table.emit(EnemySlain(enemy.id))
        tracks.gain_resolve(table, FOES[enemy.id].resolve if enemy.id in FOES else 0, enemy.id)
    for boss in [enemy for enemy in state.enemies if enemy.id in BOSSES]:
        if not boss.enraged and reckoning.life_left(state, boss) <= reckoning.life_of(state, boss.id) // 2:
            set_rage(table, boss, True)
            yield from effects.hear_enemy(table, Moment.ENTERED, boss)
    for enemy in slain:
        yield from effects.announce(table, Moment.SLAIN, by, enemy)
        if by:
            yield from actions.offer_answers(table, Moment.SLAIN, by, enemy)
    return bool(slain)


def set_rage(table: MistTable, enemy: Enemy, enraged: bool) -> None:
    enemy.enraged = enraged
    table.emit(EnemyEnraged(enemy.id, enraged))


def enrage(table: MistTable, hero: Hero) -> Rule[None]:
    """One calm Raging enemy in the Hero Area gains its rage text, and attacks at once."""
    state = table.state
    calm = {
        enemy.id: enemy
        for enemy in state.enemies
        if enemy.area == hero.id and not enemy.enraged and enemy.id in FOES and FOES[enemy.id].rage
    }
    if calm:
        enemy = calm[(yield from pick(hero, Ask.ENRAGE, "enrage", list(calm), hero.id))]
        set_rage(table, enemy, True)
        yield from attack(table, enemy, hero)


def attack(table: MistTable, enemy: Enemy, hero: Hero) -> Rule[None]:
    state = table.state
    if hero.fallen or not state.holds(enemy):
        return
    if enemy.held:
        enemy.held = False
        table.emit(EnemyHeld(enemy.id, False))
        return
    traits = side_of(enemy).traits
    buried = yield from harm.damage(table, hero, reckoning.attack_of(state, enemy, hero), enemy.id, enemy)
    if buried and not hero.fallen:
        for trait, condition in LEFT_BY.items():
            if trait in traits:
                harm.afflict(table, hero, condition, 1)
        yield from effects.announce(table, Moment.WOUNDED, hero, enemy)
    if Trait.SKIRMISHER in traits and state.holds(enemy):
        send_back(table, enemy)
