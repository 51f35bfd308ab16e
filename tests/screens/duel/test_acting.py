"""What is seen and heard when the presenter performs the footwork rules."""

from itertools import groupby

import pytest

from game.figures.clips import FALLS
from game.rules.arena import events as e
from game.rules.arena.appeals import CallForWeapon, SecondWind
from game.rules.arena.attacks import Attack
from game.rules.arena.footwork import Move, Untangle
from game.rules.arena.grapple import Throw
from game.rules.arena.guards import GiveGround, Parry, Taunt
from game.rules.arena.terms import Guard, Harm, Part, Style
from game.rules.arena.turns import EndTurn
from game.stage.arena.actor import centre, look_of
from game.stage.arena.presenter import Presenter
from game.stage.arena.stage import Stage, backdrop_for
from game.stage.cues import Cue
from tests.sketch import HIT, MISS, NO_WOUND, A, b, bout, holding, man, netted, told, wounded

EAST, WEST, NORTH = (1, 0), (-1, 0), (0, -1)
SWORDS = {"A": man("sword"), "b": man("sword")}
BOLD = Attack(b, "sword", Style.AGGRESSIVE)
CUT = HIT, 5, NO_WOUND


class Show:
    """A stage that keeps a record of each step."""

    def __init__(self, sprites, now):
        self.stage = Stage(now, backdrop_for(now.grid, None), sprites)
        self.presenter = Presenter(self.stage)
        self.steps, self.cues, self.words, self.missiles = [], [], [], []
        self.stage.effects.say = lambda text, *_: self.words.append(text)
        self.stage.speaker.drain()

    def play(self, action, *faces):
        self.presenter.play(told(self.stage.bout, action, *faces))
        while self.presenter.busy:
            self.step()
        assert [it.place for it in self.stage.actors] == [centre(it.at) for it in self.stage.bout.fighters]
        return self

    def step(self):
        self.presenter.step()
        self.steps.append([(actor.acting, actor.toward) for actor in self.stage.actors])
        self.cues += [shot.cue for shot in self.stage.speaker.drain()[1]]
        self.missiles += [self.stage.missile] * bool(self.stage.missile)

    def acts(self, who):
        """Each clip in turn, with the way that he faced."""
        return [seen for seen, _ in groupby(step[who] for step in self.steps) if seen[0]]

    def clips(self, who):
        return [clip for clip, _ in groupby(clip for clip, _ in self.acts(who))]

    def facings(self, who):
        return {step[who][1] for step in self.steps}


@pytest.fixture
def show(pilot):
    return lambda now: Show(pilot.app.sprites, now)


def test_a_man_keeps_his_facing_while_he_is_circled_and_wheels_only_after_the_blow(show):
    seen = show(bout("....\n.Ab.\n....", **SWORDS).with_fighter(b, staggered=True))
    seen.play(Move((3, 1)))
    assert seen.facings(b) == {WEST}
    seen.play(Attack(b, "sword"), *CUT)
    assert seen.acts(b) == [("hit behind", WEST), ("wheel", EAST)]
    assert "Rear hit" in seen.words


def test_a_blow_in_the_side_is_taken_there_and_breaks_his_guard(show):
    seen = show(bout(".Ab.", **SWORDS).with_fighter(b, facing=NORTH, guard=Guard.PARRY))
    seen.play(Attack(b, "sword"), *CUT)
    assert seen.clips(b) == ["hit left", "wheel"]
    assert {"Flank hit", "Guard broken"} <= set(seen.words)


def test_a_free_attack_does_not_turn_the_man_who_makes_it(show):
    seen = show(bout("..Ab", **SWORDS).with_fighter(b, facing=NORTH)).play(Move((0, 0)), MISS)
    assert seen.facings(b) == {NORTH}


def test_a_man_with_no_facing_looks_at_his_nearest_foe(show):
    assert show(bout("b..A").with_fighter(b, facing=None)).stage.actors[b].toward == EAST
    assert show(bout("A..b").with_fighter(b, facing=None)).stage.actors[b].toward == WEST


@pytest.mark.parametrize(
    ("action", "stance", "cues"),
    [
        (Parry(), "parrying", {Cue.GUARD}),
        (GiveGround(), "giving ground", {Cue.SHUFFLE}),
        (Taunt(), "taunting", {Cue.TAUNT, Cue.CHEER}),
    ],
)
def test_each_guard_is_heard_and_then_held(show, action, stance, cues):
    seen = show(bout(".Ab.", **SWORDS)).play(action)
    assert seen.stage.actors[A].resting == stance
    assert set(seen.cues) == cues
    assert seen.play(EndTurn()).stage.actors[A].resting == "idle"


def test_a_parry_rings_and_is_answered(show):
    seen = show(bout(".Ab.", **SWORDS).with_fighter(b, guard=Guard.PARRY)).play(
        Attack(b, "sword"), MISS, *CUT
    )
    assert seen.clips(b) == ["deflect", "riposte"]
    assert seen.words[:2] == ["Parried", "Riposte"]
    assert seen.cues[:4] == [Cue.SWING, Cue.PARRY, Cue.RIPOSTE, Cue.FLESH]


def test_he_gives_ground_backwards(show):
    seen = show(bout("Ab..", **SWORDS).with_fighter(b, guard=Guard.GIVE_GROUND)).play(
        Attack(b, "sword"), MISS
    )
    assert seen.acts(b) == [("dodge", WEST), ("backstep", WEST)]
    assert Cue.BACKSTEP in seen.cues


def test_a_driven_man_is_followed_and_stays_staggered(show):
    seen = show(bout("Ab..", **SWORDS)).play(BOLD, *CUT)
    assert (seen.clips(A), seen.clips(b)) == (["aggressive", "advance"], ["driven"])
    assert seen.stage.actors[b].resting == "staggered"
    assert {Cue.SKID, Cue.STAGGER} <= set(seen.cues)


@pytest.mark.parametrize(
    ("picture", "fall", "cue"),
    [
        ("Ab#", "slammed", Cue.SLAM),
        ("Ab^", "tossed", Cue.SPIKES),
        ("Ab*", "tossed", Cue.FLARE),
        ("Ab!", "slammed", Cue.FLARE),
    ],
)
def test_a_slammed_man_falls_once_and_the_crowd_roars(show, picture, fall, cue):
    seen = show(bout(picture, **SWORDS)).play(BOLD, *CUT)
    assert seen.clips(b)[-1:] == [clip for clip in seen.clips(b) if clip in FALLS] == [fall]
    assert {cue, Cue.CHEER} <= set(seen.cues)
    assert seen.cues.count(Cue.FALL) == 1


def test_a_man_whom_a_slam_kills_lands_before_he_dies(show):
    now = bout("Ab#\nd..", **SWORDS)
    cut = next(it.damage for it in told(now, BOLD, *CUT) if isinstance(it, e.Hurt))
    seen = show(now.with_fighter(b, health=cut + 1)).play(BOLD, *CUT)
    assert seen.clips(b)[-2:] == ["slammed", "death prone"]


def test_an_aimed_throw_lifts_him_and_flings_him_to_the_tile(show):
    seen = show(holding(bout(".Ab"), A, b)).play(Throw((0, 0)))
    assert seen.acts(A) == [("hurl", EAST), ("fling", WEST)]
    assert seen.clips(b) == ["hurled", "flung"]


def test_favour_spent_on_a_second_wind_is_not_jeered(show):
    seen = show(bout("A.b").with_fighter(A, health=5, favour=SecondWind.price)).play(SecondWind())
    assert seen.clips(A) == ["rally"]
    assert seen.cues == [Cue.RALLY, Cue.CHEER]


def test_a_weapon_flies_down_to_his_hand(show):
    seen = show(bout("A.b", **SWORDS).with_fighter(A, main=None, favour=CallForWeapon.price))
    seen.play(CallForWeapon("sword"))
    first, *_, last = seen.missiles
    assert first.item == seen.stage.actors[A].look.main == "sword"
    assert first.height > last.height
    assert last.place == pytest.approx(centre((0, 0)), abs=0.2)
    assert Cue.JEER not in seen.cues


def test_a_net_is_cut(show):
    seen = show(netted(bout("A.b", **SWORDS), A)).play(Untangle())
    assert seen.clips(A) == ["cut net"]
    assert Cue.RIP in seen.cues


@pytest.mark.parametrize(("picture", "cues"), [("_.Ab", [Cue.RATTLE, Cue.TRAPDOOR]), ("*..Ab", [Cue.FLARE])])
def test_the_ground_is_heard_to_change(show, picture, cues):
    seen = show(bout(picture))
    for _ in range(4):
        seen.play(EndTurn())
    assert seen.cues == cues


def test_a_grave_wound_is_not_drawn_as_a_broken_limb():
    hurt = wounded(bout("Ab"), A, Part.WEAPON_ARM, harm=Harm.GRAVE)
    assert look_of(hurt.fighters[A]).harm == (("weapon arm", "grave"),)
