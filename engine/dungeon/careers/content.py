"""Races and professions, loaded once."""

from importlib.resources import files

from engine.core.content import read_content
from engine.dungeon.careers.components import CareerContent

CONTENT = read_content(files("engine.dungeon.careers") / "data", CareerContent)
RACES, PROFESSIONS = CONTENT.races, CONTENT.professions
