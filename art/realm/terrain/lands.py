"""The colours of each kind of land, plain and enchanted."""

from dataclasses import dataclass, replace
from itertools import cycle

from art.palette import lit, mix
from art.realm.terrain.seasons import TINTS
from art.realm.terrain.spec import ClearingArt, TileArt


@dataclass(frozen=True)
class Land:
    wash: tuple[str, str, str]  # the ground: dark, middle, light
    leaves: tuple[str, ...]  # the commonest first
    needles: str
    rock: str
    cover: float  # the share of the ground under trees
    pines: float  # the share of the trees that are conifers


# fmt: off
_LANDS = {
    "valley": Land(("#7f9a44", "#b2bc5c", "#dcd482"), ("#6f9637", "#86a53c", "#54823a", "#b3a63c"),
                   "#3f6b40", "#b8a98c", 0.4, 0.1),
    "woods": Land(("#55763a", "#829c4a", "#b4bc66"), ("#66903c", "#50823f", "#8aa642", "#c89434"),
                  "#41744a", "#a9a48c", 0.86, 0.3),
    "mountain": Land(("#6c7a48", "#a09f68", "#c6b888"), ("#648a3c", "#7f9640"),
                     "#35614a", "#bfbcb8", 0.8, 0.72),
    "cave": Land(("#70783e", "#a09c58", "#ccb678"), ("#6c8636", "#97953a", "#b0772e"),
                 "#3d5c3c", "#cfa878", 0.8, 0.34),
}
_ENCHANTED = {
    "gold": Land(("#8a6428", "#c39a3c", "#ecd070"), ("#e8ac2c", "#d9822a", "#f0c844"),
                 "#a8642a", "#d9c08c", 0.9, 0.3),
    "purple": Land(("#3b3470", "#66589e", "#9c8ac6"), ("#a06cc8", "#d488c8", "#6f7ed0"),
                   "#4a5aa8", "#b9a8dc", 0.7, 0.45),
    "grey": Land(("#4f5c68", "#84919a", "#b9c2c2"), ("#9db0b4", "#7c96a2"), "#56707c", "#c4c8cc", 0.5, 0.2),
}
# Woods that are named for a tree look like it.
_GROVES = {
    "pine": replace(_LANDS["woods"], pines=0.8),
    "maple": replace(_LANDS["woods"], leaves=("#7c963c", "#c4762c", "#5c843c", "#b4482c"), pines=0.15),
    "linden": replace(_LANDS["woods"], leaves=("#86ac48", "#6c9c44", "#a8bc54"), pines=0.12),
    "deep": replace(_LANDS["woods"], leaves=("#48783c", "#3a6c44", "#66903c"), cover=0.97, pines=0.4),
}
# fmt: on


def terrain_of(art: TileArt) -> str:
    """The tile's land, except that highland with only woods clearings is really woods."""
    wooded = all(clearing.kind == "woods" for clearing in art.clearings)
    return "woods" if wooded and art.land != "valley" else art.land


def land_around(art: TileArt, clearing: ClearingArt) -> Land:
    """Clearings with several colours of magic take turns to show each."""
    if art.enchanted and clearing.magic:
        return _ENCHANTED[clearing.magic[clearing.number % len(clearing.magic)]]
    named = (grove for tree, grove in _GROVES.items() if art.id.lower().startswith(tree))
    land = next(named, _LANDS[terrain_of(art)])
    return _in_season(land, art.season) if art.season else land


def _in_season(land: Land, season: str) -> Land:
    """Enchanted ground keeps its own colours, which say what magic it has."""
    tint = TINTS[season]
    tones = (lit(tint.ground, -0.24), lit(tint.ground, -0.06), lit(tint.ground, 0.2))
    dark, middle, light = (
        mix(own, tone, tint.ground_share) for own, tone in zip(land.wash, tones, strict=True)
    )
    leaves = (mix(own, tone, tint.leaf_share) for own, tone in zip(land.leaves, cycle(tint.leaves)))
    needles, rock = (mix(colour, "#f2f6fa", tint.snow) for colour in (land.needles, land.rock))
    return replace(land, wash=(dark, middle, light), leaves=tuple(leaves), needles=needles, rock=rock)
