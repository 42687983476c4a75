"""The campaign's story, The Second Firing: ten chapters, each with an adventure."""

from typing import NamedTuple

from game.words import N_


class Tale(NamedTuple):
    """Why the party goes there, and what follows if it wins, or fails for the last time."""

    briefing: str
    won: str
    lost: str


TITLE = N_("The Second Firing")
PROLOGUE = N_(
    "It has been a strange year on the border. Wells run warm, the dead will not lie still, and things "
    "that lived deep in the Undermarch are moving up into the cellars. Everyone has a theory, and nobody "
    "has a plan. You have empty purses, good boots and no other engagements."
)
SETBACK = N_("You are driven out. Mend your wounds: one try is left.")
CHAPTERS = {
    "toll_house": Tale(
        N_(
            "Raiders hold Harrow Bridge, and the carters will pay to be rid of them. It is honest work, "
            "and close by."
        ),
        N_(
            "The chief's strongbox is full of clay coins, still warm, each stamped with a kiln. Someone "
            "was paying him to stop the carts, and to send the carters into the forest."
        ),
        N_(
            "The raiders leave in their own time, with their prisoners. On the road you find a clay coin, "
            "still warm, stamped with a kiln."
        ),
    ),
    "wolf_pits": Tale(
        N_("The missing carters were marched into the forest. They may know who pays orcs in clay."),
        N_(
            "The carters had been hauling firebricks for the Cinder Cult, and had asked what for. Their "
            "guide, an eel-catcher, knew the answer. She fled to the marsh."
        ),
        N_(
            "You come too late for the carters. One has scratched a message on his cage: the Cinder Cult, "
            "firebricks, ask the eel-catchers."
        ),
    ),
    "drowned_cells": Tale(
        N_(
            "The eel-catchers know what the Cult is building, and the Mirefolk have been paid to keep them "
            "quiet."
        ),
        N_(
            "It is a kiln, she says, as big as a mountain. They mean to fire the world again, as it was "
            "fired once before. Only the old king knew how that fire was put out."
        ),
        N_(
            "The tapping stops. Its last words were of a kiln as big as a mountain, and of an old king who "
            "once put out such a fire."
        ),
    ),
    "hollow_crown": Tale(
        N_(
            "The king who quenched the first firing lies under a hill, with the secret engraved in his crown."
        ),
        N_(
            "In daylight the writing is plain: ring the bell, read the name, starve the three, and go by "
            "the ice. The king sighs, and lies down at last."
        ),
        N_(
            "The king keeps his crown. The priest recalls a skipping rhyme instead: ring the bell, read "
            "the name, starve the three, and go by the ice."
        ),
    ),
    "tide_bell": Tale(
        N_("Ring the bell. It hangs in a drowned abbey, and the sea comes when it calls."),
        N_(
            "You ring it once on the shore. Far below, the sea turns over and starts to feel its way "
            "inland, through the Undermarch, towards the fire."
        ),
        N_(
            "The tide takes the abbey, and the bell tolls once as it sinks. You can only hope that the sea "
            "was listening."
        ),
    ),
    "sand_archive": Tale(
        N_(
            "Read the name. What the Cult serves cannot die until it is named, and one library wrote it down."
        ),
        N_(
            "The last rift shuts on a whisper, and the whisper is the name: Orrowmaw. Far away, something "
            "stops work and looks up."
        ),
        N_("You flee with one scorched page. Half of a name is on it, and you will have to guess the rest."),
    ),
    "three_furnaces": Tale(
        N_(
            "Starve the three. The furnaces under Mount Tallow feed the kiln, and they are nearly at full "
            "heat."
        ),
        N_(
            "The third rift closes, and the mountain shudders as it cools. The road north is buried. The "
            "only way on is underneath."
        ),
        N_(
            "The furnaces burst, and their fire runs away underground to the kiln. The road north is "
            "buried. The only way on is underneath."
        ),
    ),
    "long_stair": Tale(
        N_("The miners' old stair runs under the mountains. The Ashfangs have been told to expect you."),
        N_(
            "Two thousand steps, and then stars. The Kiln lies below you, within a moat of fire. You turn "
            "west, and think of all that ice."
        ),
        N_(
            "The stair is held against you. A goatherd shows you a worse way, and charges for it. From the "
            "top you see the Kiln, within a moat of fire."
        ),
    ),
    "rime_gate": Tale(
        N_(
            "Go by the ice. Beyond the Rime Gate are the old king's sluices, which can send a glacier's "
            "water against the moat."
        ),
        N_(
            "The gate falls behind you, with the Ashfangs on the wrong side of it. You open the sluices, "
            "and by morning the east is white with steam."
        ),
        N_(
            "The gate is shut, and the sluices with it. You will have to cross the moat by the Cult's own "
            "bridge, in full view."
        ),
    ),
    "last_kiln": Tale(
        N_(
            "The kiln is built, and its master is at the bellows. Rest and arm yourselves first: if you "
            "fail here twice, there is no other road."
        ),
        N_(
            "You speak the name, and strike. The bellows stop. In the silence you hear water, a long way "
            "down, and rising."
        ),
        N_("The flame takes."),
    ),
}
ENDINGS = {
    "triumph": (
        N_("The Fire Goes Out"),
        N_(
            "The sea fills the kiln, and it rains warm for a week. The wells cool, the dead lie down, and "
            "the harvest is the best in memory. The carters pass a hat round. It is the same hat."
        ),
    ),
    "victory": (
        N_("Embers"),
        N_(
            "The kiln is cold, and the border is saved, or most of it. You remember each place where you "
            "came too late. People are rebuilding there, with a great many spare bricks."
        ),
    ),
    "darkness": (
        N_("The Second Firing"),
        N_(
            "The sky turns the colour of a glaze. You lead whom you can to the boats, and watch the border "
            "shine behind you, smooth and finished and empty."
        ),
    ),
    "perished": (
        N_("A Cairn by the Road"),
        N_(
            "Nobody is left to finish the tale. A carter piles some stones, and takes your map to the next "
            "inn, where there may be others with good boots."
        ),
    ),
    "abandoned": (
        N_("The Road Home"),
        N_(
            "You hang up your packs, and leave the border to its luck. The winters are mild these days. "
            "You try not to wonder why."
        ),
    ),
}
