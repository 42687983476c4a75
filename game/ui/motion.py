"""Animation. It only ever changes how things are drawn, so it cannot block input."""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from art.sound import Sound
from game.ui.geometry import Point, between
from game.ui.watch import Watch

Clock = Callable[[], float]
_MOST_CUES = 16


@dataclass(slots=True)
class Tween:
    clock: Clock
    start: float
    end: float
    over: bool = False  # once known, so that a finished tween no longer reads the clock
    still: bool = False  # it takes its time, but shows its end from the start

    @property
    def done(self) -> bool:
        self.over = self.over or self.clock() >= self.end
        return self.over

    @property
    def linear(self) -> float:
        """From 0 to 1 at an even pace."""
        if self.done or self.still:
            return 1.0
        return max(0.0, (self.clock() - self.start) / (self.end - self.start))

    @property
    def t(self) -> float:
        """From 0 to 1, slowing at the end."""
        return 1 - (1 - self.linear) ** 3


class Motion:
    """Runs tweens on a clock. `speed` divides every duration; infinity turns animation off."""

    def __init__(self, clock: Clock, speed: float = 1.0) -> None:
        self.watch = Watch()
        self._clock = clock
        self.speed = speed
        self.reduced = False  # nothing travels or tumbles, but there is as long to read
        self._cues: deque[Sound] = deque(maxlen=_MOST_CUES)
        self._running: list[Tween] = []
        self._once: dict[Hashable, Tween] = {}
        self._glides: dict[Hashable, tuple[Point, Point, Tween]] = {}
        self._asked: set[Hashable] = set()

    def clock(self) -> float:
        self.watch.spoil()
        return self._clock()

    @property
    def busy(self) -> bool:
        self.watch.spoil()
        self._running = [tween for tween in self._running if not tween.done]
        return bool(self._running)

    def start(self, seconds: float, delay: float = 0.0) -> Tween:
        """Frames are drawn until the tween is done."""
        start = self.clock() + delay / self.speed
        tween = Tween(self.clock, start, start + seconds / self.speed, still=self.reduced)
        self._running.append(tween)
        return tween

    def cue(self, sound: Sound | None) -> None:
        """The sound is played as the next frame is shown."""
        if sound:
            self._cues.append(sound)

    def take_cues(self) -> list[Sound]:
        cues = list(self._cues)
        self._cues.clear()
        return cues

    def skip(self) -> None:
        for tween in self._running:
            tween.start = tween.end = self.clock()

    def once(self, key: Hashable, seconds: float, delay: float = 0.0) -> Tween:
        """A tween that starts on the first frame to ask for `key`, and is forgotten when a frame does not."""
        return self.watch.ask(self._tween_for, key, seconds, delay)

    def _tween_for(self, key: Hashable, seconds: float, delay: float) -> Tween:
        self._asked.add(key)
        if key not in self._once:
            self._once[key] = self.start(seconds, delay)
        return self._once[key]

    def glide(self, key: Hashable, goal: Point, seconds: float = 0.4) -> Point:
        """Where to draw a thing whose place is now `goal`: it travels there from where it last was.

        On a map, give board coordinates, or the thing will lag behind the camera.
        """
        return self.watch.ask(self._place_for, key, goal, seconds)

    def _place_for(self, key: Hashable, goal: Point, seconds: float) -> Point:
        self._asked.add(key)
        if key not in self._glides:
            self._glides[key] = goal, goal, Tween(self.clock, 0, 0, over=True)
        origin, old_goal, tween = self._glides[key]
        here = between(origin, old_goal, tween.t)
        if goal == old_goal:
            return here
        tween = self.start(seconds)
        self._glides[key] = here, goal, tween
        return between(here, goal, tween.t)

    def end_frame(self) -> None:
        self._once = {key: tween for key, tween in self._once.items() if key in self._asked}
        self._glides = {key: glide for key, glide in self._glides.items() if key in self._asked}
        self._asked.clear()
