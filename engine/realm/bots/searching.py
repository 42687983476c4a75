"""Which table to search on, and what to take from a good roll."""

from engine.core.bots import Advice
from engine.core.decisions import Option
from engine.realm.board import tile_of
from engine.realm.bots.chores import Chores
from engine.realm.bots.planning import Planner, usual_budget
from engine.realm.bots.situation import Situation
from engine.realm.map_chits import SITE_CARDS


def _gains(situation: Situation) -> dict[str, tuple[float, str]]:
    """By the verb and place of an option: what it should bring, and why."""
    chores, here = Chores(situation), situation.who.place
    gains = {f"locate:{here}": (0.01, "look-around")}
    for site in chores.prospector.known:
        if site.place == here and site.discovered:
            runes = chores.prospector.runes(site.name, here)
            gains[f"runes:{site.name}"] = (runes, "read-runes")
            gains[f"loot:{site.name}"] = (site.gains[0] - 1e-6, "loot")
        elif site.place == here:
            gains[f"locate:{here}"] = (max(gains[f"locate:{here}"][0], chores.per_search(site)), "locate")
    for book in situation.items:
        gains[f"runes:{book}"] = (chores.prospector.runes(book, here), "read-runes")
    return gains


def _wanted_road(situation: Situation) -> str | None:
    known, roads = situation.own.discoveries, situation.view.board.roads[situation.who.place]
    if all(not road.discovery or road.discovery in known for road in roads):
        return None
    return Planner(situation, usual_budget(situation)).wanted_road()


def search(situation: Situation) -> Advice:
    if not situation.is_his_own_choice:
        return situation.say(situation.decision.options[0], "look-around")
    here, gains = situation.who.place, _gains(situation)
    if situation.can(f"magic_sight:{here}"):
        return situation.say(f"magic_sight:{here}", "magic-sight")
    if road := _wanted_road(situation):
        table = (
            f"{'peer' if road == 'path' and not situation.view.calendar.bars_peering else 'locate'}:{here}"
        )
        gains[table] = max(gains.get(table, (0, "")), (0.5, f"find-{road}"))
    for option in situation.offered("peer"):
        if situation.view.chits[tile_of(option.place or "")].unknown:
            gains.setdefault(option.id, (0.02, "peer-ahead"))

    def gain_of(option: Option) -> tuple[float, str]:
        return gains.get(option.id, (-1 if option.place in SITE_CARDS else 0, "look-around"))

    best = max(situation.decision.options, key=lambda option: gain_of(option)[0])
    return situation.say(best, gain_of(best)[1])


def choose_result(situation: Situation) -> Advice:
    undiscovered = (
        situation.is_his_own_choice and _gains(situation)[f"locate:{situation.who.place}"][1] == "locate"
    )
    road = None if undiscovered or not situation.is_his_own_choice else _wanted_road(situation)
    results = {"path": "clues_and_paths", "passage": "passages_and_clues"}
    wanted = f"result:{results.get(road or '', 'discover_chits')}"
    return situation.say(wanted, f"find-{road}" if road else "locate" if undiscovered else "look-around")


def take_first(situation: Situation) -> Advice:
    """A card, a spell or a look that is his for nothing."""
    return situation.say(situation.decision.options[0], "free-gift")
