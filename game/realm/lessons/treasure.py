"""The lesson on finding a treasure site and looting it."""

from engine import Match
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import Activity
from game.learning.course import Cue, Lesson, Step, Won
from game.realm import words
from game.realm.lessons.knowing import Now, me, options, own, stage
from game.realm.lessons.planning import Do, Go, plan_day
from game.realm.lessons.usual import guided
from game.realm.panels.handling import ZONE
from game.words import _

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
        return _keep(now)
    if now.told(e.Looted):
        return Won()
    if now.kind == Ask.SEARCH and me(now).place == CLEARING:
        return _search(now, found)
    if now.kind == Ask.SEARCH_RESULT and "option:result:discover_chits" in now.regions:
        why = _("A roll of 1 lets you pick any result. This one finds the site in your clearing.")
        return Cue(_("Click the lit card."), why, "option:result:discover_chits", topic="searching")
    return _plan(now, found) if now.kind == Ask.PLAN else None


def _plan(now: Now, found: bool) -> Cue:
    site = Cue(
        _("This chit marks a treasure site: the Lair, in clearing 3 of its tile."),
        _(
            "Chits turn over as you explore. "
            "Knowing the clearing is not enough: you must still find the way in."
        ),
        look=(f"chit:{CHIT}",),
        note="site",
        topic="map_chits",
    )
    first = _("You have found the Lair for good. Each Search is now a try at its treasures.")
    if not found:
        first = _("A Search is one roll. You choose what to look for when the phase comes.")
    errands: list[Go | Do] = [
        Do(Activity.HIDE, _("Every site has a guardian, which may come home when your turn ends."), "hiding"),
        Go(CLEARING, _("You can search only the clearing that you are in.")),
        Do(Activity.SEARCH, first, "searching"),
        *[Do(Activity.SEARCH, _("Searches often fail, so plan as many as the day will hold."), "searching")]
        * 2,
    ]
    fresh = now.view.day == 1 and not own(now).plan
    return (now.unread(site) if fresh else None) or plan_day(
        now, errands, _("The day will pause at each Search.")
    )


def _search(now: Now, found: bool) -> Cue:
    if found:
        why = _(
            "You found it! Your roll is how far down the pile you reach. "
            "Roll past its end, and you get nothing."
        )
        return Cue(_("Click Loot."), why, f"option:loot:{SITE}", topic="looting")
    why = _("Locate finds sites and secret passages; Peer finds hidden paths. You need the result Discover.")
    if now.told(e.Searched):
        why = _("Not found yet. About one try in five succeeds, so keep at it, tomorrow too if need be.")
    return Cue(_("Click Locate."), why, f"option:locate:{CLEARING}", topic="searching")


def _keep(now: Now) -> Cue | None:
    if not (ways := options(now, "activate") or options(now, "keep")):
        return None
    item = ways[0].piece or ""
    text = _("Drag the {item} to the lit place, to put it to use.").format(item=words.name(item))
    why = _("A treasure's power works only while it is active. In your pack it is merely carried.")
    return Cue(text, why, f"item:{item}", f"{ZONE}{ways[0].place}", topic="treasures")


LOOTING = Lesson(
    "treasure",
    _("Buried treasure"),
    "chest",
    _("Find the Lair, and take a treasure from it."),
    (
        _(
            "Treasure takes three steps: turn over a site's chit, Locate the site in "
            "its clearing, then Loot it."
        ),
        _("A site stays found. Each Loot takes one thing, and gets harder as the pile shrinks."),
        _("Hide first: the guardian comes when the Sunrise die wakes it."),
        _(
            "You can carry nothing heavier than the letter on your strongest Move "
            "chit, unless you have a horse."
        ),
    ),
    "searching",
    (20, 35, 6),
    _stage,
    _guide,
)
