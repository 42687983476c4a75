"""How a battle ended, before the map returns."""

from collections.abc import Sequence

from art.palette import FADED, GREEN, INK, RED, TEAL
from engine import Event
from engine.realm import events as e
from game.realm import sprites, words
from game.realm.combat.frame import Frame
from game.realm.combat.packing import pack
from game.ui import Rect, Text
from game.words import _, ngettext, rich


def _verdict(story: Sequence[Event]) -> tuple[str, str, str, list[Text]]:
    """An icon, its colour, a title and a few sentences."""
    began = story[0]
    assert isinstance(began, e.BattleBegan)
    dead = [event for event in story if isinstance(event, e.Died)]
    fled = [event for event in story if isinstance(event, e.RanAway)]
    slain = {event.denizen for event in story if isinstance(event, e.DenizenKilled)}
    lines = [_cause(death, story) for death in dead]
    text = _("The {who} ran away towards {place}.")
    lines += [rich(text, who=words.name(run.who), place=words.name(run.towards)) for run in fled]
    if len(dead) == len(began.characters):
        return "tombstone", RED, _("Defeat"), lines
    if slain.issuperset(began.monsters):
        return "trophy", GREEN, _("Victory"), [_("No monster is left standing."), *lines]
    if len(dead) + len(fled) == len(began.characters):
        return "footprint", TEAL, _("Escape"), lines
    fought = any(isinstance(event, e.PlayRevealed) for event in story)
    quiet = (
        _("Two rounds have passed with no harm done.") if fought else _("The monsters leave everyone alone.")
    )
    return "moon-sun", FADED, _("The clearing falls quiet"), [quiet, *lines]


def _cause(death: e.Died, story: Sequence[Event]) -> Text:
    """The blow that killed him, if it was one."""
    hits = (event for event in story if isinstance(event, e.Hit) and event.outcome == "killed")
    told = words.journal_line(next((hit for hit in hits if hit.target == death.who), death))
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
    ui, (icon, colour, title, lines) = frame.ui, _verdict(story)
    lines += _bounties(story)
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
        count = ngettext("{count} slain", "{count} slain", len(slain)).format(count=len(slain))
        ui.heading(count, heading)
        for monster, place in zip(slain, pack(len(slain), shelf, 100), strict=True):
            sprites.denizen(ui, monster, place.centre, place.w)
