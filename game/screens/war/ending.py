"""How a battle ended for him, and how the war did. Each can be saved as a picture."""

from collections.abc import Iterator
from io import BytesIO
from itertools import groupby

import pygame

from game.engine.page import LEAST_HEIGHT, LEAST_WIDTH
from game.engine.theme import DIM, GOLD, GREEN, RED, TEXT, Box, Point
from game.engine.widgets.layout import Items, Node, column, fitted, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel, prose
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.narration.english import definite
from game.narration.hoplite import epitaph
from game.screens.war.open_war import OpenWar
from game.screens.war.page import Scene, WarPage, company
from game.stage.war import scenes, stele
from game.storage.errors import FileError
from game.storage.replays.library import export_path
from game.storage.war.campaign import next_battle
from game.storage.writing import write_whole

_LEADING = 28
_CUT, _LIP = (92, 30, 30), (255, 246, 224)
"""The paint in a letter, and the light on its lower edge."""


def _fact(name: str, fact: object) -> Node:
    return row(label(name, 19, DIM), label(str(fact), 19, TEXT, "right").sized(0).grown())


class _Keepsake(WarPage):
    """A picture, and a panel that is saved with it."""

    def __init__(self, host: OpenWar) -> None:
        super().__init__(host)
        self.last = self.war.fought[-1]
        living = [it.man for it in self.last.deeds.friends if not it.dead]
        self.company = company(self.war, living, not self.last.deeds.dropped_shield)
        self.focus = Cmd.GO_ON

    def told(self) -> tuple[str, Items]:
        """The panel's heading, and what is in it."""
        raise NotImplementedError

    def _panel(self, *foot: Node) -> Node:
        heading, content = self.told()
        whole = panel(content, foot, heading=heading, edge=GOLD, pad=(20, 16), gap=7).sized(470)
        return whole.anchored(1, 0.5).padded(20, 10).at_most(LEAST_WIDTH, LEAST_HEIGHT)

    def with_buttons(self, onward: Node, leave: Node | None) -> Node:
        lesser = row(button("Save the picture", self._save_picture, "picture", size=19), leave, even=True)
        return self._panel(column(onward, lesser, gap=6).padded(0, 4, 0, 0))

    def _save_picture(self) -> None:
        pen, data = Pen(pygame.Surface((LEAST_WIDTH, LEAST_HEIGHT)), 1), BytesIO()
        paint, args = self.scene()
        self.paint(pen, self.app.sprites.get(paint, pen.surface.size, *args))
        for it in fitted(self._panel(label("HARENA", 16, DIM, "centre", title=True)), pen.box, 1):
            if isinstance(it, Widget):
                it.draw(pen)
        pygame.image.save(pen.surface, data, "png")
        try:
            write_whole(path := export_path(self.war.soldier.man.name, ".png"), data.getvalue())
        except FileError as error:
            self.app.notify(str(error))
        else:
            self.app.notify(f"Saved as {path}.")


class Ending(_Keepsake):
    def __init__(self, host: OpenWar) -> None:
        super().__init__(host)
        deeds = self.last.deeds
        self._at_trophy = bool(deeds.won and not deeds.death and not deeds.dropped_shield)

    def scene(self) -> Scene:
        if self.last.deeds.death:
            return scenes.grave, (self.company,)
        if self._at_trophy:
            return scenes.trophy, (self.company,)
        return scenes.road, (self.company, bool(self.last.deeds.won and self.company.shielded))

    def letter(self, pen: Pen, middle: Point) -> None:
        if not self.last.deeds.death:
            return
        width, top, bottom = stele.LETTERED
        x, head = middle[0] + scenes.MONUMENT[0], middle[1] + scenes.MONUMENT[1] - stele.HEIGHT
        slab = Box(x - width / 2, head + top + 58, width, bottom - top - 58)
        name, city = self.war.soldier.man.name.upper(), f"of {definite(self.war.levy.name)}"
        lines = epitaph.epitaph(self.war)
        size = min(22, *(int(22 * width / text_width(it, 22)) for it in lines))
        first = slab.centre[1] - (len(lines) - 1) * _LEADING / 2
        for drop, ink in (1, _LIP), (0, _CUT):
            pen.text(name, (x, slab.y - 46 + drop), 36, ink, "centre", title=True, fit=width)
            pen.text(city, (x, slab.y - 16 + drop), 15, ink, "centre", title=True, fit=width)
            for at, line in enumerate(lines):
                pen.text(line, (x, first + at * _LEADING + drop), size, ink, "centre", fit=width)

    def told(self) -> tuple[str, Items]:
        war, deeds = self.war, self.last.deeds
        if deeds.death:
            heading, words = "The stone", "" if war.decided else epitaph.succession(war)
        elif self._at_trophy:
            heading, words = "The trophy", epitaph.trophy(war)
        else:
            heading, words = "The road home", epitaph.homecoming(war)
        facts = {
            f"{war.soldier.man.name} killed": epitaph.slain(deeds),
            "Renown": deeds.renown,
            "New scars": deeds.wounds and not deeds.death and epitaph.scars(deeds.wounds),
            "Spoils, added to your purse": self.last.spoils,
            "The dead": "{} of yours, {} of theirs".format(*deeds.dead),
            "The war": "Won {}, lost {}".format(*war.score),
        }
        faces = self.faces([it.man for it in deeds.friends], 92, [it.dead for it in deeds.friends])
        friends = (
            column(
                face.anchored(),
                label(it.man.name, 19, DIM if it.dead else TEXT, "centre"),
                prose(epitaph.fate(it, deeds), 16, RED if it.dead else GREEN, "centre"),
                gap=0,
            ).sized(0)
            for face, it in zip(faces, deeds.friends, strict=True)
        )
        return heading, (
            label(self.last.title, 18, DIM, "centre").sized(0),
            label(epitaph.winner(war), 24, GREEN if deeds.won else RED, "centre").sized(0),
            prose(words, 21, align="centre").padded(0, 2) if words else None,
            column((_fact(*it) for it in facts.items() if it[1]), gap=0),
            row(friends, even=True),
        )

    def _onward(self) -> None:
        self.app.double_click.spend()
        if self._at_trophy:
            self._at_trophy = False
        else:
            self.go_on(self.war.ended() if self.war.decided else self.war.marching(*next_battle(self.war)))

    def layout(self) -> Iterator[Node]:
        words = "The end of the war" if self.war.decided else "To the next battle"
        onward = button("Walk home" if self._at_trophy else words, self._onward, Cmd.GO_ON, primary=True)
        yield self.with_buttons(onward, self.leave_button())


class Roll(_Keepsake):
    def scene(self) -> Scene:
        won, lost = self.war.score
        return scenes.peace, (self.company, won >= lost)

    def told(self) -> tuple[str, Items]:
        war = self.war
        heading, words = epitaph.result(war)
        lives = [list(it) for _, it in groupby(war.fought, lambda it: it.soldier.number)]
        faces = self.faces(
            [it[-1].soldier.man for it in lives], 56, [bool(it[-1].deeds.death) for it in lives]
        )
        bearers = (
            row(
                face,
                column(
                    label(life[-1].soldier.man.name, 22, TEXT, title=True),
                    label(epitaph.service(life), 17, DIM),
                    gap=0,
                )
                .sized(0)
                .grown(),
            )
            for face, life in zip(faces, lives, strict=True)
        )
        return heading, (
            label("{} {} – {} {}".format(war.armies[0], *war.score, war.armies[1]), 22, GOLD, "centre").sized(
                0
            ),
            prose(words, 20, align="centre"),
            prose(f"These carried the shield, with {definite(war.levy.name)}.", 19, DIM).padded(0, 6, 0, 0),
            column(bearers, gap=4),
        )

    def layout(self) -> Iterator[Node]:
        yield self.with_buttons(button("Hang it up", self.leave, Cmd.GO_ON, primary=True), None)
