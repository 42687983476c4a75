"""`realmtable replay`: whether a bug report still leads to its error."""

import os
import traceback
from argparse import Namespace

from pydantic import ValidationError

from game import reports
from game.commands.arguments import CommandError
from game.commands.graphics import require_libraries
from game.commands.matches import load
from game.errors import one_line
from game.words import _


def run(request: Namespace) -> None:
    match = load(request.path)
    try:
        report = reports.Report.model_validate(match.notes.get(reports.NOTE))
    except ValidationError as error:
        raise CommandError(_("{path} is a save, but not a bug report.").format(path=request.path)) from error
    require_libraries()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.replay import replay

    reported = _("Reported by Realmtable {version}: {error}")
    print(one_line(reported.format(version=report.version, error=report.error)), flush=True)
    try:
        replay(match, report)
    except Exception as error:
        traceback.print_exc()
        met = reports.signature(error)
        same = met == report.error
        verdict = _("The error happened again: {error}") if same else _("Another error happened: {error}")
        raise CommandError(verdict.format(error=met)) from error
    print(_("The replay ended without an error."))
