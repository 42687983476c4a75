"""The tray while the day plays out: whose turn it is, his phases, and the dice."""

from collections.abc import Sequence
from functools import partial

import pygame

from art.palette import BRASS, CREAM, GLOW, RED, TEAL
from art.widgets import PALE
from engine.realm import events as e
from engine.realm.state import Phase
from engine.realm.terms import DiceTable, Period, Purpose
from engine.realm.views import IndividualView, View
from game.realm import rivals, sprites, words
from game.realm.board import people, tokens
from game.realm.day.panel import draw_phases, outcome_caption, slot_places, tray
from game.realm.day.results import evening_result, result_name
from game.realm.language import _, ngettext
from game.realm.panels.seats import status
from game.realm.playback import Beat, Playback
from game.realm.words.sets import set_name
from game.ui import Action, Rect, Ui, dice_roll


def draw_watching(ui: Ui, rect: Rect, playback: Playback, skip: Action | None, last_seat: int = 0) -> None:
    """`last_seat` is the one that a person last played, and may take back from the computer."""
    dice, rest = tray(ui, rect).cut_left(330, 24)
    session, view = playback.session, playback.view
    onlookers = bool(session.computers) and rivals.are_out(view, session.people)
    buttons, day = rest.cut_right(190 if onlookers else 130, 24)
    if rivals.is_at_work(view, session.people):
        who = view.individuals[view.acting or ""]
        _draw_rival(ui, dice, view, who, session.names[who.seat])
    else:
        _draw_dice(ui, dice, playback.roll, playback.met, playback.roll is not playback.beat)
    _draw_turn(ui, day, view)
    if not session.people:
        back, buttons = buttons.cut_bottom(36, 4)
        tip = _("Play as {name} again from the next choice.").format(name=session.names[last_seat])
        take = partial(session.set_computers, session.computers - {last_seat})
        ui.button("take-back", back, _("Take over"), take, tip=tip)
    button, below = buttons.centred(buttons.w, (122 if session.people else 106) if onlookers else 70).cut_top(
        70 if session.people else 62, 10 if session.people else 8
    )
    if skip and not session.rushing:
        ui.button("skip", button, _("Skip"), skip, caption=_("Space"), key=pygame.K_SPACE)
    if onlookers and session.rushing:
        ui.button("rush", below, _("Watch again"), lambda: session.rush(False))
    elif onlookers and skip:
        tip = _("The computer plays on with nothing shown, until the game ends or a person has a choice.")
        ui.button("rush", below, _("Run to the end"), session.rush, colour=TEAL, tip=tip)


def _draw_rival(ui: Ui, rect: Rect, view: View, who: IndividualView, player: str) -> None:
    head, rest = rect.cut_top(24, 6)
    ui.heading(player, head, BRASS)
    emblem, text = rest.cut_left(96, 14)
    sprites.token(ui, who.id, emblem.centre, 84, form=who.form)
    name, standing = text.cut_top(22)[1].cut_top(32)
    ui.label(words.name(who.id), name, 23, GLOW, "title")
    ui.paragraph(status(view, who), standing, 17, PALE, "italic")


def _draw_dice(ui: Ui, rect: Rect, roll: Beat | None, met: e.Met | None, old: bool) -> None:
    head, rest = rect.cut_top(24, 6)
    words_at, felt = rest.cut_right(170, 8)
    event = roll.event if roll else None
    if roll and isinstance(event, e.MonstersRolled | e.MonstersRolledApart):
        whose = set_name(event.set_number) if isinstance(event, e.MonstersRolledApart) else ""
        ui.heading(_("Monster Roll"), head, BRASS, whose)
        if dice_roll(ui, roll.number, felt.centre, event.dice, 56, [RED] * 2, still=old) and (
            line := words.journal_line(event)
        ):
            text = "".join(span.text for span in line.spans)
            size = 18 if ui.measure(text, words_at.w)[1] <= words_at.h else 15
            top = words_at.cy - ui.measure(text, words_at.w, size)[1] / 2
            ui.paragraph(text, words_at._replace(y=top), size, CREAM)
    elif roll and isinstance(event, e.Rolled):
        ui.heading(words.name(event.table), head, BRASS, words.name(event.who))
        highest = event.dice.index(max(event.dice))
        if dice_roll(ui, roll.number, felt.centre, event.dice, 56, counted=highest):
            result = result_name(event.result, event.amount)
            note = _("The higher die counts.") if len(event.dice) > 1 else _("One die only.")
            if event.table is DiceTable.HIDE:
                note += " " + _("Only a 6 fails.")
            if event.purpose and met:
                note = _("{trader}: {level}").format(
                    trader=words.name(met.trader), level=words.name(event.column)
                )
            if event.purpose is Purpose.BATTLE:
                result = evening_result(event.result)
            used = ui.paragraph(result, words_at.moved(0, 22), 22, GLOW, "bold")
            ui.paragraph(note, words_at.moved(0, 26 + used), 16, PALE, "italic")
    else:
        ui.heading(_("Dice"), head, BRASS)
        for offset in (-36, 36):
            ui.socket(Rect.around((felt.cx + offset, felt.cy), 56))


def _draw_turn(ui: Ui, rect: Rect, view: View) -> None:
    head, rest = rect.cut_top(24, 8)
    who = view.individuals.get(view.acting or "")
    if who is None:
        _draw_company(ui, head, rest, view)
        return
    plan: Sequence[Phase] = view.owned[who.id].plan if who.id in view.owned else ()
    phases = plan if len(plan) > len(who.phases) else who.phases
    count = sum(people.guide_of(view, name) == who.id for name in {**view.individuals, **view.denizens})
    party = ngettext("with {count} follower", "with {count} followers", count).format(count=count)
    ui.heading(_("{name}'s turn").format(name=words.name(who.id)), head, BRASS, party if count else "")
    captions, row = rest.cut_bottom(26, 6)
    places = slot_places(row, max(4, len(phases)))
    draw_phases(ui, places, phases, len(who.phases) - 1, who=who)
    for index, place in enumerate(places[: len(phases)]):
        now, done = index == len(who.phases) - 1, index < len(who.phases) - 1
        caption = _("Now") if now else outcome_caption(who, index) if done else _("To come")
        ui.label(
            caption, Rect(place.x, captions.y, place.w, captions.h), 16, CREAM if now else PALE, align=0.5
        )


def _draw_company(ui: Ui, head: Rect, rect: Rect, view: View) -> None:
    """Between turns: everyone in the Realm."""
    ui.heading(_("In the Realm") if view.period is not Period.SETUP else _("Setting up"), head, BRASS)
    everyone = [who for who in view.individuals.values() if not who.employer]
    row = rect._replace(w=min(rect.w, 8 * 72))
    for who, place in zip(everyone, row.grid(8, 2 if len(everyone) > 8 else 1), strict=False):
        sprites.token_of(ui, who, place.centre, tokens.TOKEN * 0.875)
        ui.region(f"company:{who.id}", place, tip=words.name(who.id))
