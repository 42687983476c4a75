"""An entry for every piece, made from the game's data."""

from collections.abc import Iterable

from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.combat.components import Attributes
from engine.dungeon.combat.content import ARMOURS, HEROES, LORES, SHIELDS, SKILLS, SPELLS, WEAPONS
from engine.dungeon.companions.content import COMPANIONS, FORMS
from engine.dungeon.dark.components import Column
from engine.dungeon.dark.content import CARDS, CREATURES, ENCOUNTERS, FACTION_OF, FACTIONS, OBSTACLES
from engine.dungeon.items.content import FIXTURES, ITEMS
from game.dungeon import words
from game.dungeon.language import _
from game.dungeon.reference import figures
from game.dungeon.words.names import printed_name
from game.reference.entries import Aside, Block, Entry, Heading, Paragraph, Picture, Table, bold, link
from game.reference.writing import facts, see_also


def named(source: str) -> str:
    return link(printed_name(source), source)


def all_named(kind: str, keys: Iterable[str]) -> str:
    keys = list(keys)
    return words.listed(
        named(f"{kind}:{key}") + (f" ×{keys.count(key)}" if keys.count(key) > 1 else "")
        for key in dict.fromkeys(keys)
    )


def ours(text: str) -> Aside:
    return Aside(_("Our ruling"), text)


def _entry(source: str, sort: str, picture: Picture, *body: str | Block) -> Entry:
    blocks = [Paragraph(block) if isinstance(block, str) else block for block in body if block]
    subtitle = " · ".join(filter(None, [sort, words.subtitle(source)]))
    return Entry(source, printed_name(source), blocks, subtitle, picture=picture)


def _attributes(values: Attributes) -> Table:
    cells = [(bold(words.name(f"attribute:{key}")), str(value).replace("-", "−")) for key, value in values]
    half = (len(cells) + 1) // 2
    return Table((), [(*left, *right) for left, right in zip(cells[:half], cells[half:], strict=True)])


def _skills(keys: Iterable[str]) -> list[Block]:
    rows = [(named(f"skill:{key}"), words.describe(f"skill:{key}")) for key in keys]
    return [Heading(_("Skills")), Table((), rows)] if rows else []


def hero(key: str) -> Entry:
    one, source = HEROES[key], f"hero:{key}"
    known = facts(
        (_("Fortune"), one.fortune),
        (_("In hand"), all_named("item", one.hands)),
        (_("Worn"), all_named("item", one.body)),
        (_("In the pack"), all_named("item", one.pack)),
        (_("Spells"), all_named("spell", one.spells)),
    )
    group, note = (
        words.name(f"people:{one.group}"),
        _("These [attributes](attributes) are before gear and skills."),
    )
    body = words.flavour(source), known, note, _attributes(one.attributes), *_skills(one.skills)
    return _entry(source, group, figures.portrait(key), *body)


def creature(key: str) -> Entry:
    one, source = CREATURES[key], f"creature:{key}"
    known = facts(
        (_("Faction"), key in FACTION_OF and named(f"faction:{FACTION_OF[key]}")),
        (_("Gear"), all_named("item", one.hands + one.body + one.pack)),
        (_("Spells"), all_named("spell", (spell for lore in one.lores for spell in LORES[lore]))),
        (_("Behaviour"), words.describe(f"behaviour:{one.behaviour}")),
        (_("May gain"), all_named("skill", (extra.skill for extra in one.extras))),
    )
    body = words.flavour(source), known, _attributes(one.attributes), *_skills(one.skills)
    return _entry(source, "", figures.portrait(key), *body, see_also("attributes", "behaviour"))


def companion(key: str) -> Entry:
    one, source = COMPANIONS.get(key) or FORMS[key], f"companion:{key}"
    hired = COMPANIONS.get(key)
    known = facts(
        (_("Price"), hired and hired.price),
        (_("Upkeep"), hired and hired.upkeep),
        (_("Gear"), all_named("item", hired.items if hired else one.hands)),
    )
    body = words.flavour(source), known, _attributes(one.attributes), *_skills(one.skills)
    return _entry(source, "", figures.portrait(key), *body, see_also("companions"))


def faction(key: str) -> Entry:
    one, source, rows, low = FACTIONS[key], f"faction:{key}", [], 1
    for row in one.table:
        rolled = str(low) if low == row.up_to else f"{low}–{row.up_to}"
        rows.append((rolled, *(all_named("creature", row.of(column)) for column in Column)))
        low = row.up_to + 1
    members = [
        (figures.token(kind), named(f"creature:{kind}"), words.subtitle(kind)) for kind in one.creatures
    ]
    heads = _("Roll"), _("Wanderers"), _("Enemies"), _("Special")
    body = words.flavour(source), Table((), members), Heading(_("Who turns up")), Table(heads, rows)
    return _entry(source, _("Faction"), figures.portrait(one.creatures[-1]), *body, see_also("encounters"))


def item(key: str) -> Entry:
    source, card = f"item:{key}", ITEMS.get(key)
    piece = card or WEAPONS.get(key) or SHIELDS.get(key) or ARMOURS[key]
    known = facts(
        (_("Price"), piece.price),
        (_("Value"), card and card.value),
        (_("A kind of"), card and card.base and named(f"item:{card.base}")),
        (
            _("Carried by"),
            all_named("hero", (who for who, one in HEROES.items() if key in one.hands + one.body + one.pack)),
        ),
    )
    topic = "shields" if key in SHIELDS else "damage" if card is None else "quick-actions"
    return _entry(
        source,
        "",
        figures.tile(source),
        words.describe(source),
        *_if_any(known),
        see_also("equipment", topic),
    )


def _if_any(table: Table) -> list[Block]:
    return [table] if table.rows else []


def spell(key: str) -> Entry:
    one, source = SPELLS[key], f"spell:{key}"
    known = facts(
        (_("Lasts"), one.lasting and _("As many turns as the higher casting die")),
        (_("Known to"), all_named("hero", (who for who, hero in HEROES.items() if key in hero.spells))),
        (
            _("Cast by"),
            all_named("creature", (who for who, foe in CREATURES.items() if one.lore in foe.lores)),
        ),
    )
    body = words.describe(source), *_if_any(known), see_also("magic", "dispelling")
    return _entry(source, words.name(f"lore:{one.lore}"), figures.tile(source), *body)


def skill(key: str) -> Entry:
    source = f"skill:{key}"
    known = facts(
        (_("Heroes"), all_named("hero", (who for who, one in HEROES.items() if key in one.skills))),
        (_("Creatures"), all_named("creature", (who for who, one in CREATURES.items() if key in one.skills))),
    )
    body = words.describe(source), *_if_any(known), see_also("skills")
    return _entry(source, words.name(f"term:{SKILLS[key].group}"), figures.tile(source), *body)


def card(key: str) -> Entry:
    one, source = CARDS[key], f"card:{key}"
    deck = "obstacle" if key in OBSTACLES else "encounter" if key in ENCOUNTERS else "power"
    known = facts(
        (_("Cost"), _("What its creatures are worth") if key in ENCOUNTERS else one.cost),
        (_("Discarded for"), one.discard),
        (_("Copies"), one.copies),
    )
    topics = {"obstacle": ("traps", "doors"), "encounter": ("encounters",), "power": ("leader",)}[deck]
    body = words.flavour(source), words.describe(source), known, see_also("dark_cards", *topics)
    return _entry(source, words.name(f"term:{deck}"), figures.card(key), *body)


def fixture(key: str) -> Entry:
    source, group = f"fixture:{key}", FIXTURES[key].group
    results = Table((_("Roll"), _("What happens")), words.outcomes(key))
    topic = {"chest": "doors", "rest": "resting", "cell": "fate"}.get(group, "furniture")
    body = words.fixture_use(key), *_if_any(results), see_also(topic)
    return _entry(
        source, "" if group in ("chest", "cell") else words.name(f"term:{group}"), figures.fixture(key), *body
    )


def adventure(key: str) -> Entry:
    source, sheet = f"adventure:{key}", ADVENTURES.get(key)
    known = facts(
        (_("Mission"), words.describe(source)), (_("Enemies"), sheet and named(f"faction:{sheet.faction}"))
    )
    return _entry(
        source, _("Adventure"), figures.tile(source), words.flavour(source), known, see_also("mission")
    )
