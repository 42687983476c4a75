"""8.9: Midnight."""

from engine.core.decisions import DONE, Option, Rule
from engine.core.game import Step
from engine.realm.asking import FINISH, Ask, ask
from engine.realm.chits import chits_that_are, set_chits
from engine.realm.effects import effects_on
from engine.realm.endings import end_game, kill_character
from engine.realm.magic.breaking import expire
from engine.realm.magic.curses import lift
from engine.realm.magic.energizing import let_spells_fall_inert
from engine.realm.magic.settling import settle
from engine.realm.natives.service import end_terms
from engine.realm.natives.tasks import expire_tasks, tasks_of
from engine.realm.potions import expire_potions
from engine.realm.state import Individual, RealmTable
from engine.realm.steps import step
from engine.realm.terms import ChitState, Curse, Period
from engine.realm.variants.combining import is_at
from engine.realm.variants.sudden_death import call_for_claims

SUICIDE = Option("suicide")


@step("midnight")
def midnight(table: RealmTable) -> Rule[None]:
    state = table.state
    state.period = Period.MIDNIGHT
    if state.variant.is_open_ended and (yield from call_for_claims(table)):
        return
    if state.day == state.last_day:
        end_game(table, "time")
        return
    expire_potions(table)
    expire(table, "combat")
    let_spells_fall_inert(table)
    for who in state.individuals.values():
        _sleep(who)
        for item in who.belongings + who.frozen:
            state.items[item].alerted = False
        if alerted := chits_that_are(who, ChitState.ALERTED):
            spared = any(effect.spares_alerted_chits for effect in effects_on(state, who))
            set_chits(table, who, alerted, ChitState.ACTIVE if spared else ChitState.FATIGUED)
        if is_at(state.dwellings, "chapel", who.place) and not who.road:
            lift(table, who, Curse)
    yield from settle(table)
    end_terms(table)
    for who in state.characters:
        expire_tasks(table, who, [chit for chit in tasks_of(state, who) if chit.deadline <= state.day])
        chosen = yield from ask(who, Ask.MIDNIGHT, (FINISH, SUICIDE), routine=True, default=DONE)
        if chosen is SUICIDE:
            yield from kill_character(table, who, "suicide")
    for chit in state.map_chits.values():
        chit.face_up = False
    state.prowling, state.prowling_apart, state.peaceful = [], [], []
    table.then(Step("birdsong"))


def _sleep(who: Individual) -> None:
    """Forget what lasts only a day."""
    who.plan, who.sights, who.local_phases = [], [], []
    who.planned = who.goes_last = who.underground = who.far_sight = who.berserk = False
    who.phases_begun = who.climbed = who.kills = 0
    who.meditated = who.improvising = who.weathered = False
    who.came_from = None
