"""The engine's errors in words."""

from engine import GameError
from game.reasons import translated
from game.words import _

_LONGEST_VALUE = 300


def explain(error: GameError) -> str:
    """One translated line that names the cause."""
    if error.key.startswith("pack-"):
        from game.packs import faults  # here, as it stands on this module

        return faults.explain(error)
    message = _messages().get(error.key)
    if message is None:
        return _("That cannot be done: {cause}.").format(cause=one_line(error))
    return message.format_map(values_of(error))


def values_of(error: GameError) -> dict[str, str]:
    return {
        name: one_line(translated(value) if name == "reason" else value)
        for name, value in error.values.items()
    }


def one_line(value: object) -> str:
    """Text from a user or a file, made safe to show within a line."""
    if isinstance(value, list | tuple):
        value = ", ".join(map(str, value))
    text = str(value)
    if len(text) > _LONGEST_VALUE:
        text = f"{text[: _LONGEST_VALUE // 2]}…{text[-_LONGEST_VALUE // 2 :]}"
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def _messages() -> dict[str, str]:
    return {
        "unknown-game": _("There is no game called “{game}”. The games are: {known}."),
        "players": _("This game seats {fewest} to {most} players, not {players}."),
        "seed": _("A seed is a whole number, not “{seed}”."),
        "seed-or-code": _(
            "The seed must be a whole number of up to {digits} digits, or a seed code. "
            "Leave it empty for a random game."
        ),
        "code-symbol": _("A seed code never has “{symbol}” in it. Check it against the original."),
        "code-typo": _("That seed code has a typo, or a part is missing. Check it against the original."),
        "code-newer": _(
            "That seed code comes from a newer Realmtable, with a game or option that this lacks."
        ),
        "code-other-game": _("That seed code is for {game}."),
        "code-impossible": _("This game has no seed code."),
        "unknown-option": _("There is no option called “{option}”. The options are: {known}."),
        "option-value": _("The option “{option}” cannot be “{value}”: {reason}."),
        "options": _("These options do not go together: {reason}."),
        "solitaire-players": _("The solitaire rules are for one player only."),
        "too-few-seats": _(
            "These players have {characters} characters, which need as many seats, not {players}."
        ),
        "career": _(
            "“{character}” cannot be kept for seat {seat}: there is no such seat, or he is there twice."
        ),
        "needs-combat": _("“{option}” needs combat, which this learning game leaves out."),
        "needs-natives": _("“{option}” needs fights with natives, which this learning game leaves out."),
        "needs-magic": _("“{option}” needs magic, which this learning game leaves out."),
        "needs-seasons": _("“{option}” needs a season."),
        "needs-realms": _("“{option}” needs two or three realms."),
        "needs-sudden-death": _("“{option}” needs sudden death."),
        "needs-development": _("“{option}” needs development."),
        "needs-careers": _("“{option}” needs extended development."),
        "stage-is-kept": _(
            "“{option}” does not go with extended development, where each character's own stage is kept."
        ),
        "has-last-day": _("“{option}” would give the game a last day, and sudden death has none."),
        "has-no-goals": _("“{option}” multiplies the goals, and this kind of game has none."),
        "characters": _("Each seat needs a different character from this game, not “{characters}”."),
        "unknown-bot": _("There is no computer player called “{bot}”. The choices are: {known}."),
        "bot-count": _("Name one computer player, or one for each of the {players} seats, not {bots}."),
        "crash": _("The game with seed {seed} crashed at {where}: {cause}"),
        "bad-content": _("The game data in {file} is faulty at “{field}”: {reason}."),
        "game-over": _("The game is over."),
        "game-not-over": _("Only a finished game can be looked back on."),
        "no-such-chapter": _("This game has no day or round {chapter}."),
        "history-missing": _("A match played without checkpoints keeps no history."),
        "history-damaged": _("The save's record of day or round {chapter} is damaged."),
        "history-contradictory": _("The save's record of day or round {chapter} is impossible: {fault}."),
        "not-an-option": _("“{option}” is not one of the choices now."),
        "nothing-to-undo": _("There is nothing to undo."),
        "not-a-draft": _("That change would go past a roll, a secret or the end of your turn."),
        "save-missing": _("There is no file called {path}."),
        "save-unreadable": _("{path} cannot be read: {reason}."),
        "save-unwritable": _("The game could not be saved to {path}: {reason}."),
        "save-in-use": _("This game is open in another window."),
        "save-empty": _("{path} is empty."),
        "save-foreign": _("{path} is not a Realmtable save."),
        "save-damaged": _("{path} is damaged or incomplete."),
        "save-newer": _(
            "{path} was saved by a newer Realmtable (format {format}; this one reads up to {newest})."
        ),
        "save-too-large": _("{path} holds more than a save can (at most {megabytes} MB, unpacked)."),
        "save-too-deep": _("{path} is nested more deeply than a save can be ({levels} levels)."),
        "save-unshowable": _("The table cannot show the game in this save: {cause}."),
        "save-unknown-game": _("{path} holds a game that this Realmtable does not have: “{game}”."),
        "save-contradictory": _("{path} holds an impossible game: {fault}."),
        "adventure-foreign": _("{path} is not a Realmtable adventure."),
        "adventure-encoding": _("{path} is not UTF-8 text. Save it again as UTF-8."),
        "adventure-syntax": _("{path} is damaged at line {line}: {reason}."),
        "adventure-field": _("{path} is faulty at “{field}”: {reason}."),
        "adventure-too-large": _("{path} is larger than an adventure can be ({megabytes} MB)."),
        "adventure-too-deep": _("{path} is nested more deeply than an adventure can be ({levels} levels)."),
        "adventure-unplayable": _("{path} cannot be played yet. {faults}"),
        "adventure-unwritable": _("The adventure could not be saved to {path}: {reason}."),
        "hero-foreign": _("{path} is not a Realmtable hero, or is damaged."),
        "hero-newer": _("{path} comes from a newer Realmtable."),
        "hero-field": _("{path} is faulty at “{field}”: {reason}."),
        "hero-illegal": _("{path} holds a hero who breaks the rules. {breach}"),
        "hero-too-large": _("{path} is larger than a hero can be ({kilobytes} kB)."),
        "hero-unwritable": _("The hero could not be saved to {path}: {reason}."),
        "save-without-checkpoints": _("A match played without checkpoints cannot be saved."),
    }
