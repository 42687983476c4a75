"""Why something may not be done."""

from engine import Refusal
from game.words import N_, _

REFUSALS = {
    "already-active": N_("That is already in use."),
    "already-berserk": N_("You are already berserk, and stay so until Midnight."),
    "already-inactive": N_("That is already in your pack."),
    "always-active": N_("An enchanted card cannot be put away. You can only leave it behind."),
    "boots-too-weak": N_("Boots must be strong enough for your own weight and for everything you own."),
    "borderland-first": N_("The map begins with the Borderland."),
    "cannot-rearrange": N_("Belongings can be moved before each of your phases, and when the evening ends."),
    "cave-after-sunlight": N_("A day that touches a cave has no sunlight phases, and this plan needs them."),
    "character-taken": N_("Someone is already playing that character."),
    "chest-needs-keys": N_("The Chest opens only while the Lost Keys are active."),
    "chit-fatigued": N_("That chit is fatigued. Rest brings it back."),
    "chit-wounded": N_("That chit is wounded. Rest heals it."),
    "committed": N_("Today's plan still needs the extra phase that this card gives."),
    "door-too-strong": N_("The door yields only to Tremendous strength or the Lost Keys."),
    "duck-only": N_("The Duck chit serves only for the Duck maneuver."),
    "effort-limit": N_("You can play at most two asterisks in a round."),
    "fill-the-lanes": N_("Spread your attackers out: no lane takes a second while another stands empty."),
    "game-over": N_("The game is over."),
    "has-target": N_("You have a target, so a Fight chit attacks. Drop the target to ready your weapon."),
    "held": N_("A monster has you in its grip, so you cannot run."),
    "item-inactive": N_("That is in your pack. Only active belongings can be played."),
    "keep-lowlands-apart": N_("In solitaire, valleys and woods are kept apart wherever they can be."),
    "lure-to-own-sheet": N_("You can lure a monster only onto yourself."),
    "must-enter": N_("Your first phase must be a move onto the map."),
    "must-leave-road": N_("You are on the road, so first move to the clearing at either end."),
    "must-rest": N_("With no chit left in play, you can only rest."),
    "must-use-magic-sight": N_("You see by magic, so you search with Magic Sight instead."),
    "needs-berserk-chit": N_("Only the Berserk chit can do that."),
    "needs-fight-chit": N_("That takes a Fight chit or gloves."),
    "needs-move-chit": N_("That takes a Move chit or boots."),
    "needs-no-rest": N_("That chit is in play and needs no rest."),
    "no-asterisk": N_("Only a chit with an asterisk can be fatigued."),
    "no-change-to-give": N_(
        "To rest two asterisks you must fatigue a one-asterisk chit, and none is in play."
    ),
    "no-phase-left": N_("The day has no phase left for that."),
    "no-target": N_("Pick a target before you attack."),
    "no-weapon": N_("You have no active weapon to alert."),
    "not-in-this-version": N_("Spells, potions and riding are not in this version."),
    "not-now": N_("That cannot be done just now."),
    "not-the-change": N_("The change must be a fatigued one-asterisk chit of the type that you just paid."),
    "not-your-tile": N_("That tile is not yours to lay."),
    "off-the-map": N_("Nothing can follow a move off the map."),
    "one-action": N_("Just now you may take up only one belonging and put away only one."),
    "out-of-view": N_("You see other clearings only from a mountain: in its tile or the next, and no caves."),
    "part-cannot-be-attacked": N_("A head or club cannot be attacked. Aim at its owner."),
    "roads-must-match": N_("Where tiles touch, a road must meet a road, and forest must meet forest."),
    "run-the-way-you-came": N_("If you came here today, you can run only back the way you came."),
    "site-not-discovered": N_("You can loot only a site that you have discovered. Locate it first."),
    "spot-taken": N_("A tile already lies there."),
    "taken-back": N_("That placement led to a dead end and was taken back. Try another."),
    "target-fixed": N_("That cannot be your target now."),
    "tile-fits-nowhere": N_("Lay the tile on one of the lit spaces."),
    "tile-must-connect": N_("The tile's clearings need a route to the Borderland."),
    "tile-must-touch": N_("A tile must touch at least two others, or the Borderland if it lies alone."),
    "too-slow": N_("Too slow: your time must be lower than the move time of everything attacking you."),
    "too-tired-to-loot": N_("Looting here costs an asterisk, and you have none in play."),
    "too-weak-for-load": N_("That is too weak for your load. It must match your heaviest belonging."),
    "too-weak-for-weapon": N_(
        "That is too weak for your weapon. Its strength must match the weapon's weight."
    ),
    "used-this-round": N_("You have already played that in this round."),
    "warded": N_("That monster cannot attack you, so you cannot lure it."),
    "will-not-let-go": N_("That monster has seized its prey and will not let go."),
    "withered": N_("Under the Wither curse no chit with an asterisk can return to play."),
    "wound-active-first": N_("Chits in play must be wounded before fatigued ones."),
    "wrong-chit-to-fatigue": N_(
        "Pay with a chit of the type you strained, and with one asterisk if you can."
    ),
}


def refusal_text(refusal: Refusal) -> str:
    reason = _(REFUSALS[refusal.key])
    return _("{reason} (Rule {rule})").format(reason=reason, rule=refusal.rule) if refusal.rule else reason
