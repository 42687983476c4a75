"""Natives and visitors as the view shows them: who is where, and what brings whom."""

from engine.realm.content import APPEARANCES, CONTENT, GAITS, GROUP_OF, MEMBERS, NATIVES, breed_of
from engine.realm.magic.bewitching import PACIFYING
from engine.realm.views import View
from game.realm.board.dangers import Danger, waits_on_card


def traders_in(view: View, clearing: str) -> list[str]:
    """7.6.1a-b."""
    leaders = {group: view.denizens[members[0]] for group, members in MEMBERS.of(view.realms).items()}
    groups = [group for group, leader in leaders.items() if leader.place == clearing and not leader.employer]
    faces = [chit.face for chit in view.visitors if chit.place == clearing]
    return groups + [face for face in faces if CONTENT.visitors[face].kind == "visitor"]


def groups_for_hire(view: View, clearing: str, employer: str) -> list[str]:
    """7.7.1a, 7.7.1d, 7.7.5a: his own hirelings count, and so do monsters that he has pacified."""
    spells = (c for c in view.castings if c.spell in PACIFYING and c.who == employer)
    willing = [*NATIVES.of(view.realms), *(name for casting in spells for name in casting.working)]
    here = (name for name in willing if view.denizens[name].place == clearing)
    free = (name for name in here if view.denizens[name].employer in (None, employer))
    return list(dict.fromkeys(GROUP_OF[name] for name in free))


def underlings_of(view: View, employer: str) -> list[str]:
    return [
        name
        for name, denizen in view.denizens.items()
        if denizen.employer == employer and name not in view.individuals
    ]


def guide_of(view: View, name: str) -> str | None:
    return (view.individuals.get(name) or view.denizens[name]).guide


def rides_a_pony(view: View, name: str) -> bool:
    if name in view.denizens:
        horses = [view.denizens[name].horse]
    else:
        horses = [item.id for item in view.individuals[name].belongings if item.active and item.id in GAITS]
    return any(horse and breed_of(horse).bonus == "double_move" for horse in horses)


def people_called_by(view: View, caller: str) -> list[Danger]:
    """7.13.4-5: who waits on the Setup Card for a dwelling, a native leader or a site."""
    waiting = {chit.box: chit.face for chit in view.visitors if chit.box}
    calls = []
    for box, appearance in APPEARANCES.of(view.realms).items():
        members = (view.denizens[name] for name in MEMBERS.get(appearance.group or "", ()))
        at_home = any(map(waits_on_card, members))
        who = appearance.group if at_home else waiting.get(box)
        if who and any(summons.call == caller for summons in appearance.summoned_by):
            calls.append(Danger((who,), (appearance.row,), caller))
    return sorted(calls, key=lambda call: call.rows)
