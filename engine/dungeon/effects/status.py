"""What combat and magic keep in the state: a `Status` on each figure, and one `Fighting`."""

from dataclasses import dataclass, field, replace

from engine.core.frozen import frozen
from engine.dungeon.combat.components import Attributes
from engine.dungeon.effects.terms import Condition, Until
from engine.dungeon.effects.vocabulary import Effect
from engine.dungeon.terms import Side


@frozen
class Term:
    """One named part of a sum. A source is `KIND:ID`: `rule:cover`, `condition:stunned`, `skill:elite`,
    `item:axe`, `spell:ember_dart`, `card:...`."""

    source: str
    by: int


@frozen
class Lasting:
    """Effects or a condition that a figure bears for a while."""

    source: str
    until: Until
    effects: tuple[Effect, ...] = ()
    condition: Condition | None = None
    turns: int = 0
    caster: str | None = None


@frozen
class Exertion:
    """What a figure has done in its activation, kept until its side's next turn."""

    trail: tuple[tuple[int, int], ...] = ()
    """Where it began, and each square that it has entered."""
    began_beside: tuple[str, ...] = ()
    crossed_rough: bool = False
    attacks: tuple[str, ...] = ()
    """Each offensive action, as `HOW:WHAT`: `melee:axe#3`, `shot:sling`, `spell:gale`, `power:sweep`."""
    victims: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    """The active skills that a creature has used."""
    hastened: tuple[str, ...] = ()
    no_more_attacks: bool = False
    reloaded: bool = False
    drew: bool = False
    """It changed weapons in an enemy's zone."""
    slipped: tuple[str, ...] = ()
    """The enemies that it has disengaged from."""
    checked_at: tuple[int, int] | None = None
    """Where a snap shot stops it."""
    bound_to: tuple[str, ...] = ()
    """It has shifted within these enemies' zones, and may attack only them."""
    braved: tuple[str, ...] = ()
    """The gazes and the trappers that have had their chance at it."""


@frozen
class Guise:
    """What a transformed figure will be again."""

    form: str
    attributes: Attributes
    skills: tuple[str, ...]
    spells: tuple[str, ...]
    hands: tuple[str, ...]
    body: tuple[str, ...]
    pack: tuple[str, ...]
    since: int
    """The round in which it changed."""


@dataclass(slots=True)
class Status:
    conditions: tuple[Condition, ...] = ()
    """Those that end by their own rule. Ask `asking.conditions` for all of them."""
    lasting: tuple[Lasting, ...] = ()
    casts: tuple[str, ...] = ()
    """A spell's id for each time that it was cast."""
    used: tuple[str, ...] = ()
    """A source for each use of something that has only so many."""
    unloaded: tuple[str, ...] = ()
    thrown: tuple[str, ...] = ()
    """Weapons that are out of reach until the combat ends."""
    broken: tuple[str, ...] = ()
    """Natural weapons that have broken."""
    turn: Exertion = field(default_factory=Exertion)
    fresh_wounds: int = 0
    """Vitality lost since its last activation."""
    braved: int = 0
    """The highest level of fearsome enemy that it has faced down in this combat."""
    stayed_prone: bool = False
    snapped: bool = False
    sheltering: bool = False
    """It rerolls blocks in this turn, and neither attacks nor runs in its next activation."""
    ambushing: bool = False
    flying: bool = False
    declared: tuple[str, ...] | None = None
    """The active skills that its player has chosen, if any choice has been made. Ask `kits.declared`."""
    wielding: str | None = None
    """The weapon of the roll being made."""
    escorting: str | None = None
    """The ally that it guards in this turn."""
    interposed: bool = False
    called_in: bool = False
    swallowed_by: str | None = None
    guise: Guise | None = None
    keeper: str | None = None
    """The hero that a companion follows while its owner is out of the adventure."""

    def copy(self) -> "Status":
        return replace(self)


@frozen
class Sustained:
    """A spell in force."""

    spell: str
    caster: str
    turns: int
    squares: tuple[tuple[int, int], ...] = ()
    """Those that it is bound to."""
    ward: tuple[Effect, ...] = ()
    sides: tuple[Side, ...] = ()
    """Whose figures bear the ward while they stand there."""


@frozen
class Pending:
    """The attack or spell being resolved, for those who are asked about it."""

    actor: str
    target: str | None
    source: str
    total: int = 0
    """The casting total that a dispel must beat."""


@dataclass(slots=True)
class Fighting:
    spells: tuple[Sustained, ...] = ()
    pending: Pending | None = None
    auras: tuple[str, ...] = ()
    """The figures that had an aura when a turn or an activation last began."""
    fired: tuple[str, ...] = ()
    """The heroes' firearms that have gone off in this combat."""
    noise: int = 0
    """What the last combat's firearms add to the Dark Player's next initiative."""

    def copy(self) -> "Fighting":
        return replace(self)
