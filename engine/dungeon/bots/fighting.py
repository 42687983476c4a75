"""A hero's activation in a combat: the best attack from where it stands, or from where it could walk."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.core.bots import Advice
from engine.core.decisions import Option
from engine.dungeon.bots import valuing
from engine.dungeon.bots.menu import Menu, number
from engine.dungeon.bots.reasons import Why, advice, percent
from engine.dungeon.combat import arms, attacks, choices, circumstances, odds, powers, sight, zones
from engine.dungeon.combat.choices import Choice
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.effects import kits
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.terms import Square, facing_to, path_of, span
from engine.dungeon.views import View

_WORTHWHILE, _GOOD_ENOUGH = 0.02, 0.9
_HORDE = 3
_CROWDING, _SWAPPING = 0.08, 0.05
_STANCES, _VANTAGES, _MARKS, _CHARGE = 5, 3, 4, 5


@dataclass(slots=True)
class _Plan:
    value: float
    choice: Choice
    chance: float
    figure: Figure
    move: Option | None = None
    equip: Option | None = None


def attack(view: View, hero: Figure, menu: Menu) -> Advice | None:
    """The next step of the best attack that can be made in this activation, if any can."""
    offered = [choices.choice_of(option) for option in menu.all(*choices.VERBS)]
    plans = list(_valued(view, hero, offered))
    if not hero.status.turn.attacks and arms.attacks_left(view, hero):
        holds = [(None, hero), *_rearmed(view, hero, menu)]
        for equip, armed in holds[1:]:
            plans += _valued(view, armed, _by_weapon(view, armed), -_SWAPPING, equip=equip)
        if not hero.act.spent and max((plan.value for plan in plans), default=0) < _GOOD_ENOUGH:
            for equip, armed in holds:
                plans += _after_moving(view, armed, menu, equip)
    best = max(plans, key=lambda plan: plan.value, default=None)
    if best is None or (best.move and best.value < _WORTHWHILE and holds_ground(view)):
        return None
    if best.choice.how == arms.MELEE and (rage := _rousing(view, hero, menu)):
        return advice(rage, Why.SUPPORT)
    if best.equip:
        return advice(best.equip, Why.REARM)
    if best.move:
        return advice(best.move, Why.TAKE_POSITION, target=best.choice.at, chance=percent(best.chance))
    if toggle := _better_declared(view, hero, menu, best.choice):
        return advice(toggle, Why.BETTER_ODDS)
    friendly = best.choice.at in view.figures and view.figures[best.choice.at].is_hero
    return advice(best.choice.option, Why.SUPPORT if friendly else Why.ATTACK, chance=percent(best.chance))


def holds_ground(view: View) -> bool:
    """Against numbers it lets the enemy come to it, though never for long."""
    chargers = [one for one in view.creatures if not one.spells and not arms.ranged_weapons(view, one)]
    return len(chargers) >= _HORDE and view.round % 3 > 0


def watch(view: View, hero: Figure, menu: Menu) -> Advice | None:
    """Turn, if the nearest enemy is behind."""
    nearest = min(view.creatures, key=lambda one: span(one.square, hero.square), default=None)
    if nearest is None or not sight.at_back(hero, nearest.square):
        return None
    turn = f"face:{facing_to(hero.square, nearest.square)}"
    return advice(turn, Why.FACE_ENEMY) if any(one.id == turn for one in menu.all("face")) else None


def _valued(
    view: View,
    figure: Figure,
    found: list[Choice],
    bonus: float = 0.0,
    move: Option | None = None,
    equip: Option | None = None,
) -> Iterator[_Plan]:
    if not found:
        return
    marks = sorted(view.creatures, key=lambda one: attacks.gap(figure, one))[:_MARKS]
    wanted = {*(one.id for one in marks), *(one.id for one in view.heroes), *_leaders(view)}
    crowd = _CROWDING * max(0, _exposure(view, figure) - 1)
    escapes = odds.pass_chance(view, figure, Attribute.AGILITY) if move and move.detail("leaves") else 1.0
    for choice in found:
        if choice.at in wanted:
            value, forecast = valuing.worth(view, figure, choice)
            if value > 0:
                yield _Plan(value * escapes + bonus - crowd, choice, forecast.chance, figure, move, equip)


def _exposure(view: View, figure: Figure) -> int:
    """How many enemies could be beside it after their turn."""
    friends = {one.square for one in view.allies_of(figure)}
    near = [one for one in view.creatures if span(one.square, figure.square) <= _CHARGE]
    sections = view.board.grid.sections
    theirs = {sections[one.square].id for one in near}
    open_sides = [
        one
        for one in view.board.grid.links(figure.square)
        if one not in friends and sections[one].id in theirs
    ]
    return max(len(zones.beside(view, figure)), min(len(near), len(open_sides)))


def _leaders(view: View) -> list[str]:
    return [one.id for one in view.creatures if one.leader]


def _by_weapon(view: View, figure: Figure) -> list[Choice]:
    return [*choices.shots(view, figure), *choices.strikes(view, figure)]


def _rearmed(view: View, hero: Figure, menu: Menu) -> Iterator[tuple[Option, Figure]]:
    """Stand-ins that hold each weapon of its pack. It keeps its shield, and throws only as a last resort."""
    armed = any(arms.profile(item).melee for item in arms.at_hand(view, hero))
    for option in () if hero.act.equipping else menu.all("equip"):
        item = str(option.piece)
        weapon = gear.weapon_of(item)
        if weapon is None or item in hero.status.thrown or (weapon.thrown and armed):
            continue
        leaving = handling.displaced_by(hero, item)
        if not (armed and any(gear.shield_of(one) for one in leaving)):
            twin = zones.standing_at(hero, hero.square)
            twin.hands = (*(one for one in hero.hands if one not in leaving), item)
            twin.pack = (*(one for one in hero.pack if one != item), *leaving)
            yield option, twin


def _after_moving(view: View, hero: Figure, menu: Menu, equip: Option | None) -> Iterator[_Plan]:
    moves = {square: one for square, one in menu.squares("move").items() if not one.detail("trap")}
    if not moves:
        return
    enemies, bonus = view.creatures, -0.03 - _SWAPPING * bool(equip)
    filled = [square for enemy in enemies for square in enemy.squares]
    nearness = {square: min(span(square, one) for one in filled) for square in moves}
    held = [arms.profile(item) for item in arms.at_hand(view, hero)]
    casts = bool(hero.spells and hero.mana and not equip)
    shoots = any(one.shoots and not one.melee for one in held)
    if any(one.melee for one in held) or not (shoots or equip):
        reach = 2 if any(one.long for one in held) else 1
        frail = max(0, 24 - valuing.toughness(view, hero)) * 0.04
        for square in _stances([one for one in moves if nearness[one] <= reach], moves, enemies):
            there = _walked(view, hero, moves[square])
            risk = frail * (not zones.beside(view, hero))
            yield from _valued(
                view, there, [*choices.strikes(view, there)], bonus - risk, moves[square], equip
            )
    if casts or shoots:
        clear = [one for one in moves if nearness[one] > 1]
        clear.sort(key=lambda one: number(moves[one], "cost") + abs(nearness[one] - 3))
        seen = 0
        for square in clear[: 6 * _VANTAGES]:
            there = _walked(view, hero, moves[square])
            if seen < _VANTAGES and sight.sees_enemy(view, there):
                seen += 1
                found = [
                    *choices.shots(view, there),
                    *(choices.spells(view, there, squares=False) if casts else ()),
                ]
                yield from _valued(view, there, found, bonus, moves[square], equip)


def _stances(squares: list[Square], moves: dict[Square, Option], enemies: list[Figure]) -> list[Square]:
    """For each enemy, the square beside it that is least exposed to the others."""
    exposure = {
        square: (sum(span(square, one.square) <= 1 for one in enemies), number(moves[square], "cost"))
        for square in squares
    }
    found = []
    for enemy in enemies:
        apart = {square: min(span(square, one) for one in enemy.squares) for square in squares}
        near = [square for square in squares if apart[square] <= 1] or [
            one for one in squares if apart[one] == 2
        ]
        found += sorted(near, key=exposure.__getitem__)[: 1 + (len(enemies) < 3)]
    return sorted(dict.fromkeys(found), key=exposure.__getitem__)[:_STANCES]


def _walked(view: View, hero: Figure, move: Option) -> Figure:
    return circumstances.after_walking(view, hero, path_of(str(move.detail("path"))), number(move, "cost"))


def _rousing(view: View, hero: Figure, menu: Menu) -> Option | None:
    """A power that costs no action, and must be used before anything else."""
    found = powers.powers_of(view, hero)
    return next((one for one in menu.all("power") if found[str(one.detail("what"))].takes == "start"), None)


def _better_declared(view: View, hero: Figure, menu: Menu, choice: Choice) -> Option | None:
    if choice.how in (arms.SPELL, arms.POWER):
        return None
    use = "melee" if choice.how == arms.MELEE else "ranged"
    toggles = [
        option
        for option in menu.all("declare", "withhold")
        if option.piece == kits.MANOEUVRE
        or (use in (skill := SKILLS[str(option.piece)]).serves and skill.costly)
    ]
    now = valuing.worth(view, hero, choice)[0] if toggles else 0.0
    for option in toggles:
        twin, rest = (
            zones.standing_at(hero, hero.square),
            [one for one in kits.declared(hero) if one != option.piece],
        )
        twin.status = replace(
            hero.status, declared=(*rest, *[str(option.piece)] * (option.verb == "declare"))
        )
        if valuing.worth(view, twin, choice)[0] > 1.1 * now:
            return option
    return None
