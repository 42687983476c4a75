"""Nothing that the kingdom's engine can say lacks words."""

from dataclasses import MISSING, fields

import pytest

from engine.core.bots import Advice
from engine.core.catalog import start_match
from engine.core.decisions import Refusal
from engine.kingdom import events as e
from engine.kingdom.asking import Ask
from engine.kingdom.bots.adventurer import Adventurer
from engine.kingdom.bots.reasons import Why
from engine.kingdom.content import ARCHETYPES, CARDS, DESIGNS, FOES, TILES, TOKENS
from engine.kingdom.game import RULES
from engine.kingdom.refusals import REFUSALS
from engine.kingdom.scoring import ENDINGS
from engine.kingdom.terms import Ability, Boon, Colour, Deed, Power, Site
from game.kingdom import advice, words
from game.kingdom.words import effects, prompts
from game.ui.canvas import plain
from tests.engine.kingdom.scene import Scene

SEATS = ("Ann", "{Bo}")
PIECES = (*Colour, *Site, *ARCHETYPES, *FOES, *TOKENS, *DESIGNS)
SAMPLES = {
    "seat": 0, "rival": 1, "colour": Colour.GOLD, "archetype": "mage", "tile": "road_1", "spot": "1,0",
    "dice": (3, 5), "start": "0,0,c", "square": "0,0,c", "path": ("0,0,e",), "token": "orc_lair",
    "foe": "orc", "card": "rapier", "cards": ("rapier",), "cause": "orc", "source": "orc_lair",
    "power": Power.SINGLE,
}  # fmt: skip
VARIANTS = {
    e.Rolled: ("purpose", ["move", "dwellers", "guardian", "search", "fountain", "gamble"]),
    e.Moved: ("how", ["walk", "tunnel", "leap", "retreat"]),
    e.NobodyHome: ("outcome", ["found", "missed", "robbed"]),
    e.Defended: ("by", ["armour", "shield", "legend", "ward"]),
    e.FightEnded: ("outcome", ["won", "fled", "died"]),
    e.CardGained: ("how", ["draft", "loot", "duel"]),
    e.GameEnded: ("reason", ENDINGS),
    e.CardsShown: ("for_sale", [False]),
    e.TokenPlaced: ("returned", [True]),
}


def line(event):
    return plain(words.journal_line(event, SEATS).spans)


def test_every_piece_has_a_name_and_a_flavour_of_its_own_and_says_what_it_does():
    assert len({words.name(piece) for piece in PIECES}) == len(PIECES)
    assert len({words.flavour(piece) for piece in PIECES}) == len(PIECES)
    for piece in (*PIECES, *CARDS, *TILES):
        assert words.describe(piece).endswith(".") and "{" not in words.describe(piece), piece


def test_every_effect_decision_reason_and_refusal_is_worded():
    assert (set(effects.BOONS), set(effects.DEEDS)) == (set(Boon), set(Deed))
    assert set(effects.ABILITIES) == set(Ability)
    assert set(prompts.PROMPTS) == set(Ask) and set(advice.REASONS) == set(Why)
    assert len({words.refusal_text(Refusal(key)) for key in (*REFUSALS, "game-over")}) == len(REFUSALS) + 1


def test_the_rulebooks_own_pieces_read_as_it_gives_them():
    """The Orc's table, its lair of 1D6+1 with 15 gold and 2 items, and both doublings of the sample spell."""
    assert [value for _label, value in words.foe_stats("orc")] == ["1", "4+", "4+", "3+"]
    assert words.describe("orc_lair") == "2–7 Orcs. Loot: 15 gold and 2 items."
    assert words.cast_text("keen_edge#1", Power.SINGLE).startswith("Add 2 to one attack die")
    assert words.cast_text("keen_edge#1", Power.DOUBLE).startswith("Add 4 to one attack die")
    assert words.cast_text("keen_edge#1", Power.TWICE) == "Add 2 to each of two attack dice."
    assert (words.resistance("iron_beetle"), words.resistance("lich_king")) == ("6 & 3+", "5,6 & 4+")
    assert words.describe("white") == "Neutral to Green and Purple; opposed to Gold and Grey."


@pytest.mark.parametrize(
    "kind", [kind for kind in e.EVENTS.values() if kind not in (e.TurnBegan, e.TileDrawn)]
)
def test_every_event_has_a_line_and_each_of_its_variants_another(kind):
    needed = {field.name: SAMPLES.get(field.name, 1) for field in fields(kind) if field.default is MISSING}
    field, values = VARIANTS.get(kind, (None, [None]))
    lines = {line(kind(**needed | ({field: value} if field else {}))) for value in values}
    assert len(lines) == len(values) and all(text and "{" not in text.replace("{Bo}", "") for text in lines)


def test_a_spell_with_no_number_is_not_called_doubled():
    """Spells: a double counter doubles a number in the spell's text, and Vanish has none."""
    decision = Scene("mage").give("vanish#1", "firebolt#1").fight("orc_lair", 1).decision
    labels = {words.option_label(decision, option) for option in decision.options}
    assert labels >= {"Cast Vanish for a double", "Cast Firebolt, doubled"}


def test_a_players_name_stays_text():
    assert line(e.Struck(1, "dire_wolf", 3, 2, 0)) == "{Bo} slays 2 Dire Wolves."


def test_a_reason_names_a_token_only_if_the_seat_knows_it():
    match = start_match(RULES, 2, 3, {}, checkpoints=False)
    while not (tokens := match.view(0).tokens):
        match.choose(match.decision.options[0].id)
    spot = next(iter(tokens))
    said = advice.reason(Advice("", Why.SEEK_LOOT, (("spot", spot),)), match.view(0))
    assert words.name(match.view(0).tiles[spot].tile) in said
    assert words.name(match.state.tokens[spot].token) not in said


def test_a_whole_game_can_be_told():
    match = start_match(RULES, 2, 5, {"short": True, "duels": True}, checkpoints=False)
    adviser, kinds = Adventurer(), set()
    while decision := match.decision:
        view = match.view(decision.seat)
        counsel = adviser.advise(view, decision)
        texts = [plain(words.prompt(decision, view)[2]), advice.reason(counsel, view)]
        texts += [words.option_label(decision, option) for option in decision.options]
        assert all(text and "{" not in text and "None" not in text for text in texts), texts
        kinds.add(decision.kind)
        match.choose(counsel.option)
    assert kinds >= {Ask.DRAFT, Ask.LAY, Ask.TRAVEL, Ask.MOVE, Ask.VISIT, Ask.FIGHT}
    assert line(match.events(0)[-1]).endswith("The quest is over.")
    assert sum(bool(words.journal_line(event, SEATS)) for event in match.events(0)) > 200
