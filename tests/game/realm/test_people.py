"""Natives, hirelings and visitors on the map."""

from engine.realm import events as e
from engine.realm.state import VisitorChit
from tests.engine.realm.natives.company import INN, TRAIL, among, hired, lying
from tests.engine.realm.scene import Scene
from tests.game.realm.walks import begin_without_waiting


def watch(driver, look):
    """What `look` sees of the playback, each time that it changes, until the next Birdsong."""
    begin_without_waiting(driver)
    playback, seen = driver.app.screen.table.playback, []
    while not driver.has("plan:begin"):
        assert len(seen) < 200, f"stuck at {driver.session.decision}"
        seen.append(look(playback))
        driver.wait(0.3)
    return list(dict.fromkeys(seen))


def test_a_party_travels_and_hides_together(table):
    """7.11.6a-b."""
    scene = hired(Scene("amazon"), "amazon", "rhq", "r1").birdsong().roll(1, 1, 1)
    driver = table(scene, animation="normal")
    driver.click(f"clearing:{TRAIL[1]}")
    driver.click("activity:hide")

    def party(playback):
        view = playback.view
        figures = view.individuals["amazon"], view.individuals["rhq"], view.denizens["r1"]
        return frozenset((one.place, one.hidden) for one in figures) if view.acting else None

    stages = [(INN, False), (TRAIL[0], False), (TRAIL[1], False), (TRAIL[1], True)]
    assert [stage for stage in watch(driver, party) if stage] == [{stage} for stage in stages]


def test_travellers_arrive_and_the_evening_meeting_costs_no_click(table):
    """7.13.4, 8.2.2: a 3 brings the Patrol to the Inn, and friends do not battle on a 4."""
    scene = Scene("amazon").birdsong().roll(3, 4, 4)
    driver = table(scene, animation="normal")
    seen = watch(driver, lambda playback: (playback.view.denizens["phq"].place, driver.shows("No quarrel")))
    assert seen[:3] == [(None, False), (INN, False), (INN, True)]
    assert scene.told(e.NativesArrived, "group") == ["patrol"]


def test_tooltips_give_relationships_and_who_summons_whom(table):
    """7.13.4-5: the Inn calls travellers, and their leader a visitor. The Patrol likes the Amazon."""
    scene = among("patrol", "amazon")
    scene.state.visitors = [VisitorChit("crone", "visitor_box_3")]
    driver = table(scene.birdsong())
    driver.hover(f"stack:{INN}:patrol")
    assert driver.shows("Towards the Amazon: Friendly.")
    assert driver.shows("calls Crone")
    driver.hover("dwelling:inn")
    assert driver.shows("Inn calls Company")
    assert not driver.shows("calls Patrol")


def test_hirelings_name_their_employer_and_visitors_have_their_chits(table):
    """7.7.1c: a term is fourteen days."""
    driver = table(lying(hired(Scene("amazon"), "amazon", "r1"), "shaman").birdsong())
    driver.hover(f"stack:{INN}:amazon")
    assert driver.shows("Hired by the Amazon until day 14.")
    driver.hover(f"stack:{INN}:shaman")
    assert driver.shows("Plan a Trade phase here")


def test_a_missions_destination_is_flagged(table):
    scene = Scene("amazon")
    scene.state.visitors = [VisitorChit("food_ale", holder="amazon", deadline=9, destination="inn", reward=6)]
    driver = table(scene.birdsong())
    driver.hover("mission:food_ale")
    assert driver.shows("to the Inn by day 9, for 6 gold")
