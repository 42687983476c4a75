"""4.6.9: turning into a beast, a monster or mist, and back."""

from engine.realm import belongings as gear
from engine.realm.combat.sheets import drop_victim, withdraw
from engine.realm.content import CONTENT, ITEMS
from engine.realm.day.party import lose_followers
from engine.realm.events import MonsterFreed, Transmorphized
from engine.realm.magic.bewitching import ABSORB, MELT, pile_of, spells_on
from engine.realm.magic.breaking import reappear
from engine.realm.magic.curses import suffer
from engine.realm.state import OUT_OF_PLAY, Casting, Denizen, Individual, RealmTable, State
from engine.realm.terms import MIST

WEAKEST_FIRST = (ABSORB, "transform", MELT)


def form_given_by(casting: Casting) -> str | None:
    return {ABSORB: casting.targets[0], MELT: MIST}.get(casting.spell) or (
        casting.result if casting.spell in WEAKEST_FIRST else None
    )


def _ruling_spell(state: State, name: str) -> Casting | None:
    """4.6.9g: the strongest, and between absorbed monsters the one energized last."""
    working = [casting for casting in spells_on(state, name) if casting.spell in WEAKEST_FIRST]
    return max(working, key=lambda c: (WEAKEST_FIRST.index(c.spell), c.energized)) if working else None


def update_form(table: RealmTable, name: str) -> None:
    state = table.state
    figure, casting = state.figure(name), _ruling_spell(state, name)
    form = form_given_by(casting) if casting else None
    if form == figure.form:
        return
    figure.form = form
    table.emit(Transmorphized(name, form))
    if isinstance(figure, Individual):
        _change_belongings(table, figure, casting)
        if form == MIST:
            lose_followers(table, figure, "mist")
        suffer(table, figure)
    if state.battle:
        (withdraw if form == MIST else drop_victim)(state.battle, name)


def _change_belongings(table: RealmTable, who: Individual, casting: Casting | None) -> None:
    """4.6.9b: a beast's vanish with him; an absorbed monster carries his, inactive."""
    state = table.state
    gear.thaw(who)
    if who.form in CONTENT.forms:
        who.frozen, who.belongings = who.belongings, []
        who.frozen_gold, who.gold = who.gold, 0
    elif casting:
        if casting.piece in who.belongings:
            who.belongings.remove(casting.piece)
            who.frozen.append(casting.piece)
        for item in gear.active_items(state, who):
            if not ITEMS[item].colour and not state.items[item].opened:
                gear.deactivate(table, who, item)
    else:
        gear.drop_what_cannot_serve(table, who)


def update_unowned_monster(table: RealmTable, casting: Casting) -> None:
    """Absorb Essence 4: a treasure that lies on the map is the monster for as long as it is energized."""
    state, monster = table.state, casting.targets[0]
    if casting.place:
        casting.place = state.denizens[monster].place or casting.place
        if not casting.energized and not state.denizens[monster].employer:
            reappear(state, casting, casting.place)
            state.denizens[monster], casting.place = Denizen(absorbed_by=casting.id), None
            if state.battle:
                withdraw(state.battle, monster)
    elif casting.energized and (place := state.ground_under(pile := pile_of(state, casting.piece))):
        state.remove_from_pile(pile or "", casting.piece)
        state.piles[OUT_OF_PLAY].append(casting.piece)
        state.denizens[monster], casting.place = Denizen(place), place
        table.emit(MonsterFreed(monster, place))
