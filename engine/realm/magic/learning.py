"""7.5.6, 7.5.7e, 7.6.7: reading runes, and recording spells."""

from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.realm.asking import PASS, Ask, ask
from engine.realm.belongings import active_items
from engine.realm.content import ITEMS, SPELLS, kind_of
from engine.realm.events import SpellAwakened, SpellLearned, SpellsSeen
from engine.realm.figures import played_as
from engine.realm.magic.casting import castings_of, spells_of_item
from engine.realm.magic.curses import roll_curse
from engine.realm.map_chits import sites_in
from engine.realm.rolls import roll
from engine.realm.state import Individual, RealmTable, RecordedSpell, State
from engine.realm.terms import DiceTable
from engine.realm.variants.artifacts import added_spells, choose_teacher, teachers_of

SPELL_BOXES = 14
MONSTER_TYPES = {"demon": "V", "winged_demon": "V", "imp": "VIII"}


def rune_sources(state: State, who: Individual) -> list[str]:
    """7.5.6: a character's active artifacts and books, and the sites here that he has discovered."""
    if who.employer:
        return []
    books = [
        item for item in active_items(state, who) if ITEMS[item].magic_type and not state.items[item].charge
    ]
    sites = [
        site for site in sites_in(state, who.place) if site in who.discoveries and site in state.spell_cards
    ]
    return books + sites


def knows_awakened_spells(state: State, who: Individual) -> bool:
    return any(item in state.awakened for item in active_items(state, who))


def _as_recorded(state: State, spell: str, box: str) -> RecordedSpell:
    """9.3.2b: what Enchant Artifact adds is on no card, so it earns nothing."""
    on_a_card = spell in (*state.spell_cards[box], *state.awakened.get(box, ()))
    return RecordedSpell(spell, box if on_a_card else None)


def _has_its_type(state: State, who: Individual, spell: str) -> bool:
    """An absorbed Demon or Imp lends him its type."""
    types = [played_as(state, who, chit).magic_type for chit in who.chits]
    return SPELLS[spell].magic_type in (*types, MONSTER_TYPES.get(kind_of(who.form or "")))


def can_learn(state: State, who: Individual, spell: str, box: str) -> bool:
    """7.5.6c.2, 7.5.6f."""
    known = _has_its_type(state, who, spell) or bool(teachers_of(state, who, spell))
    from_a_card = any(recorded.spell == spell and recorded.source for recorded in who.spells)
    return known and not from_a_card and _as_recorded(state, spell, box) not in who.spells


def rune_options(state: State, who: Individual) -> list[Option]:
    """7.5.6b: the top card of a box, or an awakened one."""
    on, options = DiceTable.READING_RUNES.value, []
    for box in rune_sources(state, who):
        options += [Option(f"runes:{box}", on, box)] * bool(state.spell_cards[box])
        awake = dict.fromkeys(spells_of_item(state, box) if box in ITEMS else ())
        options += [Option(f"runes:{box}:{spell}", on, box, (("spell", spell),)) for spell in awake]
    return options


def read_runes(table: RealmTable, who: Individual, box: str, awakened: str | None) -> Rule[None]:
    """7.5.6c."""
    state = table.state
    result = roll(table, who, DiceTable.READING_RUNES).result
    if result == "curse":
        yield from roll_curse(table, who)
    if "awaken" not in result:
        return
    spell = awakened or state.spell_cards[box].pop(0)
    if not awakened and box in ITEMS:
        state.awakened.setdefault(box, []).append(spell)
        table.emit(SpellAwakened(who.id, box))
    elif not awakened:
        state.spell_cards[box].append(spell)
    table.emit(SpellsSeen(who.id, box, (spell,)), who.seat)
    if "learn" in result and can_learn(state, who, spell, box):
        yield from record(table, who, spell, box)


def choose_among(table: RealmTable, who: Individual, box: str) -> Rule[str | None]:
    """7.5.7e, 7.6.7a: look at all the cards of a box, and pick one that he can learn."""
    state = table.state
    added = added_spells(state, box) if box in ITEMS else []
    cards = tuple(dict.fromkeys((*state.spell_cards[box], *state.awakened.get(box, ()), *added)))
    table.emit(SpellsSeen(who.id, box, cards), who.seat)
    options = [
        Option(f"learn:{spell}", spell, "book") for spell in cards if can_learn(state, who, spell, box)
    ]
    chosen = yield from ask(who, Ask.LEARN, [*options, PASS], private=True)
    return chosen.piece


def record(table: RealmTable, who: Individual, spell: str, box: str) -> Rule[None]:
    """7.5.6e, 7.5.6g: with every box full he may erase a spell that is not in use, a starting one first."""
    erased = None
    if len(who.spells) >= SPELL_BOXES:
        names = [recorded.spell for recorded in who.spells]
        free = [
            name
            for name in dict.fromkeys(names)
            if names.count(name) > len(castings_of(table.state, who, name))
        ]
        options = [Option(f"erase:{name}", name, "shelf") for name in free]
        erased = (yield from ask(who, Ask.ERASE, [*options, PASS], private=True)).piece
        if erased is None:
            return
        del who.spells[names.index(erased)]
    learned = _as_recorded(table.state, spell, box)
    if learned.source and not _has_its_type(table.state, who, spell):
        learned = replace(learned, through=(yield from choose_teacher(table.state, who, spell)))
    who.spells.append(learned)
    table.emit(SpellLearned(who.id, spell, erased), who.seat)
