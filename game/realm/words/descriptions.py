"""What a piece is and does, in a few sentences."""

from collections.abc import Iterator
from functools import cache

from engine.core.packs import LABELS
from engine.realm import components as c
from engine.realm.board import TERRAIN
from engine.realm.content import (
    ACTION_CHITS,
    BANDS,
    CONTENT,
    DWELLINGS,
    NATIVE_HORSES,
    STEED_OF,
    kind_of,
    values_of,
)
from engine.realm.sets import counterpart, original, set_of
from engine.realm.terms import Action, Terrain
from engine.realm.variants.stages import SEASONED
from game.realm.language import _
from game.realm.words import customs, development, folk, lore, magic, treasures
from game.realm.words.names import HIDDEN_ROADS, chit_face, listed, name, number, weight_name
from game.realm.words.sets import belonging
from game.realm.words.spells import spell_card
from game.words import N_

_CHITS = {
    Action.MOVE: N_("Dodges or runs in time {time} (lower is faster), and carries up to {strength} weight."),
    Action.FIGHT: N_("Strikes in time {time} (lower is faster), with a weapon of up to {strength} weight."),
    Action.MAGIC: N_("Casts a spell in time {time} (lower is faster), given the right colour of magic."),
    Action.DUCK: N_("Ducks in time {time}. It cannot run or carry."),
    Action.BERSERK: N_("Makes you berserk in time {time}: only Tremendous harm then kills you outright."),
    Action.FLY: N_("Flies or dodges in time {time} (lower is faster), and carries up to {strength} weight."),
    Action.MOVE_FIGHT: N_("Serves as either a Move or a Fight chit of {strength} strength, in time {time}."),
}
_TERRAINS = {
    Terrain.WOODS: N_("A woods clearing. Entering it takes one Move phase."),
    Terrain.MOUNTAIN: N_(
        "A mountain clearing. Entering it takes two Move phases in a row, or more in winter."
    ),
    Terrain.CAVE: N_("A cave. A day spent even partly in caves has no sunlight phases."),
}
_LANDS = {
    "valley": N_("A valley: open country with a dwelling, or the Ghosts."),
    "woods": N_("A small wood, with one warning chit."),
    "mountain": N_("Wild uplands, with a warning chit and a site or sound."),
    "cave": N_("Cave country, with a warning chit and a site or sound."),
}
_TOPICS = {
    "enchanted": "colour_chit",
    "alerted": "alerted_magic",
    "forest": "walking_the_woods",
    "spell": "casting",
}


def _blow(harm: c.Letter, stars: int) -> str:
    return weight_name(harm) + "*" * stars


def _side(side: c.WeaponSide) -> str:
    text = _("{harm} harm in time {time}") if side.time is not None else _("{harm} harm at the chit's time")
    return text.format(harm=_blow(side.harm, side.stars), time=side.time)


def weapon_side(piece: str, alerted: bool) -> str:
    weapon = CONTENT.items[kind_of(piece)].weapon
    assert weapon
    return _side(weapon.alerted if alerted else weapon.unalerted)


def _arms(item: c.Item) -> Iterator[str]:
    if weapon := item.weapon:
        text = (
            _("A missile weapon of length {length}.") if weapon.missile else _("A weapon of length {length}.")
        )
        yield text.format(length=weapon.length)
        yield _("Unalerted: {plain}. Alerted: {ready}.").format(
            plain=_side(weapon.unalerted), ready=_side(weapon.alerted)
        )
        if weapon.alerted.stars:
            yield _("Each star adds a level of harm; armor cancels one.")
    if armor := item.armor:
        lanes = listed([name(lane) for lane in armor.covers]) or _("one direction, chosen each round")
        yield _("Armor against {lanes}.").format(lanes=lanes)
        text = (
            _("{harm} harm destroys it.") if item.deck else _("{harm} harm damages it, and more destroys it.")
        )
        yield text.format(harm=weight_name(armor.toughness))
        if armor.gold_if_destroyed:
            yield _("If it is destroyed, you get {gold} gold.").format(gold=armor.gold_if_destroyed)
    if item.acts_as:
        yield _("Plays as a {chit} chit that never tires.").format(chit=chit_face(item.acts_as))


def treasure_text(piece: str) -> str:
    """All that an item does, without its weight, price and points."""
    kind = kind_of(piece)
    item = CONTENT.items[kind]
    values = folk.horse(item.horse, owned=True) if item.horse else _arms(item)
    return " ".join((*values, *treasures.powers(kind)))


def _item(kind: str, item: c.Item) -> Iterator[str]:
    if item.great:
        yield _("A Great Treasure.")
    if text := treasure_text(kind):
        yield text
    if item.deck != "nested" or original(kind) == "chest":
        if not item.horse:
            yield _("{weight} weight.").format(weight=weight_name(item.weight))
        yield _("Price {gold} gold.").format(gold=item.price)
    if item.reward_from:
        yield _("Selling it to the {group} earns {points} fame.").format(
            group=name(item.reward_from), points=item.fame_reward
        )
    if item.fame:
        yield _("Fame {points}.").format(points=number(item.fame, signed=True))
    if item.notoriety:
        yield _("Notoriety {points}.").format(points=number(item.notoriety, signed=True))
    if (label := LABELS.get(original(kind))) and label.text:
        yield label.text


def _attack(face: c.Face) -> str:
    if face.special == "grip":
        return _("a grip that kills if it hits again")
    if face.special:
        return _("{spell} in time {time}").format(spell=name(face.special), time=face.time)
    if face.harm is None:
        return _("no attack")
    return _("{harm} harm in time {time}").format(harm=_blow(face.harm, face.stars), time=face.time)


def _counter(counter: c.Counter) -> Iterator[str]:
    yield _("One side: {light}. The other: {dark}.").format(
        light=_attack(counter.light), dark=_attack(counter.dark)
    )


def _monster(monster: c.Monster) -> Iterator[str]:
    yield folk.hardiness(monster.size, monster.armored)
    yield from _counter(monster)
    if monster.part:
        yield _("Its {part} attacks too.").format(part=name(monster.part))
    yield _("Worth {fame} fame and {notoriety} notoriety.").format(
        fame=monster.fame, notoriety=monster.notoriety
    )


def _map_chit(piece: str, chit: c.MapChit) -> Iterator[str]:
    if chit.kind in ("site", "lost"):
        yield _(lore.OTHERS[original(chit.call)])
    elif home := next((key for key, home in DWELLINGS.of().items() if home.chit == piece), None):
        yield _("It marks the place of the {dwelling}.").format(dwelling=name(home))
    elif chit.kind == "warning":
        yield _("A warning. What it summons comes to the clearing where a character ends a turn.")
    else:
        yield _("A sound. What it summons comes to clearing {number}.").format(number=chit.clearing)
    if chit.kind == "site":
        yield _("It lies in clearing {number}. Locate it, then loot it.").format(number=chit.clearing)


def _sentences(piece: str) -> Iterator[str]:
    kind = kind_of(piece)
    if piece in ACTION_CHITS or piece.endswith((".fly", ".move", ".fight")):
        chit = values_of(piece)
        yield _(_CHITS[chit.action]).format(time=chit.time, strength=weight_name(chit.strength))
        if chit.magic_type:
            yield magic.magic_type_term(chit.magic_type).text
        if chit.effort and chit.action is not Action.MAGIC:
            yield _("Asterisks are effort: at most two a round, and playing two fatigues one.")
    elif original(piece) in lore.CHARACTERS:
        yield from map(_, lore.CHARACTERS[original(piece)][1:])
    elif piece in CONTENT.characters:
        yield LABELS[original(piece)].text or ", ".join(map(name, CONTENT.characters[piece].advantages))
    elif piece in lore.ADVANTAGES:
        yield _(lore.ADVANTAGES[piece])
    elif piece == SEASONED:
        yield _(development.SEASONED_TEXT)
    elif piece in customs.ABILITIES:
        yield customs.ability_text(piece)
    elif piece in STEED_OF:
        yield from _sentences(STEED_OF[piece])
    elif piece in NATIVE_HORSES:
        yield from folk.horse(NATIVE_HORSES[piece], owned=False)
    elif kind in CONTENT.items:
        kind = counterpart(original(kind), piece)
        yield from _item(kind, CONTENT.items[kind])
    elif kind in CONTENT.monsters:
        yield from _monster(CONTENT.monsters[kind])
    elif kind in CONTENT.parts:
        yield _("It attacks beside its owner and cannot be attacked itself.")
        yield from _counter(CONTENT.parts[kind])
    elif piece in CONTENT.natives:
        yield from folk.native(CONTENT.natives[piece])
        yield from _counter(CONTENT.natives[piece])
    elif piece in CONTENT.groups:
        yield from folk.group(piece)
    elif piece in CONTENT.visitors:
        yield from folk.visitor(piece)
    elif piece in CONTENT.map_chits:
        yield from _map_chit(piece, CONTENT.map_chits[piece])
    elif piece in TERRAIN:
        yield _(_TERRAINS[TERRAIN[piece]])
    elif piece in CONTENT.tiles:
        yield _(_LANDS[CONTENT.tiles[piece].land])
    elif piece in HIDDEN_ROADS:
        yield _("Only those who have discovered this way can use it.")
    elif original(piece) in lore.OTHERS:
        yield _(lore.OTHERS[original(piece)])
    elif piece in magic.FORMS:
        yield magic.form_term(piece).text
    else:
        yield from _magic(piece)


def _magic(piece: str) -> Iterator[str]:
    kind = kind_of(piece)
    if kind in ("familiar", "phantasm") and kind != piece:
        yield magic.glossary(kind).text
    elif kind == "curse" and kind != piece:
        yield _(lore.OTHERS[piece.rpartition("#")[2]])
    elif piece in CONTENT.spells:
        yield spell_card(piece).text
    elif piece in BANDS:
        yield _("One spell takes all of these monsters in the clearing, and they are hired together.")
    elif piece in _TOPICS:
        yield magic.glossary(_TOPICS[piece]).text


@cache
def describe(piece: str) -> str:
    """Empty for a word that needs no explaining."""
    copied = set_of(piece) > 1 and piece not in ACTION_CHITS
    return " ".join((*_sentences(piece), *([belonging(set_of(piece))] if copied else [])))
