"""Aiming a spell: its card, and those of its targets that do not stand in the clearing."""

from collections.abc import Callable
from functools import partial

from art.palette import VIOLET
from engine.realm.board import TERRAIN
from engine.realm.content import CONTENT, GROUP_OF, ITEMS, SPELLS
from engine.realm.magic.aiming import AIMS
from engine.realm.terms import SPELL
from engine.realm.views import ItemView
from game.realm import magic_sprites, sprites, words
from game.realm.combat.book import CARD, CARD_HEIGHT, carry_card
from game.realm.combat.frame import Frame
from game.realm.combat.places import Place, draw_places, height_of
from game.realm.language import _
from game.ui import Point, Rect, Tip


def aims_at_several(frame: Frame) -> bool:
    casting = frame.fight.spell_of(frame.me or "")
    return casting is not None and AIMS[SPELLS[casting.spell].target].several


def _places(frame: Frame, spell: str) -> list[Place]:
    fight = frame.fight
    shown = {*fight.counters_of(fight.denizens), *fight.present, *fight.individuals[frame.me or ""].chits}
    places = []
    for target, option in frame.moves.places(SPELL).items():
        if target not in shown:
            draw, title, note = _look(frame, spell, target)
            places.append(
                Place(target, draw, title, note, VIOLET, frame.moves.action(option), Tip(title, note))
            )
    return places


def _look(frame: Frame, spell: str, target: str) -> tuple[Callable[[Point, float], object], str, str]:
    """How a target is drawn, its name, and a note."""
    ui, fight = frame.ui, frame.fight
    if target in TERRAIN or target in CONTENT.tiles:
        marker = partial(magic_sprites.spell_marker, ui, spell, on_tile=target not in TERRAIN)
        return marker, words.name(target), _("this clearing") if target in TERRAIN else _("the whole tile")
    if members := [name for name in fight.denizens if GROUP_OF.get(name) == target]:
        return partial(sprites.token, ui, members[0]), words.name(target), _("all who are here")
    if casting := next((casting for casting in fight.castings if casting.id == target), None):
        note = _("on {targets}").format(targets=words.counted(casting.bearers))
        return partial(magic_sprites.spell_marker, ui, casting.spell), words.spell_name(casting.spell), note
    if target.startswith("curse#"):
        _kind, who, curse = target.split("#")
        note = _("on {targets}").format(targets=words.name(who))
        return partial(magic_sprites.badge, ui, "cursed"), words.name(curse), note
    if target in ITEMS:
        owners = (
            name for name, who in fight.individuals.items() for item in who.belongings if item.id == target
        )
        icon = partial(ui.icon, "rune-tablet", colour=VIOLET)
        draw = icon if sprites.is_card(target) else partial(sprites.item, ui, ItemView(target))
        return draw, words.name(target), words.counted(owners)
    if target in CONTENT.map_chits:
        return partial(ui.icon, "horn-call", colour=VIOLET), words.name(target), _("Sound chit")
    return partial(magic_sprites.badge, ui, "spell"), words.name(target), ""


def aiming_height(frame: Frame) -> float:
    casting = frame.fight.spell_of(frame.me or "")
    return 14 + max(CARD_HEIGHT, height_of(_places(frame, casting.spell))) if casting else 0


def draw_aiming(frame: Frame, strip: Rect) -> None:
    ui, casting = frame.ui, frame.fight.spell_of(frame.me or "")
    if casting is None:
        return
    places, strip = _places(frame, casting.spell), strip.cut_top(14)[1]
    width = strip.w if len(places) > 1 else min(strip.w, 520)
    card, beside = strip.centred(width, strip.h).cut_left(CARD, 24)
    if places:
        draw_places(ui, beside, places)
    else:
        text = _("Target: {target}").format(target=words.spell_card(casting.spell).target)
        if casting.targets:
            text = _("Aimed at: {targets}. Click one to spare it.").format(
                targets=words.counted(map(frame.fight.seen_as, casting.targets))
            )
        ui.paragraph(text, beside.centred(beside.w, ui.measure(text, beside.w, 19)[1]), 19)
    carry_card(frame, SPELL, casting.spell, card.centre)
