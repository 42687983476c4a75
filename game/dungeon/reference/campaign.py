"""The rules of the campaign, in our own words, and its cards."""

from engine.dungeon.campaign import markers, voyages, weeks
from engine.dungeon.campaign.content import CARDS, DANGERS, DECKS, STORY, VESSELS
from engine.dungeon.campaign.sheets import EPICS
from engine.dungeon.campaign.state import WEEKS_IN_YEAR, WINTER_WEEKS
from game.dungeon import words
from game.dungeon.language import _
from game.dungeon.reference.pieces import ours
from game.dungeon.words import campaign, places
from game.reference.entries import Entry, Heading, Table, bold
from game.reference.writing import article, bullets, see_also, steps, table


def _cards(names: tuple[str, ...]) -> Table:
    rows = []
    for name in names:
        card = CARDS[name]
        title = bold(campaign.card_name(name)) + (f" ({card.needs}+)" if card.deck else "")
        for key in card.courses:
            rows.append((title, f"{bold(campaign.course_name(key))}. {campaign.course_text(name, key)}"))
            title = ""
    return Table((), rows)


def _deck(terrain: str, names: tuple[str, ...]) -> Entry:
    title = _("Travel events: {land}").format(land=campaign.terrain_name(terrain))
    return article(f"deck-{terrain}", title, "", "", _cards(names), see_also("travel-events"))


CAMPAIGN = [
    article(
        "campaign", _("The campaign"), "", _("map story journey"),
        _("Ten adventures lie across one map. The party travels between them [week by week](weeks), and "
          "keeps its gear, its experience and its wounds. Win the [last chapter](story) to win the "
          "campaign."),
        bullets(
            _("Vitality, Mana and Fortune do not come back by themselves. Rest at an inn before each "
              "adventure."),
            _("Each rest may set a [danger](dangers) on your trail."),
            _("The Dark Player's [Reserve](reserve) grows with the party's value."),
        ),
        see_also("travel", "travel-events", "separate-roads", "boats", "lairs"),
    ),
    article(
        "weeks", _("Weeks, camps and winter"), "", _("turn year cold ice provisions heal"),
        steps(
            _("Eat, drink, cast healing spells and share out gear."),
            _("[Travel](travel), stay or make camp, and roll for [events](travel-events)."),
            _("Unless you camped, enter a settlement or begin an adventure."),
            _("The [dangers](dangers) move, unless an adventure was played."),
        ),
        _("A signpost marks services by the wayside. Unless you camped, each hero may visit them all, and "
          "the week goes on. Nothing can be sold there."),
        _("A week in camp restores {vitality} Vitality and {mana} Mana, but adds 1 to event rolls.").format(
            vitality=weeks.CAMP_VITALITY, mana=weeks.CAMP_MANA),
        _("A year has {weeks} weeks, and the first {winter} are winter. The sea beside a glacier then "
          "freezes. A week that ends in the open, on ice or mountains, deals each hero 1 damage die, "
          "ignoring armour.").format(
            weeks=WEEKS_IN_YEAR, winter=WINTER_WEEKS),
    ),
    article(
        "travel", _("Travel"), "", _("road mount horse bridge toll overloaded hostile evil"),
        _("The party moves to an adjacent territory in a week, or in two if a hero is overloaded."),
        bullets(
            _("Along a road, it may roll for the road's gentler events instead of the territory's."),
            _("If every hero has a mount, it may make two moves over plains or roads."),
            _("A river is crossed only at a bridge, for a toll of {coins}, or by [boat](boats).").format(
                coins=campaign.price(voyages.TOLL)),
            _("Evil settlements are hostile to a party with a good hero, and all others to one with an "
              "evil hero. Their territory adds 1 to event rolls, and everything costs a coin more."),
        ),
    ),
    article(
        "separate-roads", _("Separate roads"), "", _("split party band alone join meet"),
        _("At the start of a week, heroes on land may split into bands. Each band spends the week in its "
          "turn, with its own event rolls, coins and boat. The [dangers](dangers) then move once, each "
          "towards the nearest band."),
        bullets(
            _("A band that comes to where another has halted may join it, and go on together in that week."),
            _("Bands that begin a week in the same place, on the same side of any walls, are one again."),
            _("The whole party plays only one adventure in a week."),
            _("If a band is wiped out, its bodies and gear are lost, and the others go on."),
        ),
    ),
    article(
        "travel-events", _("Travel events"), "", _("cards epic roll terrain"),
        _("On entering or staying in a place, and on leaving a settlement, a card of that terrain is "
          "drawn and a die rolled. If it reaches the card's number, the event happens. Fortune cannot "
          "change that die, but can change the tests and damage that follow."),
        Heading(_("Epic events")),
        _("Four cards can be played out on the board instead, for coins and experience. There is one "
          "attempt."),
        bullets(*(f"{bold(words.name(key))}. {words.flavour(key)}" for key in EPICS)),
        ours(_("An epic event is the week's adventure, so the week ends with it.")),
    ),
    article(
        "boats", _("Boats and wrecks"), "", _("ship sea river dock structure sink mooring"),
        _("A boat from a dock moves one sea zone or one reach of river in a week, or two downstream. If "
          "you leave it, pay a coin for each week away on your return, or lose it."),
        table((_("Vessel"), _("Structure")),
              *((_(places.VESSELS[kind]), str(most)) for kind, most in VESSELS.items())),
        _("With no Structure left it sinks. Animals that cannot fly drown, and each hero loses 2 items. "
          "At sea, everyone also takes 2 damage dice, ignoring armour."),
    ),
    article(
        "dangers", _("Dangers"), "", _("markers pursuit rest inn"),
        _("Whenever a hero rests at an inn or at home, the Dark Player rolls a die for each {value} of "
          "the party's value. Each 6 places a marker at its base, as does outscoring the heroes in an "
          "adventure. There are never more than {most}.").format(
            value=markers.VALUE_PER_DIE, most=markers.MOST_MARKERS),
        _("A human Dark Player chooses each marker's way."),
        _("Each marker comes one territory nearer every week, over land or water. One that reaches the "
          "party is spent, and one of these happens:"),
        _cards(tuple(DANGERS)),
    ),
    article(
        "story", _("The story"), "", _("chapter attempt ending dead replace recruit"),
        _("Any hero may stay behind. It risks and earns nothing, and adds nothing to the party's value."),
        _("A chapter's adventure may be tried twice. The second time, the Reserve is 2 larger for each "
          "hero. If it is lost the story moves on, but adds {reserve} to the Reserve of the last "
          "chapter.").format(
            reserve=STORY.reserve_per_loss),
        _("Each chapter that is won takes {reserve} off that last Reserve.").format(
            reserve=-STORY.reserve_per_win),
        _("Winning a chapter earns coins and {experience} extra experience, and losing it half the coins. "
          "Its Reserve is {respite} smaller for each hero than that of a single adventure.").format(
            experience=STORY.experience, respite=STORY.respite),
        ours(_("If you give up, a hero beside an enemy must pass a test of Agility or be knocked out. "
               "Each who is left carries out one of the fallen, unless an enemy stands over it.")),
        ours(_("In a settlement, a ready hero or an heir may take the place of one who is dead. If all are "
               "dead, a new party may go on with the story from the nearest settlement.")),
        _("The campaign is lost if the last chapter is lost."),
    ),
    article(
        "lairs", _("Side dungeons"), "", _("independent adventure rumour generated"),
        _("Some territories hide a dungeon. A rumour reveals one, and so does a 1 on the event roll "
          "there. It may be tried twice and won once, and is forgotten when the year ends."),
    ),
    *(_deck(terrain, names) for terrain, names in DECKS.items()),
]  # fmt: skip
