"""What is wrong with a pack, in words."""

from engine import GameError
from game import catalog
from game.errors import one_line, values_of
from game.words import N_, _

MOST_LISTED = 14
_FAULTS = {
    "pack-foreign": N_("This is neither a folder nor a sound zip."),
    "pack-unreadable": N_("It cannot be read: {reason}."),
    "pack-unwritable": N_("The installed packs cannot be changed: {reason}."),
    "pack-no-manifest": N_("There is no pack.toml, so this is not a content pack."),
    "pack-several": N_("There are several packs here. Take them one at a time: {known}."),
    "pack-empty": N_("The pack adds nothing. Write its pieces in one of these: {known}."),
    "pack-outside": N_("This file lies outside the pack's folder."),
    "pack-link": N_("A pack holds ordinary files only, and no links."),
    "pack-locked": N_("Zip it again, with ordinary compression and no password."),
    "pack-too-large": N_("A pack holds at most {limit} MB."),
    "pack-too-many-files": N_("A pack holds at most {limit} files."),
    "pack-too-much-text": N_("A pack's TOML files hold at most {limit} MB in all."),
    "pack-too-many-pieces": N_("A pack holds at most {limit} pieces for one game."),
    "pack-too-deep": N_("Tables and lists may be nested {limit} deep at most."),
    "pack-encoding": N_("This is not UTF-8 text. Save it again as UTF-8."),
    "pack-syntax": N_("Line {line} is not sound TOML ({reason}): {value}"),
    "pack-unknown-game": N_("Name each file, or its folder, after its game: {known}."),
    "pack-other-game": N_("This pack has nothing for {title}."),
    "pack-too-few-heroes": N_("The packs leave too few heroes for a party of {party}: there are {count}."),
    "pack-unknown-field": N_("There is no such field."),
    "pack-unknown-word": N_("“{value}” is not one of the choices here."),
    "pack-missing": N_("This field is missing."),
    "pack-twice": N_("This is already given in {other}."),
    "pack-bad-key": N_("A key has 1 to {limit} letters or digits."),
    "pack-bad-value": N_("“{value}” is not of the right form."),
    "pack-bad-colour": N_("Write a colour like “#b07020”, not “{value}”."),
    "pack-not-number": N_("This must be a whole number, not “{value}”."),
    "pack-not-text": N_("This must be text, in quotes."),
    "pack-not-switch": N_("This must be true or false, not “{value}”."),
    "pack-not-list": N_("This must be a list, in square brackets."),
    "pack-not-table": N_("This must be a table of fields."),
    "pack-too-small": N_("This must be at least {limit}, not {value}."),
    "pack-too-great": N_("This must be at most {limit}, not {value}."),
    "pack-out-of-range": N_("This must be from {least} to {most}, not {value}."),
    "pack-too-few": N_("This list is too short: it needs {limit}."),
    "pack-too-many": N_("This list is too long: it takes {limit}."),
    "pack-empty-text": N_("This cannot be empty."),
    "pack-long-text": N_("This is longer than {limit} letters."),
    "pack-no-picture": N_("The pack has no PNG, JPEG or WebP picture called “{value}”."),
    "pack-which-picture": N_("Several pictures are called “{value}”: {known}."),
    "pack-picture-bytes": N_("A picture's file holds at most {limit} MB."),
    "pack-picture-size": N_("A picture is at most {limit} pixels wide and high."),
    "pack-bad-picture": N_("This picture is damaged, or is not a PNG, JPEG or WebP."),
    "pack-unknown-icon": N_("There is no pictogram called “{value}”."),
}


def explain(error: GameError) -> str:
    """The pack, the file and the field, as far as they are known; then the fault, and what might mend it."""
    values = values_of(error)
    if error.key == "pack-rule":
        fault = catalog.part(values["game"], "packs").rule_text(values["rule"]) if "game" in values else ""
        sentences = [fault.format_map(values) if fault else values["rule"]]
    else:
        sentences = [_(_FAULTS[error.key]).format_map(values)]
    known = error.values.get("known")
    if values.get("near"):
        sentences.append(_("Did you mean “{word}”?").format(word=values["near"]))
    elif (
        error.key in ("pack-unknown-field", "pack-unknown-word") and isinstance(known, list | tuple) and known
    ):
        listed = one_line([*known[:MOST_LISTED], *["…"] * (len(known) > MOST_LISTED)])
        sentences.append(_("The choices are: {known}.").format(known=listed))
    place = [values[name] for name in ("path", "file", "field") if values.get(name)]
    return ": ".join([*place, " ".join(sentences)])
