"""6.3: the Monster Roll and regeneration."""

from engine.core.game import Step
from engine.realm.content import CONTENT, MONSTERS, kind_of
from engine.realm.day.party import declare_following
from engine.realm.effects import effects_on
from engine.realm.events import MonstersRolled, MonstersRolledApart, Regenerated
from engine.realm.magic.breaking import release
from engine.realm.natives.arrivals import flip_visitors
from engine.realm.sets import counterpart, original
from engine.realm.state import Denizen, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import DAYS_IN_WEEK, Period
from engine.realm.variants.combining import rows_for
from engine.realm.variants.length import late_steps


def is_prowling(state: State, denizen: str) -> bool:
    """7.13.1. For a garrison this decides only when it regenerates (6.3.4d)."""
    row = MONSTERS[denizen].row if denizen in MONSTERS else CONTENT.groups[CONTENT.natives[denizen].group].row
    return row is None or row in rows_for(state, denizen)


def home_of(state: State, denizen: str) -> str | None:
    """The clearing where a denizen started the game; `None` is the Setup Card."""
    origin = kind_of(denizen) if denizen in MONSTERS else original(CONTENT.natives[denizen].group)
    for name, dwelling in CONTENT.dwellings.items():
        if origin in (dwelling.monster, dwelling.garrison):
            return state.dwellings.get(counterpart(name, denizen))
    return None


@step("sunrise")
def sunrise(table: RealmTable) -> None:
    """6.3.3-5. In solitaire two rows prowl (10.E.1.7)."""
    state = table.state
    if late := late_steps(state):
        table.then(*late, Step("sunrise"))
        return
    state.period = Period.SUNRISE
    dice = tuple(table.dice.die() for _ in range(2 if state.solitaire else 1))
    state.prowling = list(dict.fromkeys(dice))
    table.emit(MonstersRolled(dice))
    _roll_apart(table, len(dice))
    if state.day % DAYS_IN_WEEK == 0:
        _regenerate(table)
    state.waiting, state.first_seat = declare_following(table), None
    for who in state.characters:
        effects = effects_on(state, who)
        extras = (effect.extra_phase for effect in effects)
        who.local_phases = [extra.source for extra in extras if extra and extra.where == "here"]
        if not who.guide and any(effect.improvises for effect in effects):
            who.improvising, who.plan = True, []
    for name in state.waiting if state.variant.improvise else ():
        state.individuals[name].improvising = True
    table.then(Step("next_turn"))


def _roll_apart(table: RealmTable, count: int) -> None:
    """10.E.7.5: the second and third Setup Cards may have Monster Rolls of their own."""
    state = table.state
    state.prowling_apart = []
    for number in range(2, state.realms + 1) if state.variant.separate_rolls else ():
        dice = tuple(table.dice.die() for _ in range(count))
        state.prowling_apart.append(list(dict.fromkeys(dice)))
        table.emit(MonstersRolledApart(dice, number))


def _regenerate(table: RealmTable) -> None:
    """6.3.4."""
    state = table.state
    unhired = [
        name for name, denizen in state.denizens.items() if not (denizen.employer or denizen.absorbed_by)
    ]
    fresh = {name: Denizen(home_of(state, name)) for name in unhired if is_prowling(state, name)}
    changed = tuple(name for name, denizen in fresh.items() if denizen != state.denizens[name])
    state.denizens |= fresh
    for name in fresh if state.castings else ():
        release(table, name)
    if changed:
        table.emit(Regenerated(changed))
    flip_visitors(table)
