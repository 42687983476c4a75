"""An adventure of one's own. It may be unfinished: `review.faults` says what keeps it from being played."""

import unicodedata
from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from engine.core.content import Component
from engine.core.errors import Reason
from engine.dungeon.adventures.sheet import VOID, Mission, Name, Section, Sheet, Spot
from engine.dungeon.dark.content import FACTION_OF, FACTIONS

LONGEST_TITLE, LONGEST_BRIEFING = 40, 400
MOST_SECTIONS, MOST_SQUARES, MOST_THINGS = 60, 3000, 400
"""Things are all that lies in the sections or between them."""


def _plain(text: str) -> str:
    """On one line, with nothing unprintable."""
    spaced = (" " if letter.isspace() else letter for letter in unicodedata.normalize("NFC", text))
    return "".join(filter(str.isprintable, spaced))


def _squared(section: Section) -> Section:
    width = max(map(len, section.rows))
    return section.model_copy(update={"rows": tuple(row.ljust(width) for row in section.rows)})


class Aim(Mission):
    """A mission whose goals may be yet to be placed."""

    @model_validator(mode="after")
    def _has_its_goal(self) -> Self:
        return self


class Draft(Sheet):
    """A sheet that names only what exists, however it is laid out."""

    faction: Name = next(iter(FACTIONS))
    mission: Aim = Aim(kind="slay")
    start: tuple[Spot, ...] = ()
    sections: Annotated[
        dict[Name, Annotated[Section, AfterValidator(_squared)]], Field(max_length=MOST_SECTIONS)
    ] = Field(default_factory=dict)

    @property
    def things(self) -> int:
        lists = self.doors, self.fixtures, self.chests, self.traps, self.creatures, self.start
        return sum(map(len, (*lists, self.mission.objectives, self.mission.exits))) + bool(self.leader)

    @property
    def area(self) -> int:
        return sum(len(row) - row.count(VOID) for section in self.sections.values() for row in section.rows)

    def _unknown(self) -> Iterator[str]:
        yield from super()._unknown()
        kinds = [one.kind for one in self.creatures]
        kinds += filter(None, (self.leader.kind, self.leader.lesser)) if self.leader else ()
        yield from (kind for kind in kinds if kind not in FACTION_OF)

    def _faults(self) -> Iterator[str]:
        if self.things > MOST_THINGS:
            yield f"an adventure holds at most {MOST_THINGS} things"
        if self.area > MOST_SQUARES:
            yield f"an adventure holds at most {MOST_SQUARES} squares"
        for name, section in self.sections.items():
            if not "".join(section.rows).strip():
                yield f"{name} has no squares"


def _self_contained(draft: Draft) -> Draft:
    """Its file travels without any pack."""
    named = [draft.faction, *(one.kind for one in (*draft.creatures, *draft.traps))]
    named += filter(None, (door.obstacle for door in draft.doors))
    named += filter(None, (draft.leader.kind, draft.leader.lesser)) if draft.leader else ()
    for name in named:
        if "__" in name:
            raise ValueError(
                Reason.keyed(f"{name} does not exist, or cannot be used so", "unknown-name", name=name)
            )
    return draft


class Homemade(Component):
    title: Annotated[str, AfterValidator(_plain), Field(max_length=LONGEST_TITLE)] = ""
    briefing: Annotated[str, AfterValidator(_plain), Field(max_length=LONGEST_BRIEFING)] = ""
    sheet: Annotated[Draft, AfterValidator(_self_contained)] = Draft()

    def __hash__(self) -> int:
        return hash((self.title, self.briefing))

    def cover(self) -> "Homemade":
        """All that the heroes may know of it."""
        return Homemade.model_construct(title=self.title, briefing=self.briefing, sheet=_BLANK)


_BLANK = Draft()


def draft_of(sheet: Sheet) -> Draft:
    return Draft.model_validate(sheet.model_dump())
