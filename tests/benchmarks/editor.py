"""Tries the adventure editor at random. Run it by hand: python -m tests.benchmarks.editor WHAT [COUNT] [SEED]

monkey  sends it COUNT random gestures
play    changes COUNT dungeons at random, keeping them free of faults, and has the computer play each
fuzz    damages a file COUNT times, and reads it
"""

import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pygame

import engine
from engine.core.dice import Dice
from engine.dungeon.adventures import files, review
from engine.dungeon.adventures.appraisal import appraise
from engine.dungeon.adventures.generator import generate
from engine.dungeon.adventures.homemade import Homemade, draft_of
from game.dungeon.editor import changes, stock
from game.dungeon.editor.screen import Editor
from tests.engine.dungeon.cellar import cellar
from tests.game.driver import Driver

KEYS = [getattr(pygame, f"K_{name}") for name in "rgnozys1234567"] + [
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_SPACE, pygame.K_RETURN) * 3,
    *(pygame.K_TAB, pygame.K_ESCAPE, pygame.K_DELETE, pygame.K_MINUS, pygame.K_PLUS),
]
MOST_CHOICES = 2500


def generated(rng):
    return Homemade(title="Trial", sheet=draft_of(generate(Dice(str(rng.random())), 3, 30)))


def monkey(rng, count, folder):
    tally = Counter()
    with Driver(folder) as driver:
        editor = Editor(driver.app, generated(rng), folder / "work.adventure", driver.app.to_title)

        def somewhere():
            if rng.random() < 0.5 or not driver.ids():
                return rng.uniform(340, 1230), rng.uniform(50, 900)
            return driver.region(rng.choice(driver.ids())).rect.centre

        def on_the_map():
            if editor.work.pieces and rng.random() < 0.9:
                x, y = rng.choice(rng.choice(editor.work.pieces).squares)
                return editor.plan.lens.point((x + rng.uniform(-0.6, 0.6), y + rng.uniform(-0.6, 0.6)))
            return somewhere()

        def control(prefix):
            return driver.region(rng.choice(driver.ids(prefix) or driver.ids())).rect.centre

        for step in range(count):
            if step % 40 == 0:
                editor.plan.fit()
            if (
                step % 40 == 0 or driver.app.screen is not editor or driver.has("path")
            ):  # it must not write outside its folder
                driver.app.show(editor)
                driver.settle()
            version = editor.work.version
            rng.choice(
                [
                    lambda: driver.click(somewhere()),
                    lambda: driver.drag(somewhere(), somewhere()),
                    lambda: driver.key(rng.choice(KEYS), rng.choice([0, 0, 0, pygame.KMOD_CTRL])),
                    lambda: driver.wheel(somewhere(), rng.choice([-1, 1])),
                    lambda: driver.click(on_the_map()),
                    lambda: driver.click(
                        control(rng.choice(["piece:", "piece:", "tray:", "remark:", "story:"]))
                    ),
                    lambda: driver.drag(control("stock:"), on_the_map()),
                    lambda: driver.drag(on_the_map(), on_the_map()),
                    lambda: driver.hover(somewhere()),
                    lambda: driver.type(rng.choice(["é", "{a}", " ", "1e9"])),
                ]
            )()
            if editor.work.version != version and not editor.unsaved and editor.work.saved:
                tally["changes"] += 1
                assert files.read(editor.work.path) == editor.work.adventure
    return tally


def changed_at_random(rng, adventure):
    pieces = [
        one for tray in stock.trays("ashfang") for group in tray.groups.values() for one in group.values()
    ]
    ground = [one for one in pieces if one.sort == "ground"]
    for _ in range(120):
        sheet, piece = adventure.sheet, rng.choice(rng.choice([pieces, pieces, ground]))
        x, y = rng.choice(list(sheet.owners()))
        with suppress(changes.Refused):
            sheet = changes.put(
                sheet, changes.aimed(sheet, piece, (x + rng.random(), y + rng.random()), (0, 0))
            )[0]
        changed = adventure.model_copy(update={"sheet": sheet})
        adventure = adventure if review.faults(changed) else changed
    return adventure


def play(rng, count, _folder):
    tally = Counter()
    for seed in range(count):
        adventure = changed_at_random(rng, cellar() if seed % 2 else generated(rng))
        options = {"adventure": "homemade", "homemade": adventure, "party": rng.randint(1, 5)}
        match = engine.new_match("dungeon", 1, seed, options, checkpoints=False)
        bot = engine.new_bot("dungeon", "adventurer", seed)
        for _ in range(MOST_CHOICES):
            if match.decision:
                match.choose(bot.choose(match.view(0), match.decision))
        assert not match.rules.faults(match.state)
        tally[str(match.state.ending)] += 1
    return tally


def fuzz(rng, count, folder):
    tally, path = Counter(), folder / "given.adventure"
    files.write(generated(rng), path)
    whole = path.read_bytes()
    digits = [at for at, byte in enumerate(whole) if chr(byte) in "0123456789."]
    for _ in range(count):
        data = bytearray(whole)
        for _ in range(rng.randint(1, 3)):
            at = rng.choice(digits) if rng.random() < 0.7 else rng.randrange(len(whole))
            data[at : at + 1] = rng.choice(
                [b"", rng.randbytes(1), *(bytes([one]) for one in b'0123456789 v#e"-')]
            )
        path.write_bytes(data)
        try:
            adventure = files.read(path)
        except engine.ContentError as error:
            tally[error.key] += 1
            continue
        appraise(adventure.sheet, 3, 30)
        if review.faults(adventure):
            tally["has faults"] += 1
        else:
            engine.new_match("dungeon", 1, 1, {"adventure": "homemade", "homemade": adventure})
            tally["playable"] += 1
    return tally


def main(what, count="100", seed="0"):
    with tempfile.TemporaryDirectory() as folder:
        trial = {"monkey": monkey, "play": play, "fuzz": fuzz}[what]
        print(dict(trial(Random(int(seed)), int(count), Path(folder))))


if __name__ == "__main__":
    main(*sys.argv[1:])
