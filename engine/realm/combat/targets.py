"""8.4.1, 8.4.2: selecting targets."""

from engine.core.decisions import DONE, Decision, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, place_of
from engine.realm.belongings import mount_of
from engine.realm.combat import sheets
from engine.realm.combat.assignment import is_lying_low
from engine.realm.combat.deployment import treachery
from engine.realm.combat.sheets import attackers_of, battle_of, controller, is_present, parties
from engine.realm.combat.spell_targets import aim_spell
from engine.realm.content import kind_of
from engine.realm.events import Targeted
from engine.realm.hiding import sees, unhide
from engine.realm.magic.settling import settle
from engine.realm.natives.service import provoke
from engine.realm.state import Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import Stage
from engine.realm.variants import ambushes, riding, watchful


def aims_freely(state: State, who: Individual) -> bool:
    """Alone among foes, he learns nothing between naming a target and playing, so he does both at once."""
    battle = battle_of(state)
    fighter = battle.fighters[who.id]
    bound = fighter.charge or fighter.casting or fighter.aimed or fighter.named
    if len(parties(state)) > 1 or bound or not attackers_of(battle, who.id):
        return False
    return sheets.can_fight(state, who.id) and len(sheets.foes_of(state, who.id)) == len(
        state.denizens_in(battle.clearing)
    )


def target_options(state: State, who: Individual, but: str | None = None) -> list[Option]:
    """8.4.2b.5, 8.4.2c."""
    others = [name for name in sheets.combatants(state) if name not in (who.id, but)]
    return [
        Option(f"target:{name}", "attention", name, treachery(state, who, name))
        for name in others
        if state.variant.may_attack(name) and sees(state, who, name) and sheets.can_fight(state, who.id)
    ]


def turn_horses(state: State) -> None:
    """8.4.1."""
    battle = battle_of(state)
    for native in state.natives_in(battle.clearing):
        if (horse := mount_of(state, native)) and (controller(state, native) or horse not in battle.dark):
            sheets.turn_over(battle, horse)


@step("targets")
def choose_targets(table: RealmTable) -> Rule[None]:
    """Natives' horses turn (8.4.1); then the characters choose, in random order (8.4.2b)."""
    state, battle = table.state, battle_of(table.state)
    if battle.peace:
        return
    battle.stage = Stage.TARGETS
    if not battle.calm:
        turn_horses(state)
    casters = {name for name, fighter in battle.fighters.items() if fighter.casting}
    for who in table.dice.shuffled(parties(state)):
        fighter = battle.fighters[who.id]
        if casting := state.casting(fighter.casting):
            yield from aim_spell(table, who, casting)
        free = is_present(battle, who.id) and not (fighter.charge or fighter.aimed)
        # In a calm round, another's spell is a fresh reason to draw a weapon.
        if free and (not battle.calm or casters - {who.id}):
            yield from _choose_own(table, who)
        elif fighter.charge and fighter.target:
            yield from riding.choose_marks(table, who, [fighter.target])
        yield from settle(table)
        for hireling in sheets.hirelings_here(state, who.id):
            yield from _aim(state, who, hireling)


def _choose_own(table: RealmTable, who: Individual) -> Rule[None]:
    state, battle = table.state, battle_of(table.state)
    fighter, attackers = battle.fighters[who.id], attackers_of(battle, who.id)
    if aims_freely(state, who):
        fighter.target = fighter.last_target if fighter.last_target in attackers else attackers[0]
        riding.keep_mark(state, fighter)
        return
    routine = battle.calm or is_lying_low(state, who)
    options = [*target_options(state, who), FINISH]
    chosen = yield from ask(who, Ask.TARGET, options, routine=routine, default=DONE if routine else None)
    if chosen.id != DONE:
        target = fighter.target = place_of(chosen)
        fighter.lying_low = False
        battle.feud |= controller(state, target) is not None
        yield from riding.choose_marks(table, who, [target])
        if not ambushes.shoots_unseen(table, who):
            unhide(table, who)
        unhide(table, target)
        table.emit(Targeted(who.id, target))
        provoke(table, who, target)
        yield from watchful.rouse(table, who, watchful.groups_alarmed_by(state, [target]), in_melee=True)


def _aim(state: State, who: Individual, hireling: str) -> Rule[None]:
    """8.4.2e: a defending hireling must strike back at one of his attackers."""
    battle = battle_of(state)
    attackers = attackers_of(battle, hireling)
    if len(attackers) > 1:
        options = tuple(Option(f"aim:{name}", hireling, name) for name in attackers)
        alike = len({(kind_of(name), name in battle.dark) for name in attackers}) == 1
        chosen = yield Decision(who.seat, hireling, Ask.AIM, options, routine=alike, default=options[-1].id)
        battle.sheets[hireling].target = chosen.place
