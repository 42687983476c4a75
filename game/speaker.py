"""Plays what the table cues. With no sound device, or muted, it holds no device and does nothing."""

from collections.abc import Sequence
from itertools import count

import pygame

from art.sound import RATE, Ambience, Sound
from game.settings import Settings

_TAKES = 3
_MOST_AT_ONCE = 3  # of a frame's cues: skipping an animation brings dozens
_SOONEST_AGAIN = 0.09  # seconds
_FADE = 1500  # milliseconds
_BUFFER = 1024  # samples


class Speaker:
    def __init__(self) -> None:
        self.missing = False  # there is no device to open
        self._settings = Settings()
        self._open = False
        self._effects: dict[tuple[Sound, int], pygame.mixer.Sound] = {}
        self._takes = count()
        self._last_played: dict[Sound, float] = {}
        self._ambience: Ambience | None = None

    def adjust(self, settings: Settings) -> None:
        self._settings = settings
        if self._silent:
            self.close()
        elif self._open and (playing := pygame.mixer.Channel(0).get_sound()):
            playing.set_volume(settings.volume * settings.ambience_volume)

    def play(self, cues: Sequence[Sound], now: float) -> None:
        loudness = self._settings.volume * self._settings.effects_volume
        for sound in list(dict.fromkeys(reversed(cues)))[:_MOST_AT_ONCE]:
            if loudness and now >= self._last_played.get(sound, -1) + _SOONEST_AGAIN and self._ready():
                self._last_played[sound] = now
                effect = self._effect(sound, next(self._takes) % _TAKES)
                effect.set_volume(loudness)
                effect.play()

    def surround(self, ambience: Ambience | None) -> None:
        """Best called at an idle moment, as a new loop takes a few frames' time to make."""
        ambience = ambience if self._settings.ambience_volume else None
        if ambience is self._ambience or not self._ready():
            return
        self._ambience, channel = ambience, pygame.mixer.Channel(0)
        if ambience is None:
            channel.stop()
            return
        from art.sound.ambience import loop  # here, so that a silent app never loads the transforms

        sound = pygame.mixer.Sound(buffer=loop(ambience))
        sound.set_volume(self._settings.volume * self._settings.ambience_volume)
        channel.play(sound, loops=-1, fade_ms=_FADE)

    def close(self) -> None:
        if self._open:
            self._effects.clear()
            pygame.mixer.quit()
        self._open, self._ambience = False, None

    @property
    def _silent(self) -> bool:
        return self._settings.muted or not self._settings.volume

    def _ready(self) -> bool:
        if not (self._open or self._silent or self.missing):
            try:
                pygame.mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
            except (pygame.error, NotImplementedError):  # the second, if SDL_mixer itself cannot load
                self.missing = True
            else:
                self._open = True
                pygame.mixer.set_reserved(1)
        return self._open

    def _effect(self, sound: Sound, take: int) -> pygame.mixer.Sound:
        from art.sound.effects import effect

        if (sound, take) not in self._effects:
            self._effects[sound, take] = pygame.mixer.Sound(buffer=effect(sound, take))
        return self._effects[sound, take]
