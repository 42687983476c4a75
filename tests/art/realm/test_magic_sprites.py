import pytest

from engine.realm.content import CONTENT
from game.realm import magic_sprites, portraits, words
from game.ui import Rect
from tests.game.driver import Driver


class Showing:
    def __init__(self, make):
        self.make = make

    def draw(self, ui):
        card = self.make(ui)
        card.draw(Rect(20, 20, card.w, card.h))


@pytest.mark.parametrize(
    "spell", ["fog", "bad_luck", "dragonfang_necklace", "eye_of_the_moon", "flying_carpet"]
)
def test_a_spell_s_full_card_gives_its_name_and_text(tmp_path, spell):
    with Driver(tmp_path, screen=Showing(lambda ui: magic_sprites.spell_card(ui, spell))) as driver:
        assert driver.shows(words.spell_name(spell))
        assert driver.shows(words.spell_card(spell).text)


def test_a_portrait_card_gives_advice_before_its_painting_is_ready(tmp_path):
    with Driver(tmp_path, screen=Showing(lambda ui: portraits.portrait_card(ui, "witch"))) as driver:
        assert driver.shows(CONTENT.characters["witch"].name)
        assert driver.shows(words.advice("witch"))
