"""How the computer plays a human Dark Player's cards."""

from engine.core.bots import Advice
from engine.core.decisions import DONE, Decision, Option
from engine.dungeon.bots import daring
from engine.dungeon.bots.menu import Menu, number
from engine.dungeon.bots.reasons import Why, advice
from engine.dungeon.dark.components import Column
from engine.dungeon.dark.content import CARDS, CREATURES, ENCOUNTERS, OBSTACLES, POWERS
from engine.dungeon.human import hand, recruiting
from engine.dungeon.human.scheming import REST
from engine.dungeon.human.state import ANYWHERE, Scheme, Secrets
from engine.dungeon.terms import span, square_of
from engine.dungeon.views import View

_SHOOTING_RANGE = 5
_MOST_LAID = 2
"""A classic Dark Player would otherwise spend everything on traps."""


def advise(view: View, decision: Decision) -> Advice:
    menu, secrets = Menu(decision), view.secrets
    assert secrets is not None
    if decision.kind == Scheme.TRIM:
        return advice(_least_use(menu.all("discard")), Why.CASH_IN)
    if decision.kind == Scheme.MUSTER:
        return _muster(view, secrets, menu)
    if decision.kind == Scheme.CHANCE:
        trap = menu.first("play") if _spare(view) > 0 else None
        return advice(trap, Why.LIE_IN_WAIT) if trap else advice(DONE, Why.SAVE_RESERVE)
    if boon := menu.first("escalate", "leader", "improve") or daring.for_the_leader(view, menu):
        return advice(boon, Why.STRENGTHEN)
    if draws := menu.all("draw"):
        armed = sum(card in ENCOUNTERS for card in secrets.hand) > 1
        return advice(draws[0 if armed else -1], Why.DRAW)
    found = _encounter(view, secrets, menu) or _power(view, menu) or _lay(view, secrets, menu)
    return found or _cash_in(view, secrets, menu) or advice(REST, Why.SAVE_RESERVE)


def _spare(view: View) -> int:
    """The Reserve, less what the Leader's escort will cost."""
    escort = max(recruiting.most_for(card, view.dark.party_value) for card in ENCOUNTERS.of(view.packs))
    return view.dark.reserve - (0 if view.main_found else escort)


def _encounter(view: View, secrets: Secrets, menu: Menu) -> Advice | None:
    """One card to a section, and all that it can to the main room."""
    plays = [one for one in menu.all("play") if one.piece in ENCOUNTERS]
    main = secrets.revealed is not None and view.board.section(secrets.revealed).main
    if not main:
        plays = [one for one in plays if _is_affordable(view, str(one.piece))]
        if secrets.revealed and view.creatures:
            return None
    best = max(plays, key=lambda one: ENCOUNTERS[str(one.piece)].most, default=None)
    return advice(best, Why.PEOPLE) if best else None


def _is_affordable(view: View, card: str) -> bool:
    special = ENCOUNTERS[card].column is Column.SPECIAL
    return _spare(view) >= (view.dark.budget // 3 if special else ENCOUNTERS[card].most)


def _power(view: View, menu: Menu) -> Advice | None:
    """On the dearest creature that has none yet, once the fight is worth it."""

    def is_wanted(option: Option) -> bool:
        creature, power = view.figures[str(option.place)], POWERS[str(option.piece)]
        helped = creature.fortune or any(one.source.startswith("card:") for one in creature.status.lasting)
        return not helped and creature.level > 1 and power.cost <= _spare(view)

    plays = [one for one in menu.all("play") if one.piece in POWERS and is_wanted(one)]
    if not plays or not view.in_combat or menu.first("improve"):
        return None
    return advice(max(plays, key=lambda one: view.figures[str(one.place)].value), Why.STRENGTHEN)


def _lay(view: View, secrets: Secrets, menu: Menu) -> Advice | None:
    promised = sum(max(1, CARDS[order.card].cost) for order in secrets.orders)
    if promised > _spare(view) + 2 and (lift := menu.first("lift")):
        return advice(lift, Why.SAVE_RESERVE)
    lays = [one for one in menu.all("lay") if one.place == ANYWHERE and _harm(one) <= _spare(view) - promised]
    if not lays or len(secrets.orders) >= _MOST_LAID:
        return None
    return advice(max(lays, key=_harm), Why.LIE_IN_WAIT)


def _harm(option: Option) -> int:
    card = str(option.piece)
    return max(1, OBSTACLES[card].cost if card in OBSTACLES else ENCOUNTERS[card].most)


def _cash_in(view: View, secrets: Secrets, menu: Menu) -> Advice | None:
    """To keep room for the next card, or because there is nothing to pay with."""
    laid = {order.card for order in secrets.orders}
    idle = [one for one in menu.all("discard") if one.piece not in laid and one.piece not in ENCOUNTERS]
    poor = view.dark.reserve < 2 and secrets.revealed is not None
    if idle and (poor or len(secrets.hand) >= hand.limit(view)):
        return advice(_least_use(idle), Why.CASH_IN)
    return None


def _least_use(discards: list[Option]) -> Option:
    return max(discards, key=lambda one: (one.piece not in ENCOUNTERS, number(one, "gain")))


def _muster(view: View, secrets: Secrets, menu: Menu) -> Advice:
    """The dearest that the rules allow, or a shooter when one is due. Fighters go to the front."""
    assert secrets.muster is not None
    buys, begun = menu.all("buy"), bool(secrets.muster.placed)
    if begun and not view.main_found:
        buys = [one for one in buys if number(one, "cost") <= _spare(view)]
    if not buys:
        boon = menu.first("improve") if view.main_found else None
        return advice(boon, Why.STRENGTHEN) if boon else advice(DONE, Why.SAVE_RESERVE)

    def worth(kind: str) -> tuple[int, bool, bool]:
        return CREATURES[kind].value, recruiting.keeps_back(kind), CREATURES[kind].size > 1

    kind = max(dict.fromkeys(str(one.piece) for one in buys), key=worth)
    wanted = _SHOOTING_RANGE if recruiting.keeps_back(kind) or CREATURES[kind].lores else 0

    def amiss(option: Option) -> int:
        return abs(min(span(square_of(str(option.place)), hero.square) for hero in view.heroes) - wanted)

    return advice(min((one for one in buys if one.piece == kind), key=amiss), Why.RECRUIT)
