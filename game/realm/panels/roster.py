"""A character's hirelings and servants: where each is, whom he follows, and how long he has left to serve."""

from collections.abc import Callable
from functools import partial

from art.palette import FADED, INK, RED
from art.widgets import pill_size
from engine.realm.content import kind_of
from engine.realm.views import View
from game.realm import sprites, words
from game.realm.language import _, ngettext
from game.realm.panels.page import Page
from game.realm.panels.seats import denizen_whereabouts, whereabouts
from game.ui import Rect, Tip, Ui

WARNING_DAYS = 2
COUNTER = 50


def hirelings_of(view: View, employer: str) -> list[str]:
    phantoms = [name for name, who in view.individuals.items() if who.phantom and who.employer == employer]
    return phantoms + [name for name, denizen in view.denizens.items() if denizen.employer == employer]


def _bond(view: View, hireling: str) -> str | None:
    """The glossary's topic for one who serves by magic, and so has no term."""
    if denizen := view.denizens.get(hireling):
        return "controlled" if denizen.controlled else None
    return kind_of(hireling)


def days_left(view: View, last_day: int) -> int:
    """Today counts."""
    return last_day - view.day + 1


def is_leaving(view: View, hireling: str) -> bool:
    if _bond(view, hireling):
        return False
    until = view.denizens[hireling].hired_until
    return until < view.last_day and days_left(view, until) <= WARNING_DAYS


def cut_short(view: View, until: int) -> list[str]:
    """A warning, if a term would outlast the game."""
    return [_("But the game ends on day {day}.").format(day=view.last_day)] * (until > view.last_day)


def time_left(view: View, last_day: int) -> str:
    days = days_left(view, min(last_day, view.last_day))
    return _("Last day") if days == 1 else ngettext("{days} day", "{days} days", days).format(days=days)


def draw_time_left(ui: Ui, line: Rect, text: str, urgent: bool) -> Rect:
    """At the right of a line. Returns what is left of the line."""
    width = pill_size(text, 15)[0]
    if urgent:
        ui.pill(text, (line.right, line.cy), RED, 15, 1)
    else:
        width = ui.label(text, line, 16, INK, "italic", 1)
    return line.cut_right(width, 6)[1]


def term(view: View, hireling: str) -> str:
    if bond := _bond(view, hireling):
        return words.glossary(bond).text
    until = view.denizens[hireling].hired_until
    if until >= view.last_day:
        return _("Serves until the game ends, on day {day}.").format(day=view.last_day)
    return _("Serves until Midnight of day {day}. A Hire phase in the same clearing can add a term.").format(
        day=until
    )


def _doings(view: View, hireling: str) -> str:
    leader = view.individuals.get(hireling)
    figure = leader or view.denizens[hireling]
    states = [whereabouts(view, leader) if leader else denizen_whereabouts(view, hireling)]
    if figure.form:
        states.append(_("turned into {form}").format(form=words.name(figure.form)))
    states += [_("hidden")] * figure.hidden + [_("blocked")] * figure.blocked
    if figure.guide:
        states.append(_("follows the {guide}").format(guide=words.name(figure.guide)))
    return ", ".join(states)


def draw_roster(page: Page, employer: str, show: Callable[[str], object]) -> None:
    view = page.context.view
    hirelings = hirelings_of(view, employer)
    page.heading(_("Hirelings"), _("of the {who}").format(who=words.name(employer)))
    if not hirelings:
        page.paragraph(
            _(
                "None yet. Plan a Hire phase in a clearing with natives: "
                "for their wages they follow and fight for fourteen days."
            )
        )
    for hireling in sorted(hirelings, key=lambda name: not is_leaving(view, name)):
        _draw_hireling(page, hireling, show)


def _draw_hireling(page: Page, hireling: str, show: Callable[[str], object]) -> None:
    ui, view = page.ui, page.context.view
    denizen, leader, region = (
        view.denizens.get(hireling),
        view.individuals.get(hireling),
        f"side:hireling:{hireling}",
    )
    doings, indent = _doings(view, hireling), COUNTER + 8
    horse = denizen.horse if denizen else None
    width = page.rect.w - indent - 36 * bool(horse)
    row = page.take(max(COUNTER + 6, 30 + ui.measure(doings, width, 16)[1]))
    if ui.hovers(region):
        ui.wash(row, FADED + "28")
    at = row.x + COUNTER / 2, row.y + COUNTER / 2 + 2
    if leader:
        sprites.token_of(ui, leader, at, COUNTER)
    else:
        sprites.denizen(ui, hireling, at, COUNTER, view=view)
    title, rest = row.cut_left(indent)[1].cut_top(26)
    if denizen:
        left = (
            words.glossary("controlled").name if denizen.controlled else time_left(view, denizen.hired_until)
        )
        title = draw_time_left(ui, title, left, is_leaving(view, hireling))
    ui.label(words.name(hireling), title, 18, INK, "bold")
    ui.paragraph(doings, rest._replace(w=width), 16, FADED)
    place = (leader or view.denizens[hireling]).place
    click = partial(page.context.focus, place) if place else None
    hint = _("Click to look there.") if place else ""
    if leader and denizen:
        click, hint = partial(show, hireling), _("Click to see this leader's gold and belongings.")
    tip = Tip(words.name(hireling), f"{term(view, hireling)}\n{hint}")
    card = partial(sprites.denizen_card, ui, hireling, view) if denizen else None
    ui.region(region, row, click, tip=tip, inspect=card)
    if horse:
        stall = Rect.around((row.right - 16, rest.y + 14), 30)
        ui.icon(sprites.denizen_side(horse).look.icon, stall.centre, 24, FADED)
        ui.region(f"side:{horse}", stall, tip=sprites.tip(horse))
