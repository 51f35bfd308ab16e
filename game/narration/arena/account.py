"""Events as lines of the log. Every roll is given against its target."""

from collections.abc import Iterable, Iterator
from string import Formatter
from typing import NamedTuple

from game.grid.facing import Arc
from game.grid.terrain import Fixture, Terrain, Tile, distance
from game.narration.arena.wording import damage_sum, wound_name
from game.narration.english import list_joints
from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.terms import Cause, Guard, Plea, Purpose, Reason, Style, Work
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
    bloodless: Phrase = ()
    """In place of `phrase` when gore is off, if that is too bloody."""

    @property
    def dice(self) -> str:
        return rolled(self.roll) if self.roll else ""

    def worded(self, gore: bool) -> Phrase:
        return self.phrase if gore else self.bloodless or self.phrase

    def words(self, bout: Bout, gore: bool = True) -> str:
        return "".join(bout.fighters[it].name if isinstance(it, int) else it for it in self.worded(gore))


def _say(sentence: str, a: int = 0, b: int = 0, **blanks: str | int | Phrase) -> Phrase:
    """Fill a sentence's blanks. {a} and {b} are fighters, and the rest are nouns, figures or lists of men."""
    men, phrase = {"a": a, "b": b}, list[str | int]()
    for words, blank, _, _ in Formatter().parse(sentence):
        phrase += [words] if words else []
        if blank in men:
            phrase.append(men[blank])
        elif blank:
            phrase += filling if isinstance(filling := blanks[blank], tuple) else [str(filling)]
    return tuple(phrase)


_ARCS = Arc.FRONT, Arc.SIDE, Arc.REAR
_ATTACKS: dict[Style | Purpose, tuple[str, str, str]] = {
    Style.BASIC: (
        "{a} strikes {b}: {result}.",
        "{a} strikes {b} from the side: {result}.",
        "{a} strikes {b} from behind: {result}.",
    ),
    Style.AGGRESSIVE: (
        "{a} lays into {b}: {result}.",
        "{a} lays into {b} from the side: {result}.",
        "{a} lays into {b} from behind: {result}.",
    ),
    Style.RESTRAINED: (
        "{a} jabs at {b}: {result}.",
        "{a} jabs at {b} from the side: {result}.",
        "{a} jabs at {b} from behind: {result}.",
    ),
    Style.TARGETED: (
        "{a} aims at {b}’s {part}: {result}.",
        "{a} aims at {b}’s {part} from the side: {result}.",
        "{a} aims at {b}’s {part} from behind: {result}.",
    ),
    Style.CHARGE: (
        "{a} charges {b}: {result}.",
        "{a} charges {b} from the side: {result}.",
        "{a} charges {b} from behind: {result}.",
    ),
    Purpose.FREE: (
        "{a} takes a free blow at {b}: {result}.",
        "{a} takes a free blow at {b} from the side: {result}.",
        "{a} takes a free blow at {b} from behind: {result}.",
    ),
    Purpose.RIPOSTE: (
        "{a} ripostes at {b}: {result}.",
        "{a} ripostes at {b} from the side: {result}.",
        "{a} ripostes at {b} from behind: {result}.",
    ),
    Purpose.PUSH: (
        "{a} kicks out at {b}: {result}.",
        "{a} kicks out at {b} from the side: {result}.",
        "{a} kicks out at {b} from behind: {result}.",
    ),
    Purpose.GRAPPLE: (
        "{a} grabs at {b}: {result}.",
        "{a} grabs at {b} from the side: {result}.",
        "{a} grabs at {b} from behind: {result}.",
    ),
    Purpose.EXPOSE: (
        "{a} picks at the armour of {b}: {result}.",
        "{a} picks at the armour of {b} from the side: {result}.",
        "{a} picks at the armour of {b} from behind: {result}.",
    ),
    Purpose.NET: (
        "{a} casts the net at {b}: {result}.",
        "{a} casts the net at {b} from the side: {result}.",
        "{a} casts the net at {b} from behind: {result}.",
    ),
}
"""Each is given for every one of `_ARCS`. The result is a label, such as "blocked" or "5 damage"."""
_SHOTS = (
    "{a} lets fly at {b}: {result}.",
    "{a} lets fly at {b} from the side: {result}.",
    "{a} lets fly at {b} from behind: {result}.",
)
_KICKS = (
    "{a} kicks out at {b}.",
    "{a} kicks out at {b} from the side.",
    "{a} kicks out at {b} from behind.",
)
_VAIN_KICKS = (
    "{a} kicks out at {b}: {b} stands firm.",
    "{a} kicks out at {b} from the side: {b} stands firm.",
    "{a} kicks out at {b} from behind: {b} stands firm.",
)
_GUARDS = {
    Guard.PARRY: "{a} stands ready to parry.",
    Guard.GIVE_GROUND: "{a} is ready to give ground.",
    Guard.TAUNT: "{a} plays to the crowd.",
}
_SLAMS: dict[Fixture | Terrain | None, tuple[str, str]] = {
    Fixture.FIRE: ("{a} falls in the fire.", "{a} falls in the fire: {damage} damage."),
    Fixture.BRAZIER: ("{a} crashes into the brazier.", "{a} crashes into the brazier: {damage} damage."),
    Terrain.HAZARD: ("{a} falls on the spikes.", "{a} falls on the spikes: {damage} damage."),
    Terrain.LOW: ("{a} slams into the barrier.", "{a} slams into the barrier: {damage} damage."),
    Terrain.WALL: ("{a} slams into the wall.", "{a} slams into the wall: {damage} damage."),
    None: ("{a} slams into {b}.", "{a} slams into {b}: {damage} damage."),
}
"""Before the damage is known, and after. None is another man."""
_WORKS = {
    Work.BREAK: ("{a} fails to wrench {b}.", "{a} wrenches {b}."),
    Work.CHOKE: ("{a} fails to choke {b}.", "{a} chokes {b}."),
    Work.GOUGE: ("{a} fails to gouge {b}.", "{a} gouges {b}."),
    Work.THROW: ("{a} fails to throw {b}.", "{a} throws {b}."),
}
_BLOODLESS_WORKS = _WORKS | {Work.GOUGE: ("{a} fails to blind {b}.", "{a} half blinds {b}.")}
_WOUNDINGS = {
    (False, False): "{a}: {wound}.",
    (False, True): "{a}: {wound}, bleeding {bleeding}.",
    (True, False): "{a}: {wound}, again.",
    (True, True): "{a}: {wound}, again, bleeding {bleeding}.",
}
"""By whether the part had that wound already, and whether he bleeds the more for it."""
_LOSSES = {
    Cause.HOLD: "{a} takes {damage} damage.",
    Cause.HAZARD: "{a} takes {damage} damage from the spikes.",
    Cause.BLEEDING: "{a} bleeds for {damage}.",
    Cause.LASH: "{a} hangs back and is lashed for {damage}.",
}


def _out_of_100(face: int, roll: Roll) -> int:
    """Rounded as a forecast's chance is."""
    return (200 * face + roll.sides) // (2 * roll.sides)


def in_percent(roll: Roll) -> str:
    """Whatever the die, on the scale that the forecast used. No line break parts a roll from its target."""
    got, need = _out_of_100(roll.rolled, roll), _out_of_100(roll.need, roll)
    return "\N{NO-BREAK SPACE}".join((str(got), "≤" if roll.passed else ">", f"{need}%"))


def rolled(roll: Roll) -> str:
    got, need = _out_of_100(roll.rolled, roll), _out_of_100(roll.need, roll)
    if roll.sides == 100:
        return f"rolled {got}, needed ≤{need}%"
    return f"rolled {got}, from {roll.rolled} on a d{roll.sides}, needed ≤{need}%"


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
        last = log[-1].event if log else None
        walking = isinstance(last, e.Stepped) and (last.fighter, last.charging) == (
            event.fighter,
            event.charging,
        )
        metres = 1 + (log.pop().metres if walking else 0)
        moved = "{a} runs {metres} m." if event.charging else "{a} moves {metres} m."
        log.append(Line(_say(moved, event.fighter, metres=metres), minor=True, metres=metres, event=event))
    elif isinstance(event, e.Struck):
        log += _strike(before, event)
    else:
        tellers = _body, _footing, _ground, _kit, _hold, _bout
        log += [line for tell in tellers if (line := tell(before, event))]


def _continued(last: Line, before: Bout, event: e.Event) -> Line | None:
    """The last line, if it can tell of this event too."""
    match last.event, event:
        case e.Staggered(who), e.Pushed(pushed, path, _, driven) if who == pushed and path:
            return Line(
                _say("{a} staggers back." if driven else "{a} reels back {metres} m.", who, metres=len(path)),
                event=event,
            )
        case e.Staggered(who), e.Slammed(slammed) if who == slammed:
            return _footing(before, event)
        case e.Pushed(who, (at,), _, True), e.Stepped(mover, to, False):
            if mover != who and distance(to, at) < distance(before.fighters[mover].at, at):
                return Line(_say("{a} staggers back, and {b} follows.", who, mover))
        case e.Slammed(who), e.Fell(fallen) if who == fallen:
            return last
        case e.Slammed(who, into), e.Hurt(hurt, Cause.WALL | Cause.HAZARD, damage) if who == hurt:
            return Line(_slam(before, who, into, damage))
    return None


def _strike(before: Bout, struck: e.Struck) -> Iterator[Line]:
    blow, landing = struck.blow, struck.landing
    shot = any(it.name == blow.weapon and it.missile for it in before.fighters[blow.attacker].weapons)
    attacks = _ATTACKS.get(blow.purpose) or (_SHOTS if shot and not blow.part else _ATTACKS[blow.style])
    if parried(struck) and not landing.to_hit.passed:
        result = "parried"
    elif not landing.to_hit.passed:
        result = "blocked" if blocked(struck) else "a miss"
    elif blow.force is None:
        result = "caught"
    elif blow.purpose is Purpose.PUSH:
        attacks, result = _KICKS if landing.effect else _VAIN_KICKS, ""
    else:
        result = f"{landing.effect} damage" if landing.effect else "a hit, but no damage"
    details = [f"{blow.weapon}, {blow.style}"]
    if blow.force and landing.to_hit.passed:
        unit = " m" * (blow.purpose is Purpose.PUSH)
        worked = damage_sum(blow.force, blow.style, landing.rolled, blow.arc, blow.purpose is Purpose.FREE)
        details.append(f"{worked} = {landing.effect}{unit}")
    if landing.to_wound:
        details.append(f"to wound {rolled(landing.to_wound)}")
    told = _say(
        attacks[_ARCS.index(blow.arc)], blow.attacker, blow.target, part=blow.part or "", result=result
    )
    yield Line(told, landing.to_hit, "; ".join(details))


def _body(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.Hurt(who, Cause.HAZARD, damage) if (
            before.grid.fixture(before.fighters[who].at) is Fixture.FIRE
        ):
            return Line(_say("{a} takes {damage} damage from the fire.", who, damage=damage))
        case e.Hurt(who, cause, damage) if cause in _LOSSES:
            return Line(_say(_LOSSES[cause], who, damage=damage))
        case e.Wounded(who, part, harm, bleeding):
            again, bleeds = before.fighters[who].harm(part) is harm, bleeding > before.fighters[who].bleeding
            gory, plain = (
                _say(_WOUNDINGS[again, bleeds], who, wound=wound_name(part, harm, gore), bleeding=bleeding)
                for gore in (True, False)
            )
            return Line(gory, bloodless=plain)
        case e.Winded(who, dazed):
            return Line(
                _say("{a} is winded: {ap} AP fewer next turn.", who, ap=dazed - before.fighters[who].dazed)
            )
        case e.ChinkOpened(who):
            return Line(_say("A chink opens in {a}’s armour.", who))
        case e.Halted(who):
            return Line(_say("The wound stops {a} in his tracks.", who))
        case e.Rallied(who, regained):
            lifted = "The crowd lifts {a}: {health} health back. No wound will hinder him for long."
            if before.fighters[who].wounds:
                lifted = "The crowd lifts {a}: {health} health back. His wounds stop hindering him."
            return Line(_say(lifted, who, health=regained))
        case e.Downed(who):
            return Line(_say("{a} is down.", who))
    return None


def _footing(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.Disengaged(who, foe, roll):
            return Line(_say("{a} slips {b}." if roll.passed else "{a} fails to slip {b}.", who, foe), roll)
        case e.Guarded(who, guard) if guard:
            return Line(_say(_GUARDS[guard], who))
        case e.GaveGround(who, path):
            return Line(_say("{a} gives {metres} m of ground.", who, metres=len(path)))
        case e.Staggered(who):
            return Line(_say("{a} staggers.", who), event=event)
        # A man who ends beside the actor was thrown there, which has been told.
        case e.Pushed(who, path) if path and distance(before.actor.at, path[-1]) > 1:
            return Line(_say("{a} reels back {metres} m.", who, metres=len(path)))
        case e.Slammed(who, into):
            return Line(_slam(before, who, into), event=event)
        case e.Fell(who):
            return Line(_say("{a} falls.", who))
        case e.Stood(who):
            return Line(_say("{a} gets up.", who))
    return None


def _slam(before: Bout, who: int, into: Tile, damage: int | None = None) -> Phrase:
    men = (
        other for other, man in enumerate(before.fighters) if other != who and man.at == into and man.fighting
    )
    other = next(men, None)
    things = (before.grid.fixture(into), before.grid[into], Terrain.WALL)
    thing = next(it for it in things if it and it in _SLAMS) if other is None else None
    return _say(_SLAMS[thing][damage is not None], who, other or 0, damage=damage or 0)


def _ground(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.GroundChanged(fixtures):
            kinds = {fixture for _, fixture in fixtures}
            news = {Fixture.OPEN_TRAPDOOR: "Spikes spring from the floor.", Fixture.FIRE: "The fire spreads."}
            if words := " ".join(text for kind, text in news.items() if kind in kinds):
                return Line((words,), minor=True)
        case e.Marked(tiles):
            if men := [who for who, man in enumerate(before.fighters) if man.fighting and man.at in tiles]:
                names: Phrase = sum(zip(list_joints(len(men)), men, strict=True), ())
                return Line(_say("The ground is marked under {men}.", men=names[1:]))
    return None


def _kit(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.Drew(who, place):
            return Line(_say("{a} draws his {item}.", who, item=before.fighters[who].belt[place].name))
        case e.Sheathed(who, hand) if item := before.fighters[who].held(hand):
            return Line(_say("{a} puts away his {item}.", who, item=item.name))
        case e.Dropped(who, _, dropped) if before.fighters[who].fighting:
            return Line(_say("{a} drops his {item}.", who, item=dropped.name))
        case e.PickedUp(who, place):
            return Line(_say("{a} picks up the {item}.", who, item=before.sand[place].item.name))
        case e.Notched(who):
            return Line(_say("{a} notches an arrow.", who), minor=True)
        case e.Untangled(who, _, cut) if before.fighters[who].fighting:
            return Line(_say("{a} cuts himself out of the net." if cut else "{a} throws off the net.", who))
        case e.Gifted(who, item):
            return Line(_say("The crowd throws {a} another {item}.", who, item=item.name))
    return None


def _hold(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.Seized(holder, held, roll):
            return Line(
                _say("{a} takes hold of {b}." if roll.passed else "{a} cannot hold {b}.", holder, held), roll
            )
        case e.Struggled(holder, held, roll):
            return Line(
                _say("{a} breaks from {b}." if roll.passed else "{a} cannot shift {b}.", held, holder), roll
            )
        case e.Worked(holder, held, work, tried):
            gory, plain = (_say(it[work][event.succeeded], holder, held) for it in (_WORKS, _BLOODLESS_WORKS))
            return Line(gory, tried, bloodless=plain)
        case e.Released(_, held):
            return Line(_say("The hold on {a} ends.", held), minor=True)
    return None


def _bout(before: Bout, event: e.Event) -> Line | None:
    match event:
        case e.TurnBegan(who, number):
            return Line(_say("Round {round}: {a}", who, round=number), heading=True)
        case e.Yielded(who):
            return Line(_say("{a} raises a finger and yields.", who))
        case e.Ended(None):
            return Line(("The bout is drawn.",))
        case e.Ended(winner, on_favour):
            side = [who for who, man in enumerate(before.fighters) if man.side == winner]
            alone, together = "{a} wins.", "{a}’s side wins."
            if on_favour:
                alone, together = "{a} wins on the crowd’s favour.", "{a}’s side wins on the crowd’s favour."
            return Line(_say(alone if len(side) == 1 else together, side[0]))
        case e.Asked(who, foe):
            return Line(_say("{a} stands over {b}.", who, foe), minor=True)
        case e.Pleaded(who, foe, Plea.SPARE):
            return Line(_say("{a} asks mercy for {b}.", who, foe))
        case e.Pleaded(who, foe):
            return Line(_say("{a} calls for the death of {b}.", who, foe))
        case e.Judged(who, roll):
            return Line(
                _say("The crowd spares {a}." if roll.passed else "The crowd condemns {a}.", who), roll
            )
    return None
