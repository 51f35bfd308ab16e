"""Trapdoors and fire: each change is marked a round ahead."""

from game.grid.terrain import Fixture
from game.rules.arena.events import Ended
from game.rules.arena.footwork import Move
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.terms import Cause, Fate
from game.rules.arena.turns import EndTurn
from game.rules.arena.wounds import HAZARD_DAMAGE
from tests.sketch import MISS, A, C, b, bout, man, play, told

END, VERDICT = EndTurn(), 1
SPIKED = 25 - SLAM_DAMAGE[Cause.HAZARD]


def round_on(now, *last_faces):
    """Everybody ends his turn."""
    for _ in range(sum(it.fighting for it in now.fighters) - 1):
        now = play(now, END)
    return play(now, END, *last_faces)


def test_the_trapdoor_nearest_each_man_is_marked_then_opens_for_a_round_then_shuts():
    now, seen = bout("_.._Ab_"), []
    for _ in range(4):
        seen.append((now.grid.rows[0], now.marked))
        now = round_on(now)
    near = (3, 0), (6, 0)
    assert seen == [("_.._.._", ()), ("_.._.._", near), ("_..%..%", ((0, 0),)), ("%.._.._", near)]


def test_a_man_on_a_mark_when_the_round_ends_is_slammed_and_it_is_nobodys_feat():
    marked = round_on(bout("Ab\n_.").with_fighter(A, at=(0, 1)))
    assert (marked.marked, marked.fighters[A].health) == (((0, 1),), 25)
    then = round_on(marked)
    assert (then.fighters[A].health, then.fighters[A].prone) == (SPIKED, True)
    assert [it.favour for it in then.fighters] == [0, 0]
    assert round_on(then).fighters[A].health == SPIKED


def test_he_has_a_turn_in_which_to_step_off():
    marked = round_on(bout("Ab\n_.").with_fighter(A, at=(0, 1)))
    assert round_on(play(marked, Move((0, 0)), MISS)).fighters[A].health == 25


def test_a_shut_trapdoor_is_floor_and_an_open_one_or_a_fire_is_a_hazard():
    left = [play(bout(f"{it}A..b"), Move((0, 0))).actor.health for it in "_%*"]
    assert left == [25, 25 - HAZARD_DAMAGE, 25 - HAZARD_DAMAGE]


def test_fire_spreads_a_tile_a_round_towards_the_men_and_stays():
    now = round_on(bout("..*...Ab"))
    assert now.marked == ((3, 0),)
    now = round_on(round_on(now))
    assert (now.grid.rows, now.marked) == (("..***...",), ((5, 0),))


def test_fire_takes_only_plain_floor():
    now = round_on(round_on(bout("#~=.\n#*_A\n#^!b")))
    assert now.grid.fixtures[Fixture.FIRE] == [(1, 1)]


def test_a_brazier_never_changes():
    now = bout("!.Ab")
    assert (round_on(round_on(now)).grid, round_on(now).marked) == (now.grid, ())


def on_trapdoors(picture, **builds):
    """A and b stand on marked trapdoors, in the second row."""
    return round_on(bout(picture, **builds).with_fighter(A, at=(0, 1)).with_fighter(b, at=(1, 1)))


def test_the_ground_can_decide_the_bout():
    then = round_on(on_trapdoors("Ab\n__").with_fighter(A, health=1), VERDICT)
    assert (then.over, then.winner, then.fighters[A].fate) == (True, 2, Fate.DOWN)


def test_if_it_downs_both_men_it_is_a_draw_and_both_are_judged():
    now = play(on_trapdoors("Ab\n__").with_fighter(A, health=1).with_fighter(b, health=1), END)
    assert Ended(None, on_favour=False) in told(now, END, VERDICT, VERDICT)
    assert [it.spared for it in play(now, END, VERDICT, VERDICT).fighters] == [True, True]


def test_if_it_downs_the_man_who_was_to_open_the_round_the_next_does():
    now = on_trapdoors("AbC\n__.", C=man(DEX=5)).with_fighter(A, health=1)
    then = round_on(now)
    assert (then.round, then.turn.fighter, then.over) == (3, C, False)


def test_a_man_who_ends_his_turn_in_fire_burns_but_spikes_hurt_only_once():
    now = bout("*^Ab")
    in_fire, on_spikes = (play(now.with_fighter(A, at=(x, 0)).with_turn(attacked=True), END) for x in (0, 1))
    assert (in_fire.fighters[A].health, on_spikes.fighters[A].health) == (25 - HAZARD_DAMAGE, 25)
