"""Building a view from the state."""

from engine.mistfall.state import Enemy, Hero, Pile, State, Tile
from engine.mistfall.views import EnemyView, HeroView, PileView, TileView, View


def view_of(state: State, seat: int | None, *, unveiled: bool = False) -> View:
    return View(
        seat=seat,
        quest=state.quest,
        difficulty=state.difficulty,
        combined=state.combined,
        party=state.party,
        round=state.round,
        phase=state.phase,
        active=state.active,
        heroes=tuple([_hero_view(hero) for hero in state.heroes]),
        enemies=tuple([_enemy_view(enemy) for enemy in state.enemies]),
        attackers=state.attackers,
        tiles={spot: _tile_view(tile, unveiled) for spot, tile in state.tiles.items()},
        spot=state.spot,
        encounter=state.encounter,
        progress=state.progress,
        resolve=state.resolve,
        reinforcement=state.reinforcement,
        time=state.time,
        fired=state.fired,
        enemy_decks={terrain: _pile_view(pile) for terrain, pile in state.enemy_decks.items()},
        encounters=_pile_view(state.encounters),
        times=_pile_view(state.times),
        rewards=len(state.rewards),
        offer=state.offer,
        matters=state.matters,
        cleared=state.cleared,
        slain=state.slain,
        ending=state.ending,
        packs=state.packs,
    )


def _hero_view(hero: Hero) -> HeroView:
    return HeroView(
        id=hero.id,
        seat=hero.seat,
        focus=hero.focus,
        deck=tuple([card if card in hero.known else None for card in hero.deck]),
        unseen=tuple(sorted([card for card in hero.deck if card not in hero.known])),
        hand=hero.hand,
        area=hero.area,
        playing=hero.playing,
        discard=hero.discard,
        burial=hero.burial,
        feats=hero.feats,
        charges=dict(hero.charges),
        conditions=hero.conditions,
        used=hero.used,
        regulars=hero.regulars,
        fasts=hero.fasts,
        empowered=hero.empowered,
        acted=hero.acted,
        rested=hero.rested,
        finished=hero.finished,
        fallen=hero.fallen,
    )


def _enemy_view(enemy: Enemy) -> EnemyView:
    return EnemyView(
        enemy.id, enemy.area, enemy.wounds, enemy.conditions, enemy.enraged, enemy.held, enemy.arrived
    )


def _tile_view(tile: Tile, unveiled: bool) -> TileView:
    location, token = (tile.location, tile.token) if tile.face_up or unveiled else (None, None)
    return TileView(location, tile.danger, token, tile.token is not None, tile.sealed)


def _pile_view(pile: Pile) -> PileView:
    return PileView(len(pile.deck), pile.discard)
