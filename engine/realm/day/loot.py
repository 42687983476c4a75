"""7.5.5: looting sites, site cards and abandoned piles."""

from collections.abc import Container, Iterable

from engine.core.decisions import Option, Refusal, Rule
from engine.realm.asking import PASS, Ask, ask, piece_of, place_of
from engine.realm.belongings import is_card, move_strength, playable
from engine.realm.board import TERRAIN, is_cave, tile_of
from engine.realm.chits import ANY_TYPE, can_pay_with, fatigue_asterisk, set_chits
from engine.realm.content import ITEMS, NATIVES, kind_of, values_of
from engine.realm.day.party import company_of, followers_of
from engine.realm.effects import EFFECTS, sources_on
from engine.realm.events import GoldFound, Looted, LootMissed, VaultOpened
from engine.realm.figures import creature_of, form_of, played_as
from engine.realm.hiding import be_spied_on, discover
from engine.realm.magic.curses import heal, roll_curse
from engine.realm.magic.pit import power_of_the_pit
from engine.realm.magic.wishes import teleport, wish
from engine.realm.map_chits import SITE_CARDS, SITE_CHITS, all_sites_in, make_public, sites_in
from engine.realm.obtaining import empty_box, stow, take
from engine.realm.rolls import roll
from engine.realm.sets import original, set_of
from engine.realm.state import OUT_OF_PLAY, Individual, RealmTable, State
from engine.realm.terms import Action, ChitState, Curse, DiceTable, Weight
from engine.realm.variants.caches import caches_in, take_gold

CAIRNS, POOL, VAULT, CRYPT = "cairns", "pool", "vault", "crypt_of_the_knight"
SKELETON, THIEF = "mouldy_skeleton", "remains_of_thief"


def keeps_a_secret(state: State, who: Individual) -> bool:
    """7.5.4d: whether he might know of a site here that the others do not."""
    unseen = any(not state.map_chits[chit].public for chit in state.chits_in(tile_of(who.place)))
    return (unseen or bool(caches_in(state, who.place))) and who.place in who.located


def _known_piles(state: State, who: Individual) -> list[str]:
    heap = [who.place] if who.place in state.piles else []
    sites = all_sites_in(state, who.place) + caches_in(state, who.place)
    return [site for site in sites if site in who.discoveries] + heap


def is_shut_vault(pile: str, open_vaults: Container[str]) -> bool:
    return original(pile) == VAULT and pile not in open_vaults


def has_keys_to(pile: str, sources: Iterable[str]) -> bool:
    """10.E.7.6: keys fit only the doors of their own set."""
    return any(one in EFFECTS and EFFECTS[one].opens_doors and set_of(one) == set_of(pile) for one in sources)


def _is_locked(state: State, who: Individual, pile: str) -> bool:
    shut = original(pile) == CRYPT or is_shut_vault(pile, state.open_vaults)
    if not shut or has_keys_to(pile, sources_on(state, who.id)):
        return False
    party = [
        name for name in (who.id, *followers_of(state, who)) if name in state.denizens or form_of(state, name)
    ]
    return not any(_is_mighty(state, name) for name in party)


def _is_mighty(state: State, native: str) -> bool:
    """7.7.2c, 7.11.6d."""
    counter = creature_of(state, native) or NATIVES[native]
    faces = (counter.light, counter.dark)
    return move_strength(state, native) is Weight.T or any(face.harm is Weight.T for face in faces)


def _ways_to_force(state: State, who: Individual) -> list[Option]:
    """7.5.5d.2: his own pieces, or those of a character who follows him."""
    ways = [
        Option(f"force:{piece}", piece, "fatigued" if piece in member.chits else "door")
        for member in company_of(state, who)
        for piece in playable(state, member)
        if (face := played_as(state, member, piece)).strength is Weight.T
        and face.action is not Action.FLY
        and not member.form
    ]
    fists = [
        piece
        for piece in playable(state, who)
        if who.wished_strength and not who.form and played_as(state, who, piece).action.fights
    ]
    wishes = [
        Option(f"wish:{piece}", piece, "fatigued" if values_of(piece).effort else "door") for piece in fists
    ]
    return ways + [wish for wish in wishes if played_as(state, who, piece_of(wish)).strength is not Weight.T]


def refusal_to_loot(state: State, who: Individual, pile: str) -> Refusal | None:
    """7.5.5b, 7.5.5d."""
    if pile not in _known_piles(state, who):
        return Refusal("site-not-discovered", "7.5.5b.1")
    if original(pile) in (CAIRNS, POOL) and not (
        who.employer or who.form or can_pay_with(state, who, ANY_TYPE)
    ):
        return Refusal("too-tired-to-loot", "7.5.5d.1")
    if _is_locked(state, who, pile) and not _ways_to_force(state, who):
        return Refusal("door-too-strong", "7.5.5d.2")
    return None


def is_thwarted(state: State, who: Individual) -> bool:
    """4.2.4d: only someone who cannot loot a site that he knows may leave a Search undone."""
    return any(refusal_to_loot(state, who, pile) for pile in _known_piles(state, who))


def loot_options(state: State, who: Individual) -> list[Option]:
    piles = [pile for pile in _known_piles(state, who) if not refusal_to_loot(state, who, pile)]
    return [
        Option(f"loot:{pile}", original(pile) if pile in SITE_CARDS else DiceTable.LOOT.value, pile)
        for pile in piles
    ]


def show_site(table: RealmTable, who: Individual, pile: str) -> None:
    """7.5.5b.2, 4.5.6b.2: using a site shows its chit, and he is spied on."""
    state = table.state
    if pile in state.caches:
        be_spied_on(table, who, who.place, pile)
    if pile in SITE_CHITS or pile in SITE_CARDS:
        site = next(site for site in sites_in(state, who.place) if site == pile or pile in state.piles[site])
        make_public(table, tile_of(who.place), [SITE_CHITS[site]])
        for discovery in dict.fromkeys((site, pile)):
            be_spied_on(table, who, who.place, discovery)


def _approach(table: RealmTable, who: Individual, pile: str) -> Rule[None]:
    """7.5.5d.2: show the site, and open any door."""
    state = table.state
    show_site(table, who, pile)
    if _is_locked(state, who, pile):
        chosen = yield from ask(who, Ask.FORCE, _ways_to_force(state, who))
        if chosen.verb == "wish":
            who.wished_strength = False
        if chosen.place == "fatigued":
            chit = piece_of(chosen)
            set_chits(table, state.individuals[kind_of(chit)], [chit], ChitState.FATIGUED)
    if is_shut_vault(pile, state.open_vaults):
        state.vault_open |= pile == VAULT
        state.other_vaults_open += [pile] * (pile != VAULT)
        table.emit(VaultOpened(who.id))


def _tire(table: RealmTable, who: Individual) -> Rule[None]:
    """7.5.5d.1: a hireling or a beast pays nothing."""
    if not who.employer and not who.form:
        yield from fatigue_asterisk(table, who, can_pay_with(table.state, who, ANY_TYPE))


def loot(table: RealmTable, who: Individual, pile: str) -> Rule[None]:
    yield from _approach(table, who, pile)
    if pile in SITE_CARDS:
        yield from _loot_site_card(table, who, pile)
        return
    if original(pile) == CAIRNS:
        yield from _tire(table, who)
    depth, items = roll(table, who, DiceTable.LOOT).amount, table.state.piles[pile]
    depth -= pile in table.state.caches
    if not depth:
        take_gold(table, who, pile)
    elif depth > len(items):
        table.emit(LootMissed(who.id, pile))
    else:
        yield from _draw(table, who, pile, items[depth - 1], tiring=original(pile) == POOL)


def take_by_sight(table: RealmTable, who: Individual, *, cards: bool) -> Rule[None]:
    """7.5.7d: the top card, or the top counter, of one pile."""
    state = table.state
    piles = [place_of(option) for option in loot_options(state, who) if option.piece == DiceTable.LOOT]
    tops = {pile: [item for item in state.piles[pile] if is_card(item) == cards] for pile in piles}
    options = [Option(f"take:{pile}", None, pile) for pile in piles if tops[pile]]
    chosen = yield from ask(who, Ask.TAKE_FROM, [*options, PASS], private=keeps_a_secret(state, who))
    if chosen is not PASS:
        pile = place_of(chosen)
        yield from _approach(table, who, pile)
        yield from _draw(table, who, pile, tops[pile][0], tiring=original(pile) in (CAIRNS, POOL))


def _draw(table: RealmTable, who: Individual, pile: str, item: str, *, tiring: bool = False) -> Rule[None]:
    """7.5.5e-g."""
    state = table.state
    if original(item) not in (*SITE_CARDS, SKELETON, THIEF):
        take(table, who, pile, item)
        if tiring:
            yield from _tire(table, who)
        yield from stow(table, who, item)
        return
    state.piles[pile].remove(item)
    state.piles[pile if ITEMS[item].kind == "site" else OUT_OF_PLAY].append(item)
    state.items[item].face_up = True
    table.emit(Looted(who.id, pile, item))
    if item in SITE_CARDS:
        for member in company_of(state, who):
            discover(table, member, item)
        return
    if tiring:
        yield from _tire(table, who)
    yield from roll_curse(table, who)
    if original(item) == THIEF:
        yield from empty_box(table, who, item)
    else:
        state.piles[pile][:0], state.piles[item] = state.piles[item], []


def _loot_site_card(table: RealmTable, who: Individual, card: str) -> Rule[None]:
    row = roll(table, who, DiceTable(original(card)))
    match row.result:
        case "curse":
            yield from roll_curse(table, who)
        case "wish":
            yield from wish(table, who)
        case "power_of_the_pit":
            yield from power_of_the_pit(table, who)
        case "heal":
            heal(table, who, Curse.WITHER)
        case "teleport":
            yield from teleport(table, who, filter(is_cave, TERRAIN.of(table.state.realms)))
        case "far_sight":
            who.far_sight = True
        case "gold":
            who.gold += row.amount
            table.emit(GoldFound(who.id, row.amount, card))
        case prize:
            held = table.state.piles[card]
            found = [item for item in held if prize == ("card" if is_card(item) else kind_of(item))]
            if found:
                yield from _draw(table, who, card, found[0])
            else:
                table.emit(LootMissed(who.id, card))
