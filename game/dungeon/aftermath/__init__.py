"""The adventure after its end: what the chart and the hall of fame say of it, and its replay."""

from pydantic import BaseModel, ValidationError

from art.palette import RED
from engine.dungeon.adventures.content import ADVENTURES, FIRST
from engine.dungeon.careers.sheet import HeroSheet, is_own
from engine.dungeon.combat.content import HEROES
from engine.dungeon.human.state import DARK
from engine.dungeon.options import GENERATED
from engine.dungeon.views import View
from game.aftermath.part import Aftermath, Character, Measure, Options
from game.dungeon import sprites, words
from game.dungeon.campaign.forecast import weeks_of
from game.dungeon.campaign.menus import is_single
from game.dungeon.language import _, ngettext
from game.dungeon.titles import DIFFICULTIES, title_of
from game.dungeon.words.names import printed_name
from game.dungeon.words.own import ANYONE, introduce

CAMPAIGN = "campaign"


def _league(options: Options) -> str:
    if not is_single(options):
        return CAMPAIGN
    adventure = str(options.get("adventure") or "")
    return "" if adventure == FIRST else adventure


def _name_league(league: str) -> str:
    if league == CAMPAIGN:
        return _("Campaign")
    return title_of(league) if league in ("", GENERATED, *ADVENTURES) else league


def _describe(options: Options, last: int) -> str:
    turns = ngettext("{count} turn", "{count} turns", last).format(count=last)
    difficulty = DIFFICULTIES.get(str(options.get("difficulty")), DIFFICULTIES["normal"])
    return f"{turns if is_single(options) else weeks_of(last)} · {_(difficulty)}"


def _played_by(view: View) -> list[str]:
    """Each seat's first hero."""
    heroes = [*view.party, *view.absent, *view.aside, *view.apart]
    first = [next(hero.kind for hero in heroes if hero.seat == seat) for seat in range(view.seats)]
    return [ANYONE if is_own(kind) else kind for kind in first] + [DARK] * view.options.human_dark


def _own_character(options: Options, seat: int) -> str | None:
    """The party is dealt round the seats, so a seat's first hero has its number."""
    try:
        party = _Party.model_validate(options)
    except ValidationError:
        return None
    introduce(party.own)
    ids = [*party.heroes, *(one.id for one in party.own if one.id not in party.heroes)]
    own = {one.id for one in party.own if not one.ready}
    return ids[seat] if 0 <= seat < len(ids) and ids[seat] in own else None


class _Party(BaseModel):
    heroes: tuple[str, ...] = ()
    own: tuple[HeroSheet, ...] = ()


class _Cast(dict[str, Character]):
    """The hall of fame lists the ready heroes, and all others as one. Its rows and a chart ask for any."""

    def __missing__(self, hero: str) -> Character:
        return Character(words.name(hero), sprites.colour_of(hero))


AFTERMATH = Aftermath(
    measures=(
        Measure("achievements", _("Achievements"), _("The points that the party had earned.")),
        Measure("dark", _("Dark Player"), _("The points that the Dark Player had earned.")),
        Measure("vitality", _("Vitality"), _("What a player's heroes had left between them.")),
        Measure("coins", _("Coins"), _("What a player's heroes carried between them.")),
    ),
    characters=_Cast(
        {name: Character(printed_name(name), sprites.colour_of(name)) for name in (*HEROES, ANYONE)}
        | {DARK: Character(_("Dark Player"), RED)}
    ),
    emblem=sprites.figure,
    played_by=_played_by,
    league=_league,
    name_league=_name_league,
    describe=_describe,
    number=lambda value: f"{value:g}",
    chapter_word=_("Turn"),
    other_chapter_word=lambda options: "" if is_single(options) else _("Week"),
    own_character=_own_character,
    play_again=_("Play this adventure again"),
)
