"""Entries for monsters, natives and visitors."""

from collections.abc import Iterator

from engine.realm import components as c
from engine.realm.content import CONTENT, HORSE_OF, MEMBERS, NATIVES, PART_OF
from game.realm import words
from game.realm.language import _
from game.realm.reference import figures
from game.realm.reference.links import all_named, facts, named, see_also
from game.realm.reference.places import callers, contents
from game.realm.reference.topics import topic_of_piece
from game.realm.words import folk
from game.reference.entries import Block, Entry, Gallery, Paragraph, Picture, Table, link


def _attack(face: c.Face) -> str:
    if face.special == "grip":
        return link(_("A grip that kills"), "tremendous")
    if face.special:
        return link(
            words.name(face.special), "table:curses" if face.special == "curse" else "table:power_of_the_pit"
        )
    return _("None") if face.harm is None else words.weight_name(face.harm) + "*" * face.stars


def _sides(*counters: tuple[str, c.Counter]) -> Table:
    rows: list[tuple[Picture | str, ...]] = [
        (
            figures.counter(piece, 72, dark),
            _attack(face),
            "–" if face.time is None else str(face.time),
            "–" if face.time is None else str(face.length),
            "–" if face.move is None else str(face.move),
        )
        for piece, counter in counters
        for dark, face in ((False, counter.light), (True, counter.dark))
    ]
    return Table((_("Side"), _("Attack"), _("Attack time"), _("Length"), _("Move time")), rows)


def _monster(topic: str, kinds: list[str]) -> Entry:
    monster, piece = CONTENT.monsters[kinds[0]], f"{kinds[0]}#1"
    counters: list[tuple[str, c.Counter]] = [(f"{kind}#1", CONTENT.monsters[kind]) for kind in kinds]
    traits = [folk.hardiness(monster.size, monster.armored), *[_("It flies.")] * monster.flies]
    if monster.part:
        counters.append((PART_OF[piece], CONTENT.parts[monster.part]))
        traits.append(_("Its {part} attacks too.").format(part=words.name(monster.part)))
    boxes = [box for box in CONTENT.appearances.values() if any(kinds[0] in held for held in box.boxes)]
    roll = _("On a [Monster Roll](table:monster_roll) of {number}").format(number=monster.row)
    prowls = roll if monster.row else _("Every day")
    seizes = monster.dark.special == "grip"
    blocks = (
        Paragraph(" ".join(traits)),
        facts(
            (_("Bounty"), _("Fame {fame}, notoriety {notoriety}").format(**monster.model_dump())),
            (_("In the game"), sum(CONTENT.monsters[kind].count for kind in kinds)),
            (_("Prowls"), prowls),
            (_("Called by"), callers(boxes)),
        ),
        _sides(*counters),
        see_also("denizens", "tremendous" if seizes else "hitting", "harm"),
    )
    return Entry(topic, words.name(piece), blocks, _("Monster"), picture=figures.counter(piece, 180))


def monsters() -> list[Entry]:
    kinds: dict[str, list[str]] = {}
    for kind in CONTENT.monsters:
        kinds.setdefault(topic_of_piece(kind), []).append(kind)
    return [_monster(topic, alike) for topic, alike in kinds.items()]


def _standings(trader: str) -> Iterator[tuple[str, str]]:
    for level in ("ally", "friendly", "unfriendly", "enemy"):
        who = [name for name, values in CONTENT.characters.items() if trader in getattr(values, level)]
        yield words.name(level), all_named(who)


def _group(name: str) -> Entry:
    members = MEMBERS[name]
    blocks = (
        Paragraph(words.describe(name)),
        Gallery(
            [figures.counter(who, 84, caption=link(NATIVES[who].code, f"native:{who}")) for who in members]
        ),
        facts(
            (_("Wages in all"), _("{gold} gold").format(gold=sum(NATIVES[who].wage for who in members))),
            (_("Stock at set-up"), contents(name)),
            *_standings(name),
        ),
        see_also("natives", "trade", "hiring"),
    )
    return Entry(f"group:{name}", words.name(name), blocks, _("Native group"))


def _native(name: str) -> Entry:
    who = NATIVES[name]
    shoots = [_("His attack is a [missile](table:missile).")] * who.missile
    blocks: list[Block] = [
        Paragraph(" ".join((*folk.native(who), *shoots))),
        facts((_("Group"), named(who.group)), (_("Weight"), words.weight_name(who.weight))),
        _sides((name, who)),
    ]
    if who.horse:
        gaits = (False, words.name("walk")), (True, words.name("gallop"))
        blocks += [
            Paragraph(f"{named(who.horse.breed)}: {words.describe(HORSE_OF[name])}"),
            Gallery([figures.counter(HORSE_OF[name], 84, dark, gait) for dark, gait in gaits]),
        ]
    blocks.append(see_also("denizens", "hirelings"))
    subtitle = _("Native of the {group}").format(group=words.name(who.group))
    return Entry(f"native:{name}", words.name(name), blocks, subtitle, picture=figures.counter(name, 180))


def groups() -> list[Entry]:
    return list(map(_group, CONTENT.groups))


def natives() -> list[Entry]:
    return list(map(_native, NATIVES))


def _visitor(face: str) -> Entry:
    values = CONTENT.visitors[face]
    blocks = (
        Paragraph(words.describe(face)),
        facts(
            (_("On its back"), named(values.reverse)),
            (_("Stock at set-up"), face in CONTENT.boxes and contents(face)),
            (_("Partners"), all_named(values.partners)),
            (_("Foes"), all_named(values.foes)),
            *_standings(face),
        ),
        see_also("missions"),
    )
    picture = figures.piece(face, 150)
    return Entry(f"visitor:{face}", words.name(face), blocks, words.name(values.kind), picture=picture)


def visitors() -> list[Entry]:
    return list(map(_visitor, CONTENT.visitors))
