"""8.4.3: the spells of a round come to life, the fastest first."""

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.realm.combat.sheets import battle_of, begin_fighting
from engine.realm.combat.targets import turn_horses
from engine.realm.content import SPELLS
from engine.realm.events import SpellTookHold
from engine.realm.magic.bewitching import castings_on, is_warded
from engine.realm.magic.breaking import end_spell, release_from
from engine.realm.magic.instant import Instant
from engine.realm.magic.pit import befall
from engine.realm.magic.settling import settle
from engine.realm.magic.spells import working_of
from engine.realm.state import Casting, RealmTable, State
from engine.realm.steps import step
from engine.realm.variants import pit_attacks

LASTING = ("combat", "day", "permanent")


@step("spells")
def bring_spells_to_life(table: RealmTable) -> Rule[None]:
    """A calm round becomes a full one if anyone is then left with a target for his weapon."""
    state, battle = table.state, battle_of(table.state)
    pit_attacks.demons_cast(table)
    while pending := [casting for casting in state.castings if casting.pending]:
        soonest = min(casting.time for casting in pending)
        together = [casting for casting in pending if casting.time == soonest]
        yield from _come_to_life(table, [c for c in together if working_of(c).supreme] or together)
        yield from settle(table)
        pit_attacks.demons_cast(table)
    for fighter in battle.fighters.values():
        attack = state.casting(fighter.casting)
        if fighter.casting and not (attack and state.variant.is_attack(attack.spell)):
            fighter.target = None
    roused = state.variant.watchful_natives and any(sheet.attackers for sheet in battle.sheets.values())
    if battle.calm and (roused or any(fighter.target for fighter in battle.fighters.values())):
        begin_fighting(table)
        turn_horses(state)
        table.then(Step("melee"), Step("results"))


def _left(state: State, castings: list[Casting]) -> list[Casting]:
    return [casting for casting in castings if casting in state.castings]


def _come_to_life(table: RealmTable, together: list[Casting]) -> Rule[None]:
    state = table.state
    for casting in together:
        _exclude(table, casting, [name for name in casting.targets if is_warded(state, name)], "warded")
    for casting in _left(state, together):
        _interrupt(table, casting)
        pit_attacks.forestall_demons(table, casting)
    for casting in _left(state, together):
        _drop_unfit_targets(table, casting)
    for casting in _left(state, together):
        yield from working_of(casting).prepare(table, casting)
    _cancel_rivals(table, _left(state, together))
    instant = Instant()
    for casting in _left(state, together):
        state.tally += 1
        casting.pending, casting.energized = False, state.tally * (SPELLS[casting.spell].duration != "phase")
        named = tuple(other.spell if (other := state.casting(name)) else name for name in casting.targets)
        must_hit = state.variant.duration_of(casting.spell) != SPELLS[casting.spell].duration
        table.emit(SpellTookHold(casting.caster, casting.spell, named, must_hit))
    for casting in sorted(together, key=lambda casting: working_of(casting).waits):
        if casting in state.castings and not _is_forestalled(state, casting):
            yield from working_of(casting).work(table, casting, instant) or ()
    for casting in together:
        if state.variant.duration_of(casting.spell) == "instant":
            end_spell(table, casting, "expired")
    yield from befall(table, instant)


def _is_forestalled(state: State, casting: Casting) -> bool:
    """4.6.10f: a ward that comes to life at the same instant nullifies an Instant spell."""
    return state.variant.duration_of(casting.spell) == "instant" and is_warded(state, casting.targets[0])


def _exclude(table: RealmTable, casting: Casting, targets: list[str], reason: str) -> None:
    if targets == casting.targets:
        end_spell(table, casting, reason)
    else:
        release_from(table, casting, targets)


def _interrupt(table: RealmTable, casting: Casting) -> None:
    """8.4.3b: it cancels the slower spell of any character whom it names."""
    for other in list(table.state.castings):
        if other.pending and other.time > casting.time and other.caster in casting.targets:
            end_spell(table, other, "interrupted")


def _drop_unfit_targets(table: RealmTable, casting: Casting) -> None:
    """4.6.10e, 8.4.4b-c."""
    state, working = table.state, working_of(casting)
    if SPELLS[casting.spell].duration in LASTING:
        doubled = [
            name
            for name in casting.targets
            if any(working.duplicates(state, casting, other) for other in castings_on(state, name))
        ]
        _exclude(table, casting, doubled, "duplicate")
    if casting in state.castings:
        unfit = [name for name in casting.targets if not working.admits(state, casting, name)]
        _exclude(table, casting, unfit, "cancelled")


def _cancel_rivals(table: RealmTable, together: list[Casting]) -> None:
    """4.6.10e.2: simultaneous duplicates that would do different things to a target both fail on it."""
    clashes = [
        [
            name
            for name in casting.targets
            for other in together
            if other.spell == casting.spell
            and name in other.targets
            and working_of(other).clashes(casting, other)
        ]
        for casting in together
    ]
    for casting, names in zip(together, clashes, strict=True):
        _exclude(table, casting, list(dict.fromkeys(names)), "cancelled")
