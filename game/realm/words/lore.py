"""The descriptions that are written out, rather than worked out from a piece's values."""

from engine.realm.content import CONTENT
from game.realm.words.treasures import TREASURES
from game.words import N_

# Difficulty from 1 to 3, what the character is, and advice for a newcomer.
CHARACTERS = {
    "amazon": (
        1,
        N_("A quick, well-armored warrior who covers more ground than anyone."),
        N_("Fight Medium and Heavy monsters and run from Tremendous ones. Your extra move wins races."),
    ),
    "berserker": (
        1,
        N_("A huge fighter whose axe can fell anything in the Realm."),
        N_("Hunt big, slow monsters, and go berserk first. Packs of small, fast ones wear you down."),
    ),
    "black_knight": (
        1,
        N_("A feared mercenary in a full suit of armor."),
        N_("Armor lets you outlast small monsters. For the largest you need a heavier weapon."),
    ),
    "captain": (
        1,
        N_("A seasoned officer with sword, shield and armor."),
        N_("Pass through dwellings for an extra phase. Fight Medium monsters and hide from the rest."),
    ),
    "druid": (
        3,
        N_("A quiet wanderer whom the wild does not notice."),
        N_("Avoid fights. Hide daily, explore where others dare not, and score with treasure and spells."),
    ),
    "dwarf": (
        2,
        N_("Slow on the road, but a master of the caves."),
        N_("Head for the nearest caves and stay there. Duck under blows and answer with your axe."),
    ),
    "elf": (
        2,
        N_("A very fast archer who is hard to catch and easy to kill."),
        N_("Hide, alert your bow and shoot first. If the shot fails, run."),
    ),
    "magician": (
        3,
        N_("A dabbler in every kind of magic, with little muscle."),
        N_("Stay hidden and hunt for spell books and sources of colour: you can use nearly all of them."),
    ),
    "pilgrim": (
        2,
        N_("A sturdy holy man whom demons cannot touch."),
        N_("The Altar, Shrine and Statue are safe for you, since their guardians cannot attack you."),
    ),
    "sorceror": (
        3,
        N_("A master of fire and storm, and helpless without them."),
        N_("Keep Purple magic ready, alert a chit, and burn whole packs with Fiery Blast."),
    ),
    "swordsman": (
        2,
        N_("A nimble rogue who always chooses his moment."),
        N_("You outrun most monsters. Wait for others to draw the guardians off, then take the treasure."),
    ),
    "white_knight": (
        1,
        N_("A mighty champion, made for slaying the largest monsters."),
        N_("Seek out Tremendous monsters and avoid crowds. You tire quickly, so rest after each fight."),
    ),
    "witch": (
        3,
        N_("A frail caster of curses and transformations."),
        N_("Scout with your familiar, and absorb a great monster to do your fighting."),
    ),
    "witch_king": (
        3,
        N_("A spirit with no body, who does everything by magic."),
        N_("You need one spell to fight, one to escape and one to travel. For experts only."),
    ),
    "wizard": (
        2,
        N_("An old traveller who knows every secret way."),
        N_("Take hidden paths and passages to reach sites first, and hide when you get there."),
    ),
    "woods_girl": (
        2,
        N_("A swift huntress, at home among the trees."),
        N_("Alert your bow before danger and shoot from hiding. Run from anything armored."),
    ),
}

ADVANTAGES = {
    "aim": N_("Your missile rolls are one lower, so your shots do more harm."),
    "archer": N_("With a bow or crossbow you roll one die for harm instead of two."),
    "aura_of_power": N_("An extra Enchant phase each day."),
    "barter": N_("Better prices: you roll one die instead of two when you buy."),
    "berserk": N_("Play your Berserk chit, and until Midnight only Tremendous harm kills you outright."),
    "cave_knowledge": N_("In a cave you hide, search and meet natives with one die instead of two."),
    "clever": N_("You choose when to take your turn each day."),
    "concealment": N_("You hide with one die instead of two."),
    "disembodied": N_("You search with Magic Sight instead of Peer, Locate and Loot."),
    "elusiveness": N_("An extra Hide phase each day."),
    "experience": N_("You know every hidden path and secret passage."),
    "familiar": N_("An unseen companion scouts for you."),
    "fear": N_("Natives dare not refuse you: one die instead of two when you meet them."),
    "health": N_("An extra Rest phase each day."),
    "heavenly_protection": N_("The Demon, the Winged Demon and the Imp can neither block nor attack you."),
    "honor": N_("Natives think well of you: your rolls to meet them are one lower."),
    "knowledge": N_("Your rolls to read runes are one lower."),
    "learning": N_("You read runes with one die instead of two."),
    "lore": N_("You read runes with one die instead of two."),
    "magical_paraphernalia": N_("An extra Alert phase each day."),
    "peace_with_nature": N_("Warning and sound chits summon nothing when your turn ends. Sites still do."),
    "reputation": N_("An extra phase each day, which you must begin at a dwelling."),
    "robust": N_("An extra Rest phase each day."),
    "short_legs": N_("You get no sunlight phases, but each Rest restores an extra asterisk."),
    "stamina": N_("An extra Move phase each day."),
    "tracking_skills": N_(
        "In tiles named Woods you hide, search and meet natives with one die instead of two."
    ),
}

# A short line for the face of a card that shows no chit or armor value there.
CARD_NOTES = {
    kind: written.summary
    for kind, written in TREASURES.items()
    if not (CONTENT.items[kind].acts_as or CONTENT.items[kind].armor)
}

OTHERS = {
    "remote_enchant": N_("An Enchant phase that works on the tile of a clearing that you name, however far."),
    "committed": N_("This chit is tied up in a spell. It comes back, fatigued, when the spell ends."),
    "eyemist": N_("You cannot search. A night at the Chapel lifts the curse."),
    "squeak": N_("You cannot hide. A night at the Chapel lifts the curse."),
    "wither": N_("Your chits with asterisks fatigue and stay so. A night at the Chapel lifts the curse."),
    "ill_health": N_("You cannot rest. A night at the Chapel lifts the curse."),
    "ashes": N_("Your gold cannot be spent and counts as −1. A night at the Chapel lifts the curse."),
    "disgust": N_(
        "Your recorded fame cannot be spent and counts as −1. A night at the Chapel lifts the curse."
    ),
    "leave": N_("You go at once to a clearing of your choice."),
    "banish": N_("You send away a monster, native or character from your clearing."),
    "vision": N_("You look at the treasure cards in one box of the Setup Card."),
    "peace": N_("There is no more combat in your clearing today."),
    "strength": N_("Your next hit does Tremendous harm, unless you first spend the wish on a door."),
    "fiery_chasm": N_("Every denizen and every unhidden character in the clearing dies."),
    "carried_away": N_("The victim dies."),
    "terror": N_("Light and Medium denizens here die, and everyone's Light and Medium chits are wounded."),
    "blight": N_("The victim's active chits with asterisks are wounded."),
    "forget": N_("The victim's active Magic chits are fatigued."),
    "rust": N_("The victim's active armor counters are damaged, or destroyed if they already were."),
    "great_treasures": N_("Own cards with the red star seal when the game ends."),
    "spells": N_("Learn spells from books, artifacts, sites and visitors. Starting spells do not count."),
    "fame": N_("Kill monsters and own famous treasures. Each further kill in a day is worth more."),
    "notoriety": N_("Kill monsters, natives or characters, and own notorious treasures."),
    "gold": N_("Sell treasures and deliver missions. Only coin beyond your starting worth counts."),
    "basic": N_("Everyone has two basic phases a day, or as many as the weather gives."),
    "sheltered": N_("Phases that a storm gives to those who stay in caves or buildings."),
    "sunlight": N_("Two more phases, on a day when you keep out of caves."),
    "move": N_(
        "Walk to the next clearing. Entering a mountain clearing takes two phases, or more in winter."
    ),
    "hide": N_("Try to hide. Monsters cannot block or attack you while you are hidden."),
    "search": N_("Look for paths, passages and sites, or loot a site that you have found."),
    "rest": N_("Restore one asterisk, or heal one chit."),
    "alert": N_("Alert your weapon or a Magic chit, ready for the evening."),
    "enchant": N_(
        "Turn a Magic chit into colour, or your tile over. The day's first such phase only prepares."
    ),
    "fly": N_("Fly to a neighbouring tile, if you have the means. You land in a random clearing."),
    "reading_runes": N_("Try to learn and awaken a spell of a book, an artifact or a site. A 5 curses you."),
    "trade": N_("Buy from or sell to a native leader or a visitor in your clearing."),
    "hire": N_("Hire natives in your clearing to fight for you for fourteen days."),
    "follow": N_("Spend the whole day going wherever another goes."),
    "enemy": N_("They never deal, and will most likely attack in the evening."),
    "unfriendly": N_("They seldom deal, and may insult, challenge or attack you."),
    "neutral": N_("They may deal at three or four times the price, and seldom make trouble."),
    "friendly": N_("They mostly deal, at two to four times the price."),
    "ally": N_("They always deal, and may grant a boon."),
    "price": N_("You may pay the basic price times this number, or walk away."),
    "boon": N_("Have it free, and they are one level less friendly until you repay. Or pay the basic price."),
    "no_deal": N_("Nothing comes of it."),
    "insult": N_("Lose 5 notoriety, or they block you by day and battle you in the evening."),
    "challenge": N_("Lose 5 fame, or they block you by day and battle you in the evening."),
    "block_battle": N_("By day they block you. In the evening they battle you."),
    "opportunity": N_("You roll again, one level friendlier."),
    "trouble": N_("You roll again, as Unfriendly."),
    "blank": N_("Let a phase go by."),
    "peer": N_("Look for hidden paths, hidden enemies and clues to the map chits."),
    "locate": N_("Look for treasure sites and secret passages."),
    "loot": N_("Take a treasure. The roll says how deep in the pile you reach."),
    "magic_sight": N_("Find sites, learn spells, and take the top card or counter of a pile."),
    "clues": N_("You look at the tile's map chits in secret."),
    "clues_and_paths": N_("You see the tile's map chits and find the clearing's hidden paths."),
    "hidden_enemies": N_("You see hidden characters for the rest of the day."),
    "hidden_enemies_and_paths": N_("You find the clearing's hidden paths, and see hidden characters today."),
    "passages": N_("You find the clearing's secret passages."),
    "passages_and_clues": N_("You see the tile's map chits and find the clearing's secret passages."),
    "discover_chits": N_("You find every treasure site in the clearing, and can loot it from now on."),
    "nothing": N_("You find nothing."),
    "altar": N_("A treasure site rich in large treasures."),
    "cairns": N_("A treasure site under heaps of stone. Every try at looting fatigues an asterisk."),
    "hoard": N_("The largest treasure site. Its deepest cards come within reach only as the pile shrinks."),
    "lair": N_("A treasure site in a dragon's den."),
    "pool": N_("A treasure site under water. Each treasure that you take fatigues an asterisk."),
    "shrine": N_("A small treasure site."),
    "statue": N_("The smallest treasure site."),
    "vault": N_("A rich, locked treasure site. Opening it takes Tremendous strength or the Lost Keys."),
    "lost_city": N_("Five more site and sound chits lie in this cave tile: much treasure and much danger."),
    "lost_castle": N_(
        "Five more site and sound chits lie in this mountain tile: much treasure and much danger."
    ),
    "inn": N_("A dwelling, and the home of the Rogues. Any character may start here."),
    "house": N_("A dwelling, and the home of the Soldiers."),
    "guard_house": N_("A dwelling, and the home of the Guard."),
    "chapel": N_("The home of the Order. It supplies White magic, and lifts your curses at Midnight."),
    "small_campfire": N_("A dwelling in the woods, where travelling natives stop."),
    "large_campfire": N_("A dwelling in the woods, where travelling natives stop."),
    "ghosts": N_("Two Ghosts haunt this valley. They prowl every day."),
}
WISH_FOR_HEALTH = N_("All your chits return to play, and Wither and Ill Health are lifted.")
