"""Adds saves of the present format to the corpus: `python -m tests.saves.keep`. Old ones stay as they are.

Until a format is released, `--afresh` replaces its saves.
"""

import argparse
from pathlib import Path

import engine
from engine.core.saves import FORMAT
from engine.dungeon.adventures import files as adventure_files
from engine.dungeon.careers import files as hero_files
from engine.kingdom.asking import Ask
from engine.mistfall.asking import Ask as MistAsk
from game.packs import checking, installed

CORPUS = Path(__file__).parent
FILES = CORPUS / "files-1"
"""What players keep and share besides saves, as the first release of each format wrote it."""
PLAIN = {"weeks": 1, "map": "built"}
CASTERS = {"weeks": 1, "characters": "sorceror,witch"}
VETERANS = {"weeks": 1, "season": "ice"} | dict.fromkeys(
    ("serious_wounds", "caches", "dropping", "watchful_natives", "grudges", "commerce", "optional_combat"),
    True,
)
YOUNG = {"weeks": 1, "development": True, "realms": 2, "enhanced_magic": True}
MISTS = {"quest": "barrow_road", "party": 3}
DELVE = {"adventure": "hollow_crown", "heroes": "sylwen,brannoch,ysolde"}
STORY = {"mode": "campaign", "heroes": "brannoch,pim"}
QUEST = {"short": True, "duels": True, "rounds": 25}


def own_hero():
    return {"mode": "career", "own": [hero_files.read(FILES / "maud.hero")]}


def homemade():
    return {"adventure": "homemade", "homemade": adventure_files.read(FILES / "cellar.adventure")}


def example_pack():
    pack = checking.part_for("dungeon", installed.EXAMPLE)
    return {"packs": [pack], "adventure": "lamp_house", "heroes": "wenna"}


def acts_in_round(number):
    return lambda match: asked("act")(match) and match.state.round == number


def asked(kind):
    return lambda match: match.decision is not None and match.decision.kind == kind


def anyone(field):
    """In the daytime."""
    return lambda match: (
        match.state.period == "daylight" and any(getattr(who, field) for who in match.state.characters)
    )


MOMENTS = {
    "realm": {
        **{kind: (PLAIN, asked(kind)) for kind in ("tile", "plan", "search", "pay", "deal", "melee")},
        **{kind: (CASTERS, asked(kind)) for kind in ("spells", "spell_target")},
        "transformed": (CASTERS, anyone("form")),
        "aloft": (CASTERS, anyone("aloft")),
        "optional_melee": (VETERANS, asked("melee")),
        "optional_cache": (VETERANS, lambda match: bool(match.state.caches)),
        "two_sets": (YOUNG, asked("search")),
        "finished": (PLAIN, lambda match: match.decision is None),
    },
    "mistfall": {
        **{kind: (MISTS, asked(kind)) for kind in MistAsk if kind is not MistAsk.CROWDED},
        "finished": (MISTS, lambda match: match.decision is None),
    },
    "dungeon": {
        **{kind: (DELVE, asked(kind)) for kind in ("next", "act", "fortune", "fate", "share", "push")},
        "town": (STORY, lambda match: bool(match.state.towns.stay and match.state.towns.stay.inside)),
        "road": (STORY, lambda match: asked("week")(match) and not match.state.campaign.inside),
        "dark_player": ({"dark_player": "standard"}, asked("dark-muster")),
        "own_hero": (own_hero, acts_in_round(2)),
        "homemade": (homemade, acts_in_round(2)),
        "pack": (example_pack, acts_in_round(2)),
        "finished": (DELVE, lambda match: match.decision is None),
    },
    "kingdom": {
        **{kind: (QUEST, asked(kind)) for kind in Ask},
        "duel": (QUEST, lambda match: bool(match.state.fight and match.state.fight.rival is not None)),
        "carrying": (QUEST, lambda match: any(hero.legend for hero in match.state.heroes)),
        "finished": (QUEST, lambda match: match.decision is None),
    },
}
"""For each game, the moments to keep a save of: the options of two players (or a function that makes them),
and how to tell the moment."""


def reach(game, moment):
    """A random game when the moment comes for the second time, or at its end if it is then."""
    options, has_come = MOMENTS[game][moment]
    options = options() if callable(options) else options
    for seed in range(1000):
        match, bot = engine.new_match(game, 2, seed, options), engine.new_bot(game, "random", seed)
        met = 0
        while (decision := match.decision) is not None:
            met += has_come(match)
            if met == 2:
                return match
            match.choose(bot.choose(None, decision))
        if has_come(match):
            return match
    raise LookupError(f"no game of {game} reached {moment}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--afresh", action="store_true")
    afresh = parser.parse_args().afresh
    for game, moments in MOMENTS.items():
        for moment in moments:
            path = CORPUS / f"format-{FORMAT}" / f"{game}-{moment}.realmtable"
            if afresh or not path.exists():
                engine.save(reach(game, moment), path)
