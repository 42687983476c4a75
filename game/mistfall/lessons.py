"""Mistfall's lessons. Each stages a position; the coach then points at what the adventurer would do."""

from collections.abc import Mapping, Sequence

from engine import Decision, Match, Option
from engine.core.decisions import DONE
from engine.mistfall import events as e
from engine.mistfall.actions import action_in
from engine.mistfall.asking import Ask
from engine.mistfall.bots.adventurer import Adventurer
from engine.mistfall.content import CARDS, QUESTS
from engine.mistfall.reckoning import life_of
from engine.mistfall.staging import Stage
from engine.mistfall.terms import SAFE, Ending, Phase, Section, Speed, Zone
from engine.mistfall.views import View
from game.learning.course import WATCHING, Course, Cue, Lesson, Lost, Moment, Step, Won
from game.mistfall import words
from game.mistfall.advice import reason
from game.mistfall.context import CARD, ENEMY, region_of
from game.mistfall.language import _
from game.mistfall.table import Table
from game.ui import Ui
from game.ui.regions import Region

Now = Moment[View]
_QUEST = QUESTS["white_hunt"]


def _first_fight(seed: int) -> Match:
    stage = Stage(["warden"], seed, difficulty="easy")
    stage.lay(_QUEST.spots[0], "frozen_falls")
    stage.hand("warden", "heavy_cut#1", "brace#1", "second_wind#1", "step_between#1", "brace#2")
    stage.stack_encounters("hungry_pack")
    stage.stack_enemies("tusker#1", "snow_wolf#1")
    stage.stack_times("grey_dawn", "falling_snow", "short_day", "break_in_the_clouds")
    stage.state.resolve = 0
    return stage.start()


def _the_den(seed: int) -> Match:
    stage = Stage(["warden", "priestess"], seed, difficulty="easy")
    for spot in _QUEST.spots:
        stage.arrive(spot)
        stage.state.tiles[spot].danger = SAFE
    stage.arrive(_QUEST.lair, _QUEST.finale)
    stage.hand("warden", "heavy_cut#1", "brace#1", "pommel_strike#1", "step_between#1", "heavy_cut#2")
    stage.hand(
        "priestess", "sunlance#1", "sheltering_word#1", "blessing_of_embers#1", "rebuke#1", "sunlance#2"
    )
    boss = stage.enemy(_QUEST.boss, enraged=True)
    boss.wounds = life_of(stage.state, boss.id) - 16
    stage.enemy("snow_wolf#1")
    stage.stack_times("grey_dawn", "falling_snow", "short_day", "break_in_the_clouds")
    stage.state.resolve, stage.state.hero("warden").focus = 3, 4
    return stage.start(Phase.PURSUIT)


def _note(name: str, text: str, why: str, look: str, topic: Section) -> Cue:
    return Cue(text, why, look=(look,), note=name, topic=topic)


_FIRST_NOTES = {
    Ask.TRAVEL: (
        _note(
            "time",
            _("You must reach the boss and beat it before time runs out."),
            _("A time card moves this track every round, so never linger without cause."),
            "time",
            Section.TIME,
        ),
    ),
    Ask.TURN: (
        _note(
            "life",
            _("Your cards are your life: this is how many you have."),
            _("Each point of damage buries one, from your hand, deck or discards."),
            "life:warden",
            Section.DEFENCE,
        ),
        _note(
            "enemy",
            _("The enemies have come for you. The heart is an enemy's Life, and the star its attack."),
            _("A shield comes off your damage, and Garrick deals 1 more when outnumbered."),
            ENEMY + "tusker#1",
            Section.ENEMIES,
        ),
        _note(
            "focus",
            _("This is your Focus. It drew them here, and each one halved it."),
            _("Attacking raises it again. Enemies left in the Quest Area pursue whoever has most."),
            "focus:warden",
            Section.FOCUS,
        ),
    ),
}
_DEN_NOTES = {
    Ask.TURN: (
        _note(
            "boss",
            _("The boss is badly hurt, and has turned to its stronger side."),
            _("Eliminate it and the quest is won, whatever else still stands."),
            ENEMY + _QUEST.boss,
            Section.QUESTS,
        ),
        _note(
            "party",
            _("Each hero has an area, a hand and a turn. Click a portrait to see that hand."),
            _("Range 2 reaches any area, so Maren can strike and shield from a safe distance."),
            "hero:priestess",
            Section.ACTIONS,
        ),
    ),
}


def _playing(option: Option, why: str) -> Cue:
    card, index = action_in(option)
    action, target = CARDS[card].actions[index], str(option.place)
    if action.on:
        text = _("Click {card} to play its Reflex.")
        return Cue(text.format(card=words.name(card)), why, CARD + card, topic=Section.ACTIONS)
    kind = (
        _("It is your one Regular Action.")
        if action.speed is Speed.REGULAR
        else _("Fast Actions are unlimited.")
    )
    text = _("Drag {card} to {target}.").format(card=words.name(card), target=words.name(target))
    return Cue(text, f"{kind} {why}", CARD + card, region_of(target), topic=Section.ATTACKS)


def _next_step(now: Now, decision: Decision) -> Cue:
    advice = Adventurer().advise(now.view, decision)
    option = decision.option(advice.option)
    assert option is not None
    why, label = reason(advice, now.view), words.option_label(decision, option, now.view)
    piece, button = CARD + str(option.piece), f"act:{option.id}"
    if button in now.regions:
        boosting = option.id == DONE and decision.kind == Ask.BOOST
        why = _("A discard would add damage, but it is not needed here.") if boosting else why
        return Cue(_("Click {button}.").format(button=label), why, button)
    if "spread:close" in now.regions and option.verb != "buy":
        return Cue(_("Close the cards again."), "", "spread:close")
    if option.verb == "buy" and piece not in now.regions:
        return Cue(
            _("Click Learn feats."),
            _("Resolve buys new cards, straight into your hand."),
            "feats",
            topic=Section.FEATS,
        )
    if option.verb == "play":
        return _playing(option, why)
    if option.verb == "tie":
        text = _("Their Focus is tied: click the area of {hero}.").format(hero=label)
        return Cue(text, why, region_of(str(option.place)), topic=Section.PURSUIT)
    if option.verb == "go":
        text = _("Drag the party to the next location.")
        return Cue(
            text,
            _("An encounter waits on each new one."),
            "party",
            region_of(str(option.place)),
            topic=Section.TRAVEL,
        )
    if option.verb in ("give", "trade", "devote"):
        return Cue(
            _("{label}: drag it there.").format(label=label),
            why,
            piece,
            region_of(str(option.place)),
            topic=Section.REWARDS,
        )
    if option.place == Zone.DISCARD and decision.kind == Ask.BOOST:
        why = _("Each card discarded adds damage.") + " " + why
    clicked = ENEMY + str(option.piece) if option.verb in ("enrage", "next") else piece
    return Cue(
        _("{label}: click it.").format(label=label),
        why,
        region_of(str(option.place)) if option.verb == "degrade" else clicked,
    )


def _guide(now: Now, notes: Mapping[Ask, Sequence[Cue]]) -> Step:
    if now.view.ending:
        lost = Lost(_("The quest is lost. Follow the coach's pointer, and it takes only a few rounds."))
        return Won() if now.view.ending is Ending.VICTORY else lost
    if now.decision is None:
        return WATCHING
    if "reader:back" in now.regions:
        return Cue(_("Go back to the hero who is asked."), "", "reader:back")
    due = (note for note in notes.get(Ask(now.decision.kind), ()) if note.look[0] in now.regions)
    return now.unread(*due) or _next_step(now, now.decision)


def _guide_first_fight(now: Now) -> Step:
    over = now.kind == Ask.TRAVEL and any(ended.overcome for ended in now.told(e.EncounterEnded))
    return Won() if over else _guide(now, _FIRST_NOTES)


def _interlude(table: Table, _now: Now) -> Cue | None:
    return WATCHING if table.behind or table.session.passing else None


def _all_in_view(_table: Table, _ui: Ui, _regions: Sequence[Region]) -> None:
    """Nothing at this table pans or scrolls."""


COURSE = Course(
    (
        Lesson(
            "fight",
            _("The first fight"),
            "broadsword",
            _("Travel to a location, and overcome its encounter."),
            (
                _("Enemies pursue the highest Focus, and only then attack."),
                _("A turn is one Regular Action and any Fast Actions. Reflexes are offered when they apply."),
                _("Damage buries cards. Played cards are only discarded, and still count as life."),
                _("Nothing is reshuffled: Restoration brings cards back, one step for each point."),
            ),
            Section.TURN,
            (1, 2, 3),
            _first_fight,
            _guide_first_fight,
        ),
        Lesson(
            "den",
            _("The party and the boss"),
            "howling-wolf",
            _("With two heroes, finish off the White Mother."),
            (
                _("Resolve is shared. A feat goes straight to the hand, and is one more life."),
                _("Let the sturdiest hero keep the highest Focus, and help from range 2."),
                _("A boss pursues even at Focus 0, and grows stronger at half Life."),
                _("Until the last location, one fallen hero loses the quest."),
            ),
            Section.QUESTS,
            (1, 2, 3),
            _the_den,
            lambda now: _guide(now, _DEN_NOTES),
        ),
    ),
    _interlude,
    _all_in_view,
)
