"""The position from which every lesson starts, and the steps that they share."""

from engine import Match, Option
from engine.core.game import Step as RuleStep
from engine.core.record import Record
from engine.kingdom import board, counters
from engine.kingdom.asking import Ask
from engine.kingdom.content import CARDS, TILES, TOKENS
from engine.kingdom.events import Attacked, Died
from engine.kingdom.game import RULES
from engine.kingdom.options import Options
from engine.kingdom.state import Placed
from engine.kingdom.terms import GEAR, Colour, Shape, Site
from engine.kingdom.views import View
from game.kingdom import words
from game.kingdom.language import _
from game.learning.course import Cue, Lost, Moment, Step

Now = Moment[View]

PLACE = "1,0"
"""Where the lesson's place lies: next to the Home Village."""
_OPTIONS = Options(short=True, rounds=12)
_ROADS = [name for name, tile in TILES.items() if tile.site is Site.ROAD and tile.shape is not Shape.CROSS]
# The game would end without an object left to win, so one waits below more tiles than there are rounds.
_PILE = (*_ROADS[::-1], "road_1", "road_2", "enchanted_5")


def stage(seed: int, archetype: str, token: str, cards: tuple[str, ...], wounds: int = 0) -> Match:
    """A lone green hero at home, using all the gear among `cards`, with `token` face down on PLACE."""
    state = RULES.start(1, _OPTIONS)
    hero = state.heroes[0]
    hero.colour, hero.archetype, hero.cards = Colour.GREEN, archetype, cards
    hero.active = tuple(card for card in cards if CARDS[card].kind in GEAR)
    counters.refill(hero)
    hero.hearts -= wounds
    site = TOKENS[token].site
    tile = next(name for name, tile in TILES.items() if tile.site is site and tile.shape is Shape.TEE)
    state.tiles[PLACE], state.tokens[PLACE] = board.Laid(tile), Placed(token)
    state.pile, state.agenda = list(_PILE), [RuleStep("round")]
    return Match(RULES, Record(RULES.id, 1, seed, _OPTIONS.model_dump(mode="json")), state)


def offered(now: Now, verb: str) -> list[Option]:
    return [option for option in now.decision.options if option.verb == verb] if now.decision else []


def stands_on(now: Now, spot: str) -> bool:
    return now.view.heroes[0].square == board.centre_of(spot)


def setback(now: Now) -> Lost | None:
    if now.told(Died):
        return Lost(_("Your hero has fallen. In a real game a new one would set out from home, and play on."))
    if now.view.ending:
        return Lost(_("The rounds have run out. Follow the coach's pointer, and it takes only a few."))
    return None


def _steps_from(tiles: board.Map, start: str) -> dict[str, int]:
    steps, reached = {start: 0}, [start]
    for square in reached:
        for onward in board.next_squares(tiles, square):
            if onward not in steps:
                steps[onward] = steps[square] + 1
                reached.append(onward)
    return steps


def _lay(now: Now) -> Cue:
    here = board.spot_of(now.view.heroes[0].square)
    spot = min(
        (option.place or "" for option in offered(now, "lay")), key=lambda one: board.distance(here, one)
    )
    why = (
        _("Every turn begins with a new tile. Over a lit space it turns by itself until its roads fit.")
        if now.view.round == 1
        else _("Any lit space will do. In a real game, put good places near yourself.")
    )
    return Cue(_("Drag the tile onto a lit space."), why, "tile", f"cell:{spot}", topic="tiles")


def _move(now: Now, goal: str) -> Cue:
    steps = _steps_from(now.view.tiles, board.centre_of(goal))
    square = min((option.place or "" for option in offered(now, "move")), key=steps.__getitem__)
    if steps[square]:
        text = _("Drag your hero to the square shown.")
        why = _("You must walk exactly what you rolled, or stop on a centre. This gets you nearest.")
    else:
        text = _("Drag your hero to the centre of the {place}.").format(
            place=words.name(now.view.tiles[goal].tile)
        )
        why = _("You walk exactly what you rolled, but may always stop early on a tile's centre.")
    return Cue(text, why, "pawn", f"square:{square}", topic="movement")


def onward(now: Now, goal: str) -> Step:
    """Whatever brings the hero nearer to the centre of that spot, and through any fight on the way."""
    match now.kind:
        case Ask.LAY:
            return _lay(now)
        case Ask.TRAVEL:
            return Cue(
                _("Click Roll to move."), _("One die says how far you walk."), "act:roll", topic="movement"
            )
        case Ask.MOVE | Ask.RETREAT:
            return _move(now, goal)
        case Ask.FIGHT if now.told(Attacked) and offered(now, "press"):
            why = _("It repeats your attack, and stops if the enemy's next one could kill you.")
            return Cue(_("Click Fight it out."), why, "act:press", topic="combat")
        case Ask.FIGHT:
            why = _(
                "Each of your dice that reaches the enemy's Hit on number is a hit. Then they strike back."
            )
            return Cue(_("Click Attack."), why, "act:attack", topic="combat")
        case Ask.PICK:
            best = max(offered(now, "take"), key=lambda option: CARDS[option.piece or ""].price)
            return Cue(
                _("Click the card that you want."), _("You keep one."), f"ware:{best.piece}", topic="cards"
            )
        case Ask.DISCARD:
            least = min(offered(now, "discard"), key=lambda option: CARDS[option.piece or ""].price)
            text, why = (
                _("Drag a card onto Discard."),
                _("You may hold 4 items, 4 spells and 12 cards in all."),
            )
            return Cue(text, why, f"card:{least.piece}", f"slot:{least.id}", topic="cards")
        case Ask.LOOK:
            return Cue(_("Click a lit token."), use=f"spot:{offered(now, 'look')[0].place}", topic="places")
        case Ask.VISIT:
            return Cue(
                _("Click End turn."), _("Your next turn begins with another tile."), "act:done", topic="turn"
            )
    assert now.decision
    option = now.decision.option("done") or now.decision.options[0]
    return Cue(
        _("Click {button}.").format(button=words.option_label(now.decision, option)), use=f"act:{option.id}"
    )
