"""What the stage shows of a dropped thing, and of a victor who is on the ground."""

import pytest

from game.rules.arena.events import Dropped, Ended
from game.rules.arena.terms import Hand, Harm, Part
from tests.screens.duel.conftest import changed
from tests.sketch import A, b


def test_each_dropped_shield_keeps_its_owners_colour(table):
    game = table("A.b", A="murmillo", b="murmillo", change=changed(A={"colour": "orange"}))
    stage, bout = game.screen.stage, game.bout
    cloths = [actor.look.colour for actor in stage.actors]
    for who in A, b:
        stage.show(bout := Dropped(who, Hand.OFF, bout.fighters[who].off).apply(bout))
    assert [stage.colours[it] for it in bout.sand] == cloths != cloths[::-1]


@pytest.mark.parametrize(("wounds", "rises"), [((), True), (((Part.LEFT_LEG, Harm.SEVERED),), False)])
def test_a_prone_victor_gets_up_if_he_has_the_legs(table, wounds, rises):
    game = table("A.b", change=changed(A={"prone": True, "wounds": wounds}))
    victor = game.screen.stage.actors[A]
    assert victor.resting == "lie"
    game.screen.runner.presenter.play([Ended(1, on_favour=True)])
    game.pilot.wait(0.2)
    assert (victor.acting == "rise", victor.resting != "lie") == (rises, rises)
