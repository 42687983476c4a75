"""Quiet loops, whose ends join."""

from collections.abc import Callable

import numpy as np

from art.sound import RATE, Ambience
from art.sound.waves import Chance, Wave, echoing, glide, level, mixed, noise, samples, struck, swelling

SECONDS = 24
_BREATH = 3  # seconds of noise, repeated: a longer transform would stall a frame
_PEAK = 0.16


def _air(chance: Chance, pitch: float, octaves: float, gusts: int, depth: float) -> Wave:
    turn = np.linspace(0, 2 * np.pi, SECONDS * RATE, endpoint=False, dtype=np.float32)
    swell = np.sin(turn * gusts + chance.uniform(0, 6)) * np.sin(turn + chance.uniform(0, 6))
    return level(np.tile(noise(chance, _BREATH, pitch, octaves), SECONDS // _BREATH) * (1 + depth * swell))


def _scattered(bed: Wave, chance: Chance, count: int, gain: float, make: Callable[[Chance], Wave]) -> Wave:
    for _each in range(count):
        wave = make(chance)
        at = chance.integers(len(bed) - len(wave))
        bed[at : at + len(wave)] += gain * chance.uniform(0.3, 1) * wave
    return bed


def _crackle(chance: Chance) -> Wave:
    return struck(noise(chance, 0.016, chance.uniform(1200, 4000)))


def _birdsong(chance: Chance) -> Wave:
    pitch, gap, bend = chance.uniform(2300, 3800), chance.uniform(0.1, 0.2), chance.uniform(0.7, 1.4)
    notes = (
        swelling(glide(pitch, pitch * bend * 0.97**at, gap * 0.7)) for at in range(chance.integers(2, 6))
    )
    return echoing(mixed(*((at * gap, 1, note) for at, note in enumerate(notes))))


def _drip(chance: Chance) -> Wave:
    pitch = chance.uniform(700, 1300)
    return echoing(struck(glide(pitch, pitch * 2.2, 0.07)), 0.23)


_RECIPES: dict[Ambience, Callable[[Chance], Wave]] = {
    Ambience.HEARTH: lambda chance: _scattered(_air(chance, 140, 1.4, 9, 0.3), chance, 90, 0.8, _crackle),
    Ambience.WOODS: lambda chance: _scattered(_air(chance, 600, 2.2, 3, 0.6), chance, 6, 0.4, _birdsong),
    Ambience.MOOR: lambda chance: _air(chance, 240, 1.3, 2, 0.7) + 0.4 * _air(chance, 620, 0.3, 3, 1.0),
    Ambience.CAVERN: lambda chance: _scattered(_air(chance, 95, 1.0, 2, 0.4), chance, 8, 0.6, _drip),
}


def loop(ambience: Ambience) -> bytes:
    return samples(_RECIPES[ambience](np.random.default_rng(ambience.value)), _PEAK)
