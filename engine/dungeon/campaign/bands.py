"""What parting and meeting do to a campaign ("Héroes separados del grupo").

The band whose turn it is stands where an undivided party would: its place is the campaign's own, and its
figures are the scene's. The others wait in `Campaign.apart` and `Scene.apart`.
"""

from dataclasses import fields, replace
from itertools import permutations

from engine.core.events import Event
from engine.dungeon.campaign import events
from engine.dungeon.campaign.content import VESSELS
from engine.dungeon.campaign.state import Band, Boat, Campaign, Stage
from engine.dungeon.scene import Scene

REGROUPINGS = (
    events.HeroParted, events.HeroRecalled, events.BandsMet, events.BandTurned, events.CampaignEnded,
)  # fmt: skip
"""The events after which `sort_figures` is due."""
_WHEREABOUTS = tuple(one.name for one in fields(Band) if one.name not in ("heroes", "bodies"))


def present(now: Campaign, heroes: tuple[str, ...] = (), bodies: tuple[str, ...] = ()) -> Band:
    return Band(heroes, bodies=bodies, **{name: getattr(now, name) for name in _WHEREABOUTS})


def band_of(now: Campaign, hero: str) -> Band | None:
    """None for the band whose turn it is."""
    return next((one for one in now.apart if hero in one.heroes), None)


def are_together(now: Campaign, one: Band, other: Band) -> bool:
    """They could go on as one, and neither would gain or lose by it."""

    def standing(band: Band) -> tuple[object, ...]:
        return band.place, band.inside, band.trudging, max(band.delayed_until, now.turn - 1), band.stage

    return standing(one) == standing(other) and not (one.boat and other.boat)


def left_here(now: Campaign) -> Band | None:
    """Those who began the week with the present band, and will choose for themselves."""
    return next((one for one in now.apart if are_together(now, present(now), one) and not one.boat), None)


def next_week(now: Campaign) -> Campaign:
    here, *others = map(_afresh, _boats_passed([present(now), *now.apart]))
    return replace(led_by(now, here), apart=tuple(others))


def _afresh(band: Band) -> Band:
    boat = band.boat
    if boat and boat.place != band.place:
        boat = replace(boat, owed=boat.owed + 1)
    return replace(band, camped=False, called=False, boat=boat, stage=Stage.WAITING)


def led_by(now: Campaign, band: Band) -> Campaign:
    return replace(now, **{name: getattr(band, name) for name in _WHEREABOUTS})


def boats_of(place: str, *bands: Band) -> list[Boat]:
    """The one that a joined band keeps comes first: it is at hand, or else the larger."""
    boats = (band.boat for band in bands if band.boat)
    return sorted(boats, key=lambda boat: (boat.place != place, -VESSELS[boat.kind], -boat.structure))


def after(now: Campaign, event: Event) -> Campaign:
    match event:
        case events.HeroParted(who):
            if band := left_here(now):
                return _swapped(now, band, replace(band, heroes=(*band.heroes, who)))
            return replace(now, apart=(*now.apart, replace(present(now, (who,)), boat=None)))
        case events.HeroRecalled(who) if band := band_of(now, who):
            return _swapped(now, band, replace(band, heroes=tuple(one for one in band.heroes if one != who)))
        case events.BandsMet(heroes, hosts) if band := band_of(now, heroes[0]):
            now = _swapped(now, band, None)
            if host := band_of(now, hosts[0]):
                return _swapped(now, host, _joined(host, band))
            return led_by(now, _joined(present(now), band))
        case events.BandTurned(heroes, left, bodies) if band := band_of(now, heroes[0]):
            return _turned(now, band, present(now, left, bodies))
        case events.WeekSpent(stage, rested):
            return replace(now, stage=stage, rested=now.rested or rested)
        case events.PursuitBegan():
            return replace(now, pursued=True)
    return now


def sort_figures(scene: Scene) -> None:
    """Each hero and companion goes to the scene's figures or waits apart, as the campaign says."""
    away = {hero for band in (scene.campaign.apart if scene.campaign else ()) for hero in band.heroes}
    if not (away or scene.apart):
        return
    order = [one.id for one in scene.sheets]
    everyone = [one.copy() for one in (*scene.figures.values(), *scene.apart)]
    everyone.sort(key=lambda one: len(order) if one.owner else order.index(one.id))
    scene.figures = {one.id: one for one in everyone if (one.owner or one.id) not in away}
    scene.apart = tuple(one for one in everyone if (one.owner or one.id) in away)


def _swapped(now: Campaign, old: Band, new: Band | None) -> Campaign:
    """A band of nobody is no more."""
    bands = (new if one == old else one for one in now.apart)
    return replace(now, apart=tuple(one for one in bands if one and one.heroes))


def _joined(host: Band, guest: Band) -> Band:
    return replace(
        host,
        heroes=host.heroes + guest.heroes,
        bodies=host.bodies + guest.bodies,
        called=host.called or guest.called,
        delayed_until=max(host.delayed_until, guest.delayed_until),
        boat=next(iter(boats_of(host.place, host, guest)), None),
    )


def _turned(now: Campaign, coming: Band, going: Band) -> Campaign:
    orphaned = None if going.heroes else going.boat
    inherits = orphaned and not coming.boat and orphaned.place == coming.place
    ahead = replace(coming, boat=orphaned) if inherits else coming
    ahead, *others = _boats_passed([ahead, *_swapped(now, coming, going).apart])
    return replace(led_by(now, ahead), apart=tuple(others), card=None)


def _boats_passed(everyone: list[Band]) -> list[Band]:
    """A boat that one band has left behind passes to another that stands beside it, and has none."""
    for giver, taker in permutations(range(len(everyone)), 2):
        old, new = everyone[giver], everyone[taker]
        if old.boat and not new.boat and old.place != old.boat.place == new.place:
            everyone[giver], everyone[taker] = replace(old, boat=None), replace(new, boat=old.boat)
    return everyone
