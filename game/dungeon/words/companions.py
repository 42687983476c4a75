"""The names of companions, each with a line about it."""

from game.words import N_

COMPANIONS = {
    "sellsword": (N_("Sellsword"), N_("Stands between you and harm, for as long as the pay does.")),
    "lookout": (N_("Lookout"), N_("Sees them first, and has an arrow on the string.")),
    "sawbones": (N_("Sawbones"), N_("Few of his patients complain twice.")),
    "hired_ogre": (N_("Hired Ogre"), N_("Eats for five, and throws whatever he cannot eat.")),
    "wolf": (N_("Wolf"), N_("Smells the trap before you tread on it.")),
    "owl": (N_("Owl"), N_("Has heard every spell, and was impressed by none.")),
    "fen_cat": (N_("Fen Cat"), N_("Was there a moment ago.")),
    "war_boar": (N_("War Boar"), N_("Goes in one direction, very well.")),
    "horse": (N_("Horse"), N_("Carries you to the door, and has the sense to wait there.")),
    "tree_giant": (N_("Tree Giant"), N_("Slow to wake, and slower to stop.")),
    "stone_giant": (N_("Stone Giant"), N_("Was a hill, until somebody asked it nicely.")),
    "iron_giant": (N_("Iron Giant"), N_("Its makers are dust. Its boiler is still warm.")),
    "werewolf": (N_("Werewolf"), N_("Still on your side, for now.")),
}
