from engine.core.hindsight import Fate, Progress
from game.aftermath.plot import DASHES, MARKERS, lives_in, spaced, ticks_for


def test_each_life_is_a_line_of_its_own():
    def lives(who, fame):
        return {0: Progress(who, {"fame": fame}, {"fame": 10})}

    dies = {0: Progress("amazon", {}, {}, Fate.DIED)}
    history = [lives("amazon", 0), lives("amazon", 4), dies, dies, {}, lives("elf", 1)]
    assert [(life.points, life.goal, life.fate, life.end) for life in lives_in(history, 0, "fame")] == [
        (((0, 0), (1, 4), (2, 4)), 10, Fate.DIED, 2),
        ((), None, Fate.DIED, 3),
        (((5, 1),), 10, Fate.LIVES, 5),
    ]


def test_ticks_are_round_and_span_the_values_and_zero():
    assert list(ticks_for([-43, -12.5])) == [-50, -40, -30, -20, -10, 0]
    assert list(ticks_for([3, 11])) == [0, 2, 4, 6, 8, 10, 12]
    assert list(ticks_for([0])) == list(ticks_for([])) == [0, 1]


def test_crowded_labels_move_apart_within_the_limits():
    assert spaced([50, 50, 90], 10, 0, 100) == [45, 55, 90]
    assert spaced([0, 0, 100, 100], 10, 0, 100) == [0, 10, 90, 100]


def test_sixteen_lines_differ_without_their_colours():
    assert len({(DASHES[seat % len(DASHES)], seat % MARKERS) for seat in range(16)}) == 16
