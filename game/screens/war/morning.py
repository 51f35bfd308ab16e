"""The morning of a battle: the omens and the general, his neighbours, and the wineskin."""

from collections.abc import Iterator
from functools import partial

from game.engine.theme import DIM, GOLD, TEXT
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.standard import button, label, panel, pressable, prose
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.narration.hoplite import morning
from game.narration.phalanx.wares import WINE
from game.rules.phalanx.hoplite.joining import joining
from game.rules.phalanx.hoplite.prospects import chance_of_living
from game.rules.war.war import Stage
from game.screens.war.arming import percent
from game.screens.war.open_war import OpenWar
from game.screens.war.page import Scene, WarPage, company
from game.stage.cues import Cue
from game.stage.war import scenes

_OMENS, _NEIGHBOURS, _WINE = range(3)


class Morning(WarPage):
    def __init__(self, host: OpenWar) -> None:
        super().__init__(host)
        self._friends = list(filter(None, self.war.friends))
        self._company = company(self.war, self._friends)
        self._beat = _OMENS
        self._ranks: tuple[int, int] | None = None
        """His own and his file-mate's, once the lines have formed."""
        self.focus = Cmd.GO_ON

    def scene(self) -> Scene:
        return scenes.morning, (self._company,)

    def step(self) -> None:
        if self._ranks or not self.host.formed():
            return
        if self.war.stage is Stage.BATTLE:
            # The battle's recording is lost, and it begins again.
            self.app.close(self)
            self.host.fight()
            return
        match, recruit = self.host.drawn_up()
        self._ranks = recruit.rank, joining(match.battle, recruit).men[-1][0].rank
        self.refresh()

    def _turn_to(self, beat: int) -> None:
        self.app.double_click.spend()
        self._beat, self.focus = beat, "pass" if beat == _WINE else Cmd.GO_ON

    def _drink(self, drunk: bool) -> None:
        self.app.sound.play(Cue.SALPINX)
        self.go_on(self.war.in_line(drunk))

    def _omens(self) -> Iterator[Node]:
        who, words = morning.speech(self.war)
        yield from (prose(it, 22) for it in morning.opening(self.war))
        yield column(label(who, 18, DIM), prose(words, 24, GOLD), gap=0).padded(0, 8, 0, 0)

    def _neighbours(self, rank: int, mates: int) -> Iterator[Node]:
        places = "On your left", "On your right", "Behind you" if mates > rank else "In front of you"
        each = zip(self._friends, self.faces(self._friends, 170), places, strict=True)
        cards = (
            column(
                label(place, 18, DIM, "centre"),
                face.anchored(),
                label(man.name, 23, GOLD, "centre", title=True),
                prose(morning.neighbour(self.war, at), 19, align="centre"),
                gap=3,
            ).sized(0)
            for at, (man, face, place) in enumerate(each)
        )
        yield row(cards, gap=18, even=True)
        if rank != self.war.rank:
            yield prose(
                f"The muster has no such place as you asked for. You stand in rank {rank + 1}.", 18, DIM
            )

    def _wine(self, rank: int) -> Iterator[Node]:
        def offer(name: str, words: str, about: str, drunk: bool, command: Cmd) -> Node:
            chance = percent(chance_of_living(self.war.soldier.man.kit, drunk, rank))
            return Widget(pressable(), name, partial(self._drink, drunk), command, caption=words).holding(
                label(words, 26, GOLD, "centre", title=True),
                prose(about, 19, TEXT, "centre").grown(),
                label(f"Chance of living: {chance}", 22, GOLD, "centre"),
                pad=(16, 12),
                gap=6,
            )

        yield prose(morning.wineskin(self.war), 22)
        offers = (
            offer("drink", "Drink", WINE, True, Cmd.CHOICE_1),
            offer("pass", "Pass it on", "You will see all of it clearly.", False, Cmd.CHOICE_2),
        )
        yield row((it.sized(0) for it in offers), gap=12, even=True)

    def layout(self) -> Iterator[Node]:
        beat, ranks, told = self._beat, self._ranks, self._omens()
        waiting = self.war.stage is Stage.BATTLE or (beat != _OMENS and not ranks)
        if waiting:
            told = iter([label("The lines are forming…", 22, DIM, "centre")])
        elif ranks and beat != _OMENS:
            told = self._neighbours(*ranks) if beat == _NEIGHBOURS else self._wine(ranks[0])
        onward = (
            button("Skip", partial(self._turn_to, _WINE), "skip", size=19),
            button("Go on", partial(self._turn_to, beat + 1), Cmd.GO_ON, primary=True).sized(200),
        )
        foot = row(self.leave_button(), SPRING, None if waiting or beat == _WINE else onward)
        heading = (self.war.scenario.title, "The men about you", "The wineskin")[beat]
        whole = panel(told, foot.padded(0, 6, 0, 0), heading=heading, pad=(24, 16)).sized(740)
        yield whole.anchored(1, 0).padded(24, 20).at_most(1400, 780)
