"""8.1, 8.5, 8.6, 8.8: the evening, clearing by clearing and round by round."""

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.realm.asking import Ask
from engine.realm.chits import can_pay_with, fatigue_asterisk, take_wound, unwounded
from engine.realm.combat.limits import effort_of
from engine.realm.combat.sheets import battle_of, in_turn_order, is_red, present
from engine.realm.content import values_of
from engine.realm.endings import kill_together
from engine.realm.events import BattleBegan, BattleEnded, EveningBegan, RoundBegan
from engine.realm.rearranging import rearrange
from engine.realm.state import Battle, Fighter, Individual, Play, RealmTable, Sheet
from engine.realm.steps import step
from engine.realm.terms import Action, Period, Stage

QUIET_ROUNDS_TO_END = 2


@step("sunset")
def sunset(table: RealmTable) -> None:
    """8.1.2."""
    state = table.state
    state.period = Period.EVENING
    for who in state.individuals.values():
        who.blocked = False
        del who.plan[who.phases_begun :]
    for denizen in state.denizens.values():
        denizen.blocked = False
    state.waiting = list(dict.fromkeys(who.place for who in state.individuals.values() if not who.road))
    table.emit(EveningBegan())
    table.then(Step("next_battle"))


@step("next_battle")
def next_battle(table: RealmTable) -> None:
    """8.1.3."""
    state = table.state
    if not state.waiting:
        table.then(Step("midnight"))
        return
    clearing = table.dice.pick(state.waiting)
    state.waiting.remove(clearing)
    fighters = {who.id: Fighter() for who in state.individuals_in(clearing)}
    monsters = tuple(state.monsters_in(clearing))
    state.battle = Battle(
        clearing=clearing, fighters=fighters, peace=clearing in state.peaceful, had_foes=bool(monsters)
    )
    table.emit(BattleBegan(clearing, tuple(fighters), monsters))
    table.then(Step("round"), Step("end_battle"), Step("next_battle"))


@step("round")
def begin_round(table: RealmTable) -> None:
    """With nothing to fight, a round is only its Encounter Step (8.1.3a)."""
    state, battle = table.state, battle_of(table.state)
    battle.round += 1
    battle.stage, battle.eventful = Stage.LURING, False
    parts = ["encounter"]
    if state.monsters_in(battle.clearing) and not battle.peace:
        table.emit(RoundBegan(battle.clearing, battle.round))
        parts = ["luring", "encounter", "targets", "melee", "results"]
    table.then(*map(Step, parts), Step("fatigue"), Step("end_round"))


@step("fatigue")
def pay_for_round(table: RealmTable) -> Rule[None]:
    """8.5. Those who ran away pay too (8.3.8c)."""
    state, battle = table.state, battle_of(table.state)
    battle.stage = Stage.FATIGUE
    fighters = in_turn_order(state, battle.fighters)
    dying = [who for who in fighters if battle.fighters[who.id].wounds >= len(unwounded(who))]
    yield from kill_together(table, [(who, "wounds", None) for who in dying])
    for who in in_turn_order(state, battle.fighters):
        fighter = battle.fighters[who.id]
        yield from _pay_fatigue(table, who, fighter.used)
        while fighter.wounds:
            yield from take_wound(table, who)
            fighter.wounds -= 1


def _pay_fatigue(table: RealmTable, who: Individual, used: list[str]) -> Rule[None]:
    """8.5.1: all asterisks but one, of a type that he played."""
    families = dict.fromkeys(values_of(piece).action.family for piece in used if values_of(piece).effort)
    for _ in range(effort_of(piece for piece in used if values_of(piece).action is not Action.MAGIC) - 1):
        if chits := [chit for family in families for chit in can_pay_with(who, [family])]:
            yield from fatigue_asterisk(table, who, chits)


@step("end_round")
def end_round(table: RealmTable) -> None:
    """8.6, 8.8.2, 8.8.4."""
    state, battle = table.state, battle_of(table.state)
    battle.sheets = {name: Sheet(sheet.attackers) for name, sheet in battle.sheets.items() if sheet.attackers}
    battle.fighters = {
        name: Fighter(
            play=Play(shield_lane=fighter.play.shield_lane),
            last_target=fighter.target,
            last_play=fighter.play,
            lying_low=fighter.lying_low,
        )
        for name, fighter in battle.fighters.items()
        if not fighter.ran
    }
    holding = any(is_red(battle, counter) for counter in battle.dark)
    battle.quiet_rounds = 0 if battle.eventful or holding else battle.quiet_rounds + 1
    if present(state) and battle.quiet_rounds < QUIET_ROUNDS_TO_END:
        table.then(Step("round"))


@step("end_battle")
def end_battle(table: RealmTable) -> Rule[None]:
    """8.8.5."""
    state, battle = table.state, battle_of(table.state)
    survivors = present(state)
    state.battle = None
    if battle.had_foes:
        table.emit(BattleEnded(battle.clearing))
    for who in survivors:
        yield from rearrange(table, who, Ask.CAMP)
