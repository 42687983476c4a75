"""The kingdom's pictures: there is one for everything, no two are alike, and the roads meet."""

import numpy as np
import pytest

from art.kingdom import cards, heroes, looks, pieces, tiles
from art.kingdom.colours import COLOURS, EMBLEMS
from art.kingdom.lands import KINDS, setting
from art.kingdom.tiles import TileArt
from art.pen import Pen
from art.staging import illustration
from engine.kingdom.content import ARCHETYPES, DESIGNS, FOES, TILES, TOKENS
from engine.kingdom.terms import PERMANENT, Colour, Kind, Site
from game.kingdom.sprites import tile_art


def painted(painter, *args, reach=150, scale=0.2):
    pen = Pen(-reach, -reach, 2 * reach, 2 * reach, scale)
    painter(pen, *args)
    return pen.pixels


def all_differ(pictures):
    flat = [picture.astype(int).ravel() for picture in pictures]
    return all(np.abs(one - other).mean() > 1 for i, one in enumerate(flat) for other in flat[:i])


def test_every_piece_has_a_look():
    assert (set(looks.CARDS), set(looks.ENEMIES)) == (set(DESIGNS), set(FOES))
    assert set(looks.PLACES) == {name for name, token in TOKENS.items() if token.site not in PERMANENT}
    assert set(looks.KINDS) == set(KINDS) == set(Site) and set(looks.ARCHETYPES) == set(ARCHETYPES)
    assert set(cards.FRAMES) == set(Kind) and list(COLOURS) == list(Colour)


def test_no_two_cards_tokens_or_enemies_look_alike():
    pictures = [painted(illustration, look, reach=46) for look in (looks.CARDS | looks.PLACES).values()]
    assert all_differ(pictures)
    assert len({look.icon for look in looks.ENEMIES.values()}) == len(FOES)
    assert all_differ(painted(cards.enemy_counter, 0, 0, 280, look) for look in looks.ENEMIES.values())


def test_no_people_or_hero_is_told_by_colour_alone():
    assert len(set(EMBLEMS.values())) == len(Colour)
    assert all_differ(painted(pieces.emblem, 0, 0, 280, colour)[..., 1] for colour in COLOURS)
    assert all_differ(painted(heroes.pawn, 0, 0, 280, hero, "grey")[..., 3] for hero in ARCHETYPES)


def test_each_kind_of_tile_and_each_enchanted_place_has_a_landmark_of_its_own():
    arts = {
        name if tile.site is Site.ENCHANTED else tile.site: tile_art(name, 0) for name, tile in TILES.items()
    }
    assert len({setting(art.kind, "", art.seed)[1][0] for art in arts.values()}) == 10 + 5


@pytest.mark.parametrize("painter", [tiles.tile, tiles.plain_tile])
@pytest.mark.parametrize(("seed", "kind"), list(enumerate(KINDS)))
def test_the_paved_squares_are_where_the_rules_have_them(painter, seed, kind):
    """Paving is pale and warm, and a road is bare earth where it leaves the tile."""
    exits = tuple(sorted({seed % 4, seed * 3 // 2 % 4}))
    pixels = painted(painter, TileArt(kind, exits, "Name", seed=seed), scale=0.4)[..., :3].astype(int)

    def colour(dx, dy, along):
        x, y = (round((150 + step * along) * 0.4) for step in (dx, dy))
        return pixels[y - 2 : y + 2, x - 2 : x + 2].mean((0, 1))

    for side, heading in enumerate(tiles.HEADINGS):
        blue, green, red = colour(*heading, 100)
        assert (red > 215 and green > 200 and 160 < blue < red - 35) == (side in exits), side
        if side in exits:
            blue, green, red = colour(*heading, 138)
            assert red > green > 130 and red > blue
