"""Ask Demon: one question about another character's secrets, truthfully answered."""

from collections.abc import Callable, Sequence

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask, piece_of, place_of
from engine.realm.board import inner_roads
from engine.realm.content import CONTENT, ITEMS
from engine.realm.events import DemonAnswered
from engine.realm.map_chits import SITE_CARDS, SITE_CHITS
from engine.realm.sets import in_sets
from engine.realm.state import Individual, RealmTable
from engine.realm.terms import Category

_ROADS = dict.fromkeys(
    road.discovery
    for tile in CONTENT.tiles
    for enchanted in (False, True)
    for ways in inner_roads(tile, enchanted).values()
    for road in ways
    if road.discovery
)


def _owned(who: Individual) -> list[str]:
    return who.belongings + who.frozen


_PIECES = ("card", "site", "road")
TOPICS: dict[str, tuple[Sequence[str], Callable[[Individual, str], int]]] = {
    "gold": ((), lambda who, _: who.gold + who.frozen_gold),
    "great_treasures": ((), lambda who, _: sum(ITEMS[item].great for item in _owned(who))),
    "spells_learned": ((), lambda who, _: sum(bool(recorded.source) for recorded in who.spells)),
    "goal": (tuple(Category), lambda who, category: who.goals[Category(category)]),
    "spell": (tuple(CONTENT.spells), lambda who, spell: any(one.spell == spell for one in who.spells)),
    "card": (tuple(CONTENT.treasures), lambda who, card: card in _owned(who)),
    "site": ((*SITE_CHITS, *SITE_CARDS), lambda who, site: site in who.discoveries),
    "road": (tuple(_ROADS), lambda who, road: road in who.discoveries),
}
"""What may be asked: the subjects to choose from, if any, and the answer."""


def question_the_demon(table: RealmTable, who: Individual) -> Rule[None]:
    others = [other.id for other in table.state.characters if other is not who]
    if not others:
        return
    options = [Option(f"ask:{name}:{topic}", topic, name) for name in others for topic in TOPICS]
    chosen = yield from ask(who, Ask.QUESTION, options, private=True)
    other, topic, subject = table.state.individuals[place_of(chosen)], piece_of(chosen), None
    subjects, answer = TOPICS[topic]
    if subjects:
        subjects = in_sets(subjects, table.state.realms) if topic in _PIECES else subjects
        options = [Option(f"about:{name}", str(name), other.id, (("topic", topic),)) for name in subjects]
        subject = piece_of((yield from ask(who, Ask.QUESTION, options, private=True)))
    told = DemonAnswered(who.id, other.id, topic, subject, int(answer(other, subject or "")))
    table.emit(told, who.seat, other.seat)
