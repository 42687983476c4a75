"""Tooltips for the map's individuals, natives, visitors and dwellings."""

from collections.abc import Sequence

from art.lettering import Span
from art.palette import GREEN, INK, RED
from engine.realm.content import CONTENT, GROUP_OF, MONSTERS, NATIVES, kind_of
from engine.realm.odds import meeting_chances
from engine.realm.terms import Purpose, Relationship
from engine.realm.variants.combining import rows_for
from engine.realm.views import IndividualView, View, VisitorView
from game.realm import words
from game.realm.board import tokens
from game.realm.board.atlas import footing
from game.realm.board.charms import charm_lines
from game.realm.board.people import guide_of, people_called_by
from game.realm.board.tips import card
from game.realm.language import _
from game.realm.roll_odds import percent
from game.ui import Card, Text, Tip, Ui
from game.words import rich


def _standing(view: View, trader: str) -> list[Text]:
    me = view.individuals.get(view.own.id if view.own else view.acting or "")
    if me is None or trader not in me.relationships:
        return []
    level = me.relationships[trader]
    colour = GREEN if level > Relationship.NEUTRAL else RED if level < Relationship.NEUTRAL else INK
    who = Span(words.name(me.employer or me.id))
    return [rich(_("Towards the {who}: {level}."), colour, who=who, level=words.relationship_name(level))]


def _service(view: View, names: Sequence[str]) -> list[Text]:
    first, lines = view.denizens.get(names[0]), list[Text]()
    if first and first.employer and first.controlled:
        lines.append(
            rich(_("Controlled by the {who} while the spell lasts."), who=words.name(first.employer))
        )
    elif first and first.employer:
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


def _whereabouts(who: IndividualView) -> str:
    place, beyond = footing(who)
    if who.aloft and beyond:
        text = _("In the air between the {place} and the {tile}.")
        return text.format(place=words.name(place), tile=words.name(beyond))
    if who.aloft:
        where = _("In the air over the {place}.")
    elif who.in_forest:
        where = _("In the forest beside {place}.")
    elif who.road:
        where = _("On the road beside {place}.")
    elif who.phantom:
        where = _("At {place}.")
    else:
        where = _("Hidden at {place}.") if who.hidden else _("Unhidden at {place}.")
    return where.format(place=words.name(place))


def _in_the_air(view: View, name: str) -> list[Text]:
    denizen = view.denizens[name]
    if not denizen.aloft:
        return []
    text = _("In the air over the {place}.") if denizen.guide else _("Blown away, to land in the {place}.")
    return [text.format(place=words.name(denizen.aloft))]


def monsters_card(ui: Ui, view: View, names: Sequence[str]) -> Card:
    """Those that serve nobody."""
    alike = len(set(map(words.name, names))) == 1 and not any(view.denizens[name].form for name in names)
    lines: list[Text] = [words.describe(names[0])] if alike else [words.counted(names) + "."]
    lines += [*_in_the_air(view, names[0]), *charm_lines(view, names)]
    if view.prowling and any(MONSTERS[name].row in (None, *rows_for(view, name)) for name in names):
        lines.append(_("Prowling today: they go to whoever ends a turn in this tile."))
    if any(view.denizens[name].blocked for name in names):
        lines.append(_("Blocked: they stay here today."))
    lines += [*_verdict(ui, view, names), *[_("Click to spread the stack.")] * (len(names) > 1)]
    return card(ui, "pawprint", words.counted(names) if alike else _("Monsters"), lines)


def individual_card(ui: Ui, view: View, who: IndividualView) -> Card:
    lines: list[Text] = [_whereabouts(who), *_service(view, [who.id]), *charm_lines(view, [who.id])]
    if who.phantom:
        lines.append(words.glossary(kind_of(who.id)).text)
    lines += [_("Blocked: no more phases today.")] * who.blocked
    lines += [task_line(chit) for chit in view.visitors if chit.holder == who.id]
    return card(ui, "player", words.name(who.id), lines)


def natives_card(ui: Ui, view: View, names: Sequence[str]) -> Card:
    """Unhired natives of one group, or one employer's underlings."""
    first, group = view.denizens[names[0]], GROUP_OF.get(names[0], names[0])
    lines: list[Text] = [words.describe(names[0]) if len(names) == 1 else words.counted(names) + "."]
    leader = next((name for name in names if name in NATIVES and NATIVES[name].leader), None)
    lines += [*_in_the_air(view, names[0]), *charm_lines(view, names)]
    if first.employer:
        lines += [*_service(view, names), _("Hidden.") if first.hidden else _("Unhidden.")]
    else:
        lines += [*_standing(view, group), *_quarrel(view, group, first.place)]
        lines += [_("Plan a Trade or a Hire phase here to deal with them.")] * bool(leader)
        lines += _verdict(ui, view, names)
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


def stack_card(ui: Ui, view: View, top: str, names: Sequence[str]) -> Card | Tip:
    """The card of the piece on `top`, and whether the viewer can beat them all."""
    from game.realm import verdicts

    card = tokens.card(ui, top, view)
    return verdicts.beside(ui, card, view, names) if isinstance(card, Card) else card


def _verdict(ui: Ui, view: View, names: Sequence[str]) -> list[Text]:
    # Imported here, to keep the chances off the way to a new table.
    from game.realm import verdicts

    return verdicts.verdict_line(ui, view, names)


def _quarrel(view: View, group: str, clearing: str | None) -> list[Text]:
    """8.2.2: the evening's Meeting roll, without drinks."""
    me = view.individuals.get(view.own.id) if view.own else None
    if not (me and clearing and group in me.relationships and view.variant.has_feuds):
        return []
    chances = meeting_chances(me.effects, clearing, Purpose.BATTLE, me.relationships[group])
    battle = chances.get(("block_battle", 0), 0)
    affront = chances.get(("insult", 0), 0) + chances.get(("challenge", 0), 0)
    if not battle + affront:
        return []
    text = _("An evening here: {battle} that they attack, {affront} an insult or a challenge.")
    return [rich(text, RED, battle=percent(battle), affront=percent(affront))]
