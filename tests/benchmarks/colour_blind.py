"""Picture a game's screens as they look with protanopia, deuteranopia and tritanopia, and in greyscale.

python -m tests.benchmarks.colour_blind sheets --game mistfall
python -m tests.benchmarks.colour_blind sheets --picture screenshot.png

Each sheet shows one screen in the four ways. It takes the menus and the sweep's tours, and then each kind of
decision in a game of three seats, with a piece in hand if there is one. Somebody must look at the sheets.
"""

import argparse
import tempfile
from itertools import product
from pathlib import Path

import pygame

import engine
from game.seating import Seating
from tests.benchmarks import tours
from tests.benchmarks.soak import endowed_match
from tests.game.driver import Driver
from tests.game.eyes import SIGHTS, seen
from tests.game.typist import kind_of

SEATS, MOST_MOVES, MOST_LOOKS = 3, 3000, 4


def save_sheet(picture, path):
    width, height = picture.get_size()
    sheet, pixels = pygame.Surface((2 * width, 2 * height)), pygame.surfarray.array3d(picture)
    for sight, (y, x) in zip(SIGHTS, product((0, height), (0, width)), strict=True):
        sheet.blit(pygame.surfarray.make_surface(seen(pixels, sight)), (x, y))
    pygame.image.save(sheet, path)


class Album:
    def __init__(self, driver, game, folder):
        self.driver, self.game, self.folder, self.taken = driver, game, folder, set()
        self._looks = {}  # for each screen, the sets of kinds of thing that it has shown

    def take(self, name):
        if name not in self.taken:
            self.taken.add(name)
            save_sheet(self.driver.app.display.surface, self.folder / f"{self.game}-{name}.jpg")

    def tour(self, *walks):
        """Takes each kind of screen that the walks come to."""
        driver, settle = self.driver, self.driver.settle

        def settle_and_take():
            settle()
            screen = (driver.app.screen, *driver.app.overlays)[-1]
            decision = driver.session and driver.session.decision
            name = type(screen).__name__ + (f"-{decision.kind}" if decision else "")
            looks = self._looks.setdefault(name, set())
            looks.add(frozenset(map(kind_of, driver.ids())))
            self.take(f"{name}-{min(len(looks), MOST_LOOKS)}")

        driver.settle = settle_and_take
        for walk in walks:
            walk(driver)
        del driver.settle

    def play(self, seed):
        driver, game, met = self.driver, self.game, set()
        if game == "realm":
            match = endowed_match(seed, SEATS, checkpoints=True)
        else:
            match = engine.new_match(game, SEATS, seed, {"short": True} if game == "kingdom" else {})
        Seating(open_table=True).write_to(match)
        bot = engine.new_bot(game, "random", seed)
        while (decision := match.decision) and len(match.record.moves) < MOST_MOVES:
            if decision.kind not in met and len(decision.options) > 1:
                met.add(decision.kind)
                driver.app.play(match, stay=True)
                driver.frame()
                self.take(decision.kind)
                self._take_lifted(decision.kind)
                driver.app.to_title()
            match.choose(bot.choose(match.view(decision.seat), decision))
        if not match.decision:
            tours.sit(driver, match)
            self.tour(tours.results)

    def _take_lifted(self, kind):
        gestures = self.driver.ui.gestures
        pieces = [one.id for one in gestures.regions.values() if one.piece and not one.disabled]
        if piece := max(pieces, key=lambda name: len(self.driver.targets(name)), default=None):
            gestures.focus, gestures.by_keyboard = piece, True
            self.driver.key_down(pygame.K_SPACE)
            self.driver.key_up(pygame.K_SPACE)
            self.take(f"{kind}-lifted")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="for the sheets")
    parser.add_argument("--game", choices=engine.games(), default="realm")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--picture", type=Path, action="append", help="instead of a game; may be repeated")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    if args.picture:
        for path in args.picture:
            save_sheet(pygame.image.load(path), args.folder / f"{path.stem}-sheet.jpg")
        return
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), art=True) as driver:
        driver.app.change_settings(hints=False)
        album = Album(driver, args.game, args.folder)
        album.play(args.seed)
        doors = ("title:new", "title:learn", "title:rules", "title:settings")
        menus = [lambda driver, door=door: tours.title(driver, args.game, door) for door in doors]
        album.tour(*menus, *tours.TOURS.get(args.game, ()))
    print(len(album.taken), "sheets")


if __name__ == "__main__":
    main()
