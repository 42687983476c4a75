"""8.1, 8.5, 8.6, 8.8: the evening, clearing by clearing and round by round."""

from engine.core.decisions import DONE, Option, Rule
from engine.core.game import Step
from engine.realm.asking import FINISH, Ask, ask
from engine.realm.belongings import BROOMSTICK
from engine.realm.chits import (
    can_pay_with,
    chits_that_are,
    fatigue_asterisk,
    is_mending,
    set_chits,
    take_wound,
    unwounded,
)
from engine.realm.combat import sheets
from engine.realm.combat.attacks import call_off_the_barred
from engine.realm.combat.rushing import blow_away
from engine.realm.combat.sheets import battle_of, controller, in_turn_order, is_present, parties
from engine.realm.content import COUNTERS
from engine.realm.day.activities import hide
from engine.realm.day.flying import BROOM_CHIT
from engine.realm.effects import effects_on
from engine.realm.endings import Fate, slay
from engine.realm.events import BattleBegan, BattleEnded, EveningBegan
from engine.realm.figures import played_as
from engine.realm.magic.bewitching import castings_on
from engine.realm.magic.breaking import end_phase_spells, end_spell, expire
from engine.realm.magic.settling import settle
from engine.realm.rearranging import rearrange
from engine.realm.state import Battle, Fighter, Individual, Play, RealmTable, Sheet, State
from engine.realm.steps import step
from engine.realm.terms import MIST, Action, ChitState, Curse, Period, Stage
from engine.realm.variants import alerted, watchful
from engine.realm.variants.picking_up import claim_after_combat
from engine.realm.variants.sorcery import tire_magic_chits

FIGHT = Option("fight")
QUIET_ROUNDS_TO_END = 2


@step("sunset")
def sunset(table: RealmTable) -> Rule[None]:
    """8.1.1, 8.1.2."""
    state = table.state
    state.period = Period.EVENING
    expire(table, "day")
    yield from settle(table)
    state.spent, state.stragglers = [], []
    for who in state.individuals.values():
        if who.asleep and Curse.WITHER not in who.curses:
            set_chits(table, who, chits_that_are(who, ChitState.FATIGUED), ChitState.ACTIVE)
        who.blocked = who.asleep = who.improvising = False
        del who.plan[who.phases_begun :]
    for denizen in state.denizens.values():
        denizen.blocked = False
    places = (who.place for who in state.individuals.values() if not (who.road or who.phantom))
    state.waiting = list(dict.fromkeys(places))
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
    here = state.individuals_in(clearing)
    if not here:
        table.then(Step("next_battle"))
        return
    fighters = {who.id: Fighter() for who in here if not who.employer}
    natives = state.natives_in(clearing)
    for employer in (state.denizens[name].employer for name in state.denizens_in(clearing)):
        if employer:
            fighters.setdefault(employer, Fighter(absent=True))
    state.battle = Battle(clearing=clearing, fighters=fighters, peace=clearing in state.peaceful)
    if not state.variant.has_combat:
        table.then(Step("end_battle"), Step("next_battle"))
        return
    table.emit(BattleBegan(clearing, tuple(fighters), tuple(state.monsters_in(clearing))))
    alerted.take_starting_sides(table)
    meeting = [Step("meet_natives")] if natives and not state.battle.peace else []
    table.then(*meeting, Step("round"), Step("end_battle"), Step("next_battle"))


@step("round")
def begin_round(table: RealmTable) -> Rule[None]:
    """With nothing to fight, a round is only its Encounter Step (8.1.3a), unless someone picks a fight."""
    state, battle = table.state, battle_of(table.state)
    battle.round += 1
    battle.stage, battle.eventful, battle.calm = Stage.LURING, False, True
    sides = parties(state)
    solid = [who for who in sides if who.form != MIST or sheets.hirelings_here(state, who.id)]
    hostile = any(sheets.foes_of(state, who.id) for who in solid) or _is_anyone_held(battle)
    if not hostile and not battle.peace and not (battle.feud and len(sides) > 1):
        battle.feud = False
        if state.variant.has_feuds and (len(sides) > 1 or (solid and state.denizens_in(battle.clearing))):
            yield from _ask_stances(battle, sides)
    battle.calm = battle.peace or not (hostile or battle.feud)
    parts = ["encounter"]
    if battle.calm:
        watchful.put_on_watch(state)
    if not battle.calm:
        sheets.begin_fighting(table)
        parts = ["luring", "deployment", "encounter", "targets", "spells", "melee", "results"]
    table.then(*map(Step, parts), Step("fatigue"), Step("end_round"))


def _is_anyone_held(battle: Battle) -> bool:
    return bool(battle.grips) or any(fighter.holding for fighter in battle.fighters.values())


def _ask_stances(battle: Battle, sides: list[Individual]) -> Rule[None]:
    """Those who pick no fight are not troubled with the round until someone goes for them."""
    fighting = []
    for who in sides:
        if (yield from ask(who, Ask.STANCE, (FIGHT, FINISH), routine=True, default=DONE)) is FIGHT:
            fighting.append(who)
    battle.feud = bool(fighting)
    for who in sides if fighting else ():
        battle.fighters[who.id].lying_low = who not in fighting


@step("fatigue")
def pay_for_round(table: RealmTable) -> Rule[None]:
    """8.5. Those who ran away pay too (8.3.8c). A death by wounds is credited to the last of them."""
    state, battle = table.state, battle_of(table.state)
    battle.stage = Stage.FATIGUE
    expire(table, "attack")
    dying = {}
    for name, fighter in battle.fighters.items():
        who = state.individuals[name]
        tire_magic_chits(table, who)
        if fighter.wounded_by and fighter.wounds >= len(unwounded(who)) and not is_mending(state, who):
            gone = fighter.wounded_by not in COUNTERS and fighter.wounded_by not in state.individuals
            dying[name] = Fate("wounds", () if gone else (fighter.wounded_by,))
    yield from slay(table, dying)
    for who in in_turn_order(state, battle.fighters):
        fighter = battle.fighters[who.id]
        # 4.6.9e: the chits of someone who has since been transmorphized are frozen.
        yield from _pay_fatigue(table, who, [] if who.form else fighter.used)
        while fighter.wounds:
            yield from take_wound(table, who)
            fighter.wounds -= 1


def _pay_fatigue(table: RealmTable, who: Individual, used: list[str]) -> Rule[None]:
    """8.5.1, 8.5.2: all asterisks but one, of a type that he played. Magic chits pay for themselves."""
    faces = [played_as(table.state, who, piece) for piece in used]
    bodily = [face for face in faces if face.effort and face.action is not Action.MAGIC]
    families = dict.fromkeys(face.action.family for face in bodily)
    for _ in range(sum(face.effort for face in bodily) - 1):
        if chits := [chit for family in families for chit in can_pay_with(table.state, who, [family])]:
            yield from fatigue_asterisk(table, who, chits)


@step("end_round")
def end_round(table: RealmTable) -> Rule[None]:
    """8.8.2, 8.8.4."""
    state, battle = table.state, battle_of(table.state)
    _end_spells_of_the_round(table, battle)
    yield from blow_away(table)
    yield from settle(table)
    call_off_the_barred(state)
    _disengage(state, battle)
    struggling = bool(battle.grips) or any(
        one.holding and (one.play.attack or one.play.second) for one in battle.fighters.values()
    )
    for who in sheets.present(state) if state.castings and not state.calendar.bars_hiding else ():
        if (
            not who.hidden
            and not sheets.pressing(battle, who.id)
            and any(e.fades for e in effects_on(state, who))
        ):
            hide(table, who)
    battle.fighters = {
        who.id: Fighter(
            play=Play(shield_lane=fighter.play.shield_lane),
            last_target=fighter.target,
            last_play=fighter.play,
            last_at_rider=fighter.target in fighter.riders,
            lying_low=fighter.lying_low,
            absent=not is_present(battle, who.id),
            holding=fighter.holding,
            stalled=fighter.stalled,
        )
        for who in parties(state)
        for fighter in [battle.fighters[who.id]]
    }
    battle.quiet_rounds = 0 if battle.eventful or struggling else battle.quiet_rounds + 1
    if battle.fighters and battle.quiet_rounds < QUIET_ROUNDS_TO_END:
        table.then(Step("round"))


def _end_spells_of_the_round(table: RealmTable, battle: Battle) -> None:
    """4.6.7e.1, 4.6.7f.1: a Fly chit that charged or maneuvered, and an activated Phase spell."""
    state, battle.stilled, battle.watchful = table.state, [], []
    end_phase_spells(table)
    for name, fighter in battle.fighters.items():
        if BROOM_CHIT in fighter.used and not state.individuals[name].aloft:
            for broom in [c for c in castings_on(state, name) if c.spell == BROOMSTICK][:1]:
                end_spell(table, broom, "expired")


def _disengage(state: State, battle: Battle) -> None:
    """8.6: uncontrolled denizens stay on characters' sheets, and red-side-up monsters with their victims."""
    staying = {
        name: [denizen for denizen in sheets.attackers_of(battle, name) if not controller(state, denizen)]
        for name in battle.fighters
    }
    battle.sheets = {name: Sheet(attackers) for name, attackers in staying.items() if attackers}
    for monster, victim in battle.grips.items():
        if victim in battle.fighters or sheets.victim_of(battle, victim) or victim in battle.sheets:
            _pile_on(battle, monster, victim)
        else:
            sheets.assign(battle, victim, monster)


def _pile_on(battle: Battle, monster: str, victim: str) -> None:
    """A native whom several monsters hold defends against them all on one sheet."""
    if first := sheets.victim_of(battle, victim):
        del battle.sheets[first]
        sheets.assign(battle, first, victim)
    if monster not in sheets.attackers_of(battle, victim):
        sheets.assign(battle, monster, victim)


@step("end_battle")
def end_battle(table: RealmTable) -> Rule[None]:
    """8.8.5."""
    state, battle = table.state, battle_of(table.state)
    state.battle = None
    if battle.had_foes:
        table.emit(BattleEnded(battle.clearing))
    yield from claim_after_combat(table, battle.clearing, routine=not battle.had_foes)
    for who in in_turn_order(state, [who.id for who in state.individuals_in(battle.clearing)]):
        yield from rearrange(table, who, Ask.CAMP)
