"""The buttons in the tray: a hero's deeds, the answers to an interruption, and the list of what is rare."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from art.palette import BRASS, INK, RED, TEAL
from art.widgets import WOOD
from engine import Option
from engine.dungeon.adventures import missions
from engine.dungeon.asking import PARTY, Ask
from engine.dungeon.combat.asks import Fight
from engine.dungeon.dice import chance_to_pass
from engine.dungeon.items.content import CHEST
from engine.dungeon.terms import design_of
from game.dungeon import picking, sprites, words
from game.dungeon.choices import BUTTON, STRIKE, TOOL
from game.dungeon.context import Context
from game.dungeon.intents import Strike, best_strike
from game.dungeon.language import _
from game.dungeon.panels import plaques
from game.dungeon.panels.forecast import means_of
from game.dungeon.panels.kit import SWITCHES
from game.dungeon.panels.rolls import prospect
from game.dungeon.panels.sheets import item_source
from game.dungeon.words import advanced
from game.ui import Point, Rect, Tip, Ui
from game.words import N_

WIDTH, MORE, LIST_ROW = 440, "act:more", 46
MOST_STRIKES, LEAVE_ALL = 3, "leave-all"
ICONS = {
    **advanced.ICONS,
    **dict.fromkeys(("open", "reveal", "close"), "door"),
    **dict.fromkeys(("persuade", "threaten"), "speech-bubble"),
    **dict.fromkeys(("bridge", "unbridge"), "bridge"),
    **dict.fromkeys(("carry", "set_down", "shift"), "player-lift"),
    **dict.fromkeys(("leave", "withdraw", "climb"), "hole-ladder"),
    **dict.fromkeys(("attack", "throw"), "crossed-swords"),
    **{
        "hand": "burning-eye",
        "unveil": "sparkle",
        "steal": "pouch",
        "flee": "pouch",
        "take_off": "winged-boot",
        "land": "shoe-prints",
    },
    **{"pick": "lockpicks", "solve": "jigsaw-piece", "smash": "large-hammer", "disarm": "bear-trap"},
    **{"search": "looking-glass", "seek": "eye", "loot": "skull", "examine": "looking-glass"},
    **{"run": "winged-boot", "swim": "water-drop", "jump": "player-dodge", "light": "torch"},
    **{"vault": "player-teleport", "repose": "campfire", "unbar": "key"},
    **{"identify": "spectacles", "pay": "coins", "reload": "crossbow", "dismiss": "cancel"},
    **{"march": "castle-flag", "end_turn": "hourglass", "use": "potion", "cast": "sparkle"},
}
TOOLS = {
    "jump": N_("Jump"),
    "climb": N_("Climb"),
    "vault": N_("Vault"),
    "bridge": N_("Rig a walkway"),
    "unbridge": N_("Cut a walkway"),
    "shift": N_("Shift furniture"),
    "dismount": N_("Dismount"),
    "scale": N_("Climb"),
}
RARE = ("unload", "pay", "withdraw", "threaten")
"""These are kept in the list, where they are not chosen by a slip."""
_LATE = ("use", "take", "run", "seek", "close", "smash", "identify", "light")


def icon_of(option: Option) -> str:
    if option.verb in ("use", "take"):
        return sprites.icon_of(item_source(option.piece or ""))
    chest = option.verb == "open" and design_of(option.place or "").startswith(CHEST)
    return "chest" if chest else ICONS.get(option.verb, "hand")


def odds_of(option: Option) -> str:
    bonus, needs, chance = option.detail("bonus"), option.detail("needs"), option.detail("chance")
    if chance is not None:
        return f"{chance}%"
    return "" if bonus is None or needs is None else f"{chance_to_pass(int(bonus), int(needs)):.0%}"


def tip_of(context: Context, option: Option) -> Tip:
    bonus, needs = option.detail("bonus"), option.detail("needs")
    text = (
        words.describe(item_source(option.piece or ""))
        if option.verb == "use"
        else words.deed_use(option.verb)
    )
    if bonus is not None and needs is not None:
        test = _("Two dice {bonus:+d} must reach {needs}: {odds}.")
        text += " " + test.format(bonus=int(bonus), needs=needs, odds=odds_of(option))
    if option.verb == "repose":
        gains = {name: option.detail(name) for name in ("vitality", "mana", "fortune")}
        text += " " + _("This hero regains {vitality} Vitality, {mana} Mana and {fortune} Fortune.").format(
            **gains
        )
    return Tip(context.label(option), text.strip(), icon_of(option))


def draw_deeds(ui: Ui, rect: Rect, context: Context) -> None:
    head, rest = rect.cut_top(22, 2)
    ui.heading(_("Actions"), head, BRASS)
    cells = rest.grid(2, 4, 5)
    main = _draw_main(ui, cells[5]._replace(h=cells[7].bottom - cells[5].y), context)
    free = [*cells[:5], cells[6]]
    tools = context.choices.pieces(PARTY) + context.choices.pieces(TOOL)
    tools, crowded_out = tools[: len(free) - 1], tools[len(free) - 1 :]
    for strike in _strikes(context)[: len(free) - 1 - len(tools)]:
        _draw_strike(ui, free.pop(0), context, strike)
    options = [one for one in context.choices.buttons if one is not main and one.verb not in SWITCHES]
    handy = {(one.verb, design_of(one.piece or "")): one for one in context.offered("take", "use")}
    options += handy.values()  # these are dragged too, but would be overlooked
    usual = sorted((one for one in options if not _is_rare(context, one)), key=lambda one: one.verb in _LATE)
    options += (same[0] for tool in crowded_out for same in context.choices.places_for(tool).values())
    room = len(free) - len(tools)
    shown = usual if len(options) == len(usual) <= room else usual[: room - 1]
    for option, cell in zip(shown, free, strict=False):
        region = BUTTON + option.id
        plaques.draw_deed(
            ui, cell, icon_of(option), context.label(option), odds_of(option), ui.hovers(region)
        )
        choose = partial(context.choose, option.id)
        ui.region(region, cell, choose, tip=partial(tip_of, context, option), solid=True)
    for tool, cell in zip(tools, free[len(shown) :], strict=False):
        _draw_tool(ui, cell, context, tool)
    if rare := tuple(one for one in options if one not in shown):
        cell = free[len(shown) + len(tools)]
        plaques.draw_deed(ui, cell, "scroll-unfurled", _("More…"), bright=ui.hovers(MORE))
        ui.region(MORE, cell, partial(setattr, context.orders, "listed", rare), solid=True)


def _is_rare(context: Context, option: Option) -> bool:
    """Leaving is not, once it is what the heroes are there to do; nor is a potion, to the wounded."""
    if option.verb == "use":
        return context.actor is None or not context.actor.wounds
    if option.verb == "leave":
        return context.actor is None or context.actor.square not in missions.goals(context.view)
    return option.verb in RARE


def _strikes(context: Context) -> list[Strike]:
    """The likeliest first, for each enemy that can be attacked without moving."""
    targets = dict.fromkeys(option.place or "" for option in context.offered("attack"))
    found = (best_strike(context, context.view.figures[target]) for target in targets)
    return sorted(filter(None, found), key=lambda strike: -strike.forecast.wounds)[:MOST_STRIKES]


def _draw_strike(ui: Ui, cell: Rect, context: Context, strike: Strike) -> None:
    region, icon = STRIKE + strike.choice.at, sprites.icon_of(means_of(strike))
    label, odds = words.name(strike.choice.at), f"{strike.forecast.chance:.0%}"
    plaques.draw_deed(ui, cell, icon, label, odds, ui.hovers(region))
    ui.region(region, cell, partial(strike.make, context), solid=True)


def _draw_main(ui: Ui, rect: Rect, context: Context) -> Option | None:
    """Enter never ends the whole turn or gives up an attack, or a second press would waste it."""
    option = context.option("done") or context.option("finish")
    if option and context.offered("attack"):
        choose, caption = partial(context.choose, option.id), _("without attacking")
        ui.button(BUTTON + option.id, rect, _("Done"), choose, caption=caption)
        warning = _("This hero can still attack. To do without, click Done, or Tab to it.")
        if not context.hero.is_hero:
            warning = _("This creature can still attack. To do without, click Done, or Tab to it.")
        ui.hotkey(pygame.K_RETURN, partial(ui.refuse, warning))
    elif option:
        label = context.label(option) if option.verb == "finish" else _("Done")
        choose = partial(context.choose, option.id)
        tip = _("Ends the activation.") if option.verb == "done" else None
        caption = _("Enter")
        ui.button(
            BUTTON + option.id, rect, label, choose, colour=RED, caption=caption, key=pygame.K_RETURN, tip=tip
        )
    elif ready := [one for one in context.view.figures.values() if picking.is_ready(context, one)]:
        pick, caption = partial(picking.pick, ui, context, ready[0]), _("acts next · Enter")
        ui.button(
            "next", rect, words.name(ready[0].id), pick, colour=RED, caption=caption, key=pygame.K_RETURN
        )
    return option


def _draw_tool(ui: Ui, rect: Rect, context: Context, tool: str) -> None:
    """A deed that is carried to the square where it is to be done."""
    places = context.choices.places_for(tool)
    option = next(iter(places.values()))[0]
    label = _("Walk the party") if tool == PARTY else _(TOOLS[option.verb])
    chances = {odds_of(same[0]) for same in places.values()}
    odds = chances.pop() if len(chances) == 1 else ""
    tip = _("Drag this to a square, or click it and then the square.")
    if tool == PARTY:
        tip = _(
            "Everyone walks there, turn after turn, until something happens. Or just click a far square (P)."
        )
        ui.hotkey(pygame.K_p, partial(picking.grab, ui, PARTY), label=label)

    def draw(at: Point) -> None:
        if at == rect.centre:
            plaques.draw_deed(ui, rect, icon_of(option), label, odds, ui.hovers(tool))
        else:
            ui.icon(icon_of(option), at, 40, "#ffd75e", INK)

    def why_not(place: str | None) -> str | None:
        if option.verb in ("dismount", "scale"):
            return context.refusal(option.verb, place or tool)
        return context.refusal(option.piece or "", place.partition(":")[2] if place else None)

    ui.draggable(
        tool, rect, draw, places, lambda place: context.choose_among(places[place]), why_not=why_not, tip=tip
    )


def draw_answers(ui: Ui, rect: Rect, context: Context) -> None:
    """To an interruption. Enter lets it pass, and the numbers give the other answers."""
    keep = context.option("keep")
    numbered = _numbered(context, [option for option in context.choices.buttons if option is not keep])
    crowd = context.kind == Fight.SURPRISE and len(context.view.creatures) > 1
    count = len(numbered) + bool(keep) + crowd
    across = 1 if count <= 3 else 2
    cells = rect.centred(rect.w, min(rect.h, 68 * max(1, count))).grid(across, -(-count // across), 6)
    for (number, option), cell in zip(numbered + ([(0, keep)] if keep else []), cells, strict=False):
        key = pygame.K_RETURN if option is keep else pygame.K_0 + number if number < 10 else None
        outlook, worthwhile = _prospect(context, option)
        facts = [
            outlook,
            _("Enter") if option is keep else _("key {key}").format(key=number),
        ]
        ui.button(
            BUTTON + option.id,
            cell,
            context.label(option),
            partial(context.choose, option.id),
            colour=TEAL if worthwhile and option is not keep else WOOD,
            size=17 if across == 1 else 15,
            caption=" · ".join(filter(None, facts)),
            key=key,
        )
    if crowd:
        label, caption = _("Leave all the rest"), _("key {key}").format(key=1)
        leave = context.orders.decline_all
        ui.button(LEAVE_ALL, cells[-1], label, leave, colour=WOOD, size=17, caption=caption, key=pygame.K_1)


def _numbered(context: Context, options: Sequence[Option]) -> list[tuple[int, Option]]:
    """With Fortune, 1 is always the hero's own roll and 2 the other side's, whoever rolled first."""
    if context.kind != Ask.FORTUNE or context.actor is None:
        return list(enumerate(options, 1))
    numbered = [(1 if option.piece == context.actor.id else 2, option) for option in options]
    return sorted(numbered, key=lambda pair: pair[0])


def _prospect(context: Context, option: Option) -> tuple[str, bool]:
    assert context.decision
    if context.kind == Ask.FORTUNE and option.verb == "reroll":
        roll = context.view.rolls[int(option.id.split(":")[1])]
        suffered, wins_ties = bool(option.detail("suffered")), option.detail("tie") == "won"
        return prospect(context.view, context.decision.actor, roll, suffered=suffered, wins_ties=wins_ties)
    if option.verb == "retry" and context.view.rolls:
        return prospect(context.view, context.decision.actor, context.view.rolls[0])
    return _("{odds} to succeed").format(odds=odds) if (odds := odds_of(option)) else "", True


def draw_list(
    ui: Ui, context: Context, options: Sequence[Option], choose: Callable[[Option], object]
) -> None:
    close = partial(setattr, context.orders, "listed", ())
    ui.modal(close, 0.45)
    page = ui.rect.centred(560, min(len(options), 12) * LIST_ROW + 140)
    ui.panel(page)
    head, rest = page.inset(30, 24).cut_top(28, 8)
    ui.heading(_("Choose"), head)
    foot, rest = rest.cut_bottom(44, 10)
    with ui.scroll("list", rest, len(options) * LIST_ROW) as area:
        for option, row in zip(options, area.rows(len(options)), strict=True):
            region, row = BUTTON + option.id, row.inset(4, 3)
            plaques.draw_deed(
                ui, row, icon_of(option), context.label(option), odds_of(option), ui.hovers(region)
            )
            ui.region(region, row, partial(choose, option))
    ui.button("list:close", foot.centred(180, 40), _("Cancel"), close)
