"""The leather along the bottom: whose turn it is, his effort and his chits."""

from functools import partial

from art.palette import BRASS, CREAM, GLOW, LEATHER, RED
from art.pieces import effort_mark
from art.widgets import PALE
from engine.realm.asking import Ask
from engine.realm.combat.limits import effort_of
from engine.realm.components import ActionChit
from engine.realm.content import ACTION_CHITS, CONTENT, FORM_FACES, ITEMS, STEED_OF
from engine.realm.state import Play
from engine.realm.terms import SPELL, Action, ChitState, Stage
from game.realm import magic_sprites, sprites, words
from game.realm.combat import pieces
from game.realm.combat.account import maneuver_name
from game.realm.combat.frame import Frame
from game.realm.combat.optional_advice import getaway
from game.realm.language import _, ngettext, pgettext
from game.realm.roll_odds import percent
from game.ui import Rect, Tip
from game.words import N_, SOURCE_LANGUAGE, language

PAYMENTS: dict[str, str] = {Ask.FATIGUE: "hourglass", Ask.CHANGE: "cycle", Ask.WOUND: "droplet"}
_PLAYING = (Ask.ENCOUNTER, Ask.MELEE, *PAYMENTS)
_STATES = {
    ChitState.FATIGUED: N_("Fatigued"),
    ChitState.WOUNDED: N_("Wounded"),
    ChitState.ALERTED: N_("Alerted"),
    ChitState.ENCHANTED: N_("Colour"),
    ChitState.COMMITTED: N_("In spell"),
}
WIDEST_CELL = 110


def draw(frame: Frame, rect: Rect, me: str) -> None:
    identity, chits = rect.cut_left(304, 14)
    if frame.fight.fighters[me].absent:
        _elsewhere(frame, identity, chits, me)
    else:
        _identity(frame, identity, me)
        _chits(frame, chits, me)


def _elsewhere(frame: Frame, identity: Rect, beside: Rect, me: str) -> None:
    _name_plate(frame, identity, me, identity.cy - 30)
    text = _("You are not in this clearing, and fight only through your hirelings: {hirelings}.")
    text = text.format(hirelings=words.counted(frame.fight.hirelings_of(me)) or _("none is left"))
    height = frame.ui.measure(text, beside.w, 19, "italic")[1]
    frame.ui.paragraph(text, beside.centred(beside.w, height), 19, PALE, "italic")


def _name_plate(frame: Frame, rect: Rect, me: str, top: float) -> tuple[Rect, Rect]:
    """Returns the token's place, and the room beside it."""
    badge, rest = rect.cut_left(88, 10)
    frame.token(me, badge.centre, 88)
    title = Rect(rest.x, top, rest.w, 32)
    frame.ui.label(words.name(me), title, 26, GLOW, "title")
    frame.ui.label(frame.player_of(me), title.moved(0, 26)._replace(w=rest.w - 70), 17, CREAM)
    return badge, rest


def payment_place(frame: Frame, rect: Rect) -> None:
    """Where the chit goes that is fatigued, wounded or taken back."""
    ui, kind = frame.ui, Ask(frame.moves.kind or "")
    label = {Ask.FATIGUE: _("Fatigued"), Ask.CHANGE: _("Back in play"), Ask.WOUND: _("Wounded")}[kind]
    ui.socket(rect)
    ui.icon(PAYMENTS[kind], (rect.cx, rect.cy - 16), 44, PALE)
    ui.label(label, rect.cut_bottom(46)[0], 19, CREAM, "title", 0.5)
    ui.target(frame.moves.options[0].place or "", rect)


def _in_play(frame: Frame, me: str) -> Play:
    """Once the round is being paid for, the chits are back in the hand."""
    return (frame.fight.stage is not Stage.FATIGUE and frame.fight.play_of(me)) or Play()


def _identity(frame: Frame, rect: Rect, me: str) -> None:
    ui, fighter, play = frame.ui, frame.fight.fighters[me], _in_play(frame, me)
    badge, rest = _name_plate(frame, rect, me, rect.cy - 58)
    if frame.quiet:
        return
    ui.text(_("Effort this round"), (rest.x, rect.cy + 20), 17, PALE, "italic")
    effort = effort_of({*fighter.used, play.attack, play.ready, play.maneuver, play.own})
    for index in range(fighter.effort_limit):
        colour = GLOW if index < effort else "#6b5a44"
        ui.paint(effort_mark, 0, 0, 9, colour, at=(rest.x + 11 + index * 26, rect.cy + 40), size=20)
    count = _("{used} of {limit}").format(used=effort, limit=fighter.effort_limit)
    ui.text(count, (rest.x + 6 + fighter.effort_limit * 26, rect.cy + 47), 20, CREAM, "bold")
    note = _(
        "The chits that you play in a round may have {limit} asterisks in all. The second one tires you."
    )
    tip = Tip(_("Effort"), note.format(limit=fighter.effort_limit))
    ui.region("effort", Rect(rest.x, rect.cy, rest.w - 70, 56), tip=tip)
    if fighter.wounds:
        wounds = ngettext("{count} wound due", "{count} wounds due", fighter.wounds).format(
            count=fighter.wounds
        )
        ui.pill(wounds, (badge.cx, badge.cy + 48), RED)
    if (
        frame.moves.kind != Ask.ENCOUNTER and me not in frame.fight.forms
    ):  # then the weapon lies among the actions
        _weapon(frame, Rect.around((rest.right - 32, rect.cy + 14), 60), me)


def _weapon(frame: Frame, place: Rect, me: str) -> None:
    ui, weapon = frame.ui, frame.fight.weapon_of(me)
    pieces.weapon(ui, weapon, place.centre, 60)
    about = partial(sprites.item_tip, weapon, owned=False) if weapon else partial(sprites.tip, "dagger")
    if frame.moves.kind == Ask.MELEE:
        ui.target("weapon", place, tip=about)
    else:
        ui.region("held-weapon", place, tip=about)


def _chits(frame: Frame, rect: Rect, me: str) -> None:
    ui, moves = frame.ui, frame.moves
    heading, row = rect.cut_top(24, 6)
    playing = moves.kind in _PLAYING or moves.offers("charge")
    note = _("dimmed chits cannot be chosen now: point at one to see why") if playing else ""
    form = None if moves.kind in PAYMENTS else frame.fight.forms.get(me)
    title = _("Your shape: {form}").format(form=words.name(form)) if form else _("Your chits")
    ui.heading(title, heading, BRASS, note)
    if moves.kind == Ask.MELEE or moves.offers("unaim"):
        ui.target("hand", row.inset(-4, -2))
    held, play = _held(frame, me, form), _in_play(frame, me)
    width, spell = min(WIDEST_CELL, row.w / max(1, len(held))), frame.fight.spell_of(me)
    size = min(84, (width - 6) // 4 * 4, (row.h - 26) // 4 * 4)
    for index, (chit, state) in enumerate(held.items()):
        cell = row._replace(x=row.x + index * width, w=width)
        place = Rect.around((cell.cx, cell.y + 4 + size / 2), size)
        if chit in (play.attack, play.second, play.maneuver, play.own) or (
            moves.laid and chit == moves.laid[0]
        ):
            ui.socket(place)
        else:
            _chit(frame, me, chit, state, place, playing)
        if spell and spell.pending and chit in spell.targets:
            magic_sprites.spell_marker(ui, spell.spell, (place.right - 6, place.y + 4), 28)
        if caption := _caption(frame, me, chit, state):
            ui.label(caption, Rect(cell.x - 2, place.bottom + 5, cell.w + 4, 20), 15, PALE, align=0.5)


def _held(frame: Frame, me: str, form: str | None) -> dict[str, ChitState]:
    """His chits, or in another shape only his colour chits; then all that stands for one."""
    who, spell = frame.fight.individuals[me], frame.fight.spell_of(me)
    chits = sorted(who.chits, key=lambda chit: _rank(who.values_of(chit)))
    held = {chit: who.chits[chit] for chit in chits if not form or who.chits[chit] is ChitState.ENCHANTED}
    # While a change of shape is being replayed, his pieces are still those of the last one.
    others = [
        piece for piece in who.pieces if piece not in who.chits and who.form == frame.fight.forms.get(me)
    ]
    others += [page.item for page in frame.book if page.item and frame.moves.kind == Ask.ENCOUNTER]
    others += who.artifacts if frame.moves.kind == Ask.ENCOUNTER else ()
    if spell and not spell.pending and frame.fight.variant.is_attack(spell.spell):
        others.append(SPELL)
    return held | dict.fromkeys(others, ChitState.ACTIVE)


def _rank(values: ActionChit) -> tuple[int, str, int, int, int]:
    """Moves, then Fights, each from the least effort to the most; then Magic, by type."""
    family = list(Action).index(values.action.family)
    return family, values.magic_type or "", values.effort, values.strength, values.time


def _chit(frame: Frame, me: str, chit: str, state: ChitState, place: Rect, playing: bool) -> None:
    ui, moves = frame.ui, frame.moves
    places = moves.places(chit)
    reason = moves.refusal(chit) if playing and not places else None
    click = moves.action(next(iter(places.values()))) if places and moves.kind in PAYMENTS else None
    click = click or moves.action(f"aim:{chit}") or moves.action(f"unaim:{chit}")
    if click or (
        moves.laid
        and moves.laid[1] in places
        and _is_colour(frame, me, moves.laid[0]) != _is_colour(frame, me, chit)
    ):
        ui.glow(place.inset(-1))
    draw = partial(pieces.playable, ui, frame.fight, me, chit, size=place.w, state=state)
    tip = Tip(name_of(frame, me, chit), reason) if reason else partial(_about, frame, me, chit, state)
    moves.piece(ui, chit, place, draw, click or moves.action(f"withdraw:{chit}"), tip, disabled=reason)
    if reason:
        ui.wash(place.inset(-1.5).moved(0.5, 1), LEATHER + "90", 8)


def _is_colour(frame: Frame, me: str, piece: str) -> bool:
    return piece in frame.fight.individuals[me].colour_pieces


def name_of(frame: Frame, who: str, piece: str) -> str:
    """By the values that it has now."""
    if piece == SPELL and (casting := frame.fight.spell_of(who)):
        return words.spell_name(casting.spell)
    if piece in ITEMS or piece in STEED_OF:
        return words.name(piece)
    return words.chit_face(frame.fight.values_of(who, piece))


def _about(frame: Frame, me: str, chit: str, state: ChitState) -> Tip:
    name = name_of(frame, me, chit)
    if chit == SPELL:
        return Tip(name, _("Your attack this round. Drop it on Thrust, Swing or Smash."))
    if chit in STEED_OF:
        text = _(
            "Played like a Move chit, with no effort. While you maneuver on your horse, it takes the blows."
        )
        return Tip(name, text)
    if chit in ITEMS:
        return sprites.tip(chit)
    if chit in ACTION_CHITS:
        return sprites.chit_tip(chit, state, frame.fight.values_of(me, chit))
    if chit.endswith(".fly"):
        return Tip(name, _("Fly away with it, or maneuver with it as with a Move chit."))
    return Tip(
        name, _("Played like a chit, with no effort. Your attack and your move must be from one side.")
    )


def _caption(frame: Frame, me: str, chit: str, state: ChitState) -> str:
    play = _in_play(frame, me)
    if chit == play.attack and play.attack_lane:
        return words.name(play.attack_lane)
    if chit == play.second and play.second_lane:
        return words.name(play.second_lane)
    if chit == play.maneuver and play.maneuver_lane:
        return maneuver_name(play.maneuver_lane)
    if chit == play.own and play.own_lane:
        return maneuver_name(play.own_lane)
    for option in frame.moves.options if frame.moves.kind == Ask.ENCOUNTER else ():
        if option.piece == chit and (chance := getaway(option)) is not None:
            return _("Run {chance}").format(chance=percent(chance))
    if chit == play.ready:
        return pgettext("a chit in use", "Alerting")
    if state in _STATES:
        return _(_STATES[state])
    if chit in frame.fight.fighters[me].used:
        return _("Played")
    return _origin(chit)


def _origin(piece: str) -> str:
    """What a piece that is no action chit comes from."""
    kind, _dot, use = piece.partition(".")
    if piece in STEED_OF:
        return _("Gallop") if use == "gallop" else _("Walk")
    if piece in FORM_FACES and kind in CONTENT.parts:
        return words.name(kind)
    if kind in CONTENT.monsters:
        return _("Dark side") if use.startswith("dark") else _("Light side")
    if use == "fly" or (piece in ITEMS and not ITEMS[piece].acts_as):
        # A name's noun comes last in English, and first in the other languages.
        return words.name(kind).split()[-1 if language() == SOURCE_LANGUAGE else 0]
    return _("Spell") if piece == SPELL else ""
