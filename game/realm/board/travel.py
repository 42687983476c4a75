"""What is in motion on the map while an event is on show."""

from collections.abc import Sequence

from art.palette import BRASS, CREAM, GLOW, INK, RED
from engine import Event
from engine.realm import events as e
from engine.realm.board import TERRAIN
from engine.realm.terms import EDGE
from engine.realm.views import ItemView, View
from game.playback import Beat
from game.realm import sprites
from game.realm.board import tokens
from game.realm.board.atlas import Line, along, arc, footing
from game.realm.board.lens import Lens
from game.realm.board.tokens import TOKEN
from game.ui import Point, Rect
from game.ui.geometry import between

STRAGGLE = 0.4  # the share of a move by which the last of a party is behind its guide


def on_the_move(beat: Beat | None) -> Sequence[str]:
    match beat.event if beat else None:
        case e.Moved() | e.Flew() | e.Landed() as journey:
            return journey.who, *journey.followers
        case e.Teleported(who=who) | e.FlewAway(who=who):
            return (who,)
        case e.Prowled(monsters=monsters) | e.Summoned(monsters=monsters):
            return monsters
    return ()


def scene_of(event: Event, view: View) -> str | None:
    """The clearing or tile where an event takes place."""
    match event:
        case e.Moved() | e.Teleported() | e.Prowled():
            return event.end if event.end in TERRAIN else event.start
        case e.Summoned() | e.Blocked() | e.RoundBegan() | e.NativesArrived() | e.VisitorArrived():
            return event.clearing
        case e.Landed() | e.MonsterFreed():
            return event.clearing
        case e.Flew() | e.FlewAway() | e.TileEnchanted() | e.TileTurned():
            return event.tile
        case e.TurnBegan() | e.Rolled() | e.Transmorphized() | e.Stranded() | e.FellAsleep():
            figure = view.individuals.get(event.who) or view.denizens.get(event.who)
            return (figure.aloft or figure.place) if figure else None
    return None


def _eased(t: float) -> float:
    t = min(1.0, max(0.0, t))
    return t * t * (3 - 2 * t)


def _draw_band(lens: Lens, names: Sequence[str], at: Point, size: float) -> None:
    if who := lens.view.individuals.get(names[0]):
        tokens.character(lens.ui, who.id, at, size, who.hidden, form=who.form)
    else:
        tokens.stack(lens.ui, lens.view, names, at, size)


def _draw_party(
    lens: Lens, party: Sequence[str], line: Line, t: float, begun: float = 0, flying: bool = False
) -> None:
    """In single file, the underlings together at the back, from the share of the line that is `begun`."""
    individuals = lens.view.individuals
    bands = [[name] for name in party if name in individuals]
    if underlings := [name for name in party if name in lens.view.denizens and name not in individuals]:
        bands.append(underlings)
    spread = STRAGGLE * (len(bands) > 1)
    for index, names in reversed(list(enumerate(bands))):
        share = _eased((t - spread * index / max(1, len(bands) - 1)) / (1 - spread))
        at = lens.camera.to_screen(along(line, begun + (1 - begun) * share))
        size = lens.size * (0.75 if index else 1)
        if flying:
            tokens.cloud(lens.ui, Rect.around(at, TOKEN * size), size)
        _draw_band(lens, names, at, size)


def _draw_walk(lens: Lens, event: e.Moved, t: float) -> None:
    who, party = lens.view.individuals[event.who], (event.who, *event.followers)
    if who.in_forest and event.end != EDGE:
        _draw_party(lens, party, (lens.atlas.standing(*footing(who)), lens.atlas.spot(event.end)), t)
    else:
        begun = 0.5 if who.road and who.road != EDGE else 0.0
        _draw_party(lens, party, lens.atlas.road(event.start, event.end), t, begun)


def _draw_flight(lens: Lens, party: Sequence[str], end: Point, t: float) -> None:
    who, denizen = lens.view.individuals.get(party[0]), lens.view.denizens.get(party[0])
    if who:
        _draw_party(lens, party, arc(lens.atlas.standing(*footing(who)), end), t, flying=True)
    elif denizen and (place := denizen.aloft or denizen.place):
        _draw_party(lens, party, arc(lens.atlas.spot(place), end), t, flying=True)


def _falling(lens: Lens, clearing: str, colour: str, t: float) -> Point:
    x, y = lens.at(clearing)
    lens.ui.glow(lens.clearing(clearing).inset(-10), True, colour, filled=True)
    return x + (TOKEN + 8) * lens.size, y - (1 - min(1.0, t * 2)) ** 2 * 260


def draw_beat(lens: Lens, beat: Beat) -> None:
    ui, event, t, view, size = lens.ui, beat.event, beat.tween.linear, lens.view, lens.size
    match event:
        case e.Moved() if event.who in view.individuals:
            _draw_walk(lens, event, t)
        case e.Flew(tile=place) | e.FlewAway(tile=place) | e.Landed(clearing=place):
            _draw_flight(lens, on_the_move(beat), lens.atlas.spot(place), t)
        case e.Teleported():
            at = between(lens.at(event.start), lens.at(event.end or event.start), _eased(t))
            _draw_band(lens, [event.who], at, size)
        case e.Prowled():
            tokens.stack(
                ui, view, event.monsters, between(lens.at(event.start), lens.at(event.end), _eased(t)), size
            )
        case e.Summoned():
            tokens.stack(ui, view, event.monsters, _falling(lens, event.clearing, RED, t), size)
        case e.NativesArrived():
            tokens.stack(ui, view, event.natives, _falling(lens, event.clearing, GLOW, t), size)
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
