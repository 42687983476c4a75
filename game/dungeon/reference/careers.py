"""The articles on making heroes, and on their careers."""

from engine.dungeon.careers.components import GROWING
from engine.dungeon.careers.content import PROFESSIONS, RACES
from engine.dungeon.careers.injuries import BY_ROLL, Hurt
from engine.dungeon.careers.sheet import Injury
from game.dungeon import words
from game.dungeon.language import _
from game.dungeon.words import careers
from game.reference.entries import Heading, Table, bold
from game.reference.writing import article, at_this_table, bullets, see_also, steps


def _race(name: str) -> tuple[str, ...]:
    spans = RACES[name].attributes
    figures = (f"{words.name(f'attribute:{one}')} {spans[one].least}–{spans[one].most}" for one in GROWING)
    return bold(words.name(f"people:{name}")), str(RACES[name].fortune), ", ".join(figures)


def _profession(name: str) -> tuple[str, ...]:
    one = PROFESSIONS[name]
    skills = words.counted(f"skill:{skill}" for skill in one.skills)
    bans = ", ".join(_(careers.BANS[ban]) for ban in one.bans)
    return bold(words.name(f"people:{name}")), words.name(f"people:{one.group}"), skills, bans


def _injury(kind: Hurt) -> tuple[str, ...]:
    effect = {
        Hurt.DIMINISHED: _("−1 to an attribute of your choice."),
        Hurt.AMNESIA: _("Forgets a professional skill, at random."),
    }.get(kind) or careers.injury_effect(Injury(kind=kind))
    rolls = "–".join(str(roll) for roll, one in BY_ROLL.items() if one is kind)
    return rolls, bold(words.name(f"injury:{kind}")), effect


CAREERS = [
    article(
        "careers", _("Careers and the roster"), "", _("career roster export import retire"),
        _("A career is one adventure and what follows it: [fate](fate), [experience](experience) and a "
          "settlement. The heroes then return to your __roster__, ready for the next."),
        bullets(
            _("A single adventure never changes the roster."),
            _("If a hero is in two games, the first to finish counts. The other can be kept as a copy."),
            _("To import a hero, drop its file on the window."),
        ),
        see_also("creation", "party"),
    ),
    article(
        "creation", _("Making a hero"), "", _("create race profession development points"),
        steps(
            _("Choose a race and a profession."),
            _("Spend __8 development points__ on attributes, within the limits of the race."),
            _("Choose skills. A spellcaster also chooses four spells."),
            _("Spend up to __20 coins__ on gear, or 30 for a lone hero."),
        ),
        Heading(_("Races")),
        Table((_("Race"), _("Fortune"), _("Attributes")), [_race(name) for name in RACES]),
        Heading(_("Professions")),
        Table((_("Profession"), _("Kind"), _("Skills"), _("Limits")), [*map(_profession, PROFESSIONS)]),
    ),
    article(
        "party", _("The party"), "", _("party value points alignment"),
        _("Three or more heroes need a fighter, a seeker and a spellcaster. No two may know the same spell."),
        _("A new hero is worth __10__. Each improvement adds 2, and each incurable injury takes 2 off. The "
          "party's value, with its special and magic items, is the Dark Player's [Reserve](reserve)."),
    ),
    article(
        "fate", _("The fate of the fallen"), "", _("death captive ransom heir resurrection"),
        _("After the adventure, each knocked-out hero rolls a die. Fortune cannot change it. If the mission "
          "was accomplished, all the fallen count as carried out."),
        Table((_("Die"), _("Carried out"), _("Left behind")), [
            ("1", _("Dead, until a healer is paid"), _("Dead for good")),
            ("2", _("A curable injury"), _("Dead, and replaced by a vengeful heir")),
            ("3", _("A curable injury"), _("Captive, for a ransom of 10 coins")),
            ("4–5", _("A curable injury"), _("An incurable injury")),
            ("6", _("A curable injury"), _("Escapes unharmed")),
        ]),
        _("A survivor has 1 Vitality and loses two items. A freed captive loses half of its gear, and has a "
          "curable [injury](injuries). A hero raised from the dead has an incurable one."),
        _("In a campaign the party may __go back__ for a captive. Roll a die on entering each room: a 6 "
          "finds the cell, and the last room always has it. Open it, or accomplish the mission, or the "
          "captive dies."),
    ),
    article(
        "injuries", _("Injuries"), "", _("injury healer cure"),
        _("Roll two dice. An injury lasts until a healer cures it, if it can be cured."),
        Table((), [_injury(kind) for kind in Hurt]),
    ),
    article(
        "experience", _("Experience"), "", _("advancement level learn improve"),
        _("For a mission accomplished, each hero still standing gains 1 point for a first attempt, and 1 for "
          "more achievements than the Dark Player. Some adventures give their own reward instead."),
        Table((_("Improvement"), _("Cost"), _("Limits")), [
            (_("An attribute"), _("3 for each development point"), _("Once each, within the race's limit")),
            (_("Fortune"), "3", _("Twice; once for the large or the unlucky")),
            (_("A skill"), "3", _("Twice its Intelligence in all. A die picks the kind")),
            (_("A spell"), "3", _("At a school of magic, for a fee")),
        ]),
        at_this_table(_("A hero is asked only when it can afford an improvement.")),
    ),
]  # fmt: skip
