"""All that Mistfall's table says and shows exists, and says what the data does."""

import pytest

import engine
from art.mistfall import looks, winter
from art.pictograms import pictogram_names
from art.scenes import SCENES
from engine.core.decisions import Refusal
from engine.mistfall import content
from engine.mistfall.asking import Ask
from engine.mistfall.bots.reasons import Why
from engine.mistfall.components import Action, Boss, Encounter, Foe, Powers
from engine.mistfall.content import design_of
from engine.mistfall.events import FocusMoved
from engine.mistfall.refusals import REFUSALS
from engine.mistfall.terms import Section
from game.languages import speak
from game.mistfall import lagging, sprites, words
from game.mistfall.advice import REASONS
from game.mistfall.hints import HINTS
from game.mistfall.reference import book, topic_of, topic_of_decision, topic_of_piece
from game.mistfall.words import cards
from game.mistfall.words.effects import Voice, powers_text
from game.reference.entries import phrases, texts_of
from game.ui.canvas import plain
from tests.engine.mistfall.scene import act, deed

FOES = {*map(design_of, content.FOES), *content.BOSSES}


def test_every_piece_has_a_picture_of_its_own():
    assert looks.CARDS.keys() == content.DESIGNS.keys() and looks.ENEMIES.keys() == FOES
    assert (
        looks.ENCOUNTERS.keys() == content.ENCOUNTERS.keys()
        and {*winter.LOCATIONS} == content.LOCATIONS.keys()
    )
    assert looks.OMENS.keys() == {*content.TIMES, *content.TOKENS}
    every = [
        *looks.CARDS.values(),
        *looks.ENEMIES.values(),
        *looks.ENCOUNTERS.values(),
        *looks.OMENS.values(),
    ]
    assert len(set(every)) == len(every) and {look.scene for look in every} <= SCENES.keys()
    props = {words.split()[0] for look in every for words in (look.props or look.icon).split(";")}
    assert props <= pictogram_names()


@pytest.mark.parametrize(
    ("action", "text"),
    [
        (
            act(deed("hit", 5), needs="weapon", boost={"most": 1}, focus=2),
            "Needs a Weapon. Deal 5 damage. Boost: 1 card, for +1. Focus +2.",
        ),
        (
            act(
                deed("hit", 3, harm="magical", to="around"),
                deed("afflict", 1, condition="burning", to="around"),
            ),
            "Deal 3 magic damage to each enemy in one area. Give each 1 Burning.",
        ),
        (
            act(deed("hit", 4, per="conditions", condition="burning", each=2, most=3)),
            "Deal 4 damage, +2 per Burning on it (at most +6).",
        ),
        (
            act(deed("cancel", 2), deed("focus", -1), speed="reflex", on="damage", range=2),
            "When any hero takes damage: Cancel 2. Focus −1.",
        ),
        (
            act(deed("hit", 2), deed("draw", 1, only="slain"), tokens=2, then="burial"),
            "Spend 2 tokens. Deal 2 damage. Draw 1 if this eliminates it. Then bury this.",
        ),
        (
            act(deed("afflict", 3, condition="poison"), deed("afflict", 1, condition="daze")),
            "Give an enemy 3 Poison. Give it 1 Daze.",
        ),
        (
            act(deed("afflict", 1, condition="daze"), speed="reflex", on="attack", range=2),
            "When any hero is attacked: Give the attacker 1 Daze.",
        ),
        (
            act(deed("hit", 2), deed("hit", 1, to="near"), deed("afflict", 1, condition="daze", to="around")),
            "Deal 2 damage. Deal 1 damage to each other enemy in its area. "
            "Give each enemy in its area 1 Daze.",
        ),
        (
            act(deed("hit", harm="direct", to="foes", per="conditions", most=2)),
            "Deal 1 direct wound to every enemy per condition token on it (at most 2).",
        ),
    ],
)
def test_a_cards_text_is_derived_from_what_it_does(action, text):
    assert cards.action_text(Action.model_validate(action)) == text


@pytest.mark.parametrize(
    ("powers", "voice", "text"),
    [
        (
            Powers(laws=[{"stat": "ward", "per": "buried", "most": 1}]),
            Voice.HERO,
            "Enemy attacks on you deal −1 with 2 or more cards buried.",
        ),
        (
            Powers(laws=[{"stat": "noise", "n": -1}]),
            Voice.HERO,
            "Your Regular Actions raise Focus by 1 less.",
        ),
        (
            Powers(triggers=[{"on": "played", "keyword": "fire", "does": [deed("draw", 1)]}]),
            Voice.HERO,
            "After you play a Fire card from your hand, draw 1.",
        ),
        (
            Powers(triggers=[{"on": "wounded", "does": [deed("mend", 2)]}]),
            Voice.ENEMY,
            "When its attack buries a hero's cards, it heals 2.",
        ),
        (
            Encounter(terrain="wildlands", triggers=[{"on": "entered", "does": [deed("resolve", -1)]}]),
            Voice.PLACE,
            "When it begins, Resolve −1.",
        ),
    ],
)
def test_a_standing_text_says_just_when_and_how_much(powers, voice, text):
    assert powers_text(powers, voice) == text


def test_an_enemys_text_adds_up_its_vulnerabilities_and_shows_what_rage_does_to_its_defence(monkeypatch):
    foe = Foe(life=3, attack=2, keywords=["undead"], fears=["blunt", "light"], rage={"physical": 2})
    monkeypatch.setitem(content.FOES, "foe", foe)
    text = plain(cards.enemy_text("foe"))
    assert "Blunt or Light attack (1 for each)" in text and "has: Attack 2, physical defence 2" in text


def test_a_bosss_back_is_given_whole_because_it_replaces_the_front(monkeypatch):
    front = {"attack": 1, "traits": ["ranged"], "laws": [{"stat": "attack", "n": 1, "shared": True}]}
    boss = Boss(life=(9,) * 4, keywords=["spirit"], front=front, back={"attack": 2, "traits": ["ranged"]})
    monkeypatch.setitem(content.BOSSES, "boss", boss)
    assert plain(cards.enemy_text("boss")).endswith(
        "has instead: Attack 2, physical defence 0, magic defence 0. Ranged."
    )


def test_a_cards_text_tells_of_the_limit_on_its_use_and_an_objective_of_its_price():
    assert "once a round" in plain(cards.full_text("mail_shirt"))
    assert "Giving up a Regular Action" in plain(cards.encounter_text("rockfall"))


@pytest.mark.parametrize("language", ["en", "es", "it"])
def test_every_card_has_its_whole_text_on_its_face(language):
    face_of = sprites.face_of.__wrapped__  # the cache is for one language
    speak(language)
    try:
        cut = [card for card in content.CARDS if face_of(card, 150).text != cards.brief_text(card)]
    finally:
        speak("en")
    assert cut == []


def test_every_slot_has_a_name_and_a_weapon_in_play_shows_its_focus():
    letters = {design.stays[0] for design in content.DESIGNS.values() if design.stays}
    assert letters == cards.SLOTS.keys() and "Slot: off hand." in plain(cards.full_text("kite_shield"))
    focus = content.CARDS["longsword"].actions[1].focus
    assert ("eye", f"+{focus}") in sprites.face_of("longsword", 156, placed=True).marks


def test_a_boss_that_has_turned_over_tells_only_of_its_back():
    boss, text = content.BOSSES["white_mother"], plain(cards.enemy_text("white_mother", enraged=True))
    assert cards.side_figures(boss.back) in text and cards.side_figures(boss.front) not in text


@pytest.mark.parametrize(("to", "by", "said"), [(3, -4, "is halved, to 3"), (6, -1, "falls to 6")])
def test_the_journal_tells_of_focus_lost(to, by, said):
    assert said in plain(words.journal_line(FocusMoved("warden", to, by)).spans)


def test_every_piece_section_decision_and_refusal_has_its_page_and_every_link_leads_somewhere():
    entries = book().entries
    places = (*content.ENCOUNTERS, *content.LOCATIONS, *content.TIMES, *content.TOKENS)
    for piece in (*content.SHEETS, *content.CARDS, *FOES, *places):
        assert entries[topic_of_piece(piece)].title == words.name(piece)
        assert topic_of("", [words.name(piece)]) == topic_of_piece(piece)
    assert {*Section, *map(topic_of_decision, Ask), *(hint.topic for hint in HINTS.hints)} <= entries.keys()
    for key, section in REFUSALS.items():
        assert topic_of("", [words.refusal_text(Refusal(key))]) == (section or None)
    texts = [text for entry in entries.values() for text in texts_of(entry)]
    assert {phrase.topic for text in texts for phrase in phrases(text) if phrase.topic} <= entries.keys()
    assert not any("{" in text for text in texts) and REASONS.keys() == set(Why)


def _drawn(view):
    heroes = [
        (h.focus, h.hand, h.area, h.discard, h.burial, h.feats, len(h.deck), h.conditions)
        for h in view.heroes
    ]
    return heroes, view.enemies, view.tiles, view.spot, view.time, view.resolve, view.encounter, view.offer


@pytest.mark.parametrize(("seed", "quest"), list(enumerate(content.QUESTS)))
def test_every_prompt_option_and_event_is_worded_and_events_keep_a_lagging_view_true(seed, quest):
    match = engine.new_match("mistfall", 1, seed, {"quest": quest, "party": seed + 1}, checkpoints=False)
    bots = [engine.new_bot("mistfall", name, seed) for name in ("random", *["adventurer"] * 7)]
    while decision := match.decision:
        view, heard = match.view(0), match.count_events(0)
        said = [*map(plain, words.prompt(decision, view))]
        said += [words.option_label(decision, option, view) for option in decision.options]
        match.choose(bots[len(match.record.moves) % len(bots)].choose(view, decision))
        for event in match.events(0, heard):
            view = lagging.after(view, event) if view.tiles else view
            said += [plain(line.spans) for line in [words.journal_line(event)] if line]
        assert all(text and "{" not in text and "_" not in text and "None" not in text for text in said), said
        assert not view.tiles or _drawn(view) == _drawn(match.view(0))
