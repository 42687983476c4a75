"""Big random battles, fought with the mouse."""

from random import Random

from engine.realm.content import GAITS, MEMBERS, MONSTERS
from tests.game.realm.combat.arena import PLACE, hire, staged

CHARACTERS = ("amazon", "white_knight", "dwarf", "woods_girl", "berserker", "black_knight")
OF_THE_BATTLE = ("stance", "lure", "assign", "deploy", "encounter", "target", "aim", "melee")
PAYMENTS = ("fatigue", "change", "wound")


def random_battle(seed):
    rng = Random(seed)
    names = CHARACTERS[: rng.choice((1, 2, 2, 3, 6))]
    place = rng.choice((PLACE, PLACE, PLACE, "cavern.1"))
    monsters = rng.sample(sorted(MONSTERS), rng.randint(1, 10))
    scene = staged(" ".join(names), *monsters, place=place, strict=False)
    groups, horses = rng.sample(sorted(MEMBERS), 4), rng.sample(sorted(GAITS), len(names))
    for name, group in zip(names, groups[1:], strict=False):
        hire(scene, name, *MEMBERS[group][:6], hidden=rng.random() < 0.2, place=place)
        if rng.random() < 0.2:
            scene.put(name, "crag.4")
    for name, horse in zip(names, horses, strict=True):
        scene[name].hidden = rng.random() < 0.3
        if place == PLACE and rng.random() < 0.4:
            scene.give(name, horse)
    return scene.monsters(place, *MEMBERS[groups[0]][: rng.choice((0, 4))])


def tab_for(option, decision, battle):
    """Where a move of the melee is made."""
    if option.verb == "target":
        return "clearing"
    holders = (owner for owner, sheet in battle.sheets.items() if option.piece in sheet.lanes)
    return next(holders, decision.actor)


def bring_into_view(driver, option, decision):
    """One click at most."""
    piece = driver.has(option.piece) and driver.region(option.piece).piece
    if decision.kind == "melee" and not (piece and driver.has(option.place)):
        tab = tab_for(option, decision, driver.session.view.battle)
        driver.click(next(filter(driver.has, (f"tab:{tab}", f"open:{tab}"))))


def check_reach(driver, decision):
    """Every option with a piece and a place has both on the screen, and the piece lists the place."""
    moves = [option for option in decision.options if option.piece and option.place]
    for option in moves:
        bring_into_view(driver, option, decision)
        piece = driver.region(option.piece).piece
        assert piece, option
        assert option.place in piece.targets, option
        assert driver.has(option.place), option
    return moves


def fight_it_out(driver, scene, seed, gestures):
    """Returns the verbs of the options that were dragged."""
    rng, verbs = Random(seed), set()
    for _gesture in range(gestures):
        decision = driver.session.decision
        if button := next(filter(driver.has, ("warning:commit", "continue", "curtain")), None):
            driver.click(button)
        elif decision is None or decision.kind in ("plan", "character"):
            break
        elif decision.kind in OF_THE_BATTLE + PAYMENTS and driver.shows("Evening, round"):
            moves = [
                option
                for option in check_reach(driver, decision)
                if option.verb != "run" or rng.random() < 0.1
            ]
            if moves and (not driver.has("commit") or rng.random() < 0.6):
                verb = rng.choice(sorted({option.verb for option in moves}))
                option = rng.choice([option for option in moves if option.verb == verb])
                bring_into_view(driver, option, decision)
                made = len(scene.match.record.moves)
                driver.drag(option.piece, option.place)
                assert len(scene.match.record.moves) > made or driver.has("warning:commit"), option
                verbs.add(verb)
            else:
                driver.click("commit")
        else:
            driver.session.choose(decision.default or decision.options[-1].id)
            driver.ui.dirty = True
            driver.settle()
    return verbs
