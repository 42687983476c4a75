"""Words for making a hero, and for what befalls it after an adventure."""

from art.lettering import Span
from art.palette import AMBER, GREEN, RED, TEAL
from engine import Decision, Event, Option
from engine.dungeon.careers import bot, fates
from engine.dungeon.careers import events as ev
from engine.dungeon.careers.asks import Career
from engine.dungeon.careers.components import Ban
from engine.dungeon.careers.events import Fate
from engine.dungeon.careers.figures import sheet_of
from engine.dungeon.careers.injuries import LOSSES, Hurt
from engine.dungeon.careers.sheet import Advance, HeroSheet, Injury
from engine.dungeon.scene import Scene
from game.dungeon.language import _, ngettext
from game.dungeon.words.names import counted, listed, name, printed_name
from game.dungeon.words.telling import Told, told, who
from game.words import N_

PEOPLES = {
    "human": N_("Fit for any calling, and quick to learn one more trick."),
    "elf": N_("Swift and keen-eyed, with a gift for magic."),
    "dwarf": N_("Slow, stubborn and hard to put down."),
    "halfling": N_("Small, nimble and absurdly lucky."),
    "orc": N_("Strong and tough. Thinking can wait."),
    "goblin": N_("Frail, sly and never where the blow lands."),
    "lizardfolk": N_("Armoured from the egg, and at home in water."),
    "ogre": N_("Fills four squares. Arms cost and weigh double."),
    "knight": N_("Holds the door in heavy armour."),
    "warrior": N_("Hits hard, and uses any weapon."),
    "barbarian": N_("Trades all defence for fury."),
    "ranger": N_("Kills from the far end of the room."),
    "rogue": N_("Opens locks and disarms traps."),
    "scout": N_("Goes first, and sees trouble coming."),
    "rune_master": N_("Casts runes from the front line."),
    "mage": N_("Burns, blasts and keeps well back."),
    "animist": N_("Heals friends and dazzles foes."),
}
ALIGNMENTS = {"good": N_("Good"), "neutral": N_("Neutral"), "evil": N_("Evil")}
SKILL_GROUPS = {
    "combat": N_("Combat"),
    "academic": N_("Lore and leadership"),
    "exploration": N_("Exploration"),
    "natural": N_("Nature"),
}
BANS = {
    Ban.HEAVY_ARMOUR: N_("No heavy armour"),
    Ban.SHIELDS: N_("No shields"),
    Ban.GREAT_WEAPONS: N_("No two-handed melee weapons"),
    Ban.TWO_HANDS: N_("One hand only"),
}
STATUSES = {"dead": N_("Dead"), "captive": N_("Captive"), "lost": N_("Dead")}
REFUSALS = {
    "banned-gear": N_("This hero's profession or injuries rule it out."),
    "fixed-attribute": N_("This hero cannot raise that."),
    "racial-limit": N_("That is the limit of this race."),
    "already-known": N_("This hero knows it already."),
    "not-in-nature": N_("This race cannot learn it."),
    "not-for-profession": N_("It is not for this profession."),
    "wrong-alignment": N_("It is not for a hero of this alignment."),
    "attribute-too-low": N_("It needs a higher attribute."),
    "known-in-party": N_("Another hero in the party knows it."),
    "too-many-lores": N_("This profession can study no more lores."),
    "one-of-a-kind": N_("This hero already has a skill of that kind."),
    "cannot-train": N_("A new hero needs Animal Training to start with an animal."),
    "one-companion": N_("Only a lone hero starts with two companions."),
    "no-points": N_("Too few development points are left."),
    "no-picks": N_("No choices are left. Give one back first."),
    "not-for-sale": N_("It is not for sale."),
    "beyond-purse": N_("It costs more than is left."),
    "no-more-copies": N_("There are no more to be had."),
    "too-much-weight": N_("This hero could not carry it."),
    "too-many-arms": N_("A hero carries at most 5 weapons, 1 shield and 2 armours."),
    "misworn": N_("It holds or wears more than anyone can."),
    "points-left": N_("Spend the development points first."),
    "skills-left": N_("Choose the skills first."),
    "spells-left": N_("Choose the spells first."),
    "no-name": N_("The hero needs a name."),
    "party-too-large": N_("A party has at most five heroes."),
    "hero-twice": N_("No hero can go twice."),
    "made-to-go-alone": N_("A hero made with 30 coins goes on its first adventure alone."),
    "hero-gone": N_("A dead or captive hero cannot set out."),
    "party-unbalanced": N_("A party of three or more needs a fighter, a seeker and a spellcaster."),
    "spell-twice": N_("No two heroes may know the same spell."),
    "mixed-alignments": N_("The rules advise against mixing good and evil heroes."),
    "profession-twice": N_("The rules advise against two heroes of one profession."),
    "two-large": N_("The rules advise against two large heroes."),
}
BREACHES = {
    "no-name": N_("The hero needs a name."),
    "no-points": N_("It has spent more than 8 development points."),
    "no-picks": N_("It began with too many skills or spells."),
    "racial-limit": N_("It has improved one thing too often."),
    "misworn": N_("It holds or wears more than anyone can."),
}
UNLEARNABLE = N_("It has a skill or a spell that it could not have learnt.")
USES = {
    "move": N_("Squares walked in a turn."),
    "melee": N_("Hitting and parrying at close quarters."),
    "strength": N_("Damage in melee, and the load it can carry."),
    "shooting": N_("Hitting from afar."),
    "agility": N_("Jumping, dodging and breaking free."),
    "intelligence": N_("Casting spells and solving riddles."),
    "courage": N_("Facing fearsome enemies."),
    "vitality": N_("The wounds it can take."),
    "mana": N_("More than its spells give."),
}
REASONS = {
    bot.SAVE_FRIEND: N_("A hero is worth more than the coins or the trouble."),
    bot.LEAST_MISSED: N_("This hero will miss that point least."),
    bot.IMPROVE: N_("Of all that this hero could gain, it helps most."),
    bot.SAVE_EXPERIENCE: N_("A little more experience will buy something better."),
}
_FATES = {
    Fate.DEAD: N_("Fate rolls {die}. {who} is dead, but the body was brought out: a healer can raise it."),
    Fate.HURT: N_("Fate rolls {die}. {who} is carried out alive, but injured."),
    Fate.LOST: N_("Fate rolls {die}. {who} was left behind, and is never seen again."),
    Fate.AVENGED: N_("Fate rolls {die}. {who} dies a prisoner. An heir takes the name, and swears revenge."),
    Fate.CAPTIVE: N_("Fate rolls {die}. {who} is held captive in the dungeon."),
    Fate.MAIMED: N_("Fate rolls {die}. {who} gets away at last, injured for life."),
    Fate.ESCAPED: N_("Fate rolls {die}. {who} was given up for dead, but walks out unharmed."),
}
_RELEASES = {
    "ransomed": N_("{who} is ransomed."),
    "rescued": N_("{who} is found and set free."),
    "escaped": N_("With nobody left to help, {who} breaks out, injured for life."),
    "died": N_("Nobody comes for {who}, who dies in captivity."),
}
_PROMPTS: dict[str, tuple[str, str, str]] = {
    Career.CAPTIVE: ("cage", N_("A captive"), N_("{who} will die unless ransomed or rescued.")),
    Career.DIMINISH: ("broken-bone", N_("An injury"), N_("{who} loses a point. Choose the attribute.")),
    Career.ADVANCE: ("trophy", N_("Advancement"), N_("{who} has {points} experience to spend or save.")),
    Career.LEARN: ("open-book", N_("A new skill"), N_("Choose the skill that {who} learns.")),
}
_LABELS = {
    "ransom": N_("Pay {coins} coins"),
    "rescue": N_("Go back for them"),
    "forsake": N_("Leave them"),
    "lower": N_("{attribute} −1"),
    "raise": N_("{attribute} +1"),
    "fortune": N_("Fortune +1"),
    "study": N_("Learn a skill"),
    "done": N_("Save the rest"),
}


def title(sheet: HeroSheet) -> str:
    return sheet.name or (printed_name(sheet.ready) if sheet.ready else "")


def calling(sheet: HeroSheet) -> str:
    return f"{name('people:' + sheet.race)} · {name('people:' + sheet.profession)}"


def record(sheet: HeroSheet) -> str:
    if not sheet.adventures:
        return _("Has yet to set out")
    text = ngettext("{count} adventure, {won} won", "{count} adventures, {won} won", sheet.adventures)
    return text.format(count=sheet.adventures, won=sheet.victories)


def injury_name(injury: Injury) -> str:
    return name(f"injury:{injury.kind}")


def injury_effect(injury: Injury) -> str:
    if injury.kind is Hurt.ONE_ARMED:
        return _("One hand only; −1 to Melee, Dexterity and casting.")
    if injury.kind is Hurt.AMNESIA and injury.what:
        return _("Has forgotten {skill}.").format(skill=name(f"skill:{injury.what}"))
    lost = LOSSES.get(injury.kind) or [one for one in (injury.what,) if one]
    if not lost:
        return _("There was nothing left to lose.")
    return _("−1 to {attributes}.").format(attributes=listed(name(f"attribute:{one}") for one in lost))


def injury_text(injury: Injury) -> str:
    outlook = _("A healer can cure it.") if injury.curable else _("It is incurable, and costs 2 value.")
    return f"{injury_effect(injury)} {outlook}"


def advance_name(advance: Advance) -> str:
    if advance.kind == "attribute":
        return _(_LABELS["raise"]).format(attribute=name(f"attribute:{advance.what}"))
    return _(_LABELS["fortune"]) if advance.kind == "fortune" else name(f"{advance.kind}:{advance.what}")


def prompt(decision: Decision, view: Scene) -> tuple[str, str, str]:
    icon, heading, form = _PROMPTS[decision.kind]
    points = sheet_of(view, decision.actor).experience
    return icon, _(heading), _(form).format(who=name(decision.actor), points=points)


def option_label(option: Option) -> str:
    if option.verb in ("learn", "nature"):
        return name(f"skill:{option.piece}")
    attribute = name(f"attribute:{option.piece}") if option.piece else ""
    return _(_LABELS[option.verb]).format(attribute=attribute, coins=fates.RANSOM)


def tell(event: Event) -> Told | None:
    match event:
        case ev.FateRolled(hero, die, _carried, fate):
            line = _(_FATES[fate])
            return told("skull", GREEN if fate is Fate.ESCAPED else RED, line, who=who(hero), die=die)
        case ev.BelongingsLost(hero, items):
            lost = counted(f"item:{one}" for one in items)
            return told("knapsack", AMBER, _("{who} has lost: {items}."), who=who(hero), items=lost)
        case ev.CaptivityEnded(hero, how):
            return told("cage", RED if how == "died" else GREEN, _(_RELEASES[how]), who=who(hero))
        case ev.HeroRaised(hero):
            return told("sun", GREEN, _("{who} is raised from the dead."), who=who(hero))
        case ev.Injured(hero, dice, injury):
            line = _("{who} rolls {total} for an injury: {injury}. {effect}")
            values = {"total": sum(dice), "injury": injury_name(injury), "effect": Span(injury_text(injury))}
            return told("broken-bone", RED, line, who=who(hero), **values)
        case ev.InjuryCured(hero, injury):
            line = _("{who} is cured: {injury}.")
            return told("bandage-roll", GREEN, line, who=who(hero), injury=injury_name(injury))
        case ev.ExperienceGained(hero, points, total):
            line = _("{who} gains {points} experience, and has {total} to spend.")
            return told("trophy", GREEN, line, who=who(hero), points=points, total=total)
        case ev.LearningRolled(hero, die, ""):
            line = _("{who} rolls {die}, and may learn any kind of skill.")
            return told("open-book", TEAL, line, who=who(hero), die=die)
        case ev.LearningRolled(hero, die, group):
            line = _("{who} rolls {die} for the kind of skill: {kind}.")
            return told("open-book", TEAL, line, who=who(hero), die=die, kind=_(SKILL_GROUPS[group]))
        case ev.Improved(hero, advance, cost, value):
            line = _("{who} spends {cost} experience on {gain}, and is now worth {value}.")
            return told(
                "trophy", GREEN, line, who=who(hero), cost=cost, gain=advance_name(advance), value=value
            )
    return None
