"""Stages a situation from made-up pieces, which have only the properties that a test gives them."""

from engine.mistfall import content
from engine.mistfall.components import Card, Encounter, Foe, Location, Omen
from engine.mistfall.staging import Stage
from engine.mistfall.state import Enemy
from engine.mistfall.terms import QUEST_AREA, SAFE, Phase, Terrain, Zone
from tests.engine.scenes import Asking

HOME, FIRST, SECOND, LAIR = "0,1", "2,0", "4,1", "6,0"
"""The first quest's four locations, in line."""


def act(*does, speed="fast", **more):
    return {"speed": speed, "does": list(does), **more}


def deed(do, n=0, **more):
    return {"do": do, "n": n, **more}


class Scene(Asking, Stage):
    """Unless it is `real`, the heroes have no signature, gear or hand, and no location has a rule.

    Focus starts at 0 and Time at 0, and time cards do nothing.
    """

    def __init__(self, patch, *heroes, real=False, **options):
        super().__init__(heroes or ("warden",), **options)
        self._patch, self.match = patch, None
        self.state.time = 0
        for hero in self.state.heroes:
            hero.focus = 0
            self.hand(hero.id)
            if not real:
                self.sheet(hero.id, laws=(), triggers=(), restoration=2)
                self.put(hero.id, Zone.FEATS, *hero.area)
                hero.feats = ()
        for spot in self.state.tiles:
            self.location(spot)
        for name in content.TIMES:
            patch.setitem(content.TIMES, name, Omen())

    @property
    def hero(self):
        return self.state.heroes[0]

    def sheet(self, hero, **changes):
        self._patch.setitem(content.SHEETS, hero, content.SHEETS[hero].model_copy(update=changes))

    def location(self, spot, terrain="wildlands", restoration=0, **powers):
        name = f"place at {spot}"
        self._patch.setitem(
            content.LOCATIONS, name, Location(terrain=terrain, restoration=restoration, **powers)
        )
        self.state.tiles[spot].location = name

    def tile(self, spot, danger):
        self.state.tiles[spot].face_up, self.state.tiles[spot].danger = True, danger

    def card(self, name, *actions, zone=Zone.HAND, hero=None, keywords=("combat",), **values):
        """One in the Hero Area has the action that placed it first, as number 0."""
        values = {"stays": "any"} | values if zone is Zone.AREA else values
        design = Card.model_validate({"keywords": keywords, "actions": list(actions), **values})
        self._patch.setitem(content.CARDS, name, design)
        owner = self.state.hero(hero) if hero else self.hero
        setattr(owner, zone, (*getattr(owner, zone), name))

    def blanks(self, count, zone=Zone.HAND, hero=None):
        """Cards that do nothing, named after their zone: hand1, hand2."""
        for number in range(count):
            self.card(f"{hero or ''}{zone}{number + 1}", act(), zone=zone, hero=hero)

    def design_foe(self, name, life=9, attack=0, keywords=("beast",), **values):
        design = Foe.model_validate({"life": life, "attack": attack, "keywords": keywords, **values})
        self._patch.setitem(content.FOES, name, design)
        self._patch.setitem(content.DECK_OF, name, Terrain.WILDLANDS)

    def foe(self, name="foe", area=None, state=None, **values):
        """In the first hero's area, unless another is given."""
        self.design_foe(name, **values)
        self.state.enemies.append(Enemy(name, area or self.hero.id, **(state or {})))
        return self.state.enemies[-1]

    def waiting(self, *names, **values):
        return [self.foe(name, QUEST_AREA, **values) for name in names]

    def design_encounter(self, name, terrain="wildlands", enemies=(0, 0, 0, 0), **values):
        self._patch.setitem(content.ENCOUNTERS, name, Encounter(terrain=terrain, enemies=enemies, **values))

    def encounter(self, spot=FIRST, **values):
        """It is active, and lasts until the test says otherwise."""
        self.design_encounter("trial", **({"goal": "survive", "needs": (9, 9, 9, 9)} | values))
        self.arrive(spot, "trial")

    def time_card(self, time=0, *does):
        self._patch.setitem(content.TIMES, "tick", Omen(time=time, does=does))
        self.state.times.deck = ("tick", *self.state.times.deck)

    def make_safe(self, *spots):
        for spot in spots:
            self.tile(spot, SAFE)

    def begin(self, phase=Phase.HERO):
        self.match = self.start(phase)
        return self

    def do(self, *options):
        for option in options:
            self.match.choose(option)
        return self

    def play(self, card, target=None, action=0):
        return self.do(f"play:{card}:{action}" + f":{target}" * bool(target))

    def until(self, kind):
        """Passes, ends turns and buries the first card offered, as far as that kind of decision."""
        while self.decision and self.decision.kind != kind:
            self.do(self.decision.default or ("done" if "done" in self.offered else self.offered[0]))
        return self

    def heard(self, kind):
        return [event for event in self.match.events(None) if isinstance(event, kind)]
