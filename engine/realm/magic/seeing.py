"""The magic in a seat's view."""

from engine.realm.board import CLEARINGS
from engine.realm.components import Colour, Counter, MagicType
from engine.realm.content import CONTENT, COUNTERS, OWNER_OF
from engine.realm.figures import counter_of
from engine.realm.magic.aiming import targets_for
from engine.realm.magic.bewitching import bearers_of, spells_on, wielder_of
from engine.realm.magic.casting import Page, lacks, pages_of, pieces_for
from engine.realm.magic.colours import SOURCE_CARDS, clearing_of_card, local_colours
from engine.realm.magic.transmorphing import form_given_by
from engine.realm.state import Casting, Individual, State
from engine.realm.variants.artifacts import artifacts_of, colour_items, types_of
from engine.realm.views import CastingView, PageView


def casting_view(state: State, casting: Casting) -> CastingView:
    who, bearers = wielder_of(state, casting), bearers_of(state, casting)
    return CastingView(
        id=casting.id,
        spell=casting.spell,
        who=who.id if who else None,
        piece=casting.piece,
        time=casting.time,
        targets=tuple(casting.targets),
        bearers=tuple(bearers),
        working=tuple(name for name in bearers if casting in spells_on(state, name)),
        pending=casting.pending,
        energized=bool(casting.energized),
        result=casting.result,
        form=None if casting.pending else form_given_by(casting),
    )


def _artifacts_for(state: State, who: Individual, page: Page) -> tuple[str, ...]:
    artifacts = artifacts_of(state, who)
    return tuple(piece for piece in pieces_for(state, who, page) if piece in artifacts) if artifacts else ()


def book_of(state: State, who: Individual) -> tuple[PageView, ...]:
    """His recorded spells come first, in the order in which he recorded them."""
    sources = [recorded.source for recorded in who.spells]
    return tuple(
        PageView(
            page.spell,
            page.item,
            None if page.item else sources[index],
            tuple(lacks(state, who, page)) if who.place else (),
            bool(who.place) and not targets_for(state, who, page.spell),
            _artifacts_for(state, who, page),
        )
        for index, page in enumerate(pages_of(state, who))
    )


def colours_by_clearing(state: State) -> dict[str, tuple[Colour, ...]]:
    places = [clearing for one in state.tiles if one.enchanted for clearing in CLEARINGS[one.tile]]
    places += [place for name, place in state.dwellings.items() if CONTENT.dwellings[name].magic]
    cards = (
        clearing_of_card(state, card)
        for card in SOURCE_CARDS.of(state.realms, state.variant.packs)
        if state.items[card].face_up
    )
    return {place: local_colours(state, place) for place in (*places, *cards) if place}


def altered_counters(state: State) -> dict[str, Counter]:
    bewitched = (name for casting in state.castings for name in casting.targets if name in COUNTERS)
    parts = OWNER_OF.of(state.realms) if state.variant.dragon_heads else ()
    counters = (*bewitched, *parts)
    return {name: now for name in counters if (now := counter_of(state, name)) is not COUNTERS[name]}


def artifact_types(state: State, who: Individual) -> dict[str, tuple[MagicType, ...]]:
    found = {item: types_of(state, item) for item in artifacts_of(state, who)}
    found |= {item: [state.items[item].charge] for item in colour_items(state, who)}
    return {item: tuple(dict.fromkeys(filter(None, types))) for item, types in found.items()}
