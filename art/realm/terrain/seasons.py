"""What each season does to the colours of the land."""

from typing import NamedTuple


class Tint(NamedTuple):
    ground: str
    ground_share: float
    leaves: tuple[str, ...]  # taken in turn by a land's own leaves
    leaf_share: float
    snow: float = 0  # how far conifers and rocks are whitened


# fmt: off
TINTS = {
    "christmas": Tint("#e6edf0", 0.62, ("#a9b4a4", "#c9d2cc"), 0.7, 0.18),
    "ice": Tint("#c6def0", 0.8, ("#a9c8dc", "#d6e8f2"), 0.88, 0.32),
    "snow": Tint("#eef3fa", 0.86, ("#dde6ee", "#c2cedc"), 0.92, 0.42),
    "easter": Tint("#cfd4c2", 0.48, ("#8f9468", "#b4bc9c"), 0.65, 0.08),
    "freshet": Tint("#5f9c7c", 0.4, ("#7cba62", "#58a078"), 0.6),
    "spring": Tint("#a4d85c", 0.4, ("#8fd04c", "#f2b8cc", "#fbeee4"), 0.75),
    "midsummer": Tint("#5ca838", 0.3, ("#3f9632", "#58ac38"), 0.6),
    "high_summer": Tint("#d6c852", 0.3, ("#7c9c2c", "#98a830"), 0.5),
    "swelter": Tint("#dcb468", 0.52, ("#96903a", "#b09440"), 0.65),
    "harvest": Tint("#e0bc4c", 0.42, ("#8c9c34", "#d0a834"), 0.62),
    "autumn": Tint("#b88c48", 0.45, ("#d2691e", "#b83a22", "#e0a82c"), 0.88),
    "halloween": Tint("#6c5644", 0.52, ("#94481e", "#64402c", "#b86a22"), 0.88),
    "desolate": Tint("#8a8a82", 0.62, ("#6e6254", "#847a6c"), 0.9, 0.05),
}
# fmt: on
