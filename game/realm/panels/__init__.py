"""The panels around the map."""

from game.realm.panels.setup_card import SetupCard
from game.realm.panels.sidebar import Sidebar
from game.realm.panels.tray import Tray

__all__ = ["SetupCard", "Sidebar", "Tray"]
