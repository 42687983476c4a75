"""This game's own catalogue of translations."""

from game.words import Catalogue

_catalogue = Catalogue("realm")
_, ngettext, pgettext = _catalogue.gettext, _catalogue.ngettext, _catalogue.pgettext
