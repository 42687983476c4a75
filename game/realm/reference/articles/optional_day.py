"""The optional rules of the day: flying, caches, dropping, abilities, quiet monsters, grudges, commerce."""

from engine.realm.variants.abilities import ABILITIES, KINS
from game.realm import words
from game.realm.language import _
from game.realm.words.customs import ability_text
from game.reference.entries import bold
from game.reference.writing import article, at_this_table, bullets, table

_OWNERS = {name: ability.character for name, ability in ABILITIES.items()} | dict.fromkeys(KINS, "elf")

ARTICLES = (
    article(
        "flying_activities",
        _("Flying activities"),
        "10.A.3",
        _("optional fly peer alert air"),
        _(
            "While you [fly](flying) you can Alert and Peer without landing. Anything else, and the end of "
            "your turn, still brings you down."
        ),
        _(
            "In the air, any Basic or Sunlight phase can Peer into a woods or mountain clearing of the tile "
            "below you, or of a tile next to it. You name the clearing as you plan."
        ),
        at_this_table(_("Add a Fly phase, then drag Peer to one of the lit clearings.")),
    ),
    article(
        "caches",
        _("Caches"),
        "10.A.4",
        _("optional cache store stash hide gold"),
        _(
            "A Cache phase makes one new cache in your clearing, or opens one that you made there. Put in "
            "or take out any gold, items and horses. What is cached cannot be used, and is not scored."
        ),
        bullets(
            _("Everyone sees where a cache is. Its gold and its cards are secret, but for enchanted cards."),
            _(
                "Others find it by discovering sites there, by spying on you, or in a [deal](dealing). They "
                "then [loot](looting) it: a 1 takes all the gold, a 2 the top belonging, and so on."
            ),
            _("Leaders and controlled monsters make their own, which their master cannot open."),
            _("A cache outlasts its maker, and vanishes once it is empty."),
        ),
        at_this_table(
            _(
                "Drag Cache to a phase. When the phase comes, drag belongings between your pack and the "
                "cache, in the tray or on the map. Each goes to the bottom of the pile."
            )
        ),
    ),
    article(
        "dropping",
        _("Dropping and losing"),
        "10.A.5",
        _("optional drop pick up lose abandon plain sight"),
        _(
            "What you give up by choice may be __dropped__ face up, for anyone to take, or __lost__, so "
            "that only a [Loot](looting) roll finds it. What falls from the air or from the dead is lost."
        ),
        _(
            "Until you leave the clearing, what you dropped is __in front of you__. To pick up anything "
            "else you must stop hiding."
        ),
        table(
            (_("When"), _("You may pick up")),
            (_("Before a phase"), _("What is in front of you")),
            (
                _("After a phase"),
                _("Anything, one at a time. Each time you may be [blocked](blocking) first"),
            ),
            (
                _("Encounter Step"),
                _("One thing, as your action. Unless it is in front of you, play a Move as if to run"),
            ),
            (_("After combat"), _("What is in front of you, and then one thing each in turn")),
        ),
        at_this_table(
            _(
                "Drag a belonging to Dropped, or to your clearing on the map, and back to your pack. "
                "In a fight, click Change gear first. You are asked on arriving and after a fight. To be "
                "asked at every chance, set the stop Where things lie dropped."
            )
        ),
    ),
    article(
        "optional_abilities",
        _("Optional abilities"),
        "10.A.6",
        _("optional balance captain druid magician wizard woods girl elf knights"),
        _(
            "These even out characters who play without allies. Each character has a switch of their own, "
            "and the Knights share one. The Elf chooses which kind he is as he enters the game."
        ),
        table(
            (_("Character"), _("Ability")),
            *(
                (words.name(owner), f"{bold(words.name(ability))}\n{ability_text(ability)}")
                for ability, owner in _OWNERS.items()
            ),
        ),
    ),
    article(
        "quiet_monsters",
        _("Quiet monsters"),
        "10.B.1",
        _("optional hidden summon free grouping lanes"),
        _(
            "If you end your turn [hidden](hiding), the tile's chits stay face down and "
            "[summon](summoning) no monsters. Those already in the tile still prowl, and natives still "
            "come. To learn what a tile holds, search for clues or end a turn in the open. Looting a site "
            "still shows its chit."
        ),
        _(
            "__Free grouping__ is part of this rule, and can also be played alone. Your attackers need not "
            "fill the lanes, so you may pile them up. A head, club or horse still keeps apart from its owner."
        ),
    ),
    article(
        "grudges",
        _("Grudges and gratitude"),
        "10.B.6 10.B.7",
        _("optional relationship friendship kill treachery"),
        _(
            "Natives remember what you and your hirelings do, for the rest of the game. Levels beyond Ally "
            "and Enemy are kept count of, and must be worked off before your "
            "[relationship](relationships) changes."
        ),
        table(
            (_("Deed"), _("Levels")),
            (_("Killing an unhired friendly native"), "−2"),
            (_("Killing an unhired ally"), "−4"),
            (_("Killing any other unhired native, with extended grudges"), "−1"),
            (_("Treachery"), "−5"),
            (_("Selling a card to the group that gives fame for it"), "+1"),
            (_("Buying such a card from them"), "−1"),
        ),
    ),
    article(
        "commerce",
        _("Commerce"),
        "10.D.2",
        _("optional trade sell special price offer demand"),
        _("Each group adds something to a belonging's price, whether it buys, sells or takes it as payment."),
        table(
            (_("Groups"), _("Add")),
            (_("Rogues, Bashkars, Company"), _("Its notoriety")),
            (_("Woodfolk, Lancers, Soldiers, Patrol"), _("Its fame and notoriety")),
            (_("Order, Guard"), _("Its fame")),
            (_("The group named on a card"), _("Also its fame reward")),
        ),
        _(
            "If a ware's price is below zero, any offer on the Meeting table gives you the ware and that "
            "much gold."
        ),
        _(
            "To sell, you roll once for the whole lot on the [Commerce table](table:commerce). Drinks help, "
            "and so does whatever helps you to [trade](trade). You may turn down an __offer__, but if you "
            "turn down a __demand__ you are blocked. Nobody buys at less than nothing."
        ),
        at_this_table(
            _("The tags show each trader's own prices, and the odds appear as you fill the counter.")
        ),
    ),
)
