"""Mouse and keyboard events, into a bug report and out again."""

import pygame

from game.trail import Input, Trail
from game.ui import Ui

FIELDS = {
    pygame.MOUSEMOTION: ("pos",),
    pygame.MOUSEBUTTONDOWN: ("pos", "button"),
    pygame.MOUSEBUTTONUP: ("pos", "button"),
    pygame.MOUSEWHEEL: ("y", "precise_y"),
    pygame.KEYDOWN: ("key", "mod"),
    pygame.KEYUP: ("key", "mod"),
    pygame.TEXTINPUT: ("text",),
    pygame.WINDOWFOCUSLOST: (),
}
"""The events worth noting, and what matters of each."""


def note(trail: Trail, event: pygame.event.Event, ui: Ui, pause: float, overlay: str) -> None:
    fields = {name: event.dict[name] for name in FIELDS[event.type] if name in event.dict}
    name, offset = None, (0.0, 0.0)
    if "pos" in fields:
        x, y = (value * ui.pixels_per_point / ui.scale for value in event.pos)
        fields["pos"] = x, y
        regions = reversed(ui.gestures.regions.values())
        if region := next((region for region in regions if region.contains((x, y))), None):
            name, offset = region.id, (x - region.rect.x, y - region.rect.y)
    inputs = trail.inputs
    if inputs and inputs[-1].type == event.type == pygame.MOUSEMOTION and inputs[-1].region == name:
        pause += inputs.pop().pause  # only where the pointer ends up within a region matters
    inputs.append(Input(pause, event.type, fields, overlay, name, offset))


def event_of(noted: Input, ui: Ui) -> pygame.event.Event | None:
    """None for what no table would have noted."""
    if noted.type not in FIELDS:
        return None
    fields = dict(noted.fields)
    if isinstance(point := fields.get("pos"), tuple):
        if region := ui.gestures.regions.get(noted.region or ""):
            point = region.rect.x + noted.offset[0], region.rect.y + noted.offset[1]
        fields["pos"] = point[0] * ui.scale, point[1] * ui.scale
    return pygame.event.Event(noted.type, fields)
