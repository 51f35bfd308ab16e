"""What a gamepad has in place of a keyboard: a list of the screen's commands, and letters to pick."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.base_screen import BaseScreen
from game.engine.input import Commanded, Input, Typed, by_gamepad, gives, key_name
from game.engine.widgets.layout import Node, column, grid, row
from game.engine.widgets.standard import button, buttons, dialog, field, with_caret
from game.engine.widgets.text_editing import TextEditor
from game.input_map import Cmd
from game.screens.base import App, Dialog

_ROWS = 10
_LETTERS = (
    ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-.,"),
    ("1234567890", "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM-.,"),
    ("àáâäåæçèéê", "ëíîïñóôöøœ", "ßúùûüÉÖÜ&#", "!?:;()/+*_"),
)


class CommandList(Dialog):
    def __init__(self, app: App, beneath: BaseScreen) -> None:
        super().__init__(app)
        self._beneath = beneath
        plain = None, Cmd.BACK, Cmd.CONFIRM
        offered = {
            it.command: (it.caption or it.command.caption, it.refusal)
            for it in beneath.widgets
            if it.command and it.command not in plain
        } | {it: (it.caption, "") for it in beneath.commands}
        # Those with no button of their own come first.
        order = sorted(Cmd, key=lambda it: bool(key_name(it)))
        self.choices = {it: offered[it] for it in order if it in offered}
        self.focus = next(
            (f"give {it}" for it, (_, refusal) in self.choices.items() if not refusal), Cmd.BACK
        )

    def _give(self, command: Cmd) -> None:
        self.back()
        # The focus would take an arrow for itself.
        if command in (Cmd.LEFT, Cmd.RIGHT):
            self._beneath.focus = ""
        self.app.give(Commanded(frozenset([command])))

    def layout(self) -> Iterator[Node]:
        choices = [
            button(
                caption, partial(self._give, it), f"give {it}", command=it, size=20, refusal=refusal
            ).sized(0)
            for it, (caption, refusal) in self.choices.items()
        ]
        across = -(-len(choices) // _ROWS)
        down = -(-len(choices) // across)
        columns = row((column(choices[down * it :][:down], gap=4) for it in range(across)), even=True)
        yield dialog(
            "Commands", columns, buttons(button("Close", self.back, Cmd.BACK)), width=56 + 290 * across
        )


class ScreenKeyboard(Dialog):
    def __init__(self, app: App, editor: TextEditor) -> None:
        super().__init__(app)
        self._beneath, self._editor = app.screen, editor
        self._case = 0 if editor.entry.text else 1
        self.focus = "letter 1 0"

    def _type(self, letter: str) -> None:
        self._beneath.handle(Typed(letter))
        # A name has one capital to a word.
        self._case = 1 if letter == " " else 0 if self._case == 1 else self._case

    def _edit(self, *commands: Cmd) -> None:
        for command in commands:
            self._editor.obey(Commanded(frozenset([command])))
        self._beneath.refresh()
        self._case = self._case if self._editor.entry.text else 1

    def _next_case(self) -> None:
        self._case = (self._case + 1) % len(_LETTERS)

    def handle(self, given: Input) -> None:
        if gives(given, Cmd.FOCUS_PREVIOUS, Cmd.FOCUS_NEXT) and by_gamepad():
            self._edit(Cmd.LEFT if gives(given, Cmd.FOCUS_PREVIOUS) else Cmd.RIGHT)
            self.refresh()
        else:
            super().handle(given)

    def layout(self) -> Iterator[Node]:
        # Asking for it lays the screen beneath out again, which may refuse or tidy the last letter.
        editor = self._beneath.editor or self._editor
        shown = field("", editor.entry).face
        letters = (
            button(it, partial(self._type, it), f"letter {down} {across}", size=26)
            for down, line in enumerate(_LETTERS[self._case])
            for across, it in enumerate(line)
        )
        keys: tuple[tuple[str, Callable[[], None], str, Cmd | None], ...] = (
            (("ABC", "àé?", "abc")[self._case], self._next_case, "case", Cmd.PAGE_UP),
            ("Space", partial(self._type, " "), "space", Cmd.GO_ON),
            ("Erase", partial(self._edit, Cmd.ERASE), "erase", Cmd.PAGE_DOWN),
            ("Clear", partial(self._edit, Cmd.SELECT_ALL, Cmd.ERASE), "clear", None),
            ("Done", self.back, "done", Cmd.BACK),
        )
        yield dialog(
            "",
            shown and with_caret(shown, editor.anchor, editor.caret),
            grid(letters, 10, gap=4),
            row((button(text, press, name, command=it) for text, press, name, it in keys), gap=4, even=True),
            width=720,
        )
