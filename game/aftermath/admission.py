"""Which finished matches enter the hall of fame, and as what."""

import hashlib
import json
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from engine import Match
from game import seed_code
from game.aftermath.hall import Entry, Hall, HallError
from game.aftermath.part import aftermath_of
from game.learning import LESSON_NOTE
from game.seating import Seating
from game.words import _

if TYPE_CHECKING:
    from game.app import App


def fingerprint(match: Match) -> str:
    """The same in every copy of a save. Options are left out, as a later release may list more of them."""
    played = [match.game, match.players, match.seed, [(move.id, move.digest) for move in match.record.moves]]
    return hashlib.sha256(json.dumps(played).encode()).hexdigest()[:24]


def why_left_out(match: Match) -> str | None:
    if LESSON_NOTE in match.notes:
        return _("Lessons stay out")
    if match.options.get("packs"):
        return _("Games with packs stay out")
    if not match.ranked:
        return _("Unranked games stay out")
    if len(Seating.of(match).ever_computer(match.players)) == match.players:
        return _("The computer stays out")
    return None


def entries_for(match: Match) -> list[Entry]:
    """One for each seat that only people have played."""
    result, part, seating = match.result, aftermath_of(match.game), Seating.of(match)
    if result is None or why_left_out(match):
        return []
    identity, now = fingerprint(match), datetime.now(UTC)
    return [
        Entry(
            match=identity,
            seat=seat,
            game=match.game,
            league=part.league({**match.options, "players": match.players, "chapter": match.chapter}),
            name=seating.name(seat),
            character=character or "",
            score=result.scores[seat],
            won=seat in result.winners,
            time=now,
            players=match.players,
            chapter=match.chapter,
            options=match.options,
            code=seed_code.encode(match) if seed_code.can_encode(match) else "",
        )
        for seat, character in enumerate(part.played_by(match.view(None)))
        if seat not in seating.ever_computer(match.players)
    ]


def admit(app: "App", match: Match) -> str:
    """Enters a finished match, unless it is in already. Returns a few words on how it stands there."""
    newcomers = entries_for(match) if app.folders else []
    if not (app.folders and newcomers):
        return why_left_out(match) or ""
    hall, first = Hall.of(app.folders), newcomers[0]
    try:
        entries = hall.enter(newcomers)
    except HallError as error:
        app.ui.refuse(str(error))
        return _("Could not be entered")
    if hall.notice:
        app.ui.refuse(hall.notice)
    league = [entry.match for entry in entries if (entry.game, entry.league) == (first.game, first.league)]
    if first.match not in league:
        return _("Not among the best")
    return _("Place {place} of {count}").format(place=league.index(first.match) + 1, count=len(league))
