"""What each option is called on its button."""

from engine import Decision, Option
from engine.realm.asking import Ask, piece_of, place_of
from engine.realm.views import View
from game.realm.language import _
from game.realm.words import customs, development
from game.realm.words.names import counted, listed, name, target_name
from game.realm.words.questions import question
from game.realm.words.spells import spell_name
from game.words import N_, NP_

# By "kind verb" where the kind matters, else by verb. {last} names the end of the option's id.
LABELS = {
    **customs.LABELS,
    **development.LABELS,
    "done": N_("Done"),
    "pass": N_("Pass"),
    "look": N_("Look at the chit"),
    "repick": N_("Have another picked"),
    "clear": N_("Clear plan"),
    "plan done": N_("Begin the day"),
    "company done": N_("Begin the day"),
    "company clear": N_("Stop following"),
    "company switch": N_("Choose for the {piece}"),
    "lay": N_("Lay {piece} at {spot}"),
    "deal": N_("Deal the rest"),
    "character": N_("Play the {piece}"),
    "character wait": N_("Wait a day"),
    "retire": N_("Leave the game"),
    "take": N_("Take from {place}"),
    "shift": N_("Move a point from {piece} to {place}"),
    "start": N_("Start at the {place}"),
    "enter": N_("Enter at {place}"),
    "add": N_("Add: {last}"),
    "pin": N_("Use {piece} for phase {phase}"),
    "now": N_("Go now"),
    "wait": N_("Let one go first"),
    "last": N_("Go last"),
    "activate": N_("Use the {piece}"),
    "deactivate": N_("Pack the {piece}"),
    "keep": N_("Pack the {piece}"),
    "abandon": N_("Leave the {piece}"),
    "unhide": N_("Stop hiding"),
    "next": N_("Next: {piece}"),
    "peer": N_("Peer into {place}"),
    "locate": N_("Locate"),
    "magic_sight": N_("Magic Sight"),
    "loot": N_("Loot {place}"),
    "result": N_("{piece}"),
    "exchange": N_("Show {piece}"),
    "exchange done": N_("Say nothing"),
    "force": N_("Use {last}"),
    "rest": N_("Rest {piece}"),
    "fatigue": N_("Fatigue {piece}"),
    "recover": N_("Recover {piece}"),
    "wound": N_("Wound {piece}"),
    "alert": NP_("a weapon", "Alert"),
    "unalert": N_("Unalert"),
    "berserk": N_("Go berserk"),
    "encounter alert": N_("Alert with {piece}"),
    "block": N_("Block everyone"),
    "block one": N_("Block the {piece}"),
    "block done": N_("Let them pass"),
    "go": N_("Go to {place}"),
    "banish": N_("Send away the {piece}"),
    "see": N_("See the {place}"),
    "lure": N_("Lure the {piece}"),
    "lure_all": N_("Lure them all"),
    "lie_low": N_("Keep out of the fight"),
    "run": N_("Run towards {last} with {piece}"),
    "belongings": N_("Change belongings"),
    "target": N_("Attack the {last}"),
    "rider": N_("Aim past the horse, at the {last}"),
    "horse": N_("Aim at the horse of the {last}"),
    "own": N_("Maneuver in the saddle with {piece} in the {last} lane"),
    "untarget": N_("No target"),
    "attack": N_("{last} with {piece}"),
    "maneuver": N_("Maneuver with {piece} in the {last} lane"),
    "ready": N_("Alert the weapon with {piece}"),
    "withdraw": N_("Take back {piece}"),
    "shield": N_("Shield against {last}"),
    "place": N_("Put the {piece} in {last}"),
    "again": N_("As last round"),
    "suicide": N_("Give up this character"),
    "midnight done": N_("Go on"),
    "put": N_("Put {piece} in the {place} box"),
    "follow": N_("Follow the {place}"),
    "escort": N_("{piece} goes with the {place}"),
    "escort stay": N_("{piece} stays here"),
    "switch": N_("Plan for the {piece}"),
    "stop": N_("{piece} stays here"),
    "follow done": N_("Keep following"),
    "leave": N_("Leave the {piece} behind"),
    "shake_off done": N_("Move on"),
    "buy": N_("Buy from the {place}"),
    "sell": N_("Sell to the {place}"),
    "repay": N_("Repay the {place} {tail} gold"),
    "remove": N_("Take back the {piece}"),
    "back": N_("Back"),
    "sell done": N_("Sell"),
    "pick": N_("Ask for the {piece}"),
    "hire": N_("Hire {natives}"),
    "rehire": N_("Keep on {natives}"),
    "drinks": N_("Buy drinks for {gold} gold"),
    "drinks done": N_("Roll without drinks"),
    "pay insult": N_("Lose 5 notoriety"),
    "pay challenge": N_("Lose 5 fame"),
    "refuse": N_("Stand your ground"),
    "pay done": N_("Pay {gold} gold"),
    "boon": N_("Take it as a boon"),
    "decline": N_("Decline"),
    "hear": N_("Hear the offer"),
    "deal with": N_("Deal with the {place}"),
    "show": N_("Show the {piece}"),
    "gold": N_("The {place} gives {amount} gold"),
    "tell": N_("Tell of the {piece}"),
    "untell": N_("Keep quiet about the {piece}"),
    "offer": N_("Make the offer"),
    "deal done": N_("Accept"),
    "rearrange take": N_("Take {piece}"),
    "drop": N_("Give up {piece}"),
    "wish": N_("Spend the wish with {piece}"),
    "fight": N_("Start a fight"),
    "stance done": N_("Keep the peace"),
    "assign": N_("The {last} faces it"),
    "deploy": N_("Send the {piece} against the {place}"),
    "flip": N_("Turn over {piece}"),
    "spread": N_("Deploy them all"),
    "charge": N_("Charge the {place} with {piece}"),
    "aim": N_("Strike at the {place}"),
    "lure by": N_("Lure the {piece} onto the {last}"),
    "unhide one": N_("The {piece} stops hiding"),
    "spells add": N_("Take {piece}"),
    "spells remove": N_("Put back {piece}"),
    "enchant": N_("Make {piece} a colour chit"),
    "restore": N_("Keep {piece} for casting"),
    "add fly": N_("Fly to {last}"),
    "add peer": N_("Peer into {last}"),
    "add remote_enchant": N_("Enchant at {last}"),
    "phase done": N_("End the turn"),
    "study": N_("Learn from the {place}"),
    "protect": N_("Raise Protection from Magic"),
    "energize": N_("Spend {piece} to wake {casting}"),
    "release": N_("Let the colour of {piece} go"),
    "become": N_("Become the {piece}"),
    "enchant flip": N_("Turn {place} over with {piece}"),
    "enchant flip fuelled": N_("Turn {place} over with {piece}, spending {colour_chit}"),
    "wings": N_("Fly with {piece}"),
    "invoke": N_("Send the Broomstick off"),
    "invoke fly": N_("Fly them to {last}"),
    "invoke charge": N_("Make them charge the {last}"),
    "invoke done": N_("Not now"),
    "cancel": N_("Lose phase {phase}"),
    "read": N_("Look at the spells of the {place}"),
    "learn": N_("Learn {piece}"),
    "learn pass": N_("Learn nothing"),
    "through": N_("Record it with the {piece}"),
    "erase": N_("Erase {piece}"),
    "erase pass": N_("Learn nothing"),
    "red": N_("{tail}"),
    "red sure": N_("{tail}: {result}"),
    "amulet aim": N_("Break {casting}"),
    "runes": N_("Read the runes of the {place}"),
    "runes awake": N_("Study {spell} in the {place}"),
    "alert one": N_("Alert {piece}"),
    "fly": N_("Fly off to {last} with {piece}"),
    "cast": N_("Cast {spell} with {piece}"),
    "cast fuelled": N_("Cast {spell} with {piece}, spending {colour_chit}"),
    "spell_target aim": N_("Aim at {casting}"),
    "unaim": N_("Spare {casting}"),
    "aim_all": N_("Aim at them all"),
    "add_spell add": N_("Add {piece}"),
    "to": N_("To {place}"),
    "recall leave": N_("Leave the {piece} attacking"),
    "recall leave treacherously": N_("Leave the {piece} attacking, which is treachery"),
    "recall done": N_("Call off the rest"),
    "shift attack": N_("Shift the attack to {last}"),
    "shift maneuver": N_("Shift the maneuver to the {last} lane"),
    "shift done": N_("Leave it so"),
    "second": N_("{last} with the {piece}"),
}


def _verb(option: Option) -> str:
    """The option's verb, told apart where one verb has two meanings."""
    match option.id.split(":"):
        case ["block" | "unhide" as verb, _who]:
            return f"{verb} one"
        case ["deal", _partner]:
            return "deal with"
        case ["lure", _denizen, _hireling]:
            return "lure by"
        case ["escort", _underling, "stay"]:
            return "escort stay"
        case ["add", "fly" | "peer" | "remote_enchant" as activity, _place]:
            return f"add {activity}"
        case ["flip" | "cast" as verb, _what, _piece, _colour_chit]:
            return f"{verb} fuelled"
        case ["leave", _monster] if dict(option.details).get("treachery"):
            return "leave treacherously"
        case ["runes", _box, _spell]:
            return "runes awake"
        case ["red", _face] if dict(option.details).get("result") not in (None, "lose", "clearing", "shift"):
            return "red sure"
        case ["alert", _chit] if option.place == "alerted":
            return "alert one"
        case ["pay"]:
            return f"pay {dict(option.details)['affront']}"
    return option.verb


def _aimed_at(target: str, view: View | None) -> str:
    """A spell in play is known by its card, which only the view can tell."""
    for casting in view.castings if view else ():
        if casting.id == target:
            if not casting.bearers or casting.bearers == (casting.id,):
                return spell_name(casting.spell)
            bearers = listed([target_name(bearer) for bearer in casting.bearers])
            return _("{spell} on {bearers}").format(spell=spell_name(casting.spell), bearers=bearers)
    return target_name(target)


def _detail(key: str, value: object) -> str:
    if key == "natives":
        return counted(str(value).split(","))
    if key == "spell":
        return spell_name(str(value))
    return name(str(value)) if key in ("colour_chit", "result") else str(value)


def option_label(decision: Decision, option: Option, view: View | None = None) -> str:
    """With a `view`, spells in play are told apart."""
    if decision.kind == Ask.QUESTION:
        piece, about, topic = piece_of(option), place_of(option), dict(option.details).get("topic")
        return question(str(topic), about, piece) if topic else question(piece, about)
    verb = _verb(option)
    text = _(LABELS.get(f"{decision.kind} {verb}") or LABELS[verb])
    last = option.id.rpartition(":")[2]
    ids = {"piece": option.piece, "place": option.place, "last": last}
    values = {key: name(value) for key, value in ids.items() if value and f"{{{key}}}" in text}
    if "{phase}" in text:
        values["phase"] = str(int(last) + 1)
    if "{casting}" in text:
        values["casting"] = _aimed_at(last, view)
    values |= {key: _detail(key, value) for key, value in option.details if f"{{{key}}}" in text}
    return text.format(spot=", ".join(option.id.split(":")[2:]), tail=last, **values)
