"""The adventurer's reasons, each in one line."""

from engine.core.bots import Advice
from engine.mistfall.bots.reasons import Why
from engine.mistfall.views import View
from game.mistfall.language import _
from game.words import N_

REASONS = {
    Why.ONLY_CHOICE: N_("There is nothing else to do."),
    Why.ANY_WILL_DO: N_("Every hero can win. Take whichever appeals to you."),
    Why.USUAL: N_("It is the usual choice, and nothing here speaks against it."),
    Why.STAND_AND_FIGHT: N_("Leaving now would cost time and undo your work here."),
    Why.REST_HERE: N_("The party is worn, and there is time for a round of rest."),
    Why.PRESS_ON: N_("It lies on the quickest way to the boss."),
    Why.FALL_BACK: N_("A hero would not survive another round here."),
    Why.STURDIEST: N_("That hero can best take the blows."),
    Why.KILLS: N_("An eliminated enemy never attacks, and it pays Resolve."),
    Why.WOUNDS: N_("It does the most harm for the cards that it costs."),
    Why.PREPARES: N_("It sets up a stronger blow, or weakens the enemy."),
    Why.PROTECTS: N_("It saves more cards than it costs."),
    Why.RECOVERS: N_("It brings back cards that you need."),
    Why.KEEPS_WORKING: N_("In your Hero Area it stays at hand, round after round."),
    Why.HELPS: N_("It helps the party more than keeping the card would."),
    Why.BEST_FEAT: N_("It gives most for its price, and every new card is one more life."),
    Why.OBJECTIVE: N_("This encounter ends on objective tokens, not on kills."),
    Why.NOTHING_BETTER: N_("Your other cards will do more good later."),
    Why.BOOST_KILLS: N_("With the boost, the blow eliminates its target."),
    Why.BOOST_HELPS: N_("The extra wounds are worth your weakest card."),
    Why.KEEP_CARDS: N_("It would gain too little to be worth a card."),
    Why.LEAST_USEFUL: N_("It is what you will miss least."),
    Why.REGAIN_LIFE: N_("Each card that leaves the burial pile is one more life."),
    Why.REFILL_DECK: N_("Your deck is running out, and only cards in it can be drawn."),
    Why.MOST_USEFUL: N_("It is the strongest card that you can take."),
    Why.WEAKEST: N_("Of those that can rage, it hits least hard."),
    Why.CAN_USE: N_("That hero can use it, and needs it most."),
    Why.TRADE: N_("Nobody in the party can use it."),
    Why.OFF_ROUTE: N_("The party has least need to pass that way."),
}


def reason(advice: Advice, _view: View) -> str:
    return _(REASONS[Why(advice.reason)])
