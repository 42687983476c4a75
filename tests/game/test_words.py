from art.lettering import Span
from game.words import rich


def test_values_are_never_read_as_templates_or_markup():
    name = "{other} [b]%s"
    assert rich("{who} hides.", "#a3302a", who=name) == (Span(name, "#a3302a", True), Span(" hides."))


def test_spans_keep_their_own_look():
    quiet = Span("softly")
    assert rich("{how}{again}", how=quiet, again=(quiet, quiet)) == (quiet, quiet, quiet)
