"""A card over the map: a travel event, the door of an adventure, or another of the road's questions."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame

from art.dungeon.atlas import tokens
from art.palette import FADED, GREEN, INK, RED, TEAL
from engine import Option
from engine.dungeon.campaign import cards, events, roll_call, voyages
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.content import CARDS, DANGERS, LAIRS, STORY
from engine.dungeon.campaign.state import MOST_ATTEMPTS
from engine.dungeon.careers.figures import absent
from engine.dungeon.terms import MOST_HEROES
from game.dungeon import words
from game.dungeon.campaign import bands, looks
from game.dungeon.campaign.book import chapter_number
from game.dungeon.campaign.forecast import features
from game.dungeon.choices import BUTTON
from game.dungeon.context import Context
from game.dungeon.language import _, pgettext
from game.dungeon.titles import source_of, title_of
from game.dungeon.words import story
from game.dungeon.words.campaign import card_name, card_text, course_text, place_name, price, terrain_name
from game.dungeon.words.towns import service_name
from game.ui import Rect, Ui
from game.words import N_

WIDTH, PICTURE, ANSWER, ODDS, PAD, GAP = 1060, 270, 250, 110, 26, 8
ROLL = 66
WAITING = N_("A band that comes here later this week can join you, and then you may go in together.")
ICONS = {Trek.BRIDGE: "bridge", Trek.MOORING: looks.BOAT, Trek.RECRUIT: "beer", Trek.SHORE: "splash"}


class Notice(NamedTuple):
    terrain: str
    icon: str
    kind: str
    title: str
    text: str
    options: Sequence[Option] = ()


def notice_of(context: Context) -> Notice | None:
    campaign, decision = campaign_of(context.view), context.decision
    options = tuple(one for one in decision.options if one.verb not in roll_call.VERBS) if decision else ()
    terrain, here = geo.terrain_of(campaign.place, campaign.winter), place_name(campaign.place)
    if card := campaign.card:
        deck = CARDS[card].deck or terrain
        kind = _("Danger") if card in DANGERS else _("Travel event: {land}").format(land=terrain_name(deck))
        picture = "night" if card in DANGERS else deck.value, looks.CARDS.get(card, "dice-six")
        text = card_text(card) if context.kind == Trek.CARD else f"{card_text(card)} {_under_way(context)}"
        return Notice(*picture, kind, card_name(card), text, options * (context.kind == Trek.CARD))
    if context.kind == Trek.SETBACK:
        adventure = STORY.episodes[campaign.episode].adventure
        heading = chapter_number(campaign.episode), title_of(adventure)
        return Notice("night", "broken-shield", *heading, _(story.SETBACK), options)
    if doors := context.offered("delve"):
        adventure = str(doors[0].detail("adventure"))
        kind = chapter_number(campaign.episode) if doors[0].id == "delve:story" else _("Side dungeon")
        staying = sorted(options, key=lambda option: option.verb == "travel")
        text = words.flavour(source_of(adventure))
        return Notice(terrain.value, looks.of_adventure(adventure), kind, title_of(adventure), text, staying)
    if decision and context.kind in ICONS:
        _icon, title, text = words.prompt(decision, context.view)
        return Notice(terrain.value, ICONS[Trek(context.kind)], here, title, text, options)
    return None


def is_waiting(context: Context, option: Option) -> bool:
    return option.id == "halt" and bands.may_be_joined(context.view)


def label_of(context: Context, option: Option) -> str:
    if option.id == "delve:story":
        return _("Begin the adventure")
    return _("Wait here") if is_waiting(context, option) else context.label(option)


def _under_way(context: Context) -> str:
    """What is at stake in the course that has been taken, if one has."""
    for at in reversed(range(context.told)):
        match context.session.events[at]:
            case events.CourseTaken(card, course):
                return course_text(card, course)
            case events.CardMet():
                break
    return ""


def _consequence(context: Context, option: Option) -> str:
    campaign = campaign_of(context.view)
    last = campaign.episode == len(STORY.episodes) - 1
    match option.verb:
        case "course":
            return course_text(campaign.card or "", option.id.partition(":")[2])
        case "epic":
            return _("Epic event: fight it out on the board, for experience.")
        case "delve":
            tries = _("Try {attempt} of {most}.").format(attempt=option.detail("attempt"), most=MOST_ATTEMPTS)
            if option.id == "delve:story":
                return f"{words.describe(source_of(str(option.detail('adventure'))))} {tries}"
            return f"{words.name(f'faction:{LAIRS[campaign.place]}')}. {tries}"
        case "recruit":
            return words.subtitle(f"hero:{option.piece}")
        case "enter":
            return _("Rest and trade first. The adventure can wait.")
        case "join":
            return _("Go on as one party, which may still enter a settlement or begin an adventure.")
        case "heir":
            return _("The same hero as it was made, with new gear and no experience.")
        case "abandon":
            return _("The campaign is lost.")
        case "wayside":
            return " · ".join(map(service_name, geo.wayside_at(campaign.place)))
        case "halt":
            return _(WAITING) if is_waiting(context, option) else _("Leave it for another week.")
        case "forfeit" if campaign.boat and not context.option("moor"):
            return _("The party cannot pay {cost}.").format(cost=price(campaign.boat.owed))
        case "land":
            return " · ".join(features(context.view, str(option.place)))
        case "try_again":
            return _("Come back when you are ready. The Reserve will be larger.")
        case "move_on" if last:
            return _("The campaign is lost.")
        case "move_on":
            onward = _("The story goes on, but its last fight is harder.")
            return " ".join((onward, _("The captive dies."))) if absent(context.view, "captive") else onward
    return ""


def _chance(context: Context, option: Option) -> float | None:
    if option.verb == "swim":
        return cards.chance(context.view, voyages.SWIM)
    percent = option.detail("chance")
    return None if percent is None else int(percent) / 100


def draw_notice(ui: Ui, area: Rect, context: Context, notice: Notice) -> None:
    """It is as tall as its words need."""
    width = min(WIDTH, area.w - 40)
    room = width - 2 * PAD - PICTURE - 24
    told = [_consequence(context, option) for option in notice.options]
    tested = any(_chance(context, option) is not None for option in notice.options)
    rows = [max(50, ui.measure(text, room - ANSWER - 14 - ODDS * tested, 17)[1] + 8) for text in told]
    prose = ui.measure(notice.text, room, 20)[1]
    roll = ROLL * bool(context.offered(*roll_call.VERBS))
    height = max(300, 2 * PAD + 70 + prose + 14 + roll + sum(rows) + GAP * len(rows))
    page = area.centred(width, min(height, area.h))
    ui.panel(page)
    foot, rest = page.inset(PAD).cut_bottom(roll)
    if roll:
        _draw_roll_call(ui, foot.cut_top(8)[1], context)
    picture, rest = rest.cut_left(PICTURE, 24)
    ui.paint_in(picture._replace(h=min(picture.h, 380)), tokens.vignette, notice.terrain, notice.icon)
    line, rest = rest.cut_top(24, 2)
    ui.heading(notice.kind, line)
    line, rest = rest.cut_top(38, 6)
    ui.label(notice.title, line, 28, RED, "title")
    ui.paragraph(notice.text, rest, 20, INK)
    rest = rest.cut_top(prose, 14)[1]
    with ui.scroll("notice", rest._replace(w=rest.w + 16), sum(rows) + GAP * (len(rows) - 1)) as rest:
        for number, (option, text, tall) in enumerate(zip(notice.options, told, rows, strict=True), 1):
            row, rest = rest.cut_top(tall, GAP)
            _draw_answer(ui, row, context, option, number, text, tested)


def _draw_roll_call(ui: Ui, rect: Rect, context: Context) -> None:
    party, out = context.view.party, campaign_of(context.view).sitting_out
    line, rest = rect.cut_top(24, 4)
    ui.heading(_("Who fights, if you play it out") if context.option("epic") else _("Who takes part"), line)

    def switch(hero: str, goes: bool) -> None:
        if option := context.option(f"{'take_part' if goes else 'sit_out'}:{hero}"):
            context.choose(option.id)
        else:
            ui.refuse(_("At least one hero must go."))

    for hero, cell in zip(party, rest.columns(MOST_HEROES, 10), strict=False):
        ui.toggle(f"goes:{hero.id}", cell, words.name(hero.id), hero.id not in out, partial(switch, hero.id))


def _draw_answer(
    ui: Ui, row: Rect, context: Context, option: Option, number: int, text: str, tested: bool
) -> None:
    button, rest = row.cut_left(ANSWER, 14)
    bar, rest = rest.cut_right(ODDS * tested)
    expected = ("join",) if context.offered("join") else ("delve", "epic")
    ui.button(
        BUTTON + option.id,
        button.centred(ANSWER, 46),
        label_of(context, option),
        partial(context.choose_among, [option]),
        colour=RED if option.verb in expected else TEAL,
        size=16,
        key=pygame.K_0 + number if number < 10 else None,
        tip=_("key {key}").format(key=number) if number < 10 else None,
    )
    ui.paragraph(text, rest.centred(rest.w, ui.measure(text, rest.w, 17)[1]), 17, FADED)
    if context.decision and len(context.decision.options) == 1:
        ui.hotkey(pygame.K_RETURN, partial(context.choose, option.id))
    if (chance := _chance(context, option)) is not None:
        ui.odds(
            pgettext("a test", "Pass"),
            chance,
            bar.centred(ODDS - 10, 40).moved(5, 0),
            GREEN if chance >= 0.5 else RED,
        )
