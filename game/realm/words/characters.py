"""The long texts of a character's card. The one-line versions are in `lore`."""

from engine.core.packs import LABELS
from engine.realm.sets import original
from engine.realm.variants import BASIC_GAME, Variant
from game.realm.language import _
from game.realm.words import lore
from game.words import N_

ADVICE = {
    "amazon": N_(
        "Your short sword with a Medium Fight chit kills any Medium monster, and Heavy ones without armor, "
        "such as Spiders and Bats. Run from the rest: Move M3* escapes anything with a move time of 4 or "
        "more. From the Inn, use your extra Move to reach sites first, and buy an axe or broadsword, which "
        "with Fight H4** kills armored Heavy monsters too. Spread your points over fame, notoriety and a "
        "Great Treasure."
    ),
    "berserker": N_(
        "Your great axe with a Tremendous chit kills anything, and Fight T4** cannot miss a Giant or a "
        "wingless Tremendous Dragon. You outrun only the slowest monsters and wear just a helmet, so hide "
        "from Bats, Goblins and Wolves, and go berserk before a hard fight. From the Inn, make for the "
        "Vault, which you can force, or for a dragon's Lair or Hoard. Put your points in fame and notoriety."
    ),
    "black_knight": N_(
        "Alert your mace: it strikes in time 3, and with a Heavy chit kills any monster up to Heavy, armored "
        "or not. Tremendous monsters are beyond it and you run slowly, so hide from them until you have a "
        "heavier weapon; a crossbow suits your Aim. From the Inn, look for your allies the Company, whom "
        "Fear makes cheap to hire, and keep clear of the Guard. Notoriety and gold suit you best."
    ),
    "captain": N_(
        "Your short sword with a Medium chit kills any Medium monster, and Heavy ones without armor; Move "
        "M3** gets you away from most Tremendous ones. Start at the Guard House and buy an axe or broadsword "
        "from your friends: with your Heavy chits it kills armored Heavy monsters too. Spend your extra "
        "phase at dwellings on hiring the Guard, Soldiers or Patrol. With a band behind you, aim for fame, "
        "notoriety and gold."
    ),
    "druid": N_(
        "Your dagger kills only unarmored Medium monsters, and almost any blow kills you, so hide daily and "
        "keep Move L2** for running. Travel alone from the Inn: warnings and sounds ignore you, but not your "
        "companions, and sites still call their guardians. Take Stones Fly for a lone foe and Guide Spider "
        "or Octopus for a strong servant; your type II chits make the Grey magic for both. Score with Great "
        "Treasures and spells."
    ),
    "dwarf": N_(
        "Your great axe with a Tremendous chit kills anything, and Duck T3* is too quick for most large "
        "monsters, while your helmet takes the Smash. Avoid Bats and packs, since you can outrun almost "
        "nothing. Start at the Guard House, among friends, or the Inn, then make for caves and stay: there "
        "you search and hide on one die and others are as slow as you. Choose Great Treasures, fame and "
        "notoriety."
    ),
    "elf": N_(
        "Hide, alert your bow and shoot first: half your shots kill an unarmored Heavy monster, but only one "
        "in six an armored Tremendous one. If the shot fails, Move L2* outruns nearly everything. From the "
        "Inn, seek your allies the Woodfolk for a medium bow. Take Persuade to hire Giants or natives and "
        "Control Bats for the monsters you cannot outrun, both fed by your own Gold chits, and score with "
        "fame, notoriety and a Great Treasure."
    ),
    "magician": N_(
        "You have one chit of each type from II to VIII, so choose spells whose colour comes from a "
        "different chit. Melt into Mist (Purple from your IV) is your escape, while Control Bats and Guide "
        "Spider or Octopus (Grey from your II) give you fighters. Your dagger kills only unarmored Medium "
        "monsters, so hide, and spend your free Alert on a Magic chit when danger is near. From the Inn, "
        "hunt for books and colour sources, and score with spells and Great Treasures."
    ),
    "pilgrim": N_(
        "Your staff with Fight M2** kills a lone Medium monster, but you are too slow to run from much, so "
        "hide from anything larger. Start at the Chapel, where White magic is free and your allies the Order "
        "will fight for you or sell you a great axe. The guardians of the Altar, Shrine and Statue cannot "
        "touch you, and Exorcise kills them: enchant one type I chit and cast with the other. Score with "
        "spells, fame and Great Treasures."
    ),
    "sorceror": N_(
        "Without magic you have only a dagger and slow legs, so keep about half your type IV chits Purple. "
        "Take Fiery Blast for packs, Transform to make one great monster harmless, and Melt into Mist as "
        "your escape; alert a chit before you meet anything fast. From the Inn, head for a mountain or cave "
        "tile and enchant it, since most give endless Purple magic. Killing many foes in a day pays in "
        "notoriety and fame, and Lore makes spells easy points."
    ),
    "swordsman": N_(
        "Alert your sword: Fight L2** then kills an unarmored Medium monster before it can dodge, and Fight "
        "M3** an unarmored Heavy one. Run from armor, crowds and anything Tremendous; Move L2** escapes "
        "nearly all of them. Move last to see where the monsters have gone, or first to reach a treasure. "
        "You start at the Inn with your friends the Rogues, so barter for a horse or hire help, and score "
        "with gold and Great Treasures."
    ),
    "white_knight": N_(
        "Alert your great sword, and with a Tremendous chit it kills anything: hunt Giants and Tremendous "
        "Dragons, one at a time. Packs and Bats wear you down, you can outrun little, and nearly all your "
        "chits tire, so rest after every fight. Start at the Chapel with your allies the Order, and take "
        "Make Whole, which mends you and your armor there on its free White magic. Put your points in fame, "
        "notoriety and Great Treasures, and force the Vault."
    ),
    "witch": N_(
        "You have only a dagger and die of almost any blow, so hide, and send your familiar ahead from the "
        "Inn to Peer. Take Absorb Essence to become a Tremendous Troll or Dragon, Broomstick to escape, and "
        "Stones Fly for a lone Medium foe. Start with a Black and a Grey chit, and remember that each spell "
        "in force ties up a Magic chit. Score with spells and Great Treasures, or with notoriety once you "
        "have a monster's body."
    ),
    "witch_king": N_(
        "You have no Move or Fight chits: without a spell you cannot dodge, run or carry anything with "
        "weight. Take Absorb Essence for a body, Fiery Blast for packs, Melt into Mist for safety and "
        "Broomstick for travel, and start with two Purple and two Black chits. Start at the Inn, or among "
        "the Ghosts if you are ready to blast them, and use your extra Enchant phase to replace spent "
        "colour. Score with notoriety, fame and spells, which Magic Sight learns without curses."
    ),
    "wizard": N_(
        "Your staff with Fight M3* kills one Medium monster, but you are too slow to run from much, so hide "
        "or travel with a fighter. Take Fiery Blast and Stones Fly: you have two chits of each type, one to "
        "enchant and one to cast. Start at the House or Guard House and hire friends, then take the hidden "
        "ways to reach sites before anyone else. Lore makes spells your easiest points, with Great Treasures "
        "next."
    ),
    "woods_girl": N_(
        "Hide, alert your bow and shoot first: half your shots kill an unarmored Heavy monster, but armor "
        "makes it a gamble. Move L2** outruns nearly everything, and your allies the Woodfolk sell a medium "
        "bow. Start at the Inn or the House and favour the Deep Woods, where you search and hide on one die. "
        "You make no colour of your own, so take Control Bats, which any colour feeds, and score with fame, "
        "notoriety and a Great Treasure."
    ),
}
_DRUID_AT_PEACE = N_(
    "Your dagger kills only unarmored Medium monsters, and almost any blow kills you, so hide daily and "
    "keep Move L2** for running. Travel alone from the Inn: warnings, sounds and sites ignore you, but not "
    "your companions, and no curse touches you. Take Stones Fly for a lone foe and Guide Spider "
    "or Octopus for a strong servant; your type II chits make the Grey magic for both. Score with Great "
    "Treasures and spells."
)
# Each goes on from the advantage's line in `lore`.
FINE_PRINT = {
    "aim": N_("It counts for every missile weapon."),
    "archer": N_("The higher of two dice is usually a poor shot, so this is a great gain."),
    "aura_of_power": N_("It can be the day's first Enchant phase, which only prepares you."),
    "barter": N_(
        "It counts only in a Trade phase, not when you hire or when natives decide whether to battle you."
    ),
    "berserk": N_(
        "Play it in an Alert phase, when it fatigues at once, or as your action in a round of combat, if it "
        "is faster than your attackers. It fatigues as a Fight chit, but cannot strike."
    ),
    "cave_knowledge": N_("It counts in any cave clearing, on every search table."),
    "clever": N_(
        "Step in before anyone's turn, or wait and go last. You still have one turn, and cannot interrupt "
        "another's."
    ),
    "concealment": N_("You fail one time in six, instead of nearly one in three."),
    "disembodied": N_(
        "It replaces Reading Runes too. The Phantom Glass or World Fades cancels it, and lets you search as "
        "others do."
    ),
    "elusiveness": N_("A second try makes failing to hide rare."),
    "experience": N_("You can use them from the first day, on both sides of every tile."),
    "familiar": N_(
        "It takes its own turn just before yours, to Move, Follow or Peer in its clearing, and you share its "
        "discoveries. It carries nothing, summons nothing, and cannot fight, block or be blocked. Following "
        "you, it goes along even when you fly."
    ),
    "fear": N_("It counts when you trade, when you hire, and when they decide whether to battle you."),
    "health": N_("It needs no sunlight, so you have it in caves too."),
    "heavenly_protection": N_(
        "You may still block and attack them, but cannot lure them. Your hirelings are not protected."
    ),
    "honor": N_("It counts when you trade, when you hire, and when they decide whether to battle you."),
    "knowledge": N_("You learn the spell on 1 to 4 and awaken it on 5, but a 6 curses you."),
    "learning": N_("Half your tries learn the spell, instead of one in four."),
    "lore": N_("Half your tries learn the spell, instead of one in four."),
    "magical_paraphernalia": N_(
        "Use it to give a Magic chit time 0 for the evening. That chit fatigues at Midnight, cast or not."
    ),
    "peace_with_nature": N_(
        "Dwellings and the Dragon Essence still summon too, and so does anyone who follows you."
    ),
    "reputation": N_(
        "Campfires count. It can be any ordinary activity, and you need not be at the dwelling when you plan "
        "it."
    ),
    "robust": N_("It needs no sunlight, so you have it in caves too."),
    "short_legs": N_(
        "You can still follow a guide for a whole day. Your Duck chit is a Move chit for the Duck maneuver "
        "only: it cannot run, charge or carry, but counts as Tremendous strength for looting."
    ),
    "stamina": N_("You keep it on horseback."),
    "tracking_skills": N_(
        "They are the Deep, Linden, Maple, Nut, Oak and Pine Woods. Woods clearings in other tiles do not "
        "count."
    ),
}


def advice(character: str, variant: Variant = BASIC_GAME) -> str:
    if variant.druid_ability and original(character) == "druid":
        return _(_DRUID_AT_PEACE)
    return (
        LABELS[original(character)].text if original(character) in LABELS else _(ADVICE[original(character)])
    )


def advantage_text(advantage: str) -> str:
    return f"{_(lore.ADVANTAGES[advantage])} {_(FINE_PRINT[advantage])}"
