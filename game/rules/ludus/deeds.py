"""Who did what to whom in a bout, which its last moment does not show."""

from collections.abc import Sequence

from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import Cause, Harm


class Deeds:
    def __init__(self, bout: Bout, events: Sequence[e.Event]) -> None:
        self.thrown: list[list[str]] = [[] for _ in bout.fighters]
        """Without what the crowd gave him."""
        self.favour_spent = [0] * len(bout.fighters)
        self.maimings: list[tuple[int, int]] = []
        """For each limb that was lost, who took it and who lost it."""
        self._last_hurt_by: dict[int, int] = {}
        gifts: list[tuple[int, str]] = []
        striker, price = 0, 0
        shoved: int | None = None
        for event in events:
            match event:
                case e.Struck(blow):
                    striker = blow.attacker
                case e.Worked(holder):
                    striker = holder
                case e.Pushed(who):
                    shoved = who
                case e.TurnBegan() | e.GroundChanged():
                    shoved = None
                case e.Hurt(who, Cause.BLOW | Cause.HOLD):
                    self._last_hurt_by[who] = striker
                case e.Hurt(who, Cause.WALL | Cause.HAZARD) if who == shoved:
                    self._last_hurt_by[who] = bout.turn.fighter
                case e.Favoured(who, favour):
                    price = max(0, bout.fighters[who].favour - favour)
                case e.Rallied(who):
                    self.favour_spent[who] += price
                case e.Gifted(who, gift):
                    self.favour_spent[who] += price
                    gifts.append((who, gift.name))
                case e.Loosed(who, hand) if isinstance(item := bout.fighters[who].held(hand), Weapon):
                    if (who, item.name) in gifts:
                        gifts.remove((who, item.name))
                    # A net is gathered up and mended, and a quiver filled.
                    elif item.damaging and not item.bow:
                        self.thrown[who].append(item.name)
                case e.Wounded(who, part, Harm.SEVERED) if bout.fighters[who].harm(part) is not Harm.SEVERED:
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
