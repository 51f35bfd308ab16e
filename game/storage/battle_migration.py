"""The step that brings a battle's replay from version 3 to 4.

Up to version 3, a file knew only its column and the metres that it had gained, and nerve was counted only at
a status. The step follows the old events to learn where each file stood, and tells them again as moves and
changes of cohesion. Like every step it works on plain JSON, so each number here is as it was then.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median_low
from typing import Any

_UP, _DOWN = 1, 2
_RUNNING, _HANGING_BACK = 2, 3
_HOLD, _ADVANCE, _RUN = 2, 5, 6
_WALKS, _RUNS, _WHEELS, _SHOVES, _DRESSES = 1, 2, 3, 5, 7
_FRONT, _FLANK, _REAR = 1, 2, 3
_KILLED = 3
_DICE, _HUNG_BACK, _DEAD, _GROUND_LOST, _FLANKED, _FRIENDS_FLED, _WEARINESS = 5, 8, 9, 10, 11, 12, 13
_NERVE_FAILED, _DEPTH, _ORDER = 21, 25, 26

_NO_APPROACH, _WHOLE_APPROACH = 14, 26
"""Metres from each army to the middle of the field."""
_MOST_EVENTS, _MOST_CONTINGENTS, _MOST_FILES = 5_000, 10, 400

_Json = list[Any]


def give_battles_cohesion(replay: Any) -> None:
    if replay["kind"] != "battle":
        return
    battle, events = replay["setup"]["battle"], replay["events"]
    if len(events) > _MOST_EVENTS or len(battle["contingents"]) > _MOST_CONTINGENTS:
        raise ValueError("it is larger than any battle was")
    charged = ["RoundBegan", 0] in events
    battle["round"] = -1 if charged else -3
    retelling = _Retelling(battle["contingents"], charged)
    replay["events"] = list(retelling.of(events))


@dataclass
class _File:
    column: int
    men: int
    ground: int = 0
    fought: bool = False
    flank: _Json | None = None
    """If it has wheeled: its target and the file there that it follows, its facing, and its offset."""


@dataclass
class _Contingent:
    side: int
    drill: int
    charged: bool
    shown: _Json = field(default_factory=list)
    """Its area, facing, lapping and stations, as the new events last told them."""
    swayed: Counter[int] = field(default_factory=Counter)
    fled: bool = False

    def form(self, plan: _Json, lengths: list[int]) -> _Json:
        """Returns its area."""
        if len(lengths) > _MOST_FILES:
            raise ValueError("it is wider than any field was")
        column, _, self.pace, wine = plan
        self.files = [_File(column + at, men) for at, men in enumerate(lengths)]
        self.size, self.depth = sum(lengths), max(lengths)
        self.cohesion = self.full = (3 if self.charged else 5) + self.drill + wine
        self.setback = _NO_APPROACH if self.charged else _WHOLE_APPROACH + 8 * (self.pace == _HANGING_BACK)
        return self.area(self.setback)

    @property
    def facing(self) -> int:
        return _UP if self.side == 1 else _DOWN

    def row(self, file: _File, rank: int = 0) -> int:
        back = self.setback - file.ground + rank
        return back if self.side == 1 else -1 - back

    def area(self, back: int) -> _Json:
        """With its front so many metres short of the middle of the field."""
        top, left = back if self.side == 1 else -back - self.depth, self.files[0].column
        return [left, top, left + len(self.files), top + self.depth]

    def shares_columns(self, other: "_Contingent") -> bool:
        return (
            self.files[0].column <= other.files[-1].column and other.files[0].column <= self.files[-1].column
        )


class _Retelling:
    def __init__(self, contingents: list[Any], charged: bool) -> None:
        self.all: dict[int, _Contingent] = {}
        self.statuses = 0
        self.met: set[tuple[int, int]] = set()
        for index, old in enumerate(contingents):
            it = self.all[index] = _Contingent(old["side"], old["drill"], charged)
            area = it.form(old["plan"], [len(file[1]) for file in old["files"]])
            del old["setback"]
            old.update(area=area, facing=it.facing, cohesion=it.full, full_cohesion=it.full)
            old["files"] = [
                [[file.column, it.row(file), it.facing, False], was[1]]
                for file, was in zip(it.files, old["files"], strict=True)
            ]

    @property
    def standing(self) -> dict[int, _Contingent]:
        return {index: it for index, it in self.all.items() if not it.fled}

    def of(self, events: list[_Json]) -> Iterator[_Json]:
        # Latecomers used to come up before the orders were told. Now a round's orders come first.
        for at in range(len(events) - 1):
            if (events[at][0], events[at + 1][0]) == ("Advanced", "Ordered"):
                events[at : at + 2] = events[at + 1], events[at]
        under_way = False
        for at, event in enumerate(events):
            under_way |= event[0] == "RoundBegan"
            yield from self._retold(event, events[at + 1 : at + 2])
            following = events[at + 1][0] if at + 1 < len(events) else "RoundBegan"
            if under_way and following in ("RoundBegan", "Followed", "StatusCalled", "Stood"):
                under_way = following in ("StatusCalled", "Stood")
                if event[0] != "Ended":
                    yield from self._moved({}, _DRESSES)
                    yield from self._swayed()

    def _retold(self, event: _Json, following: list[_Json]) -> Iterator[_Json]:
        match event:
            case ["Formed", index, plan, lengths]:
                yield [*event, self.all[index].form(plan, lengths), self.all[index].full]
            case ["RoundBegan", 0]:
                yield event
                orders = {_RUNNING: _RUN, _HANGING_BACK: _HOLD}
                yield ["Ordered", [orders.get(it.pace, _ADVANCE) for it in self.all.values()]]
            case ["Ordered", orders]:
                coming = dict(following[0][1]) if following and following[0][0] == "Advanced" else {}
                waiting = [it.setback and index not in coming for index, it in self.all.items()]
                pairs = zip(orders, waiting, strict=True)
                yield ["Ordered", [_HOLD if order and waits else order for order, waits in pairs]]
            case ["Shifted", side, face, drill, columns]:
                for it in self.all.values():
                    for file in it.files:
                        file.column += columns * (it.side == side)
                yield ["Drifted", side, face, drill, abs(columns)]
            case ["Advanced", setbacks]:
                for index, setback in setbacks:
                    self.all[index].setback = setback
                gaits = {at: _RUNS if self.all[at].pace == _RUNNING else _WALKS for at, _ in setbacks}
                yield from self._moved(gaits, _DRESSES)
            case ["Ran", *_]:
                pass
            case ["Met", files]:
                for index, number in files:
                    self.all[index].files[number].fought = True
            case ["Struck", strikes, _]:
                for _, (_, index, number, _), blow, _ in strikes:
                    self.all[index].files[number].men -= blow[7] == _KILLED
                yield event
            case ["Shoved", rolls, pushes]:
                yield self._shoved(rolls, pushes)
                yield from self._moved({}, _SHOVES)
            case ["Wheeled", index, files]:
                yield from self._wheeled(index, files)
            case ["StatusCalled", _]:
                self.statuses += 1
                yield ["StatusCalled"]
            case ["Broke", index, nerve, _]:
                if nerve is not None:
                    yield from self._swayed()
                    yield ["Swayed", index, _NERVE_FAILED, -self.all[index].cohesion]
                yield ["Broke", index, nerve is not None]
            case ["Fled", index, freed]:
                self.all[index].fled = True
                for flanker, number in freed:
                    self.all[flanker].files[number].flank = None
                yield ["Fled", index]
                if freed:
                    yield from self._moved({flanker: _WHEELS for flanker, _ in freed}, _DRESSES)
            case ["Ended", _]:
                yield from self._moved({}, _DRESSES)
                yield event
            case _:
                yield event

    def _shoved(self, rolls: list[_Json], pushes: list[_Json]) -> _Json:
        """Each file was weighed apart. Its contingent has their mean weight, and their mean gain."""
        halves: dict[int, list[int]] = {index: [] for index, _, _ in rolls}
        gains: Counter[int] = Counter()
        for first, second, gain in pushes:
            for (index, number, half_weight), metres in (first, gain), (second, -gain):
                self.all[index].files[number].ground += metres
                halves[index].append(half_weight)
                gains[index] += metres
        heaves = []
        for index, face, bonus in rolls:
            files = len(halves[index])
            depth = (sum(halves[index]) + files) // (2 * files) - face - bonus
            items = [[_DICE, face], [_DEPTH, depth], *[[_ORDER, bonus]] * bool(bonus)]
            heaves.append([index, items, int(2 * gains[index] >= files) - (-2 * gains[index] >= files)])
        return ["Shoved", heaves]

    def _wheeled(self, index: int, files: list[_Json]) -> Iterator[_Json]:
        for number, flank in files:
            self.all[index].files[number].flank = flank
        yield from self._moved({index: _WHEELS}, _DRESSES)
        faces = Counter((target, _FLANK if across else _REAR) for _, (target, _, _, across, _) in files)
        yield from (["Met", index, target, face, count, True] for (target, face), count in faces.items())

    def _moved(self, gaits: dict[int, int], otherwise: int) -> Iterator[_Json]:
        """Whoever is no longer as he was last told, and those who have met by it."""
        lines: dict[int, dict[int, int]] = {1: {}, 2: {}}
        for index, it in self.standing.items():
            if not it.setback:
                lines[it.side].update(
                    (file.column, index) for file in it.files if file.men and not file.flank
                )
        meeting = {
            column: (index, lines[2][column]) for column, index in lines[1].items() if column in lines[2]
        }
        moves = []
        for index, back in self._fronts(set(meeting)).items():
            it = self.all[index]
            stations = [self._station(it, file, index in meeting.get(file.column, ())) for file in it.files]
            now = [it.area(back), it.facing, any(file.flank for file in it.files), stations]
            if now != it.shown:
                stirred = not it.shown or [at[:3] for at in stations] != [at[:3] for at in it.shown[-1]]
                moves.append([index, gaits.get(index, otherwise) if stirred else _DRESSES, *now])
                it.shown = now
        if moves:
            yield ["Moved", moves]
        for (one, two), files in Counter(meeting.values()).items():
            if (one, two) not in self.met:
                self.met.add((one, two))
                yield from (["Met", a, b, _FRONT, files, False] for a, b in ((one, two), (two, one)))

    def _station(self, it: _Contingent, file: _File, fighting: bool) -> _Json:
        if not file.flank:
            return [file.column, it.row(file), it.facing, fighting]
        target, number, facing, across, behind = file.flank
        anchor = self.all[target].files[number]
        return [anchor.column + across, self.all[target].row(anchor, behind), facing, True]

    def _fronts(self, fighting: set[int]) -> dict[int, int]:
        """Metres from the middle of the field back to each area: where its files fight, and clear of foes."""
        standing, backs = self.standing, {}
        for index, it in standing.items():
            files = [file for file in it.files if file.column in fighting] or it.files
            backs[index] = it.setback - median_low(file.ground for file in files)
        for index, it in standing.items():
            for at, foe in standing.items():
                # The first side gives up half of any overlap, and the second the rest.
                if foe.side != it.side and it.shares_columns(foe) and (room := backs[index] + backs[at]) < 0:
                    backs[index] -= room // 2 if it.side == 1 else room
        return backs

    def _swayed(self) -> Iterator[_Json]:
        """Cohesion follows what counted against the old nerve, but only breaking spends the last point."""
        standing = self.standing
        flankers = Counter(file.flank[0] for it in standing.values() for file in it.files if file.flank)
        for index, it in standing.items():
            fought = sum(file.fought for file in it.files)
            losses = {
                _HUNG_BACK: it.pace == _HANGING_BACK,
                _GROUND_LOST: max(0, -sum(file.ground for file in it.files)) // max(1, fought),
                _FLANKED: min(4, flankers[index] // 3),
                _DEAD: 20 * (it.size - sum(file.men for file in it.files)) // it.size,
                _FRIENDS_FLED: 2 * sum(other.fled and other.side == it.side for other in self.all.values()),
                _WEARINESS: max(0, self.statuses - 1),
            }
            owed = {reason: -loss - it.swayed[reason] for reason, loss in losses.items()}
            for reason in sorted(owed, key=lambda reason: owed[reason] < 0):
                if amount := max(owed[reason], 1 - it.cohesion):
                    it.swayed[reason] += amount
                    it.cohesion += amount
                    yield ["Swayed", index, reason, amount]
