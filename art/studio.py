"""Paints large pictures away from the frame loop.

Skia holds the interpreter lock, so the painting is done by one spawned process, which exits when idle.
A thread feeds it and reads and writes the disk cache. Orders cross as JSON and pictures as raw pixels.
"""

import dataclasses
import importlib
import inspect
import json
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Hashable
from contextlib import suppress
from enum import Enum
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

import pygame
from pydantic import TypeAdapter

from art.cache import DiskCache, Pixels
from art.pen import Pen

IDLE_SECONDS = 4.0
MEMORY_BUDGET = 16 * 2**20
_IN_USE_SECONDS = 1.0
"""Pictures asked for this lately are kept even beyond the budget, or they would be fetched without end."""
_BACKDROP = 4 * 2**20
"""So large a picture is in use only while every frame asks for it, or quick changes of scene pile up."""
_PAINTED, _FAILED = b"P", b"F"


class PaintingError(RuntimeError):
    """A painter raised an exception; the message is its traceback."""


class Mode(Enum):
    BACKGROUND = "background"
    AT_ONCE = "at once"  # for screenshots
    STAND_INS = "stand-ins"  # nothing is painted: for fast tests


class Subject(NamedTuple):
    """A module-level painter, its arguments and the area to paint.

    Arguments are plain values, tuples and frozen dataclasses; the painter's annotations rebuild the latter.
    """

    painter: Callable[..., object]
    args: tuple[Hashable, ...]
    bounds: tuple[float, float, float, float]

    def order(self, scale: float) -> str:
        fields = [self.painter.__module__, self.painter.__name__, self.args, tuple(self.bounds), float(scale)]
        return json.dumps(fields, default=dataclasses.asdict)


def _rebuilt(value: Any, annotation: Any) -> Any:
    """An argument as it was before JSON turned its tuples into lists and its dataclasses into objects."""
    return TypeAdapter(annotation).validate_python(value) if isinstance(value, list | dict) else value


def _paint(order: str) -> Pixels:
    module, name, args, (x, y, w, h), scale = json.loads(order)
    pen = Pen(x, y, w, h, scale)
    painter = getattr(importlib.import_module(module), name)
    _pen, *parameters = inspect.signature(painter, eval_str=True).parameters.values()
    painter(pen, *(_rebuilt(arg, wanted.annotation) for arg, wanted in zip(args, parameters, strict=False)))
    sprite = pen.sprite()
    return Pixels(*sprite.get_size(), sprite.get_buffer().raw)


def _reply(order: str) -> bytes:
    try:
        return _PAINTED + _paint(order).packed()
    except Exception:  # noqa: BLE001 - raised again in the frame loop, as PaintingError
        return _FAILED + traceback.format_exc().encode()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C ends the game, whose closed pipe ends this
    if hasattr(os, "nice"):
        os.nice(5)  # frames come first
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_reply(pipe.recv_bytes().decode()))


class _Easel:
    """The painting process, started on first use."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Any] | None = None

    def reply(self, order: str) -> bytes:
        try:
            if self._running is None:
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                theirs.close()
                self._running = process, ours
            self._running[1].send_bytes(order.encode())
            return bytes(self._running[1].recv_bytes())
        except (EOFError, OSError):  # no process to be had: a stutter is better than no picture
            self.close()
            return _reply(order)

    def close(self) -> None:
        if self._running:
            process, pipe = self._running
            pipe.close()
            process.join()
            self._running = None


class Studio:
    """`on_ready` is called, from another thread, whenever a picture is finished."""

    unseen = False
    """Nobody will see its pictures, so they need only be asked for, and not drawn."""

    def __init__(
        self,
        mode: Mode = Mode.BACKGROUND,
        disk: DiskCache | None = None,
        on_ready: Callable[[], object] = lambda: None,
        idle_seconds: float = IDLE_SECONDS,
    ) -> None:
        self.mode = mode
        self._disk = disk
        self._on_ready = on_ready
        self._idle_seconds = idle_seconds
        self._pictures: dict[tuple[Subject, float], pygame.Surface] = {}
        self._used: dict[tuple[Subject, float], float] = {}  # when each was last asked for
        self._wanted: dict[Subject, float] = {}  # one scale each: a newer wish replaces the older
        self._failures: dict[Subject, str | None] = {}  # each traceback, until it has been raised
        self._change = threading.Condition()
        self._thread: threading.Thread | None = None
        self._closed = False
        self._frames = (0.0, 0.0)  # when each of the last two began

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def begin_frame(self) -> None:
        self._frames = self._frames[1], time.monotonic()

    def get(self, subject: Subject, scale: float) -> pygame.Surface | None:
        """The picture at this scale. While that is painted: at the nearest scale to hand, or None.

        A painter's failure is raised once. After that its picture is None, so that play can go on.
        """
        if self.mode is Mode.STAND_INS:
            return None
        if (
            self.mode is Mode.AT_ONCE
            and (subject, scale) not in self._pictures
            and subject not in self._failures
        ):
            self._fetch(subject, scale, _reply)
        with self._change:
            if (picture := self._pictures.get((subject, scale))) is not None:
                self._used[subject, scale] = time.monotonic()
                return picture
            if subject in self._failures:
                failure, self._failures[subject] = self._failures[subject], None
                if failure:
                    raise PaintingError(failure)
                return None
            self._wanted[subject] = scale
            self._change.notify()
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="studio", daemon=True)
                self._thread.start()
            others = [key for key in self._pictures if key[0] == subject]
            return self._pictures[min(others, key=lambda key: abs(key[1] - scale))] if others else None

    def recall(self, subject: Subject, scale: float) -> None:
        """Reads a picture from the disk now, if it is there, which is quicker than making a stand-in."""
        wanted = self.mode is Mode.BACKGROUND and (subject, scale) not in self._pictures
        if wanted and self._disk and (pixels := self._disk.load(subject.order(scale))):
            self._keep(subject, scale, pixels)

    def close(self) -> None:
        with self._change:
            self._closed, thread = True, self._thread
            self._change.notify()
        if thread:
            thread.join()

    def _work(self) -> None:
        easel = _Easel()
        while wish := self._next_wish():
            self._fetch(*wish, easel.reply)
            with self._change:
                if self._wanted.get(wish[0]) == wish[1]:
                    del self._wanted[wish[0]]
            self._on_ready()
        easel.close()
        if self._disk:
            self._disk.prune()

    def _next_wish(self) -> tuple[Subject, float] | None:
        with self._change:
            self._change.wait_for(lambda: self._wanted or self._closed, self._idle_seconds)
            if self._wanted and not self._closed:
                return next(iter(self._wanted.items()))
            self._thread = None
            return None

    def _fetch(self, subject: Subject, scale: float, paint: Callable[[str], bytes]) -> None:
        if (subject, scale) in self._pictures:
            return
        _x, _y, w, h = subject.bounds
        self._make_room(w * h * scale**2 * 4)  # beforehand, or the old and the new are held at once
        order = subject.order(scale)
        pixels = self._disk.load(order) if self._disk else None
        if pixels is None:
            reply = paint(order)
            if reply.startswith(_FAILED):
                self._failures[subject] = reply[1:].decode()
                return
            pixels = Pixels.unpack(memoryview(reply)[1:])
            if self._disk:
                self._disk.store(order, pixels)
        self._keep(subject, scale, pixels)

    def _keep(self, subject: Subject, scale: float, pixels: Pixels) -> None:
        picture, now = pygame.image.frombuffer(pixels.data, pixels[:2], "BGRA"), time.monotonic()
        with self._change:
            self._pictures[subject, scale], self._used[subject, scale] = picture, now
        self._make_room(0)

    def _make_room(self, needed: float) -> None:
        now = time.monotonic()
        with self._change:
            memory = needed + sum(map(weight, self._pictures.values()))
            for key, used in sorted(self._used.items(), key=lambda item: item[1]):
                left = weight(self._pictures[key]) >= _BACKDROP and used < self._frames[0]
                if memory > MEMORY_BUDGET and (left or used < now - _IN_USE_SECONDS):
                    memory -= weight(self._pictures.pop(key))
                    del self._used[key]


def weight(picture: pygame.Surface) -> int:
    """In bytes."""
    return picture.get_width() * picture.get_height() * 4
