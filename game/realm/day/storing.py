"""While belongings are being moved, the open cache or the dropped things lie spread out on the map."""

from functools import partial

from art.palette import BRASS, CREAM, LEATHER
from engine.realm.asking import Ask
from engine.realm.terms import CACHE, DROPPED, dropped_in
from game.realm import words
from game.realm.board.lens import Lens
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.language import _
from game.realm.panels import handling
from game.realm.panels.stores import cache_of
from game.ui import Rect

WIDTH, MOST_ACROSS = 52, 5


def store_marks(context: Context) -> Marks:
    """The clearing itself also takes whatever is stored or dropped."""
    decision = context.decision
    verbs = {option.verb for option in decision.options} if decision else set()
    if not decision or not (decision.kind == Ask.CACHE or verbs & {"set_down", "pick_up"}):
        return Marks()
    clearing = context.view.individuals[decision.actor].place
    caching = decision.kind == Ask.CACHE
    pile = cache_of(decision) if caching else dropped_in(clearing)
    if not (caching or pile in context.view.piles):
        return Marks(near=[clearing])
    return Marks(near=[clearing], over=partial(_draw_mat, context, clearing, pile, caching))


def _draw_mat(context: Context, clearing: str, pile: str, caching: bool, lens: Lens) -> None:
    ui, (x, y) = lens.ui, lens.at(clearing)
    things = [thing for thing in context.view.piles.get(pile, ()) if thing]
    width = max(150, (WIDTH + 6) * min(MOST_ACROSS, len(things)) + 16)
    mat = Rect(x - 20 * lens.size, y + 84 * lens.size, width, 112)
    mat = mat.kept_inside(lens.camera.viewport.inset(12, 40))
    ui.wash(mat, LEATHER, 10, BRASS)
    ui.target(handling.ZONE + (CACHE if caching else DROPPED) + handling.ON_MAP, mat)
    title, room = mat.inset(8, 4).cut_top(22)
    ui.label(words.name(pile) if caching else _("Dropped"), title, 17, CREAM, "bold", 0.5)
    for thing, at in zip(things, handling.spread(room, len(things), WIDTH, 6), strict=True):
        handling.belonging(ui, context, "map", thing, at, WIDTH)
