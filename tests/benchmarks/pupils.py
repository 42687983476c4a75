"""Blunders through every lesson many times: `python -m tests.benchmarks.pupils FIRST_SEED COUNT [LESSON...]`.

A run fails if the coach points at nothing, at something out of reach, or in circles.
"""

import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from random import Random

from tests.game.driver import Driver
from tests.game.learning.pupil import IDS, begin, stumble_through

BLUNDERS = 8


def main(first, count, *lessons):
    folder, endings = Path(tempfile.mkdtemp(prefix="pupils-")), Counter()
    with Driver(folder) as driver:
        for lesson in lessons or IDS:
            for seed in range(int(first), int(first) + int(count)):
                try:
                    begin(driver, lesson, seed)
                    stumble_through(driver, Random(seed), BLUNDERS)
                    endings[type(driver.app.screen.step).__name__] += 1
                except Exception:  # noqa: BLE001 - counted, and reported with its picture
                    endings["failed"] += 1
                    driver.screenshot(picture := folder / f"{lesson}-{seed}.png")
                    print(picture, driver.app.screen.step, traceback.format_exc(limit=-2)[:700], flush=True)
    print(dict(endings))
    return bool(endings["failed"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
