"""How a character stands with every native group and visitor, and the boons that he owes."""

import math

from art.palette import AMBER, FADED, GREEN, INK, RED, lit
from engine.realm.content import CONTENT
from engine.realm.terms import Relationship
from engine.realm.views import IndividualView
from game.realm import sprites, words
from game.realm.language import _
from game.realm.panels.page import Page
from game.ui import Tip
from game.ui.canvas import least_width

COLOURS = {
    Relationship.ALLY: lit(GREEN, -0.25),
    Relationship.FRIENDLY: lit(GREEN, -0.25),
    Relationship.NEUTRAL: FADED,
    Relationship.UNFRIENDLY: lit(AMBER, -0.35),
    Relationship.ENEMY: RED,
}


def draw_relations(page: Page, who: IndividualView) -> None:
    if who.boons:
        page.heading(_("Boons owed"))
        for boon in who.boons:
            page.paragraph(
                _("{gold} gold to the {trader}").format(gold=boon.price, trader=words.name(boon.trader))
            )
        page.paragraph(_("Each costs a level of friendship until it is repaid in a Trade phase."))
    groups = [trader for trader in who.relationships if trader in CONTENT.groups]
    _draw_traders(page, _("Natives"), who, groups)
    _draw_traders(page, _("Visitors"), who, [trader for trader in who.relationships if trader not in groups])


def _draw_traders(page: Page, title: str, who: IndividualView, traders: list[str]) -> None:
    ui, rows = page.ui, math.ceil(len(traders) / 2)
    page.heading(title)
    friends_first = sorted(traders, key=lambda trader: -who.relationships[trader])
    for trader, cell in zip(friends_first, page.take(48 * rows).grid(2, rows), strict=False):
        level, (emblem, text) = who.relationships[trader], cell.cut_left(46, 4)
        sprites.token(ui, trader, emblem.centre, 42)
        name, standing = text.inset(0, 4).rows(2)
        if least_width(words.name(trader), "bold") > name.w:
            name, standing = text.cut_top(32)
        ui.caption(words.name(trader), name, 18, INK, "bold")
        ui.label(words.relationship_name(level), standing, 16, COLOURS[level], "bold" if level else "italic")
        meaning = f"{words.describe(level.name.lower())}\n{words.describe(trader)}"
        if change := who.friendship.get(trader):
            gained = _("Levels gained or lost so far: {levels}.").format(levels=words.number(change, True))
            meaning = f"{gained}\n{meaning}"
        ui.region(f"side:trader:{trader}", cell, tip=Tip(words.name(trader), meaning))
