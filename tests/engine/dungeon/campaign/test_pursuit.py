"""A human Dark Player moves the markers ("Marcadores de Peligro")."""

from engine.dungeon.campaign.geography import crow_flight, neighbours
from tests.engine.dungeon.campaign.trek import QUIET, Trek

HOME, FAR = "larkmoot", ("scoria", "pinewatch", "red_waste")


def chase(*dangers, dark_player="standard"):
    return Trek(HOME, dangers=dangers, dark_player=dark_player).do("camp", QUIET)


def test_it_chooses_among_the_ways_that_bring_a_marker_nearer():
    trek, distance = chase("scoria"), crow_flight(HOME)
    nearer = [one for one in neighbours("scoria") if distance[one] < distance["scoria"]]
    assert trek.match.decision.seat == 1 and not trek.match.decision.private
    assert trek.offered == [*(f"steer:{one}" for one in nearer), "shortest"]
    assert trek.match.why_not("scoria", "scoria").key == "must-pursue"
    assert trek.do(f"steer:{nearer[-1]}").campaign.dangers == (nearer[-1],) and trek.kind == "week"


def test_it_may_leave_them_all_to_move_as_the_artificial_ones_do():
    left = chase(*FAR).do("shortest")
    assert left.kind == "week" and left.campaign == chase(*FAR, dark_player="artificial").campaign


def test_every_marker_moves_and_no_two_share_a_territory():
    distance = crow_flight(HOME)
    pair = "scoria", next(one for one in neighbours("scoria") if distance[one] == distance["scoria"])
    trek = chase(*pair)
    while trek.kind == "pursuit":
        trek.do(trek.offered[-2])
    assert [distance[one] for one in {*trek.campaign.dangers}] == [distance["scoria"] - 1] * 2
