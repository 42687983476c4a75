"""What can happen. `who` is an individual; other strings are ids of pieces and clearings.

An event that only some may know in full comes in two: one for everyone, and one for them.
"""

# ruff: noqa: F403
from engine.core.events import events_in
from engine.realm.events.calendar import *
from engine.realm.events.combat import *
from engine.realm.events.customs import *
from engine.realm.events.day import *
from engine.realm.events.development import *
from engine.realm.events.endings import *
from engine.realm.events.magic import *
from engine.realm.events.natives import *
from engine.realm.events.setup import *

EVENTS = events_in(list(globals().values()))
