"""The lesson in magic: making colour, and casting with it."""

from engine import Match
from engine.realm.asking import Ask, piece_of
from engine.realm.content import values_of
from engine.realm.terms import SPELL, Activity, ChitState, Lane
from game.learning.course import Cue, Lesson, Lost, Step, Won
from game.realm.day.enchanting import CHIT, COLOUR
from game.realm.language import _
from game.realm.lessons.fighting import chit_name, commit, play_chit, play_of
from game.realm.lessons.knowing import Now, is_fresh, me, options, shown, stage
from game.realm.lessons.planning import Do, Go, plan_day
from game.realm.lessons.usual import guided

START, FIELD, OGRE, BLAST = "deep_woods.2", "maple_woods.4", "ogre#1", "fiery_blast"


def _stage(seed: int) -> Match:
    staging = stage("sorceror").put("sorceror", START).teach("sorceror", BLAST)
    return staging.monsters(FIELD, OGRE).at_birdsong(seed)


@guided
def _guide(now: Now) -> Step | None:
    if now.view.denizens[OGRE].dead:
        return Won()
    match now.kind:
        case Ask.PLAN:
            return _plan(now)
        case Ask.ENCHANT:
            return _enchant(now)
        case Ask.ENCOUNTER if now.view.battle and OGRE in now.view.battle.monsters:
            return _cast(now)
        case Ask.SPELL_TARGET:
            return _aim(now)
        case Ask.MELEE if play_of(now).attack == SPELL:
            return _strike(now)
    return None


def _plan(now: Now) -> Step:
    who = me(now)
    fiery = [state for chit, state in who.chits.items() if values_of(chit).magic_type == "IV"]
    coloured = ChitState.ENCHANTED in fiery
    if fiery.count(ChitState.ACTIVE) < 2 - coloured:
        return Lost(
            _("Too many of your Magic IV chits are spent, and the spell needs two: one of them as colour.")
        )
    recipe = Cue(
        _(
            "Now you are the Sorceror. His spell, Fiery Blast, needs two things: a Magic IV chit, "
            "and Purple magic."
        ),
        _(
            "IV is a type of chit, and Purple a colour of magic. He has no colour yet, but "
            "enchanting a Magic IV chit turns it into Purple."
        ),
        look=shown(now, "side:spell:", "spell-book"),
        note="recipe",
        topic="magic",
    )
    making = [
        Do(
            Activity.ENCHANT,
            _("The day's first Enchant phase is only meditation, and does nothing yet."),
            "enchanting",
        ),
        Do(Activity.ENCHANT, _("The second one enchants a chit."), "enchanting"),
    ]
    hunt = Go(
        now.view.denizens[OGRE].place or FIELD, _("Spells are cast in the evening, so go and meet the Ogre.")
    )
    errands: list[Go | Do] = [hunt] if coloured else [*making, hunt]
    why = _("The Ogre will block you when you arrive, which is why the Move comes last.")
    return (now.unread(recipe) if is_fresh(now) else None) or plan_day(now, errands, why)


def _enchant(now: Now) -> Cue | None:
    if not (chits := [piece_of(option) for option in options(now, "enchant")]):
        return None
    slowest = max(chits, key=lambda chit: values_of(chit).time)
    text = _("Drag your {chit} chit to Make colour.").format(chit=chit_name(slowest))
    why = _("As colour its time does not matter, so use the slowest. It keeps until you spend it.")
    return Cue(text, why, CHIT + slowest, COLOUR, topic="colours")


def _cast(now: Now) -> Cue | None:
    if not (casts := options(now, "cast")):
        return None
    quickest = min(casts, key=lambda option: values_of(piece_of(option)).time)
    text = _("Drag your {chit} chit to Fiery Blast.").format(chit=chit_name(piece_of(quickest)))
    why = _("The chit must be no slower than your attackers' move time. Your Purple chit is spent with it.")
    return Cue(text, why, quickest.piece, quickest.place, topic="casting")


def _aim(now: Now) -> Cue:
    if any(option.place == OGRE for option in options(now, "aim")):
        why = _(
            "It can strike any number of foes. It is a missile, like an arrow: after a hit, a "
            "missile roll raises or lowers its harm."
        )
        return Cue(_("Drag the spell to the Ogre."), why, SPELL, OGRE, topic="casting")
    why = _(
        "It strikes like a weapon, at its chit's time. A time below the Ogre's move time hits in any lane."
    )
    return Cue(_("Click Cast it."), why, "commit", topic="casting")


def _strike(now: Now) -> Cue:
    why = _("You have no armor, so never go without a maneuver.")
    evade = play_chit(now, "maneuver", "MOVE M5", Lane.SMASH, why)
    return evade or commit(
        _(
            "The spell is your attack, so your dagger (N, for Negligible harm) stays idle. Only a "
            "missile roll of 6 would spare the Ogre."
        )
    )


MAGIC = Lesson(
    "magic",
    _("Fire and colour"),
    "fairy-wand",
    _("Make Purple magic, and blast the Ogre with it."),
    (
        _(
            "A spell needs a Magic chit of its type and a supply of its colour. "
            "The Spells button says what is lacking."
        ),
        _(
            "Make colour ahead of need: the first Enchant of a day is meditation, and "
            "each further one makes a chit."
        ),
        _(
            "Casting fatigues both chits, so casters rest often. Enchanted tiles and some days "
            "give colour free."
        ),
        _(
            "To cast when nothing attacks you, tick “Cast a spell this evening” as you plan. An "
            "Alert phase can also alert a Magic chit, which gives it time 0 for that evening."
        ),
    ),
    "magic",
    (1, 4, 5),
    _stage,
    _guide,
)
