"""What each kind of tile shows: its land, and the landmarks that stand on it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from art.kingdom import houses, wilds
from art.kingdom.wilds import dead_tree, palm, toadstool
from art.pen import Pen
from art.props import Prop, boulder, broadleaf, conifer, wheat

Landmark = Callable[[Pen, Random, str], None]


@dataclass(frozen=True)
class Land:
    wash: tuple[str, str, str]  # dark, middle, light
    flora: tuple[tuple[Prop, str], ...]
    cover: float  # the share of the free ground that is planted
    petals: tuple[str, ...] = ()


def _grove(prop: Prop, *colours: str) -> tuple[tuple[Prop, str], ...]:
    return tuple((prop, colour) for colour in colours)


_FLOWERS = ("#fff6dc", "#f8d450", "#f08c9c", "#a8c0f8")
_ORCHARD = _grove(broadleaf, "#68a83c", "#4c9444", "#8cb840", "#68a83c", "#f0a8b8")
MEADOW = Land(("#5c9440", "#8cbc50", "#c4dc78"), (*_ORCHARD, (conifer, "#38805c")), 0.8, _FLOWERS)
_FARMS = Land(("#70a044", "#a4c858", "#d8e488"), _ORCHARD, 0.45, _FLOWERS)
_GARDEN = Land(("#4c9470", "#80c088", "#c0e4a8"), _grove(conifer, "#2c7860") + _ORCHARD[-2:], 0.5, _FLOWERS)
_HEATH = Land(("#64582c", "#94804a", "#bca868"), ((dead_tree, "#6c4c34"), (conifer, "#4c5830")), 0.7)
_MOOR = Land(("#4c605c", "#748878", "#a4b098"), ((dead_tree, "#7c746c"), (broadleaf, "#587460")), 0.6)
_SCREE = Land(("#78704c", "#a8986c", "#d0bc8c"), ((boulder, "#b89c80"), (conifer, "#3c6448")), 0.7)
_ALP = Land(("#607c58", "#94a47c", "#c8ccb0"), _grove(conifer, "#2c644c", "#3c7454"), 0.9, _FLOWERS[:1])
_AUTUMN = Land(("#849438", "#bcb850", "#e4d47c"), _grove(broadleaf, "#e0902c", "#c85c2c", "#a8a838"), 0.6)
_TWILIGHT = Land(
    ("#3c3478", "#6854a8", "#a488d4"), _grove(broadleaf, "#b070d8", "#e888c8", "#6c88e0"), 0.7, ("#ffffff",)
)

HOMELANDS = {
    "white": Land(("#a4bcd4", "#d8e6f0", "#ffffff"), _grove(conifer, "#9cc0c8", "#5c8c94"), 0.6),
    "green": Land(
        ("#286c38", "#489444", "#84c05c"),
        (*_grove(broadleaf, "#3c9444", "#68b040", "#2c7c4c"), (toadstool, "#d8483c")),
        0.9,
        _FLOWERS,
    ),
    "gold": Land(("#c88c3c", "#e8bc60", "#f8e098"), _grove(palm, "#5c9c3c", "#84a838"), 0.4),
    "grey": Land(("#585e68", "#888e94", "#b4b8b8"), ((boulder, "#a8acb4"), (conifer, "#486060")), 0.6),
    "purple": Land(
        ("#6c8068", "#a0a888", "#d0c4c0"), ((broadleaf, "#6c9458"), (toadstool, "#a858c0")), 0.6, ("#9858d0",)
    ),
}
_WONDERLANDS = (
    Land(("#30487c", "#5480b4", "#9cc8e8"), _grove(conifer, "#78b8e0", "#8c88d8"), 0.6, ("#ffffff",)),
    Land(("#543c70", "#8c6090", "#d09c94"), _grove(broadleaf, "#f0b030", "#e8803c"), 0.7, ("#fff0a0",)),
    _TWILIGHT,
    Land(("#20405c", "#347480", "#6cb8a8"), ((toadstool, "#48d0c8"), (broadleaf, "#5878c8")), 0.7),
    Land(
        ("#342438", "#68384c", "#ac5c50"), ((dead_tree, "#403038"), (boulder, "#7c6068")), 0.7, ("#ffb040",)
    ),
)


def _fields(pen: Pen, rng: Random, _colour: str) -> None:
    with pen.at(0, -20):
        wheat(pen, rng)


# The chief landmark first.
_PLACES: dict[str, tuple[Land, tuple[Landmark, ...]]] = {
    "home": (_FARMS, (houses.great_hall, houses.windmill, _fields, houses.hamlet)),
    "village": (_FARMS, (houses.hamlet, houses.homestead, _fields)),
    "temple": (_GARDEN, (houses.temple, houses.shrine)),
    "fountain": (_GARDEN, (houses.fountain, wilds.menhirs, wilds.lily_pond)),
    "lair": (_HEATH, (wilds.den, wilds.palisade, wilds.leavings)),
    "ruin": (_MOOR, (wilds.broken_keep, wilds.broken_arch, wilds.graves)),
    "cave": (_SCREE, (wilds.cave_mouth, wilds.geode, wilds.foothills)),
    "mountain": (_ALP, (wilds.summit, wilds.summit, wilds.foothills)),
    "camp": (_AUTUMN, (houses.pavilion, houses.caravan, houses.bivouac)),
}
_WAYSIDE: tuple[Landmark, ...] = (wilds.lily_pond, wilds.fairy_ring, _fields, wilds.signpost)
KINDS = (*_PLACES, "road", "enchanted")


def setting(kind: str, colour: str = "", seed: int = 0) -> tuple[Land, tuple[Landmark, ...]]:
    """A place whose people are known lies in their homeland. Five seeds in a row give five wonders."""
    if kind == "road":
        return MEADOW, (_WAYSIDE[seed % len(_WAYSIDE)],)
    if kind == "enchanted":
        wonder = seed % len(wilds.WONDERS)
        second = (wilds.geode, wilds.fairy_ring, wilds.menhirs, wilds.broken_arch, wilds.leavings)[wonder]
        return _WONDERLANDS[wonder], (wilds.WONDERS[wonder], second)
    land, landmarks = _PLACES[kind]
    if colour and kind in ("village", "temple", "fountain"):
        return HOMELANDS[colour], landmarks[:2]
    return land, landmarks
