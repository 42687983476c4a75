"""The rules of a human Dark Player, in our own words."""

from engine.dungeon.dark.content import ENCOUNTERS
from game.dungeon import words
from game.dungeon.language import _
from game.reference.entries import Heading
from game.reference.writing import article, bullets, table

_LIMITS = [
    (words.name(f"card:{name}"), str(card.most or _("One creature"))) for name, card in ENCOUNTERS.items()
]
HUMAN = [
    article(
        "dark_hand", _("Playing the Dark Player"), "", _("human person hand draw discard curtain standard"),
        _("With two or more players, the last may be the Dark Player. It sees the whole map behind the "
          "curtain, and wins unless the heroes accomplish their mission."),
        bullets(
            _("It has a deck of 5 obstacles and powers for each hero, and one of 2 encounters for each."),
            _("It draws one card a turn, but not once the mission is done or while the main room fights."),
            _("It holds 2 cards for each hero standing: at least 4, and at most 10."),
            _("It pays for a card from its [Reserve](reserve), or discards it to add to that."),
            _("Its creatures move and fight as heroes do, in any order, but do not explore."),
        ),
        Heading(_("Keeping the curtain down")),
        _("After __Done__ it draws unasked, and is called only when a section is revealed or its hand fills. "
          "In combat it plays in the open, until it asks for __Your cards__."),
    ),
    article(
        "dark_preparing", _("The Dark Player prepares"), "", _("human leader magic item escalation revisit"),
        bullets(
            _("It pays for its Leader, and chooses a Champion if the adventure names none."),
            _("It may buy the Leader one magic item or relic, which is secret until it is used."),
            _("For every 25 of party value above 100, it may harden its Troops, Elites, Leader or traps."),
            _("It has 2 more Reserve for each hero if the party has been here before."),
        ),
    ),
    article(
        "dark_obstacles", _("Laying obstacles"), "", _("human trap lock lay wait chance ambush thief"),
        _("It may play an obstacle when a hero tries an unexplored door or a chest, looks beyond an archway, "
          "fumbles at furniture, or first steps outside the [safety zone](traps)."),
        bullets(
            _("A card laid on a door, a chest or a section is played at the first such chance there."),
            _("It stays in the hand until then, and waits on if the Reserve cannot pay."),
            _("The Thief and an Ambush are laid in the same way."),
            _("To decide each time instead, tick __Ask me at every chance__."),
        ),
    ),
    article(
        "dark_mustering", _("Buying creatures"), "", _("human encounter muster place limit reinforcements"),
        _("Encounters are played on a section as it is revealed: at most two, and none where the heroes "
          "began. Each creature costs its value. The limits grow in step with a party worth more than 20."),
        table(
            (_("Card"), _("Most value")),
            *_LIMITS,
        ),
        bullets(
            _("Creatures appear at least 3 squares from every hero."),
            _("At most half of a card's may have long or ranged weapons."),
            _("No creature but the Leader may cost more than half of the first Reserve."),
            _("Troops must outnumber all the rest that it has bought."),
            _("The options on a creature's profile are paid for as it is placed."),
        ),
    ),
    article(
        "dark_classic", _("The classic Dark Player"), "", _("human game master classic"),
        _("It has no decks or discards. It may play each card 3 times, and gains 1 Reserve a turn."),
        bullets(
            _("Before the first turn it may lay traps on exact squares, which spring whenever trodden on."),
            _("A creature has one power at a time: a new one ends the last."),
        ),
    ),
]  # fmt: skip
