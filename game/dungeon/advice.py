"""The adventurer's reasons, each in one line."""

from engine.core.bots import Advice
from engine.dungeon.bots.reasons import Why
from engine.dungeon.views import View
from game.dungeon import words
from game.dungeon.language import _
from game.dungeon.words import campaign, careers, towns
from game.words import N_

REASONS = {
    Why.ONLY_CHOICE: N_("There is nothing else to do."),
    Why.NOTHING_MORE: N_("Nothing more is worth doing just now."),
    Why.GOES_NEXT: N_("If this hero goes now, it will not be in the others' way."),
    Why.FINISH: N_("The mission is accomplished, and lingering only risks it."),
    Why.GIVE_UP: N_("No way on can be found."),
    Why.RETREAT: N_("The party is too weak to go on. Those who fall and are left behind may die."),
    Why.EXPLORE: N_("The nearest unexplored door is the way on."),
    Why.MISSION: N_("This is what the party came for."),
    Why.WAY_OUT: N_("All that is left is to get out."),
    Why.TREASURE: N_("There may be something of use there."),
    Why.KEEP_TOGETHER: N_("A party that keeps together meets the next fight together."),
    Why.MAKE_WAY: N_("This hero is in another's way."),
    Why.CROSS: N_("The way on lies beyond this obstacle."),
    Why.REARM: N_("This hero fights best with other gear in hand."),
    Why.BEST_KEEPER: N_("This hero has most use for it."),
    Why.TOO_HEAVY: N_("This hero is carrying too much, and will miss this least."),
    Why.RECOVER: N_("It is needed now, and little of it will be wasted."),
    Why.REST: N_("A rest here restores what the party has spent."),
    Why.ATTACK: N_("Of all that this hero could do, it does most harm: about {chance}% to succeed."),
    Why.SUPPORT: N_("It will tell for the rest of the fight."),
    Why.TAKE_POSITION: N_("From there this hero can attack the {target}, with about {chance}% to succeed."),
    Why.CLOSE_IN: N_("No enemy can be attacked in this turn, so get nearer."),
    Why.FACE_ENEMY: N_("A hero attacked from behind is easier to hit, and has no shield."),
    Why.BETTER_ODDS: N_("The coming attack does more harm this way."),
    Why.RELOAD: N_("The weapon is no use until it is loaded."),
    Why.REROLL: N_("The dice can hardly fall worse."),
    Why.SAVE_FORTUNE: N_("Keep your Fortune for a blow that would knock you out."),
    Why.CHEAT_DEATH: N_("This is what Fortune is for."),
    Why.FREE_SHOT: N_("The shot is there for the taking: about {chance}% to hit."),
    Why.DISPEL: N_("The spell is worth stopping: about {chance}% to dispel it."),
    Why.SAVE_MANA: N_("At about {chance}% to dispel, the Mana is better kept."),
    Why.PUSH: N_("A push sends it over the edge, or frees a friend to shoot or cast."),
    Why.STAND_FIRM: N_("Nothing is gained by it. Stand as you are."),
    Why.BLOCK: N_("Better to risk the gear than the hero."),
    Why.LOOK_AT_HAND: N_("A power or reinforcements could turn this fight."),
    Why.CREATURE_NEXT: N_("Casters and shooters go first, before the others block their view."),
    Why.MAUL: N_("This does most to bring down {target}: about {chance}% to succeed."),
    Why.STALK: N_("From there it can attack {target}, with about {chance}% to succeed."),
    Why.PRESS: N_("Keep the heroes on the back foot."),
    Why.SPARE_CREATURE: N_("Better to risk the gear than the creature."),
    Why.FACE_HEROES: N_("A creature attacked from behind is easier to hit."),
    Why.ROB: N_("A thief is here for the purse, not for the fight."),
    Why.DRAW: N_("Your hand is shortest of these."),
    Why.PEOPLE: N_("Creatures wear the heroes down more than anything else."),
    Why.RECRUIT: N_("It is the strongest that the rules allow, and fights best from there."),
    Why.STRENGTHEN: N_("Reserve does most good on your best creatures."),
    Why.LIE_IN_WAIT: N_("You can spare the Reserve, and the heroes will soon run into it."),
    Why.CASH_IN: N_("You will miss this card least, and it adds to your Reserve."),
    Why.SAVE_RESERVE: N_("Keep your Reserve for the fights to come."),
    Why.RIDE: N_("A mount is no use if it is left behind."),
    Why.DISMOUNT: N_("What comes next must be done on foot."),
    Why.ROUSE: N_("A giant is worth the trouble of rousing it."),
    Why.STEP_ASIDE: N_("That square is out of harm's way."),
}


def reason(advice: Advice, view: View) -> str:
    if advice.reason in campaign.REASONS:
        return _(campaign.REASONS[advice.reason])
    if advice.reason in careers.REASONS:
        return _(careers.REASONS[advice.reason])
    if advice.reason in towns.REASONS:
        return _(towns.REASONS[advice.reason])
    values = dict(advice.values)
    if "target" in values:
        values["target"] = words.name(str(values["target"]))
    return _(REASONS[Why(advice.reason)]).format(**values)
