"""The button that draws the camera back for the player, and gives it back to the game."""

from collections.abc import Callable

from game.engine.widgets.standard import button
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.stage.arena.presenter import Presenter
from game.tip import Tip


def camera_button(presenter: Presenter, refresh: Callable[[], None]) -> Widget:
    if taken := presenter.stage.director.taken:
        tip = Tip("Give the camera back", "It is yours now. Press to let the game choose the shots.")
    else:
        tip = Tip("Wide view", "Shows every tile that he can walk to, and leaves the camera to you.")

    def press() -> None:
        (presenter.shots.give_back if taken else presenter.shots.overview)()
        refresh()

    return button("Auto" if taken else "Wide", press, Cmd.WIDE_VIEW, size=18, chosen=taken, tip=tip)
