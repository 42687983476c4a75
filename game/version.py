"""The release, which packaging also reads from here."""

VERSION = "1.0.0"
