"""Who the heroes are, what the quests are about, and what the game's terms mean."""

from typing import NamedTuple

from engine.core.packs import LABELS
from engine.mistfall.packs import CALLINGS, TALES
from engine.mistfall.terms import Condition, Ending, Phase, Trait
from game.packs.tables import WithPacks
from game.words import N_, Verbatim


class Life(NamedTuple):
    calling: str
    signature: str
    style: str


_HEROES = {
    "warden": Life(
        N_("Warden"), N_("Unbowed"), N_("Draws the enemy, and turns what his shield stops into blows.")
    ),
    "priestess": Life(
        N_("Priestess"), N_("Zeal"), N_("Keeps the party alive, and strikes harder for each prayer.")
    ),
    "pyromancer": Life(
        N_("Pyromancer"),
        N_("Banked Fire"),
        N_("Sets foes alight from afar, and feeds his staff with every spell."),
    ),
    "cutpurse": Life(
        N_("Cutpurse"), N_("Unseen"), N_("Stays out of sight, and chains small cuts into one deep one.")
    ),
    "huntress": Life(
        N_("Huntress"), N_("Long Sight"), N_("Keeps her distance, with marks, traps and a ready quiver.")
    ),
    "berserker": Life(
        N_("Berserker"), N_("Red Mist"), N_("Grows stronger the more he is noticed and the more he bleeds.")
    ),
    "rimecaller": Life(
        N_("Rimecaller"), N_("Killing Cold"), N_("Numbs and freezes her enemies, and then shatters them.")
    ),
}


class Story(NamedTuple):
    brief: str
    opening: str
    victory: str


_QUESTS = {
    "white_hunt": Story(
        N_("A short, straight road. Begin here."),
        N_(
            "Three nights running, something has taken sheep from inside the stockade. Last night it took "
            "the shepherd. The tracks are a wolf's, but each is as broad as a shield, and the Mist lies in "
            "them like milk."
        ),
        N_("The White Mother lies still, and her pack melts into the trees. Tonight Hearthstead will sleep."),
    ),
    "barrow_road": Story(
        N_("Find a way across nine locations."),
        N_(
            "The old king was buried with his guard, so that he would never want for company. Now the Mist "
            "has seeped into the barrow, and he has sent them out to fetch his subjects home."
        ),
        N_("The crown rolls away across the ice. One by one, the dead lie down where they stand."),
    ),
    "two_seals": Story(
        N_("Break two seals to open the keep."),
        N_(
            "The Margravine swore to hold the border, and to hold it she made terms with what lies beyond. "
            "Two seals bind her gate. While they stand she sells the valley to the Mist, one farm at a "
            "time."
        ),
        N_("Her visor falls open on an empty helm. The gate stands wide, and the carts begin to roll home."),
    ),
    "drowning_white": Story(
        N_("Outrun the Mist as it takes the land."),
        N_(
            "The Mist has begun to speak, in the voices of all it has taken, and where it is heard the "
            "land goes under. It rises from a rift in the far north. There is time to reach it, if you do "
            "not stop to listen."
        ),
        N_(
            "The voice breaks off in the middle of a name. For the first time in years, the sun finds the "
            "valley floor."
        ),
    ),
}
ENDINGS = {
    Ending.FALLEN: N_("A hero had no card left to bury, and the quest died with them."),
    Ending.TIME: N_("Time has run out, and the Mist closes over the valley."),
    Ending.CONCEDED: N_("The party has turned back."),
}
PHASES = {
    Phase.REINFORCEMENT: (N_("Reinforce"), N_("An encounter may bring more enemies.")),
    Phase.TRAVEL: (N_("Travel"), N_("The party moves on, stays or retreats.")),
    Phase.PURSUIT: (N_("Pursuit"), N_("Enemies go after whoever has the highest Focus.")),
    Phase.HERO: (N_("Heroes"), N_("Each hero takes one Regular Action, and any Fast Actions.")),
    Phase.DEFENCE: (N_("Defence"), N_("Enemies attack. Then conditions act.")),
    Phase.ENCOUNTER: (N_("Encounter"), N_("If its goal is met, take rewards and recover.")),
    Phase.TIME: (N_("Time"), N_("A time card moves the Time track towards the End.")),
}
DANGERS = (N_("Safe"), N_("Perilous"), N_("Overrun"))
MEANINGS = {
    Trait.RELENTLESS: N_("It is not dispersed, but follows the party."),
    Trait.AMBUSH: N_("It also attacks on entering a Hero Area."),
    Trait.SLOW: N_("It does not attack in the round in which it enters a Hero Area."),
    Trait.SKIRMISHER: N_("After attacking, it returns to the Quest Area."),
    Trait.RANGED: N_("From the Quest Area, it attacks the hero with the highest Focus."),
    Trait.VENOM: N_("An attack that buries a card gives 1 Poison."),
    Trait.FLAME: N_("An attack that buries a card gives 1 Burning."),
    Trait.UNYIELDING: N_("It cannot be held or pushed back."),
    Condition.BURNING: N_("After the attacks, 1 wound or buried card for each token."),
    Condition.POISON: N_("After the attacks, 1 wound or buried card in all. A hero restores 1 less."),
    Condition.WEAKNESS: N_("Its bearer deals 1 less damage for each token."),
    Condition.DAZE: N_("For each token, an enemy has 1 less defence, and a hero refills to 1 card fewer."),
}


def _life_in_pack(hero: str) -> Life:
    own = CALLINGS[hero]
    return Life(*map(Verbatim, (own.calling, own.signature or own.calling, LABELS[hero].text)))


def _story_in_pack(quest: str) -> Story:
    brief, own = LABELS[quest].text, TALES[quest]
    return Story(*map(Verbatim, (brief, own.opening or brief, own.victory)))


HEROES, QUESTS = WithPacks(_HEROES, _life_in_pack), WithPacks(_QUESTS, _story_in_pack)
