"""Entries for weapons, armor, horses and treasure cards."""

from engine.realm import components as c
from engine.realm.content import CONTENT, ITEMS, SPELLS, kind_of
from engine.realm.views import ItemView
from game.realm import words
from game.realm.language import _
from game.realm.reference import figures
from game.realm.reference.links import all_named, facts, named, see_also
from game.realm.reference.places import contents
from game.realm.words import folk
from game.reference.entries import Block, Entry, Gallery, Paragraph, Picture, Table
from game.words import N_

# For each kind of item: what it is called, and the article on it.
_KINDS = {
    "weapon": (N_("Weapon"), "weapons"),
    "armor": (N_("Armor"), "armor"),
    "treasure": (N_("Treasure"), "treasures"),
    "boots": (N_("Boots"), "treasures"),
    "gloves": (N_("Gloves"), "treasures"),
    "potion": (N_("Potion"), "potions"),
    "enchanted": (N_("Enchanted card"), "colours"),
    "artifact": (N_("Artifact"), "artifacts"),
    "spell_book": (N_("Spell book"), "artifacts"),
    "spell_item": (N_("Treasure with a spell"), "casting"),
    "exchange": (N_("Treasure within treasure"), "hard_sites"),
    "site": (N_("Site card"), "hard_sites"),
}
_DECKS = {"small": N_("Small treasure"), "large": N_("Large treasure")}
_PACES = {
    "double_move": N_("Its rider gets a free Move after each other Move."),
    "extra_move_phase": N_("Its rider gets one extra Move phase a day."),
    None: N_("It gives no extra phases."),
}
_PIECE_OF = {kind_of(piece): piece for piece in ITEMS}


def _sources(kind: str) -> str:
    return all_named(name for name, box in CONTENT.boxes.items() if kind in box.counters)


def _gold(amount: int | None) -> str:
    return _("{gold} gold").format(gold=amount) if amount else ""


def _facts(kind: str, item: c.Item) -> Table:
    reward = item.reward_from and _("{points} fame from the {group}").format(
        points=item.fame_reward, group=named(item.reward_from)
    )
    prices = [f"{named(visitor)} {price}" for visitor, price in item.visitor_prices.items()]
    carried = item.deck != "nested" or item.price
    return facts(
        (_("Weight"), carried and words.weight_name(item.weight)),
        (_("Price"), _gold(item.price)),
        (_("Price if damaged"), item.armor and _gold(item.armor.price_damaged)),
        (_("Visitors' prices"), ", ".join(prices)),
        (_("Fame"), item.fame and words.number(item.fame, signed=True)),
        (_("Notoriety"), item.notoriety and words.number(item.notoriety, signed=True)),
        (_("Reward for selling"), reward),
        (_("Holds at set-up"), kind in CONTENT.boxes and contents(kind)),
        (_("First found at"), _sources(kind)),
    )


def _item(kind: str) -> Entry:
    item, piece = CONTENT.items[kind], _PIECE_OF.get(kind)
    label, article = _KINDS[item.kind]
    blocks: list[Block] = [Paragraph(text)] if (text := words.treasure_text(kind)) else []
    blocks.append(_facts(kind, item))
    if piece and not item.deck:
        back = ItemView(piece, alerted=bool(item.weapon), damaged=bool(item.armor))
        captions = (_("Unalerted"), _("Alerted")) if item.weapon else (_("Intact"), _("Damaged"))
        sides = zip((ItemView(piece), back), captions, strict=True)
        blocks.append(Gallery([figures.item(side, 130, caption) for side, caption in sides]))
    related = [f"table:{kind}"] * (kind in CONTENT.tables) + [f"spell:{kind}"] * (kind in SPELLS)
    blocks.append(see_also(*related, article, "belongings"))
    ranks = [_(_DECKS[item.deck])] if item.deck in _DECKS else []
    ranks += [_(label)] * (item.kind != "treasure" or not ranks) + [_("Great Treasure")] * item.great
    picture = figures.piece(kind, 216) if item.deck else None
    return Entry(f"item:{kind}", words.name(kind), blocks, " · ".join(ranks), picture=picture)


def _breed(name: str) -> Entry:
    horses = {
        kind: item.horse for kind, item in CONTENT.items.items() if item.horse and item.horse.breed == name
    }
    rows: list[tuple[Picture | str, ...]] = [
        (
            figures.piece(_PIECE_OF[kind], 64),
            *(f"{gait.strength.name}{gait.time}" for gait in (horse.walk, horse.gallop)),
            _gold(CONTENT.items[kind].price),
            _sources(kind),
        )
        for kind, horse in horses.items()
    ]
    breed = CONTENT.breeds[name]
    blocks = (
        Paragraph(folk.hardiness(breed.vulnerability, breed.armored) + " " + _(_PACES[breed.bonus])),
        Table(("", words.name("walk"), words.name("gallop"), _("Price"), _("First found at")), rows),
        see_also("horses", "carrying"),
    )
    return Entry(f"horse:{name}", words.name(name), blocks, _("Horse"))


def equipment() -> list[Entry]:
    arms = [_item(kind) for kind, item in CONTENT.equipment.items() if not item.horse]
    return arms + list(map(_breed, CONTENT.breeds))


def treasures() -> list[Entry]:
    return list(map(_item, CONTENT.treasures))
