"""Kills autosaving processes at random moments: `python -m tests.saves.victim FOLDER KILLS [GAME]`.

Each is forked from this one, continues the game that the last left, and is killed without warning.
"""

import json
import os
import random
import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

import engine
from engine.core import savefile
from game.autosaver import Autosaver
from game.library import Claim, Library
from tests.engine.core.toy import new_toy


def play_until_killed(path, match, seed, pipe):
    """Tells the pipe how many moves each finished write holds."""
    autosaver = Autosaver(Claim(path), lambda _match: "", lambda _error: os._exit(2))
    bot = engine.new_bot(match.game, "random", seed)
    while True:
        os.write(pipe, len(match.record.moves).to_bytes(4))
        if match.decision is None:
            os.close(pipe)
            signal.pause()
        match.choose(bot.choose(None, match.decision))
        autosaver.write(match)
        autosaver.wait()


def kill_once(path, match, chance):
    """The number of moves that the process knew to be saved."""
    ours, theirs = os.pipe()
    if (child := os.fork()) == 0:
        try:
            play_until_killed(path, match, chance.getrandbits(32), theirs)
        finally:
            traceback.print_exc()
            os._exit(1)
    os.close(theirs)
    with os.fdopen(ours, "rb") as pipe:
        # The first write makes a whole file and a copy, and later ones append: begin the count in either.
        told = pipe.read(4 * chance.choice((1, 2, 3)))
        time.sleep(chance.uniform(0, 0.008))
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return int.from_bytes((told + pipe.read())[-4:])


def main(folder, kills, game="toy"):
    engine._GAMES["toy"] = new_toy.__module__
    library, chance, seen = Library(Path(folder)), random.Random(0), Counter()
    path, match = library.new_autosave().path, None
    for seed in range(int(kills)):
        if match is None or match.decision is None:
            match = new_toy(2, seed, rounds=10) if game == "toy" else engine.new_match(game, 2, seed)
            engine.save(match, path)
        earlier = list(match.record.moves)
        saved = kill_once(path, match, chance)
        seen["in a transaction"] += Path(f"{path}-journal").exists()
        match = engine.load(path)
        assert match.moves_lost == 0 and match.record.moves[: len(earlier)] == earlier
        assert len(match.record.moves) in (saved, saved + 1)
        (listed,) = library.games()
        for copy in listed.copies():
            engine.load(copy.path)
        claim = Claim(path)
        assert not claim.is_taken()
        claim.release()
        seen["opened"] += 1
    seen["in a whole file"] = len(list(library.folder.rglob(savefile.DRAFTS)))
    print(json.dumps(seen))


if __name__ == "__main__":
    main(*sys.argv[1:])
