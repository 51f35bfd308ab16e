import ast
import re
from pathlib import Path

import game


def test_what_is_written_on_screen_has_no_straight_apostrophe():
    straight = []
    for folder in "narration", "screens", "rules/arena/traits":
        for path in (Path(game.__file__).parent / folder).rglob("*.py"):
            if "'s" not in (source := path.read_text("utf-8")):
                continue
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = {it.value for it in nodes if isinstance(it, ast.Expr)}
            texts = (it for it in nodes if isinstance(it, ast.Constant) and it not in docstrings)
            straight += [
                f"{path.name}:{it.lineno}"
                for it in texts
                if isinstance(it.value, str) and re.search(r"[\w}]'s\b|^'s ", it.value)
            ]
    assert straight == []
