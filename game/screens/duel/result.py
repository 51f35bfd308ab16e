"""How the bout ended, and what each man did in it."""

from collections.abc import Callable, Iterator, Mapping

from game.engine.theme import DIM, GOLD, GREEN, RED, SIDE_COLOUR, TEXT, Box, Colour
from game.engine.widgets.standard import button, label, panel
from game.engine.widgets.widget import Tip, Widget
from game.input_map import Cmd
from game.rules.arena.events import Ended, Struck
from game.rules.arena.fighter import Fighter
from game.rules.arena.match import Match
from game.rules.arena.terms import Fate
from game.screens.base import App, Screen
from game.screens.common.arena_hud.cards import SIDE_NAMES, bust, likeness

_COLUMNS = {
    "Hits": "His attacks that hit, out of all that he made.",
    "Expected": "The hits that his odds promised, on average. More than this was luck.",
    "Health": "What he had left.",
    "Favour": "What the crowd thought of him.",
}


def _fate(man: Fighter) -> tuple[str, Colour]:
    if man.fighting:
        return "Standing", TEXT
    how = "Yielded" if man.fate is Fate.YIELDED else "Down"
    return (f"{how}, spared", GREEN) if man.spared else (f"{how}, killed", RED)


class Result(Screen):
    overlay = True

    def __init__(
        self,
        app: App,
        match: Match,
        rematch: Callable[[], None],
        leave: Callable[[], None],
        others: Mapping[str, tuple[Cmd, Callable[[], None]]],
    ) -> None:
        super().__init__(app)
        self._match, self._leave = match, leave
        self._choices = {
            "Rematch": (Cmd.REMATCH, rematch),
            **others,
            "Leave": (Cmd.BACK, leave),
        }
        self.focus = Cmd.REMATCH
        self.deafen()

    def back(self) -> None:
        self._leave()

    def layout(self) -> Iterator[Widget]:
        bout, events = self._match.bout, self._match.events
        box = Box.around((640, 360), 780, 214 + 50 * len(bout.fighters))
        winners = [man for man in bout.fighters if man.side == bout.winner]
        victor = winners and (winners[0].name if len(winners) == 1 else SIDE_NAMES[winners[0].side])
        on_favour = any(isinstance(event, Ended) and event.on_favour for event in events)
        how = "Decided by the crowd’s favour" if on_favour else f"In round {bout.round}"
        yield Widget(box, panel(edge=GOLD))
        yield Widget(
            box.part(20, 16, 740, 52), label(f"{victor} wins" if victor else "A draw", 42, GOLD, "centre")
        )
        yield Widget(
            box.part(20, 68, 740, 26), label(f"{how}, with seed {self._match.dice.seed}", 20, DIM, "centre")
        )
        for column, (name, meaning) in enumerate(_COLUMNS.items()):
            cell = box.part(264 + 86 * column, 104, 86, 24)
            yield Widget(cell, label(name, 18, DIM, "centre"), f"column {column}", tip=Tip(name, meaning))
        ranked = sorted(enumerate(bout.fighters), key=lambda it: (it[1].side != bout.winner, it[1].side))
        for row, (who, man) in enumerate(ranked):
            line = box.part(28, 132 + 50 * row, 724, 44)
            rolls = [it.landing.to_hit for it in events if isinstance(it, Struck) and it.blow.attacker == who]
            hits, expected = sum(roll.passed for roll in rolls), float(sum(roll.chance for roll in rolls))
            yield Widget(line.part(0, 0, 44, 44), bust(likeness(self.app.sprites, man, 42), man.side))
            yield Widget(line.part(54, 0, 180, 44), label(man.name, 24, SIDE_COLOUR[man.side]))
            for column, cell_text in enumerate(
                (f"{hits} of {len(rolls)}", f"{expected:.1f}", man.health, man.favour)
            ):
                yield Widget(
                    line.part(236 + 86 * column, 0, 86, 44), label(str(cell_text), 22, align="centre")
                )
            fate, colour = _fate(man)
            yield Widget(line.part(584, 0, 140, 44), label(fate, 20, colour, "right"))
        each = 732 / len(self._choices)
        for place, (name, (key, press)) in enumerate(self._choices.items()):
            yield button(
                box.part(28 + each * place, box.height - 68, each - 8, 46),
                name,
                press,
                key,
                size=20,
                primary=not place,
            )
