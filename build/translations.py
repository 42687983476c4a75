"""Keeps the catalogues in game/locale in step with the code.

python -m build.translations update    adds new messages, drops unused ones, and compiles
python -m build.translations check     fails on whatever is missing, mismatched or not compiled
"""

import argparse
import io
import re
import sys
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.catalog import ENTRIES
from game.grammar import DIRECTIVE, LOCALES, grammar_of
from game.words import LANGUAGES, SHARED, SOURCE_LANGUAGE

ROOT = Path(__file__).resolve().parent.parent
DOMAINS = (SHARED, *ENTRIES)
TRANSLATED = tuple(code for code in LANGUAGES if code != SOURCE_LANGUAGE)
NAMED_IN_DATA = {"realm": "engine/realm/data"}

_IN_CONTEXT = ((1, "c"), 2)
_KEYWORDS: Any = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": _IN_CONTEXT, "NP_": _IN_CONTEXT}
_HEADER = "# Realmtable. Model-made translation: no native speaker has reviewed it."
_CHANGING_HEADERS = re.compile(r'^"(POT-Creation|PO-Revision)-Date: .*\n|^"Generated-By: .*\n', re.MULTILINE)
_EPOCH = datetime(2027, 1, 1, tzinfo=UTC)
_PERCENT = re.compile(r"%(?:\(\w+\))?[sr]\b")
_LINK = re.compile(r"\]\(([^)\s]+)\)")


def _sources(domain: str) -> list[Path]:
    paths = sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix)
    folders = {path: path.relative_to(ROOT).parts[1] for path in paths}
    return [path for path in paths if domain == (folders[path] if folders[path] in ENTRIES else SHARED)]


def _names_in(data: object) -> Iterator[tuple[str, str | None]]:
    """Each with its context."""
    if isinstance(data, dict):
        for key, context in (("name", None), ("title", "stage")):
            if isinstance(data.get(key), str):
                yield data[key], context
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            yield from _names_in(part)


@cache
def template(domain: str) -> Catalog:
    """Locations have no line numbers, which would change with every edit."""
    found = Catalog(domain=domain)
    if folder := NAMED_IN_DATA.get(domain):
        for path in sorted((ROOT / folder).glob("*.toml")):
            for name, context in _names_in(tomllib.loads(path.read_text("utf-8"))):
                found.add(name, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    for path in _sources(domain):
        for _line, text, _comments, context in extract_from_file("python", path, _KEYWORDS):
            found.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return found


def path_of(language: str, domain: str) -> Path:
    return LOCALES / language / "LC_MESSAGES" / f"{domain}.po"


def merged(language: str, domain: str) -> Catalog:
    """Today's messages, with the translations that there are."""
    path = path_of(language, domain)
    kept = read_po(io.BytesIO(path.read_bytes())) if path.exists() else Catalog()
    catalogue = Catalog(
        language,
        domain,
        _HEADER,
        project="Realmtable",
        version="1",
        msgid_bugs_address="-",
        last_translator="A language model",
        language_team="-",
        fuzzy=False,
    )
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    for message in template(domain):
        if message.id:
            old = kept.get(message.id, message.context)
            text = old.string if old and old.id == message.id and not old.fuzzy else None
            added = catalogue.add(message.id, text, message.locations[:1], context=message.context)
            added.flags.clear()  # Babel takes "5% of" for a format
    return catalogue


def forms(text: Any) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (text or "",)


def _fields(text: str) -> set[tuple[str, str | None, str | None]]:
    return {(name, spec, kind) for _text, name, spec, kind in Formatter().parse(text) if name is not None}


def _fault(english: str, text: str, language: str, all_english: str) -> str | None:
    """A singular may also use the placeholders that only the English plural has."""
    if not text:
        return "no translation"
    try:
        fields = _fields(text)
    except ValueError:
        return "a stray brace"
    if not _fields(english) <= fields <= _fields(all_english):
        return "its placeholders differ"
    if _PERCENT.findall(text) != _PERCENT.findall(english):
        return "its placeholders differ"
    if sorted(_LINK.findall(text)) != sorted(_LINK.findall(english)) or text.count("__") % 2:
        return "its links or bold marks differ"
    for word, _following, named, _endings in DIRECTIVE.findall(text):
        if not (grammar_of(language).knows(word) if word else named in {field[0] for field in fields}):
            return f"the directive for “{word or named}” is unknown"
    if DIRECTIVE.sub("", text).count("<") > english.count("<"):
        return "a directive is malformed"
    return None


def fault_of(message: Message, language: str) -> str | None:
    english, texts = forms(message.id), forms(message.string)
    if len(english) != len(texts):
        return "no translation"
    faults = (_fault(*pair, language, " ".join(english)) for pair in zip(english, texts, strict=True))
    return next(filter(None, faults), None)


def _written(catalogue: Catalog) -> str:
    text = io.BytesIO()
    write_po(text, catalogue, width=0, include_lineno=False)
    return _CHANGING_HEADERS.sub("", text.getvalue().decode())


def _compiled(catalogue: Catalog) -> bytes:
    """With a fixed date, so that the same messages give the same bytes."""
    catalogue.creation_date = catalogue.revision_date = _EPOCH
    binary = io.BytesIO()
    write_mo(binary, catalogue)
    return binary.getvalue()


def write(catalogue: Catalog) -> None:
    path = path_of(str(catalogue.locale), str(catalogue.domain))
    path.write_text(_written(catalogue), "utf-8", newline="\n")
    path.with_suffix(".mo").write_bytes(_compiled(catalogue))


def faults(language: str, domain: str) -> Iterator[str]:
    catalogue, path = merged(language, domain), path_of(language, domain)
    name = f"{language}/{path.name}"
    for message in catalogue:
        if message.id and (fault := fault_of(message, language)):
            yield f"{name}: {fault}: {forms(message.id)[0]!r}"
    compiled = path.with_suffix(".mo")
    if not compiled.exists() or compiled.read_bytes() != _compiled(catalogue):
        yield f"{name}: out of date; run `python -m build.translations update`"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=("update", "check"))
    catalogues = [(language, domain) for language in TRANSLATED for domain in DOMAINS]
    if parser.parse_args().task == "update":
        for language, domain in catalogues:
            write(merged(language, domain))
    found = [fault for catalogue in catalogues for fault in faults(*catalogue)]
    print(*found, f"{len(found)} faults in the translations", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
