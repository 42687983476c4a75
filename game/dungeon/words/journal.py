"""A line of the journal for every event. Those of exploration are here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from art.palette import AMBER, FADED, GREEN, RED, TEAL, VIOLET
from engine.core.events import Event
from engine.dungeon import events as ev
from engine.dungeon.adventures import events as quest
from engine.dungeon.campaign.events import BoardCleared
from engine.dungeon.careers.events import SheetChanged
from engine.dungeon.exploring.doors import sturdiness
from engine.dungeon.pieces import Door, Fixture
from engine.dungeon.skills.events import CompanionJoined, Transformed
from engine.dungeon.terms import Ending, Feat, Ground, Light, Side
from game.dungeon.language import _
from game.dungeon.words import advanced, careers, dark, fighting, human, skills, towns, travels
from game.dungeon.words.effects import squares
from game.dungeon.words.names import counted, listed, name, purpose, signed
from game.dungeon.words.own import RENAMED
from game.dungeon.words.pieces import mission
from game.dungeon.words.telling import Told, figures, icon_of, plainly, told, who
from game.dungeon.words.things import coins, outcomes
from game.ui.journal import Line
from game.words import N_, rich

ENDINGS = {
    Ending.WON: N_("The mission is accomplished, and the heroes climb back to the light."),
    Ending.FALLEN: N_("The last hero has fallen. The dungeon keeps them."),
    Ending.WITHDREW: N_("The heroes withdraw, with their mission undone."),
    Ending.FAILED: N_("It is too late. The mission has failed."),
}
_MOVES = {
    "walk": N_("{who} moves {far}."),
    "run": N_("{who} runs {far}."),
    "swim": N_("{who} swims {far}."),
    "jump": N_("{who} jumps across."),
    "climb": N_("{who} climbs."),
    "fall": N_("{who} tumbles."),
    "back": N_("{who} steps back from the trap."),
    "push": N_("{who} is pushed back."),
    "pushed": N_("{who} is pushed back."),
    "follow": N_("{who} follows up."),
    "vault": N_("{who} vaults over the foe."),
    "hurled": N_("{who} is hurled through the air."),
    "blink": N_("{who} steps through the air."),
    "dodge": N_("{who} springs aside."),
    "surprise": N_("{who} is shifted a square, and turned away."),
}
_PRESENCES = {
    "fallen": ("skull", RED, N_("{who} is knocked out.")),
    "carried": ("player-lift", AMBER, N_("{who} is picked up and carried.")),
    "left": ("stairway", AMBER, N_("{who} leaves the dungeon.")),
    "here": ("player", GREEN, N_("{who} is back in the fight.")),
}
_DOORS = {
    "opened": N_("{who} opens the way."),
    "closed": N_("{who} shuts the door."),
    "struck": N_("{who} batters the door, and it holds."),
    "broken": N_("{who} breaks the door down."),
    "found": N_("{who} finds a secret door."),
}
_FIXTURES = {
    "opened": N_("{who} opens the {thing}."),
    "examined": N_("{who} examines the {thing}: {outcome}."),
    "struck": N_("{who} strikes the {thing}, and it holds."),
    "broken": N_("{who} breaks the {thing} open."),
    "destroyed": N_("{who} smashes the {thing} to pieces."),
    "moved": N_("{who} pushes the {thing}."),
    "persuaded": N_("{who} wins the {thing} over: {outcome}."),
    "refused": N_("The {thing} will not listen to {who}."),
    **dict.fromkeys(("rested", "recovered"), N_("{who} rests at the {thing}.")),
    "found": N_("{who} finds the {thing}."),
    "closed": N_("There is no more time to search the {thing}."),
}
_OBSTACLES = {
    "met": (AMBER, N_("{who} finds the way barred: {thing}.")),
    "detected": (AMBER, N_("{who} spots a trap in time: {thing}.")),
    "failed": (RED, N_("{who} fails, and only force will open it now.")),
    "overcome": (GREEN, N_("{who} gets it open.")),
    "disarmed": (GREEN, N_("{who} disarms the trap.")),
    "sprung": (RED, N_("{who} springs a trap: {thing}!")),
}
_SEARCHES = {
    "room": (N_("{who} searches the room, and finds nothing."), N_("{who} searches the room.")),
    "secret_doors": (N_("{who} sounds the walls, and finds nothing."), N_("{who} sounds the walls.")),
    "corpses": (N_("{who} searches the dead, and finds nothing."), N_("{who} searches the dead.")),
}
_GEAR = {
    "equipped": N_("{who} readies the {item}."),
    "stowed": N_("{who} stows the {item}."),
    "gave": N_("{who} hands over the {item}."),
    "received": N_("{who} receives the {item}."),
    "dropped": N_("{who} drops the {item}."),
    "took": N_("{who} picks up the {item}."),
    "used": N_("{who} uses the {item}."),
    "lit": N_("{who} lights the {item}."),
    "identified": N_("{who} now knows it for what it is: {item}."),
    "lost": N_("{who} loses the {item}."),
    "spoiled": N_("The {item} that {who} prepared will not keep."),
}
_FEATS = {
    Feat.KILL: N_("an enemy defeated"),
    Feat.SPELL: N_("magic well used"),
    Feat.DISCOVERY: N_("a discovery"),
    Feat.TRAP: N_("a trap overcome"),
    Feat.SECRET_DOOR: N_("a secret door"),
    Feat.LOCK: N_("a lock picked"),
    Feat.RIDDLE: N_("a riddle solved"),
    Feat.FORTUNE: N_("Fortune spent"),
    Feat.TURN: N_("time passing"),
    Feat.KNOCKOUT: N_("a fallen hero"),
    **dict.fromkeys((Feat.OVERTIME, Feat.DARK_OVERTIME), N_("the other side's delay")),
}
_GROUND_RESTORED = N_("The way is as it was before.")
_GROUND = {
    Ground.PIT: N_("A pit opens in the floor."),
    Ground.WALKWAY: N_("A walkway now spans the gap."),
    Ground.DIFFICULT: N_("Wreckage litters the floor."),
}
_ATTENDED = {
    "retrieve": N_("{who} takes up the relic. Now to get it out."),
    "rescue": N_("{who} frees a captive: {done} of {needed}."),
    "seal": N_("{who} seals a rift: {done} of {needed}."),
}
_SEEN = {
    "retrieve": N_("There lies the relic."),
    "rescue": N_("A captive calls from a cage."),
    "seal": N_("A rift burns in the floor."),
}
_DIE_FACES = ("dice-one", "dice-two", "dice-three", "dice-four", "dice-five", "dice-six")


def _rolled(event: ev.Rolled) -> Told:
    roll = event.roll
    thrown = (", " if roll.each else " + ").join(map(str, roll.dice))
    if roll.each:
        form = _("{who} · {roll}: {dice}, needing {needs}+.")
    elif roll.fumble and roll.target is not None:
        form = _("{who} · {roll}: {dice}, a fumble.")
    elif roll.target is None and roll.dice == (roll.total,):
        form = _("{who} · {roll}: {total}.")
    elif roll.target is None:
        form = _("{who} · {roll}: {dice}\u00a0=\u00a0{total}.")
    elif roll.passed:
        form = _("{who} · {roll}: {dice}\u00a0=\u00a0{total}, a success.")
    else:
        form = _("{who} · {roll}: {dice}\u00a0=\u00a0{total}, short of {needs}.")
    if bonus := roll.total - sum(roll.dice):
        thrown += f" ({signed(bonus)})"
    if not roll.each:
        thrown = thrown.replace(" ", "\u00a0")  # a sum is not split between lines
    title = purpose(roll.purpose)
    if event.again:
        title = _("{roll} again ({source})").format(roll=title, source=name(f"term:{event.again}"))
    return told(
        _DIE_FACES[max(roll.dice, default=1) - 1],
        FADED,
        form,
        roll=plainly(title),
        who=who(roll.who),
        dice=plainly(thrown),
        total=figures(roll.total),
        needs=plainly(roll.target),
    )


def _revealed(event: ev.SectionRevealed) -> Told:
    section = event.section
    place = name(f"theme:{section.theme or 'hall'}")
    if section.main:
        return told("crown", RED, _("{place}: this is the heart of the dungeon."), place=place)
    if event.who is None:
        return told("stairway", AMBER, _("The heroes go down into the dark."))
    return told("torch", AMBER, _("{who} looks into the {place}."), who=who(event.who), place=place)


def battered(thing: Door | Fixture) -> str:
    return _("Damage so far: {wounds} of {needed}.").format(wounds=thing.wounds, needed=sturdiness(thing))


def _struck(event: ev.DoorChanged | ev.FixtureChanged, telling: Told) -> Told:
    """With how near the thing is to breaking."""
    if event.how != "struck":
        return telling
    thing = event.door if isinstance(event, ev.DoorChanged) else event.fixture
    values = {**telling.values, "damage": plainly(battered(thing))}
    template = type(telling.template)(telling.template + " {damage}")  # a Phrase must stay one
    return telling._replace(template=template, values=values)


def _fixture(event: ev.FixtureChanged) -> Told:
    fixture, outcome = event.fixture, ""
    if event.how in ("examined", "persuaded") and fixture.outcome is not None:
        rows = outcomes(fixture.kind)
        outcome = rows[min(fixture.outcome, len(rows) - 1)][1]
    source = f"fixture:{fixture.kind}"
    form = _(_FIXTURES[event.how])
    return told(
        icon_of(source), AMBER, form, who=who(event.who), thing=name(source), outcome=plainly(outcome)
    )


def _gear(event: ev.GearChanged) -> Told:
    if event.item is None:
        return told("coins", FADED, _("{who} now has {coins}."), who=who(event.who), coins=coins(event.coins))
    source = f"item:{event.item}"
    return told(icon_of(source), AMBER, _(_GEAR[event.how]), who=who(event.who), item=name(source))


def _found(event: ev.Found) -> Told:
    things = listed(filter(None, [coins(event.coins) if event.coins else "", counted(event.items)]))
    if event.treasure:
        form = (
            _("{who} finds a treasure, {treasure}: {things}.")
            if things
            else _("{who} finds a treasure: {treasure}.")
        )
        treasure = name(f"treasure:{event.treasure}")
        return told("chest", GREEN, form, who=who(event.who), treasure=treasure, things=things)
    return told("coins", GREEN, _("{who} finds {things}."), who=who(event.who), things=things or _("nothing"))


def _quest(event: quest.QuestChanged) -> Told:
    now, hero = event.quest, who(event.who)
    match event.how:
        case "seen":
            return told(icon_of(f"term:{now.kind}"), VIOLET, _(_SEEN[now.kind]))
        case "leader":
            return told("crown", RED, _("Here is the enemy's Leader: {who}."), who=who(now.leader))
        case "attended":
            form = _(_ATTENDED[now.kind])
            return told(icon_of(f"term:{now.kind}"), GREEN, form, who=hero, done=now.done, needed=now.needed)
        case "dropped":
            return told("crown", RED, _("The relic falls from the hands of {who}."), who=hero)
    return told("scroll-unfurled", VIOLET, "{mission}", mission=mission(now))


def _exploring(event: Event) -> Told | None:
    match event:
        case ev.TurnBegan(side=side, round=turn):
            form = _("Turn {turn}: the heroes") if side is Side.HEROES else _("Turn {turn}: the Dark Player")
            return told("hourglass", FADED, form, turn=turn)
        case ev.Rolled():
            return _rolled(event)
        case ev.FortuneSpent():
            return told(
                "clover", GREEN, _("{who} spends Fortune: {left} left."), who=who(event.who), left=event.left
            )
        case ev.FortuneGained():
            return told(
                "clover", GREEN, _("{who} now has {left} Fortune."), who=who(event.who), left=event.left
            )
        case ev.FateDefied():
            return told("clover", GREEN, _("{who} cheats fate, and the blow is undone."), who=who(event.who))
        case ev.Achieved(side=side, feat=feat) if feat not in (Feat.TURN, Feat.FORTUNE):
            form = _("The heroes score {points} for {feat}.")
            if side is Side.DARK:
                form = _("The Dark Player scores {points} for {feat}.")
            return told("trophy", FADED, form, points=event.points, feat=plainly(_(_FEATS[feat])))
        case ev.Appeared(figure=figure):
            form = _("{who} joins the party.") if figure.is_hero else _("{who} appears.")
            return told(icon_of(figure.kind), TEAL if figure.is_hero else RED, form, who=who(figure.id))
        case ev.Removed(presence="fallen", by=str(by)):
            return told("skull", RED, _("{by} knocks out {who}."), who=who(event.who), by=who(by))
        case ev.Removed():
            icon, colour, form = _PRESENCES[event.presence]
            return told(icon, colour, _(form), who=who(event.who))
        case ev.Moved():
            form = _(_MOVES.get(event.how, _MOVES["walk"]))
            return told("shoe-prints", FADED, form, who=who(event.who), far=plainly(squares(len(event.path))))
        case ev.Paced():
            form = _("{who} may swim {far}.") if event.how == "swim" else _("{who} may run {far}.")
            return told("winged-boot", AMBER, form, who=who(event.who), far=squares(event.allowance))
        case ev.Fell():
            form = (
                _("{who} falls from a height of {height}.")
                if event.height
                else _("{who} falls into the chasm.")
            )
            return told("falling", RED, form, who=who(event.who), height=event.height)
        case ev.SectionRevealed():
            return _revealed(event)
        case ev.DoorChanged():
            return _struck(event, told("door", AMBER, _(_DOORS[event.how]), who=who(event.who)))
        case ev.FixtureChanged():
            return _struck(event, _fixture(event))
        case ev.ObstacleChanged(obstacle=obstacle):
            (colour, form), source = _OBSTACLES[event.how], f"card:{obstacle.card}"
            return told(icon_of(source), colour, _(form), who=who(event.who), thing=name(source))
        case ev.GroundChanged():
            return told("rock", AMBER, _(_GROUND.get(event.ground, _GROUND_RESTORED)))
        case ev.LightChanged():
            lit = event.light is Light.LIT
            return told("torch", VIOLET, _("The light returns.") if lit else _("The lights go out."))
        case ev.Searched():
            return told("eye", AMBER, _(_SEARCHES[event.what][event.found]), who=who(event.who))
        case ev.Found():
            return _found(event)
        case ev.GearChanged():
            return _gear(event)
        case ev.Accomplished():
            return told("trophy", GREEN, "{text}", text=_("The mission is accomplished!"))
        case ev.Ended(ending=ending):
            won = ending is Ending.WON
            return told(
                "trophy" if won else "skull", GREEN if won else RED, "{text}", text=_(ENDINGS[ending])
            )
        case quest.QuestChanged():
            return _quest(event)
        case quest.TimeRanOut():
            return told(
                "hourglass", RED, _("The last of the {turns} turns has passed."), turns=event.turn_limit
            )
    return None


@lru_cache(maxsize=512)
def _line(event: Event, _renamed: tuple[tuple[str, str], ...] = ()) -> Line | None:
    """The heroes' new names are given only to tell the cached lines of different games apart."""
    telling = _exploring(event) or fighting.tell(event) or dark.tell(event) or careers.tell(event)
    telling = telling or human.tell(event) or advanced.tell(event)
    telling = telling or travels.tell(event) or towns.tell(event)
    telling = telling or skills.tell(event)
    if telling is None or advanced.is_silent(event):
        return None
    spans = [*rich(telling.template, telling.colour, **telling.values)]
    at = next((at for at, span in enumerate(spans) if span.text.strip("¡¿")), 0)
    spans[at] = replace(spans[at], text=spans[at].text[:1].upper() + spans[at].text[1:])
    return Line(telling.icon, tuple(spans), telling.colour, event.rule)


def journal_line(event: Event, seats: Sequence[str] = ()) -> Line | None:
    """None for what the board shows well enough, such as a figure turning. Heroes go by their own names."""
    if isinstance(event, ev.Appeared | SheetChanged | BoardCleared | CompanionJoined | Transformed):
        # A whole figure cannot be a key.
        return _line.__wrapped__(event)
    return _line(event, tuple(RENAMED.items()))
