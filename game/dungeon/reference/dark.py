"""The rules of the Dark Player, in our own words."""

from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import BEHAVIOURS, SCENARIO_DIE
from game.dungeon import words
from game.dungeon.language import _
from game.dungeon.reference import figures
from game.dungeon.reference.pieces import ours
from game.reference.entries import Gallery, Heading, Table, bold
from game.reference.writing import article, bullets, see_also, steps, table


def _chance(deck: Deck) -> str:
    return _("{faces} in 6").format(faces=SCENARIO_DIE.count(deck))


DARK = [
    article(
        "reserve", _("The Reserve"), "", _("dark player difficulty value points budget lone solo"),
        _("The Dark Player pays for all that it does from its __Reserve__. This starts at the party's "
          "value, less the price of its Leader, so a stronger party meets a harder dungeon. A ready hero is "
          "worth 10, and special and magic items add to that."),
        bullets(
            _("Difficulty makes it anything from half to one and a half times the party's value."),
            _("It grows when a card cannot be played, and when a hero fumbles while exploring."),
            _("Whatever is left above 10 at the end goes to strengthen the [Leader](leader)."),
        ),
        Heading(_("A lone hero")),
        _("One who goes alone has more Fortune and coins, 2 more casts of each spell and a safety zone "
          "of 3 squares, and meets smaller bands."),
    ),
    article(
        "scenario_die", _("The scenario die"), "", _("dark player roll chance"),
        _("The Dark Player never chooses. At certain moments it rolls this die, and draws a "
          "[card](dark_cards) if the right face shows."),
        table(
            (_("Moment"), _("Deck"), _("Chance")),
            (_("A hero risks a [trap](traps)"), _("Obstacle"), _chance(Deck.OBSTACLE)),
            (_("A section is revealed, after the first turn"), _("Encounter"), _chance(Deck.ENCOUNTER)),
            (_("Its turn begins, in combat"), _("Power"), _chance(Deck.POWER)),
        ),
        _("A missed encounter is rolled again behind a broken door, or after two empty sections. A large "
          "room always draws an encounter. A fight in the main room draws a power in every turn."),
        ours(_("The rulebook does not show the die's faces, so these are ours.")),
    ),
    article(
        "dark_cards", _("The Dark Player's cards"), "", _("obstacle encounter power deck discard"),
        Gallery([figures.card("stakes"), figures.card("enemies"), figures.card("fury")]),
        _("A card that is drawn is played at once, for the cost in its corner. One that cannot be played is "
          "discarded, and adds to the [Reserve](reserve). A lock, a riddle or darkness that is drawn in the "
          "wrong place waits face up for the right one."),
        _("A power for one creature goes to the Leader, or else to the most valuable that it suits."),
    ),
    article(
        "encounters", _("Encounters"), "", _("generation table troop elite champion thief"),
        _("A die is rolled on the faction's table, with +1 in a large section and +1 for every 30 of the "
          "party's value. If the Reserve cannot pay for that row, a lower one is taken."),
        Gallery([
            figures.token("orc_raider", 72, _("Troop")), figures.token("orc_ravager", 72, _("Elite")),
            figures.token("orc_warlord", 72, _("Champion")),
        ]),
        _("A creature's rim shows its rank, and its badge how it fights."),
        see_also("placement", "initiative"),
    ),
    article(
        "placement", _("Where creatures appear"), "", _("place setup"),
        _("New creatures stand at least 3 squares from the heroes, the cheapest in front: like a "
          "chequerboard in a room, and in a zigzag along a corridor. Any for whom there is no room are left "
          "out."),
        _("An [ambush](card:ambush) or [reinforcements](card:reinforcements) come from a section that you "
          "have already explored."),
    ),
    article(
        "behaviour", _("How creatures act"), "", _("behaviour target priority artificial order"),
        steps(
            _("Casters act first, then shooters, the Leader, and the rest."),
            _("Each casts if it can, or else shoots, uses a skill, or strikes."),
            _("It prefers a hero who has not been attacked yet, then follows its behaviour, and then draws "
              "lots."),
            _("If it can attack nobody, it closes in."),
        ),
        Table((), [
            (bold(words.name(source)), words.describe(source))
            for source in (f"behaviour:{key}" for key in BEHAVIOURS)
        ]),
    ),
    article(
        "leader", _("The Leader"), "", _("boss main room"),
        _("The enemy's Leader waits in the main room with an escort."),
        bullets(
            _("It may roll for extra skills, paid for from the Reserve."),
            _("Every 2 Reserve above 10 then become 1 Vitality, or every 3 if it is very hard to wound."),
            _("It has an extra attack for each hero beyond two, up to 2."),
            _("When it falls, its Troops within 6 squares test Courage, and may flee."),
        ),
    ),
]  # fmt: skip
