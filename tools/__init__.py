"""What makes the assets, and measures the game."""

from pathlib import Path

# For its side effect: pygame must be told to keep quiet before any tool imports it.
import game  # noqa: F401

# A tool runs by its short name too, as the manual has it: `python -m tools.ladder`.
__path__ += [str(Path(__file__).parent / group) for group in ("art", "balance")]
