"""Tooltips for the map's individuals, natives, visitors and dwellings."""

from collections.abc import Sequence

from art.palette import GREEN, INK, RED
from engine.realm.content import CONTENT, NATIVES
from engine.realm.terms import Relationship
from engine.realm.views import IndividualView, View, VisitorView
from game.realm import words
from game.realm.board.people import guide_of, people_called_by
from game.realm.board.tips import card
from game.ui import Card, Text, Ui
from game.words import _, rich


def _standing(view: View, trader: str) -> list[Text]:
    me = view.individuals.get(view.own.id if view.own else view.acting or "")
    if me is None or trader not in me.relationships:
        return []
    level = me.relationships[trader]
    colour = GREEN if level > Relationship.NEUTRAL else RED if level < Relationship.NEUTRAL else INK
    text = _("Towards the {who}: {level}.").replace("{who}", words.name(me.employer or me.id))
    return [rich(text, colour, level=words.relationship_name(level))]


def _service(view: View, names: Sequence[str]) -> list[Text]:
    first, lines = view.denizens.get(names[0]), list[Text]()
    if first and first.employer:
        days = sorted({view.denizens[name].hired_until for name in names})
        text = _("Hired by the {who} until day {day}.")
        lines.append(rich(text, who=words.name(first.employer), day=words.listed(list(map(str, days)), True)))
    if guides := list(dict.fromkeys(filter(None, (guide_of(view, name) for name in names)))):
        lines.append(rich(_("Following the {guide}."), guide=words.counted(guides)))
    return lines


def task_line(chit: VisitorView) -> Text:
    values = {"task": words.name(chit.face), "day": str(chit.deadline)}
    if chit.destination is None:
        return rich(_("On the campaign {task} until day {day}."), **values)
    text = _("Taking {task} to the {place} by day {day}, for {gold} gold.")
    return rich(text, place=words.name(chit.destination), gold=str(chit.reward), **values)


def individual_card(ui: Ui, view: View, who: IndividualView) -> Card:
    if who.road:
        where = _("On the road beside {place}.")
    else:
        where = _("Hidden at {place}.") if who.hidden else _("Unhidden at {place}.")
    lines: list[Text] = [where.format(place=words.name(who.place)), *_service(view, [who.id])]
    lines += [_("Blocked: no more phases today.")] * who.blocked
    lines += [task_line(chit) for chit in view.visitors if chit.holder == who.id]
    return card(ui, "player", words.name(who.id), lines)


def natives_card(ui: Ui, view: View, names: Sequence[str]) -> Card:
    """Unhired natives of one group, or one employer's underlings."""
    first, group = view.denizens[names[0]], NATIVES[names[0]].group
    lines: list[Text] = [words.describe(names[0]) if len(names) == 1 else words.counted(names) + "."]
    leader = next((name for name in names if NATIVES[name].leader), None)
    if first.employer:
        lines += [*_service(view, names), _("Hidden.") if first.hidden else _("Unhidden.")]
    else:
        lines += _standing(view, group)
        lines += [_("Plan a Trade or a Hire phase here to deal with them.")] * bool(leader)
    lines += [_("Click to spread the stack.")] * (len(names) > 1)
    title = (
        words.name(names[0]) if len(names) == 1 else _("Hirelings") if first.employer else words.name(group)
    )
    return card(ui, "beer", title, lines, calls=people_called_by(view, leader) if leader else ())


def visitor_card(ui: Ui, view: View, face: str) -> Card:
    lines = [words.describe(face), *_standing(view, face)]
    if CONTENT.visitors[face].kind == "visitor":
        lines.append(_("Plan a Trade phase here to buy or sell."))
    else:
        lines.append(_("Begin a phase here to take it up."))
    return card(ui, "scroll-unfurled", words.name(face), lines)


def dwelling_card(ui: Ui, view: View, name: str) -> Card:
    lines: list[Text] = [words.describe(name)]
    lines += [task_line(chit) for chit in view.visitors if chit.holder and chit.destination == name]
    return card(ui, "castle-flag", words.name(name), lines, calls=people_called_by(view, name))
