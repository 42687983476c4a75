"""The characters' painted portraits."""

from art import cards
from art.palette import INK, lit
from art.realm.likeness import likeness
from engine.core.packs import LABELS
from engine.realm.sets import original
from engine.realm.variants import BASIC_GAME, Variant
from game.realm import sprites, words
from game.ui import Card, Rect, Ui


def portrait(ui: Ui, character: str, rect: Rect) -> bool:
    """Fills a rectangle, best about square. False while the emblem stands in for the painting."""
    bounds = 0, 0, round(rect.w), round(rect.h)
    if original(character) in LABELS:
        w, h = bounds[2:]
        ui.paint(
            cards.portrait, -w / 2, -h / 2, w, h, sprites.look_of(character), at=rect.centre, size=(w, h)
        )
    elif not ui.picture(likeness, *bounds, original(character), bounds=bounds, into=rect):
        ui.fill(rect, lit(sprites.look_of(character).colour, -0.4))
        sprites.token(ui, character, rect.centre, min(rect.w, rect.h) * 0.6)
        return False
    return True


def portrait_card(ui: Ui, character: str, variant: Variant = BASIC_GAME) -> Card:
    """The portrait and the emblem, beside advice on how to play the character."""
    advice, text_width = words.advice(character, variant), 420

    def draw(rect: Rect) -> None:
        picture, text = rect.cut_left(328, 28)
        portrait(ui, character, Rect.around(picture.centre, 328, 300))
        title, text = text.cut_top(68)
        emblem, title = title.cut_left(56, 12)
        sprites.token(ui, character, emblem.centre, 52)
        ui.label(words.name(character), title, 28, INK, "title")
        ui.paragraph(advice, text, 20)

    return Card(356 + text_width, max(300, 76 + ui.measure(advice, text_width, 20)[1]), draw)
