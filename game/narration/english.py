"""The English grammar that is left to code: plurals, lists, capitals and the article of an army."""

from collections.abc import Iterable, Sequence


def plural(noun: str) -> str:
    return f"{noun}s"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or plural(one)}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def definite(name: str) -> str:
    """With an article if it needs one: "the Thebans", but "The Band" and "Brasidas' veterans"."""
    first = name.split(" ")[0]
    return name if first.lower() == "the" or first.endswith(("'", "'s", "’", "’s")) else f"the {name}"


def list_joints(length: int) -> list[str]:
    """What goes before each item of a list."""
    return ["" if not place else " and " if place == length - 1 else ", " for place in range(length)]


def listed(words: Sequence[str]) -> str:
    return "".join(joint + word for joint, word in zip(list_joints(len(words)), words, strict=True))


def commas(captions: Iterable[str]) -> str:
    """Side by side, as no part of a sentence's grammar."""
    return ", ".join(captions)


def capital(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals of names."""
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return f"{capital(words)}."
