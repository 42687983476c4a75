"""The lesson on finding a treasure site and looting it."""

from engine import Match
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import Activity
from game.learning.course import Cue, Lesson, Step, Won
from game.realm.language import _
from game.realm.lessons.knowing import Now, is_fresh, me, own, stage
from game.realm.lessons.planning import Do, Go, plan_day
from game.realm.lessons.usual import caught, guided, use_it

SITE, CHIT, START, CLEARING = "lair", "lair_3", "deep_woods.5", "deep_woods.3"
HOARD = (  # all light enough to carry, and all of use to her
    "lucky_charm", "deft_gloves", "cloak_of_mist", "magic_spectacles", "shoes_of_stealth", "shielded_lantern",
)  # fmt: skip


def _stage(seed: int) -> Match:
    staging = stage("amazon").put("amazon", START).pile(SITE, *HOARD)
    staging.site(SITE, "deep_woods")
    staging.state.map_chits[CHIT].public = True
    return staging.at_birdsong(seed)


@guided
def _guide(now: Now) -> Step | None:
    found = SITE in own(now).discoveries
    if now.kind == Ask.FOUND:
        why = _(
            "A treasure's power works only while it is in use. Its Notoriety, if any, counts "
            "towards your goals even in your pack."
        )
        return use_it(now, why, "treasures")
    if now.told(e.Looted):
        return Won()
    if now.kind == Ask.SEARCH and me(now).place == CLEARING:
        return _search(now, found)
    if now.kind == Ask.SEARCH_RESULT and "option:result:discover_chits" in now.regions:
        why = _("A roll of 1 lets you pick any result. This one finds the site in your clearing.")
        return Cue(_("Click the lit card."), why, "option:result:discover_chits", topic="searching")
    return _plan(now, found) if now.kind == Ask.PLAN else caught(now)


def _plan(now: Now, found: bool) -> Cue:
    site = Cue(
        _("This map chit marks a treasure site: the Lair, in clearing 3 of its tile."),
        _(
            "Map chits turn over as you explore. Knowing the clearing is not enough: you must "
            "still find the way in."
        ),
        look=(f"chit:{CHIT}",),
        note="site",
        topic="map_chits",
    )
    first = _("You have found the Lair for good. Each Search is now a try at its treasures.")
    if not found:
        first = _("A Search is one roll. You choose what to look for when the phase comes.")
    errands: list[Go | Do] = [
        Do(
            Activity.HIDE,
            _("Hide first: a monster guards each site, and may come home at the end of your day."),
            "hiding",
        ),
        Go(CLEARING, _("A site can be found only from its own clearing.")),
        Do(Activity.SEARCH, first, "searching"),
        *[Do(Activity.SEARCH, _("Searches often fail, so plan as many as the day will hold."), "searching")]
        * 2,
    ]
    return (now.unread(site) if is_fresh(now) else None) or plan_day(
        now, errands, _("The day will pause at each Search.")
    )


def _search(now: Now, found: bool) -> Cue:
    if found:
        why = _(
            "The Lair is found. Your roll is how far down its pile of treasures you reach. Roll "
            "past the end, and you get nothing."
        )
        return Cue(_("Click Loot."), why, f"option:loot:{SITE}", topic="looting")
    why = _(
        "Each card lists its results, with their chances. You need “Discover sites here”, which Peer lacks."
    )
    if now.told(e.Searched):
        why = _("Not found yet. About one try in five succeeds, so keep at it, tomorrow too if need be.")
    return Cue(_("Click Locate."), why, f"option:locate:{CLEARING}", topic="searching")


LOOTING = Lesson(
    "treasure",
    _("Buried treasure"),
    "chest",
    _("Find the Lair, and take a treasure from it."),
    (
        _(
            "Treasure takes three steps: turn over a site's map chit, Locate the site in its "
            "clearing, then Loot it."
        ),
        _("A site stays found. Each Loot takes one thing, and gets harder as the pile shrinks."),
        _("Hide first: a site's guardian comes home on a day when its kind prowls."),
        _(
            "Without a horse, you can carry nothing heavier than your strongest Move chit. Move "
            "chits are on the right, marked L, M, H or T for Light to Tremendous."
        ),
    ),
    "searching",
    (20, 35, 6),
    _stage,
    _guide,
)
