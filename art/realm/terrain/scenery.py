"""All that grows and stands on a tile, kept off its roads and clearings."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np
from numpy.typing import NDArray

from art.palette import image, lit, mix, noise, radial, rgb
from art.paths import Path, Point, disc, moved, poly, ring, svg
from art.pen import Pen
from art.props import Prop, boulder, broadleaf, conifer, peak, plant, pond, wheat
from art.realm.terrain.dwellings import dwelling
from art.realm.terrain.geometry import HEX, RADIUS, clearing_positions, densely, distance, road_lines
from art.realm.terrain.lands import Land, land_around, terrain_of
from art.realm.terrain.layout import Ground, chit_spots, dwelling_spot, layout
from art.realm.terrain.spec import TileArt

_TUFT = svg("M-1 0L-3 -3M0 0L0 -4.5M1.4 0L3 -3")


class Scenery:
    """Paints one tile's scenery. Places are indexes into the ground's sites."""

    def __init__(self, pen: Pen, art: TileArt) -> None:
        self.pen, self.art, self.terrain = pen, art, terrain_of(art)
        self.rng = Random(art.seed * 6 + art.rotation % 6)
        self.ground = layout(art).ground.copy()
        self.sites = self.ground.sites
        self.at = clearing_positions(art)
        self.highland = [self.at[c.number] for c in art.clearings if c.kind != "woods"]
        self.lands = [land_around(art, c) for c in art.clearings]
        self.nearest = np.argmin([distance(self.sites, centre) for centre in self.at.values()], axis=0)
        self.under_peak = np.zeros(len(self.sites), bool)
        self.standing: list[tuple[Point, Callable[[], None]]] = []

    def paint(self) -> None:
        if self.art.dwelling:
            kind, number = self.art.dwelling
            spot = dwelling_spot(self.art, number)
            self.ground.reserve([spot], 30)
            self.standing.append((spot, partial(dwelling, self.pen, kind)))
        self._wash()
        self._meadow()
        if self.terrain in ("valley", "woods"):
            self._pond_and_fields()
        if self.highland:
            self._peaks()
        self._trees()
        self._undergrowth()
        for spot, draw in sorted(self.standing, key=lambda thing: thing[0][1]):
            with self.pen.at(*spot):
                draw()

    def sparkle(self) -> None:
        """The glitter of an enchanted tile."""
        self.pen.burn(HEX, lit(self.lands[0].leaves[0], 0.45) + "d0", 20)
        for i in self._some(self.ground.room() > 4, 46):
            (x, y), r = self._site(i), self.rng.uniform(2.5, 7)
            self.pen.fill(disc(x, y, r), lit(self._land(i).leaves[0], 0.7) + "c0", blur=r * 0.7)
            self.pen.fill(poly(ring(x, y, [r, r * 0.22] * 4)), "#ffffff")

    def _site(self, i: int) -> Point:
        return float(self.sites[i, 0]), float(self.sites[i, 1])

    def _land(self, i: int) -> Land:
        return self.lands[int(self.nearest[i])]

    def _some(self, allowed: NDArray[np.bool_], most: int | None = None) -> list[int]:
        """Allowed places, in random order."""
        places: list[int] = np.flatnonzero(allowed).tolist()
        self.rng.shuffle(places)
        return places[:most]

    def _wash(self) -> None:
        """Watercolour ground, in which each clearing's land bleeds into its neighbours'."""
        mottle, (y, x) = noise(250, 218, 55, self.art.seed, 6), np.mgrid[-218:218:2, -RADIUS:RADIUS:2]
        shares: dict[Land, NDArray[np.float64]] = {}
        for land, (cx, cy) in zip(self.lands, self.at.values(), strict=True):
            shares[land] = shares.get(land, 0) + ((x - cx) ** 2 + (y - cy) ** 2 + 900) ** -3
        colour = np.zeros((*mottle.shape, 3))
        for land, share in shares.items():
            channels = zip(*map(rgb, land.wash), strict=True)
            wash = np.dstack([np.interp(mottle, [0.15, 0.5, 0.85], channel) for channel in channels])
            colour += wash * (share / sum(shares.values()))[..., None]
        self.pen.stamp(image(colour), -RADIUS, -218, 2 * RADIUS, 436)
        around = dict(zip(self.at, self.lands, strict=True))
        for number, centre in self.at.items():
            if centre in self.highland:
                scree = lit(around[number].rock, -0.2)
                self.pen.fill(
                    disc(*centre, 100), radial(*centre, 100, [scree + "e0", scree + "00"], [0.35, 1])
                )
        for way, line in zip(self.art.roadways, road_lines(self.art), strict=True):
            if way.kind == "open":
                self.pen.line(poly(line, False), around[way.start].wash[2] + "b0", 30, blur=7)

    def _meadow(self) -> None:
        rng, places = self.rng, self._some(self.ground.room() > -7, 352)
        for i in places[22:]:
            dark, _, light = self._land(i).wash
            blade = lit(dark, -0.4) if rng.random() < 0.5 else lit(light, 0.3)
            self.pen.line(moved(_TUFT, *self._site(i)), blade + "90", 0.8)
        for i in places[:22]:
            (x, y), petal = self._site(i), rng.choice(["#fff6dc", "#f4cf52", "#e08868"])
            for _ in range(5):
                self.pen.fill(disc(x + rng.gauss(0, 5), y + rng.gauss(0, 3), 1.1), petal)

    def _pond_and_fields(self) -> None:
        outline = [(x * 1.7, y) for x, y in ring(0, 0, [26] * 10)] + [(0, 0)]
        self.ground.reserve(chit_spots(self.art, (None,)), 14)  # or the warning chit would float on the pond
        for feature in [pond] * (self.art.seed % 2) + [wheat] * (self.terrain == "valley"):
            centre, spare = self.ground.best(outline, (0, 0), 0.01)
            if spare > 4:
                with self.pen.at(*centre):
                    feature(self.pen, self.rng)
                self.ground.reserve(np.add(centre, outline))
                self.ground.reserve([centre], 24)

    def _skyline(self) -> Ground:
        """Peaks may rise behind clearings and over tunnels, but hide no road above ground."""
        sky = Ground()
        sky.reserve([*self.at.values()], 8)
        for way, line in zip(self.art.roadways, road_lines(self.art), strict=True):
            if way.kind in ("open", "path"):
                sky.reserve(densely(line))
        return sky

    def _peaks(self) -> None:
        """The biggest first, then smaller ones in the gaps."""
        alpine, sky = self.terrain == "mountain", self._skyline()
        near = distance(self.sites, self.highland) < (165 if alpine else 110)
        shape = [(0, -0.85), (-0.4, -0.4), (0.4, -0.4), (-0.68, 0), (0.68, 0), (0, -0.35), (0, 0.06)]
        placed: list[tuple[float, float, float]] = []
        for w in (78, 66, 55, 45, 35):
            h = w * (1.25 if alpine else 0.88)
            for i in self._some(near & (sky.fit([(x * w, y * h) for x, y in shape], 7) > 0)):
                x, y = self._site(i)
                if all(math.hypot(x - u, (y - v) * 1.35) > (w + other) * 0.58 for u, v, other in placed):
                    placed.append((x, y, w))
                    draw = partial(peak, self.pen, self.rng, w, h, self._land(i).rock, alpine and w > 44)
                    self.standing.append(((x, y), draw))
                    dx, dy = (self.sites - (x, y)).T
                    self.under_peak |= (dy < h * 0.16) & (abs(dx) < w * (0.9 + dy / h))

    def _plant(self, i: int, prop: Prop, colour: str, size: float) -> None:
        self.standing.append(
            (self._site(i), partial(plant, self.pen, prop, colour, self.rng.randrange(5), size))
        )

    def _trees(self) -> None:
        """In clumps, and in stands of one species."""
        rng, (column, row) = self.rng, (self.sites // 8 + 32).astype(int).T
        clump, species = (noise(64, 64, 14, self.art.seed + k, 2)[column, row] for k in (1, 2))
        sparseness = clump.argsort(kind="stable").argsort() / len(clump)
        free = (self.ground.room() > 3) & (self.ground.fit([(0, -19)], -8) > 0) & ~self.under_peak
        shade = Path()
        for i in self._some(free):
            land = self._land(i)
            if not free[i] or (sparseness[i] > land.cover and rng.random() > 0.04):
                continue
            x, y = self._site(i)
            free &= np.hypot(self.sites[:, 0] - x, self.sites[:, 1] - y) > 15.5
            shade.addCircle(x + 2, y - 4, 15)
            size = rng.uniform(0.8, 1.22)
            if species[i] + rng.gauss(0, 0.1) < land.pines:
                self._plant(i, conifer, mix(land.needles, land.leaves[0], rng.choice([0, 0.25, 0.6])), size)
            else:
                self._plant(i, broadleaf, rng.choices(land.leaves, [6, 5, 3, 1][: len(land.leaves)])[0], size)
        self.pen.fill(shade, lit(self.lands[0].wash[0], -0.45) + "90", blur=6)

    def _undergrowth(self) -> None:
        for i in self._some((self.ground.room() > 3) & ~self.under_peak, 40):
            if self.rng.random() < (0.7 if self.highland else 0.2):
                self._plant(i, boulder, self._land(i).rock, self.rng.uniform(0.4, 0.9))
            else:
                self._plant(i, broadleaf, self._land(i).leaves[0], 0.45)
