"""The optional rules of combat, and the dice tables that they add."""

from engine.realm.components import Row
from engine.realm.content import CONTENT
from engine.realm.terms import DiceTable
from game.realm import words
from game.realm.language import _, ngettext
from game.realm.reference.links import see_also
from game.reference.entries import Entry, Paragraph, Table, bold
from game.reference.writing import article, at_this_table, bullets

ARTICLES = (
    article(
        "serious_wounds",
        _("Serious wounds"),
        "10.A.1",
        _("optional survive vulnerability"),
        _(
            "[Harm](harm) that exactly matches your vulnerability no longer kills you. You "
            "[roll](table:serious_wound) instead, and take that many [wounds](wounds). Greater harm still "
            "kills, and so does running out of chits."
        ),
        _("It helps only characters in their own shape. A grip and the Power of the Pit kill as before."),
    ),
    article(
        "ambushes",
        _("Ambushes"),
        "10.A.2",
        _("optional hidden bow sniper"),
        _(
            "When you are hidden and name a [target](targets) for a missile weapon, roll to "
            "[hide](table:hide). If you succeed you stay hidden, and can do the same next round. Once seen, "
            "you stay seen."
        ),
        _(
            "The same goes for a spell on one individual, yourself included. A spell on several always "
            "gives you away, and hired archers are always seen."
        ),
    ),
    article(
        "alerted_monsters",
        _("Alerted monsters"),
        "10.B.2",
        _("optional dark side unpredictable"),
        _(
            "If any character or hireling is in plain sight as a combat starts, all monsters and unhired "
            "natives start dark side up, and so do heads and clubs. [Tremendous monsters](tremendous) "
            "themselves do not. All may turn over later, as usual."
        ),
        _(
            "With __unpredictable monsters__ it does not matter who is hidden. Two dice are rolled for each "
            "monster that is not Tremendous, and for each head and club. On a 6 it starts dark side up."
        ),
    ),
    article(
        "dragon_heads",
        _("Dragon heads"),
        "10.B.3",
        _("optional fire breath"),
        _(
            "The head of a Tremendous Dragon breathes fire, with a length of 15, or 13 for the flying one. "
            "When it hits, its target rolls two plain dice on the [Missile table](table:missile). Whatever "
            "the harm, the Dragon then has hold of its target."
        ),
        _("With the [optional combat rules](fumbles), speed and lane change the roll as for any missile."),
    ),
    article(
        "watchful_natives",
        _("Watchful natives"),
        "10.B.4",
        _("optional guard surprise"),
        _(
            "Unhired natives are watchful if they have nobody to fight once foes are assigned, or if the "
            "one whom they were fighting runs away. They watch everyone, friend or foe."
        ),
        bullets(
            _("__Target one__, and all the watchful of that group attack you in the same round."),
            _("__Deploy against one__, and the rest attack you once you have finished deploying."),
            _(
                "If you are elsewhere or still [hidden](ambushes), they attack your hirelings who are in "
                "sight. If there are none, they go on watching."
            ),
        ),
        _("A native who is already fighting is not watchful, and attacking him alarms nobody."),
        at_this_table(_("A watchful native has an eye on his counter.")),
    ),
    article(
        "extended_treachery",
        _("Extended treachery"),
        "10.B.5",
        _("optional rebel betray"),
        _(
            "It is treachery to have a hired native lure an unhired member of his own group, or to "
            "[deploy](deploying) him against one. All your hirelings of that group rebel at once and battle "
            "you, and you lose Fame equal to their Notoriety."
        ),
    ),
    article(
        "pit_attacks",
        _("The Power of the Pit as an attack"),
        "10.C.4",
        _("optional demon cancel"),
        _(
            "Your Power of the Pit must [hit](hitting), like an Attack spell: play it in a lane, at the time "
            "of your Magic chit and a length of 17. A hit passes armor and horses by. A miss does nothing."
        ),
        _(
            "A Demon casts its spell as you [cast](casting) yours, at the time of its attack. It cancels any "
            "slower spell of its target's, even if it then misses. A faster spell that names the Demon "
            "cancels the Demon's, and it makes no attack that round. The Imp is unchanged."
        ),
    ),
    article(
        "fumbles",
        _("Optional combat: fumbles"),
        "10.D.3 10.D.3.4",
        _("optional roll harm undercut penalty"),
        _(
            "Every hit rolls for its harm, on the [Fumble table](table:fumble), or for a missile on the "
            "[Optional Missile table](table:optional_missile). Low is good. To the higher die:"
        ),
        bullets(
            _("Add the attack's time, and subtract the maneuver's."),
            _("Add 4 if the attack is not in the maneuver's lane."),
            _("Against no maneuver, subtract 8 from the attack's time, and add no 4."),
            _("Add the attacker's usual modifiers."),
        ),
        _(
            "A grip and a wish for strength need no roll. A Fiery Blast or a Lightning Bolt that is cast "
            "with an alerted chit has one sharpness star less."
        ),
        _(
            "These rules also bring [stumbling](stumbling), [riding](riding_in_combat) and missiles that "
            "[go through armor](penetrating_armor)."
        ),
    ),
    article(
        "stumbling",
        _("Optional combat: stumbling"),
        "10.D.3.1",
        _("optional run away trip"),
        _(
            "You may try to [run](running), or to pick up a dropped belonging, however slow you are. "
            "[Roll](table:stumble), add one for each attacker, add your move time, and subtract that of the "
            "fastest attacker. On 7 or more you stumble: the chit is played, and your action is lost."
        ),
        _("When you fly, only fliers count. With no attacker there is no roll. Nobody escapes a grip."),
        at_this_table(_("The chance to get away is written under each chit that could try.")),
    ),
    article(
        "riding_in_combat",
        _("Optional combat: riding"),
        "10.D.3.2 10.D.3.3",
        _("optional horse rider"),
        _("With an active horse you must use it to charge, to run and to maneuver."),
        _(
            "A character who attacks someone mounted chooses the horse or the rider. Denizens hit the "
            "horse first, if it maneuvers. To hit the rider you must still catch the horse's maneuver."
        ),
        _(
            "A rider may make a maneuver of his own beside his horse's, and a native always does. It counts "
            "against the [roll](fumbles) of an attack on the rider, just as the horse's does."
        ),
        at_this_table(_("Play your horse first. A Move chit dropped on a maneuver after it is your own.")),
    ),
    article(
        "penetrating_armor",
        _("Optional combat: penetrating missiles"),
        "10.D.3.5",
        _("optional missile arrow pierce"),
        _(
            "A missile never damages a character's armor. It loses one sharpness star, and then meets each "
            "piece in its lane, the outermost first:"
        ),
        bullets(
            _("Less harm than the piece can take: it stops."),
            _("The same: it stops, but wounds if that piece is the last."),
            _("More: it goes through, one level weaker. What is left at the end strikes the character."),
        ),
        _("Harm beyond Tremendous, counting that star, kills through any armor."),
    ),
)
_ABOUT = {
    DiceTable.SERIOUS_WOUND: ("serious_wounds", _("Rolled for harm that just matches your vulnerability.")),
    DiceTable.FUMBLE: ("fumbles", _("Rolled when a blow hits, under the optional combat rules.")),
    DiceTable.OPTIONAL_MISSILE: (
        "fumbles",
        _("Rolled when a missile hits, under the optional combat rules."),
    ),
    DiceTable.STUMBLE: ("stumbling", _("Rolled to run away, under the optional combat rules.")),
}


def _rolls(row: Row, rows: list[Row]) -> str:
    low, high = words.number(row.low), words.number(row.high)
    if row is rows[0]:
        return _("{roll} or less").format(roll=high)
    if row is rows[-1]:
        return _("{roll} or more").format(roll=low)
    return low if low == high else _("{low} to {high}").format(low=low, high=high)


def _result(row: Row) -> str:
    if row.result == "wounds":
        return ngettext("{count} wound", "{count} wounds", row.amount).format(count=row.amount)
    if row.result == "shift" and row.amount:
        text = ngettext("{change} level of harm", "{change} levels of harm", abs(row.amount))
        return text.format(change=words.number(row.amount, signed=True))
    return {
        "shift": _("No change"),
        "negligible_harm": _("No harm, though it counts as a hit"),
        "completed": _("The action succeeds"),
        "cancelled": _("The action is lost"),
    }[row.result]


def tables() -> list[Entry]:
    entries = []
    for table, (topic, text) in _ABOUT.items():
        rows = list(CONTENT.tables[table]["rows"])
        results = Table(
            (_("Adjusted roll"), _("Result")), [(_rolls(row, rows), bold(_result(row))) for row in rows]
        )
        title = _("{name} table").format(name=words.name(table))
        entries.append(
            Entry(f"table:{table}", title, [Paragraph(text), results, see_also(topic)], _("Dice table"))
        )
    return entries
