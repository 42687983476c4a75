"""Rough answers about fights that are still far off. They are always asked alike, and so are remembered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from engine.realm.bots.guises import on_foot
from engine.realm.chances.sizing import Sizing, size_up
from engine.realm.content import ACTION_CHITS, CONTENT, MONSTERS, kind_of
from engine.realm.sets import marked, original
from engine.realm.terms import ChitState
from engine.realm.views import IndividualView, View

ROUGHLY = 6
LIFE = 80
OPEN_GROUND = "nut_woods.2"


@lru_cache(maxsize=256)
def _known_for(outfit: tuple[object, ...]) -> dict[tuple[tuple[str, ...], bool], Sizing]:
    return {}


def _in_order(who: IndividualView) -> dict[str, ChitState]:
    """All rested, and with the slowest Magic chits of each type as the ones that are taken up."""
    chits = dict.fromkeys(who.chits, ChitState.ACTIVE)
    free = sorted(who.chits, key=lambda chit: -ACTION_CHITS[chit].time)
    for taken in (ChitState.ENCHANTED, ChitState.COMMITTED):
        for kind in [ACTION_CHITS[chit].magic_type for chit, now in who.chits.items() if now is taken]:
            slowest = next(chit for chit in free if ACTION_CHITS[chit].magic_type == kind)
            free.remove(slowest)
            chits[slowest] = taken
    return chits


def _nth(kind: str, count: int) -> str:
    """The first set's monsters of a kind, and then their copies."""
    earlier_sets, index = divmod(count - 1, CONTENT.monsters[kind].count)
    return marked(f"{kind}#{index + 1}", earlier_sets + 1)


class Glancer:
    """It takes him at his best, and his foes as they are printed."""

    def __init__(self, view: View, who: IndividualView) -> None:
        self._view, self._who = view, who
        worn = tuple((item.id, item.damaged) for item in who.belongings if item.active)
        self._chits = _in_order(who)
        magic = tuple(self._chits.values())
        pages = tuple((page.spell, page.item) for page in view.owned[who.id].book)
        gear = tuple(piece for piece in who.pieces if piece not in who.chits)
        self._known = _known_for((who.id, who.kin, who.form, who.load, who.sources, worn, gear, magic, pages))

    def _plain(self, hidden: bool) -> View:
        """Without what changes from day to day and matters little."""
        who = on_foot(self._who) if hidden else self._who
        who = replace(
            who,
            chits=self._chits,
            kills=0,
            berserk=False,
            wished_strength=False,
            colours=(),
            weapon_sources=(),
        )
        return replace(
            self._view, individuals={who.id: who}, battle=None, day_colours=(), colours={}, counters={}
        )

    def at(self, foes: Sequence[str], hidden: bool) -> Sizing:
        key = tuple(original(kind_of(foe)) for foe in foes), hidden
        if key not in self._known:
            counted: Counter[str] = Counter()
            firsts = []
            for foe, kind in zip(foes, key[0], strict=True):
                counted[kind] += 1
                firsts.append(_nth(kind, counted[kind]) if foe in MONSTERS else foe)
            self._known[key] = size_up(
                self._plain(hidden),
                self._who.id,
                firsts,
                hidden=hidden,
                alerted=False,
                fresh=True,
                life=LIFE,
                at=OPEN_GROUND,
                care=ROUGHLY * (2 if len(foes) < 5 else 1),
            )
        return self._known[key]
