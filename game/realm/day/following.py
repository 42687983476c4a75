"""Where the camera looks. It turns once to each new event or question; otherwise it is the player's."""

from art.realm import terrain
from engine.realm.asking import Ask
from engine.realm.board import CLEARINGS, tile_of
from engine.realm.terms import Period
from engine.realm.views import View
from game.playback import Beat
from game.realm import rivals
from game.realm.board.atlas import atlas_of
from game.realm.board.landmarks import chit_clearings
from game.realm.board.lens import USUAL_ZOOM
from game.realm.board.travel import scene_of
from game.realm.board.view import SIDEROOM, MapView
from game.realm.context import Context
from game.realm.day.choosing import places_offered
from game.realm.day.company import WIDTH as COLUMN_WIDTH

HINT_HEIGHT = 104  # of the card that may lie in the ribbon's place


def home_of(context: Context) -> str | None:
    """The clearing, or the tile over which he flies, of whoever matters most just now."""
    view = context.view
    names = (
        context.decision and context.decision.actor,
        None if _rival_is_passed_over(context) else view.acting,
        view.own and view.own.id,
        *view.individuals,
    )
    placed = (who for name in names if (who := view.individuals.get(name or "")) and who.place)
    return next((who.aloft or who.place for who in placed), None)


def _rival_is_passed_over(context: Context) -> bool:
    """The map stays with the people, for as long as any is in the game."""
    people = context.session.people
    return rivals.is_at_work(context.view, people) and not rivals.are_out(context.view, people)


class Following:
    def __init__(self, map_view: MapView) -> None:
        self._map = map_view
        self._subject: object = None
        self._far = True  # the game, not the player, has drawn back from the map
        self._greeted: set[str] = set()

    def follow(self, context: Context, beat: Beat | None) -> None:
        view, decision = context.view, context.decision
        asked = decision and (decision.kind, decision.actor)
        subject = beat.number if beat else (view.day, len(view.tiles), asked)
        if subject == self._subject:
            return
        self._subject, home = subject, home_of(context)
        self._greeted &= {name for name, who in view.individuals.items() if who.place}
        if beat:
            aside = beat.brief and not rivals.are_out(view, context.session.people)
            if not (aside or context.session.hurrying) and (scene := scene_of(beat.event, view)):
                self._map.keep_in_sight(view, scene)
        elif decision and places_offered(decision):
            self._map.show_clearings(view, places_offered(decision))
            self._far = True
        elif home is None or view.period is Period.SETUP:
            margin = terrain.RADIUS * (len(view.tiles) < len(CLEARINGS) * view.realms) * 1.5
            self._map.fit(atlas_of(view.tiles).bounds.inset(-margin))
            self._far = True
        elif decision and (who := view.individuals.get(decision.actor)) and who.fled and who.aloft:
            self._map.show_clearings(view, (*CLEARINGS[who.aloft], *CLEARINGS[tile_of(who.place)]))
            self._far = True
        elif self._meets_a_newcomer(context) or self._far:
            self._map.look_at(view, home, USUAL_ZOOM)
            self._far = False
        elif decision and decision.kind in (Ask.PLAN, Ask.PHASE) and self._hides_chits(view, tile_of(home)):
            self._map.centre_on(view, tile_of(home))
        elif decision and decision.kind == Ask.PLAN and self._is_under_a_column(view, home):
            self._map.look_at(view, home)
        elif decision:
            self._map.keep_in_sight(view, home)

    def _hides_chits(self, view: View, tile: str) -> bool:
        """Whether a hint or a column may cover a chit of a tile that could show whole."""
        camera = self._map.camera
        if camera.zoom > USUAL_ZOOM or not any(chit_clearings(view, tile)):
            return False
        port, reach = camera.viewport, terrain.APOTHEM * camera.zoom
        clear = port.inset(COLUMN_WIDTH + reach, HINT_HEIGHT + reach)
        x, y = camera.to_screen(atlas_of(view.tiles).spot(tile))
        return abs(x - port.cx) > clear.w / 2 or abs(y - port.cy) > clear.h / 2

    def _is_under_a_column(self, view: View, place: str) -> bool:
        """The planner hangs them in the map's upper corners."""
        camera = self._map.camera
        x, y = camera.to_screen(atlas_of(view.tiles).spot(place))
        port = camera.viewport
        return y < port.cy + port.h / 6 and abs(x - port.cx) > port.w / 2 - SIDEROOM + 1

    def _meets_a_newcomer(self, context: Context) -> bool:
        """At a character's first plan."""
        decision = context.decision
        if not decision or decision.kind != Ask.PLAN or context.view.individuals[decision.actor].employer:
            return False
        new = decision.actor not in self._greeted
        self._greeted.add(decision.actor)
        return new
