"""8.3.9b-c: which spells a character can cast, and casting one."""

from dataclasses import dataclass
from functools import cache

from engine.core.decisions import Detail, Option, Refusal
from engine.realm.asking import piece_of
from engine.realm.belongings import active_items
from engine.realm.board import TERRAIN
from engine.realm.chits import magic_chits, set_chits
from engine.realm.combat import limits
from engine.realm.combat.sheets import battle_of, is_present
from engine.realm.components import MagicType
from engine.realm.content import CONTENT, ITEMS, SPELLS
from engine.realm.events import SpellCast
from engine.realm.figures import played_as
from engine.realm.magic.aiming import AIMS, targets_for
from engine.realm.magic.bewitching import is_at_peace, spells_on
from engine.realm.magic.breaking import UNBREAKABLE, spent_key
from engine.realm.magic.colours import colours_around, serves
from engine.realm.magic.energizing import colour_chits
from engine.realm.sets import original
from engine.realm.state import Casting, Individual, RealmTable, State
from engine.realm.terms import ChitState, Terrain

ENCHANT_ARTIFACT = "enchant_artifact"


@dataclass(frozen=True, slots=True)
class Page:
    """A spell at his disposal: the `copy`th of those he has recorded, or one that an `item` holds."""

    spell: str
    copy: int = 0
    item: str | None = None


def added_spells(state: State, item: str) -> list[str]:
    """Those that Enchant Artifact gives it for now."""
    return [c.result for c in spells_on(state, item) if c.spell == ENCHANT_ARTIFACT and c.result]


def spells_of_item(state: State, item: str) -> list[str]:
    """4.4.8, 4.6.6c: its own spell, or its awakened cards and added spells."""
    if item in CONTENT.item_spells:
        return [] if original(item) == UNBREAKABLE else [original(item)]
    return [*state.awakened.get(item, ()), *added_spells(state, item)] if ITEMS[item].magic_type else []


_page = cache(Page)


def pages_of(state: State, who: Individual) -> list[Page]:
    names = [recorded.spell for recorded in who.spells]
    pages = [_page(spell, names[:index].count(spell)) for index, spell in enumerate(names)]
    for item in active_items(state, who):
        pages += [Page(spell, item=item) for spell in dict.fromkeys(spells_of_item(state, item))]
    return pages


def castings_of(state: State, who: Individual, spell: str) -> list[Casting]:
    """8.4.3c.2: each ties up one recorded copy."""
    return [casting for casting in state.castings if casting.spell == spell and casting.piece in who.chits]


def _item_refusal(state: State, item: str, spell: str) -> Refusal | None:
    """8.3.9c.1, 8.3.9c.3-4. Enchant Artifact gives an item more types, each of which works apart."""
    needed = SPELLS[spell].magic_type
    types: list[MagicType | None] = [ITEMS[item].magic_type]
    types += [SPELLS[added].magic_type for added in added_spells(state, item)]
    if needed not in types:
        return Refusal("book-of-another-type", "4.6.6b")
    busy = [
        casting.spell for casting in state.castings if (casting.piece, casting.magic_type) == (item, needed)
    ]
    if len(busy) >= types.count(needed) or busy.count(spell) >= spells_of_item(state, item).count(spell):
        return Refusal("spell-committed", "8.3.9c.3")
    used = len(busy) + state.spent.count(spent_key(item, needed))
    return Refusal("item-spent", "8.3.9c.4") if used >= types.count(needed) else None


def pieces_for(state: State, who: Individual, page: Page) -> list[str]:
    if page.item:
        return [page.item]
    needed = SPELLS[page.spell].magic_type
    return [chit for chit in magic_chits(state, who) if played_as(state, who, chit).magic_type == needed]


def supplies_for(state: State, who: Individual, spell: str) -> list[str | None]:
    """8.3.9b.6: `None` if the colour is there for the taking, or else the colour chits that would do."""
    needed = SPELLS[spell].colour
    if serves(needed, colours_around(state, who)):
        return [None]
    return [chit for chit, colour in colour_chits(state, who).items() if serves(needed, [colour])]


def lacks(state: State, who: Individual, page: Page) -> list[Refusal]:
    """All that keeps him from casting a spell in a round of combat where he is."""
    spell, found = SPELLS[page.spell], []
    if spell.target not in AIMS:
        return [Refusal("needs-seasons", "4.4.8")]
    if who.form:
        found.append(Refusal("transmorphized", "4.6.9e"))
    if who.place in state.peaceful or is_at_peace(state, who.id):
        found.append(Refusal("at-peace", "8.4.4d"))
    if page.item:
        found += filter(None, [_item_refusal(state, page.item, page.spell)])
    elif page.copy < len(castings_of(state, who, page.spell)):
        found.append(Refusal("spell-committed", "8.4.3c"))
    elif not who.form:
        found += _chit_refusals(state, who, pieces_for(state, who, page))
    if not supplies_for(state, who, page.spell):
        found.append(Refusal("no-colour", "8.3.9b.3"))
    if spell.only_in and TERRAIN[who.place] is not spell.only_in:
        found.append(
            Refusal("only-in-cave" if spell.only_in is Terrain.CAVE else "only-in-mountain", "4.6.5a")
        )
    return found


def _chit_refusals(state: State, who: Individual, chits: list[str]) -> list[Refusal]:
    if not chits:
        return [Refusal("no-magic-chit", "8.3.9b.3")]
    fighting = state.battle is not None and is_present(state.battle, who.id)
    refusals = [limits.refusal_to_cast(state, who, chit) for chit in chits if fighting]
    return [refusal for refusal in refusals if refusal][:1] if all(refusals) else []


def might_cast(state: State, who: Individual) -> bool:
    """As far as the others can tell. His options would then show them his spells."""
    tools = magic_chits(state, who) or any(item in state.awakened for item in active_items(state, who))
    return bool(tools and (ChitState.ENCHANTED in who.chits.values() or colours_around(state, who)))


def cast_options(state: State, who: Individual) -> list[Option]:
    options = {}
    colours = [*colour_chits(state, who).values(), *colours_around(state, who)]
    for page in pages_of(state, who) if colours else ():
        if not serves(SPELLS[page.spell].colour, colours) or lacks(state, who, page):
            continue
        aimless: list[tuple[str, Detail]] = [("aimless", True)] * (not targets_for(state, who, page.spell))
        supplies = supplies_for(state, who, page.spell)
        for piece in pieces_for(state, who, page):
            for chit in [] if not page.item and limits.refusal_to_cast(state, who, piece) else supplies:
                name = f"cast:{page.spell}:{piece}" + (f":{chit}" if chit else "")
                details = (("spell", page.spell), *([("colour_chit", chit)] if chit else []), *aimless)
                options[name] = Option(name, piece, f"spell:{page.spell}", details)
    return list(options.values())


def cast(table: RealmTable, who: Individual, chosen: Option) -> None:
    """The spell comes to life only once targets have been chosen (8.3.9d)."""
    state, battle = table.state, battle_of(table.state)
    name, piece, chit = str(chosen.detail("spell")), piece_of(chosen), chosen.detail("colour_chit")
    spell = SPELLS[name]
    supply = [colour_chits(state, who)[str(chit)]] if chit else colours_around(state, who)
    colour = serves(spell.colour, supply)
    assert colour
    time = played_as(state, who, piece).time if piece in who.chits else 0
    state.tally += 1
    casting = Casting(
        id=f"spell#{state.tally}",
        spell=name,
        caster=who.id,
        piece=piece,
        magic_type=spell.magic_type,
        time=time,
    )
    state.castings.append(casting)
    battle.fighters[who.id].casting, battle.eventful = casting.id, True
    if len(state.seats) > 1:
        # Alone, he tells nobody of his spell, and may take back a slip.
        table.reveal()
    table.emit(SpellCast(who.id, name, piece, time, colour, str(chit) if chit else None))
    if chit:
        set_chits(table, who, [str(chit)], ChitState.FATIGUED)
    if piece in who.chits:
        battle.fighters[who.id].used.append(piece)
        set_chits(table, who, [piece], ChitState.COMMITTED)
        who.spells_shown += [name] * (name not in who.spells_shown)
    else:
        state.items[piece].face_up = True
