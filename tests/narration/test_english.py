from game.narration.english import capital, counted, listed


def test_a_noun_takes_the_number_that_it_needs():
    assert [counted(it, "file") for it in (0, 1, 2)] == ["0 files", "1 file", "2 files"]
    assert counted(2, "man", "men") == "2 men"


def test_a_list_has_one_and():
    assert [listed(["a", "b", "c"][:it]) for it in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_a_capital_leaves_names_alone():
    assert capital("seized by Verus") == "Seized by Verus"
