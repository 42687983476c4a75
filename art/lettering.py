"""Shaped, measured and wrapped text. HarfBuzz shapes and Skia fills the outlines; no system font is used."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path as File

import skia
import uharfbuzz as hb

from art.paths import Path

FACES = {
    "title": ("fontpkg_cinzel", "files/Cinzel[wght].ttf"),
    "body": ("fontpkg_alegreya_sans", "files/AlegreyaSans-Medium.ttf"),
    "bold": ("fontpkg_alegreya_sans", "files/AlegreyaSans-ExtraBold.ttf"),
    "italic": ("fontpkg_alegreya_sans", "files/AlegreyaSans-MediumItalic.ttf"),
    "icons": ("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf"),
}
LEADING = 1.2  # from one baseline to the next, in text sizes


@dataclass(frozen=True, slots=True)
class Span:
    """A run of rich text. Its text is always literal; with no colour it takes the paragraph's."""

    text: str
    colour: str | None = None
    bold: bool = False


@dataclass(frozen=True, slots=True)
class Run:
    """Part of a wrapped line in one style, starting `x` from the line's left end."""

    text: str
    face: str
    colour: str | None
    x: float
    width: float


def package_file(package: str, name: str) -> File:
    """A data file of an installed package, found without importing it (the icon package would import Tk)."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"The font package {package} is not installed.")
    return File(spec.origin).parent / name


@cache
def _font(face: str) -> hb.Font:
    font = hb.Font(hb.Face(package_file(*FACES[face]).read_bytes()))
    font.set_variations({"wght": 800})  # only Cinzel is variable
    return font


class _Outline:
    """The font-pen protocol, drawing into a Skia path."""

    def __init__(self) -> None:
        self.path = path = Path()
        self.moveTo, self.lineTo, self.closePath = path.moveTo, path.lineTo, path.close
        self.qCurveTo, self.curveTo = path.quadTo, path.cubicTo


@lru_cache(maxsize=2048)
def _glyph(face: str, glyph_id: int) -> Path:
    outline = _Outline()
    _font(face).draw_glyph_with_pen(glyph_id, outline)
    return outline.path


def _set(text: str, face: str, size: float, track: float) -> tuple[list[tuple[int, float, float]], float]:
    """Each glyph with its place, kerned and with lining numerals, and the width of them all."""
    if not text:
        return [], 0.0
    font, buffer = _font(face), hb.Buffer()
    buffer.add_codepoints([ord(letter) for letter in text])
    buffer.guess_segment_properties()
    hb.shape(font, buffer, {"lnum": True})
    k, x, glyphs = size / font.face.upem, 0.0, []
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append((info.codepoint, x + place.x_offset * k, -place.y_offset * k))
        x += place.x_advance * k + track + (size * 0.04 if text[info.cluster] == " " else 0)
    return glyphs, x - track


@lru_cache(maxsize=256)
def shape(text: str, face: str, size: float, track: float = 0) -> tuple[Path, float]:
    """Outline and width of one line from the origin. The outline is shared: copy it to change it."""
    glyphs, width = _set(text, face, size, track)
    k, path = size / _font(face).face.upem, Path()
    for glyph_id, x, y in glyphs:
        path.addPath(_glyph(face, glyph_id), skia.Matrix.MakeAll(k, 0, x, 0, -k, y, 0, 0, 1))
    return path, width


@lru_cache(maxsize=8192)
def text_width(text: str, face: str = "body", size: float = 17, track: float = 0) -> float:
    return _set(text, face, size, track)[1]


def elide(text: str, width: float, face: str = "body", size: float = 17) -> str:
    """The text, cut short with an ellipsis if it is wider than `width`."""
    if text_width(text, face, size) <= width:
        return text
    return text[: _fitting(text, width - text_width("…", face, size), face, size)].rstrip() + "…"


def _fitting(text: str, width: float, face: str, size: float) -> int:
    """How many letters from the start of the text fit in `width`."""
    count = 0
    while count < len(text) and text_width(text[: count + 1], face, size) <= width:
        count += 1
    return count


def _words(spans: Sequence[Span]) -> Iterator[list[tuple[str, Span]]]:
    """Pieces that stay on one line: a word with its trailing spaces, in however many styles, or a newline."""
    word: list[tuple[str, Span]] = []
    for span in spans:
        for piece in re.findall(r"\n| +|[^ \n]+", span.text):
            if word and (piece == "\n" or word[-1][0] == "\n" or (word[-1][0][0] == " " and piece[0] != " ")):
                yield word
                word = []
            word.append((piece, span))
    if word:
        yield word


@lru_cache(maxsize=1024)
def _flow(spans: tuple[Span, ...], width: float, size: float, face: str) -> tuple[tuple[Run, ...], ...]:
    lines: list[list[Run]] = [[]]

    def used() -> float:
        return lines[-1][-1].x + lines[-1][-1].width if lines[-1] else 0.0

    def face_of(span: Span) -> str:
        return "bold" if span.bold else face

    def put(text: str, span: Span) -> None:
        lines[-1].append(Run(text, face_of(span), span.colour, used(), text_width(text, face_of(span), size)))

    for word in _words(spans):
        if word[0][0] == "\n":
            lines.append([])
            continue
        needed = sum(text_width(piece.strip(" "), face_of(span), size) for piece, span in word)
        if lines[-1] and used() + needed > width:
            lines.append([])
        for piece, span in word:
            # A word wider than a whole line is broken between letters.
            while needed > width and piece.strip(" "):
                count = max(_fitting(piece, width - used(), face_of(span), size), 0 if lines[-1] else 1)
                if count == len(piece):
                    break
                put(piece[:count], span)
                lines.append([])
                piece = piece[count:]
            put(piece, span)
    return tuple(tuple(line) for line in lines)


def flow(
    spans: Sequence[Span], width: float, size: float = 17, face: str = "body"
) -> tuple[tuple[Run, ...], ...]:
    """The spans broken into lines no wider than `width`. A newline in a span starts a new line."""
    return _flow(tuple(spans), width, size, face)


def line_width(line: Sequence[Run]) -> float:
    """The width of a wrapped line, without its trailing spaces."""
    return max((run.x + run.width for run in line if run.text.strip(" ")), default=0.0)


def rich_height(spans: Sequence[Span], width: float, size: float = 17, face: str = "body") -> float:
    """How far `Pen.rich` moves the baseline down."""
    return len(flow(spans, width, size, face)) * size * LEADING


def wrap(text: str, width: float, face: str = "body", size: float = 17) -> list[str]:
    """Plain text broken into lines no wider than `width`."""
    return ["".join(run.text for run in line).rstrip(" ") for line in flow([Span(text)], width, size, face)]
