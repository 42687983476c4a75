"""Choices of one among some people, monsters, cards, chits, phases or dice."""

from functools import partial

from engine import Decision, Option
from engine.realm import events as e
from engine.realm.asking import Ask, piece_of, place_of
from engine.realm.content import ACTION_CHITS, SPELLS
from game.realm import sprites, words
from game.realm.board.stores import cache_tip
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.day import faces
from game.realm.day.offering import Face, Fate, draw_buttons, draw_offering
from game.realm.day.panel import TRAY_HEIGHT, tray
from game.realm.language import _
from game.realm.panels.handling import changes_nothing
from game.ui import Rect, Ui
from game.words import N_

ONE_ROW, SECOND_ROW = 5, 80
FIGURES: dict[str, Fate] = {
    Ask.BLOCK: Fate(N_("Within reach"), "hand", N_("Block")),
    Ask.FOLLOW: Fate(N_("Your followers"), "campfire", N_("Stay here")),
    Ask.SHAKE_OFF: Fate(N_("Following you"), "campfire", N_("Leave behind")),
    Ask.BANISH: Fate(N_("In your clearing"), "player-teleport", N_("Send away")),
}
FATES: dict[str, Fate] = {
    **FIGURES,
    Ask.WHICH_CACHE: Fate(N_("Your caches here"), "barrel", N_("Open")),
    Ask.FORM: Fate(N_("Monsters that you have absorbed"), "fairy-wand", N_("Become")),
    Ask.FLIGHT: Fate(N_("What can carry you"), "feathered-wing", N_("Take off")),
    Ask.INVOKE: Fate(N_("Your Broomstick"), "feathered-wing", N_("Let it fly")),
    Ask.ALERT: Fate(N_("Your weapon and Magic chits"), "ringing-bell", N_("Make ready")),
    Ask.STORM: Fate(N_("The phases still to come"), "hourglass", N_("Give up")),
    Ask.RED_DIE: Fate(N_("The red die"), "fairy-wand", N_("Set it")),
    Ask.AMULET: Fate(N_("Spells and curses here"), "fairy-wand", N_("Break")),
    Ask.PERCEIVE: Fate(N_("Runes within reach"), "crystal-ball", N_("Look inside")),
    Ask.LEARN: Fate(N_("The spells that you see"), "quill-ink", N_("Learn")),
    Ask.ERASE: Fate(N_("Your book is full"), "quill-ink", N_("Erase")),
    Ask.TEACHER: Fate(N_("Artifacts and books of its type"), "quill-ink", N_("Record it")),
}
HEIGHTS: dict[str, float] = {
    Ask.LEARN: 316,
    Ask.ERASE: 380,
    **dict.fromkeys((Ask.PERCEIVE, Ask.AMULET, Ask.TEACHER), 250),
}


def _pictured(decision: Decision) -> list[Option]:
    pictured = [option for option in decision.options if option.piece or option.place]
    if decision.kind == Ask.ALERT:
        chits = sprites.in_order(piece_of(option) for option in pictured if option.piece in ACTION_CHITS)
        pictured.sort(key=lambda option: chits.index(piece_of(option)) if option.piece in chits else -1)
    return pictured


def _face(ui: Ui, context: Context, decision: Decision, option: Option) -> Face:
    view = context.view
    who = view.individuals[decision.actor]
    match decision.kind:
        case Ask.LEARN:
            return faces.spell(ui, option, piece_of(option), _("You can learn it"), variant=view.variant)
        case Ask.ERASE:
            return faces.spell(ui, option, piece_of(option), width=faces.SMALL_CARD, variant=view.variant)
        case Ask.TEACHER:
            return faces.artifact(ui, option, piece_of(option), words.name(piece_of(option)))
        case Ask.PERCEIVE:
            return faces.runes(ui, view, option)
        case Ask.INVOKE:
            return faces.figure(ui, view, option, place_of(option))
        case Ask.WHICH_CACHE:
            name = piece_of(option)
            return faces.plaque(ui, option, "barrel", "#7a4a2a", words.name(name), "", cache_tip(view, name))
        case Ask.FLIGHT:
            return faces.wings(ui, view, who, option)
        case Ask.ALERT:
            return faces.readiness(ui, who, option)
        case Ask.RED_DIE:
            return faces.red_die(ui, who, option)
        case Ask.STORM:
            index = int(piece_of(option).removeprefix("phase:"))
            return faces.phase(ui, option, view.owned[who.id].plan[index], index + 1)
        case Ask.AMULET:
            cast = next((one for one in view.castings if one.id == option.place), None)
            return (
                faces.casting(ui, view, option, cast) if cast else faces.curse(ui, option, place_of(option))
            )
    return faces.figure(ui, view, option, piece_of(option))


def _beyond_him(ui: Ui, context: Context, decision: Decision) -> list[Face]:
    """7.5.6f: the cards that he is looking at, but cannot learn."""
    who, learnable = context.view.individuals[decision.actor], [option.piece for option in decision.options]
    types = {who.values_of(chit).magic_type for chit in who.chits}
    seen = next(event for event in reversed(context.session.events) if isinstance(event, e.SpellsSeen))

    def reason(spell: str) -> str:
        needed = SPELLS[spell].magic_type
        return _("Already known") if needed in types else _("Needs a type {type} chit").format(type=needed)

    return [
        faces.spell(ui, None, spell, reason(spell), variant=context.view.variant)
        for spell in seen.spells
        if spell not in learnable
    ]


class Picking:
    def height(self, context: Context) -> float:
        decision = context.decision
        assert decision
        many = len(_pictured(decision)) > ONE_ROW + (decision.kind == Ask.RED_DIE)
        return HEIGHTS.get(decision.kind, TRAY_HEIGHT + SECOND_ROW * many + 8 * many)

    def marks(self, ui: Ui, context: Context) -> Marks:
        assert context.decision
        options = _pictured(context.decision) if context.decision.kind in FIGURES else ()
        return Marks(picks={piece_of(option): partial(context.choose, option.id) for option in options})

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        decision = context.decision
        assert decision
        pictured = _pictured(decision)
        shown = [
            _face(ui, context, decision, option)
            for option in pictured
            if not changes_nothing(context, option)
        ]
        if decision.kind == Ask.LEARN:
            shown += _beyond_him(ui, context, decision)
        others = [option for option in decision.options if option not in pictured]
        room = draw_buttons(ui, tray(ui, rect), context, others)
        draw_offering(ui, room, context, FATES[decision.kind], shown)
