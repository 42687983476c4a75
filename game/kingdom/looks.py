"""The look of every piece, whether it ships or comes from a pack."""

from art.kingdom import cards, looks
from art.staging import Look
from engine.kingdom.content import DESIGNS, FOES, TOKENS
from game.packs.pieces import look_of
from game.packs.tables import WithPacks


def _of_pack(piece: str) -> Look:
    if piece in DESIGNS:
        return look_of(piece, cards.FRAMES[DESIGNS[piece].kind])
    if piece in TOKENS:
        return look_of(piece, looks.KINDS[TOKENS[piece].site])
    if piece in FOES:
        return look_of(piece, Look("monster-skull", "#70405c", scene="cave"))
    return look_of(piece, Look("hooded-head", "#846030"))


LOOKS = WithPacks(looks.ALL, _of_pack)
