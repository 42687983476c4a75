"""Those who fight are in the clearing, and play their own pieces."""

from collections import Counter
from collections.abc import Iterator

from engine.realm.content import ACTION_CHITS
from engine.realm.state import Fighter, Individual, State


def battle_faults(state: State) -> Iterator[str]:
    if not (battle := state.battle):
        return
    for name, fighter in battle.fighters.items():
        who = state.individuals[name]
        if who.place != battle.clearing and not fighter.absent:
            yield f"{name} fights where he is not"
        if (fighter.ran or fighter.absent) and name in battle.sheets and battle.sheets[name].attackers:
            yield f"{name} is attacked after leaving"
        if fighter.wounds and not fighter.wounded_by:
            yield f"{name} is wounded by nobody"
        yield from _plays(who, fighter)
    here = {*state.denizens_in(battle.clearing), *battle.fighters}
    attackers = Counter(attacker for sheet in battle.sheets.values() for attacker in sheet.attackers)
    for name, count in attackers.items():
        if count > 1 or name not in here:
            yield f"{name} attacks twice, or where it is not"
    for name in (*battle.sheets, *battle.grips, *battle.grips.values()):
        if name not in here:
            yield f"{name} is fought where he is not"


def _plays(who: Individual, fighter: Fighter) -> Iterator[str]:
    pieces = [fighter.charge, *fighter.used]
    for play in filter(None, (fighter.play, fighter.last_play)):
        pieces += (play.attack, play.maneuver, play.ready, play.own)
        laid = (
            (play.attack, play.attack_lane),
            (play.maneuver, play.maneuver_lane),
            (play.second, play.second_lane),
            (play.own, play.own_lane),
        )
        if any(piece and not lane for piece, lane in laid):
            yield f"{who.id} plays a piece in no lane"
    if any(piece in ACTION_CHITS and piece not in who.chits for piece in pieces):
        yield f"{who.id} plays another's chit"
