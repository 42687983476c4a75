"""Taking companions on, paying them and parting with them. Callers take the coins."""

from collections.abc import Sequence

from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.effects.terms import Trait
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.skills.away import grants
from engine.dungeon.skills.events import CompanionJoined, CompanionParted
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Side

MOST_COMPANIONS, MOST_FIGURES = 2, 6


def figure_of(kind: str, owner: Figure, wounds: int = 0) -> Figure:
    """It waits off the board until an adventure begins. No party has two alike, so its kind is its id."""
    sheet = COMPANIONS[kind]
    return Figure(
        id=f"{kind}#{owner.id}" if sheet.mount_only else kind,
        kind=kind,
        side=Side.HEROES,
        seat=owner.seat,
        owner=owner.id,
        attributes=sheet.attributes,
        square=owner.square,
        size=sheet.size,
        value=sheet.value,
        skills=sheet.skills,
        hands=sheet.hands,
        body=sheet.body,
        pack=sheet.pack,
        wounds=wounds,
        presence="left",
    )


def of(scene: Scene, hero: Figure) -> list[Figure]:
    return [one for one in scene.companions if one.owner == hero.id]


def why_not(heroes: int, kept: Sequence[tuple[str, str]], owner: str, kind: str) -> str | None:
    """A refusal's key. `kept` holds the owner and the kind of each companion that the party has."""
    sheet = COMPANIONS[kind]
    if sheet.mount_only:
        return "companion-has-one" if (owner, kind) in kept else None
    counted = [(hero, other) for hero, other in kept if not COMPANIONS[other].mount_only]
    own = [COMPANIONS[other].group for hero, other in counted if hero == owner]
    if any(other == kind for _, other in counted):
        return "companion-twice"
    if len(counted) >= MOST_COMPANIONS or heroes + len(counted) >= MOST_FIGURES:
        return "companions-full"
    # "Héroes solitarios": an animal and a mercenary, or two mercenaries.
    if own and (heroes > 1 or sheet.group == own[0] == "animal"):
        return "companion-has-one"
    return None


def why_not_hire(scene: Scene, hero: Figure, kind: str) -> str | None:
    """The limits are the whole party's, however it is divided."""
    kept = [(one.owner, one.kind) for one in (*scene.companions, *scene.apart) if one.owner]
    return why_not(len(scene.party) + sum(not one.owner for one in scene.apart), kept, hero.id, kind)


def price(skills: Sequence[str], kind: str, kept: Sequence[str] = ()) -> int:
    """To a hero with these skills, who already has the kinds that are `kept`."""
    sheet = COMPANIONS[kind]
    trains = sheet.group == "animal" and grants(skills, Trait.TRAINS_ANIMALS)
    return (sheet.price + 1) // 2 if _is_charmed(skills, kind, kept) else sheet.price // (1 + trains)


def price_for(scene: Scene, hero: Figure, kind: str) -> int:
    return price(hero.skills, kind, [one.kind for one in of(scene, hero)])


def upkeep(scene: Scene, companion: Figure) -> int:
    """Due whenever the heroes rest at an inn or a home."""
    owner, due = scene.figures[str(companion.owner)], COMPANIONS[companion.kind].upkeep
    kinds = [one.kind for one in of(scene, owner)]
    earlier = kinds[: kinds.index(companion.kind)]
    return (due + 1) // 2 if _is_charmed(owner.skills, companion.kind, earlier) else due


def hire(table: DungeonTable, hero: Figure, kind: str) -> Figure:
    companion = figure_of(kind, hero)
    table.state.figures[companion.id] = companion
    table.emit(CompanionJoined(companion.copy()))
    return companion


def muster(scene: Scene, wished: Sequence[tuple[str, str]]) -> None:
    """Each hero's kinds, as a match begins. Those for whom the party has no room stay at home."""
    for owner, kind in wished:
        if kind in COMPANIONS and why_not_hire(scene, scene.figures[owner], kind) is None:
            companion = figure_of(kind, scene.figures[owner])
            scene.figures[companion.id] = companion


def refit(companion: Figure) -> None:
    """Its upkeep pays for whatever it has lost or broken. The caller tells of it."""
    sheet = COMPANIONS[companion.kind]
    extra = [tuple(item for item in slot if "#" in item) for slot in (companion.body, companion.pack)]
    companion.hands, companion.body, companion.pack = (
        sheet.hands,
        sheet.body + extra[0],
        sheet.pack + extra[1],
    )


def release(table: DungeonTable, companion: Figure, why: str) -> None:
    """For good: it is slain, unpaid, orphaned or dismissed."""
    del table.state.figures[companion.id]
    table.emit(CompanionParted(companion.id, why))


def _is_charmed(skills: Sequence[str], kind: str, kept: Sequence[str]) -> bool:
    """ "Elocuencia": one mercenary at a time serves for half."""
    open_to_it = [COMPANIONS[one].group == "mercenary" and COMPANIONS[one].haggles for one in (kind, *kept)]
    return grants(skills, Trait.ELOQUENT) and open_to_it[0] and not any(open_to_it[1:])
