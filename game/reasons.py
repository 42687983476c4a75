"""The clauses that say why something failed, which the engine, pydantic and the system give in English."""

import errno
import os

from engine.core.errors import Reason
from game.words import N_, SOURCE_LANGUAGE, _, language

_OF_THE_SYSTEM = {
    os.strerror(code): message
    for codes, message in (
        ((errno.EACCES, errno.EPERM), N_("permission is denied")),
        ((errno.ENOSPC, errno.EDQUOT), N_("the disk is full")),
        ((errno.EROFS,), N_("the disk is read-only")),
        ((errno.ENOENT,), N_("there is no such file or folder")),
        ((errno.EISDIR,), N_("it is a folder")),
        ((errno.ENOTDIR, errno.EEXIST), N_("a file is in the way")),
        ((errno.ENAMETOOLONG,), N_("the name is too long")),
        ((errno.EFBIG,), N_("the file is too large")),
        ((errno.EIO,), N_("the disk has a fault")),
    )
    for code in codes
}
_KEYED = {
    key: message
    for keys, message in (
        ("one-of literal_error enum", N_("it must be one of {expected}")),
        ("party-too-large", N_("a party has at most {most} heroes")),
        ("unknown-name", N_("{name} does not exist, or cannot be used so")),
        ("beyond-race", N_("its {name} is beyond the limit of its race")),
        ("int_parsing int_type int_from_float", N_("it must be a whole number")),
        ("bool_parsing bool_type", N_("it must be true or false")),
        ("string_type", N_("it must be text")),
        ("tuple_type list_type frozen_set_type", N_("it must be a list")),
        ("dict_type model_type dataclass_type", N_("it must be a table of fields")),
        ("greater_than_equal", N_("it must be at least {ge}")),
        ("greater_than", N_("it must be more than {gt}")),
        ("less_than_equal", N_("it must be at most {le}")),
        ("less_than", N_("it must be less than {lt}")),
        ("too_short string_too_short", N_("it is too short: the least is {min_length}")),
        ("too_long string_too_long", N_("it is too long: the most is {max_length}")),
        ("string_pattern_mismatch", N_("it is not of the right form")),
        ("missing", N_("it is missing")),
        ("extra_forbidden", N_("there is no such field")),
    )
    for key in keys.split()
}
# A reason with no values is its own key.
PLAIN = (
    N_("each seat has one colour, and no two the same"),
    N_("there are more of them than seats"),
    N_("no hero can be in the party twice"),
    N_("should be a character"),
    N_("it takes a seat, so there must be two or more"),
    N_("a campaign has its own adventures"),
    N_("a home-made adventure comes from a file, and goes with no other"),
    N_("a campaign has adventures of its own"),
    N_("it must hold a hero for each seat, and all those named"),
    N_("a hero has something from a pack that is in neither packs nor lent"),
    N_("a hero holds or wears what it cannot"),
    N_("no hero can go twice"),
    N_("a dead or captive hero cannot set out"),
    N_("a hero made with 30 coins goes on its first adventure alone"),
    N_("a party of three or more needs a fighter, a seeker and a spellcaster"),
    N_("no two heroes may know the same spell"),
    N_("a name is one line of plain text"),
    N_("it knows a spell twice"),
    N_("a ready hero begins as it is printed"),
    N_("it is a whole number from 1"),
    N_("a doorway joins two squares that share an edge"),
    N_("missions to retrieve, rescue and seal have objectives, and no others do"),
    N_("a mission retrieves one thing"),
    N_("a mission to escape has exits"),
)


def translated(reason: object) -> str:
    """One that we do not know, such as a parser's, stays as it came."""
    text = str(reason)
    if language() == SOURCE_LANGUAGE:
        return text
    if isinstance(reason, Reason) and reason.key in _KEYED:
        values = dict(reason.values)
        if "expected" in values:  # pydantic ends its list with an English word
            values["expected"] = str(values["expected"]).replace("' or '", "', '")
        return _(_KEYED[reason.key]).format_map(values)
    if isinstance(reason, Reason):
        text = str(reason.values.get("error", text))
    return _(text) if text in PLAIN else _(_OF_THE_SYSTEM.get(text, "")) or text
