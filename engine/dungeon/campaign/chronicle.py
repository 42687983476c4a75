"""What each event does to a campaign. The rules and a lagging view both go by this, so they cannot differ."""

from dataclasses import replace

from engine.core.events import Event
from engine.dungeon.campaign import bands, events
from engine.dungeon.campaign.state import Campaign, Lair, Outing
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable


def campaign_of(scene: Scene) -> Campaign:
    if scene.campaign is None:
        raise ValueError("this game is no campaign")
    return scene.campaign


def record(table: DungeonTable, event: Event) -> None:
    table.state.campaign = after(campaign_of(table.state), event)
    if isinstance(event, bands.REGROUPINGS):
        bands.sort_figures(table.state)
    table.emit(event)


def after(now: Campaign, event: Event) -> Campaign:
    match event:
        case events.WeekBegan(turn, week):
            return replace(
                bands.next_week(now),
                turn=turn,
                idle=now.idle + 1,
                lairs=() if week == 1 else now.lairs,
                rested=False,
                pursued=False,
            )
        case events.Travelled(_, place, how):
            boat = replace(now.boat, place=place) if now.boat and how == "sail" else now.boat
            return replace(now, place=place, inside=False, called=False, trudging=None, boat=boat)
        case events.PartyRegrouped(place):
            return replace(
                now, place=place, inside=True, trudging=None, boat=None, card=None, delayed_until=0
            )
        case events.Stayed(_, "called"):
            return replace(now, called=True)
        case events.Stayed(_, how):
            trudging = now.trudging if how == "left" else None
            return replace(
                now, inside=how in ("entered", "inside"), camped=how == "camped", trudging=trudging
            )
        case events.Trudged(toward):
            return replace(now, trudging=toward)
        case events.CardMet(card):
            return replace(now, card=card)
        case events.CardSettled():
            return replace(now, card=None)
        case events.Delayed():
            return replace(now, delayed_until=now.turn + 1)
        case events.BoatChanged(boat):
            return replace(now, boat=boat)
        case events.DangersChanged(dangers):
            return replace(now, dangers=dangers)
        case events.LairUnlocked(place, heroes, value):
            return replace(now, lairs=(*now.lairs, Lair(place, heroes, value)))
        case events.RollCalled(sitting_out):
            return replace(now, sitting_out=sitting_out)
        case events.OutingBegan(outing):
            return replace(now, outing=outing, outings=now.outings + 1, idle=0, inside=False, card=None)
        case events.OutingEnded(outing, won, score, dark):
            return replace(
                _attempted(now, outing, won), score=now.score + score, dark_score=now.dark_score + dark
            )
        case events.BoardCleared():
            return replace(now, outing=None, sitting_out=())
        case events.EpisodeEnded(_, won):
            return replace(now, results=(*now.results, won), attempts=0)
        case events.HeroReplaced(instead):
            return replace(now, lost=(*now.lost, instead))
        case events.CampaignEnded(finale):
            return replace(now, finale=finale, card=None, apart=())
    return bands.after(now, event)


def _attempted(now: Campaign, outing: Outing, won: bool) -> Campaign:
    if outing.kind == "story":
        return replace(now, attempts=outing.attempt)
    if outing.kind == "epic":
        return now
    lairs = (
        replace(one, attempts=outing.attempt, won=won) if one.place == outing.place else one
        for one in now.lairs
    )
    return replace(now, lairs=tuple(lairs))
