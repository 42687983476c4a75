"""8.4.2d: naming the targets of a spell."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.combat.deployment import treachery
from engine.realm.combat.sheets import battle_of, controller, foes_of
from engine.realm.content import BANDS, MEMBERS, SPELLS
from engine.realm.events import SpellAimed
from engine.realm.hiding import unhide
from engine.realm.magic.aiming import AIMS, members_of, targets_for
from engine.realm.magic.bewitching import holds_on, is_at_peace
from engine.realm.magic.breaking import end_spell
from engine.realm.magic.casting import ENCHANT_ARTIFACT
from engine.realm.natives.service import provoke
from engine.realm.state import Casting, Individual, RealmTable, State
from engine.realm.terms import SPELL
from engine.realm.variants import ambushes, riding, watchful
from engine.realm.variants.seasons import NEXT_WEEK
from engine.realm.variants.sorcery import is_welcome

AIM_ALL = Option("aim_all")


def _spelled_out(state: State, who: Individual, target: str) -> list[str]:
    return members_of(state, who, target) if target in MEMBERS or target in BANDS else [target]


def _option(state: State, who: Individual, spell: str, target: str) -> Option:
    names = _spelled_out(state, who, target)
    wronged = [name for name in names if not is_welcome(state, spell, name) or holds_on(state, name, who.id)]
    details = next(filter(None, (treachery(state, who, name) for name in wronged)), ())
    return Option(f"aim:{target}", SPELL, target, details)


def _choose_one(state: State, who: Individual, casting: Casting, found: list[str]) -> Rule[None]:
    """A spell on his own clearing or tile needs no aiming, unless he has set a stop."""
    options = [_option(state, who, casting.spell, target) for target in found]
    given = SPELLS[casting.spell].target in ("casters_clearing", "casters_tile", NEXT_WEEK)
    default = options[0].id if len(options) == 1 else None
    chosen = yield from ask(who, Ask.SPELL_TARGET, [*options, FINISH], routine=given, default=default)
    casting.targets = [] if chosen.id == DONE else _spelled_out(state, who, place_of(chosen))


def _choose_several(state: State, who: Individual, casting: Casting, found: list[str]) -> Rule[None]:
    obvious = [name for name in found if name in who.chits or name in foes_of(state, who.id)]
    while True:
        options = [
            Option(f"unaim:{name}", name, "hand")
            if name in casting.targets
            else _option(state, who, casting.spell, name)
            for name in found
        ]
        rest = [name for name in obvious if name not in casting.targets]
        chosen = yield from ask(who, Ask.SPELL_TARGET, [*options, *[AIM_ALL] * bool(rest), FINISH])
        if chosen.id == DONE:
            return
        if chosen.verb == "unaim":
            casting.targets.remove(piece_of(chosen))
        else:
            casting.targets += rest if chosen is AIM_ALL else [place_of(chosen)]


def aim_spell(table: RealmTable, who: Individual, casting: Casting) -> Rule[None]:
    """Naming a figure unhides both (8.4.2d.6), and natives take it for an attack (8.4.2d.7)."""
    state, battle = table.state, battle_of(table.state)
    found = [] if who.form or is_at_peace(state, who.id) else targets_for(state, who, casting.spell)
    if found:
        choose = _choose_several if AIMS[SPELLS[casting.spell].target].several else _choose_one
        yield from choose(state, who, casting, found)
    if not casting.targets:
        end_spell(table, casting, "no-target")
        return
    if casting.spell == ENCHANT_ARTIFACT:
        names = dict.fromkeys(recorded.spell for recorded in who.spells)
        options = [Option(f"add:{name}", name, casting.targets[0]) for name in names]
        casting.result = piece_of((yield from ask(who, Ask.ADD_SPELL, options, private=True)))
        who.spells_shown += [casting.result] * (casting.result not in who.spells_shown)
        table.reveal()
    named = tuple(other.spell if (other := state.casting(name)) else name for name in casting.targets)
    table.emit(SpellAimed(who.id, casting.spell, named))
    figures = [name for name in casting.targets if name in state.individuals or name in state.denizens]
    fighter = battle.fighters[who.id]
    fighter.aimed, fighter.target = True, next((name for name in figures if name != who.id), None)
    yield from riding.choose_marks(table, who, figures if SPELLS[casting.spell].attack else ())
    unseen = ambushes.casts_unseen(table, who, figures)
    for name in figures:
        for one in (who.id, name):
            if not (unseen and one == who.id):
                unhide(table, one)
        battle.feud |= state.variant.is_attack(casting.spell) and controller(state, name) is not None
        provoke(table, who, name, welcome=is_welcome(state, casting.spell, name))
    wronged = [name for name in figures if not is_welcome(state, casting.spell, name)]
    yield from watchful.rouse(table, who, watchful.groups_alarmed_by(state, wronged), in_melee=True)
