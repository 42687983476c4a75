"""Our setting, the Undermarch: its people, creatures and adventures. Each has a name and a line or two."""

from game.words import N_

HEROES = {
    "brannoch": (N_("Brannoch"), N_("The last knight of a disbanded order. Nobody has dared to tell him.")),
    "hild": (N_("Hild"), N_("She dug half of these tunnels, and resents the present tenants.")),
    "torvek": (
        N_("Torvek"),
        N_("The Ashfangs cast him out for sparing a village. He has spared little since."),
    ),
    "sylwen": (N_("Sylwen"), N_("She can hear a bowstring being drawn through a shut door.")),
    "pim": (N_("Pim"), N_("He thinks of a lock as a short conversation.")),
    "odrun": (N_("Odrun"), N_("Every stone has a true name, and he is rude to most of them.")),
    "ysolde": (N_("Ysolde"), N_("Asked to leave the college, shortly after its roof did.")),
    "caelith": (N_("Caelith"), N_("He carries the morning into places that have never had one.")),
}
FACTIONS = {
    "ashfang": (
        N_("The Ashfangs"),
        N_("Orcs of the burnt hills, with the wolves and goblins that follow them."),
    ),
    "barrow": (N_("The Barrow Host"), N_("A dead king's household, still waiting to be dismissed.")),
    "mire": (N_("The Mirefolk"), N_("Frog-folk and vermin, who move in wherever the water rises.")),
    "cinder": (
        N_("The Cinder Cult"),
        N_("They hold that the world is unfinished, and needs a second firing."),
    ),
}
CREATURES = {
    "warg": (N_("Warg"), N_("It puts up with the rider for the sake of the meals.")),
    "hill_giant": (N_("Hill Giant"), N_("Counts to one, and hits it.")),
    "crag_giant": (N_("Crag Giant"), N_("You took it for the far wall.")),
    "wyvern": (N_("Wyvern"), N_("The orcs feed it, and hope that it remembers.")),
    "wraith": (N_("Wraith"), N_("Steel passes through it. Bring something else.")),
    "fen_serpent": (N_("Fen Serpent"), N_("It was told not to play with its food.")),
    "basilisk": (N_("Basilisk"), N_("The cult keeps it hooded, and approaches from behind.")),
    "orc_raider": (N_("Orc Raider"), N_("Everything that he owns was somebody else's.")),
    "orc_spearman": (N_("Orc Spearman"), N_("Brave, from the second rank.")),
    "orc_archer": (N_("Orc Archer"), N_("His arrows are crooked. So is his aim, and it evens out.")),
    "ash_wolf": (N_("Ash Wolf"), N_("Grey as the hills, and as empty.")),
    "goblin_cutpurse": (N_("Goblin Cutpurse"), N_("Count your coins. Now count them again.")),
    "orc_ravager": (N_("Orc Ravager"), N_("A shield would only get in the way of the axe.")),
    "goblin_hexer": (N_("Goblin Hexer"), N_("Too small to hit you, so she arranges for you to slip.")),
    "cave_troll": (N_("Cave Troll"), N_("It has one thought a day, and the thought is supper.")),
    "orc_captain": (N_("Orc Captain"), N_("Promoted by the sudden death of the last one.")),
    "orc_warlord": (N_("Orc Warlord"), N_("Seven clans obey him, and he wears the tusks of the eighth.")),
    "shambler": (N_("Shambler"), N_("It is in no hurry.")),
    "skeleton_spearman": (N_("Skeleton Spearman"), N_("Nobody came to relieve the watch.")),
    "skeleton_archer": (N_("Skeleton Archer"), N_("No breath, no pulse, and a very steady hand.")),
    "embalmed": (N_("Embalmed One"), N_("Wrapped in linen, pitch and grievance.")),
    "crypt_bat": (N_("Crypt Bat"), N_("It goes for the torch first, and then the hand.")),
    "barrow_guard": (N_("Barrow Guard"), N_("Sworn to serve until death, with no word on what came after.")),
    "bonecaller": (N_("Bonecaller"), N_("It reads the roll, and the graves answer.")),
    "bone_colossus": (N_("Bone Colossus"), N_("Forty soldiers, closing ranks.")),
    "barrow_wight": (N_("Barrow Wight"), N_("The king's champion. The cold arrives before he does.")),
    "hollow_king": (N_("Hollow King"), N_("He has forgotten his name and his country, but not what is his.")),
    "bogling": (N_("Bogling"), N_("Mostly mouth.")),
    "bogling_harpooner": (N_("Bogling Harpooner"), N_("To him you are a slow, dry kind of eel.")),
    "bogling_slinger": (N_("Bogling Slinger"), N_("The spare stones are kept in its cheeks.")),
    "fen_spider": (N_("Fen Spider"), N_("It walks on water, and would rather walk on you.")),
    "marsh_rats": (N_("Rat Swarm"), N_("The floor is moving.")),
    "mire_lurker": (N_("Mire Lurker"), N_("Nobody has seen the whole of one.")),
    "fen_hag": (N_("Fen Hag"), N_("She keeps a storm in a pot, and stirs it.")),
    "moss_hulk": (N_("Moss Hulk"), N_("A stretch of riverbank that has had enough.")),
    "bogling_chief": (N_("Bogling Chief"), N_("The office goes to whoever can swallow its holder.")),
    "brood_mother": (N_("Brood Mother"), N_("She has a great many mouths to feed.")),
    "cultist": (N_("Cultist"), N_("He joined for the warmth.")),
    "temple_guard": (N_("Temple Guard"), N_("The brass mask is put on hot, and only once.")),
    "cult_arbalist": (N_("Cult Arbalist"), N_("One prayer to wind it, and one to loose.")),
    "ember_hound": (N_("Ember Hound"), N_("You can track it by the scorch marks. So can its friends.")),
    "imp": (N_("Imp"), N_("A spark with opinions.")),
    "zealot": (N_("Zealot"), N_("He has burnt away all that was not fury.")),
    "pyromancer": (N_("Pyromancer"), N_("She has not had eyebrows for years.")),
    "slag_brute": (N_("Slag Brute"), N_("What the furnace could not use got up and walked.")),
    "ash_knight": (N_("Ash Knight"), N_("The armour is full to the visor with coals.")),
    "furnace_fiend": (
        N_("Furnace Fiend"),
        N_("The cult believes that it was summoned. It let them think so."),
    ),
}
ADVENTURES = {
    "toll_house": (
        N_("The Toll House"),
        N_(
            "No cart has crossed Harrow Bridge since the thaw. Raiders have taken the toll house, and their "
            "chief sits in its cellars counting other people's money. The carters have passed a hat round: "
            "go down the steps, and put an end to the toll."
        ),
    ),
    "hollow_crown": (
        N_("The Hollow Crown"),
        N_(
            "Each night a pale light walks out of the old king's barrow, and each night it comes a field "
            "nearer to the village. The priest says that it will last as long as the crown lies under the "
            "hill. Find the crown, and carry it up into the daylight."
        ),
    ),
    "drowned_cells": (
        N_("The Drowned Cells"),
        N_(
            "The river broke into Sallow Gaol years ago, and worse things followed it. Three eel-catchers "
            "were dragged from their boat last week. Someone has been tapping on the pipes ever since: find "
            "their cages before the tapping stops."
        ),
    ),
    "three_furnaces": (
        N_("The Three Furnaces"),
        N_(
            "The snow has melted on Mount Tallow, in midwinter. In the foundry beneath it three rifts have "
            "been opened on the fire under the world, and they widen by the hour. Each can be closed by one "
            "who can read its runes backwards. Be quick."
        ),
    ),
    "long_stair": (
        N_("The Long Stair"),
        N_(
            "The roof has come down behind you, and the dust has told everything in the mountain where you "
            "are. The old miners spoke of a stair on the far side of the deeps that climbs to open sky. "
            "They did not say who lives at the foot of it."
        ),
    ),
    "wolf_pits": (
        N_("The Wolf Pits"),
        N_(
            "The Ashfangs breed their wolves in a quarry deep in the forest, and do not buy the meat. Two "
            "carters were taken on the road. Find their cages before feeding time, and watch for snares."
        ),
    ),
    "tide_bell": (
        N_("The Tide Bell"),
        N_(
            "The abbey's bell could call the sea or send it back. Now the Mirefolk nest in the belfry, and "
            "the causeway is dry for one tide only. It takes a strong back to lift the bell: bring it out."
        ),
    ),
    "sand_archive": (
        N_("The Sand Archive"),
        N_(
            "The wind has uncovered a library, and its dead keepers have begun to read aloud. Four rifts "
            "whisper among the shelves, and only the brave can close them. Take a light."
        ),
    ),
    "rime_gate": (
        N_("The Rime Gate"),
        N_(
            "One fortress bars the only road over the ice, and the last Ashfang warlord holds it. A horn has "
            "sounded, and the far gate is being wound shut. Get everyone through before it falls."
        ),
    ),
    "last_kiln": (
        N_("The Last Kiln"),
        N_(
            "The Cinder Cult has built a kiln over the fire under the world, and means to bake the whole "
            "border in it. The bellows have started. Slay its master before the flame takes."
        ),
    ),
    "wolves_at_dusk": (N_("Wolves at Dusk"), N_("The pack has a master. Bring him down.")),
    "high_pass": (N_("The High Pass"), N_("Fight your way over the saddle, and down the far side.")),
    "fen_lights": (N_("The Fen Lights"), N_("Two corpse-candles call up the drowned. Put them out.")),
    "cinder_camp": (N_("The Cinder Camp"), N_("Seize the patrol's orders, and get away with them.")),
    "generated": (
        N_("The Uncharted Deeps"),
        N_(
            "The Undermarch runs beneath the whole border, and no map of it stays true for long. A shepherd "
            "has found a door where there was none last spring. Something has been using it."
        ),
    ),
}
CARDS = {
    "locked_door": (N_("Locked Door"), N_("The key is on the other side.")),
    "iron_door": (N_("Iron Door"), N_("Built by someone with a great deal to lose.")),
    "riddle": (N_("Riddle"), N_("The door clears its throat.")),
    "darkness": (N_("Darkness"), N_("One by one, the sconces go out.")),
    "pit": (N_("Pit"), N_("That flagstone was painted on.")),
    "stakes": (N_("Stakes"), N_("The holes in the floor are not for drainage.")),
    "shock": (N_("Shock"), N_("Your hair stands up a moment too late.")),
    "darts": (N_("Darts"), N_("A click, and a sound like wasps.")),
    "closing_walls": (N_("Closing Walls"), N_("The room was larger when you came in.")),
    "choking_gas": (N_("Choking Gas"), N_("It smells faintly of pears.")),
    "flame_jet": (N_("Flame Jet"), N_("So that is why the wall is black.")),
    "snare": (N_("Snare"), N_("Mind your feet.")),
    "poisoned_needle": (N_("Poisoned Needle"), N_("Only a scratch.")),
    "rockfall": (N_("Rockfall"), N_("A trickle of dust, to begin with.")),
    "hex_glyph": (N_("Hex Glyph"), N_("To read it is enough.")),
    "fortune": (N_("Dark Fortune"), N_("Luck has no morals.")),
    "knitting_flesh": (N_("Knitting Flesh"), N_("The wound closes like a mouth.")),
    "second_wind": (N_("Second Wind"), N_("It gets up again.")),
    "fury": (N_("Fury"), N_("Now it is angry.")),
    "iron_hide": (N_("Iron Hide"), N_("The blade rings, and your arm goes numb.")),
    "envenomed": (N_("Envenomed"), N_("Something green drips from the edge.")),
    "dread_aspect": (N_("Dread Aspect"), N_("Its shadow stands up taller than it does.")),
    "cruel_edge": (N_("Cruel Edge"), N_("Sharpened all night, with you in mind.")),
    "spell_ward": (N_("Spell Ward"), N_("The words slide off it like rain.")),
    "war_cry": (N_("War Cry"), N_("Dust falls from the vault.")),
    "black_well": (N_("Black Well"), N_("There is always more, further down.")),
    "unbowed": (N_("Unbowed"), N_("They fear their master more.")),
    "wanderers": (N_("Wanderers"), N_("They are as surprised as you are.")),
    "enemies": (N_("Enemies"), N_("The room is taken.")),
    "special_creature": (N_("Special Creature"), N_("The others keep away from this room.")),
    "thief": (N_("Thief"), N_("Your belt feels lighter.")),
    "ambush": (N_("Ambush"), N_("That passage was empty a minute ago.")),
    "reinforcements": (N_("Reinforcements"), N_("Boots, and plenty of them.")),
}
