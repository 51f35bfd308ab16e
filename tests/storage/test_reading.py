import pytest

from game.storage.errors import FileError
from game.storage.reading import read_toml
from game.storage.toml_table import Table


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "typed.toml").write_text(text, encoding="utf-8")
        return Table.of(path, "", read_toml(path))

    return read


def test_no_break_spaces_are_spaces(read):
    assert read("\xa0seed\xa0=\xa07\xa0").number("seed", 0, 9) == 7


def test_a_word_typed_in_full_width_letters_is_known(read):
    assert read('type = "\uff36\uff45\uff4c\uff45\uff53"').word("type", ["veles"]) == "veles"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("```toml\nseed = 7\n```", 'line 1.* Mend or remove "```toml"'),
        ("seed = 7\ntype = veles\n", 'line 2.* Mend or remove "type = veles"'),
        ("hands = [“sword”]", "straight quotes"),
    ],
)
def test_broken_toml_is_shown_its_line_or_its_cure(read, text, message):
    with pytest.raises(FileError, match=message):
        read(text)
