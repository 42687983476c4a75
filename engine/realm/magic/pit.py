"""4.6.8b: the Power of the Pit."""

from engine.core.decisions import Rule
from engine.realm.belongings import active_items, is_card, kill_horse
from engine.realm.chits import chits_in_play, magic_chits, unwounded, with_effort
from engine.realm.components import ActionChit
from engine.realm.content import GAITS, HORSE_OF, ITEMS, hardiness
from engine.realm.endings import Fate, slay
from engine.realm.figures import form_of, hardiness_of, is_mist, played_as
from engine.realm.magic.bewitching import is_warded
from engine.realm.magic.instant import Instant
from engine.realm.rolls import roll_magic
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import ChitState, DiceTable, Weight

TERRIFIED = Weight.M
"""Terror kills denizens and horses up to this size."""


def quails(chit: ActionChit) -> bool:
    """Whether Terror wounds a chit."""
    return (chit.action.moves or chit.action.fights) and chit.strength <= TERRIFIED


def power_of_the_pit(
    table: RealmTable, target: Individual | str, caster: str | None = None, roller: str | None = None
) -> Rule[None]:
    """From a blow or a site. The target rolls, unless there is another `roller`."""
    name, instant = target if isinstance(target, str) else target.id, Instant()
    if not is_warded(table.state, name):
        yield from open_pit(table, name, caster, instant, roller=roller or name)
        yield from befall(table, instant)


def open_pit(
    table: RealmTable, name: str, caster: str | None, instant: Instant, *, roller: str
) -> Rule[None]:
    """On a character, or on a denizen, whom the last three results leave alone. Mist is immune."""
    state = table.state
    clearing = state.figure(name).place or ""
    characters = [
        who for who in state.individuals_in(clearing) if not who.employer and not is_mist(state, who.id)
    ]
    denizens = [denizen for denizen in state.denizens_in(clearing) if not is_mist(state, denizen)]
    match (yield from roll_magic(table, roller, DiceTable.POWER_OF_THE_PIT)).result:
        case "fiery_chasm":
            everyone = (*denizens, *(who.id for who in characters))
            instant.doom([one for one in everyone if not state.figure(one).hidden], caster)
        case "carried_away":
            instant.doom([name], caster)
        case "terror":
            _terrify(table, clearing, instant)
            instant.doom([one for one in denizens if hardiness_of(state, one)[0] <= TERRIFIED], caster)
        case affliction if name not in state.denizens:
            _afflict(state, state.individuals[name], affliction, instant)


def befall(table: RealmTable, instant: Instant) -> Rule[None]:
    """Let the gathered results happen. Whoever is left with no chit to wound dies (4.2.5b)."""
    state = table.state
    instant.mark_pieces(table)
    fates = {name: Fate(instant.cause, tuple(killers)) for name, killers in instant.doomed.items()}
    for who in state.characters:
        casting = any(one.pending and one.caster == who.id for one in state.castings)
        if who.id not in fates and not unwounded(who) and not casting:
            fates[who.id] = Fate("pit" if any(chit in who.chits for chit in instant.hurt) else "exhaustion")
    yield from slay(table, fates)


def _afflict(state: State, who: Individual, affliction: str, instant: Instant) -> None:
    if affliction == "blight":
        instant.harm(who, with_effort(chits_in_play(who)), ChitState.WOUNDED)
    elif affliction == "forget":
        instant.harm(who, magic_chits(state, who), ChitState.FATIGUED)
    else:
        worn = [item for item in active_items(state, who) if ITEMS[item].armor and not is_card(item)]
        instant.rusted |= dict.fromkeys(worn, who.id)


def _terrify(table: RealmTable, clearing: str, instant: Instant) -> None:
    state = table.state
    horses = [
        (name, HORSE_OF[name])
        for name in state.natives_in(clearing)
        if name in HORSE_OF and not state.denizens[name].horse_dead and not form_of(state, name)
    ]
    for who in state.individuals_in(clearing):
        weak = [chit for chit in who.chits if quails(played_as(state, who, chit))]
        instant.harm(who, weak, ChitState.WOUNDED)
        horses += [(who.id, item) for item in who.belongings if item in GAITS]
    for owner, horse in horses:
        if hardiness(horse)[0] <= TERRIFIED:
            kill_horse(table, owner, horse)
