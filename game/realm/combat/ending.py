"""How a battle ended, before the map returns."""

from collections.abc import Sequence

from art.palette import FADED, GREEN, INK, RED, TEAL
from engine import Event
from engine.realm import events as e
from game.realm import sprites, words
from game.realm.combat.fight import Fight
from game.realm.combat.frame import Frame
from game.realm.combat.packing import pack
from game.realm.language import _, ngettext
from game.ui import Rect, Text
from game.words import rich


def _verdict(story: Sequence[Event], fight: Fight) -> tuple[str, str, str, list[Text]]:
    """An icon, its colour, a title and a few sentences."""
    dead = [event for event in story if isinstance(event, e.Died)]
    fled = [event for event in story if isinstance(event, e.RanAway)]
    lines = [_cause(death, story) for death in dead]
    text = _("The {who} ran away towards {place}.")
    lines += [rich(text, who=words.name(run.who), place=words.name(run.towards)) for run in fled]
    flown = [event for event in story if isinstance(event, e.FlewAway) and event.who in fight.individuals]
    lines += [line.spans for line in map(words.journal_line, flown) if line]
    living = [name for name in fight.denizens if name not in fight.fallen]
    standing = [name for name in fight.present if name not in fight.fallen and not fight.fighters[name].ran]
    sides = {*standing, *(fight.employers[name] for name in living if name in fight.employers)}
    if not sides:
        return (
            ("footprint", TEAL, _("Escape"), lines)
            if fled or flown
            else ("tombstone", RED, _("Defeat"), lines)
        )
    bloodshed = dead or any(
        isinstance(event, e.DenizenKilled | e.Absorbed | e.ControlTaken) for event in story
    )
    if bloodshed and not any(fight.is_hostile(name, side) for name in living for side in sides):
        winners = words.listed([words.name(name) for name in fight.fighters if name in sides])
        return (
            "trophy",
            GREEN,
            _("Victory"),
            [rich(_("The field is left to the {who}."), who=winners), *lines],
        )
    if dead:
        return "tombstone", RED, _("The battle is over"), [*lines, _("Then the clearing falls quiet.")]
    fought = any(isinstance(event, e.PlayRevealed | e.SheetsRevealed) for event in story)
    quiet = _("Two rounds have passed with no harm done.") if fought else _("Nobody strikes a blow.")
    return "moon-sun", FADED, _("The clearing falls quiet"), [quiet, *lines]


def _spoils(story: Sequence[Event]) -> list[Text]:
    """Plunder, monsters mastered, and hirelings who left."""
    kept = (
        event
        for event in story
        if isinstance(event, e.Plundered | e.GoodsLeft | e.Absorbed | e.ControlTaken)
        or (isinstance(event, e.Unhired) and event.reason != "killed")
    )
    return [line.spans for line in map(words.journal_line, kept) if line]


def _cause(death: e.Died, story: Sequence[Event]) -> Text:
    """The blow that killed him, if it was one."""
    hits = (event for event in story if isinstance(event, e.Hit) and event.outcome == "killed")
    told = words.journal_line(next((hit for hit in hits if hit.target == death.who and not hit.horse), death))
    return told.spans if told else ""


def _bounties(story: Sequence[Event]) -> list[Text]:
    won = [event for event in story if isinstance(event, e.BountyWon)]
    text = _("The {who} won {fame:g} Fame and {notoriety:g} Notoriety.")
    return [
        rich(
            text,
            who=words.name(who),
            fame=round(sum(bounty.fame for bounty in won if bounty.who == who), 1),
            notoriety=round(sum(bounty.notoriety for bounty in won if bounty.who == who), 1),
        )
        for who in dict.fromkeys(bounty.who for bounty in won)
    ]


def draw(frame: Frame, area: Rect, story: Sequence[Event]) -> None:
    ui, (icon, colour, title, lines) = frame.ui, _verdict(story, frame.fight)
    lines += _bounties(story) + _spoils(story)
    slain = [event.denizen for event in story if isinstance(event, e.DenizenKilled)]
    width = min(area.w, 780)
    heights = [ui.measure(line, width - 124, 21)[1] + 8 for line in lines]
    trophies = 0 if not slain else 140 if len(slain) <= 7 else 190
    rect = area.centred(width, min(area.h, 256 + sum(heights) + trophies))
    ui.panel(rect)
    ui.icon(icon, (rect.cx, rect.y + 84), 88, colour)
    ui.text(title, (rect.cx, rect.y + 176), 42, colour, "title", 0.5)
    ui.flourish((rect.cx, rect.y + 198), 420, FADED)
    shelf, rest = Rect(rect.x + 56, rect.y + 220, width - 112, rect.h - 250).cut_bottom(trophies)
    with ui.scroll("ending", rest, sum(heights)) as rest:
        for line, height in zip(lines, heights, strict=True):
            row, rest = rest.cut_top(height)
            ui.paragraph(line, row.centred(width - 124, height), 21, INK, align=0.5)
    if slain:
        heading, shelf = shelf.cut_top(30)
        count = ngettext("{count} in all", "{count} in all", len(slain)).format(count=len(slain))
        ui.heading(_("Slain"), heading, note=count)
        for monster, place in zip(slain, pack(len(slain), shelf, 100), strict=True):
            sprites.denizen(ui, monster, place.centre, place.w)
