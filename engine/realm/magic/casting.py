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
from engine.realm.content import CONTENT, ITEMS, SPELLS
from engine.realm.events import SpellCast
from engine.realm.figures import played_as
from engine.realm.magic.aiming import targets_for
from engine.realm.magic.bewitching import is_at_peace
from engine.realm.magic.breaking import UNBREAKABLE, spent_key
from engine.realm.magic.colours import colours_around, serves
from engine.realm.magic.energizing import colour_chits, spend_colour
from engine.realm.sets import original
from engine.realm.state import Casting, Individual, RealmTable, State
from engine.realm.terms import ChitState, Terrain
from engine.realm.variants.artifacts import ENCHANT_ARTIFACT as ENCHANT_ARTIFACT
from engine.realm.variants.artifacts import added_spells as added_spells
from engine.realm.variants.artifacts import artifacts_of, colour_items, types_of
from engine.realm.variants.seasons import NEXT_WEEK


@dataclass(frozen=True, slots=True)
class Page:
    """A spell at his disposal: the `copy`th of those he has recorded, or one that an `item` holds."""

    spell: str
    copy: int = 0
    item: str | None = None


def spells_of_item(state: State, item: str) -> list[str]:
    """4.4.8, 4.6.6c: its own spell, or its awakened cards and added spells."""
    if state.items[item].charge:
        return []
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


def _ties(state: State) -> list[Casting]:
    """The spells that tie up what cast them, and their own pages: with enhanced magic, none (10.C.1)."""
    return [] if state.variant.enhanced_magic else state.castings


def _uses_of(state: State, owner: str, spell: str) -> list[Casting]:
    """Those that tie up a character's recorded copies of a spell, or an item's cards."""
    return [
        one
        for one in _ties(state)
        if one.spell == spell
        and owner == (one.borrowed_from or (one.piece if one.piece in ITEMS else one.caster))
    ]


def castings_of(state: State, who: Individual, spell: str) -> list[Casting]:
    """8.4.3c.2: each ties up one recorded copy."""
    return _uses_of(state, who.id, spell)


def _is_tied_up(state: State, who: Individual, page: Page) -> bool:
    if page.item:
        copies = spells_of_item(state, page.item).count(page.spell)
        return len(_uses_of(state, page.item, page.spell)) >= copies
    return page.copy < len(castings_of(state, who, page.spell))


def item_refusal(state: State, who: Individual, item: str, spell: str) -> Refusal | None:
    """8.3.9c.1, 8.3.9c.3-4. Enchant Artifact gives an item more types, each of which works apart."""
    needed = SPELLS[spell].magic_type
    uses = types_of(state, item).count(needed)
    if not uses:
        return Refusal("book-of-another-type", "4.6.6b")
    busy = sum((casting.piece, casting.magic_type) == (item, needed) for casting in _ties(state))
    if busy >= uses:
        return Refusal("spell-committed", "8.3.9c.3")
    if busy + state.spent.count(spent_key(item, needed)) >= uses:
        return Refusal("item-spent", "8.3.9c.4")
    fighter = state.battle.fighters.get(who.id) if state.battle else None
    return Refusal("just-drained", "10.C.3.5") if fighter and item in fighter.drained else None


def _is_shared(state: State, page: Page) -> bool:
    """10.C.3.1-2: whether any Magic chit or artifact of its type can cast it."""
    return state.variant.enhanced_artifacts and SPELLS[page.spell].magic_type is not None


def pieces_for(state: State, who: Individual, page: Page) -> list[str]:
    if page.item and not _is_shared(state, page):
        return [page.item]
    needed = SPELLS[page.spell].magic_type
    chits = [chit for chit in magic_chits(state, who) if played_as(state, who, chit).magic_type == needed]
    return chits + [i for i in artifacts_of(state, who) if not item_refusal(state, who, i, page.spell)]


def supplies_for(state: State, who: Individual, spell: str) -> list[str | None]:
    """8.3.9b.6: `None` if the colour is there for the taking, or else the colour chits that would do."""
    needed = SPELLS[spell].colour
    if serves(needed, colours_around(state, who)):
        return [None]
    return [chit for chit, colour in colour_chits(state, who).items() if serves(needed, [colour])]


def lacks(state: State, who: Individual, page: Page) -> list[Refusal]:
    """All that keeps him from casting a spell in a round of combat where he is."""
    spell, found = SPELLS[page.spell], []
    if spell.target == NEXT_WEEK and not state.calendar.changing:
        return [Refusal("needs-seasons", "4.4.8")]
    if who.form:
        found.append(Refusal("transmorphized", "4.6.9e"))
    if who.place in state.peaceful or is_at_peace(state, who.id):
        found.append(Refusal("at-peace", "8.4.4d"))
    found += _means_lacking(state, who, page)
    if not supplies_for(state, who, page.spell):
        found.append(Refusal("no-colour", "8.3.9b.3"))
    if spell.only_in and TERRAIN[who.place] is not spell.only_in:
        found.append(
            Refusal("only-in-cave" if spell.only_in is Terrain.CAVE else "only-in-mountain", "4.6.5a")
        )
    return found


def _means_lacking(state: State, who: Individual, page: Page) -> list[Refusal]:
    """The spell itself must be free, and so must a chit or a treasure to cast it with."""
    if _is_tied_up(state, who, page):
        return [Refusal("spell-committed", "8.3.9c.3" if page.item else "8.4.3c")]
    own = item_refusal(state, who, page.item, page.spell) if page.item else None
    if page.item and not _is_shared(state, page):
        return [own] if own else []
    pieces = pieces_for(state, who, page)
    if who.form or any(piece in ITEMS for piece in pieces):
        return []
    if own and not pieces and own.key != "book-of-another-type":
        return [own]
    return _chit_refusals(state, who, pieces)


def _chit_refusals(state: State, who: Individual, chits: list[str]) -> list[Refusal]:
    if not chits:
        return [Refusal("no-magic-chit", "8.3.9b.3")]
    fighting = state.battle is not None and is_present(state.battle, who.id)
    refusals = [limits.refusal_to_cast(state, who, chit) for chit in chits if fighting]
    return [refusal for refusal in refusals if refusal][:1] if all(refusals) else []


def might_cast(state: State, who: Individual) -> bool:
    """As far as the others can tell. His options would then show them his spells."""
    tools = magic_chits(state, who) or any(item in state.awakened for item in active_items(state, who))
    stored = ChitState.ENCHANTED in who.chits.values() or colour_items(state, who)
    return bool((tools or artifacts_of(state, who)) and (stored or colours_around(state, who)))


def cast_options(state: State, who: Individual) -> list[Option]:
    options: dict[str, Option] = {}
    colours = [*colour_chits(state, who).values(), *colours_around(state, who)]
    for page in pages_of(state, who) if colours else ():
        if not serves(SPELLS[page.spell].colour, colours) or lacks(state, who, page):
            continue
        aimless: list[tuple[str, Detail]] = [("aimless", True)] * (not targets_for(state, who, page.spell))
        supplies = supplies_for(state, who, page.spell)
        for piece in pieces_for(state, who, page):
            owner, own = page.item or who.id, piece if piece in ITEMS else who.id
            borrowed: list[tuple[str, Detail]] = [("borrowed_from", owner)] * (owner != own)
            for chit in [] if piece in who.chits and limits.refusal_to_cast(state, who, piece) else supplies:
                name = f"cast:{page.spell}:{piece}" + (f":{chit}" if chit else "")
                details = (("spell", page.spell), *([("colour_chit", chit)] if chit else []), *aimless)
                # Given the choice, a piece casts its own copy of a spell.
                if name not in options or not borrowed:
                    options[name] = Option(name, piece, f"spell:{page.spell}", (*details, *borrowed))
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
        borrowed_from=str(chosen.detail("borrowed_from") or "") or None,
    )
    state.castings.append(casting)
    battle.fighters[who.id].casting, battle.eventful = casting.id, True
    if len(state.seats) > 1:
        # Alone, he tells nobody of his spell, and may take back a slip.
        table.reveal()
    table.emit(SpellCast(who.id, name, piece, time, colour, str(chit) if chit else None))
    if chit:
        spend_colour(table, who, str(chit))
    if casting.borrowed_from == who.id or (piece in who.chits and not casting.borrowed_from):
        who.spells_shown += [name] * (name not in who.spells_shown)
    _put_to_use(table, who, casting)


def _put_to_use(table: RealmTable, who: Individual, casting: Casting) -> None:
    """8.4.3c. With enhanced magic a chit is held only for the round, and a treasure is spent at once."""
    state, piece = table.state, casting.piece
    if piece not in who.chits:
        state.items[piece].face_up = True
        state.spent += [spent_key(piece, casting.magic_type)] * state.variant.enhanced_magic
        return
    battle_of(state).fighters[who.id].used.append(piece)
    if state.variant.enhanced_magic:
        who.chits[piece] = ChitState.COMMITTED
    else:
        set_chits(table, who, [piece], ChitState.COMMITTED)
