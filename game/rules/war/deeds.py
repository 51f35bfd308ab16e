"""What the hoplite did in one battle, and what was done to him, read from its events."""

from collections.abc import Sequence

from msgspec import Struct

from game.rules.phalanx.battle import Battle, Man
from game.rules.phalanx.events import Event, RoundBegan, Struck
from game.rules.phalanx.hoplite.events import Chose, Joined
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import Choice, Effect, Result, Weapon, other

FOR_ANOTHER = Choice.COVER, Choice.DRAG, Choice.PASS_SPEAR


class Death(Struct, frozen=True):
    round: int
    weapon: Weapon | None
    """None for an arrow."""
    killer: str = ""


class Friend(Struct, frozen=True):
    man: Man
    """As the battle left him."""
    dead: bool


class Deeds(Struct, frozen=True):
    won: bool | None
    """None if neither side did."""
    rank: int
    """Where he began."""
    choices: tuple[Choice, ...]
    slain: tuple[str, ...]
    helped: tuple[tuple[Choice, str], ...]
    """What he did for another man, and for whom."""
    wounds: tuple[Result, ...]
    death: Death | None
    friends: tuple[Friend, Friend, Friend]
    renown: int
    """All that he has, by the end."""
    spoils: int
    dead: tuple[int, int]
    """His army's, and the enemy's."""

    @property
    def dropped_shield(self) -> bool:
        return Choice.FLEE in self.choices


def deeds_in(battle: Battle, events: Sequence[Event]) -> Deeds:
    """`battle` is as these events leave it."""
    assert battle.hoplite
    hoplite, own = battle.hoplite, find(battle, battle.hoplite.man)
    choices, slain, helped, wounds = [], [], [], []
    rank, round, death = 0, 0, None
    for event in events:
        if isinstance(event, Joined):
            rank = event.men[0][0].rank
        elif isinstance(event, RoundBegan):
            round = event.round
        elif isinstance(event, Chose):
            choices.append(event.choice)
            if event.choice in FOR_ANOTHER and event.other is not None:
                helped.append((event.choice, find(battle, event.other).man.name))
        for strike in event.strikes if isinstance(event, Struck) else ():
            if strike.killer is not None and hoplite.man in (strike.attacker.man, strike.killer):
                slain.append(find(battle, strike.target.man).man.name)
            elif strike.target.man == hoplite.man and strike.blow.effect is Effect.HURT:
                wounds.append(strike.blow.result)
            elif strike.target.man == hoplite.man and strike.killer is not None:
                weapon = strike.blow.weapon if strike.killer == strike.attacker.man else Weapon.SPEAR
                death = Death(round, weapon, find(battle, strike.killer).man.name)
    if own.dead and death is None:
        corpses = battle.contingents[own.contingent].files[own.file].dead
        death = Death(next(it.round for it in corpses if it.man.id == hoplite.man), None)
    side = battle.contingents[own.contingent].side
    left, right, behind = (Friend(it.man, it.dead) for it in (find(battle, id) for id in hoplite.friends))
    return Deeds(
        None if battle.winner is None else battle.winner == side,
        rank,
        tuple(choices),
        tuple(slain),
        tuple(helped),
        tuple(wounds),
        death,
        (left, right, behind),
        hoplite.renown,
        hoplite.spoils,
        (battle.tally(side).dead, battle.tally(other(side)).dead),
    )
