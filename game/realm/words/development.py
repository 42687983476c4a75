"""Words for sudden death and the development of characters."""

from art.palette import AMBER, GREEN, RED, TEAL
from engine import Event
from engine.core import packs
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.sets import original
from engine.realm.terms import CHITS_IN_STAGE, FULL_STAGE
from engine.realm.variants.stages import SEASONED, outfit
from game.realm.language import _, ngettext, pgettext
from game.words import N_

TERMS = {SEASONED: N_("Seasoned")}
SEASONED_TEXT = N_("An extra phase each day, for having started at the ninth stage or above.")
LINES = {
    "fulfilled": ("trophy", GREEN, N_("The {who} has fulfilled every victory requirement.")),
    "game_ended:fulfilled": ("hourglass", AMBER, N_("With that, the game ends.")),
    "stage_chosen": ("player", TEAL, N_("The {who} starts at stage {level}.")),
    "chit_gained": ("sparkle", GREEN, N_("The {who} gains a chit: {chit}.")),
    "chit_gained:counted": ("sparkle", GREEN, N_("The {who} earns a chit towards the next stage.")),
    "stage_reached": ("sparkle", GREEN, N_("The {who} reaches stage {level}.")),
    "endowed": ("chest", TEAL, N_("The {who} is given the {item} by the {group}.")),
    "endowed:secret": ("chest", TEAL, N_("The {who} is given a treasure card by the {group}.")),
    "career_went:killed": (
        "tombstone",
        RED,
        N_("Death sets the {who} back: stage {level}, extra chits {count}."),
    ),
    "career_went:survived": (
        "sparkle",
        GREEN,
        N_("For surviving, the {who} goes on at stage {level}, extra chits {count}."),
    ),
    "career_went:won": (
        "trophy",
        GREEN,
        N_("For winning, the {who} goes on at stage {level}, extra chits {count}."),
    ),
    "made_immortal": ("crown", GREEN, N_("The {who} reaches the eleventh stage, and retires an immortal.")),
    "next_game": ("moon-sun", TEAL, N_("A new month, and a new game in the same Realm.")),
}
PROMPTS = {
    Ask.STAGE: (
        "player",
        N_("Choose a stage"),
        N_("A younger {piece} has less, and needs fewer victory points."),
    ),
    Ask.NEW_CHIT: ("sparkle", N_("A new chit"), N_("The {who} has earned one of the next stage's chits.")),
    Ask.GIFT: (
        "chest",
        N_("A veteran's due"),
        N_("The {who} has come so far as to start with one of these."),
    ),
    Ask.CLAIM: (
        "trophy",
        N_("End the game?"),
        N_("With no goal short, the {who} may end it tonight, or play on."),
    ),
    Ask.NEXT_GAME: (
        "trophy",
        N_("The game is won"),
        N_("Stop here, or begin the next game in this Realm next month."),
    ),
}
LABELS = {
    "stage": N_("Start at stage {tail}"),
    "gain": N_("Take {piece}"),
    "gift": N_("{piece}, from the {place}"),
    "gift_horse": N_("{piece} {gaits}, from the {place}"),
    "gift_card": N_("A treasure card from the {place}"),
    "gift_spell": N_("The spell {piece}"),
    "claim": N_("End the game"),
    "claim done": N_("Play on"),
    "next_game done": N_("Stop here"),
    "next_month": N_("Play on next month"),
}
REASONS = {
    "promising-stage": N_("It has arms and friends already, and asks a point less than the last."),
    "plan-home": N_("You have met every goal, and can end the game in {place}."),
    "best-chit": N_("This chit adds most to those that you have."),
    "best-gift": N_("It is as much use to you as anything here."),
    "goals-fulfilled": N_("You have met every goal, and another day could only put that at risk."),
}


def variant_of(event: Event) -> str | None:
    match event:
        case e.ChitGained(chit=None):
            return "counted"
        case e.Endowed(item=None):
            return "secret"
        case e.CareerWent():
            return event.reason
    return None


def stage_name(character: str, stage: int) -> str:
    if stage > FULL_STAGE:
        return _("Stage {stage}").format(stage=stage)
    title = outfit(character, stage).title
    return _("Stage {stage}: {title}").format(
        stage=stage, title=title if original(character) in packs.LABELS else pgettext("stage", title)
    )


def progress_text(character: str, earned: int) -> str:
    stage, extra = divmod(earned, CHITS_IN_STAGE)
    text = ngettext("{stage}, and {count} extra chit", "{stage}, and {count} extra chits", extra)
    return (text if extra else "{stage}").format(stage=stage_name(character, stage), count=extra)
