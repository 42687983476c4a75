"""10.E.7: playing with two or three sets."""

from game.realm.language import _
from game.reference.writing import article, at_this_table, bullets

ARTICLES = (
    article(
        "combined_realms",
        _("Combined realms"),
        "10.E.7",
        _("double triple two three sets copies larger map numeral"),
        _(
            "Two or three sets make one Realm of 40 or 60 tiles, with a Setup Card for each set. Tiles, map "
            "chits and treasure cards are all shuffled together, and so are the natives' weapons and horses."
        ),
        _(
            "A piece of the second set is marked II, on a blue disc, and one of the third III, on a purple "
            "shield. The mark says which Setup Card it answers to."
        ),
        bullets(
            _(
                "__Characters__ come from any set, so there may be three Amazons. You start at a dwelling of "
                "your own set. Your [friends and enemies](relationships) and your advantages hold for all."
            ),
            _(
                "__Chits and dwellings__ [summon](summoning) only from their own set's card, wherever they "
                "lie, and denizens go back to their own card."
            ),
            _("__Sites__ hold their own set's box. Lost Keys fit only their set's Chest, Vault and Crypt."),
            _(
                "__Natives__ of different sets are separate groups. Prices are the same everywhere, but a "
                "card earns its fame only from the group of its own set."
            ),
            _("[Missions and campaigns](missions) concern only their own set's dwellings and denizens."),
        ),
        _(
            "One monster roll serves every card. With separate rolls each card has its own, so that few days "
            "are quiet."
        ),
        at_this_table(_("The Setup Card, and the choice of characters, have a tab for each set.")),
    ),
)
