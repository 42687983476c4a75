"""A simple adventurer who plays with nothing but the mouse: he hunts, explores and loots."""

from random import Random

from engine.realm.asking import Ask
from engine.realm.board import TERRAIN, clearing_id, tile_of
from engine.realm.content import CONTENT, MONSTERS
from engine.realm.day import plans

MOST_GESTURES = 600
BUTTONS = ("commit", "setup:choose", "setup:done", "tray:done")
ONWARD = ("curtain", "death:close", "warning:commit", "dialog:yes", "continue")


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
        driver = self.driver
        buttons = [name for name in BUTTONS if driver.has(name)]
        buttons += driver.ids("option:") + driver.ids("tray:keep")
        if buttons:
            driver.click(buttons[0])
            return
        option = self.random.choice([option for option in decision.options if option.place])
        if option.place in TERRAIN:
            driver.click(f"clearing:{option.place}")
        elif driver.has(f"chit:{option.piece}"):
            driver.drag(f"chit:{option.piece}", driver.targets(f"chit:{option.piece}")[0])
        else:
            driver.drag(option.piece, option.place)

    def fight(self):
        self.has_fought = True
        for verb in ("target", "attack", "maneuver"):
            options = [option for option in self.driver.session.decision.options if option.verb == verb]
            fighter = self.driver.session.view.battle.fighters[self.driver.session.decision.actor]
            if options and not (verb == "target" and fighter.target):
                option = self.random.choice(options)
                self.driver.drag(option.piece, option.place)
        self.driver.click("commit")

    def plan(self, view):
        driver, me = self.driver, view.individuals[view.own.id]
        if view.own.budget.must_rest:
            driver.click("activity:rest")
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
