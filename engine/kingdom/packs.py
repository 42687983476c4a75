"""What a content pack may add to the kingdom, and the box of pieces that a match is played with."""

from collections.abc import Mapping
from functools import cache

from engine.core.frozen import frozen
from engine.core.packs import Reading, Shelf
from engine.kingdom import content
from engine.kingdom.components import Archetype, Card, Foe, Token
from engine.kingdom.content import CONTENT, copies_of, design_of
from engine.kingdom.kit import CEILING
from engine.kingdom.terms import GEAR, PERMANENT, Deck, Deed, Kind, Site

MOST_ENEMY_DICE = 12
MOST_SPIRIT = 6
LEGENDS_NEEDED = 5
ARCHETYPE_LIMITS = {"hearts": range(1, 13), "items": range(5), "spells": range(5)}
FOE_LIMITS = {"dice": range(1, 7), "wounds_on": range(2, 7), "life": range(1, 9), "number": range(1, 4)}
DEED_LIMITS: dict[str, range] = dict.fromkeys(Deed, range(1, 5)) | {
    Deed.GOLD: range(1, 1000),
    Deed.GAMBLE: range(1, 1000),
    Deed.HEAL: range(1, 10),
    Deed.EMPOWER: range(1, 3),
    Deed.RETRY: range(1, 3),
}
CARD_LIMITS = DEED_LIMITS | {
    "price": range(1000),
    "copies": range(1, 10),
    "dice": range(1, 4),
    "reroll": range(1, CEILING["rerolls"] + 1),
    "boost": range(1, 4),
    "save": range(3, 7),
    "block": range(3, 7),
    "cancel": range(1, CEILING["cancel"] + 1),
    "flee": range(1, 4),
    "stride": range(1, 4),
    "pathfind": range(1, CEILING["move_dice"]),
    "carry": range(1, 5),
    "mend": range(1, 3),
    "free_spell": range(1, CEILING["free_spells"] + 1),
}
TOKEN_LIMITS = DEED_LIMITS | {"modifier": range(-5, 4), "fee": range(500)}
KINDS = {
    Deck.ITEMS: (*GEAR, Kind.ARTEFACT),
    Deck.SPELLS: (Kind.SPELL,),
    Deck.TREASURES: (Kind.PURSE, Kind.VALUABLE, Kind.CURIO, Kind.TRAP),
    Deck.LEGENDS: (Kind.LEGEND,),
}
_REUSABLE = (
    Deed.EMPOWER,
    Deed.SHARPEN,
    Deed.WARD,
    Deed.HEX,
    Deed.ESCAPE,
    Deed.HASTE,
    Deed.LEAP,
    Deed.DISGUISE,
)
_CAST = (*_REUSABLE, Deed.HEAL, Deed.RETRY, Deed.SMITE, Deed.SCRY)
_DRAWS = (Deed.ITEMS, Deed.SPELLS, Deed.TREASURES, Deed.PICK_ITEM, Deed.PICK_GEAR, Deed.PICK_SPELL)
LOOT = (Deed.GOLD, Deed.GAMBLE, *_DRAWS, Deed.HEAL, Deed.RESTORE, Deed.SCRY, Deed.WOUND, Deed.DRAIN)
DEEDS = {
    Kind.SPELL: _CAST,
    Kind.ARTEFACT: (*_CAST, Deed.RESTORE),
    Kind.PURSE: (Deed.GOLD,),
    Kind.TRAP: (Deed.WOUND, Deed.DRAIN),
}
_TABLES = ("archetypes", *Deck, "dwellers", "guardians", "tokens")


@frozen
class Part:
    """What one pack brings."""

    archetypes: dict[str, Archetype]
    designs: dict[Deck, dict[str, Card]]
    foes: dict[str, Foe]
    tokens: dict[str, Token]
    replaces: frozenset[str]


@frozen
class Box:
    """The pieces that one match deals from."""

    archetypes: tuple[str, ...]
    decks: Mapping[Deck, tuple[str, ...]]
    tokens: Mapping[Site, tuple[str, ...]]


def _read(pack: Reading) -> Part:
    pack.only(*_TABLES, "replace")
    archetypes = pack.pieces(Archetype, "archetypes", limits=ARCHETYPE_LIMITS)
    for name, archetype in archetypes.items():
        pack.need(archetype.spirit <= MOST_SPIRIT, pack.where(name, "singles"), "spirit", limit=MOST_SPIRIT)
        pack.need(archetype.items or archetype.spells, pack.where(name, "items"), "empty-handed")
    designs = {deck: pack.pieces(Card, deck.value, limits=CARD_LIMITS) for deck in Deck}
    for deck, cards in designs.items():
        for name, card in cards.items():
            _check_card(pack, deck, name, card)
    dwellers, guardians = (
        pack.pieces(Foe, table, limits=FOE_LIMITS | DEED_LIMITS) for table in ("dwellers", "guardians")
    )
    foes = dwellers | guardians
    for name, foe in foes.items():
        _check_foe(pack, name, foe, name in guardians)
    tokens = {
        name: _placed(pack, name, token, dwellers, guardians)
        for name, token in pack.pieces(Token, "tokens", limits=TOKEN_LIMITS).items()
    }
    met = {foe for token in tokens.values() for foe in (token.dwellers, *token.guardians)}
    for name in foes:
        pack.need(name in met, pack.where(name), "never-met")
    part = Part(archetypes, designs, foes, tokens, pack.replaced("archetypes", *Deck, "tokens"))
    _check_replacing(pack, part)
    return part


def _check_card(pack: Reading, deck: Deck, name: str, card: Card) -> None:
    pack.refer(pack.where(name, "kind"), card.kind, KINDS[deck])
    pack.need(card.kind in DEEDS or not card.does, pack.where(name, "does"), "is-not-played")
    is_passive = card.kind in (*GEAR, Kind.CURIO, Kind.LEGEND) or (
        card.kind is Kind.ARTEFACT and not card.does
    )
    pack.need(is_passive or not card.gives, pack.where(name, "gives"), "gives-nothing")
    pack.need(card.gives or not is_passive, pack.where(name, "gives"), "must-give")
    pack.need(card.kind is Kind.SPELL or not card.doubling, pack.where(name, "doubling"), "only-spells")
    is_used = card.kind is Kind.ARTEFACT and card.does
    pack.need(is_used or not card.spent, pack.where(name, "spent"), "only-artefacts")
    for deed in card.does:
        pack.refer(pack.where(name, "does"), deed, DEEDS[card.kind])
        pack.need(not is_used or card.spent or deed in _REUSABLE, pack.where(name, "spent"), "endless-use")
        doubles = ("double", "twice") if deed is Deed.SHARPEN else ("double",)
        for index, power in enumerate(card.doubling):
            pack.refer(pack.where(name, "doubling"), power, set(doubles) - set(card.doubling[:index]))


def _check_foe(pack: Reading, name: str, foe: Foe, is_guardian: bool) -> None:
    ranks = ("lesser", "middle", "greater") if is_guardian else ("vermin", "warrior", "elite", "armoured")
    pack.refer(pack.where(name, "rank"), foe.rank, ranks)
    pack.need(is_guardian or (foe.life, foe.number, foe.reward) == (1, 1, {}), pack.where(name), "dweller")
    pack.need(foe.dice * foe.number <= MOST_ENEMY_DICE, pack.where(name), "dice", limit=MOST_ENEMY_DICE)
    for deed in foe.reward:
        pack.refer(pack.where(name, "reward"), deed, LOOT)


def _placed(
    pack: Reading, name: str, token: Token, dwellers: dict[str, Foe], guardians: dict[str, Foe]
) -> Token:
    """With ids for the names of its enemies."""
    pack.refer(
        pack.where(name, "site"), token.site, [site for site in Site if site not in (Site.HOME, Site.ROAD)]
    )
    is_wild = token.site not in (*PERMANENT, Site.CAMP, Site.ENCHANTED)
    pack.need(is_wild or not token.dwellers, pack.where(name, "dwellers"), "no-dwellers")
    pack.need(token.site is Site.CAMP or not token.fee, pack.where(name, "fee"), "only-camps")
    has_loot = is_wild or token.site is Site.CAMP
    pack.need(bool(token.loot) == has_loot, pack.where(name, "loot"), "loot")
    for deed in token.loot:
        pack.refer(pack.where(name, "loot"), deed, LOOT)
    foe = None
    if token.dwellers is not None:
        foe = pack.refer(pack.where(name, "dwellers"), token.dwellers, dwellers, CONTENT.dwellers)
        dice = (dwellers | CONTENT.dwellers)[foe].dice * (6 + token.modifier)
        pack.need(dice <= MOST_ENEMY_DICE, pack.where(name, "modifier"), "dice", limit=MOST_ENEMY_DICE)
    where = pack.where(name, "guardians")
    guards = tuple(pack.refer(where, each, guardians, CONTENT.guardians) for each in token.guardians)
    return token.model_copy(update={"dwellers": foe, "guardians": guards})


def _check_replacing(pack: Reading, part: Part) -> None:
    counts = {"archetypes": len(part.archetypes), "tokens": len(part.tokens)}
    counts |= {deck.value: len(copies_of(part.designs[deck])) for deck in Deck}
    for table in sorted(part.replaces):
        least = LEGENDS_NEEDED if table == Deck.LEGENDS else 1
        pack.need(counts[table] >= least, ("replace",), "too-few", table=table, limit=least)
    sites = [token.site for token in part.tokens.values()] if "tokens" in part.replaces else []
    for site in sites:
        least = sum(tile.site is site for tile in CONTENT.tiles.values())
        pack.need(sites.count(site) >= least, ("replace",), "too-few", table=site.value, limit=least)


def _learn(part: Part) -> None:
    content.ARCHETYPES.learn(part.archetypes)
    content.FOES.learn(part.foes)
    content.TOKENS.learn(part.tokens)
    for deck, designs in part.designs.items():
        cards = {card: designs[design_of(card)] for card in copies_of(designs)}
        content.DESIGNS.learn(designs)
        content.CARDS.learn(cards)
        content.DECK_OF.learn(dict.fromkeys(cards, deck))
        content.DEED_OF.update({card: deed for card, design in cards.items() for deed in design.does})


SHELF = Shelf(_read, _learn)


@cache
def box_of(packs: tuple[str, ...]) -> Box:
    """Given the digests of a match's packs."""
    parts = [SHELF[digest] for digest in packs]
    replaced = {table for part in parts for table in part.replaces}
    archetypes = {} if "archetypes" in replaced else dict(CONTENT.archetypes)
    decks = content.DECKS | {deck: () for deck in Deck if deck in replaced} if parts else content.DECKS
    sites = {token.site for part in parts if "tokens" in part.replaces for token in part.tokens.values()}
    tokens = {name: token for name, token in CONTENT.tokens.items() if token.site not in sites}
    for part in parts:
        archetypes |= part.archetypes
        tokens |= part.tokens
        decks = {deck: cards + copies_of(part.designs[deck]) for deck, cards in decks.items()}
    by_site = {site: tuple(name for name, token in tokens.items() if token.site is site) for site in Site}
    return Box(tuple(archetypes), decks, by_site)
