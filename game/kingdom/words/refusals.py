"""A sentence for every refusal."""

from engine.core.decisions import Refusal
from engine.kingdom.terms import CAVE_RANGE, STARTING_PRICE
from game.kingdom.language import _
from game.words import N_

REFUSALS = {
    "game-over": N_("The quest is over."),
    "not-now": N_("That cannot be done just now."),
    "not-yours": N_("That is not yours to play."),
    "colour-taken": N_("Another player has that colour."),
    "above-starting-price": N_("A starting card may be worth {price} gold at most."),
    "spot-taken": N_("A tile lies there already."),
    "not-adjacent": N_("A new tile must share an edge with the map."),
    "edges-mismatch": N_("Wherever tiles touch, road must meet road and grass must meet grass."),
    "no-road-home": N_("One of the new tile's roads must join a road on the map."),
    "closes-the-map": N_("That would leave no open road for the next tile."),
    "lay-first": N_("Lay your tile before you move."),
    "roll-first": N_("Roll the die first, to see how far you go."),
    "already-moved": N_("You have had your move for this turn."),
    "off-the-road": N_("Heroes keep to the paved squares."),
    "exact-move": N_("Move exactly as far as you rolled, or stop on a centre square along the way."),
    "leap-range": N_("The spell reaches only the lit centre squares."),
    "not-on-centre": N_("You must stand on the tile's centre square to do that."),
    "nothing-to-explore": N_("There is nothing to explore here."),
    "once-a-turn": N_("You have done that once already in this turn."),
    "one-object": N_("You can carry only one Legendary Object. Take yours home first."),
    "object-stays": N_("A Legendary Object cannot be sold or thrown away."),
    "not-gear": N_("Only a weapon, an armour or a shield is taken up."),
    "within-limit": N_("Discard only a card that puts you over a limit."),
    "no-trader": N_("Cards are sold on the centre square of a village or temple."),
    "spells-only": N_("A temple deals in spells alone."),
    "one-purchase": N_("You may buy only one card in a turn."),
    "too-dear": N_("You have too little gold for that."),
    "always-at-work": N_("This card works by itself. There is no need to play it."),
    "only-for-sale": N_("This treasure does nothing but fetch gold."),
    "wrong-moment": N_("This is not the moment for that card."),
    "no-spirit": N_("A spell costs a spirit counter, and you have none left."),
    "one-spell-a-phase": N_("You may cast one spell in your attack, and one in the enemy's."),
    "smothered": N_("No spell can be cast against this enemy."),
    "no-effect": N_("That card would change nothing now."),
    "hounded": N_("This enemy hounds you. Only a card that lets you escape will do."),
    "too-persevering": N_("No roll of yours is high enough to shake off this enemy."),
    "no-fleeing-duels": N_("Nobody flees from a duel, except by a card."),
    "retreat-adjacent": N_("Fall back to a square next to the fight."),
    "no-duels": N_("This game is played without duels."),
    "not-together": N_("To duel, you must stand on the same square as your rival."),
    "cave-range": N_("The tunnels reach only caves up to {range} tiles away."),
    "cave-guarded": N_("Beat this cave's dwellers before you use its tunnels."),
    "out-of-sight": N_("A mountain top shows one face-down token on a tile next to it, and never a cave's."),
    "wrong-site": N_("A token goes back on an empty tile of its own kind."),
}


def refusal_text(refusal: Refusal) -> str:
    return _(REFUSALS[refusal.key]).format(price=STARTING_PRICE, range=CAVE_RANGE)
