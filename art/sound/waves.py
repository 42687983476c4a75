"""What the sounds are made of."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from art.sound import RATE

Wave: TypeAlias = NDArray[np.float32]
Chance: TypeAlias = np.random.Generator

WOOD = ((1.0, 1.0), (2.32, 0.5), (4.25, 0.25))
METAL = ((1.0, 1.0), (1.47, 0.7), (2.09, 0.6), (2.76, 0.4), (3.93, 0.25))
BELL = ((1.0, 1.0), (2.0, 0.45), (2.98, 0.2), (4.2, 0.08))
STRING = tuple((float(overtone), overtone**-1.5) for overtone in range(1, 7))
"""Overtones: each a multiple of the pitch, and its strength."""

_ATTACK = 0.0015  # seconds; a harder edge would crackle


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def level(wave: NDArray[np.floating], peak: float = 1.0) -> Wave:
    return (wave * (peak / float(np.abs(wave).max()))).astype(np.float32)


def struck(wave: Wave) -> Wave:
    """Starts at once, and dies away to nothing."""
    age = times(len(wave) / RATE)
    left = 1 - age / age[-1]
    return level(wave * np.minimum(1, age / _ATTACK) * left * np.exp(4 * (left - 1)))


def swelling(wave: Wave) -> Wave:
    return level(wave * np.hanning(len(wave)).astype(np.float32))


def noise(chance: Chance, seconds: float, pitch: float, octaves: float = 1.0) -> Wave:
    """A band around `pitch`. Its end joins its beginning, so it can be looped."""
    length = round(seconds * RATE)
    spectrum = np.fft.rfft(chance.standard_normal(length, dtype=np.float32))
    distance = np.log2(np.maximum(np.fft.rfftfreq(length, 1 / RATE), 0.01) / pitch) / octaves
    return level(np.fft.irfft(spectrum * np.exp(-2 * distance**2).astype(np.float32), length))


def ring(pitch: float, seconds: float, overtones: Sequence[tuple[float, float]]) -> Wave:
    """The higher an overtone, the sooner it fades."""
    age = times(seconds)
    parts = [
        strength * np.sin(2 * np.pi * pitch * multiple * age) * np.exp(-age / seconds * multiple)
        for multiple, strength in overtones
        if pitch * multiple < RATE / 2
    ]
    return struck(np.sum(parts, axis=0))


def glide(start: float, end: float, seconds: float) -> Wave:
    pitch = np.geomspace(start, end, round(seconds * RATE))
    return level(np.sin(2 * np.pi * np.cumsum(pitch) / RATE))


def mixed(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is when it starts, how loud it is, and its wave."""
    starts = [round(start * RATE) for start, _gain, _wave in parts]
    whole = np.zeros(max(at + len(part[2]) for at, part in zip(starts, parts, strict=True)), np.float32)
    for at, (_start, gain, wave) in zip(starts, parts, strict=True):
        whole[at : at + len(wave)] += gain * wave
    return level(whole)


def echoing(wave: Wave, delay: float = 0.11) -> Wave:
    return mixed(*((delay * bounce**1.2, 0.38**bounce, wave) for bounce in range(4)))


def samples(wave: Wave, peak: float) -> bytes:
    """Signed 16-bit, in the machine's byte order."""
    return level(wave, peak * 32767).astype(np.int16).tobytes()
