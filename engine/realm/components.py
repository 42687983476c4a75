"""The shapes of the components in `data/`."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, Field

from engine.core.content import Component
from engine.realm.terms import Action, Lane, Terrain, Weight

Letter: TypeAlias = Annotated[Weight, BeforeValidator(lambda value: Weight.__members__.get(value, value))]
Colour: TypeAlias = Literal["white", "grey", "gold", "purple", "black"]
MagicType: TypeAlias = Literal["I", "II", "III", "IV", "V", "VI", "VII", "VIII"]
Edge: TypeAlias = Literal["N", "NE", "SE", "S", "SW", "NW"]
RoadKind: TypeAlias = Literal["open", "tunnel", "path", "passage"]
Pips: TypeAlias = Annotated[int, Field(ge=1, le=6)]


class Clearing(Component):
    number: Pips
    terrain: Terrain
    x: float
    y: float
    magic: tuple[Colour, ...] = ()


class Roadway(Component):
    """A two-way road from a clearing to another, or to an edge of the tile."""

    start: Pips
    end: Pips | None = None
    edge: Edge | None = None
    kind: RoadKind = "open"
    bridge: bool = False
    via: tuple[tuple[float, float], ...] = ()


class TileSide(Component):
    clearings: tuple[Clearing, ...]
    roadways: tuple[Roadway, ...]


class Tile(Component):
    name: str
    code: str
    land: Literal["valley", "woods", "mountain", "cave"]
    letter: Literal["V", "W", "M", "C"]
    normal: TileSide
    enchanted: TileSide


class MapChit(Component):
    """`call` is the name that the Setup Card knows it by; for a site, also the id of its box."""

    name: str
    kind: Literal["warning", "sound", "site", "lost"]
    call: str
    letter: Literal["V", "W", "M", "C"] | None = None
    clearing: Pips | None = None


class Dwelling(Component):
    """What a warning chit is exchanged for. The Ghosts' home has a `monster` and no building."""

    name: str
    chit: str
    clearings: tuple[Pips, ...]
    garrison: str | None = None
    monster: str | None = None
    magic: Colour | None = None


class Face(Component):
    """One side of a fighting counter. With neither `harm` nor `special`, it makes no attack."""

    harm: Letter | None = None
    special: Literal["grip", "curse", "power_of_the_pit"] | None = None
    stars: int = 0
    time: int | None = None
    length: int = 0
    move: int | None = None
    fire: bool = False
    """10.B.3: it is a missile, for which the target rolls."""


class Counter(Component):
    name: str
    light: Face
    dark: Face

    def face(self, dark: bool) -> Face:
        return self.dark if dark else self.light


class Creature(Counter):
    """A monster, or a form that a spell gives."""

    size: Letter
    armored: bool = False
    flies: bool = False
    walks_woods: bool = False
    part: str | None = None


class Monster(Creature):
    count: int
    fame: int
    notoriety: int
    armed: bool = False
    row: Pips | None = None


class Part(Counter):
    """A head or a club."""

    fire_length: int | None = None


class Gait(Component):
    strength: Letter
    time: int


class Horse(Component):
    breed: str
    walk: Gait
    gallop: Gait


class Breed(Component):
    name: str
    vulnerability: Letter
    armored: bool = False
    bonus: Literal["double_move", "extra_move_phase"] | None = None


class Native(Counter):
    type: str
    code: str
    group: str
    vulnerability: Letter
    weight: Letter
    wage: int
    notoriety: int
    gold: int
    leader: bool = False
    armored: bool = False
    missile: bool = False
    horse: Horse | None = None


class Group(Component):
    name: str
    colour: str
    row: Pips
    hired_singly: bool = False


class Visitor(Component):
    name: str
    kind: Literal["visitor", "mission", "campaign"]
    reverse: str
    fame_cost: int = 0
    notoriety_cost: int = 0
    days: int | None = None
    partners: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    destinations: tuple[str, ...] = ()
    gold_per_clearing: int = 0
    gold_if_no_route: int = 0
    spell_price: int | None = None


class ActionChit(Component):
    """An action chit, or the one that a pair of boots or gloves stands in for."""

    action: Action
    time: int
    strength: Letter = Weight.N
    magic_type: MagicType | None = None
    effort: Annotated[int, Field(ge=0, le=2)] = 0
    stage: int = 0


class WeaponSide(Component):
    harm: Letter
    stars: int = 0
    time: int | None = None


class Weapon(Component):
    length: int
    unalerted: WeaponSide
    alerted: WeaponSide
    missile: bool = False


class Armor(Component):
    slot: Literal["shield", "card", "helmet", "breastplate", "suit"]
    toughness: Letter
    covers: tuple[Lane, ...] = ()
    price_damaged: int | None = None
    gold_if_destroyed: int = 0


class Item(Component):
    """A belonging: a treasure card if it has a `deck`, else a counter."""

    name: str
    kind: Literal[
        "weapon",
        "armor",
        "horse",
        "treasure",
        "boots",
        "gloves",
        "potion",
        "enchanted",
        "artifact",
        "spell_book",
        "spell_item",
        "exchange",
        "site",
    ]
    use: Literal["reusable", "instant", "consumed", "weapon"] | None = None
    """4.4.3: how a potion is used up."""
    count: int = 1
    deck: Literal["small", "large", "nested"] | None = None
    treasure_counter: bool = False
    great: bool = False
    weight: Letter = Weight.N
    price: int = 0
    fame: int = 0
    notoriety: int = 0
    fame_reward: int = 0
    reward_from: str | None = None
    returns_to: str | None = None
    visitor_prices: dict[str, int] = Field(default_factory=dict)
    colour: Colour | None = None
    magic_type: MagicType | None = None
    acts_as: ActionChit | None = None
    weapon: Weapon | None = None
    armor: Armor | None = None
    horse: Horse | None = None
    power: str | None = None
    """For a pack's card, the shipped one whose effect it has."""


class Summons(Component):
    call: str
    letter: Literal["W", "M", "C"] | None = None


class Appearance(Component):
    """Neighbouring boxes of the Chart of Appearances that answer to the same chits."""

    name: str
    row: Pips
    section: Literal["lost_castle", "lost_city", "treasure_locations", "dwellings"]
    summoned_by: tuple[Summons, ...]
    boxes: tuple[dict[str, int], ...] = ()
    group: str | None = None


class Box(Component):
    name: str
    section: str
    large: int = 0
    small: int = 0
    gold: int = 0
    spells: dict[MagicType, int] = Field(default_factory=dict)
    counters: dict[str, int] = Field(default_factory=dict)


class CharacterStage(Component):
    title: str
    worth: int
    items: tuple[str, ...] = ()
    spells: int = 0
    spell_types: tuple[MagicType, ...] = ()


class Character(Component):
    name: str
    vulnerability: Letter
    starts: tuple[str, ...]
    advantages: tuple[str, str]
    stages: Annotated[tuple[CharacterStage, ...], Field(min_length=4, max_length=4)]
    chits: Annotated[tuple[ActionChit, ...], Field(min_length=12, max_length=12)]
    ally: tuple[str, ...] = ()
    friendly: tuple[str, ...] = ()
    unfriendly: tuple[str, ...] = ()
    enemy: tuple[str, ...] = ()
    suggested_spells: tuple[str, ...] = ()
    suggested_colours: tuple[int, ...] = ()
    """The numbers of the chits that he does well to start with enchanted."""


class Spell(Component):
    name: str
    magic_type: MagicType | None = None
    colour: Colour | Literal["any"]
    duration: Literal["instant", "attack", "combat", "day", "phase", "fly", "permanent"]
    target: str
    only_in: Terrain | None = None
    attack: Face | None = None
    least_attacks: int = 1
    flight: Gait | None = None
    missile: bool = False


class Row(Component):
    low: int
    high: int
    result: str
    amount: int = 0


class Weather(Component):
    chit: Literal["clear", "showers", "storm", "special"]
    name: str
    days: int
    basic: int
    sunlight: int
    sheltered: int
    special: str | None = None


class Season(Component):
    name: str
    number: int
    victory_points: int
    mountain_phases: int
    colours: tuple[Colour, ...]
    gold_per_clearing: int
    food_ale_to: tuple[str, str]
    escort_to: tuple[str, str]
    weather: tuple[Weather, Weather, Weather, Weather]
