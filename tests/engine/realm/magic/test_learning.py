"""7.5.6, 7.5.7e, 7.6.7: reading runes and learning spells."""

import pytest

from engine.realm import events as ev
from engine.realm.content import CONTENT
from engine.realm.state import RecordedSpell
from engine.realm.terms import Curse
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.natives.company import INN, lying


def known(scene, name):
    return [recorded.spell for recorded in scene[name].spells]


def spell_score(scene):
    return scene.match.view(0).own.score.lines[1].recorded


def reading(name, *dice, phases=1, spells=("persuade",)):
    scene = Wizardry(name, "dwarf").give(name, "glimmering_ring").runes("glimmering_ring", *spells)
    return scene.day(6, *dice, **{name: ["search"] * phases})


@pytest.mark.parametrize(("dice", "learned", "awakened"), [((3, 1), 1, 1), ((4, 1), 0, 1), ((6, 1), 0, 0)])
def test_the_reading_runes_table(dice, learned, awakened):
    """7.5.6c."""
    scene = reading("elf", *dice).until().choose("runes:glimmering_ring")
    assert (len(known(scene, "elf")), scene.match.view(None).awakened.get("glimmering_ring", 0)) == (
        learned,
        awakened,
    )
    assert len(scene.events(ev.SpellsSeen, seat=0)) == awakened and not scene.events(ev.SpellsSeen, seat=1)


def test_a_five_is_a_curse():
    """7.5.6c."""
    assert reading("elf", 5, 1, 5, 5).until().choose("runes:glimmering_ring")["elf"].curses == [Curse.ASHES]


def test_without_a_chit_of_its_type_he_only_awakens_a_spell():
    """7.5.6c.2."""
    scene = reading("amazon", 1, 1).until().choose("runes:glimmering_ring")
    assert (known(scene, "amazon"), scene.state.awakened) == ([], {"glimmering_ring": ["persuade"]})


def test_a_starting_spell_can_be_learned_again_but_a_card_only_once():
    """7.5.6f, 9.3.2b."""
    scene = reading("elf", 2, 1, 1, 1, phases=2).teach("elf", "persuade").until()
    scene.answer("runes:glimmering_ring", "runes:glimmering_ring:persuade")
    assert (known(scene, "elf"), spell_score(scene)) == (["persuade", "persuade"], 1)


@pytest.mark.parametrize(
    ("name", "dice", "total"),
    [
        ("witch", (4, 4), 3),
        ("magician", (4, 4), 3),
        ("pilgrim", (3,), 3),
        ("wizard", (3,), 3),
        ("sorceror", (3,), 3),
    ],
)
def test_knowledge_learning_and_lore(name, dice, total):
    """4.1.2."""
    scene = reading(name, *dice).until().choose("runes:glimmering_ring")
    assert scene.told(ev.Rolled, "dice", "total") == [(dice, total)]


def test_a_sites_card_goes_to_the_bottom_and_spies_find_the_site():
    """7.5.6c.1, 7.5.6d, 4.5.6b."""
    scene = Wizardry("wizard", "amazon").runes("altar", "fog", "lost")
    scene.put("amazon", scene.site("altar", "cliff", "wizard")).play(2, row=5, wizard=["search", "blank"])
    scene.choose("runes:altar")
    assert (known(scene, "wizard"), scene.state.spell_cards["altar"]) == (["fog"], ["lost", "fog"])
    assert scene["amazon"].discoveries == ["altar"]


def test_an_inactive_book_or_an_unknown_site_cannot_be_read():
    """7.5.6."""
    scene = Wizardry("wizard").give("wizard", "good_book", active=False)
    scene.put("wizard", scene.site("altar", "cliff")).play(wizard=["search"])
    assert (
        scene.refusal("reading_runes", "good_book") == scene.refusal("reading_runes", "altar") == "no-runes"
    )


def test_with_every_box_full_he_erases_a_spell_to_learn_another():
    """7.5.6g."""
    scene = reading("elf", 1, 1).teach("elf", *list(CONTENT.spells)[:14]).until()
    scene.choose("runes:glimmering_ring", "erase:exorcise")
    assert known(scene, "elf") == [*list(CONTENT.spells)[1:14], "persuade"]


def test_magic_sight_learns_any_card_of_a_book_and_awakens_none():
    """7.5.7e."""
    scene = (
        Wizardry("witch_king")
        .give("witch_king", "black_book")
        .runes("black_book", "bad_luck", "poison", "curse")
    )
    scene.play(4, 4, witch_king=["search"]).choose("read:black_book")
    assert scene.options == ["learn:curse", "pass"]
    assert known(scene.choose("learn:curse"), "witch_king") == ["curse"] and not scene.state.awakened


def test_a_visitor_sells_a_spell_for_ten_times_the_roll_and_keeps_the_card():
    """7.6.7: as Neutral, a 2 is price x 3."""
    scene = lying(Wizardry("wizard", "amazon"), "shaman").runes("shaman", "fog", "lost")
    scene["wizard"].gold = 50
    scene.play(2, 2, wizard=["trade", "blank"]).choose("study:shaman", "learn:lost")
    assert scene.match.view(1).market.spell is None
    scene.choose("done")
    assert (known(scene, "wizard"), scene["wizard"].gold, spell_score(scene)) == (["lost"], 20, 1)
    assert scene.state.spell_cards["shaman"] == ["fog", "lost"] and not scene.events(ev.SpellLearned, seat=1)


def test_a_visitor_sells_nothing_that_he_has_no_chit_for():
    """7.6.7b."""
    scene = lying(Wizardry("pilgrim"), "shaman").play(pilgrim=["trade"]).choose("study:shaman")
    assert scene.options == ["pass"]


def test_a_spell_learned_from_a_card_is_not_learned_again_from_an_enchanted_artifact():
    """7.5.6f, Enchant Artifact 1."""
    scene = Wizardry("sorceror").give("sorceror", "glimmering_ring").radiate(INN, "dragon_essence")
    scene["sorceror"].spells.append(RecordedSpell("fiery_blast", "book_of_lore"))
    scene.bewitch("sorceror", "enchant_artifact", "MAGIC VI4*", "glimmering_ring", result="fiery_blast")
    scene.play(1, sorceror=["search"]).choose("runes:glimmering_ring:fiery_blast")
    assert known(scene, "sorceror") == ["fiery_blast"]


@pytest.mark.parametrize(
    ("fades", "cards", "magic_sight"), [(False, [], True), (True, [], False), (True, ["phantom_glass"], True)]
)
def test_the_causes_of_magic_sight_cancel_in_pairs(fades, cards, magic_sight):
    """7.5.7b."""
    scene = Wizardry("witch_king", strict=False).give("witch_king", *cards)
    if fades:
        scene.bewitch("witch_king", "world_fades", "MAGIC VI4*", "witch_king")
    scene.play(6, 6, witch_king=["search", "blank"])
    assert (scene.told(ev.Searched, "table") == ["magic_sight"]) == magic_sight
    assert (f"locate:{INN}" in scene.options) != magic_sight
