import ast
import re
import sys
from pathlib import Path

import pygame
import pytest
from babel.messages import Message

import engine
from art.lettering import Span
from game import catalog, words
from game.cli import main
from game.grammar import grammar_of
from game.languages import speak, system_language
from game.settings import Folders, load_settings
from game.words import Phrase, rich
from tests.game.driver import Driver

ROOT = Path(__file__).parents[2]
sys.path.append(str(ROOT / "build"))
import translations  # noqa: E402


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    speak("en")


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_ES", "LC_ALL": "it_CH"}, "it"),
        ({"LANGUAGE": "ca:es:en", "LANG": "ca_ES"}, "es"),
        ({"LANG": "de_DE"}, "en"),
        ({"LANG": "est"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_language_follows_the_system(environment, code):
    assert system_language(environment) == code


@pytest.mark.parametrize(
    ("code", "template", "value", "text"),
    [
        ("es", "<El>{x} está herid<x:o/a>.", "Amazona", "La Amazona está herida."),
        ("es", "Golpea <al>{x}.", "Enano", "Golpea al Enano."),
        ("es", "<El>{x} rot<x:o/a/os/as>", "hacha", "El hacha rota"),
        ("es", "<El>{x} rot<x:o/a/os/as>", "Botas élficas", "Las Botas élficas rotas"),
        ("es", "Turno <de>{x}", "el Capitán", "Turno del Capitán"),
        ("es", "Turno <de>{x}", "El Cid", "Turno de El Cid"),
        ("es", "Turno <de>{x}", "{x} <x:a/b>", "Turno de {x} <x:a/b>"),
        ("it", "<Il>{x} è ferit<x:o/a>.", "Strega", "La Strega è ferita."),
        ("it", "Turno <del>{x}", "Elfo", "Turno dell'Elfo"),
        ("it", "Turno <del>{x}", "Stregone", "Turno dello Stregone"),
        ("it", "<Al>{x}", "Orchi", "Agli Orchi"),
        ("it", "<un>{x}", "ascia", "un'ascia"),
        ("it", "Entra <in>{x}", "l'antro", "Entra nell'antro"),
        ("it", "<del>{x}", "[Nano](piece:dwarf)", "del [Nano](piece:dwarf)"),
    ],
)
def test_articles_and_endings_agree(code, template, value, text):
    speak(code)
    assert Phrase(template).format(x=value) == text
    assert "".join(span.text for span in rich(Phrase(template), x=Span(value))) == text


@pytest.mark.parametrize(
    ("english", "text", "fault"),
    [
        ("{who} hides.", "<El>{who} se esconde.", None),
        ("{who} hides.", "", "no translation"),
        ("{who} hides.", "{quien} se esconde.", "its placeholders differ"),
        ("{who} hides.", "Se esconde.", "its placeholders differ"),
        ("{who} hides.", "{who se esconde.", "a stray brace"),
        ("{who} hides.", "<Il>{who} se esconde.", "the directive for “Il” is unknown"),
        ("{who} hides.", "<El> {who} se esconde.", "a directive is malformed"),
        ("See [caves](cave).", "Ver [cuevas](cueva).", "its links or bold marks differ"),
        (("A day", "{n} days"), ("{n} día", "{n} días"), None),
        (("A day", "{n} days"), ("Un día", ""), "no translation"),
        (("A day", "{n} days"), ("Un día", "Días"), "its placeholders differ"),
    ],
)
def test_the_check_finds_faulty_translations(english, text, fault):
    assert translations.fault_of(Message(english, text), "es") == fault


@pytest.mark.parametrize("game", engine.games())
def test_a_game_asks_its_own_catalogue(game):
    """Its messages are not in the shared one, which would leave them in English."""
    borrowed = [
        path.name
        for path in (ROOT / "game" / game).rglob("*.py")
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ImportFrom) and node.module == "game.words"
        if {alias.name for alias in node.names} & {"_", "ngettext", "pgettext"}
    ]
    assert not borrowed


def test_no_message_is_marked_inside_a_call_that_translates():
    """Babel does not extract the `N_` in `_(TABLE.get(key, N_("...")))`, so it would stay in English."""
    nested = re.compile(r"\b_\(\s*[\w.]+\((?:[^()]|\([^()]*\))*\bN_\(")
    assert not [path.name for path in (ROOT / "game").rglob("*.py") if nested.search(path.read_text("utf-8"))]


@pytest.mark.parametrize("code", translations.TRANSLATED)
def test_a_noun_has_one_gender(code):
    lists = [
        translations.tomllib.loads(path.read_text("utf-8")) for path in (words.LOCALES / code).glob("nouns/*")
    ]
    listed = [(noun.lower(), key) for one in lists for key in one.keys() - {"proper"} for noun in one[key]]
    assert listed
    assert [pair for pair in listed if grammar_of(code).nouns[pair[0]].name.lower() != pair[1]] == []


@pytest.mark.parametrize("game", engine.games())
def test_the_language_changes_in_the_middle_of_a_game(game, tmp_path):
    match = engine.new_match(game, 1, 5, catalog.entry(game).quick_options)
    with Driver(tmp_path, match) as driver:
        driver.app.change_settings(hints=False)
        driver.settle()
        english, asked, blurb = list(driver.ui.texts), match.decision, catalog.entry(game).blurb
        driver.click("menu")
        driver.click("menu:settings")
        driver.click("language:es")
        assert driver.shows("Idioma")
        driver.key(pygame.K_RETURN)
        assert driver.shows("Deshacer") and catalog.entry(game).blurb != blurb
        assert [text for text in driver.ui.texts if text in english and text.count(" ") > 3] == []
        assert load_settings(Folders.inside(tmp_path).settings_file)[0].language == "es"
        driver.app.change_language("en")
        driver.settle()
        assert (list(driver.ui.texts), match.decision) == (english, asked)


@pytest.mark.parametrize(
    "arguments", [["--lang", "it", "simulate", "ludo"], ["simulate", "ludo", "--lang=it"]]
)
def test_the_command_line_speaks_the_language(arguments, capsys):
    assert main(arguments) == 1
    assert "gioco" in capsys.readouterr().err


def test_an_unknown_language_is_refused(capsys):
    assert main(["--lang", "tlh"]) == 2
    assert "“tlh” is not one of the languages: en, es, it" in capsys.readouterr().err
