from pathlib import Path

from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.rules.phalanx.muster import refusal
from game.rules.phalanx.terms import Pace, Refusal
from game.rules.phalanx.terrain import Terrain
from game.screens.phalanx.muster_editor import MusterEditor
from game.storage.battles import read_battle

SAMPLE = Path(__file__).parents[2] / "samples" / "battle-unversioned.toml"
BATTLE = replace(read_battle(str(SAMPLE)).setup(1).battle, terrain=Terrain())
EDITS = st.tuples(
    st.sampled_from(["column", "depth", "swap", "own", "pace", "step"]),
    st.integers(3, 6),
    st.integers(-5, 80),
)


@given(st.lists(EDITS, max_size=30))
@example([("depth", 3, 0)])
def test_no_editing_leads_to_a_muster_that_the_rules_refuse(edits):
    draft = MusterEditor(BATTLE, 2, "Damis")
    for what, index, number in edits:
        if what == "swap":
            draft.swap(index)
        elif what == "own":
            draft.place_own(index, number, number)
        elif what == "step":
            draft.step(index, 1 if number % 2 else -1)
        elif what == "pace":
            draft.change(index, replace(draft.plans[index], pace=list(Pace)[number % len(Pace)]))
        else:
            draft.change(index, replace(draft.plans[index], **{what: number}))
        assert refusal(BATTLE, 2, draft.muster) is None


def test_neighbours_change_places():
    draft = MusterEditor(BATTLE, 1, "Philon")
    draft.swap(0)
    assert draft.line == [1, 0, 2]


def test_a_contingent_cannot_stand_on_a_wall_but_steps_past_it():
    draft = MusterEditor(replace(BATTLE, terrain=Terrain(9, -50, ("#",) * 100)), 1, "Philon")
    assert draft.change(0, replace(draft.plans[0], column=9)) is Refusal.ON_A_WALL
    assert draft.step(0, -1) is None and draft.plans[0].column + draft.files(0) == 9
