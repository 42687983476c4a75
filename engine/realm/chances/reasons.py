"""The facts that decide a fight, as message keys."""

from collections.abc import Sequence
from dataclasses import replace

from engine.realm.chances.bouts import Arena, Bout, Opening
from engine.realm.chances.kits import attacks_with
from engine.realm.chances.model import LANES, Spread
from engine.realm.chances.tactics import kill_chance
from engine.realm.chances.tolls import Toll, guard_after
from engine.realm.combat.blows import Blow, Guard, Maneuver, how_it_hits, impact, priority, spell_blows
from engine.realm.terms import Lane

CROWD = 4
GRAVE = 0.15
"""A chance of death at which the dangers are named before the hopes."""


def _his_blows(arena: Arena, bout: Bout) -> list[tuple[Blow, Spread]]:
    """All that he could strike, his weapon alerted or not, each with his Missile rolls."""
    match, pieces = arena.match, arena.pieces(bout)
    attacks = [attack for alerted in (False, True) for attack in attacks_with(arena.kit, pieces, alerted)]
    found = [(blow, match.figure.missile) for attack in attacks for blow in attack.blows]
    for cast in match.casts:
        if cast.colour_chits != ():
            found.append((spell_blows(arena.name, cast.spell, 0, [""], Lane.THRUST)[0], cast.missile))
    return found


def _kills(arena: Arena, bout: Bout, guard: Guard) -> bool:
    return any(kill_chance(blow, guard, missile, bout.wished) for blow, missile in _his_blows(arena, bout))


def can_hurt(arena: Arena, bout: Bout) -> tuple[str, ...]:
    """The foes whom a blow of his can kill, once it has killed any horse."""
    beasts = arena.match.beasts
    guards = {one.name: (one.figure.guard, guard_after(one.figure, Toll(), one.exposed)) for one in beasts}
    killable = {
        guard for guard in {one for two in guards.values() for one in two} if _kills(arena, bout, guard)
    }
    return tuple(name for name, both in guards.items() if killable.issuperset(both))


def _undercuts(blow: Blow, time: int | None) -> bool:
    away = None if time is None else Maneuver(Lane.SWING, time)
    return how_it_hits(replace(blow, lane=Lane.THRUST), away) is not None


def _offence(arena: Arena, bout: Bout) -> tuple[list[str], list[str]]:
    """What speaks against his attack, and for it."""
    hurt, model = can_hurt(arena, bout), arena.plan(bout).model
    if immune := [beast for beast in arena.match.beasts if beast.name not in hurt]:
        bare = all(_kills(arena, bout, beast.figure.guard._replace(armored=False)) for beast in immune)
        return ["armor-too-thick" if bare and immune[0].figure.guard.armored else "too-tough"], []
    watched = any(beast.watchful for beast in arena.match.beasts)
    against, hopes = ["watchful"] * (bout.hidden and watched), ["ambush"] * (bout.hidden and not watched)
    for blow in model.blows[:1]:
        theirs = [token for token in model.zones[0].tokens if token.sides.body == blow.target]
        front = theirs[-1] if model.figures[blow.target].horse else theirs[0]
        times = front.sides.moves if front.sides.fickle else [front.sides.moves[front.dark]]
        quick = [_undercuts(blow, time) for time in times]
        blows = [one for token in theirs for side in token.sides.blows if (one := side[Lane.THRUST])]
        blows = [one for one in blows if one.special != "grip" or model.held]
        if blows and all(priority(blow, bout.first) < priority(one, bout.first) for one in blows):
            hopes.append("strike-first")
        hopes += ["undercut"] * all(quick) + ["spell"] * bool(blow.spell)
        against += ["too-slow-to-hit"] * (not any(quick))
        guard = guard_after(model.figures[blow.target], Toll(), blow.at_rider)
        against += ["lucky-shot" if blow.missile else "lucky-blow"] * (
            0 < kill_chance(blow, guard, model.figures[arena.name].missile, bout.wished) < 0.5
        )
    return against, hopes


def _deadly(blows: Sequence[Blow], guard: Guard) -> list[Blow]:
    """Those that kill him in some lane; a missile, on a middling roll."""
    return [
        blow
        for blow in blows
        if any(impact(replace(blow, lane=lane), guard).outcome == "killed" for lane in LANES)
    ]


def _defence(arena: Arena, bout: Bout) -> tuple[list[str], list[str]]:
    seen = bout._replace(hidden=False)
    figure, tokens = arena.figure(seen, Opening()), [one for foe in bout.foes for one in arena.tokens(foe)]
    fastest = min((dodge.time for dodge in arena.hand(seen, Opening()).dodges), default=None)
    blows = [
        (blow, token.sides.seizes)
        for token in tokens
        for dark in ((False, True) if token.sides.fickle else (token.dark,))
        if (blow := token.sides.blows[dark][Lane.THRUST])
    ]
    plain = [blow for blow, _ in blows if not blow.special]
    deadly = min((_deadly(plain, figure.guard._replace(shield_lane=lane)) for lane in LANES), key=len)
    magic = ["pit"] * any(blow.special == "power_of_the_pit" for blow, _ in blows)
    magic += ["missile"] * any(blow.missile for blow in plain)
    magic += ["fumble"] * (figure.guard.rolled and bool(plain) and not deadly)
    seizing = [blow for blow, seizes in blows if seizes]
    against = ["held"] * bool(arena.holders(bout))
    if any(_undercuts(blow, fastest) for blow in (*deadly, *seizing)):
        against.append("too-slow-to-dodge")
    against += magic + ["outnumbered"] * (len(bout.foes) >= CROWD) + ["one-blow-kills"] * bool(deadly)
    against += ["grip"] * (bool(seizing) and not arena.holders(bout))
    safe = "harmless" if not blows else "armor-holds" if figure.lives else "only-wounds"
    return against, [safe] * (not (deadly or seizing or magic))


def reasons_for(arena: Arena, bout: Bout, win: float, die: float) -> tuple[str, ...]:
    (weak, strong), (dangers, comforts) = _offence(arena, bout), _defence(arena, bout)
    hopeless = [key for key in weak if key in ("armor-too-thick", "too-tough")]
    if die >= GRAVE:
        keys = [*hopeless, *dangers, *weak, *strong, *comforts]
    else:
        keys = [*hopeless, *(weak if win < 0.5 else ()), *strong, *comforts, *weak, *dangers]
    return tuple(dict.fromkeys(keys)) or ("even",)
