"""The caret and the selection of the text field that has the focus."""

import pygame

from game.engine.input import Commanded, gives
from game.engine.theme import printable
from game.engine.widgets.widget import Entry
from game.input_map import Cmd


class UnprintableError(Exception):
    pass


class TextEditor:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.caret = self.anchor = len(entry.text)
        """The selection lies between them."""

    def follow(self, entry: Entry) -> None:
        """The screen may have refused the last edit, or changed the text itself."""
        if entry.text != self.entry.text:
            self.move(len(entry.text) - (len(self.entry.text) - self.caret), limit=len(entry.text))
        self.entry = entry

    def move(self, to: int, select: bool = False, limit: int | None = None) -> None:
        self.caret = min(max(to, 0), len(self.entry.text) if limit is None else limit)
        self.anchor = self.anchor if select else self.caret

    def type(self, text: str) -> None:
        """In place of the selection, and as much of it as there is room for."""
        if not printable(text):
            raise UnprintableError
        (start, end), old = sorted((self.caret, self.anchor)), self.entry.text
        text = text[: max(0, self.entry.limit - len(old) + end - start)]
        self.entry = self.entry._replace(text=old[:start] + text + old[end:])
        self.move(start + len(text))
        self.entry.change(self.entry.text)

    def obey(self, given: Commanded) -> None:
        (start, end), text = sorted((self.caret, self.anchor)), self.entry.text
        collapses = start < end and not given.shift
        if gives(given, Cmd.LEFT):
            self.move(start if collapses else self.caret - 1, given.shift)
        elif gives(given, Cmd.RIGHT):
            self.move(end if collapses else self.caret + 1, given.shift)
        elif gives(given, Cmd.LINE_START, Cmd.LINE_END):
            self.move(len(text) if gives(given, Cmd.LINE_END) else 0, given.shift)
        elif gives(given, Cmd.SELECT_ALL):
            self.anchor, self.caret = 0, len(text)
        elif gives(given, Cmd.ERASE, Cmd.ERASE_AHEAD):
            if start == end:
                self.move(self.caret + (-1 if gives(given, Cmd.ERASE) else 1), select=True)
            self.type("")
        elif gives(given, Cmd.COPY, Cmd.CUT) and start < end:
            pygame.scrap.put_text(text[start:end])
            if gives(given, Cmd.CUT):
                self.type("")
        elif gives(given, Cmd.PASTE) and (words := pygame.scrap.get_text().split()):
            self.type(" ".join(words))
