"""Dice, pieces, cards, blows and spells."""

from collections.abc import Callable, Sequence

import numpy as np

from art.sound import Sound
from art.sound.waves import (
    BELL,
    METAL,
    STRING,
    WOOD,
    Chance,
    Wave,
    echoing,
    glide,
    mixed,
    noise,
    ring,
    samples,
    struck,
    swelling,
)

_D = 293.66  # every tune is in D, so that they agree when they overlap


def _knock(chance: Chance, pitch: float, seconds: float) -> Wave:
    """No two are quite alike."""
    pitch *= chance.uniform(0.93, 1.07)
    return mixed((0, 1, ring(pitch, seconds, WOOD)), (0, 0.6, struck(noise(chance, 0.02, pitch * 4))))


def _tune(semitones: Sequence[int], gap: float, seconds: float, voice: Sequence[tuple[float, float]]) -> Wave:
    notes = (ring(_D * 2 ** (semitone / 12), seconds, voice) for semitone in semitones)
    return echoing(mixed(*((at * gap, 1, note) for at, note in enumerate(notes))))


def _dice(chance: Chance) -> Wave:
    """Two dice, each bouncing lower and sooner."""
    bounces = []
    for pitch, moment in ((1150, 0.0), (1480, 0.045)):
        for bounce in range(8):
            bounces.append((moment, 0.76**bounce * chance.uniform(0.7, 1), _knock(chance, pitch, 0.05)))
            moment += 0.15 * 0.76**bounce * chance.uniform(0.8, 1.2)
    return mixed((0, 0.5, _knock(chance, 210, 0.1)), *bounces)


def _card(chance: Chance) -> Wave:
    return mixed(
        (0, 0.5, swelling(noise(chance, 0.13, 3800))), (0.1, 1, struck(noise(chance, 0.05, 1500, 2)))
    )


def _coins(chance: Chance) -> Wave:
    moments = np.cumsum(chance.uniform(0.025, 0.08, 5))
    return mixed(*((at, 1 - 2 * at, ring(chance.uniform(2500, 3600), 0.22, METAL)) for at in moments))


def _door(chance: Chance) -> Wave:
    """The hinge sticks and slips, faster and faster."""
    moments = np.cumsum(np.geomspace(0.028, 0.008, 26))
    creak = ((at, 0.25, _knock(chance, 480 + 500 * at, 0.03)) for at in moments)
    return echoing(mixed(*creak, (0.45, 1, _knock(chance, 120, 0.25))))


def _swish(chance: Chance) -> Wave:
    return mixed((0, 0.7, swelling(noise(chance, 0.16, 1900))), (0.06, 1, swelling(noise(chance, 0.2, 850))))


def _thud(chance: Chance, pitch: float, seconds: float) -> Wave:
    body = struck(glide(pitch, pitch / 3, seconds))
    return mixed((0, 1, body), (0, 0.9, struck(noise(chance, seconds / 2, pitch * 4, 1.6))))


def _clang(chance: Chance) -> Wave:
    return mixed(
        (0, 1, ring(chance.uniform(760, 900), 0.6, METAL)), (0, 0.8, struck(noise(chance, 0.05, 3200)))
    )


def _spell(chance: Chance) -> Wave:
    sparks = _tune(
        sorted(int(note) for note in chance.choice((24, 27, 29, 31, 34, 36, 39), 6)), 0.05, 0.4, BELL
    )
    breath = swelling(noise(chance, 0.6, 4200, 0.8))
    return mixed((0, 0.3, swelling(glide(_D, 4 * _D, 0.45))), (0, 0.2, breath), (0.15, 1, sparks))


def _menace(chance: Chance) -> Wave:
    drum = _thud(chance, 130, 0.5)
    return mixed((0, 1, drum), (0.24, 0.8, drum), (0, 0.7, _tune((-12, -11), 0.24, 1.1, STRING)))


_RECIPES: dict[Sound, tuple[float, Callable[[Chance], Wave]]] = {
    Sound.CLICK: (0.12, lambda chance: _knock(chance, 900, 0.035)),
    Sound.LIFT: (0.10, lambda chance: swelling(noise(chance, 0.07, 2300))),
    Sound.PLACE: (0.35, lambda chance: _knock(chance, 430, 0.09)),
    Sound.REFUSAL: (
        0.25,
        lambda chance: mixed((0, 1, ring(233, 0.12, WOOD)), (0.1, 1, ring(185, 0.2, WOOD))),
    ),
    Sound.DICE: (0.45, _dice),
    Sound.STEP: (0.18, lambda chance: _knock(chance, 320, 0.07)),
    Sound.TILE: (0.40, lambda chance: mixed((0, 0.2, _card(chance)), (0.1, 1, _knock(chance, 170, 0.16)))),
    Sound.CARD: (0.25, _card),
    Sound.COINS: (0.22, _coins),
    Sound.DOOR: (0.40, _door),
    Sound.SWISH: (0.25, _swish),
    Sound.BLOW: (0.55, lambda chance: _thud(chance, chance.uniform(190, 240), 0.22)),
    Sound.CLANG: (0.35, _clang),
    Sound.FALL: (
        0.55,
        lambda chance: mixed((0, 1, _thud(chance, 150, 0.4)), (0.17, 0.5, _thud(chance, 120, 0.3))),
    ),
    Sound.SPELL: (0.28, _spell),
    Sound.HEAL: (0.20, lambda chance: _tune((12, 16, 19), 0.11, 0.7, BELL)),
    Sound.MENACE: (0.45, _menace),
    Sound.DISCOVERY: (0.28, lambda chance: _tune((7, 12, 16, 19, 24), 0.07, 0.8, STRING)),
    Sound.BELL: (0.15, lambda chance: _tune((12,), 0, 1.3, BELL)),
    Sound.ENDING: (0.38, lambda chance: _tune((-12, -5, 0, 2, 7, 12, 14, 19), 0.13, 1.8, STRING)),
}
"""How loud each is, and how it is made."""


def effect(sound: Sound, take: int = 0) -> bytes:
    """Takes differ a little, so that a run of steps or rolls does not drum."""
    peak, recipe = _RECIPES[sound]
    return samples(recipe(np.random.default_rng((sound.value, take))), peak)
