"""Events as lines of the log. Every roll is given against its target."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.grid.facing import Arc
from game.grid.terrain import Fixture, Terrain, Tile, distance
from game.narration.arena.wording import damage_sum, wound_name
from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.terms import Cause, Guard, Purpose, Reason, Style, Work
from game.rules.arena.traits.guarding import Parrying
from game.rules.dice import Roll

Phrase = tuple[str | int, ...]
"""Words, with each fighter given by number, so that a name is never taken for anything else."""


class Line(NamedTuple):
    phrase: Phrase
    roll: Roll | None = None
    detail: str = ""
    """The sum behind it, for the full log."""
    minor: bool = False
    heading: bool = False
    metres: int = 0
    """Walked so far, in a line that tells of a move."""
    event: e.Event | None = None
    """What it tells of, if what follows may be told in the same line."""

    @property
    def dice(self) -> str:
        return rolled(self.roll) if self.roll else ""

    def words(self, bout: Bout) -> str:
        return "".join(bout.fighters[it].name if isinstance(it, int) else it for it in self.phrase)


_VERBS = {
    Style.BASIC: " strikes ",
    Style.AGGRESSIVE: " lays into ",
    Style.RESTRAINED: " jabs at ",
    Style.TARGETED: " aims at ",
    Style.CHARGE: " charges ",
}
_PURPOSES = {
    Purpose.FREE: " takes a free blow at ",
    Purpose.RIPOSTE: " ripostes at ",
    Purpose.PUSH: " kicks out at ",
    Purpose.GRAPPLE: " grabs at ",
    Purpose.EXPOSE: " picks at the armour of ",
    Purpose.NET: " casts the net at ",
}
_ARCS = {Arc.FRONT: "", Arc.SIDE: " from the side", Arc.REAR: " from behind"}
_GUARDS = {
    Guard.PARRY: " stands ready to parry.",
    Guard.GIVE_GROUND: " is ready to give ground.",
    Guard.TAUNT: " plays to the crowd.",
}
_SLAMS: dict[Fixture | Terrain, str] = {
    Fixture.OPEN_TRAPDOOR: " falls on the spikes",
    Fixture.FIRE: " falls in the fire",
    Fixture.BRAZIER: " crashes into the brazier",
    Terrain.HAZARD: " falls into the hazard",
    Terrain.LOW: " slams into the barrier",
}
_WORKS = {Work.BREAK: "wrench", Work.CHOKE: "choke", Work.GOUGE: "gouge", Work.THROW: "throw"}
_LOSSES = {
    Cause.HOLD: " takes {} damage.",
    Cause.HAZARD: " takes {} damage from the hazard.",
    Cause.BLEEDING: " bleeds for {}.",
    Cause.LASH: " hangs back and is lashed for {}.",
}


def _out_of_100(face: int, roll: Roll) -> int:
    """Rounded as a forecast's chance is."""
    return (200 * face + roll.sides) // (2 * roll.sides)


def in_percent(roll: Roll) -> str:
    """Whatever the die, on the scale that the forecast used."""
    return f"{_out_of_100(roll.rolled, roll)} {'≤' if roll.passed else '>'} {_out_of_100(roll.need, roll)}%"


def rolled(roll: Roll) -> str:
    die = "" if roll.sides == 100 else f", from {roll.rolled} on a d{roll.sides}"
    return f"rolled {_out_of_100(roll.rolled, roll)}{die}, needed ≤{_out_of_100(roll.need, roll)}%"


def blocked(struck: e.Struck) -> bool:
    """Whether it missed only because of the shield."""
    roll, shield = struck.landing.to_hit, dict(struck.blow.modifiers).get(Reason.SHIELD, 0)
    return roll.need < roll.rolled <= roll.need - shield


def parried(struck: e.Struck) -> bool:
    """Whether it missed a man whose parry counted against it."""
    return not struck.hit and Parrying.reason in dict(struck.blow.modifiers)


def account(bout: Bout, events: Iterable[e.Event]) -> list[Line]:
    log: list[Line] = []
    for event in events:
        record(log, bout, event)
        bout = event.apply(bout)
    return log


def record(log: list[Line], before: Bout, event: e.Event) -> None:
    """Add an event's lines, if it has any. Steps in a row make one line, and so do a drive and a slam."""
    if log and (longer := _continued(log[-1], before, event)):
        log[-1] = longer
    elif isinstance(event, e.Stepped):
        start = event.fighter, " runs " if event.charging else " moves "
        metres = 1 + (log.pop().metres if log and log[-1].phrase[:2] == start else 0)
        log.append(Line((*start, f"{metres} m."), minor=True, metres=metres))
    elif isinstance(event, e.Struck):
        log += _strike(before, event)
    else:
        tellers = _body, _footing, _ground, _kit, _hold, _bout
        log += [line for tell in tellers if (line := tell(before, event))]


def _continued(last: Line, before: Bout, event: e.Event) -> Line | None:
    """The last line, if it can tell of this event too."""
    match last.event, event:
        case e.Staggered(who), e.Pushed(pushed, path, _, driven) if who == pushed and path:
            return Line((who, " staggers back." if driven else f" reels back {len(path)} m."), event=event)
        case e.Staggered(who), e.Slammed(slammed) if who == slammed:
            return _footing(before, event)
        case e.Pushed(who, (at,), _, True), e.Stepped(mover, to, False):
            if mover != who and distance(to, at) < distance(before.fighters[mover].at, at):
                return Line((who, " staggers back, and ", mover, " follows."))
        case e.Slammed(who), e.Fell(fallen) if who == fallen:
            return last
        case e.Slammed(who), e.Hurt(hurt, Cause.WALL | Cause.HAZARD, damage) if who == hurt:
            return Line((*last.phrase[:-1], f": {damage} damage."))
    return None


def _strike(before: Bout, struck: e.Struck) -> Iterator[Line]:
    blow, landing = struck.blow, struck.landing
    shot = any(it.name == blow.weapon and it.missile for it in before.fighters[blow.attacker].weapons)
    verb = _PURPOSES.get(blow.purpose) or (" lets fly at " if shot and not blow.part else _VERBS[blow.style])
    if not landing.to_hit.passed:
        outcome = ": parried." if parried(struck) else ": blocked." if blocked(struck) else ": a miss."
    elif blow.force is None:
        outcome = ": caught."
    elif blow.purpose is Purpose.PUSH:
        outcome = "." if landing.effect else ", who stands firm."
    else:
        outcome = f": {landing.effect} damage." if landing.effect else ": a hit, but no damage."
    details = [f"{blow.weapon}, {blow.style}"]
    if blow.force and landing.to_hit.passed:
        unit = " m" * (blow.purpose is Purpose.PUSH)
        worked = damage_sum(blow.force, blow.style, landing.rolled, blow.arc)
        details.append(f"{worked} = {landing.effect}{unit}")
    if landing.to_wound:
        details.append(f"to wound {rolled(landing.to_wound)}")
    part = f"’s {blow.part}" if blow.part else ""
    end = part + _ARCS[blow.arc] + outcome
    yield Line((blow.attacker, verb, blow.target, end), landing.to_hit, "; ".join(details))


def _body(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.Hurt(who, cause, damage) if cause in _LOSSES:
            return Line((who, _LOSSES[cause].format(damage)))
        case e.Wounded(who, part, harm, bleeding):
            again = ", again" if before.fighters[who].harm(part) is harm else ""
            bleeds = f", bleeding {bleeding}" if bleeding > before.fighters[who].bleeding else ""
            return Line((who, f": {wound_name(part, harm)}{again}{bleeds}."))
        case e.Winded(who, dazed):
            return Line((who, f" is winded: {dazed - before.fighters[who].dazed} AP fewer next turn."))
        case e.ChinkOpened(who):
            return Line(("A chink opens in ", who, "’s armour."))
        case e.Halted(who):
            return Line(("The wound stops ", who, " in his tracks."))
        case e.Rallied(who, regained):
            return Line(("The crowd lifts ", who, f": {regained} health back."))
        case e.Downed(who):
            return Line((who, " is down."))
    return None


def _footing(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.Disengaged(who, foe, roll):
            return Line((who, " slips " if roll.passed else " fails to slip ", foe, "."), roll)
        case e.Guarded(who, guard) if guard:
            return Line((who, _GUARDS[guard]))
        case e.GaveGround(who, path):
            return Line((who, f" gives {len(path)} m of ground."))
        case e.Staggered(who):
            return Line((who, " staggers."), event=event)
        # A man who ends beside the actor was thrown there, which has been told.
        case e.Pushed(who, path) if path and distance(before.actor.at, path[-1]) > 1:
            return Line((who, f" reels back {len(path)} m."))
        case e.Slammed(who, into):
            return Line((who, *_slam(before, who, into), "."), event=event)
        case e.Fell(who):
            return Line((who, " falls."))
        case e.Stood(who):
            return Line((who, " gets up."))
    return None


def _slam(before: Bout, who: int, into: Tile) -> Phrase:
    for other, man in enumerate(before.fighters):
        if other != who and man.at == into and man.fighting:
            return " slams into ", other
    return (_SLAMS.get(before.grid.fixture(into) or before.grid[into], " slams into the wall"),)


def _ground(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.GroundChanged(fixtures):
            kinds = {fixture for _, fixture in fixtures}
            news = {Fixture.OPEN_TRAPDOOR: "Spikes spring from the floor.", Fixture.FIRE: "The fire spreads."}
            if words := " ".join(text for kind, text in news.items() if kind in kinds):
                return Line((words,), minor=True)
        case e.Marked(tiles):
            if men := [who for who, man in enumerate(before.fighters) if man.fighting and man.at in tiles]:
                names = [it for who in men for it in (" and ", who)][1:]
                return Line(("The ground is marked under ", *names, "."))
    return None


def _kit(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.Drew(who, place):
            return Line((who, f" draws his {before.fighters[who].belt[place].name}."))
        case e.Sheathed(who, hand) if item := before.fighters[who].held(hand):
            return Line((who, f" puts away his {item.name}."))
        case e.Dropped(who, _, dropped) if before.fighters[who].fighting:
            return Line((who, f" drops his {dropped.name}."))
        case e.PickedUp(who, place):
            return Line((who, f" picks up the {before.sand[place].item.name}."))
        case e.Notched(who):
            return Line((who, " notches an arrow."), minor=True)
        case e.Untangled(who, _, cut) if before.fighters[who].fighting:
            return Line((who, " cuts himself out of the net." if cut else " throws off the net."))
        case e.Gifted(who, item):
            return Line(("The crowd throws ", who, f" another {item.name}."))
    return None


def _hold(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.Seized(holder, held, roll):
            return Line((holder, " takes hold of " if roll.passed else " cannot hold ", held, "."), roll)
        case e.Struggled(holder, held, roll):
            return Line((held, " breaks from " if roll.passed else " cannot shift ", holder, "."), roll)
        case e.Worked(holder, held, work, tried):
            verb = _WORKS[work] + ("es" if work is Work.BREAK else "s")
            did = f" {verb} " if event.succeeded else f" fails to {_WORKS[work]} "
            return Line((holder, did, held, "."), tried)
        case e.Released(_, held):
            return Line(("The hold on ", held, " ends."), minor=True)
    return None


def _bout(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.TurnBegan(who, number):
            return Line((f"Round {number}: ", who), heading=True)
        case e.Yielded(who):
            return Line((who, " raises a finger and yields."))
        case e.Ended(None):
            return Line(("The bout is drawn.",))
        case e.Ended(winner, on_favour):
            side = [who for who, man in enumerate(before.fighters) if man.side == winner]
            how = " on the crowd’s favour." if on_favour else "."
            return Line((side[0], (" wins" if len(side) == 1 else "’s side wins") + how))
        case e.Judged(who, roll):
            return Line(("The crowd spares " if roll.passed else "The crowd condemns ", who, "."), roll)
    return None
