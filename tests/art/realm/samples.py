"""Made-up tiles that between them use every kind of clearing and roadway."""

from art.realm.terrain import ClearingArt, RoadwayArt, TileArt

VALLEY = TileArt(
    "test_valley",
    "Test Valley",
    "valley",
    (
        ClearingArt(2, "woods", -0.45, 0.25),
        ClearingArt(4, "woods", 0.4, 0.2),
        ClearingArt(5, "woods", 0, -0.5),
    ),
    (RoadwayArt(5, "N"), RoadwayArt(2, 5), RoadwayArt(2, "SW"), RoadwayArt(4, "SE")),
)
HIGHLAND = TileArt(
    "test_highland",
    "Test Highland",
    "cave",
    (
        ClearingArt(1, "woods", -0.45, -0.25, ("grey",)),
        ClearingArt(2, "mountain", -0.45, 0.25, ("gold",)),
        ClearingArt(3, "cave", 0.25, 0.15, ("grey", "purple")),
        ClearingArt(6, "cave", 0, -0.5, ("purple",)),
    ),
    (
        RoadwayArt(1, 3, bridge=True),
        RoadwayArt(2, 6),
        RoadwayArt(3, "SE", "tunnel"),
        RoadwayArt(2, 3, "path", via=((0, 0.6),)),
        RoadwayArt(3, 6, "passage"),
    ),
    enchanted=True,
)
