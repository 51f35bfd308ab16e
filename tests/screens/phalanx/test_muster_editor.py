from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.rules.phalanx.muster import refusal
from game.screens.phalanx.muster_editor import MusterEditor
from game.storage.battles import read_battle

BATTLE = read_battle("leuctra").setup(1).battle
EDITS = st.tuples(st.sampled_from(["column", "depth", "swap", "own"]), st.integers(3, 6), st.integers(-5, 80))


@given(st.lists(EDITS, max_size=30))
@example([("depth", 3, 0)])
def test_no_editing_leads_to_a_muster_that_the_rules_refuse(edits):
    draft = MusterEditor(BATTLE, 2, "Damis")
    for what, index, number in edits:
        if what == "swap":
            draft.swap(index)
        elif what == "own":
            draft.place_own(index, number, number)
        else:
            draft.change(index, replace(draft.plans[index], **{what: number}))
        assert refusal(BATTLE, 2, draft.muster) is None


def test_neighbours_change_places():
    draft = MusterEditor(BATTLE, 1, "Philon")
    draft.swap(0)
    assert draft.line == [1, 0, 2]
