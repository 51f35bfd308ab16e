import pytest
from msgspec.structs import replace

from game.rules.arena.crowd import mercy_after
from game.rules.arena.events import Asked, Judged, Pleaded
from game.rules.arena.match import Match
from game.rules.arena.terms import Plea
from game.rules.arena.turns import EndTurn, Yield
from tests.sketch import setup

EVERYONE = range(8)


def yielded(persons, picture="A.b", **each):
    """After every man of side 2 has yielded."""
    booked = setup(picture)
    men = tuple(replace(it, **each.get(it.name, {})) for it in booked.fighters)
    match = Match(replace(booked, fighters=men), 5)
    while not match.bout.over:
        match.play(Yield() if match.bout.actor.side == 2 else EndTurn(), persons)
    return match


def number(match, name):
    return [it.name for it in match.bout.fighters].index(name)


@pytest.mark.parametrize(
    ("victor", "beaten", "chances"),
    [
        (0, 0, [70, 60, 50]),
        (31, 0, [85, 60, 35]),
        (-9, 0, [70, 60, 50]),
        (30, 40, [95, 95, 70]),
        (120, 0, [95, 60, 5]),
    ],
)
def test_the_say_moves_the_roll_by_the_chance_that_is_shown(victor, beaten, chances):
    for plea, chance in zip((Plea.SPARE, None, Plea.KILL), chances, strict=True):
        match = yielded(EVERYONE, "Ab", A={"favour": victor}, b={"favour": beaten})
        assert mercy_after(match.bout, match.asked, plea) == chance
        *said, judged = match.plead(plea)
        assert said == [Pleaded(0, 1, plea)] * bool(plea)
        assert judged.roll.need == chance
        assert (match.asked, match.can_undo, match.bout.fighters[1].spared) == (
            None,
            False,
            judged.roll.passed,
        )


def test_each_beaten_foe_is_asked_about_and_silence_changes_nothing():
    heard, unheard = (yielded(persons, "Ab\nCd") for persons in (EVERYONE, ()))
    asked = []
    while heard.asked:
        assert heard.bout.over and heard.bout.fighters[heard.asked.foe].spared is None
        asked.append(heard.asked.foe)
        heard.plead(None)
    assert asked == sorted(number(heard, name) for name in "bd")
    assert [it for it in heard.events if not isinstance(it, Asked)] == unheard.events
    assert heard.dice.rolls == unheard.dice.rolls


@pytest.mark.parametrize(("persons", "quarter"), [((), True), ((1,), True), (EVERYONE, False)])
def test_the_computer_the_loser_and_a_victor_without_quarter_have_no_say(persons, quarter):
    match = yielded(persons, b={"quarter": quarter})
    assert isinstance(match.events[-1], Judged)
    assert match.events == yielded((), b={"quarter": quarter}).events
    with pytest.raises(ValueError, match="nobody has been asked"):
        match.plead(Plea.SPARE)
