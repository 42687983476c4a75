"""What is in motion on the map while an event is on show."""

from collections.abc import Sequence

from art.palette import BRASS, CREAM, GLOW, INK, RED
from engine.realm import events as e
from engine.realm.terms import EDGE
from engine.realm.views import ItemView
from game.realm import sprites
from game.realm.board import tokens
from game.realm.board.atlas import along
from game.realm.board.lens import Lens
from game.realm.board.tokens import TOKEN
from game.realm.playback import Beat
from game.ui import Point
from game.ui.geometry import between

STRAGGLE = 0.4  # the share of a move by which the last of a party is behind its guide


def on_the_move(beat: Beat | None) -> Sequence[str]:
    match beat.event if beat else None:
        case e.Moved(who=who, followers=followers):
            return who, *followers
        case e.Teleported(who=who):
            return (who,)
        case e.Prowled(monsters=monsters) | e.Summoned(monsters=monsters):
            return monsters
    return ()


def _eased(t: float) -> float:
    t = min(1.0, max(0.0, t))
    return t * t * (3 - 2 * t)


def _draw_band(lens: Lens, names: Sequence[str], at: Point, size: float) -> None:
    if who := lens.view.individuals.get(names[0]):
        tokens.character(lens.ui, who.id, at, size, who.hidden)
    else:
        tokens.stack(lens.ui, names, at, size)


def _draw_party(lens: Lens, event: e.Moved, t: float) -> None:
    """In single file, the underlings together at the back."""
    individuals = lens.view.individuals
    bands = [[name] for name in (event.who, *event.followers) if name in individuals]
    if underlings := [name for name in event.followers if name not in individuals]:
        bands.append(underlings)
    road, line = individuals[event.who].road, lens.atlas.road(event.start, event.end)
    begun, spread = 0.5 if road and road != EDGE else 0.0, STRAGGLE * (len(bands) > 1)
    for index, names in reversed(list(enumerate(bands))):
        share = _eased((t - spread * index / max(1, len(bands) - 1)) / (1 - spread))
        at = lens.camera.to_screen(along(line, begun + (1 - begun) * share))
        _draw_band(lens, names, at, lens.size * (0.75 if index else 1))


def _falling(lens: Lens, clearing: str, colour: str, t: float) -> Point:
    x, y = lens.at(clearing)
    lens.ui.glow(lens.clearing(clearing).inset(-10), True, colour, filled=True)
    return x + (TOKEN + 8) * lens.size, y - (1 - min(1.0, t * 2)) ** 2 * 260


def draw_beat(lens: Lens, beat: Beat) -> None:
    ui, event, t, view, size = lens.ui, beat.event, beat.tween.linear, lens.view, lens.size
    match event:
        case e.Moved() if event.who in view.individuals:
            _draw_party(lens, event, t)
        case e.Teleported():
            at = between(lens.at(event.start), lens.at(event.end or event.start), _eased(t))
            _draw_band(lens, [event.who], at, size)
        case e.Prowled():
            tokens.stack(
                ui, event.monsters, between(lens.at(event.start), lens.at(event.end), _eased(t)), size
            )
        case e.Summoned():
            tokens.stack(ui, event.monsters, _falling(lens, event.clearing, RED, t), size)
        case e.NativesArrived():
            tokens.stack(ui, event.natives, _falling(lens, event.clearing, GLOW, t), size)
        case e.VisitorArrived():
            tokens.visitor(ui, event.face, _falling(lens, event.clearing, GLOW, t), size)
        case e.Blocked() | e.RoundBegan():
            x, y = lens.at(event.clearing)
            ui.glow(lens.clearing(event.clearing).inset(-10), True, RED)
            ui.icon("crossed-swords", (x, y - 58 * size), 44, (CREAM, BRASS), INK)
        case e.Looted() if event.who in view.individuals:
            x, y = lens.at(view.individuals[event.who].place)
            found = ItemView(event.item) if event.item else None
            sprites.item(ui, found, (x, y - 40 - 60 * beat.tween.t), 84)
        case e.CardSeen() if event.who in view.individuals:
            x, y = lens.at(view.individuals[event.who].place)
            sprites.item(ui, ItemView(event.item), (x, y - 110), 110)
