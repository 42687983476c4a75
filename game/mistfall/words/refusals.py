"""Why a drop was refused."""

from engine import Refusal
from game.mistfall.language import _
from game.words import N_

REFUSALS = {
    "game-over": N_("The quest is over."),
    "not-now": N_("That is not what is being asked just now."),
    "not-yours": N_("That card belongs to another hero."),
    "no-retreat": N_("There is no leaving the final location."),
    "sealed": N_("The way is shut until both sealed locations have been made Safe."),
    "safe-only": N_("From a location that is not Safe, the party can only move to an adjacent Safe one."),
    "no-way": N_("The party moves to an adjacent location, or further only through Safe ones."),
    "far-safe": N_("A longer move must end at a location that is not Safe."),
    "scout-adjacent": N_("Only a face-down location next to the party can be scouted."),
    "too-little-resolve": N_("The party has too little Resolve. Eliminating enemies earns more."),
    "not-tied": N_("It goes to one of the heroes who share the highest Focus."),
    "place-first": N_("Place this card in your Hero Area first: drop it on your own hero."),
    "already-placed": N_("That action is played from the hand."),
    "always-on": N_("This card works by itself while it is in your Hero Area."),
    "banned": N_("Something in play forbids cards of this kind."),
    "once-a-round": N_("Each action of a card works once a round."),
    "regular-spent": N_("You have had your Regular Action. Fast Actions are still open to you."),
    "needs-card": N_("It needs another card in your Hero Area. Its text says which."),
    "too-few-tokens": N_("It has too few tokens on it."),
    "too-few-cards": N_("You have too few cards to pay for it."),
    "reflex-only": N_("This is a Reflex. You will be offered it when its moment comes."),
    "wrong-moment": N_("It has no Reflex that answers this, or the hero concerned is out of its range."),
    "no-enemy": N_("It needs an enemy to aim at, and there is none."),
    "out-of-range": N_("Out of range. Range 1 reaches only your own area, unless no enemy is in it."),
    "aim-at-enemy": N_("Drop this card on an enemy."),
    "aim-at-hero": N_("This card takes no enemy as its target. Drop it on a glowing Hero Area."),
    "no-objective": N_("This encounter needs no objective tokens."),
    "one-discard": N_("Each hero may discard one card a turn for the objective."),
    "protected": N_("Cards in the Hero Area cannot be buried."),
    "from-hand": N_("That takes a card from your hand."),
    "other-letter": N_("Discard one of the cards whose restriction is broken."),
    "one-step": N_("A point moves a card one step: from burial to the discards, or from there to the deck."),
    "not-proficient": N_("That hero has no Gear Proficiency for it."),
    "personal": N_("A personal reward goes to its own hero, or is traded."),
    "cannot-degrade": N_("Choose a revealed location that can get worse, other than the party's."),
}


def refusal_text(refusal: Refusal) -> str:
    return _(REFUSALS[refusal.key])
