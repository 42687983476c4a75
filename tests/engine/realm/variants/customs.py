"""Staging for the optional rules of the day."""

from dataclasses import replace

from engine.realm.state import Cache
from engine.realm.terms import dropped_in
from tests.engine.realm.natives.company import INN


def playing(scene, *switches):
    scene.state.variant = replace(scene.state.variant, **dict.fromkeys(switches, True))
    return scene


def cached(scene, maker, *items, gold=0, at=INN, known_to=()):
    """With a cache, which its maker knows of if he is still in the game."""
    state = playing(scene, "caches").state
    state.caches_made += 1
    name, who = f"cache#{state.caches_made}", state.individuals.get(maker)
    state.caches[name] = Cache(at, maker, who.seat if who else 0, gold)
    if who:
        who.caches.append(name)
    for finder in (*known_to, *[maker] * bool(who)):
        scene[finder].discoveries.append(name)
    for item in items:
        state.items[item].seen_by = [who.seat] if who else []
    return scene.pile(name, *items)


def littered(scene, *items, at=INN, by=None):
    scene.state.in_front |= dict.fromkeys(items if by else (), by)
    return playing(scene, "dropping").pile(dropped_in(at), *items)
