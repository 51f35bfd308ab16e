from game.narration.arena.highlights import highlights
from game.narration.arena.honours import honours
from game.rules.arena.events import Struck
from game.storage.replays.file import read_replay
from game.storage.replays.timeline import BoutTimeline
from tests.forgery import SAMPLES


def bouts(*samples):
    return [BoutTimeline(read_replay(SAMPLES[it])) for it in samples]


def test_the_luckiest_and_hardest_blows_are_those_of_all_the_bouts_and_are_in_their_moments():
    played = bouts("wrestling", "winded", "pleaded")
    found = honours(played)

    def blows(events):
        return [
            it for it in events if isinstance(it, Struck) and it.landing.effect and it.blow.purpose != "push"
        ]

    every = [it for bout in played for it in blows(bout.events)]
    for title, measure in (
        ("The luckiest blow", lambda it: -it.blow.chance),
        ("The hardest hit", lambda it: it.landing.effect),
    ):
        moment, most = found[title], max(map(measure, every))
        assert most in map(measure, blows(played[moment.bout].events[moment.start : moment.end]))
        assert str(abs(most)) in moment.caption


def test_nobody_is_honoured_for_what_nobody_did():
    assert honours(bouts("pleaded")) == {}


def test_the_best_moments_come_from_several_bouts_in_order_and_end_with_the_last_blow():
    moments = highlights(bouts("wrestling", "footwork", "winded"), 5)
    assert len(moments) == 5 and moments == sorted(moments)
    assert {it.bout for it in moments} == {0, 1, 2}
    assert moments[-1].caption == "Verus fells Priscus"
