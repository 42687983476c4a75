"""3.4, 6.3.4b, 7.13.4-5: how travelling natives and visitors come to the map."""

from engine.core.decisions import Decision, Option, Rule
from engine.core.game import Step
from engine.realm.asking import Ask, piece_of, place_of
from engine.realm.content import APPEARANCES, CONTENT, MEMBERS, VISITORS
from engine.realm.events import NativesArrived, VisitorArrived, VisitorPlaced, VisitorsFlipped
from engine.realm.map_chits import SITE_CARDS, SITE_CHITS, sites_in
from engine.realm.sets import Series, set_of
from engine.realm.state import RealmTable, State, VisitorChit
from engine.realm.steps import step
from engine.realm.variants.combining import rows_for
from engine.realm.variants.several import next_player

DEAL = Option("deal")
VISITOR_BOXES = Series(name for name, box in CONTENT.appearances.items() if not box.boxes and not box.group)
VISITOR_ROW = CONTENT.appearances[VISITOR_BOXES[0]].row


def _placings(state: State) -> list[Option]:
    placed = {side for chit in state.visitors for side in (chit.face, CONTENT.visitors[chit.face].reverse)}
    boxes = [box for box in VISITOR_BOXES.of(state.realms) if all(chit.box != box for chit in state.visitors)]
    return [
        Option(f"put:{face}:{box}", face, box)
        for face in VISITORS.of(state.realms)
        if face not in placed
        for box in boxes
        if set_of(box) == set_of(face)
    ]


def _put(table: RealmTable, chosen: Option) -> None:
    table.state.visitors.append(VisitorChit(piece_of(chosen), place_of(chosen)))
    table.emit(VisitorPlaced(piece_of(chosen), place_of(chosen)))


@step("deal_visitors")
def deal_visitors(table: RealmTable) -> None:
    dice = table.stream("visitors")
    while placings := _placings(table.state):
        _put(table, dice.pick(placings))


@step("place_visitor")
def place_visitor(table: RealmTable, seat_number: str) -> Rule[None]:
    """3.4: the players take turns."""
    state, seat = table.state, int(seat_number)
    if placings := _placings(state):
        chosen = yield Decision(seat, "", Ask.VISITOR, (*placings, DEAL), default=DEAL.id)
        if chosen is DEAL:
            table.then(Step("deal_visitors"))
        else:
            _put(table, chosen)
            table.then(Step("place_visitor", (str(next_player(state, seat)),)))


def flip_visitors(table: RealmTable) -> None:
    """6.3.4b."""
    state = table.state
    loose = [chit for chit in state.visitors if not chit.holder and VISITOR_ROW in rows_for(state, chit.face)]
    if loose:
        for chit in loose:
            chit.face = CONTENT.visitors[chit.face].reverse
        table.emit(VisitorsFlipped(tuple(chit.face for chit in loose)))


def _is_called(state: State, appearance: str, callers: list[str]) -> bool:
    values = CONTENT.appearances[appearance]
    return values.row in rows_for(state, appearance) and any(
        summons.call in callers for summons in values.summoned_by
    )


def summon_people(table: RealmTable, clearing: str) -> None:
    """7.13.4-5: dwellings call natives; their unhired leaders and some sites call visitors."""
    state = table.state
    dwellings = [name for name, place in state.dwellings.items() if place == clearing]
    for name, appearance in APPEARANCES.of(state.realms).items() if dwellings else ():
        if appearance.group and _is_called(state, name, dwellings):
            members = {member: state.denizens[member] for member in MEMBERS[appearance.group]}
            coming = tuple(member for member, denizen in members.items() if denizen.waits_on_card)
            for member in coming:
                state.place(member, clearing)
            if coming:
                table.emit(NativesArrived(appearance.group, coming, clearing))
    if all(VISITOR_ROW not in rows for rows in (state.prowling, *state.prowling_apart)):
        return
    sites = [site for site in sites_in(state, clearing) if state.map_chits[SITE_CHITS[site]].public]
    callers = sites + [
        card
        for site in sites
        for card in state.piles[site]
        if card in SITE_CARDS and state.items[card].face_up
    ]
    callers += [name for name in state.natives_in(clearing) if not state.denizens[name].employer]
    for chit in state.visitors:
        if chit.box and _is_called(state, chit.box, callers):
            chit.box, chit.place = None, clearing
            table.emit(VisitorArrived(chit.face, clearing))
