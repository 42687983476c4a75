"""The values that pieces have now, as magic and treasures leave them."""

from operator import attrgetter

from engine.realm import components as c
from engine.realm.content import (
    ACTION_CHITS,
    CREATURES,
    MONSTERS,
    NATIVES,
    OWNER_OF,
    PART_OF,
    PRINTED,
    TREASURES,
    hardiness,
    kind_of,
    values_of,
)
from engine.realm.effects import EFFECTS, Effect, effects_from, effects_on
from engine.realm.magic.bewitching import spells_on
from engine.realm.state import Individual, State
from engine.realm.terms import MIST, ChitState, Weight
from engine.realm.variants import dragon_heads

_ALTERING = frozenset(name for name, effect in EFFECTS.items() if type(effect).alter is not Effect.alter)
_ALTERING_CARDS = TREASURES.series(lambda name, card: (card.power or name) in _ALTERING)
_ALERTED = ChitState.ALERTED
_RIDING_FORMS = ("goblin", "ogre", "imp", "heavy_troll")


def altered(printed: c.ActionChit, effects: list[Effect]) -> c.ActionChit:
    values = printed
    for effect in sorted(effects, key=attrgetter("precedence")):
        values = effect.alter(values, printed)
    return values


def _alters_chits(state: State) -> bool:
    """Plain loops, as this is asked of every chit at every choice in combat."""
    for casting in state.castings:
        if casting.spell in _ALTERING:
            return True
    for card in _ALTERING_CARDS.of(state.variant.realms, state.variant.packs):
        if state.items[card].active:
            return True
    return False


def played_as(state: State, who: Individual, piece: str) -> c.ActionChit:
    """4.6.3c, 4.6.10c: only his own action chits are ever altered."""
    now = who.chits.get(piece)
    if now is None:
        return values_of(piece)
    values = ACTION_CHITS[piece]
    if _alters_chits(state):
        own = effects_from(casting.spell for casting in spells_on(state, piece))
        values = altered(values, own + effects_on(state, who))
    return values.model_copy(update={"time": 0}) if now is _ALERTED and values.magic_type else values


def altered_chits(state: State, who: Individual) -> dict[str, c.ActionChit]:
    """Those that are not played as printed."""
    if _ALERTED not in who.chits.values() and not _alters_chits(state):
        return {}
    return {
        chit: face for chit in who.chits if (face := played_as(state, who, chit)) is not ACTION_CHITS[chit]
    }


def faces_of(state: State, who: Individual, pieces: list[str]) -> list[c.ActionChit]:
    """`played_as` for many pieces."""
    changed = altered_chits(state, who)
    return [changed[piece] if piece in changed else PRINTED[piece] for piece in pieces]


def form_of(state: State, name: str) -> str | None:
    """`None` also for a head, club or horse."""
    figure = state.individuals.get(name) or state.denizens.get(name)
    return figure.form if figure else None


def is_mist(state: State, name: str) -> bool:
    return form_of(state, name) == MIST


def creature_of(state: State, name: str) -> c.Creature | None:
    """A monster's own values, unless it or anyone else has a form."""
    return CREATURES.get(form_of(state, name) or name)


def flies(state: State, name: str) -> bool:
    creature = creature_of(state, name)
    return creature is not None and creature.flies


def walks_woods(state: State, name: str) -> bool:
    creature = creature_of(state, name)
    return creature is not None and creature.walks_woods


def can_ride(who: Individual) -> bool:
    """7.3.3g.1, 7.3.3g.4: a flying steed."""
    return not who.employer and (not who.form or who.form.startswith(_RIDING_FORMS))


def part_of(state: State, monster: str) -> str | None:
    """4.6.9b.3: a head or club is transmorphized with its owner."""
    return None if form_of(state, monster) else PART_OF.get(monster)


def can_grip(state: State, name: str) -> bool:
    """8.4.7c, 8.4.7f: a Tremendous monster, or a character who has absorbed one."""
    monster = MONSTERS.get(form_of(state, name) or name)
    return monster is not None and monster.size is Weight.T


def hardiness_of(state: State, piece: str) -> tuple[Weight, bool]:
    """For a denizen, a horse, or anyone with a form."""
    return hardiness(form_of(state, piece) or piece)


def counter_of(state: State, counter: str) -> c.Counter:
    """4.6.9d: both sides of a denizen, head, club or horse."""
    values = CREATURES.get(form_of(state, counter) or "") or dragon_heads.printed(state.variant, counter)
    castings = spells_on(state, counter)
    effects = effects_from({casting.spell: None for casting in castings}) if castings else []
    if not effects:
        return values
    size = hardiness_of(state, OWNER_OF.get(counter, counter))[0]
    if counter in NATIVES and not form_of(state, counter):
        size = NATIVES[counter].weight
    return c.Counter(
        name=values.name,
        light=_bewitched(values.light, size, effects),
        dark=_bewitched(values.dark, size, effects),
    )


def _bewitched(face: c.Face, size: Weight, effects: list[Effect]) -> c.Face:
    move, stars = face.move, face.stars
    for effect in effects:
        move = move and effect.move_time(size, move)
        stars += effect.extra_stars if face.harm is not None else 0
    return face.model_copy(update={"move": move, "stars": stars})


def form_pieces(state: State, who: Individual) -> list[str]:
    """8.4.5p: what a transmorphized character plays in place of his chits.

    A Medium or Heavy monster may lie either side up; a Tremendous one is red only while it holds someone.
    """
    assert who.form
    creature, fighter = CREATURES[who.form], state.battle.fighters.get(who.id) if state.battle else None
    two_sided = who.form in MONSTERS and (not can_grip(state, who.id) or (fighter and fighter.holding))
    pieces = []
    for side, face in (("light", creature.light), ("dark", creature.dark))[: 2 if two_sided else 1]:
        pieces += [f"{kind_of(who.form)}.{side}.{use}" for use in ("move", "fight")[: 2 if face.time else 1]]
    return pieces


def second_attacks(who: Individual) -> list[str]:
    """8.4.5p.3: either side of his form's head or club."""
    part = CREATURES[who.form].part if who.form else None
    return [f"{part}.{side}.fight" for side in ("light", "dark") if part]
