"""10.C: the advanced rules of magic."""

from game.realm.language import _
from game.reference.writing import article, at_this_table, bullets

ARTICLES = (
    article(
        "enhanced_magic",
        _("Enhanced magic"),
        "10.C.1",
        _("committed tied up recast again"),
        _(
            "[Casting](casting) ties nothing up. The Magic chit fatigues at the end of the round, and the "
            "spell can be cast again at once, so it may lie on several targets at a time."
        ),
        _("An artifact or book is free again too, but still casts only once in an evening."),
    ),
    article(
        "benevolent_spells",
        _("Benevolent spells"),
        "10.C.2",
        _("kindly friendly spells on hirelings"),
        _(
            "Day spells, Combat spells and Peace with Nature give natives no offence. You may cast them on "
            "your own [hirelings](hirelings) without treachery, and on other natives without a battle."
        ),
        _("Every other spell is resented as usual. See [how long spells last](durations)."),
    ),
    article(
        "enhanced_artifacts",
        _("Enhanced artifacts and books"),
        "10.C.3",
        _("artifact book as magic chit colour"),
        _("An active artifact or spell book serves anyone as a Magic chit of its numeral, with time 0."),
        bullets(
            _("It can __cast__ any spell of its type that you have, but only once in an evening."),
            _("It lets you __learn__ spells of its type. They score only if you still own it at the end."),
            _(
                "Its __awakened spells__ can be cast with your own Magic chits, and score if you have a chit "
                "of their type."
            ),
            _(
                "It can turn a tile, or be __enchanted__ into its colour. Until you spend that it casts "
                "nothing, has no runes to read, and cannot be traded or put away. Dropping it loses the "
                "colour."
            ),
            _("Once its colour is spent in a fight, it can cast from the next round."),
        ),
        at_this_table(
            _("It lies among your chits when you cast or enchant. A gem on its card is its colour.")
        ),
    ),
    article(
        "automatic_enchanting",
        _("Automatic enchanting"),
        "10.C.5",
        _("tiles flip turn over seventh day"),
        _("As the seventh day of a week begins, some tiles turn over by themselves, whichever side is up."),
        bullets(
            _("Every tile whose enchanted side has the day's [colour](colours)."),
            _("Every tile with a face-up Enchanted card of that colour, or on a White day, the Chapel."),
            _(
                "Whatever the day's colour, a tile where an Enchanted card meets another source of its own "
                "colour, or lies where the enchanted side would give it."
            ),
        ),
        _("A card on the road between two tiles turns both. No tile turns twice in a morning."),
    ),
)
