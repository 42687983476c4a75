"""What a newcomer is told, once, when it first comes up in a game of Magic Realm."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from engine import Event
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.board import is_cave, tile_of
from engine.realm.content import CONTENT, MONSTERS
from engine.realm.terms import ChitState, Relationship, Weight
from engine.realm.views import IndividualView, View
from game.learning.course import FirstTime, HintBook, Moment
from game.realm.language import _

Now: TypeAlias = Moment[View]
Test: TypeAlias = Callable[[Now], object]
LAST_DAYS = 3


def _asked(*kinds: Ask) -> Test:
    return lambda now: now.kind in kinds


def _at(*kinds: Ask, test: Callable[[Now, IndividualView], object]) -> Test:
    def applies(now: Now) -> object:
        who = now.view.individuals.get(now.decision.actor) if now.decision else None
        return now.kind in kinds and who and who.place and test(now, who)

    return applies


def _morning(test: Callable[[Now, IndividualView], object]) -> Test:
    return _at(Ask.PLAN, Ask.PHASE, test=test)


def _lately(now: Now) -> Iterator[Event]:
    """Today's events and yesterday's, the latest first."""
    dawns = 0
    for event in reversed(now.events):
        dawns += isinstance(event, e.DayBegan)
        if dawns == 2:
            return
        yield event


def _was_blocked(now: Now, who: IndividualView) -> bool:
    return any(isinstance(event, e.Blocked) and who.id in event.blocked for event in _lately(now))


def _has_run(now: Now, who: IndividualView) -> bool:
    ran = (event.who for event in _lately(now) if isinstance(event, e.RanAway))
    return bool(who.road) and who.id in ran


def _is_overloaded(_now: Now, who: IndividualView) -> bool:
    return who.load > who.can_carry


def _has_hirelings(now: Now, who: IndividualView) -> bool:
    return any(one.employer == who.id and not one.controlled for one in now.view.denizens.values())


def _has_spells(now: Now, _who: IndividualView) -> bool:
    return bool(now.view.variant.has_magic and now.view.day > 1 and now.view.own and now.view.own.book)


def _monsters_near(now: Now, who: IndividualView) -> bool:
    places = (denizen.place for name, denizen in now.view.denizens.items() if name in MONSTERS)
    return any(place and tile_of(place) == tile_of(who.place) for place in places)


def _site_in_sight(now: Now, who: IndividualView) -> bool:
    known = now.view.chits[tile_of(who.place)].known
    return any(chit.public and CONTENT.map_chits[chit.id].kind == "site" for chit in known)


def _among_foes(now: Now, who: IndividualView) -> bool:
    here = (name for name, one in now.view.denizens.items() if one.place == who.place and not one.employer)
    groups = {CONTENT.natives[name].group for name in here if name in CONTENT.natives}
    levels = (who.relationships.get(group, Relationship.NEUTRAL) for group in groups)
    return now.view.variant.has_feuds and any(level < Relationship.NEUTRAL for level in levels)


def _faces_the_tremendous(now: Now, _who: IndividualView) -> bool:
    monsters = now.view.battle.monsters if now.view.battle else ()
    return any(MONSTERS[name].size is Weight.T for name in monsters)


def _is_attacked(now: Now, who: IndividualView) -> bool:
    sheet = now.view.battle.sheets.get(who.id) if now.view.battle else None
    return bool(sheet and sheet.attackers)


def _may(verb: str) -> Test:
    return lambda now: now.decision and any(option.verb == verb for option in now.decision.options)


def _is_outrunning(now: Now, who: IndividualView) -> bool:
    """10.D.3.1: where he may stumble instead, what these hints say of running is untrue."""
    return _is_attacked(now, who) and not now.view.variant.optional_combat


def _can_run(now: Now, who: IndividualView) -> bool:
    return _is_outrunning(now, who) and bool(_may("run")(now))


def _is_cornered(now: Now, who: IndividualView) -> bool:
    return _is_outrunning(now, who) and not _can_run(now, who)


def _chits_turned_up(now: Now, _who: IndividualView) -> bool:
    return any(isinstance(event, e.ChitsRevealed) for event in _lately(now))


def _among_natives(now: Now, who: IndividualView) -> bool:
    here = (name for name, one in now.view.denizens.items() if one.place == who.place and not one.employer)
    return now.view.day > 1 and any(name in CONTENT.natives for name in here)


def _has_chit(state: ChitState) -> Test:
    return _morning(lambda _now, who: state in who.chits.values())


# The most pressing come first.
_HINTS = (
    FirstTime(
        "heavy", _("Too heavy"), "kettlebell",
        _("You hold something heavier than your strongest Move chit, and will drop it when you move. A horse "
          "or strong boots can carry more."),
        "carrying", _at(Ask.FOUND, Ask.PLAN, test=_is_overloaded), private=True,
    ),
    FirstTime(
        "road", _("On the road"), "footprint",
        _("Running left you between two clearings. Today must begin with a Move to either end of that road."),
        "running", _morning(_has_run),
    ),
    FirstTime(
        "plan", _("Your first day"), "quill-ink",
        _("Drag your character to a numbered clearing, and click activities to fill the day's "
          "other phases. Treasure lies in mountain and cave tiles: begin with a Hide when you "
          "go there."),
        "first_week", _asked(Ask.PLAN),
    ),
    FirstTime(
        "phase", _("One phase at a time"), "quill-ink",
        _("Click the next clearing to move, or click an activity: each is done at once. Treasure lies in "
          "mountain and cave tiles. Hide before you go there."),
        "first_week", _asked(Ask.PHASE),
    ),
    FirstTime(
        "last_days", _("The last days"), "hourglass",
        _("The game ends soon. A shortfall in any goal counts three times, and treasures count as gold only "
          "once sold, so head for natives if you need it."),
        "score", _morning(lambda now, _who: now.view.last_day - now.view.day < LAST_DAYS),
    ),
    FirstTime(
        "blocked", _("Blocked"), "metal-gate",
        _("You were seen, which ended that turn: any phases left were lost. Monsters block whoever is "
          "unhidden in their clearing, so hide before you meet them."),
        "blocking", _at(Ask.PLAN, Ask.PHASE, test=_was_blocked),
    ),
    FirstTime(
        "monster", _("Monsters are near"), "pawprint",
        _("On days when the monster roll lets them prowl, monsters in your tile come to your clearing as "
          "your turn ends. Hiding ends as your turn starts, so Hide first."),
        "prowling", _morning(_monsters_near), of_the_map=True,
    ),
    FirstTime(
        "foes", _("Unwelcome here"), "speech-bubbles",
        _("The natives in this clearing dislike you, and may attack in the evening. Move on, or hide."),
        "battling_natives", _morning(_among_foes), of_the_map=True,
    ),
    FirstTime(
        "wounded", _("Wounded"), "droplet",
        _("Wounded chits are out of play, and you die if all are. Each Rest phase heals one; a chit with "
          "asterisks comes back fatigued."),
        "wounds", _has_chit(ChitState.WOUNDED),
    ),
    FirstTime(
        "fatigued", _("Fatigued"), "campfire",
        _("A fatigued chit, shown grey on the right, is out of play until you rest. Each Rest "
          "phase brings back one asterisk (*)."),
        "resting", _has_chit(ChitState.FATIGUED),
    ),
    FirstTime(
        "cursed", _("Cursed"), "death-skull",
        _("A curse lasts until it is lifted: point at it, under your name on the right, to see "
          "what it does. A night at the Chapel lifts them all."),
        "curses", _morning(lambda _now, who: who.curses),
    ),
    FirstTime(
        "site", _("A treasure site"), "chest",
        _("A map chit in this tile names a treasure site, and the number of its clearing. Go "
          "there and Search until you find it. Then you can take its treasure."),
        "searching", _morning(_site_in_sight), of_the_map=True,
    ),
    FirstTime(
        "cave", _("Underground"), "hourglass",
        _("A day that is spent even partly in a cave has only its two Basic phases, and any extras."),
        "phases", _morning(lambda _now, who: is_cave(who.place)),
    ),
    FirstTime(
        "hirelings", _("Your hirelings"), "beer",
        _("Hirelings follow you for fourteen days, unless told to stay. In battle, drag a monster to one to "
          "keep it off you."),
        "hirelings", _morning(_has_hirelings),
    ),
    FirstTime(
        "magic", _("Your spells"), "fairy-wand",
        _("A spell needs a Magic chit of its type, and its colour. Two Enchant phases make a colour chit. "
          "The Spells button shows what each spell lacks."),
        "magic", _morning(_has_spells), private=True,
    ),
    FirstTime(
        "natives", _("Natives"), "speech-bubbles",
        _("The people in this clearing are natives. Plan a Trade to buy or sell, or a Hire to take them into "
          "your pay. The Relations tab shows how well each group likes you."),
        "relationships", _morning(_among_natives), of_the_map=True,
    ),
    FirstTime(
        "map_chits", _("Map chits"), "map",
        _("A tile's face-down markers, its map chits, turn over when you end a day there. Some "
          "show a treasure site. Others, such as Stink or Howl, summon monsters on a day when "
          "their kind prowls."),
        "map_chits", _morning(_chits_turned_up), of_the_map=True,
    ),
    FirstTime(
        "loot", _("Something to loot"), "chest",
        _("Your roll is how far down the pile you reach, so looting gets harder as the pile shrinks. "
          "The best things lie on top."),
        "looting", _may("loot"), private=True,
    ),
    FirstTime(
        "search", _("Searching"), "telescope",
        _("Locate finds treasure sites and secret passages. Peer finds hidden paths. The higher of your dice "
          "counts, and low is good."),
        "searching", _at(Ask.SEARCH, test=lambda _now, who: not any(one.magic_sight for one in who.effects)),
    ),
    FirstTime(
        "found", _("Something new"), "gem-pendant",
        _("A thing works only while it is in use; in your pack it is merely carried. Right-"
          "click it to read its card."),
        "belongings", _asked(Ask.FOUND),
    ),
    FirstTime(
        "trade", _("Trading"), "gold-bar",
        _("Selling needs no roll. Buying takes one, which multiplies the price. Even friends "
          "may refuse, and others may take offence."),
        "trade", _asked(Ask.TRADE),
    ),
    FirstTime(
        "hire", _("Hiring"), "beer",
        _("A roll decides whether they will serve, and multiplies their wage. Drinks make them a level "
          "friendlier for that roll."),
        "hiring", _asked(Ask.HIRE),
    ),
    FirstTime(
        "hidden", _("Safely hidden"), "hood",
        _("No monster can attack you while you stay hidden. To lure one is to pick a fight with "
          "it, and shows you to all the others: do so only if you can kill it."),
        "luring", _at(Ask.LURE, test=lambda _now, who: who.hidden),
    ),
    FirstTime(
        "lure", _("Luring"), "horn-call",
        _("To lure a foe is to choose whom it attacks. You are in plain sight, so foes that nobody lures "
          "pick their own victims: luring matters when you have company to protect."),
        "luring", _at(Ask.LURE, test=lambda _now, who: not who.hidden),
    ),
    FirstTime(
        "battle", _("Fight or run"), "crossed-swords",
        _("Lower times are faster. To run, drag a Move chit faster than all your attackers to a road. Stay "
          "only if your harm can kill them."),
        "encounter", _at(Ask.ENCOUNTER, test=_can_run),
    ),
    FirstTime(
        "cornered", _("No way out"), "crossed-swords",
        _("You cannot run this round: that takes a Move chit with a lower time than every "
          "attacker's move. The dice may flip a foe to a slower side, and two rounds in which "
          "nothing happens end the battle."),
        "running", _at(Ask.ENCOUNTER, test=_is_cornered),
    ),
    FirstTime(
        "melee", _("Attack and maneuver"), "crossed-swords",
        _("Play a Fight chit above, as your attack, and a Move chit below, as your maneuver. An "
          "attack hits if its time is lower than its target's move, or if both end in the same "
          "lane (column)."),
        "hitting", _asked(Ask.MELEE),
    ),
    FirstTime(
        "tremendous", _("A Tremendous monster"), "death-skull",
        _("If it hits and you live, it takes hold: you cannot run, and its next hit kills, armor or no."),
        "tremendous", _at(Ask.ENCOUNTER, Ask.LURE, test=_faces_the_tremendous),
    ),
    FirstTime(
        "effort", _("Out of breath"), "hourglass",
        _("A second asterisk in a round fatigues a chit, which is out of play until you rest. "
          "Give up the one that you need least."),
        "effort", _at(Ask.FATIGUE, test=lambda now, _who: now.view.battle),
    ),
)  # fmt: skip

HINTS = HintBook(_HINTS, spared=("token:",))
