"""Magic Realm's computer players, imported only when one sits down."""

from importlib import import_module

from engine.core.game import Bot


def _adventurer(seed: int) -> Bot:
    bot: Bot = import_module("engine.realm.bots.adventurer").Adventurer(seed)
    return bot


BOTS = {"adventurer": _adventurer}
