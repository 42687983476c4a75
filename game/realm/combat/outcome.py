"""What a beat adds to a melee sheet: dice, blows in flight, and a word for how each ended."""

from art.palette import AMBER, CREAM, FADED, GLOW, GREEN, RED, VIOLET
from art.realm import melee
from engine import Event
from engine.realm import events as e
from engine.realm.terms import Lane
from game.realm import words
from game.realm.combat.frame import Frame
from game.realm.combat.sheet import DICE_SETTLE, Sheet
from game.realm.language import _
from game.realm.words.optional_combat import sum_text
from game.ui import Point, Rect, Text, dice_roll
from game.ui.canvas import plain
from game.ui.geometry import between

LANDS = 0.25  # the share of a beat that a blow is in flight
TRAIL = 9


def draw_on_sheet(sheet: Sheet, event: Event) -> None:
    frame, ui = sheet.frame, sheet.frame.ui
    match event:
        case e.Repositioned():
            zone = next(index for index, zone in enumerate(sheet.zones) if event.moves[0][0] in zone)
            row = sheet.areas(Lane.SWING)[zone]
            dice_roll(ui, id(event), (sheet.gutter.cx - 6, row.bottom - 28), [event.die], 46)
        case e.TacticsRolled() if sheet.of_character:
            foes = sheet.plans[event.lane].foes
            dice_roll(ui, id(event), (foes.cx, foes.y - 16), event.dice, 36)
            if frame.progress >= DICE_SETTLE:
                word, colour = (_("Flips"), VIOLET) if event.flipped else (_("No change"), FADED)
                ui.pill(word, (foes.cx + 20, foes.bottom + 16), colour)
        case e.TacticsRolled():
            for counter in event.flipped:
                ui.pill(_("Flips"), (frame.spots[counter].cx, frame.spots[counter].y), VIOLET)
        case e.Missed() | e.AttackCancelled() if start := _origin(sheet, event.attacker):
            word = _("Miss") if isinstance(event, e.Missed) else _("Too late")
            ui.pill(word, start.centre, CREAM, 19 if start.w >= 76 else 15)
        case e.Hit():
            _hit(sheet, event)
        case e.ArmorHarmed():
            row = sheet.plans[Lane.SWING].maneuver
            word = _("{armor} destroyed") if event.destroyed else _("{armor} damaged")
            ui.pill(word.format(armor=words.name(event.armor)), (row.right, row.y - 16), AMBER, 21)
        case e.HorseKilled() if spot := frame.spots.get(event.horse) or frame.spots.get(event.who):
            ui.pill(_("Horse killed"), (spot.cx, spot.bottom + 4), RED, 19)
        case e.Unhired() if event.reason != "killed":
            for spot in filter(None, map(frame.spots.get, event.natives)):
                ui.pill(_("Deserts"), spot.centre, AMBER, 17)
        case e.Seized() if spot := frame.spots.get(event.monster):
            ui.glow(spot.inset(-4), colour=RED)
            ui.pill(_("Seized!"), (spot.cx, spot.y - 8), RED, 22)
        case e.BountyWon() if spot := frame.spots.get(event.victim):
            word = _("+{fame:g} Fame, +{notoriety:g} Notoriety").format(
                fame=round(event.fame, 1), notoriety=round(event.notoriety, 1)
            )
            ui.pill(word, (spot.cx, spot.bottom - 30 * frame.progress), GLOW, 19)


def draw_roll(frame: Frame, area: Rect, event: e.Rolled, told: Text = "") -> None:
    """A roll on a table, on a plaque in the middle, with its sum unless something else is `told`."""
    told = told or (sum_text(event) if event.terms else "")
    ui, width = frame.ui, 560 if told else 300
    plaque = area.centred(width, 150 + (ui.measure(told, width - 60, 19)[1] if told else 0))
    ui.leather(plaque)
    title = Rect(plaque.x + 20, plaque.y + 16, plaque.w - 40, 30)
    ui.label(words.name(event.table), title, 21, GLOW, "title", 0.5)
    counted = event.dice.index(max(event.dice))
    dice_roll(ui, id(event), (plaque.cx, plaque.y + 90), event.dice, counted=counted)
    if told and not frame.rolling:
        ui.paragraph(plain(told), Rect(plaque.x + 30, plaque.y + 130, width - 60, 0), 19, CREAM, align=0.5)


def _origin(sheet: Sheet, attacker: str) -> Rect | None:
    return sheet.blows.get(attacker) or sheet.frame.spots.get(attacker)


def _hit(sheet: Sheet, hit: e.Hit) -> None:
    frame, ui = sheet.frame, sheet.frame.ui
    start, play = _origin(sheet, hit.attacker), frame.fight.play_of(hit.target)
    end = frame.spots.get(hit.horse or hit.target)
    if hit.target == sheet.owner and play:
        plan = sheet.plans[hit.lane if hit.armor else play.maneuver_lane or hit.lane]
        end = plan.armor if hit.armor else plan.maneuver
    if not (start and end):
        return
    flown = min(1, frame.progress / LANDS)
    colour = GREEN if frame.me and frame.fight.controller(hit.attacker) == frame.me else RED
    ui.glow(start.inset(-3), colour=CREAM)
    _trail(frame, start.centre, end.centre, flown, colour)
    if flown == 1:
        ui.paint(melee.impact, 104, "#e8782c", at=end.centre, size=104)
        if hit.harm is not None:
            ui.paint(melee.harm_disc, 40, hit.harm.name, RED, at=end.centre, size=40)
        verdicts = {
            "killed": _("Horse killed") if hit.horse else _("Killed"),
            "wounded": _("Wound"),
            "serious": _("Serious wound"),
            "absorbed": _("No harm"),
            "spell": _("Magic"),
        }
        ui.pill(
            verdicts[hit.outcome], (end.cx, end.cy + 50), FADED if hit.outcome == "absorbed" else colour, 20
        )


def _trail(frame: Frame, start: Point, end: Point, flown: float, colour: str) -> None:
    for step in range(2, round(TRAIL * flown) + 1):
        frame.ui.wash(Rect.around(between(start, end, step / TRAIL), 6 + step), colour, 8, CREAM)
