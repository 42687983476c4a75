"""What shared code does differently in Spanish and Italian: reasons for errors, and the book's search."""

import errno
import os
from pathlib import Path

import pytest

import engine
from engine.core.errors import OptionError, SaveError
from game import catalog, reasons
from game.errors import explain
from game.languages import speak
from game.learning.coach import Attempt
from tests.game.driver import Driver


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    speak("en")


@pytest.mark.parametrize(
    ("game", "options", "ending"),
    [
        ("mistfall", {"heroes": "warden,warden"}, "ningún héroe puede estar dos veces en el grupo."),
        ("mistfall", {"difficulty": "x"}, "debe ser uno de estos: 'easy', 'normal', 'hard'."),
        ("mistfall", {"quest": "x"}, "two_seals, drowning_white."),
        ("kingdom", {"duels": "x"}, "debe ser true o false."),
        ("realm", {"season": "x"}, "debe ser uno de estos"),
    ],
)
def test_an_option_is_refused_in_the_language(game, options, ending):
    with pytest.raises(OptionError) as caught:
        engine.new_match(game, 1, 1, options)
    speak("es")
    assert ending in explain(caught.value)


def test_the_system_gives_its_reason_in_the_language():
    speak("it")
    error = SaveError("save-unwritable", path="a", reason=os.strerror(errno.ENOSPC))
    assert explain(error) == "Impossibile salvare la partita in a: il disco è pieno."
    assert reasons.translated("Save") == "Save"


def test_the_plain_reasons_are_the_engines():
    """One that is reworded there would otherwise go back to English unnoticed."""
    sources = (path.read_text("utf-8") for path in Path(engine.__file__).parent.rglob("*.py"))
    everything = "".join(sources)
    assert [reason for reason in reasons.PLAIN if f'"{reason}"' not in everything] == []


@pytest.mark.parametrize(
    ("code", "query", "title"),
    [
        ("es", "EXPLORACION", "Exploración"),
        ("es", "pociones curativas", "Poción curativa"),
        ("es", "¿cómo puedo huir?", "La huida"),
        ("es", "descanso", "Descansar"),
        ("es", "cálices", "Cáliz de la Vida"),
        ("it", "l'orco", "Orco"),
        ("it", "aquila", "Nido dell'aquila"),
        ("it", "asce", "Ascia di drago"),
        ("it", "basilischi", "Basilisco"),
        ("it", "riposo", "Riposare"),
    ],
)
def test_the_search_forgives_the_languages_endings_and_accents(code, query, title):
    speak(code)
    book = catalog.part("kingdom", "reference").book()
    assert book.search(query)[0].title == title


@pytest.mark.parametrize("game", ["kingdom", "mistfall"])
def test_the_language_changes_in_the_middle_of_a_lesson(game, tmp_path):
    with Driver(tmp_path) as driver:
        Attempt(game, 0).begin(driver.app)
        driver.settle()
        driver.click("coach:next")
        english = list(driver.ui.texts)
        driver.app.change_language("it")
        driver.settle()
        assert [text for text in driver.ui.texts if text in english and text.count(" ") > 3] == []
        driver.app.change_language("en")
        driver.settle()
        assert list(driver.ui.texts) == english


def test_the_language_changes_on_the_title_screen(tmp_path):
    with Driver(tmp_path) as driver:
        driver.click("title:game:mistfall")
        english = set(driver.ui.texts)
        driver.app.change_language("es")
        driver.settle()
        assert driver.shows("Mistfall, en solitario")
        assert [text for text in english.intersection(driver.ui.texts) if text.count(" ") > 2] == []
