"""Magic."""

from game.realm.language import _
from game.realm.reference import lists
from game.reference.writing import article, at_this_table, bullets, steps

ARTICLES = (
    article(
        "magic",
        _("Magic in brief"),
        "2.3.8 3.3.3 3.3.4 4.6",
        _("spells spell book types starting spells"),
        _("To [cast](casting) a spell you need three things at once:"),
        steps(
            _("__The spell__, which you start with or [learn](runes)."),
            _("__A Magic chit__ of the spell's type, from I to VIII."),
            _("__The spell's [colour](colours)__, from your surroundings or from a colour chit."),
        ),
        _(
            "Spells are cast only in the evening, with or without a fight. The Magic chit is tied up for as "
            "long as the spell [lasts](durations), and then fatigues. A caster's days therefore go on "
            "[resting](resting) and [enchanting](enchanting), to be ready for one evening."
        ),
        lists.magic_types(),
        at_this_table(
            _(
                "Press B for the spell book, which shows what you can cast and what the other spells lack. "
                "At the start, drag a card from the shelf to change a suggested spell, or click a Magic chit "
                "to make it a colour."
            )
        ),
    ),
    article(
        "colours",
        _("Colours of magic"),
        "2.1.2 4.6.2 4.6.4 6.1.2",
        _("colour chit white grey gold purple black mana source"),
        _(
            "Enchanted tiles, a few places and treasures, and the last day of each week give a colour "
            "__without limit__, to everyone there."
        ),
        lists.colour_sources(),
        _(
            "Elsewhere you need a __colour chit__: a Magic chit of type I to V that you have "
            "[enchanted](enchanting). It keeps until you spend it, serves once, and then fatigues as a Magic "
            "chit again. While it is a colour it cannot cast, so one spell takes two chits."
        ),
        at_this_table(_("Gems over a clearing are the colours to be had there.")),
    ),
    article(
        "enchanting",
        _("Enchanting"),
        "7.10",
        _("enchant meditate flip tile"),
        _(
            "Your first Enchant phase of a day only prepares you. Each later one uses a Magic chit of type I "
            "to V, in one of two ways:"
        ),
        bullets(
            _("It turns the chit into a [colour chit](colours)."),
            _(
                "It turns your __tile__ over, if you also have the chit's colour at hand. The Magic chit "
                "stays in play, though a colour chit that supplies the colour is spent."
            ),
        ),
        _(
            "An enchanted tile gives colour to all who stand on it. Its roads may run differently, which can "
            "spoil anyone's planned Moves, and its hidden ways must be discovered anew. Enchanting it again "
            "turns it back."
        ),
        _("Once the phase comes, you must enchant something if you can."),
    ),
    article(
        "casting",
        _("Casting a spell"),
        "4.6.5 8.3.9 8.4.2d 8.4.3 8.4.4 8.4.5l",
        _("cast interrupt cancel spell target"),
        _(
            "Casting is your [action](encounter) for the round. Play a Magic chit of the spell's type, with "
            "its [colour](colours) at hand. The chit's time must be no higher than the move time of anything "
            "attacking you; an [alerted](alerting) chit has time 0."
        ),
        _(
            "You aim when others pick their targets. Aiming at a character or denizen reveals you both, and "
            "natives take any spell as an attack. Aiming at a clearing, a tile or a thing leaves you hidden."
        ),
        _(
            "Spells then take effect from the fastest to the slowest, before any blow. One that is aimed at "
            "a character __cancels__ any slower spell of theirs."
        ),
        _(
            "You can maneuver in a round when you cast, but not use a weapon. An Attack spell is your "
            "attack, and has to [hit](hitting) like one."
        ),
        at_this_table(
            _(
                "Drop a Magic chit on a lit card, then drag the card to its target. On a quiet day, tick "
                "Cast a spell this evening."
            )
        ),
    ),
    article(
        "durations",
        _("How long spells last"),
        "4.6.7 7.2.3a 8.1.1 8.4.3c",
        _("duration instant day combat phase committed expire"),
        _(
            "While a spell lasts, neither it nor its Magic chit can be used again, and you cannot end it at "
            "will."
        ),
        lists.spell_durations(),
        at_this_table(_("Badges under a counter show the spells on it. Point at one to see when it ends.")),
    ),
    article(
        "permanent_spells",
        _("Permanent spells"),
        "4.6.7h 6.1.3 7.2.3 8.3.9a",
        _("energise energize inert wake"),
        _(
            "A Permanent spell stays on its target until it is [broken](breaking_spells), but works only "
            "while __energised__. It is so on the evening when it is cast. At Midnight it falls inert."
        ),
        _(
            "Its [colour](colours) wakes it again until the next Midnight. A tile, place, treasure or day "
            "that gives the colour does this whether anyone likes it or not."
        ),
        _(
            "A colour chit wakes one spell in your clearing, by your choice. You can spend it as anyone "
            "begins a phase there, or along with your action in a round of combat."
        ),
        at_this_table(_("Tick Wake while you plan, or drop the colour chit on the spell.")),
    ),
    article(
        "breaking_spells",
        _("When spells clash or end"),
        "4.6.10",
        _("break nullify conflict duplicate dispel"),
        _(
            "A __broken__ spell is over, and its Magic chit comes back fatigued. That happens when its "
            "caster dies, when it has no target left, or through [Exorcise](spell:exorcise), [Dissolve "
            "Spell](spell:dissolve_spell), [Remedy](spell:remedy) or the [Amulet](item:amulet)."
        ),
        _(
            "A __nullified__ spell is only suspended. Where two spells cannot both hold, the stronger "
            "nullifies the weaker for as long as it works, and equals nullify each other."
        ),
        _(
            "A lasting spell cannot be put on a target that already has it. What a spell has brought about, "
            "such as a discovery or a hire, outlasts it."
        ),
    ),
    article(
        "runes",
        _("Learning spells"),
        "7.5.6 7.6.7",
        _("reading runes learn awaken study"),
        _(
            "Spells are written in [artifacts and books](artifacts), and at the [Altar](chit:altar), the "
            "[Shrine](chit:shrine) and the [Statue](chit:statue). With the item active, or at the site once "
            "you have discovered it, spend a Search on [Reading Runes](table:reading_runes)."
        ),
        _(
            "You try for the top card, or for one that is already awake in your item. A good roll teaches "
            "it, but a 5 brings a [curse](curses). The [Crone](visitor:crone), the [Shaman](visitor:shaman) "
            "and the [Warlock](visitor:warlock) sell spells with no such risk."
        ),
        _(
            "You can learn a spell only if you own a Magic chit of its type, and only once from each card. "
            "The card stays for others. You have room for fourteen spells, and may erase one to make space."
        ),
    ),
    article(
        "artifacts",
        _("Artifacts and spell books"),
        "2.3.9 4.4.7 4.4.8 4.6.6 8.3.9c",
        _("awaken awakened scroll"),
        _(
            "An artifact holds one spell and a book four, dealt at random and asleep. [Reading runes](runes) "
            "__awakens__ them one by one."
        ),
        _(
            "The item can then cast an awakened spell of its own type, once an evening, in time 0. It takes "
            "the place of the Magic chit, so even a fighter can do it, given the [colour](colours)."
        ),
        _(
            "The item is the true caster. Its spell serves whoever owns it, and outlives its owner. A spell "
            "counts towards your [goal](goals) only if you have learned it yourself."
        ),
    ),
    article(
        "magic_sight",
        _("Magic Sight"),
        "7.5.7",
        _("perceive"),
        _(
            "The [Witch King](character:witch_king), and anyone using the [Phantom "
            "Glass](item:phantom_glass) or under [World Fades](spell:world_fades), must search on the [Magic "
            "Sight table](table:magic_sight) in place of Peer, Locate, Loot and Reading Runes. Two of these "
            "causes cancel out."
        ),
        _(
            "It takes the __top__ card or counter of a pile, which is where the best treasure lies, and it "
            "learns spells with no risk of a curse. You must still discover a site first, and [open or "
            "dig](hard_sites) it as others do. Hidden ways are found only on a 1."
        ),
    ),
    article(
        "curses",
        _("Curses"),
        "4.6.8a",
        _("cursed remove cure"),
        _(
            "A [curse](table:curses) comes from the Imp, from misread runes, from a few sites, or from a "
            "spell. There are six:"
        ),
        lists.curse_list(),
        _(
            "Spend a Midnight at the [Chapel](dwelling:chapel) to be rid of them all. The "
            "[Amulet](item:amulet), [Remedy](spell:remedy) and [Exorcise](spell:exorcise) also work. A "
            "second dose of the same curse adds nothing, and denizens are immune."
        ),
        _("Curses still hold when the game is [scored](score), and the last Midnight lifts none."),
    ),
    article(
        "wishes",
        _("Wishes and the Pit"),
        "4.6.8",
        _("wish teleport vision"),
        _(
            "A [wish](table:wishes) comes from [Small Blessing](spell:small_blessing) or the [Enchanted "
            "Meadow](item:enchanted_meadow). The dice choose which one you get, and you choose the details."
        ),
        _(
            "A character who is wished elsewhere picks the clearing and takes everything along, whatever it "
            "weighs, but no followers. A denizen goes back to where it began the game. A wish for strength "
            "waits until it hits or opens a door, and you can hold only one."
        ),
        _(
            "The [Power of the Pit](table:power_of_the_pit) is its dark twin, dealt by the Demons, by a "
            "spell and at the Toadstool Circle. Its low rolls kill, and armor is no defence."
        ),
    ),
    article(
        "transformed",
        _("Other shapes"),
        "4.6.9 7.3.4 8.4.5p 8.4.7f",
        _("transmorphize transform beast mist walking the woods form"),
        _(
            "[Transform](spell:transform), [Absorb Essence](spell:absorb_essence) and [Melt into "
            "Mist](spell:melt_into_mist) change your shape while they are [energised](permanent_spells). "
            "Your gold and belongings change with you, and are out of reach until you change back."
        ),
        _(
            "You fight with the shape's values. You cannot be wounded, but harm that reaches its "
            "vulnerability kills you. You cannot trade with natives, hire, rest, alert, enchant or cast, "
            "though colour chits can still wake spells."
        ),
        lists.form_list(),
        _(
            "A beast that __walks the woods__ can Move to any clearing of its tile, road or no road. If "
            "several of these spells hold at once, mist prevails, then Transform."
        ),
    ),
    article(
        "servants",
        _("Charmed monsters and phantoms"),
        "7.7.5 8.4.2h 8.4.4b 8.4.4c",
        _("pacified controlled familiar phantasm"),
        _(
            "__Pacified__ denizens neither block nor attack the caster's side, and can be [hired](hiring) "
            "while the spell lasts. A monster's wage is its notoriety bounty, and it serves as an underling."
        ),
        _(
            "A __controlled__ monster acts as a [hired leader](hirelings), but cannot trade with natives or "
            "hire. Control ends at Sunset, just before the fighting, so do not end the day beside it."
        ),
        _("Either spell breaks if you or your hirelings aim at one of its subjects."),
        _(
            "The Witch's [familiar](advantage:familiar) and a [phantasm](spell:phantasm) take turns of their "
            "own, and share what they find with their master. Nothing blocks them, and they summon nothing."
        ),
    ),
)
