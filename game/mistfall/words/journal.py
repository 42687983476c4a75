"""Each event as a line of the journal."""

from art.lettering import Span
from art.mistfall.looks import CONDITIONS
from art.palette import AMBER, FADED, GREEN, RED, TEAL, VIOLET
from engine import Event
from engine.mistfall import events as e
from engine.mistfall.content import BOSSES, CARDS, FOES
from engine.mistfall.terms import DEGRADING_TIME, END_OF_TIME, QUEST_AREA, Ending, Section, Zone
from engine.mistfall.views import View
from game.mistfall.language import _, ngettext
from game.mistfall.looks import HEROES
from game.mistfall.words import cards, lore
from game.mistfall.words.effects import signed
from game.mistfall.words.names import NAMES, name
from game.ui.journal import Line
from game.words import N_, rich

_MOVES = {
    (Zone.FEATS, Zone.HAND): ("level-two", N_("{hero} learns {card}.")),
    (Zone.REWARDS, Zone.HAND): ("chest", N_("{hero} takes {card}.")),
    (Zone.DISCARD, Zone.HAND): ("cycle", N_("{hero} takes back {card}.")),
    (Zone.HAND, Zone.DISCARD): ("spades-card", N_("{hero} discards {card}.")),
    (Zone.AREA, Zone.DISCARD): ("spades-card", N_("{hero} discards {card}.")),
    (Zone.HAND, Zone.BURIAL): ("tombstone", N_("{hero} buries {card}.")),
    (Zone.DISCARD, Zone.BURIAL): ("tombstone", N_("{hero} buries {card}.")),
}
_Told = tuple[str, str, str, dict[str, object]]
"""A pictogram, its colour, a template, and values beyond the names of the event's own fields."""
_NAMED = (
    "hero",
    "card",
    "enemy",
    "who",
    "target",
    "cause",
    "source",
    "location",
    "token",
    "encounter",
    "area",
)


def _named(piece: str) -> Span:
    return Span(name(piece), HEROES[piece].colour if piece in HEROES else None, bold=True)


def location_of(event: Event, view: View) -> str | None:
    """The location that an event knows only by its spot on the map."""
    tile = view.tiles.get(event.spot) if isinstance(event, e.TileChanged | e.PartyMoved) else None
    return tile.location if tile else None


def journal_line(event: Event, _seats: tuple[str, ...] = (), location: str | None = None) -> Line | None:
    told = _at(location, event) if location else None
    told = told or _of_heroes(event) or _of_enemies(event) or _of_the_quest(event)
    if told is None:
        return None
    icon, colour, template, values = told
    pieces = {field: str(getattr(event, field, "")) for field in _NAMED}
    names = {field: _named(piece) for field, piece in pieces.items() if piece.partition("#")[0] in NAMES}
    return Line(icon, rich(template, **(names | values)), colour, event.rule)


def _at(location: str, event: Event) -> _Told | None:
    values: dict[str, object] = {"location": _named(location)}
    match event:
        case e.PartyMoved():
            template = (
                _("The party retreats to {location}.")
                if event.retreat
                else _("The party moves to {location}.")
            )
            return "boot", TEAL, template, values
        case e.TileChanged():
            taken = event.cause != Section.ENCOUNTERS
            template = _("The Mist leaves {location} {state}.") if taken else _("{location} is now {state}.")
            return "map", RED if taken else GREEN, template, values | {"state": _(lore.DANGERS[event.danger])}
    return None


def _of_heroes(event: Event) -> _Told | None:
    match event:
        case e.HeroJoined():
            return HEROES[event.hero].icon, FADED, _("{hero} joins the party."), {}
        case e.ActionTaken():
            action = CARDS[event.card].actions[event.action]
            aimed = event.target not in (None, event.hero) and action.aims_at
            placed = _("{hero} places {card}.") if action.then is Zone.AREA else _("{hero} plays {card}.")
            template = _("{hero} plays {card} on {target}.") if aimed else placed
            return HEROES[event.hero].icon, cards.ACCENTS[action.speed], template, {}
        case e.CardMoved() if move := _MOVES.get((event.source, event.to)):
            return move[0], RED if event.to is Zone.BURIAL else FADED, _(move[1]), {}
        case e.CardDrawn(to=Zone.BURIAL):
            return "tombstone", RED, _("{hero} buries {card} from the deck."), {}
        case e.Triggered() if event.source in FOES or event.source in BOSSES:
            return "sparkle", VIOLET, _("{source} uses its special rule."), {}
        case e.Triggered() if event.source not in HEROES:
            return "sparkle", VIOLET, _("{source} takes effect."), {}
        case e.Hastened():
            return "winged-boot", GREEN, _("{hero} gains a Regular Action."), {}
        case e.Empowered() if event.total:
            return "muscle-up", GREEN, _("{hero}'s next attack deals {more}."), {"more": signed(event.total)}
        case e.FocusMoved() if event.by > 0:
            return "eye", AMBER, _("{hero}'s Focus rises to {to}."), {"to": event.to}
        case e.FocusMoved():
            halved = event.to == (event.to - event.by) // 2
            template = (
                _("{hero}'s Focus is halved, to {to}.") if halved else _("{hero}'s Focus falls to {to}.")
            )
            return "eye", FADED, template, {"to": event.to}
        case e.Afflicted() if event.by > 0:
            look, values = CONDITIONS[event.condition], {"n": event.by, "condition": name(event.condition)}
            return look.icon, look.colour, _("{who} gains {n} {condition}."), values
        case e.Threatened():
            template = ngettext(
                "{cause} deals {n} damage to {hero}.", "{cause} deals {n} damage to {hero}.", event.damage
            )
            return "crossed-swords", RED, template, {"n": event.damage}
        case e.DamageCancelled():
            return "shield", TEAL, _("{n} of the damage to {hero} is cancelled."), {"n": event.damage}
        case e.HeroFell():
            return "skull", RED, _("{hero} has no card left to bury for {cause}, and falls."), {}
        case e.Restoring():
            return "health", GREEN, _("{hero} gets {n} Restoration."), {"n": event.points}
    return None


def _of_enemies(event: Event) -> _Told | None:
    match event:
        case e.EnemyDrawn():
            return "mist", FADED, _("{enemy} comes out of the Mist."), {}
        case e.EnemyMoved():
            back = event.area == QUEST_AREA
            return (
                "footprint",
                AMBER,
                _("{enemy} falls back.") if back else _("{enemy} closes on {area}."),
                {},
            )
        case e.EnemyWounded():
            template = ngettext(
                "{enemy} takes {n} wound from {cause}.",
                "{enemy} takes {n} wounds from {cause}.",
                event.wounds,
            )
            return "blade-bite", GREEN, template, {"n": event.wounds}
        case e.EnemyMended():
            return "health", RED, _("{enemy} heals {n}."), {"n": event.wounds}
        case e.EnemySlain():
            return "skull", GREEN, _("{enemy} is eliminated."), {}
        case e.EnemyDispersed():
            return "mist", FADED, _("{enemy} is dispersed."), {}
        case e.EnemyEnraged() if event.enemy in BOSSES:
            return "crown", RED, _("{enemy} is at half Life, and grows stronger."), {}
        case e.EnemyEnraged():
            return (
                "burning-eye",
                RED,
                _("{enemy} is enraged.") if event.enraged else _("{enemy} is calmed."),
                {},
            )
        case e.EnemyHeld():
            return "chain", TEAL, _("{enemy} is held.") if event.held else _("{enemy} misses its attack."), {}
    return None


def _of_the_quest(event: Event) -> _Told | None:
    match event:
        case e.QuestBegan():
            return "map", FADED, _("The party sets out on {quest}."), {"quest": name(event.quest)}
        case e.RoundBegan():
            return "moon-sun", FADED, _("Round {n}"), {"n": event.round}
        case e.ResolveMoved():
            return "diamond", AMBER, _("Resolve {by}, to {to}."), {"by": signed(event.by), "to": event.to}
        case e.ReinforcementMoved() if event.cause != Section.REINFORCEMENT:
            return "horn-call", AMBER, _("{cause} moves Reinforcement to {to}."), {"to": event.to}
        case e.TimeMoved():
            values: dict[str, object] = {"by": abs(event.by), "left": END_OF_TIME - event.to}
            template = {
                Section.REINFORCEMENT.value: _("So many reinforcements cost {by} Time: {left} left."),
                Section.ENEMIES.value: _("The enemy deck ran out twice, for {by} Time: {left} left."),
            }.get(
                event.cause,
                _("{by} Time lost: {left} left.") if event.by > 0 else _("{by} Time gained: {left} left."),
            )
            return "hourglass", VIOLET, template, values
        case e.TimeMarked():
            worse = event.space in DEGRADING_TIME
            return (
                "hourglass",
                RED,
                _("The Mist creeps in.")
                if worse
                else _("The hour enrages one Raging enemy in each Hero Area, if there is one."),
                {},
            )
        case e.TimeCardDrawn():
            return "hourglass", VIOLET, _("{card}: {text}"), {"text": Span(cards.omen_text(event.card))}
        case e.PartyMoved():
            return "boot", TEAL, _("The party retreats.") if event.retreat else _("The party moves on."), {}
        case e.TileRevealed():
            return "map", TEAL, _("{location} is revealed."), {}
        case e.TileChanged():
            taken = event.cause != Section.ENCOUNTERS
            template = (
                _("The Mist leaves a location {state}.") if taken else _("The location is now {state}.")
            )
            return "map", RED if taken else GREEN, template, {"state": _(lore.DANGERS[event.danger])}
        case e.TokenFound():
            return "help", VIOLET, _("{token}: {text}"), {"text": Span(cards.omen_text(event.token))}
        case e.SealBroken():
            return "key", GREEN, _("A seal is broken."), {}
        case e.EncounterBegan():
            return "crossed-swords", RED, _("Encounter: {encounter}."), {}
        case e.ProgressMade():
            template = _("{hero} brings the objective to {n}.") if event.hero else _("Rounds survived: {n}.")
            return "targeted", TEAL, template, {"n": event.total}
        case e.EncounterEnded():
            template = _("{encounter} is overcome.") if event.overcome else _("{encounter} is left behind.")
            return "trophy", GREEN if event.overcome else FADED, template, {}
        case e.RewardDrawn():
            return "chest", AMBER, _("Reward: {card}."), {}
        case e.RewardTraded():
            return "diamond", AMBER, _("{card} is traded."), {}
        case e.GameEnded():
            won = event.ending is Ending.VICTORY
            return (
                "crown" if won else "skull",
                GREEN if won else RED,
                _("The quest is won.") if won else _("The quest is lost."),
                {},
            )
    return None
