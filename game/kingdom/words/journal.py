"""A line of the journal for every event."""

from collections.abc import Sequence
from functools import lru_cache

from art.kingdom import looks
from art.kingdom.colours import EMBLEMS, INKS
from art.lettering import Span
from art.palette import AMBER, FADED, GREEN, INK, RED, TEAL, VIOLET
from engine.core.events import Event
from engine.kingdom import events as ev
from engine.kingdom.content import DESIGNS, FOES, TILES, design_of
from engine.kingdom.terms import OBJECT_POINTS, SEARCH_ROLL, Kind, Power
from game.kingdom.language import _, ngettext
from game.kingdom.looks import LOOKS
from game.kingdom.words.names import foe_name, listed, name
from game.ui.journal import Line
from game.words import N_, NP_, rich

Told = tuple[str, str, str, dict[str, object]]
"""An icon, a colour, a sentence and its values. Every sentence may also use {who}."""

_ROLLS = {
    "move": N_("{who} rolls {dice} to move."),
    "dwellers": N_("{who} rolls {dice} to see who is at home."),
    "guardian": N_("{who} rolls {dice} for the guardian."),
    "search": N_("{who} needs {needs} to find the loot, and rolls {dice}."),
    "fountain": N_("{who} rolls {dice} at the fountain."),
    "gamble": N_("{who} bets, and rolls {dice}."),
}
_JOURNEYS = {
    "tunnel": N_("{who} comes out of another cave."),
    "leap": N_("{who} strides across the sky."),
    "retreat": N_("{who} falls back a square."),
}
_SEARCHES = {
    "found": N_("Nobody is home, and {who} finds the loot."),
    "missed": N_("Nobody is home, but {who} cannot find the loot."),
    "robbed": N_("Nobody is home, and {who} has had the loot already."),
}
_DEFENCES = {
    "armour": NP_("subject of a sentence", "Armour"),
    "shield": N_("The shield"),
    "legend": N_("The Aegis"),
    "ward": N_("The ward"),
}
_OUTCOMES = {
    "won": ("trophy", GREEN, N_("{who} wins the fight.")),
    "fled": ("shoe-prints", AMBER, N_("{who} gets away.")),
    "died": ("broken-heart", RED, N_("{who} loses the fight.")),
}
_GAINS = {
    "draft": N_("{who} sets out with {card}."),
    "loot": N_("{who} gains {card}."),
    "duel": N_("{who} takes {card} from the loser."),
}
ENDINGS = {
    "objects": N_("No Legendary Object is left to win. The quest is over."),
    "time": N_("The last round has been played. The quest is over."),
    "agreement": N_("The players agree to end the quest."),
    "lost": N_("A Legendary Object is lost for ever, and the quest with it."),
}


def _dice(dice: Sequence[int]) -> Span:
    return Span(", ".join(map(str, dice)), INK)


def _icon(piece: str) -> str:
    return LOOKS[design_of(piece)].icon if design_of(piece) in LOOKS else "wooden-sign"


def _of_the_map(event: Event) -> Told | None:
    match event:
        case ev.ColourChosen(colour=colour):
            return EMBLEMS[colour], INKS[colour], _("{who} plays {colour}."), {"colour": name(colour)}
        case ev.ArchetypeChosen(archetype=hero):
            return _icon(hero), TEAL, _("{who} becomes the {hero}."), {"hero": name(hero)}
        case ev.RoundBegan():
            return "sun", AMBER, _("{round}"), {"round": _("Round {n}").format(n=event.round)}
        case ev.TileBuried(tile=tile):
            return (
                "cycle",
                FADED,
                _("The {tile} fits nowhere, and goes under the pile."),
                {"tile": name(tile)},
            )
        case ev.PileClosed(places=0):
            return "map", FADED, _("No tile fits any more: the map is finished."), {}
        case ev.PileClosed(places=n):
            lost = ngettext(
                "No tile fits any more, and {n} Enchanted Place leaves the game.",
                "No tile fits any more, and {n} Enchanted Places leave the game.",
                n,
            )
            return "map", RED, lost, {"n": n}
        case ev.TileLaid(tile=tile):
            look = looks.KINDS[TILES[tile].site]
            return look.icon, look.colour, _("{who} lays a tile: {tile}."), {"tile": name(tile)}
        case ev.TokenPlaced(returned=True):
            return "cycle", FADED, _("A place token goes back on the map, face down."), {}
        case ev.Rolled():
            roll: dict[str, object] = {"dice": _dice(event.dice), "needs": SEARCH_ROLL}
            return "perspective-dice-six", INK, _(_ROLLS[event.purpose]), roll
        case ev.Moved(how="walk", path=path):
            walk = ngettext("{who} walks {n} square.", "{who} walks {n} squares.", len(path))
            return "shoe-prints", TEAL, walk, {"n": len(path)}
        case ev.Moved():
            return "shoe-prints", TEAL, _(_JOURNEYS[event.how]), {}
        case ev.Stayed():
            return "campfire", GREEN, _("{who} stays put."), {}
        case ev.TokenRevealed(token=token):
            return _icon(token), AMBER, _("{who} discovers {place}."), {"place": name(token)}
        case ev.Looked():
            return "eye", VIOLET, _("{who} looks at a face-down token."), {}
        case ev.TokenSeen(token=token):
            return "eye", VIOLET, _("Only {who} knows that it is {place}."), {"place": name(token)}
        case ev.Explored(token=token, fee=fee):
            visit = _("{who} pays {fee} gold at the {place}.") if fee else _("{who} explores the {place}.")
            return "torch", AMBER, visit, {"place": name(token), "fee": fee}
        case ev.NobodyHome():
            return "lantern-flame", AMBER, _(_SEARCHES[event.outcome]), {}
        case ev.TokenTaken(token=token):
            return "castle-flag", GREEN, _("{who} takes the token of the {place}."), {"place": name(token)}
        case ev.GameEnded():
            return "crown", AMBER, _(ENDINGS[event.reason]), {}
    return None


def _blow(event: ev.Struck) -> Told:
    values: dict[str, object] = {"n": event.hits, "life": event.life, "foe": name(event.foe)}
    if not event.hits:
        return "broadsword", FADED, _("{who} does no harm."), {}
    if not FOES[event.foe].is_guardian:
        slain = {"n": event.slain, "foe": foe_name(event.foe, event.slain)}
        return "broadsword", GREEN, _("{who} slays {n} {foe}."), slain
    if not event.life:
        return "broadsword", GREEN, _("{who} slays the {foe}."), values
    hurt = ngettext(
        "{who} lands {n} hit, leaving {life} Life.", "{who} lands {n} hits, leaving {life} Life.", event.hits
    )
    return "broadsword", GREEN, hurt, values


def _of_a_fight(event: Event, seats: Sequence[str]) -> Told | None:
    match event:
        case ev.FightBegan(foe=foe, number=number):
            one = number == 1 or FOES[foe].is_guardian
            foes = _("the {foe}") if one else _("{n} {foe}")
            start = _("{who} is surprised by {foes}!") if event.surprise else _("{who} faces {foes}.")
            return _icon(foe), RED, start, {"foes": foes.format(n=number, foe=foe_name(foe, number))}
        case ev.DuelBegan():
            return (
                "crossed-swords",
                RED,
                _("{who} challenges {rival} to a duel."),
                {"rival": seats[event.rival]},
            )
        case ev.Attacked():
            return "crossed-swords", INK, _("{who} attacks, rolling {dice}."), {"dice": _dice(event.dice)}
        case ev.DieChanged():
            change = (
                _("{who} rerolls a {old}, and gets {new}.")
                if event.rerolled
                else _("{who} raises a {old} to {new}.")
            )
            return "cycle", VIOLET, change, {"old": event.before, "new": event.after}
        case ev.Struck():
            return _blow(event)
        case ev.FoeAttacked(hits=0):
            return (
                _icon(event.foe),
                FADED,
                _("The enemy rolls {dice} and misses."),
                {"dice": _dice(event.dice)},
            )
        case ev.FoeAttacked(hits=n):
            attack = ngettext(
                "The enemy rolls {dice} for {n} hit.", "The enemy rolls {dice} for {n} hits.", n
            )
            return _icon(event.foe), RED, attack, {"dice": _dice(event.dice), "n": n}
        case ev.Defended(stopped=0):
            failed: dict[str, object] = {"by": Span(_(_DEFENCES[event.by])), "dice": _dice(event.dice)}
            return "kite-shield", FADED, _("{by} rolls {dice} in vain."), failed
        case ev.Defended(stopped=n):
            saved = (
                ngettext("{by} rolls {dice} and stops {n} hit.", "{by} rolls {dice} and stops {n} hits.", n)
                if event.dice
                else ngettext("{by} stops {n} hit.", "{by} stops {n} hits.", n)
            )
            by = Span(_(_DEFENCES[event.by]))
            return "kite-shield", TEAL, saved, {"by": by, "dice": _dice(event.dice), "n": n}
        case ev.Regenerated():
            return (
                "sprout",
                RED,
                _("The {foe} grows back to {n} Life."),
                {"foe": name(event.foe), "n": event.life},
            )
        case ev.FlightTried():
            flight = (
                _("{who} needs {needs} to flee, and rolls {die}.")
                if event.escaped
                else _("{who} needs {needs} to flee, but rolls {die}.")
            )
            return "shoe-prints", AMBER, flight, {"needs": event.needs, "die": event.die}
        case ev.FightEnded():
            icon, colour, outcome = _OUTCOMES[event.outcome]
            return icon, colour, _(outcome), {}
        case ev.Died(legend=str(legend)):
            return "skull", RED, _("{who} falls, and the {card} is lost for ever."), {"card": name(legend)}
        case ev.Died():
            return "skull", RED, _("{who} falls. A new hero sets out from the Home Village."), {}
    return None


def _spirit(event: ev.SpiritChanged) -> Told:
    n = abs(event.singles + event.doubles)
    if event.singles < 0 or event.doubles < 0:
        change = _("{who} loses {n} double spirit.") if not event.singles else _("{who} loses {n} spirit.")
    else:
        change = (
            _("{who} regains {n} double spirit.") if not event.singles else _("{who} regains {n} spirit.")
        )
    return "small-fire", VIOLET, change, {"n": n}


def _of_belongings(event: Event) -> Told | None:
    match event:
        case ev.HeartsChanged(change=change):
            n = abs(change)
            hearts = (
                ngettext(
                    "{who} loses {n} heart, leaving {left}.", "{who} loses {n} hearts, leaving {left}.", n
                )
                if change < 0
                else ngettext(
                    "{who} regains {n} heart, making {left}.", "{who} regains {n} hearts, making {left}.", n
                )
            )
            return "hearts", RED if change < 0 else GREEN, hearts, {"n": n, "left": event.hearts}
        case ev.SpiritChanged():
            return _spirit(event)
        case ev.GoldGained():
            return "coins", AMBER, _("{who} gains {n} gold."), {"n": event.gold}
        case ev.CardsShown(cards=cards, for_sale=False):
            shown = Span(listed([name(card) for card in cards], alternatives=True))
            return "pouch", FADED, _("{who} may keep {cards}."), {"cards": shown}
        case ev.Disguised(colour=None):
            return "arcane-mask", FADED, _("The disguise of {who} wears off."), {}
        case ev.Disguised(colour=str(colour)):
            return EMBLEMS[colour], INKS[colour], _("{who} passes for {colour}."), {"colour": name(colour)}
    return _of_a_card(event)


def _of_a_card(event: Event) -> Told | None:
    match event:
        case ev.CardGained() if DESIGNS[design_of(event.card)].kind is Kind.TRAP:
            colour, deed = RED, _("{who} springs a trap: {card}!")
        case ev.CardGained(how="loot") if DESIGNS[design_of(event.card)].kind is Kind.LEGEND:
            colour, deed = VIOLET, _("{who} wins the {card}! Now to bring it home.")
        case ev.CardGained():
            colour, deed = GREEN, _(_GAINS[event.how])
        case ev.CardDiscarded():
            colour, deed = FADED, _("{who} discards {card}.")
        case ev.GearChanged():
            colour, deed = (
                TEAL,
                _("{who} takes up the {card}.") if event.active else _("{who} stows the {card}."),
            )
        case ev.Bought():
            colour, deed = AMBER, _("{who} buys {card} for {price} gold.")
        case ev.Sold():
            colour, deed = AMBER, _("{who} sells {card} for {price} gold.")
        case ev.SpellCast(power=Power.DOUBLE | Power.TWICE):
            colour, deed = VIOLET, _("{who} casts {card} with a double counter.")
        case ev.SpellCast():
            colour, deed = VIOLET, _("{who} casts {card}.")
        case ev.ArtefactUsed():
            colour, deed = TEAL, _("{who} uses the {card}.")
        case ev.Delivered():
            colour, deed = VIOLET, _("{who} brings the {card} home, for {points} points!")
        case _:
            return None
    values = {"card": name(event.card), "price": getattr(event, "price", 0), "points": OBJECT_POINTS}
    return _icon(event.card), colour, deed, values


@lru_cache(maxsize=512)
def journal_line(event: Event, seats: tuple[str, ...]) -> Line | None:
    """None for what the table shows plainly: a new turn, a tile drawn, a new token, a trader's stock."""
    told = _of_the_map(event) or _of_a_fight(event, seats) or _of_belongings(event)
    if told is None:
        return None
    icon, colour, sentence, values = told
    seat = getattr(event, "seat", None)
    who = Span("" if seat is None else seats[seat], INK, bold=True)
    return Line(icon, rich(sentence, colour, who=who, **values), colour, str(event.rule))
