"""The rules of settlements, in our own words."""

from engine.dungeon.towns.content import FEES, HAPPENINGS, SERVICES, USUAL
from game.dungeon import words
from game.dungeon.language import _
from game.dungeon.reference.pieces import ours
from game.dungeon.words import towns
from game.dungeon.words.things import coins
from game.reference.entries import Heading
from game.reference.writing import article, bullets, see_also, steps, table

_FEES = (
    ("tend", "healer", FEES.tending), ("drill", "fighting_school", FEES.drill),
    ("study", "library", FEES.study), ("rumour", "tavern", FEES.rumour),
    ("pray", "shrine", FEES.blessing), ("settle", "home", FEES.house),
)  # fmt: skip


def _where(service: str) -> str:
    kinds = [_(towns.KINDS[kind]) for kind, services in USUAL.items() if service in services]
    return words.listed(kinds) if 0 < len(kinds) < len(USUAL) else _("Anywhere")


TOWNS = [
    article(
        "settlements", _("Settlements"), "", _("town village castle city inn rest hostile"),
        _("After the adventure of a career, the party rests in a settlement."),
        steps(
            _("Roll a die: 1 or 2 is a village, 3 a castle, and 4 to 6 a city."),
            _("Draw one of its event cards, and roll a die. If that reaches the card's number, it happens. "
              "Fortune cannot change this roll, but it can change a test that follows."),
            _("Each hero rests at the inn, and pays its companions' upkeep. An unpaid companion leaves."),
            _("Each hero may visit three more [services](services)."),
        ),
        _("In a [campaign](campaign), each week in a settlement brings an event roll and three visits, and "
          "the inn counts as one. A __hostile__ settlement adds 1 to the roll, and a coin to every price."),
        Heading(_("Events")),
        table(
            (_("Settlement"), _("Event"), _("Roll"), _("Effect")),
            *(
                (_(towns.KINDS[card.kind]), towns.happening_name(key), f"{card.needs}+",
                 towns.happening_text(key))
                for key, card in HAPPENINGS.items()
            ),
        ),
        ours(_("The rulebook does not give these cards, so they are ours.")),
        see_also("trade", "fate", "experience"),
    ),
    article(
        "services", _("Services"), "", _("places visit healer smith market school tavern breeder dock home"),
        _("Drag a hero to a building to visit it. It may do as much there as it can pay for, and go back "
          "without using another visit. Fortune cannot change any roll that is made there."),
        table(
            (_("Place"), _("Found in"), _("What it offers")),
            *((towns.service_name(one), _where(one), towns.service_text(one)) for one in SERVICES),
        ),
        _("Homes, boats, rumours and blessings are for campaigns, in which only ports have a dock. Resting "
          "does not cure sickness. Resting, training, studying, dice and work are each once in a stay."),
        table(
            (_("Place"), _("Service"), _("Price")),
            *((towns.service_name(at), _(towns.OFFERS[verb][0]), coins(fee)) for verb, at, fee in _FEES),
            (towns.service_name("healer"), _("Cure the injury"), coins(FEES.surgery)),
            (towns.service_name("healer"), _("Raise the dead"), coins(FEES.revival)),
        ),
        ours(_("The rulebook does not give these cards, so they are ours.")),
        see_also("settlements", "trade"),
    ),
    article(
        "trade", _("Buying and selling"), "", _("shop price coins rare sell half purse"),
        bullets(
            _("Anything sells for half its price, rounded up, in any settlement and without a visit. What is "
              "unidentified sells as if it were ordinary."),
            _("A __rare__ item is sold only in a castle or a city. The party has one roll of two dice for it "
              "in each stay, and must reach its number."),
            _("There are only so many cards of each item. The party cannot buy more than that."),
            _("Weapons and armour cost a large hero double."),
            _("The heroes of one player make up each other's shortfalls. Drag coins to give them to anyone."),
        ),
        see_also("equipment", "services"),
    ),
]  # fmt: skip
