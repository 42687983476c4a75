"""The Witch's familiar, and phantasms: they record turns, but are nothing to anyone else."""

from engine.realm.events import PhantomAppeared
from engine.realm.hiding import FAMILIAR, PHANTASM
from engine.realm.magic.bewitching import is_under
from engine.realm.state import Individual, RealmTable


def conjure(table: RealmTable, master: Individual, kind: str) -> None:
    """It starts in his clearing, or in the one that he last left. The familiar follows him until told."""
    name = f"{kind}#{master.id}"
    table.state.individuals[name] = Individual(
        id=name,
        seat=master.seat,
        employer=master.id,
        phantom=True,
        chits={},
        place=master.place,
        hidden=False,
        last_guide=master.id if kind == FAMILIAR else None,
    )
    table.emit(PhantomAppeared(master.id, name))


def conjure_phantasms(table: RealmTable) -> None:
    for who in table.state.characters:
        if is_under(table.state, who.id, PHANTASM):
            conjure(table, who, PHANTASM)
