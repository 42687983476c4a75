from art.lettering import Span, elide, flow, rich_height, text_width, wrap
from art.pen import Pen


def test_wrapping_keeps_every_word_within_the_width():
    text = "A Dragon answers the roar and prowls to Borderland 6."
    lines = wrap(text, 120)
    assert " ".join(lines) == text
    assert max(map(text_width, lines)) <= 120


def test_a_word_wider_than_the_line_is_broken():
    lines = wrap("W" * 40, 100)
    assert "".join(lines) == "W" * 40
    assert max(map(text_width, lines)) <= 100


def test_brackets_are_only_text():
    (line,) = flow([Span("[Ana] *hides*")], 500)
    assert "".join(run.text for run in line) == "[Ana] *hides*"
    assert {run.face for run in line} == {"body"}


def test_punctuation_stays_with_the_accented_word_before_it():
    width = text_width("Meet ") + text_width("Ana", "bold") + 1
    lines = flow([Span("Meet "), Span("Ana", bold=True), Span(".")], width)
    assert ["".join(run.text for run in line) for line in lines] == ["Meet ", "Ana."]


def test_the_measured_height_is_the_painted_one():
    spans = [Span("one\n\nthree")]
    assert rich_height(spans, 200, 20) == 72
    assert Pen(0, 0, 200, 100).rich(spans, 0, 20, 200, 20) == 92


def test_eliding_shortens_only_what_is_too_wide():
    assert elide("Ana", 100) == "Ana"
    short = elide("Ana of the very long name", 100)
    assert short.endswith("…")
    assert text_width(short) <= 100
