"""The type of a tooltip's words. Those of the rules are in `narration/*/tooltips.py`."""

from typing import NamedTuple


class Tip(NamedTuple):
    title: str
    text: str
