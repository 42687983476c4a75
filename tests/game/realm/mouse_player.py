"""A simple adventurer who plays with nothing but the mouse: he hires, hunts, explores and loots."""

from random import Random

from engine.realm.asking import Ask
from engine.realm.board import TERRAIN, clearing_id, tile_of
from engine.realm.content import CONTENT, MONSTERS
from engine.realm.day import plans

MOST_GESTURES = 600
ONWARD = ("curtain", "death:close", "warning:commit", "dialog:yes", "continue", "market:continue")
MAIN_BUTTONS = (
    "commit",
    "setup:choose",
    "setup:done",
    "setup:deal",
    "tray:done",
    "market:done",
    "market:bid",
)
BUTTON_PREFIXES = ("option:", "tray:", "setup:", "market:", "")


class MousePlayer:
    def __init__(self, driver):
        self.driver = driver
        self.random = Random(0)
        self.has_fought = False

    def play(self, until=lambda: False):
        driver = self.driver
        while not until():
            assert driver.gestures < MOST_GESTURES, f"stuck at {driver.session.decision}"
            if onward := next(filter(driver.has, ONWARD), None):
                driver.click(onward)
            elif driver.session.decision is None:
                return
            else:
                self.answer(driver.session.decision)

    def answer(self, decision):
        driver = self.driver
        if decision.kind == Ask.PLAN:
            self.plan(driver.session.view)
        elif decision.kind == Ask.SEARCH:
            ranked = sorted(driver.ids("option:"), key=lambda id: ("loot" not in id, "locate" not in id))
            driver.click(ranked[0])
        elif decision.kind == Ask.MELEE:
            self.fight()
        else:
            self.take_any(decision)

    def take_any(self, decision):
        """The screen's main button, or else the button of some option, or else some piece to its place."""
        driver = self.driver
        options = sorted(decision.options, key=lambda option: option.id != decision.default)
        named = (prefix + option.id for option in options for prefix in BUTTON_PREFIXES)
        if button := next(filter(self.can_click, (*MAIN_BUTTONS, *named)), None):
            driver.click(button)
            return
        option = self.random.choice([option for option in options if option.place])
        if option.place in TERRAIN:
            driver.click(f"clearing:{option.place}")
            return
        pieces = [id for id in driver.ids() if driver.region(id).piece and driver.targets(id)]
        piece = next((id for id in pieces if id.rpartition(":")[2] == option.piece), pieces[0])
        targets = driver.targets(piece)
        driver.drag(piece, option.place if option.place in targets else targets[0])

    def can_click(self, id):
        return self.driver.has(id) and self.driver.region(id).on_click and not self.driver.region(id).disabled

    def fight(self):
        driver = self.driver
        self.has_fought = True
        for verb in ("target", "attack", "maneuver"):
            decision = driver.session.decision
            options = [
                o for o in decision.options if o.verb == verb and driver.has(o.piece) and driver.has(o.place)
            ]
            fighter = driver.session.view.battle.fighters[decision.actor]
            if options and not (verb == "target" and fighter.target):
                option = self.random.choice(options)
                driver.drag(option.piece, option.place)
        driver.click("commit")

    def plan(self, view):
        driver, me = self.driver, view.individuals[view.own.id]
        if view.own.budget.must_rest:
            driver.click("activity:rest")
        if view.day == 1 and me.place == view.dwellings.get("inn"):
            driver.click("activity:hire")
        if self.has_fought and not me.road:
            driver.click("activity:hide")
        goal = self.goal(view) or me.place
        if me.road:
            driver.drag("me", f"clearing:{me.place}")
        elif goal != me.place:
            driver.drag("me", f"clearing:{goal}")
        while driver.session.decision.option("add:search"):
            driver.click("activity:search")
        driver.click("plan:begin")

    def goal(self, view):
        """The nearest monster until he has fought; then loot that he knows of; else an unexplored tile."""
        monsters = {denizen.place for name, denizen in view.denizens.items() if name in MONSTERS} - {None}
        loot = {place for place, heap in view.piles.items() if place in TERRAIN and heap}
        for tile, there in view.chits.items():
            chits = (CONTENT.map_chits[chit.id] for chit in there.known)
            loot |= {clearing_id(tile, chit.clearing) for chit in chits if chit.kind == "site"}
        unexplored = {place for place in TERRAIN if view.chits[tile_of(place)].unknown > 1}
        for places in (loot if self.has_fought else monsters, unexplored):
            routes = ((plans.route(view.board, view.own.budget, [], place), place) for place in places)
            if lengths := [(len(steps), place) for steps, place in routes if steps is not None]:
                return min(lengths)[1]
        return None
