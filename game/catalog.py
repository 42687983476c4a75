"""How a game plugs into the menus. Its module is imported on first use, and its texts arrive translated."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import TYPE_CHECKING, Any

from art.sound import Ambience
from game.words import N_, _

if TYPE_CHECKING:
    from engine.core.packs import Pack
    from game.app import App
    from game.habits import Habit
    from game.session import Session
    from game.ui import Screen

ENTRIES = {name: f"game.{name}.entry:GAME" for name in ("realm", "kingdom", "mistfall", "dungeon")}
CODE_LETTERS = {"realm": "R", "kingdom": "K", "mistfall": "M", "dungeon": "D"}
"""What each game's seed codes begin with. Its `sharing` module lists the options that they hold."""


@dataclass(frozen=True, slots=True)
class Cover:
    """What the first menu shows of a game, and the modules to import one by one while it is read."""

    title: str
    icon: str
    heavy_modules: tuple[str, ...] = ()
    tagline: str = ""
    colour: str = "#a3302a"
    painted: bool = False  # by `cover` in the game's package of art
    rivals: int = 0  # the computer's seats in a quick start
    ambience: Ambience = Ambience.WOODS


_REALM_MODULES = ("components", "content", "events", "views", "game")
COVERS = {
    "realm": Cover(
        N_("Magic Realm"),
        "dragon",
        tuple(f"engine.realm.{name}" for name in _REALM_MODULES),
        N_("A deep adventure, planned day by day"),
        painted=True,
    ),
    "kingdom": Cover(
        N_("Enchanted Kingdom's Quest"),
        "castle-emblem",
        tagline=N_("A quick quest of tiles, dice and treasure"),
        colour="#256a72",
        painted=True,
        rivals=2,
    ),
    "mistfall": Cover(
        N_("Mistfall"),
        "flake",
        tagline=N_("A co-operative card quest against time"),
        colour="#3d5f94",
        ambience=Ambience.MOOR,
        painted=True,
    ),
    "dungeon": Cover(
        N_("Dungeon Universalis"),
        "torch",
        tagline=N_("A dungeon crawl, square by square"),
        colour="#7a4a1e",
        ambience=Ambience.CAVERN,
        painted=True,
    ),
}


@dataclass(frozen=True, slots=True)
class Page:
    """A screen of a game's own, offered on the first menu and on its new-game screen as `page:ID`."""

    id: str
    label: str  # marked with `N_`
    address: str  # "module:function", imported on the click and given the app

    def open(self, app: "App") -> None:
        resolve(self.address)(app)


PAGES: dict[str, tuple[Page, ...]] = {
    "dungeon": (
        Page("roster", N_("Your heroes"), "game.dungeon.careers.roster_page:open_roster"),
        Page("editor", N_("Adventure editor"), "game.dungeon.editor.shelf_page:open_shelf"),
    ),
}


@dataclass(frozen=True, slots=True)
class Choice:
    """A new-game option. `key` and the values are the engine's; `labels` names each value."""

    key: str
    label: str
    note: str
    labels: Mapping[Any, str]
    default: Any
    seats: range | None = None  # offered only to so many players
    group: str = ""  # the title of the tab that it is on, if not the first
    when: Callable[[Mapping[str, Any]], bool] | None = None  # offered only with these other values


@dataclass(frozen=True, slots=True)
class Toggle:
    key: str
    label: str
    note: str
    default: bool = False
    seats: range | None = None
    group: str = ""
    when: Callable[[Mapping[str, Any]], bool] | None = None


@dataclass(frozen=True, slots=True)
class Preset:
    """A way to play, which the new-game screen offers first. It fixes these of the engine's `options`."""

    id: str
    label: str
    note: str
    icon: str
    options: Mapping[str, Any]
    seats: range | None = None


@dataclass(frozen=True, slots=True)
class MenuEntry:
    """An extra button in the in-game menu, whose id is `menu:ID`. With a `question`, it asks first.

    One with a `page` opens that over the menu, in place of acting.
    """

    id: str
    label: str
    action: Callable[[], object] = lambda: None
    question: str = ""
    page: "Callable[[App, Session], Screen] | None" = None


Muster = Callable[["App", Sequence[str], Mapping[str, Any], Callable[[Mapping[str, Any]], object]], "Screen"]
"""A screen between the new-game screen and the table. It is given the players' names, the options, and the
way to start with its changes to them."""


@dataclass(frozen=True, slots=True)
class GameEntry:
    id: str
    title: str
    blurb: str
    credit: str  # a whole sentence naming the designer and the publisher
    seats: range
    table: Callable[["App", "Session"], "Screen"]
    describe: Callable[[Any], str]  # one line about a saved game, from its public view
    quick_options: Mapping[str, Any]  # for one player
    options: Sequence[Choice | Toggle] = ()
    habits: Sequence["Habit"] = ()
    menu: Callable[["Session"], Sequence[MenuEntry]] = lambda session: ()
    icon: str = "dragon"
    name_chapter: Callable[[int], str] = str  # a day or round, by its number
    tell: Callable[[Any], object] = repr  # words an event, so that a save's journal can be tried on opening
    warm_up: Callable[[], Iterable[None]] = tuple  # optional work for idle moments, in short steps
    presets: Sequence[Preset] = ()  # the simplest first; the last is the whole game, and is chosen at first
    table_options: Mapping[str, Any] = field(default_factory=dict)  # given to every game from the menu
    first_preset: str = ""  # the id of one to choose at first, instead of the last
    muster: Muster | None = None
    form: Callable[["App", "GameEntry", str], "Screen"] | None = None  # its own kind of new-game screen
    chapter_namer: Callable[[Mapping[str, Any]], Callable[[int], str] | None] = lambda options: None
    """Gives what stands in for `name_chapter`, with options that change what a chapter is."""
    lingering: frozenset[str] = frozenset()  # kinds of decision that wait to be read, even with one option
    pack_presets: Callable[[Sequence["Pack"]], Sequence[Preset]] = lambda packs: ()  # such as their quests
    has_secrets: bool = True  # that one player keeps from another


def resolve(address: str) -> Any:
    """What "module:name" stands for."""
    module, name = address.split(":")
    return getattr(import_module(module), name)


def entry(game: str) -> GameEntry:
    found: GameEntry = resolve(ENTRIES[game])
    return found


def part(game: str, name: str) -> Any:
    """One of a game's optional modules, such as its lessons, imported only when it is first wanted."""
    package = ENTRIES[game].partition(":")[0].rpartition(".")[0]
    return import_module(f"{package}.{name}")


def cover(game: str) -> Cover:
    """A game that has none listed is imported for it."""
    if listed := COVERS.get(game):
        return replace(listed, title=_(listed.title), tagline=_(listed.tagline))
    return Cover(entry(game).title, entry(game).icon)


def featured() -> str:
    """The game that the first menu offers until another is chosen."""
    return next(iter(ENTRIES))


def entries() -> list[GameEntry]:
    return [entry(game) for game in ENTRIES]
