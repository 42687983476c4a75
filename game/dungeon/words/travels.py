"""The journal of a campaign's weeks."""

from art.palette import AMBER, FADED, GREEN, RED, TEAL, VIOLET
from engine import Event
from engine.dungeon.campaign import events as ev
from engine.dungeon.campaign.content import DANGERS, STORY
from engine.dungeon.campaign.state import WINTER_WEEKS, Finale
from game.dungeon.language import _, ngettext
from game.dungeon.words import places
from game.dungeon.words.campaign import card_name, card_text, course_name, place_name, price, terrain_name
from game.dungeon.words.names import listed, name, signed
from game.dungeon.words.telling import Told, figures, told, who
from game.words import N_

SILENT = (
    ev.AdventureClosed,
    ev.BoardCleared,
    ev.CardSettled,
    ev.Rejoined,
    ev.CareerEnded,
    ev.WeekSpent,
    ev.PursuitBegan,
)
FINALES = {
    Finale.TRIUMPH: N_("The campaign is won, and not a chapter lost."),
    Finale.VICTORY: N_("The campaign is won."),
    Finale.DARKNESS: N_("The last chapter is lost, and the campaign with it."),
    Finale.PERISHED: N_("No hero is left to carry on."),
    Finale.ABANDONED: N_("The heroes give up the campaign."),
}
_MOVES = {
    "foot": ("shoe-prints", N_("The party crosses into {place}.")),
    "road": ("wooden-sign", N_("The party takes the road to {place}.")),
    "sail": ("fast-ship", N_("The party sails to {place}.")),
    "ashore": ("anchor", N_("The party struggles ashore at {place}.")),
}
_STAYS = {
    "entered": ("castle-flag", N_("The party enters {place}.")),
    "left": ("castle-flag", N_("The party sets out from {place}.")),
    "inside": ("castle-flag", N_("The party spends the week in {place}.")),
    "outside": ("compass", N_("The party stays in the open at {place}.")),
    "called": ("wooden-sign", N_("The party calls at the wayside in {place}.")),
    "camped": ("campfire", N_("The party makes camp at {place}.")),
}
_BOATS = {
    "bought": (GREEN, N_("{boat}: ready to sail, with Structure {structure}.")),
    "damaged": (RED, N_("{boat}: damaged, down to Structure {structure}.")),
    "mended": (GREEN, N_("{boat}: patched up to Structure {structure}.")),
    "reclaimed": (AMBER, N_("The mooring is paid.")),
    "forfeited": (RED, N_("The boat is forfeit.")),
    "sunk": (RED, N_("The boat sinks!")),
}
_DANGERS = {
    "placed": N_("Danger sets out from {base}."),
    "moved": N_("Danger draws nearer."),
    "met": N_("Danger catches up with the party!"),
    "evaded": N_("A danger loses the trail."),
}
_SPELLS = {
    "cast": (GREEN, N_("{who} casts {spell}.")),
    "failed": (FADED, N_("{who} fails to cast {spell}.")),
    "fumble": (RED, N_("{who} fumbles {spell}.")),
}


def tell(event: Event) -> Told | None:
    return _travel(event) or _parting(event) or _hazard(event) or _story(event)


def _travel(event: Event) -> Told | None:
    match event:
        case ev.WeekBegan(_turn, week, year):
            form = (
                _("Year {year}, week {week}: winter.")
                if week <= WINTER_WEEKS
                else _("Year {year}, week {week}.")
            )
            return told("hourglass", TEAL, form, year=year, week=week)
        case ev.Travelled(place=place, how=how) | ev.Stayed(place, how):
            icon, form = (_MOVES | _STAYS)[how]
            return told(icon, AMBER, _(form), place=place_name(place))
        case ev.Trudged(toward):
            return told(
                "load", AMBER, _("Overloaded, the party gets half way to {place}."), place=place_name(toward)
            )
        case ev.BridgeCrossed(toll):
            form = _("The toll is {coins}.") if toll else _("The party swims the river.")
            return told("bridge", AMBER, form, coins=price(toll))
        case ev.BoatChanged(boat, how):
            kind, structure = (_(places.VESSELS[boat.kind]), boat.structure) if boat else ("", 0)
            return told("anchor", _BOATS[how][0], _(_BOATS[how][1]), boat=kind, structure=structure)
        case ev.SpellWorked(caster, spell, outcome):
            colour, form = _SPELLS[outcome]
            return told("crystal-wand", colour, _(form), who=who(caster), spell=name(f"spell:{spell}"))
    return None


def _parting(event: Event) -> Told | None:
    match event:
        case ev.HeroParted(hero):
            return told("trail", AMBER, _("{who} will take another road."), who=who(hero))
        case ev.HeroRecalled(hero):
            return told("player", FADED, _("{who} comes along after all."), who=who(hero))
        case ev.BandsMet(heroes, hosts, spare):
            form = (
                _("Together again: {heroes}. They give up one boat.")
                if spare
                else _("Together again: {heroes}.")
            )
            return told("player", GREEN, form, heroes=listed(map(name, (*hosts, *heroes))))
        case ev.BandTurned(heroes):
            return told("compass", TEAL, _("Meanwhile, {heroes}:"), heroes=listed(map(name, heroes)))
    return None


def _hazard(event: Event) -> Told | None:
    match event:
        case ev.TravelRolled(deck, die, added, needs):
            form = _("{land}: {roll}, against {needs}. Something happens.")
            if die + added < needs:
                form = _("{land}: {roll}, against {needs}. All is quiet.")
            roll = figures(f"{die} ({signed(added)})" if added else die)
            return told("dice-six", FADED, form, land=terrain_name(deck), roll=roll, needs=needs)
        case ev.CardMet(card):
            icon, colour = ("burning-eye", VIOLET) if card in DANGERS else ("uncertainty", AMBER)
            return told(icon, colour, "{card}. {text}", card=card_name(card), text=card_text(card))
        case ev.CourseTaken(_card, course):
            return told("compass", FADED, _("The party's answer: {course}."), course=course_name(course))
        case ev.Delayed():
            return told("hourglass", RED, _("The party is held up, and cannot travel next week."))
        case ev.FortuneDrained():
            return told(
                "clover", RED, _("{who} is down to {left} Fortune."), who=who(event.who), left=event.left
            )
        case ev.ColdBit():
            return told("snowflake", RED, _("The winter cold bites."))
        case ev.DangersChanged(_dangers, how):
            return told("burning-eye", VIOLET, _(_DANGERS[how]), base=place_name(STORY.base))
        case ev.DangersRolled(dice):
            form = ngettext(
                "The party has rested, so the Dark Player rolls {dice}: {sixes} six.",
                "The party has rested, so the Dark Player rolls {dice}: {sixes} sixes.",
                dice.count(6),
            )
            return told(
                "burning-eye", VIOLET, form, dice=figures(" ".join(map(str, dice))), sixes=dice.count(6)
            )
    return None


def _story(event: Event) -> Told | None:
    match event:
        case ev.CampaignBegan():
            return told("open-book", TEAL, _("The story begins in {place}."), place=place_name(STORY.start))
        case ev.LairUnlocked(place):
            return told("cave-mouth", GREEN, _("A side dungeon lies at {place}."), place=place_name(place))
        case ev.RollCalled(()):
            return told("player", FADED, _("The whole party is together."))
        case ev.RollCalled(sitting_out):
            return told(
                "player", FADED, _("Staying behind: {heroes}."), heroes=listed(map(name, sitting_out))
            )
        case ev.OutingBegan(outing):
            form = (
                _("{adventure}: the second attempt begins.")
                if outing.attempt > 1
                else _("{adventure}: it begins.")
            )
            return told("torch", TEAL, form, adventure=name(f"adventure:{outing.adventure}"))
        case ev.OutingEnded():
            form = _("Achievements: {score} for the heroes, {dark} for the Dark Player.")
            return told("trophy", FADED, form, score=event.score, dark=event.dark_score)
        case ev.EpisodeEnded(episode, won):
            form = _("Chapter {number} is won.") if won else _("Chapter {number} is lost.")
            return told("open-book", GREEN if won else RED, form, number=episode + 1)
        case ev.HeroReplaced(instead, hero):
            return told(
                "player", GREEN, _("{who} takes the place of {dead}."), who=who(hero), dead=name(instead)
            )
        case ev.HeirJoined(hero):
            return told(
                "player", GREEN, _("An heir takes the name and the place of {dead}."), dead=name(hero)
            )
        case ev.PartyRegrouped(place):
            return told(
                "skull", RED, _("No hero is left. The news reaches {place}."), place=place_name(place)
            )
        case ev.CampaignEnded(finale):
            won = finale in (Finale.TRIUMPH, Finale.VICTORY)
            return told("trophy" if won else "skull", GREEN if won else RED, _(FINALES[finale]))
    return None
