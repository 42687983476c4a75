"""A person as the Dark Player, in the standard form or the classic one."""
