"""A match and its autosave."""

from engine import Match
from game.autosaver import Autosaver


class SavedMatch:
    def __init__(self, match: Match, autosaver: Autosaver | None) -> None:
        self.match = match
        self._autosaver = autosaver

    @property
    def saved(self) -> bool:
        """Whether the last autosave worked."""
        self.finish_saving()
        return self._autosaver is not None and not self._autosaver.failing

    @property
    def saving_fails(self) -> bool:
        """As far as is known, without waiting for the write in hand."""
        return self._autosaver is not None and self._autosaver.failing

    @property
    def writing(self) -> bool:
        """Whether a change made now would have to wait for the autosave."""
        return self._autosaver is not None and self._autosaver.busy

    def frame_drawn(self) -> None:
        if self._autosaver:
            self._autosaver.hurry()

    def _save(self) -> None:
        if self._autosaver:
            self._autosaver.write(self.match)

    def save_now(self) -> bool:
        self._save()
        return self.saved

    def finish_saving(self) -> None:
        """The autosave reads the match from another thread, so the match must wait for it to change."""
        if self._autosaver:
            self._autosaver.wait()
