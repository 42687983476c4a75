"""The adventurer's reasons, each in one line."""

from collections.abc import Mapping

from engine.core.bots import Advice
from engine.core.decisions import Detail
from engine.realm.views import View
from game.realm import words
from game.realm.language import _
from game.realm.words import development
from game.words import N_

REASONS = {
    **development.REASONS,
    "nothing-better": N_("Nothing else here does more for you."),
    # ---- setting up
    "any-will-do": N_("No choice is much better than another here."),
    "sturdy-character": N_("One of the characters who can survive a mistake."),
    "usual-spells": N_("These spells suit the character's own chits."),
    "usual-goals": N_("This character is likeliest to reach these goals."),
    "among-friends": N_("The natives there are on good terms with you."),
    "near-the-wilds": N_("It is the way in that is nearest to the mountains and caves."),
    # ---- the day's plan
    "plan-explore": N_("Nobody has explored {tile} yet: it may hold treasure or prey."),
    "plan-locate": N_("The {site} lies in {place}, and a Search there can discover it."),
    "plan-loot": N_("The {site} in {place} still holds treasure worth searching for."),
    "plan-heap": N_("Things worth having lie on the ground in {place}."),
    "plan-hunt": N_("The {foe} in {place} is worth attacking from hiding."),
    "plan-lie-in-wait": N_(
        "What may come to {place} is worth attacking from hiding; the rest you can let pass."
    ),
    "plan-sell": N_("Selling to the {trader} in {place} will raise your score."),
    "plan-buy": N_("The {trader} in {place} may have something that you need."),
    "plan-chapel": N_("A night at the Chapel lifts every curse."),
    "plan-lie-low": N_("Nothing within reach is worth the risk, so stay safe."),
    "plan-step-aside": N_("Getting clear of danger matters more today than going on."),
    "plan-rest": N_("Your tired and wounded chits matter more today than going on."),
    "plan-trade": N_("There is business to do here before you go on."),
    "plan-hire": N_("Help can be hired here at a fair price."),
    "plan-enchant": N_("Your spells need colour chits."),
    "plan-land": N_("You are in the air, and must come down first."),
    "own-day-first": N_("Plan your character's day. The others can follow."),
    "stay-put": N_("This one has nothing to gain by going off alone."),
    "finish-climb": N_("A climb left half done is wasted."),
    # ---- searching
    "locate": N_("A treasure site is here, and must be discovered before it can be looted."),
    "loot": N_("This pile is likeliest to give you something of value."),
    "read-runes": N_("There is a spell here that you could learn."),
    "magic-sight": N_("It is how you find sites, treasure and spells."),
    "find-path": N_("A hidden path from here would shorten your way."),
    "find-passage": N_("A secret passage from here would shorten your way."),
    "peer-ahead": N_("It may show you the chits of a tile that you have not seen."),
    "look-around": N_("There is little to find here, and this costs nothing."),
    "free-gift": N_("It costs nothing, and adds to what you have."),
    "cheapest-way": N_("It opens the door at the least cost to your chits."),
    # ---- belongings and chits
    "use-item": N_("The {item} helps only while it is in use."),
    "keep-item": N_("It is no help in use, but counts for your score or can be sold."),
    "harmful-item": N_("The {item} would slow or harm you by more than it is worth."),
    "lowers-score": N_("The game ends tonight, and the {item} lowers your score."),
    "least-missed": N_("It is the chit that you will miss least."),
    "most-missed": N_("It is the chit that you need most."),
    "ready-weapon": N_("An alerted weapon strikes faster or harder."),
    "store-colour": N_("Your spells need this colour, and you can spare this chit."),
    # ---- natives and deals
    "sell": N_("What the {trader} will pay does more for your score than the goods do."),
    "browse": N_("The {trader} may sell you something that is worth its price."),
    "best-buy": N_("The {item} is the best value among these wares."),
    "no-bargain": N_("Nothing here is worth its price to you."),
    "hire": N_("They would fight beside you for less than they are worth."),
    "boon": N_("It is free, for one level of friendship."),
    "fair-price": N_("It is worth more to you than the gold."),
    "too-dear": N_("At this price the gold is worth more to you."),
    "save-gold": N_("Drinks would gain you less than they cost."),
    "keep-the-peace": N_("A fight here would cost more than it could earn."),
    "nothing-to-fear": N_("Giving way would cost more than their anger will."),
    "free-to-listen": N_("Hearing an offer commits you to nothing."),
    "fair-offer": N_("Even at this price you do better to sell."),
    "poor-offer": N_("The goods are worth more to you than that."),
    "better-price": N_("The better price that drinks should bring outweighs their cost."),
    "carries-more": N_("The Medium chits let you carry and wield much more."),
    "worth-taking": N_("The {item} is worth having, and costs you no phase."),
    "scored-if-carried": N_("What lies in a cache does not count at the end."),
    "good-deal": N_("You get more than you give."),
    "poor-deal": N_("You would not clearly gain by it."),
    # ---- the evening
    "worth-a-fight": N_("The bounty here is worth the risk."),
    "stay-hidden": N_("They cannot attack you while you are hidden, and are not worth the risk."),
    "strike-from-hiding": N_("Stay hidden until you pick a target: your first blow then goes unanswered."),
    "no-need-to-lure": N_("They will come for you anyway, so there is no need to lure them."),
    "decoy": N_("A foe that attacks your hireling cannot attack you."),
    "all-together": N_("Every hireling who attacks shortens the fight."),
    "run": N_("Fighting on is not worth it: about {win}% to win and {die}% to die."),
    "stand": N_("Standing your ground is best: about {win}% to win and {die}% to die."),
    "become-monster": N_("You fight better as the monster: about {win}% to win and {die}% to die."),
    "open-alert": N_("With your weapon alerted: about {win}% to win and {die}% to die."),
    "open-berserk": N_("Berserk, you are much harder to kill: about {win}% to win and {die}% to die."),
    "open-cast": N_("This spell is your best attack: about {win}% to win and {die}% to die."),
    "cast-absorb_essence": N_("With the {foe} absorbed, you can fight in its shape."),
    "cast-exorcise": N_("It destroys the {foe} outright."),
    "precaution": N_("Cast on a quiet evening, it gives you a way out of a later fight."),
    "at-the-rider": N_("You have a fair chance to kill the {foe} without first killing the horse."),
    "at-the-horse": N_("The {foe} dodges too well in the saddle. Kill the horse first."),
    "best-target": N_("Attacking the {foe} gains you most."),
    "aim-at-self": N_("This spell protects whoever it is cast on."),
    "aim-at-foes": N_("Aim at every foe that the spell can take."),
    "best-play": N_("The best balance: {kill}% to kill this round and {die}% to die."),
}


def reason(advice: Advice, view: View) -> str:
    values = {key: words.name(value) if isinstance(value, str) else value for key, value in advice.values}
    return " ".join([_(REASONS[advice.reason]).format(**values), *_about_the_day(dict(advice.values))])


def _about_the_day(values: Mapping[str, Detail]) -> list[str]:
    """What would otherwise puzzle in a suggested plan."""
    notes = [_("This goes part of the way.")] if values.get("on_the_way") else []
    if values.get("guarded"):
        return [*notes, _("It ends among monsters, which cannot attack you once you are hidden.")]
    return notes + [_("Hiding ends as your turn begins, so hide afresh.")] * bool(values.get("hides"))
