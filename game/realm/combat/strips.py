"""Beneath the clearing: the places and buttons of the step in hand."""

from collections.abc import Callable
from functools import partial

from art.palette import FADED, INK, RED, TEAL, VIOLET
from engine.realm.asking import Ask
from engine.realm.belongings import BROOMSTICK
from engine.realm.terms import FOREST
from game.realm import words
from game.realm.board.dangers import monsters_in
from game.realm.combat import pieces
from game.realm.combat.book import (
    BOOK_HEIGHT,
    CARD,
    CARD_HEIGHT,
    book_height,
    carry_card,
    draw_adding,
    draw_book,
)
from game.realm.combat.frame import Frame
from game.realm.combat.places import Place, draw_places, height_of, signpost
from game.realm.combat.spell_targets import aiming_height, draw_aiming
from game.realm.language import _, pgettext
from game.ui import Button, Rect, button_row
from game.ui.bars import row_width


def _luring(frame: Frame, strip: Rect) -> None:
    moves = frame.moves
    offers = [
        ("lure_all", _("Lure them all"), _("Every hostile denizen that can be lured attacks you.")),
        ("unhide", _("Step out of hiding"), _("Monsters that nobody lures may then pick you.")),
    ]
    if frame.can_stay_hidden:
        tip = _("Lure nothing, and stay hidden for now. Next you may run, or choose a target.")
        offers.append(("done", _("Ambush or run"), tip))
    elif not frame.is_only_prey:
        tip = _("You are asked nothing more until someone goes for you. It does not protect you.")
        offers.append(("lie_low", _("Fight only if attacked"), tip))
    buttons = [
        Button(name, label, act, tip=tip) for name, label, tip in offers if (act := moves.action(name))
    ]
    button_row(frame.ui, buttons, strip.cx - row_width(buttons) / 2, strip.bottom - 42, 42)


def _deploying(frame: Frame, strip: Rect) -> None:
    row = strip.cut_bottom(56)[0]
    if frame.moves.offers("flip"):
        place, row = row.cut_right(190, 20)
        flip_place(frame, place)
    text = _("A foe that you attack leaves the one whom it was fighting, and turns on its last attacker.")
    if frame.moves.offers("charge"):
        text = _("A charge is your action. It fixes your target, who needs a faster chit to run.")
    frame.ui.paragraph(
        text, row.moved(0, (row.h - frame.ui.measure(text, row.w, 17, "italic")[1]) / 2), 17, FADED, "italic"
    )


def flip_place(frame: Frame, rect: Rect) -> None:
    ui = frame.ui
    ui.socket(rect, False, "#6a421c28", TEAL + "c0")
    mark, label = rect.inset(10, 0).cut_left(30, 4)
    ui.icon("reverse", mark.centre, 28, TEAL)
    ui.label(_("Flip"), label, 17, INK, "title", 0.5)
    ui.target("flip", rect, tip=_("Drop a hireling here to show his other side, or just click him."))


def _aiming(frame: Frame, strip: Rect) -> None:
    chit, beside = strip.cut_bottom(56)[0].centred(560, 56).cut_left(56, 18)
    frame.attention(chit)
    text = _("Drag your attention chit to the foe that you will attack this round, or just click that foe.")
    frame.ui.paragraph(text, beside.moved(0, 5), 19)


def _road(frame: Frame, place: str, to: str) -> Place:
    """The map is out of sight, so the sign says what waits there."""
    tip = _("You stop on the road. Tomorrow you must first move to one of its ends.")
    if monsters := monsters_in(frame.view, to):
        tip = (
            _("Now in {place}: {monsters}.").format(place=words.name(to), monsters=words.counted(monsters))
            + " "
            + tip
        )
        return signpost(frame.ui, place, "pawprint", _("Run: monsters"), words.name(to), RED, tip)
    return signpost(frame.ui, place, "wooden-sign", _("Run towards"), words.name(to), TEAL, tip)


def _action_places(frame: Frame) -> list[Place]:
    moves, fight, ui, me = frame.moves, frame.fight, frame.ui, frame.me or ""
    places = []
    for place in dict.fromkeys(option.place for option in moves.options if option.place):
        match place.split(":"):
            case ["road", to] if to == FOREST:
                places.append(signpost(ui, place, "pine-tree", _("Run into"), _("the forest"), TEAL))
            case ["road", to]:
                places.append(_road(frame, place, to))
            case ["sky", to]:
                places.append(signpost(ui, place, "feathered-wing", _("Fly to"), words.name(to), TEAL))
            case ["berserk"]:
                places.append(signpost(ui, place, "muscle-up", _("Go berserk"), _("Berserk chit"), RED))
            case ["active"]:
                places.append(signpost(ui, place, "fairy-wand", _("Raise"), _("your protection"), VIOLET))
            case ["fatigued"]:
                tip = _("Fatigues a colour chit. Once rested, it is a Magic chit again.")
                places.append(
                    signpost(ui, place, "hourglass", _("Discard colour"), _("takes no action"), VIOLET, tip)
                )
    if moves.kind != Ask.ENCOUNTER:
        return places
    if not (moves.offers("run") or moves.offers("fly") or frame.quiet):
        places.insert(0, signpost(ui, "road:", "wooden-sign", _("Run away"), _("Not possible now"), FADED))
    if weapon := fight.weapon_of(me):
        title, able = _("Unalert") if weapon.alerted else pgettext("a weapon", "Alert"), moves.offers("alert")
        note, draw = (
            words.name(weapon.id) if able else _("Not possible now"),
            partial(pieces.weapon, ui, weapon),
        )
        tip = _("An alerted weapon uses the values on its red side. A miss alerts it, and a hit unalerts it.")
        places.append(Place("weapon", draw, title, note, RED if able else FADED, tip=tip))
    return places


def _actions(frame: Frame, strip: Rect) -> None:
    book, strip = strip.cut_bottom(book_height(frame))
    if places := _action_places(frame):
        heading, below = strip.cut_top(6)[1].cut_top(24, 6)
        note = _("or none: just stand and fight") if frame.fight.is_attacked(frame.me or "") else _("or none")
        frame.ui.heading(_("One action"), heading, note=note)
        draw_places(frame.ui, below, places)
    if book.h:
        draw_book(frame, book)


def _invoking(frame: Frame, strip: Rect) -> None:
    card, beside = strip.cut_top(10)[1].cut_left(CARD, 20)
    carry_card(frame, BROOMSTICK, BROOMSTICK, card.centre, frame.moves.action("invoke"))
    draw_places(frame.ui, beside, _action_places(frame))


def strip_for(frame: Frame) -> tuple[float, Callable[[Frame, Rect], None] | None]:
    """Its height, and what draws it."""
    if frame.moves.offers("target") and not frame.my_target:
        return 66, _aiming
    match frame.moves.kind:
        case Ask.LURE:
            return 54, _luring
        case Ask.DEPLOY:
            return 66, _deploying
        case Ask.TARGET:
            return 66, _aiming
        case Ask.ENCOUNTER:
            places = _action_places(frame)
            return (36 + height_of(places) if places else 0) + book_height(frame), _actions
        case Ask.SPELL_TARGET:
            return aiming_height(frame), draw_aiming
        case Ask.ADD_SPELL:
            return BOOK_HEIGHT, draw_adding
        case Ask.INVOKE:
            return CARD_HEIGHT + 10, _invoking
    return 0, None
