"""The adventurer's reasons, each in one line."""

from engine.core.bots import Advice
from engine.kingdom.bots.reasons import Why
from engine.kingdom.terms import Site
from engine.kingdom.views import View
from game.kingdom import words
from game.kingdom.language import _
from game.words import N_

REASONS = {
    Why.ONLY_CHOICE: N_("There is nothing else to do."),
    Why.ANY_WILL_DO: N_("No choice is much better than another here."),
    Why.BEST_CARD: N_("Of the cards on offer, this one does most for you."),
    Why.LEAST_USEFUL: N_("It is what you will miss least."),
    Why.BEST_GEAR: N_("It is better than what you are using."),
    Why.LAY_NEAR: N_("There it is within easy reach of you and of home."),
    Why.LAY_PRIZE: N_("There you are better placed than anyone to reach its Legendary Object."),
    Why.ROLL: N_("There is more to gain on the road than here."),
    Why.CARRY_HOME: N_("Your Legendary Object scores only once it is in the Home Village."),
    Why.SEEK_OBJECT: N_("Make for {place}: you would beat its guardian about {chance}% of the time."),
    Why.SEEK_LOOT: N_("Make for {place}: its loot is worth the risk."),
    Why.SEEK_REST: N_("Make for {place}, to get your hearts back."),
    Why.SEEK_SPIRIT: N_("Make for {place}, to get your spirit back."),
    Why.SEEK_TRADER: N_("Make for {place}, where you can trade."),
    Why.SEEK_CAMP: N_("Make for {place}: a camp's offer is likely to be worth its fee."),
    Why.WANDER: N_("Nothing is worth a journey yet, so stay near home while the map grows."),
    Why.REST: N_("A turn's rest here gains you more than a turn on the road."),
    Why.SHORTCUT: N_("It gets you where you are going sooner."),
    Why.EXPLORE: N_("The prize is worth the risk: about {chance}% to win."),
    Why.TAKE_OFFER: N_("There is something to gain here, and nobody to fight."),
    Why.TOO_RISKY: N_("The prize is not worth the risk: about {chance}% to win."),
    Why.BUY: N_("It is worth more to you than the gold."),
    Why.SELL: N_("The gold is of more use to you than the card."),
    Why.SCOUT: N_("Knowing what lies ahead will help you choose your road."),
    Why.BLEND_IN: N_("The people here treat their own colour best."),
    Why.RECOVER: N_("You are low enough for none of it to be wasted."),
    Why.DUEL: N_("Your rival carries a Legendary Object, and you would win about {chance}% of duels."),
    Why.NOTHING_MORE: N_("Nothing more here is worth your while."),
    Why.ATTACK: N_("Standing your ground is best: about {chance}% to win."),
    Why.FLEE: N_("Fighting on is not worth it: about {chance}% to win."),
    Why.TURN_THE_FIGHT: N_("In this fight the card gains more than it costs."),
    Why.SAVE_SPIRIT: N_("No card is worth playing just now."),
}


def _place(view: View, spot: str) -> str:
    """By its token's name, if the seat knows it."""
    token = view.tokens[spot].token if spot in view.tokens else None
    if token and view.tiles[spot].site is Site.VILLAGE:
        return words.name(token)
    return _("the {place}").format(place=words.name(token or view.tiles[spot].tile))


def reason(advice: Advice, view: View) -> str:
    values = dict(advice.values)
    if "spot" in values:
        values["place"] = _place(view, str(values["spot"]))
    return _(REASONS[Why(advice.reason)]).format(**values)
