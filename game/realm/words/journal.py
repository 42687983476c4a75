"""A line for each event: what happened, and why."""

from dataclasses import fields
from typing import NamedTuple

from art.lettering import Span
from art.palette import AMBER, FADED, GREEN, RED, TEAL, VIOLET, lit
from art.realm import looks
from engine import Event
from engine.realm import events as e
from engine.realm.content import COUNTERS, kind_of
from engine.realm.terms import ChitState, DiceTable, Weight
from game.realm.words import lore
from game.realm.words.descriptions import describe
from game.realm.words.names import counted, listed, name, number, weight_name
from game.words import N_, _, rich


class Line(NamedTuple):
    icon: str
    spans: tuple[Span, ...]
    colour: str
    rule: str


# Another event says the same better, or the table shows it and it would only be clutter.
SILENT = (
    e.HideTried,
    e.TileLaid,
    e.DwellingPlaced,
    e.TurnBegan,
    e.PhaseBegan,
    e.EveningBegan,
    e.Targeted,
    e.PlayRevealed,
)

# By the event's tag, and its variant if it has any. A placeholder is a field of the event.
LINES: dict[str, tuple[str, str, str]] = {
    "tile_taken_back": ("map", FADED, N_("Nothing more fits, so {tile} is taken back.")),
    "laying_skipped": ("map", FADED, N_("Player {seat} has no tile that fits, and passes.")),
    "map_cleared": ("map", FADED, N_("The map cannot be finished, so it is begun again.")),
    "map_finished": ("map", FADED, N_("The Realm is laid out.")),
    "character_chosen": ("player", FADED, N_("Player {seat} is the {who}.")),
    "equipment_missing": ("gold-bar", AMBER, N_("No {kind} is to be had, so the {who} gets {gold} gold.")),
    "arrived": ("wooden-sign", TEAL, N_("The {who} sets out from {clearing}.")),
    "day_began": ("sun", AMBER, N_("Day {day}")),
    "monsters_rolled": ("perspective-dice-five", RED, N_("The monster roll is {dice}: {prowlers} prowl.")),
    "regenerated": ("cycle", RED, N_("The week ends, and these return to where they began: {denizens}.")),
    "turn_lost": ("interdiction", RED, N_("The {who} is blocked and loses the rest of the day.")),
    "phase_cancelled:no-road": ("cancel", RED, N_("The {who} cannot move: no road leads there from here.")),
    "phase_cancelled:undiscovered-road": (
        "cancel",
        RED,
        N_("The {who} cannot move: that way is undiscovered."),
    ),
    "phase_cancelled:on-road": (
        "cancel",
        RED,
        N_("The {who} is still on the road and loses a {activity} phase."),
    ),
    "phase_cancelled:wrong-place": (
        "cancel",
        RED,
        N_("The {who} is in the wrong place for the extra {activity} phase."),
    ),
    "phase_cancelled:source-gone": (
        "cancel",
        RED,
        N_("The {who} loses a {activity} phase: its card is not active."),
    ),
    "phase_cancelled:no-sunlight": (
        "cancel",
        RED,
        N_("The {who} loses a {activity} phase: caves have no sunlight."),
    ),
    "phase_cancelled:must-rest": (
        "campfire",
        RED,
        N_("The {who} has no chit in play and must rest instead."),
    ),
    "phase_cancelled:eyemist": ("cancel", RED, N_("Eyemist keeps the {who} from searching.")),
    "phase_cancelled:ill_health": ("cancel", RED, N_("Ill Health keeps the {who} from resting.")),
    "rolled": ("perspective-dice-six", FADED, N_("The {who} rolls {roll} on {table}: {result}.")),
    "rolled:explained": (
        "perspective-dice-six",
        VIOLET,
        N_("The {who} rolls {roll} on {table}: {result}. {meaning}"),
    ),
    "rolled:hidden": ("hood", VIOLET, N_("The {who} hides, rolling {roll}.")),
    "rolled:seen": ("eye", RED, N_("The {who} fails to hide, rolling {roll}. A 6 always fails.")),
    "rolled:loot": (
        "perspective-dice-six",
        AMBER,
        N_("The {who} rolls {roll}, reaching for item {amount} of the pile."),
    ),
    "rolled:missile": ("archery-target", FADED, N_("The {who} rolls {roll} for the shot: harm {shift}.")),
    "rolled:assignment": (
        "perspective-dice-six",
        RED,
        N_("The {who} rolls {roll}. The highest roll is attacked."),
    ),
    "climbing": ("peaks", TEAL, N_("The {who} climbs towards {to}, which takes two phases.")),
    "moved": ("shoe-prints", TEAL, N_("The {who} walks to {end}.")),
    "teleported": ("player-teleport", VIOLET, N_("Magic carries the {who} from {start} to {end}.")),
    "teleported:away": ("player-teleport", VIOLET, N_("Magic sends the {who} back to the Setup Card.")),
    "unhidden": ("eye", AMBER, N_("The {who} is no longer hidden.")),
    "searched": ("telescope", AMBER, N_("The {who} searches {place}.")),
    "searched:loot": ("chest", AMBER, N_("The {who} tries to loot at {place}.")),
    "result_chosen": ("telescope", AMBER, N_("The {who} chooses: {result}.")),
    "enemies_found:all": ("eye", AMBER, N_("The {who} can see hidden enemies today.")),
    "enemies_found:counters": (
        "eye",
        VIOLET,
        N_("Today the {who} sees hidden enemies who own weapons, armor or horses."),
    ),
    "enemies_found:cards": ("eye", VIOLET, N_("Today the {who} sees hidden enemies who own treasure cards.")),
    "enemies_found:spells": ("eye", VIOLET, N_("Today the {who} sees hidden enemies who know spells.")),
    "chits_seen": ("eye", AMBER, N_("The {who} secretly sees what lies in {tile}: {chits}.")),
    "discovered": ("key", GREEN, N_("The {who} discovers the {what}.")),
    "discovered:spying": ("key", GREEN, N_("Watching from hiding, the {who} discovers the {what}.")),
    "nothing_new:path": ("telescope", FADED, N_("There is no new hidden path here for the {who} to find.")),
    "nothing_new:passage": (
        "telescope",
        FADED,
        N_("There is no new secret passage here for the {who} to find."),
    ),
    "nothing_new:site": ("telescope", FADED, N_("There is no new site here for the {who} to find.")),
    "chits_revealed": ("wooden-sign", AMBER, N_("Revealed in {tile}: {chits}.")),
    "vault_opened": ("metal-gate", GREEN, N_("The {who} opens the Vault, for good.")),
    "looted": ("chest", GREEN, N_("The {who} draws the {item} from {pile}.")),
    "looted:secret": ("chest", GREEN, N_("The {who} takes a treasure card from {pile}.")),
    "card_seen": ("diamond", GREEN, N_("The card is the {item}.")),
    "loot_missed": ("chest", FADED, N_("The {who} finds nothing: {pile} holds no such item.")),
    "gold_found": ("gold-bar", AMBER, N_("The {who} finds {gold} gold in the {source}.")),
    "chest_opened": ("three-keys", GREEN, N_("The {who} unlocks the Chest.")),
    "activated": ("hand", TEAL, N_("The {who} takes up the {item}.")),
    "deactivated": ("pouch", FADED, N_("The {who} puts the {item} away.")),
    "abandoned": ("pouch", FADED, N_("The {who} leaves behind in {clearing}: {items}.")),
    "abandoned:heavy": (
        "kettlebell",
        RED,
        N_("Too heavy for the {who} to carry, and left in {clearing}: {items}."),
    ),
    "chit_changed:active": ("campfire", GREEN, N_("The {who} gets {chit} back into play.")),
    "chit_changed:fatigued": ("hourglass", AMBER, N_("The {who} fatigues {chit}.")),
    "chit_changed:mending": ("campfire", GREEN, N_("The {who} heals {chit}, which is still fatigued.")),
    "chit_changed:wounded": ("droplet", RED, N_("The {who} takes a wound on {chit}.")),
    "weapon_turned:alerted": ("ringing-bell", RED, N_("The {who} has the {weapon} alerted.")),
    "weapon_turned": ("ringing-bell", FADED, N_("The {who} has the {weapon} unalerted.")),
    "went_berserk": (
        "crossed-axes",
        RED,
        N_("The {who} goes berserk: only Tremendous harm kills outright today."),
    ),
    "blocked": (
        "interdiction",
        RED,
        N_("In {clearing}, {blocked} can go no further today: blocked by {blockers}."),
    ),
    "prowled": ("pawprint", RED, N_("Prowling from {start} to {end}, where a turn just ended: {monsters}.")),
    "summoned": ("pawprint", RED, N_("{chit} summons {monsters} to {clearing}.")),
    "cursed": ("death-skull", VIOLET, N_("The {who} is cursed with {curse}. {meaning}")),
    "curse_lifted": ("angel-wings", GREEN, N_("The {who} is freed from {curse}.")),
    "vision_had": (
        "crystal-ball",
        VIOLET,
        N_("In a vision of the {box}, the {who} sees, from the top: {items}."),
    ),
    "battle_began": ("crossed-swords", RED, N_("Evening in {clearing}: {characters} and {monsters}.")),
    "round_began": ("crossed-swords", FADED, N_("Round {round} in {clearing}.")),
    "lured": ("horn-call", RED, N_("The {who} lures {monsters}.")),
    "assigned": ("targeted", RED, N_("The {who} is in the open, and is set upon by {monsters}.")),
    "ran_away": ("boot", TEAL, N_("The {who} runs towards {towards}, playing {piece}.")),
    "repositioned": ("cycle", FADED, N_("A roll of {die} shifts the foes of the {owner}.")),
    "tactics_rolled": ("cycle", RED, N_("A roll of {dice} in {lane} turns over {flipped}.")),
    "missed": (
        "player-dodge",
        FADED,
        N_("The {attacker} misses the {target}: not faster, and in the wrong direction."),
    ),
    "attack_cancelled": ("cancel", FADED, N_("A death comes before the {attacker} can strike the {target}.")),
    "hit": ("crossed-swords", RED, N_("{blow} {effect}")),
    "armor_harmed": ("cracked-shield", AMBER, N_("The {who} has the {armor} damaged.")),
    "armor_harmed:destroyed": ("broken-shield", RED, N_("The {who} loses the {armor}: it is destroyed.")),
    "armor_harmed:sold": (
        "broken-shield",
        RED,
        N_("The {armor} is destroyed, leaving the {who} {gold} gold."),
    ),
    "horse_killed": ("horse", RED, N_("The {who} loses a horse: the {horse} dies.")),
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
    "died:pit": ("tombstone", RED, N_("The Power of the Pit kills the {who}.")),
    "died:wounds": ("tombstone", RED, N_("The {who} dies with every chit wounded.")),
    "died:exhaustion": ("tombstone", RED, N_("The {who} has no chit in play, cannot rest, and dies.")),
    "died:suicide": ("tombstone", RED, N_("The {who} gives up and dies.")),
    "retired": ("wooden-sign", FADED, N_("Player {seat} leaves the game.")),
    "left_map": ("wooden-sign", TEAL, N_("The {who} leaves the Realm with a score of {score}.")),
    "game_ended:time": ("hourglass", AMBER, N_("The last day is over, and so is the game.")),
    "game_ended:agreement": ("hourglass", AMBER, N_("The game ends by agreement.")),
    "game_ended:nobody-left": ("hourglass", AMBER, N_("Nobody is left in the Realm, so the game ends.")),
}
_BLOWS = {
    "undercut": N_("The {attacker} is faster and hits the {target}."),
    "intercept": N_("The {attacker} catches the {target} with a {lane}."),
    "standing": N_("The {attacker} hits the {target}, who made no maneuver."),
}
_EFFECTS = {
    "killed": N_("{harm} harm kills."),
    "wounded": N_("{harm} harm wounds."),
    "absorbed": N_("{harm} harm is too little."),
    "wounded:armor": N_("{harm} harm strikes the {armor}, and wounds."),
    "absorbed:armor": N_("The {armor} stops {harm} harm."),
    "spell": N_("Its spell takes hold."),
    "grip": N_("The grip kills."),
}
_CODES = ("reason", "how", "outcome", "cause", "sight", "sought", "was", "now", "moves")
PROWLERS = (
    N_("dragons"),
    N_("serpents and demons"),
    N_("wolves, ogres, goblins and the Octopus"),
    N_("giants and trolls"),
    N_("spiders and the Imp"),
    N_("bats"),
)


def _meaning(event: e.Rolled) -> str:
    if event.table is DiceTable.WISHES and event.result == "health":
        return _(lore.WISH_FOR_HEALTH)
    return describe(event.result) if event.table in (DiceTable.WISHES, DiceTable.POWER_OF_THE_PIT) else ""


def _variant(event: Event) -> str | None:
    """None for an event with nothing to tell."""
    match event:
        case e.BattleBegan(monsters=()) | e.TacticsRolled(flipped=()):
            return None
        case e.Repositioned() if all(before == after for _counter, before, after in event.moves):
            return None
        case e.Rolled(table=DiceTable.HIDE):
            return "hidden" if event.result == "hidden" else "seen"
        case e.Rolled(table=DiceTable.LOOT | DiceTable.MISSILE | DiceTable.ASSIGNMENT):
            return event.table.value
        case e.Rolled() if _meaning(event):
            return "explained"
        case e.PhaseCancelled(reason=key) | e.GameEnded(reason=key) | e.Died(cause=key):
            return key
        case e.EnemiesFound(sight=key) | e.NothingNew(sought=key):
            return key
        case e.ChitChanged():
            return (
                "mending" if (event.was, event.now) == (ChitState.WOUNDED, ChitState.FATIGUED) else event.now
            )
        case e.Teleported(end=None):
            return "away"
        case e.Searched() if event.table not in (DiceTable.PEER, DiceTable.LOCATE, DiceTable.MAGIC_SIGHT):
            return "loot"
        case e.Discovered(by_spying=True):
            return "spying"
        case e.Looted(item=None):
            return "secret"
        case e.Abandoned(too_heavy=True):
            return "heavy"
        case e.WeaponTurned(alerted=True):
            return "alerted"
        case e.ArmorHarmed(destroyed=True):
            return "sold" if event.gold else "destroyed"
    return None if isinstance(event, SILENT) else ""


def _shown(value: object) -> Span:
    if isinstance(value, Weight):
        return Span(weight_name(value), bold=True)
    if isinstance(value, str):
        look = looks.CHARACTERS.get(value)
        colour = lit(look.colour, -0.3) if look else RED if value in COUNTERS else None
        return Span(name(value), colour, bold=True)
    if isinstance(value, int | float):
        return Span(number(value), bold=True)
    assert isinstance(value, tuple)
    if value and isinstance(value[0], int):
        return Span(listed([str(die) for die in value]), bold=True)
    return Span(counted(value) or _("nothing"), RED if value and value[0] in COUNTERS else None, bold=True)


def _values(event: Event, template: str) -> dict[str, object]:
    wanted = [
        field.name for field in fields(event) if isinstance(event, e.Hit) or f"{{{field.name}}}" in template
    ]
    raw = {field: getattr(event, field) for field in wanted if field not in _CODES}
    if "seat" in raw:
        raw["seat"] += 1
    values: dict[str, object] = {field: _shown(value) for field, value in raw.items() if value is not None}
    match event:
        case e.Rolled():
            dice = _shown(event.dice).text
            changed = f"{dice} ({number(event.modifier, signed=True)})"
            values |= {"roll": changed if event.modifier else dice, "meaning": Span(_meaning(event))}
            values["shift"] = number(event.amount, signed=True) if event.amount else _("unchanged")
        case e.MonstersRolled():
            values["prowlers"] = Span("; ".join(_(PROWLERS[die - 1]) for die in dict.fromkeys(event.dice)))
        case e.Cursed():
            values["meaning"] = Span(describe(event.curse))
        case e.VisionHad():
            values["items"] = ", ".join(map(name, event.items))
        case e.Hit():
            key = "grip" if event.harm is None and event.outcome == "killed" else event.outcome
            effect = _EFFECTS[f"{key}:armor" if event.armor else key]
            return {"blow": rich(_(_BLOWS[event.how]), **values), "effect": rich(_(effect), **values)}
    return values


def journal_line(event: Event) -> Line | None:
    variant = _variant(event)
    if variant is None:
        return None
    icon, colour, template = LINES[f"{event.tag}:{variant}" if variant else event.tag]
    if isinstance(event, e.Summoned | e.Prowled):
        icon = looks.MONSTERS[kind_of(event.monsters[0])].icon
    return Line(icon, rich(_(template), **_values(event, template)), colour, event.rule)
