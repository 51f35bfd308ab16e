"""The standard that stands behind each contingent."""

from game.engine.theme import Box


class Standards:
    def __init__(self) -> None:
        self.shown = True
        """A screen that uses the field as a backdrop turns this off."""
        self.labelled = True
        """Each bears its contingent's name."""
        self.notes: dict[int, str] = {}
        """A few words under a contingent's standard, such as its order."""
        self.chosen: int | None = None
        """The contingent whose standard is framed in gold."""
        self.room: Box | None = None
        """The part of the page that no panel covers. They keep to it."""
        self.boxes: dict[int, Box] = {}
        """Where each contingent's was last drawn, on the page. One that is out of sight is left out."""
