"""Who did what to whom in a bout, which its last moment does not show."""

from collections.abc import Sequence

from game.rules.arena.bout import Bout
from game.rules.arena.events import Event, Hurt, Loosed, Struck, Worked, Wounded
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import Cause, Harm


class Deeds:
    def __init__(self, bout: Bout, events: Sequence[Event]) -> None:
        self.thrown: list[list[str]] = [[] for _ in bout.fighters]
        self.maimings: list[tuple[int, int]] = []
        """For each limb that was lost, who took it and who lost it."""
        self._last_hurt_by: dict[int, int] = {}
        striker = 0
        for event in events:
            match event:
                case Struck(blow):
                    striker = blow.attacker
                case Worked(holder):
                    striker = holder
                case Hurt(who, Cause.BLOW | Cause.HOLD):
                    self._last_hurt_by[who] = striker
                case Hurt(who, Cause.HAZARD) if who != bout.turn.fighter:
                    # He was pushed there.
                    self._last_hurt_by[who] = striker
                case Loosed(who, hand) if isinstance(item := bout.fighters[who].held(hand), Weapon):
                    # A net is gathered up again, and a quiver filled.
                    self.thrown[who] += [item.name] * (item.damaging and not item.bow)
                case Wounded(who, part, Harm.SEVERED) if bout.fighters[who].harm(part) is not Harm.SEVERED:
                    self.maimings.append((striker, who))
            bout = event.apply(bout)
        self.end = bout

    def foes(self, who: int) -> list[int]:
        return [at for at, it in enumerate(self.end.fighters) if it.side != self.end.fighters[who].side]

    def beaten_by(self, who: int) -> int:
        """The last foe to hurt him. If none did, the first who is still standing."""
        standing = max(self.foes(who), key=lambda foe: self.end.fighters[foe].fighting)
        return self._last_hurt_by.get(who, standing)

    def beat(self, who: int) -> list[int]:
        return [foe for foe in self.foes(who) if self.beaten_by(foe) == who]

    def killed(self, who: int) -> list[int]:
        return [foe for foe in self.beat(who) if self.end.fighters[foe].spared is False]
