"""Everything on the road is put into words, and a card's words follow its data."""

import pytest

import engine
from engine.dungeon.campaign import bot, events, refusals
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.content import CARDS, PLACES
from game.dungeon import advice, words
from game.dungeon.reference import book, topic_of_decision
from game.dungeon.words import campaign, travels
from game.ui.canvas import plain
from tests.game.dungeon.test_dungeon_words import ICONS, is_finished


def test_every_place_card_refusal_and_reason_is_worded():
    assert all(is_finished(campaign.place_name(place)) for place in PLACES)
    for name, card in CARDS.items():
        texts = [campaign.card_name(name), campaign.card_text(name), *map(campaign.course_name, card.courses)]
        assert all(map(is_finished, texts + [campaign.course_text(name, key) for key in card.courses])), name
    assert campaign.REFUSALS.keys() == refusals.KEYS.keys() and campaign.REASONS.keys() == {*bot.Why}
    topics = {*map(topic_of_decision, Trek), *refusals.KEYS.values()}
    assert topics | {kind.rule for kind in events.EVENTS.values()} <= book().entries.keys()


def test_a_course_is_told_from_its_data():
    dice = CARDS["rockfall"].courses["dodge"].failed.blows
    told = f"Each hero tests Agility, needing 10. Failure: {dice} damage dice."
    assert campaign.course_text("rockfall", "dodge") == told


@pytest.mark.parametrize("player", ["adventurer", "random"])
def test_all_that_happens_on_the_road_is_worded(player):
    match = engine.new_match("dungeon", 1, 4, {"mode": "campaign", "party": 2, "week": 50})
    chooser = engine.new_bot("dungeon", player, 4)
    while (decision := match.decision) and match.chapter < 15:
        view = match.view(0)
        if decision.kind in bot.KINDS:
            icon, *texts = words.prompt(decision, view)
            texts += [words.option_label(decision, option) for option in decision.options]
            texts.append(advice.reason(bot.advise(view, decision), view))
            assert icon in ICONS and all(map(is_finished, texts)), texts
        match.choose("withdraw" if decision.option("withdraw") else chooser.choose(view, decision))
    for event in match.events(0):
        line = words.journal_line(event)
        if event.tag in events.EVENTS and not isinstance(event, travels.SILENT):
            assert is_finished(plain(line.spans)) and line.icon in ICONS, event
