"""The journal's sentences for the evening's combat: icon, colour and text."""

from art.palette import AMBER, FADED, GREEN, RED, TEAL
from game.words import N_

LINES = {
    "battle_began": ("crossed-swords", RED, N_("Evening in {clearing}: {characters} and {monsters}.")),
    "round_began": ("crossed-swords", FADED, N_("Round {round} in {clearing}.")),
    "lured": ("horn-call", RED, N_("The {who} lures {monsters}.")),
    "assigned": ("targeted", RED, N_("The {who} is set upon by {monsters}.")),
    "ran_away": ("boot", TEAL, N_("The {who} runs towards {towards}, playing {piece}.")),
    "repositioned": ("cycle", FADED, N_("A roll of {die} shifts the foes of the {owner}.")),
    "tactics_rolled": ("cycle", RED, N_("A roll of {dice} in {lane} turns over {flipped}.")),
    "missed": (
        "player-dodge",
        FADED,
        N_("The {attacker} misses the {target}: not faster, and in another lane."),
    ),
    "attack_cancelled": (
        "cancel",
        FADED,
        N_("The {attacker} never strikes the {target}: one of them has fallen."),
    ),
    "hit": ("crossed-swords", RED, N_("{blow} {effect}")),
    "armor_harmed": ("cracked-shield", AMBER, N_("The {who}'s {armor} is damaged.")),
    "armor_harmed:destroyed": ("broken-shield", RED, N_("The {who} loses the {armor}: it is destroyed.")),
    "armor_harmed:sold": (
        "broken-shield",
        RED,
        N_("The {armor} is destroyed, leaving the {who} {gold} gold."),
    ),
    "horse_killed": ("horse", RED, N_("The {horse} of the {who} dies.")),
    "seized": ("bird-claw", RED, N_("The {monster} seizes the {who}. Its next hit kills.")),
    "denizen_killed": ("skull", GREEN, N_("The {denizen} is killed.")),
    "bounty_won": (
        "crown",
        GREEN,
        N_("Kill {kill_number} of the day earns the {who} {fame} fame and {notoriety} notoriety."),
    ),
    "battle_ended": ("moon-sun", FADED, N_("Night falls on {clearing}.")),
    "died:blow": ("tombstone", RED, N_("The {who} is slain by the {killer}.")),
    "died:grip": ("tombstone", RED, N_("The {who} dies in the grip of the {killer}.")),
    "died:own": ("tombstone", RED, N_("The {who} is slain by their own attack.")),
    "died:pit": ("tombstone", RED, N_("The Power of the Pit kills the {who}.")),
    "died:wounds": ("tombstone", RED, N_("The {who} dies with every chit wounded.")),
    "died:exhaustion": ("tombstone", RED, N_("The {who} has no chit in play, cannot rest, and dies.")),
    "died:suicide": ("tombstone", RED, N_("The {who} gives up and dies.")),
    "battling": ("crossed-swords", RED, N_("The {who} is in battle with the {group} this evening.")),
    "deployed": ("targeted", RED, N_("The {hireling} is sent against the {target}.")),
    "charged": ("boot-stomp", RED, N_("The {who} charges the {target} with {piece}.")),
    "bounty_won:gold": (
        "crown",
        GREEN,
        N_("Kill {kill_number} of the day earns the {who} {notoriety} notoriety and {gold} gold."),
    ),
    "bounty_won:hireling": (
        "crown",
        GREEN,
        N_("The kill by the {hireling} earns the {who} {fame} fame and {notoriety} notoriety."),
    ),
    "bounty_won:hireling-gold": (
        "crown",
        GREEN,
        N_("The kill by the {hireling} brings {gold} gold, and earns the {who} {notoriety} notoriety."),
    ),
    "plundered": ("pouch", AMBER, N_("The {who} plunders the {victim}: {gold} gold and every belonging.")),
    "goods_left": ("pouch", AMBER, N_("With their leader dead, the goods of the {group} lie in {clearing}.")),
}
BLOWS = {
    "undercut": N_("The {attacker} is faster and hits the {target}."),
    "intercept": N_("The {attacker} catches the {target} with a {lane}."),
    "standing": N_("The {attacker} hits the {target}, who made no maneuver."),
}
SPELL_BLOWS = {
    "undercut": N_("{spell} from the {attacker} is faster and hits the {target}."),
    "intercept": N_("{spell} from the {attacker} catches the {target} with a {lane}."),
    "standing": N_("{spell} from the {attacker} hits the {target}, who made no maneuver."),
}
EFFECTS = {
    "killed": N_("{harm} harm kills."),
    "wounded": N_("{harm} harm wounds."),
    "serious": N_("{harm} harm is a serious wound."),
    "absorbed": N_("{harm} harm is too little."),
    "wounded:armor": N_("{harm} harm strikes the {armor}, and wounds."),
    "absorbed:armor": N_("The {armor} stops {harm} harm."),
    "killed:horse": N_("{harm} harm kills the mount."),
    "absorbed:horse": N_("The mount takes the blow, and {harm} harm is too little."),
    "spell": N_("Its spell takes hold."),
    "grip": N_("The grip kills."),
}
