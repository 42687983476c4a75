"""Meeting a travel event or a danger ("Eventos de viaje")."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.core.game import Step
from engine.dungeon import rolls
from engine.dungeon.campaign import company, events, lairs, markers, purse, roll_call, stages
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.chronicle import campaign_of, record
from engine.dungeon.campaign.components import Course, Outcome, Terrain
from engine.dungeon.campaign.content import CARDS, DECKS, LAIRS, VESSELS
from engine.dungeon.careers.figures import able
from engine.dungeon.combat import damage
from engine.dungeon.dice import chance_to_pass
from engine.dungeon.effects import changes, deeds
from engine.dungeon.effects.terms import Attribute, Condition, When
from engine.dungeon.effects.vocabulary import Harm
from engine.dungeon.events import FortuneGained
from engine.dungeon.figures import Figure
from engine.dungeon.items import finding, handling
from engine.dungeon.items.components import Haul
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import design_of

PROVISIONS = "provisions"
EPIC = "epic"
SOURCE = "rule:travel"


def modifier(scene: Scene) -> int:
    """To the travel roll: one for a camp, and one in hostile land."""
    campaign = campaign_of(scene)
    return campaign.camped + company.is_hostile(scene, campaign.place)


def roll(table: DungeonTable, deck: str) -> Rule[None]:
    """No Fortune can change this die."""
    name = table.dice.pick(DECKS[Terrain(deck)])
    die, added, place = table.dice.die(), modifier(table.state), campaign_of(table.state).place
    table.emit(events.TravelRolled(Terrain(deck), die, added, CARDS[name].needs))
    if die == 1 and place in LAIRS:
        lairs.unlock(table, place)
    if die + added >= CARDS[name].needs:
        yield from meet(table, name)


def meet(table: DungeonTable, name: str) -> Rule[None]:
    """An epic event takes the rest of the week."""
    state, card = table.state, CARDS[name]
    record(table, events.CardMet(name))
    options = [
        _option(state, key, course)
        for key, course in card.courses.items()
        if cost(state, course) <= purse.funds(state)
    ]
    options += [Option(EPIC)] * (card.epic is not None and not campaign_of(state).adventured)
    chosen = yield from roll_call.ask(table, Trek.CARD, options)
    if chosen.id == EPIC:
        state.agenda[:] = [Step(stages.OUTING, (EPIC,))]
        return
    key = chosen.id.partition(":")[2]
    table.emit(events.CourseTaken(name, key))
    yield from follow(table, card.courses[key])
    record(table, events.CardSettled())


def cost(scene: Scene, course: Course) -> int:
    return course.cost * len(able(scene))


def chance(scene: Scene, course: Course) -> float:
    """That a hero who is put to the test passes it, before any reroll."""
    if course.test is None:
        return 1.0
    chances = [
        chance_to_pass(rolls.bonus(scene, hero, course.test, course.now), course.needs)
        for hero in able(scene)
    ]
    return max(chances) if course.who == "best" else sum(chances) / len(chances)


def follow(table: DungeonTable, course: Course) -> Rule[None]:
    """What befalls the party does so once, by how most of those tested fared."""
    state = table.state
    purse.pay(table, cost(state, course))
    passes = []
    for hero in _concerned(table, course):
        passed = True
        if course.test is not None:
            passed = (
                yield from rolls.test(table, hero, course.test, "travel", now=course.now, target=course.needs)
            ).passed
        passes.append(passed)
        for one in able(state) if course.shared else [hero]:
            yield from befall(table, one, course.passed if passed else course.failed)
    _befall_party(table, course.passed if 2 * sum(passes) >= len(passes) else course.failed)


def befall(table: DungeonTable, hero: Figure, outcome: Outcome) -> Rule[None]:
    state = table.state
    for dice, against in ((outcome.harm, Attribute.NATURAL_ARMOUR), (outcome.blows, Attribute.ARMOUR)):
        if dice:
            harm = Harm(dice=dice, against=against, kinds=(When.WEATHER,) * outcome.weather)
            yield from deeds.do(table, (harm,), None, hero, SOURCE)
    if outcome.hunger and not _eats(table, hero):
        yield from damage.wound(table, hero, outcome.hunger, "rule:hunger", None)
    if not hero.here:
        return
    if outcome.sickens:
        changes.inflict(table, hero, Condition.SICK)
    changes.heal(table, hero, outcome.heal, SOURCE)
    changes.change_mana(table, hero, max(outcome.mana, -hero.mana))
    purse.change(table, hero, outcome.coins)
    if by := max(outcome.fortune, -hero.fortune):
        hero.fortune += by
        table.emit((FortuneGained if by > 0 else events.FortuneDrained)(hero.id, hero.fortune))
    lose_items(table, hero, outcome.loses)
    for _ in range(outcome.provisions):
        item = state.numbered(PROVISIONS)
        if company.can_carry(state, hero, item):
            handling.receive(table, hero, item)
    if outcome.draws:
        yield from finding.find(table, hero, Haul(draws=outcome.draws))


def lose_items(table: DungeonTable, hero: Figure, count: int) -> None:
    for item in table.dice.shuffled(hero.items)[:count] if count else ():
        handling.lose(table, hero, item)


def _option(scene: Scene, key: str, course: Course) -> Option:
    odds = (("chance", round(100 * chance(scene, course))),) if course.test else ()
    return Option(f"course:{key}", details=(("cost", cost(scene, course)), *odds))


def _concerned(table: DungeonTable, course: Course) -> Sequence[Figure]:
    state, test = table.state, course.test
    if course.who == "best" and test is not None:
        return [max(able(state), key=lambda hero: rolls.bonus(state, hero, test, course.now))]
    return able(state) if course.who == "each" else [table.dice.pick(able(state))]


def _eats(table: DungeonTable, hero: Figure) -> bool:
    """Its own provisions, or else a friend's."""
    for owner in (hero, *able(table.state)):
        for item in owner.pack:
            if design_of(item) == PROVISIONS:
                handling.lose(table, owner, item, "used")
                return True
    return False


def _befall_party(table: DungeonTable, outcome: Outcome) -> None:
    boat = campaign_of(table.state).boat
    if outcome.delays:
        record(table, events.Delayed())
    if outcome.rumour:
        lairs.hear_rumour(table)
    if outcome.dangers > 0:
        markers.place(table, outcome.dangers)
    elif outcome.dangers:
        markers.evade(table, -outcome.dangers)
    if boat and (left := min(boat.structure + outcome.structure, VESSELS[boat.kind])) != boat.structure:
        if left > 0:
            how = "mended" if left > boat.structure else "damaged"
            record(table, events.BoatChanged(replace(boat, structure=left), how))
        else:
            record(table, events.BoatChanged(None, "sunk"))
            table.state.agenda[:] = [Step(stages.WRECK)]
