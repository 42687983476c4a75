from tests.engine.dungeon.dark.conftest import bestiary

__all__ = ["bestiary"]
