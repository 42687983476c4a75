"""The prompt for every decision, and a label for every option."""

from engine.core.decisions import Decision, Option
from engine.dungeon.asking import Ask
from engine.dungeon.campaign.bot import KINDS as CAMPAIGN_KINDS
from engine.dungeon.careers.bot import KINDS as CAREER_KINDS
from engine.dungeon.combat.asks import Fight
from engine.dungeon.companions.ties import purse_of
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.routes import points_left
from engine.dungeon.terms import is_square
from engine.dungeon.views import View
from game.dungeon.language import _
from game.dungeon.words import advanced, campaign, careers, human, towns
from game.dungeon.words.effects import squares
from game.dungeon.words.names import name, purpose
from game.words import N_

PROMPTS: dict[str, tuple[str, str, str]] = {
    Ask.NEXT: ("torch", N_("The heroes' turn"), N_("Choose a hero to act.")),
    Ask.ACT: ("shoe-prints", "{who}", N_("Nothing is left to do but end the activation.")),
    Ask.FORTUNE: (
        "clover",
        N_("Fortune"),
        N_("{who} may spend 1 of {fortune} Fortune to have the dice rolled again."),
    ),
    Ask.RETRY: ("clover", "{piece}", N_("{who} may roll again, which spends a use of the skill.")),
    Ask.FATE: (
        "skull",
        N_("A deadly blow"),
        N_("It would knock {who} out. A point of Fortune undoes it on 5+."),
    ),
    Ask.SHARE: ("chest", N_("Spoils"), N_("Who takes the {piece}?")),
    Ask.DODGE: ("bear-trap", N_("A trap"), N_("{who} may step clear of it.")),
    Fight.SURPRISE: ("aware", N_("Surprise"), N_("Choose where the {piece} stands, with its back turned.")),
    Fight.SNAP: ("bow", N_("Snap shot"), N_("The {place} is charging. {who} may shoot first, at −2.")),
    Fight.SHELTER: (
        "shield",
        N_("Shelter"),
        N_("{who} may reroll blocks in this turn, but will not attack in the next."),
    ),
    Fight.BLOCK: ("shield", N_("Block"), N_("{who} may put the {piece} in the way, but it could break.")),
    Fight.PUSH: ("fist", N_("Push"), N_("{who} may push the {piece} back a square.")),
    Fight.FOLLOW: ("shoe-prints", N_("Follow up"), N_("{who} may step into the empty square.")),
    Fight.FINISH: ("fist", N_("A critical"), N_("{who} may stun the foe, or throw it down.")),
    Fight.DISPEL: (
        "crystal-wand",
        N_("Dispel"),
        N_("The {place} casts {spell}. {who} may spend 1 Mana to oppose it."),
    ),
    Ask.BREW: ("sprout", N_("Herbalism"), N_("Which potion has {who} prepared?")),
    Ask.TEACH: ("fencer", N_("Martial Teacher"), N_("{who} gives one ally +1 Melee for this adventure.")),
    Ask.ADOPT: ("pawprint", "{who}", N_("Its hero is out of the adventure. Whom does it follow now?")),
    Ask.LUCK: ("horseshoe", N_("Lucky"), N_("Once an adventure, {who} may choose between two treasures.")),
    Fight.GUARD: ("double-team", N_("Escort"), N_("{who} may guard {piece} in this turn: +1 to defend.")),
    Fight.INTERPOSE: ("double-team", N_("Escort"), N_("{who} may take this hit in place of {piece}.")),
    Fight.SNARE: ("noose", N_("Trapper"), N_("The {piece} has come near. {who} may spring a snare.")),
    Fight.SIDESTEP: ("player-dodge", N_("Dodge"), N_("Choose where {who} springs to.")),
}
LABELS = {
    **advanced.LABELS,
    "activate": "{piece}",
    "march": N_("March here"),
    "end_turn": N_("End turn"),
    "finish": N_("Finish the adventure"),
    "withdraw": N_("Give up"),
    "done": N_("Done"),
    "move": N_("Move here"),
    "face": N_("Face {way}"),
    "run": N_("Run"),
    "swim": N_("Swim"),
    "jump": N_("Jump"),
    "climb": N_("Climb"),
    "leave": N_("Leave the dungeon"),
    "reveal": N_("Look beyond"),
    "open": N_("Open"),
    "close": N_("Shut"),
    "pick": N_("Pick the lock"),
    "solve": N_("Solve the riddle"),
    "smash": N_("Break it"),
    "disarm": N_("Disarm"),
    "search": N_("Search"),
    "seek": N_("Secret doors"),
    "loot": N_("Loot"),
    "examine": N_("Examine"),
    "repose": N_("Rest"),
    "unbar": N_("Open the cell"),
    "persuade": N_("Persuade"),
    "threaten": N_("Threaten"),
    "shift": N_("Push it here"),
    "bridge": N_("Rig a walkway"),
    "unbridge": N_("Cut the walkway"),
    "carry": N_("Carry {place}"),
    "set_down": N_("Set down"),
    "equip": N_("Ready {piece}"),
    "stow": N_("Stow {piece}"),
    "give": N_("Give to {place}"),
    "drop": N_("Drop {piece}"),
    "take": N_("Pick up {piece}"),
    "use": N_("Use {piece}"),
    "light": N_("Light {piece}"),
    "identify": N_("Identify {piece}"),
    "pay": N_("Coins to {place}"),
    "attend": N_("Attend to it"),
    "attack": N_("Attack: {piece}"),
    "throw": N_("Throw {piece}"),
    "cast": N_("Cast {piece}"),
    "power": "{piece}",
    "reload": N_("Reload"),
    "declare": N_("Use {piece}"),
    "withhold": N_("Do not use {piece}"),
    "dismiss": N_("End {piece}"),
    "reroll": N_("Reroll: {piece}"),
    "retry": N_("Roll again"),
    "defy": N_("Defy fate"),
    "keep": N_("No"),
    "place": N_("Put it here"),
    "snap": N_("Shoot: {piece}"),
    "shelter": N_("Shelter"),
    "block": N_("Block"),
    "endure": N_("Take the hit"),
    "push": N_("Push here"),
    "follow": N_("Follow up"),
    "stun": N_("Stun"),
    "select": "{piece}",
    "redraw": N_("Draw another"),
    "guard": N_("Guard"),
    "interpose": N_("Take the hit"),
    "snare": N_("Spring it"),
    "vault": N_("Vault"),
    "dispel": N_("Dispel"),
}
_KEEPS: dict[str, str] = {
    Ask.FORTUNE: N_("Keep the dice"),
    Ask.RETRY: N_("Save it"),
    Ask.FATE: N_("Accept it"),
    Ask.DODGE: N_("Stay"),
    Fight.SURPRISE: N_("Leave it"),
    Fight.SNAP: N_("Hold fire"),
    Fight.SHELTER: N_("Fight on"),
    Fight.PUSH: N_("Do not push"),
    Fight.FOLLOW: N_("Stay"),
    Fight.DISPEL: N_("Let it pass"),
}
_TIES = {
    "won": N_("{who} wins a tie."),
    "lost": N_("{who} loses a tie."),
    "replayed": N_("A tie is rolled again."),
}
_WAYS = (
    N_("north"), N_("north-east"), N_("east"), N_("south-east"),
    N_("south"), N_("south-west"), N_("west"), N_("north-west"),
)  # fmt: skip


def _named(thing: str | None) -> str:
    return "" if not thing or is_square(thing) else name(thing)


def _next(verbs: set[str], view: View) -> str | None:
    if "finish" in verbs:
        return _("The mission is accomplished. Finish now, or look round first.")
    if "march" in verbs and len(view.heroes) == 1:
        return _("Click the hero to act, or a door or a far square to walk there.")
    if "march" in verbs:
        return _("Choose a hero, or click a door or a far square to walk everyone there.")
    return _("Choose a hero to act. Each acts once, in any order.") if view.in_combat else None


def _act(verbs: set[str], view: View, hero: Figure) -> str | None:
    far = squares(points_left(view, hero))
    if verbs & {"attack", "throw"} or (view.in_combat and "cast" in verbs):
        return _("Click an enemy, or drag a weapon or spell onto it.")
    if "attend" in verbs:
        return _("The goal is within reach: click it.")
    if verbs & {"pick", "solve"}:
        return _("The way is barred. The party has one try; after that, it takes force.")
    if "move" in verbs and hero.act.acted:
        return _("Move up to {far}, or end the activation.").format(far=far)
    if "move" in verbs and hero.owner:
        return _("Drag it up to {far}, and take one action before or after.").format(far=far)
    if "move" in verbs:
        return _("Drag the hero up to {far}, and take one action before or after.").format(far=far)
    return None if hero.act.acted else _("Take an action, or end the activation.")


def prompt(decision: Decision, view: View) -> tuple[str, str, str]:
    """An icon, a title and a sentence."""
    if decision.kind in CAREER_KINDS:
        return careers.prompt(decision, view)
    if decision.kind in CAMPAIGN_KINDS:
        return campaign.prompt(decision, view)
    if decision.kind in towns.ASKS:
        return towns.prompt(decision, view)
    commanding = human.commands(decision, view)
    if commanding and (own := human.prompt(decision, view)):
        return own
    icon, title, form = advanced.PROMPTS.get(decision.kind) or PROMPTS[decision.kind]
    form = (commanding and human.reaction(decision)) or form
    first, hero, pending = decision.options[0], view.figures.get(decision.actor), view.fighting.pending
    verbs, special = {option.verb for option in decision.options}, None
    if decision.kind == Ask.NEXT:
        special = _next(verbs, view)
    elif decision.kind == Ask.ACT and hero:
        special = _act(verbs, view, hero)
    elif decision.kind == Ask.FATE and first.detail("sure"):
        special = _("One more point of Fortune is sure to undo the blow.")
    elif decision.kind == Fight.BLOCK and gear.weapon_of(first.piece or ""):
        special = _("A parry that stops the blow means −1 to attack in the next turn.")
    elif decision.kind == Ask.FORTUNE and view.rolls:
        title = purpose(view.rolls[0].purpose)
        if view.rolls[0].purpose == "initiative" and not commanding:
            form = N_("The loser acts second, and may be surprised. A reroll costs 1 of {fortune} Fortune.")
    values = {
        "who": name(decision.actor),
        "piece": _named(first.piece),
        "place": _named(first.place),
        "fortune": purse_of(view, hero).fortune if hero else 0,
        "spell": name(pending.source) if pending else "",
    }
    text = special or _(form).format(**values)
    if tie := dict(first.details).get("tie"):
        text += " " + _(_TIES[str(tie)]).format(**values)
    return icon, _(title).format(**values), text


def option_label(decision: Decision, option: Option) -> str:
    if decision.kind in CAREER_KINDS:
        return careers.option_label(option)
    if decision.kind in CAMPAIGN_KINDS:
        return campaign.option_label(option)
    if decision.kind in towns.ASKS:
        return towns.option_label(decision, option)
    if own := human.option_label(decision, option):
        return own
    verb = option.verb
    if verb == "keep":
        return _(_KEEPS.get(decision.kind, LABELS[verb]))
    if decision.kind == Ask.SHARE and verb == "drop":
        return _("Leave it")
    if decision.kind == Fight.FINISH and verb == "throw":
        return _("Throw down")
    if verb == "reroll" and option.piece == decision.actor and not option.detail("suffered"):
        return _("Reroll mine") if len(decision.options) > 2 else _("Reroll")
    if verb == "reroll":
        return _("Reroll theirs")
    if verb == "carry" and (helper := option.detail("helper")):
        return _("Carry {place} with {helper}").format(place=_named(option.place), helper=name(str(helper)))
    if verb == "defy" and option.detail("sure"):
        return _("Make sure")
    if verb == "attack" and option.detail("how") != "melee":
        verb = "throw" if option.detail("how") == "throw" else "snap"
    way = _(_WAYS[int(option.detail("facing") or 0)]) if verb == "face" else ""
    return _(LABELS[verb]).format(piece=_named(option.piece), place=_named(option.place), way=way)
