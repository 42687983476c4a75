"""Which entry explains a piece, a decision, a tooltip or a refusal. Each `Section` is an entry's id too."""

from collections.abc import Sequence
from functools import cache

from engine.core.decisions import Refusal
from engine.kingdom.asking import Ask
from engine.kingdom.content import ARCHETYPES, DESIGNS, FOES, TILES, TOKENS, design_of
from engine.kingdom.refusals import REFUSALS
from engine.kingdom.terms import Colour, Section, Site
from game.kingdom import words

_DECISIONS = {
    Ask.COLOUR: "colours",
    Ask.ARCHETYPE: Section.SETUP,
    Ask.DRAFT: Section.SETUP,
    Ask.LAY: Section.TILES,
    Ask.TRAVEL: Section.MOVEMENT,
    Ask.MOVE: Section.MOVEMENT,
    Ask.VISIT: "exploring",
    Ask.FIGHT: Section.COMBAT,
    Ask.CAST: Section.SPELLS,
    Ask.RETREAT: Section.FLEEING,
    Ask.PICK: Section.CARDS,
    Ask.DISCARD: Section.CARDS,
    Ask.DRAIN: "spirit",
    Ask.LOOK: Section.PLACES,
    Ask.DISGUISE: "colours",
    Ask.RETURN: Section.DEATH,
}
_REGIONS = {
    "tile": Section.TILES,
    "rotate": Section.TILES,
    "cell": Section.TILES,
    "pawn": Section.MOVEMENT,
    "square": Section.MOVEMENT,
    "sheet:hearts": Section.DEATH,
    "sheet:spirit": "spirit",
    "sheet:gold": Section.VILLAGES,
    "seat": Section.ENDING,
    "odds": Section.COMBAT,
    "fight": Section.COMBAT,
    "act:flee": Section.FLEEING,
    "act:attack": Section.COMBAT,
    "act:rest": "resting",
    "act:explore": "exploring",
}
_PIECES = (*Colour, *Site, *ARCHETYPES, *TOKENS, *FOES, *DESIGNS)


def topic_of_piece(piece: str) -> str:
    """Of a card, enemy, token, tile, site, archetype or colour."""
    if piece in tuple(Colour):
        return "colours"
    return f"piece:{TILES[piece].site if piece in TILES else design_of(piece)}"


def topic_of_decision(kind: str) -> str:
    return str(_DECISIONS[Ask(kind)])


@cache
def _by_words() -> dict[str, str]:
    refusals = {
        words.refusal_text(Refusal(key)): str(section) for key, section in REFUSALS.items() if section
    }
    # A tooltip headed Gold is about the money, which its region tells.
    return refusals | {words.name(piece): topic_of_piece(piece) for piece in _PIECES if piece != Colour.GOLD}


def topic_of(region: str, shown: Sequence[str]) -> str | None:
    """`shown` are the words of a tooltip or card, its title first, or of a message, which has no region."""
    if shown and (topic := _by_words().get(shown[0])):
        return topic
    steps = region.split(":")
    pieces = (topic_of_piece(step) for step in steps[1:] if design_of(step) in _PIECES)
    topic = _REGIONS.get(":".join(steps[:2])) or next(pieces, None) or _REGIONS.get(steps[0])
    return str(topic) if topic else None
