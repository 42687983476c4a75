"""The sheet in the middle of a fight: who is still standing, and both sides' dice."""

from art.kingdom import pieces
from art.palette import AMBER, CREAM, FADED, GLOW, GREEN, INK, RED, TEAL, VIOLET
from engine.kingdom import events as e
from engine.kingdom.blows import foe_dice, hero_dice
from engine.kingdom.content import FOES
from engine.kingdom.kit import kit_of
from engine.kingdom.terms import DUEL_RESISTANCE
from game.kingdom import sprites
from game.kingdom.context import Context
from game.kingdom.fight.bout import Blow, Bout
from game.kingdom.language import _, ngettext
from game.kingdom.panels.dice import PITCH, draw_dice, spots
from game.playback import Beat
from game.ui import Rect, Ui
from game.words import N_

LABELS, DIE = 190, 68
FOES_DIE, SAVING_DIE = "#7c2420", "#b8c8d8"
VERDICTS = {"hit": (N_("Hit"), GREEN), "key": (N_("Key"), AMBER)}
DEFENCES = {"armour": N_("Armour"), "shield": N_("Shield"), "legend": N_("Aegis"), "ward": N_("Ward")}


def draw_arena(ui: Ui, rect: Rect, context: Context, bout: Bout, beat: Beat | None) -> None:
    ui.panel(rect)
    foes, ours, theirs, defence = rect.inset(30, 24).rows(4, 6)
    names = context.session.names
    if bout.foe:
        foe = FOES[bout.foe]
        needs = _("A {least} or more hits.").format(least=foe.resistance)
        if foe.key:
            text = _("With one {key} or more, each other {least} or more hits.")
            needs = text.format(key=foe.key, least=foe.resistance)
        standing = sum(life > 0 for life in bout.lives())
        count = _("{standing} of {number} standing").format(standing=standing, number=bout.number)
        _draw_foes(ui, _lane(ui, foes, _("Your foes"), count, VIOLET), bout, bout.foe)
        wounds = _("A {least} or more wounds.").format(least=foe.wounds_on)
        titles = (_("You strike"), needs), (_("They strike"), wounds)
    else:
        needs = _("A {least} or more hits.").format(least=DUEL_RESISTANCE)
        titles = (names[bout.seat], needs), (names[bout.seats[1]], needs)
        _draw_duellists(ui, _lane(ui, foes, _("A duel"), _("To the death"), VIOLET), context, bout)
    due = _dice_due(context, bout)
    if bout.flight:
        _draw_flight(ui, _lane(ui, ours, _("You flee"), "", TEAL), bout.flight, beat)
    else:
        _draw_blow(ui, _lane(ui, ours, *titles[0], TEAL), bout, bout.ours, due[0], beat, CREAM)
    _draw_blow(ui, _lane(ui, theirs, *titles[1], RED), bout, bout.theirs, due[1], beat, FOES_DIE)
    latest = bout.ours if bout.striking else bout.theirs
    room = _lane(ui, defence, _("Defence"), _("Armour first, then the shield."), AMBER)
    _draw_defences(ui, room, latest.defences if latest else (), beat)


def _dice_due(context: Context, bout: Bout) -> tuple[int, int]:
    """How many each side will roll."""
    hero, rival = context.view.heroes[bout.seat], context.view.heroes[bout.seats[-1]]
    if bout.foe:
        return hero_dice(kit_of(hero), hero.charms.dice, 0), foe_dice(
            FOES[bout.foe], bout.life, hero.charms.hex
        )
    return (
        hero_dice(kit_of(hero), hero.charms.dice, rival.charms.hex),
        hero_dice(kit_of(rival), rival.charms.dice, hero.charms.hex),
    )


def _lane(ui: Ui, rect: Rect, title: str, note: str, colour: str) -> Rect:
    labels, room = rect.cut_left(LABELS, 10)
    height = 30 + ui.measure(note, labels.w, 16, "italic")[1]
    head, below = labels.centred(labels.w, height).cut_top(30)
    ui.label(title, head, 21, colour, "title")
    ui.paragraph(note, below, 16, FADED, "italic")
    ui.wash(room, colour + "22", 10, colour + "70")
    return room


def _draw_foes(ui: Ui, rect: Rect, bout: Bout, foe: str) -> None:
    full = FOES[foe].life
    pitch = min(rect.w / bout.number - 2, 92 if full == 1 else 110 + 30 * full)
    size = round(min(rect.h - 20, pitch - 8, 88) / 4) * 4
    for life, cell in zip(
        bout.lives(), rect.centred(pitch * bout.number, rect.h).columns(bout.number), strict=True
    ):
        badge, hearts = cell.cut_left(cell.w if full == 1 else size + 12)
        if life:
            sprites.foe_counter(ui, foe, badge.centre, size)
        else:
            ui.icon("skull", badge.centre, size * 0.62, FADED + "90")
        for index in range(full if full > 1 else 0):
            ui.paint(
                pieces.heart, 0, 0, 28, index < life, at=(hearts.x + 16 + index * 30, hearts.cy), size=28
            )


def _draw_duellists(ui: Ui, rect: Rect, context: Context, bout: Bout) -> None:
    ui.icon("crossed-swords", rect.centre, 48, RED)
    right = context.on_the_right(bout.seats)
    for seat in bout.seats:
        side = 1 if seat == right else -1  # each beside its own sheet
        hero = context.view.heroes[seat]
        if hero.archetype and hero.colour:
            sprites.emblem(ui, hero.archetype, hero.colour, (rect.cx + side * 90, rect.cy), 80)


def _die_size(rect: Rect, count: int) -> int:
    return int(min(DIE, rect.h * 0.48, (rect.w - 16) / max(1, count) / PITCH) // 2 * 2)


def _draw_blow(
    ui: Ui, rect: Rect, bout: Bout, blow: Blow | None, due: int, beat: Beat | None, colour: str
) -> None:
    total, row = rect.cut_right(86)
    if blow is None:
        size = _die_size(row, due)
        for at in spots((row.cx, row.cy - 10), due, size):
            ui.socket(Rect.around(at, size), colour="#00000014", edge=FADED + "90")
        return
    size, centre = _die_size(row, len(blow.dice)), (row.cx, row.cy - 10)
    if not draw_dice(ui, centre, blow.dice, size, beat, blow.event, colour):
        return
    verdicts = bout.verdicts(blow)
    for index, (verdict, (x, y)) in enumerate(zip(verdicts, spots(centre, len(verdicts), size), strict=True)):
        if index in blow.changed:
            ui.icon("sparkle", (x + size / 2, y - size / 2), 26, GLOW, INK)
        if verdict in VERDICTS:
            word, ink = VERDICTS[verdict]
            ui.pill(
                _(word), (x, y + size / 2 + 16), RED if colour == FOES_DIE and verdict == "hit" else ink, 15
            )
    hits = verdicts.count("hit")
    ui.text(str(hits), (total.cx, total.cy + 6), 44, INK if hits else FADED, "bold", 0.5)
    ui.text(ngettext("hit", "hits", hits), (total.cx, total.cy + 28), 17, FADED, "italic", 0.5)


def _draw_flight(ui: Ui, rect: Rect, flight: e.FlightTried, beat: Beat | None) -> None:
    if draw_dice(ui, (rect.x + 80, rect.cy), (flight.die,), _die_size(rect, 1), beat, flight):
        text = (
            _("You get away.")
            if flight.escaped
            else _("Caught: you needed {needs}.").format(needs=flight.needs)
        )
        ui.label(text, rect.cut_left(140)[1], 24, GREEN if flight.escaped else RED, "bold")


def _draw_defences(ui: Ui, rect: Rect, defences: tuple[e.Defended, ...], beat: Beat | None) -> None:
    shares = [max(2, len(defence.dice)) for defence in defences]
    unit = rect.w / max(1, sum(shares))
    for defence, share in zip(defences, shares, strict=True):
        cell, rect = rect.cut_left(unit * share)
        centre, size = (cell.cx, cell.cy - 14), min(44, _die_size(cell, len(defence.dice)))
        if not defence.dice:
            ui.icon("bolt-shield", centre, 46, VIOLET)
        if not defence.dice or draw_dice(ui, centre, defence.dice, size, beat, defence, SAVING_DIE):
            text = _("{defence} stops {count}").format(defence=_(DEFENCES[defence.by]), count=defence.stopped)
            ui.label(
                text,
                Rect(cell.x, cell.cy + 14, cell.w, 28),
                18,
                GREEN if defence.stopped else FADED,
                "bold",
                0.5,
            )
