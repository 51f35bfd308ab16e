"""A die that the rules have rolled, with all that is laid out before it lands."""

from typing import NamedTuple

from game.narration.english import capital
from game.narration.hoplite import words
from game.narration.phalanx.strikes import man_at, signed
from game.rules.phalanx.battle import Battle, Kit
from game.rules.phalanx.blow import modifiers
from game.rules.phalanx.events import Strike
from game.rules.phalanx.hoplite.events import Because, Need, Threw, Throw
from game.rules.phalanx.tables import DEADLY_RESULTS, FOLLOW_UPS, SEQUEL_EFFECTS, TABLES
from game.rules.phalanx.terms import Aim, Effect, FollowUp, Helmet, Reason, Result, Weapon

_FACES = range(1, 7)
_HOPED_FOR = Throw.OPENING, Throw.HEAVE, Throw.VOICE
_CAUSES = {
    Reason.SHORT_AND_SLENDER: "Short and slender",
    Reason.LINEN_FLAPS: "Linen flaps",
    Reason.DRUNK: "Wine",
}
_AIMS = {Aim.HEAD: "High, at the head", Aim.GROIN: "Low, under the shield"}
# Each pair is for a strike at him, and then for one by him.
_MARKS = {
    Effect.NONE: ("", ""),
    Effect.HURT: ("Wounds you", "Wounds him"),
    Effect.DEAD: ("Kills you", "Kills him"),
    Effect.RUINED: ("He loses it", "You lose it"),
}
_TITLES = {
    (Aim.HEAD, Weapon.SPEAR): ("His spear comes at your head", "Your spear goes at his head"),
    (Aim.HEAD, Weapon.SWORD): ("His sword comes at your head", "Your sword goes at his head"),
    (Aim.HEAD, Weapon.UNARMED): ("His fists come at your head", "Your fists go at his head"),
    (Aim.GROIN, Weapon.SPEAR): ("His spear comes in low", "Your spear goes in low"),
    (Aim.GROIN, Weapon.SWORD): ("His sword comes in low", "Your sword goes in low"),
    (Aim.GROIN, Weapon.UNARMED): ("He goes for your legs", "You go for his legs"),
}
_SEQUELS = {
    Result.HELMET_KNOCKED_ROUND: (
        "Can you see again before he thrusts?",
        "Can you thrust again while he is blind?",
    ),
    Result.CHEST_PIERCED: ("How deep has it gone into you?", "How deep has it gone into him?"),
    Result.SHOULDER_CUT: ("How deep has he cut you?", "How deep have you cut him?"),
    Result.HELMET_PUNCHED_ROUND: (
        "Can you see again before he throws you?",
        "Can you throw him while he is blind?",
    ),
    Result.ANKLE_SWEPT: ("Can you get up in time?", "Does he get up in time?"),
}


class Line(NamedTuple):
    text: str
    luck: int = 0
    """1 if it is good for him, and -1 if it is bad."""
    mark: str = ""
    deadly: bool = False


class Shift(NamedTuple):
    """It moves the result along the lines."""

    cause: str
    amount: int
    luck: int


class Roll(NamedTuple):
    title: str
    face: int
    lines: tuple[Line, ...]
    shifts: tuple[Shift, ...] = ()
    reasons: tuple[str, ...] = ()
    """Why the lines are as they are."""
    deed: str = "Throw the die"

    @property
    def ways(self) -> tuple[int, ...]:
        """For each line, the number of faces that come to it."""
        shift = sum(it.amount for it in self.shifts)
        totals = [max(1, min(6, face + shift)) for face in _FACES]
        return tuple(map(totals.count, _FACES))

    @property
    def hope(self) -> str:
        """Some dice favour him when low and some when high, so each says which."""
        lean = sum((2 * face - 7) * line.luck for face, line in zip(_FACES, self.lines, strict=True))
        return "You want a high throw" if lean > 0 else "You want a low throw" if lean else ""

    @property
    def certain(self) -> bool:
        return len({line for line, ways in zip(self.lines, self.ways, strict=True) if ways}) == 1


def reasons_for(need: Need) -> tuple[str, ...]:
    return tuple(
        f"{amount} to start" if why is Because.USUAL else f"{signed(amount)} for {words.BECAUSE[why].label}"
        for why, amount in need.items
    )


def of_throw(threw: Threw) -> Roll:
    said, luck, need = words.THROWS[threw.throw], 1 if threw.throw in _HOPED_FOR else -1, threw.need
    yes = Line(said.came_about, luck, deadly=threw.throw is Throw.ARROW_BITES)
    lines = tuple(yes if face <= need.face else Line(said.did_not, max(0, -luck)) for face in _FACES)
    reasons = (f"{said.came_about} on a throw of {need.face} or less ({', '.join(reasons_for(need))}).",)
    return Roll(said.line, threw.face, lines, reasons=reasons)


def _shifts(before: Battle, strike: Strike, his: bool, table: bool) -> tuple[Shift, ...]:
    """Off the table, only a slight build counts."""
    struck, blow = man_at(before, strike.target), strike.blow
    return tuple(
        Shift(_cause(it.reason, struck.kit), it.amount, it.amount if his else -it.amount)
        for it in modifiers(struck.kit, struck.drunk, blow.aim, blow.weapon)
        if table or it.reason is Reason.SHORT_AND_SLENDER
    )


def _cause(reason: Reason, kit: Kit) -> str:
    return _CAUSES.get(reason) or ("Helmet" if kit.helmet is Helmet.CORINTHIAN else "Bronze cuirass")


def _whose(shifts: tuple[Shift, ...], his: bool) -> tuple[str, ...]:
    if shifts:
        return ("He brings to it:" if his else "You bring to it:",)
    return ("Nothing of his moves this die." if his else "Nothing of yours moves this die.",)


def _line(text: str, effect: Effect, his: bool) -> Line:
    luck = 0 if effect is Effect.NONE else 1 if (effect is Effect.RUINED) != his else -1
    return Line(capital(text), luck, _MARKS[effect][his], effect is Effect.DEAD)


def _result(result: Result, his: bool) -> Line:
    text = words.RESULTS[result].label
    if result in words.CHANCES:
        return Line(text, -1, "His chance") if his else Line(text, 1, "Your chance")
    if result in FOLLOW_UPS:
        return Line(text, 1 if his else -1, "May kill")
    return _line(text, Effect.DEAD if result in DEADLY_RESULTS else Effect.NONE, his)


def of_aim(before: Battle, strike: Strike, his: bool) -> Roll | None:
    """Here and below, `his` means that he makes the strike."""
    if not (rolled := strike.blow.aim_die):
        return None
    lines = tuple(Line(_AIMS[Aim.HEAD if face <= 3 else Aim.GROIN]) for face in _FACES)
    shifts = tuple(it._replace(luck=0) for it in _shifts(before, strike, his, table=False))
    return Roll(
        "Where do you aim?" if his else "Where does he aim?", rolled.face, lines, shifts, _whose(shifts, his)
    )


def of_table(before: Battle, strike: Strike, his: bool) -> Roll:
    blow, shifts = strike.blow, _shifts(before, strike, his, table=True)
    lines = tuple(_result(it, his) for it in TABLES[blow.aim, blow.weapon].faces)
    return Roll(_TITLES[blow.aim, blow.weapon][his], blow.table_die.face, lines, shifts, _whose(shifts, his))


def of_follow_up(before: Battle, strike: Strike, his: bool) -> Roll | None:
    blow = strike.blow
    if not blow.follow_up_die:
        return None
    alone = {FollowUp.SPEARED_FROM_SECOND_RANK: FollowUp.BACK_ON_HIS_FEET} if strike.backer is None else {}
    sequels = (alone.get(it, it) for it in FOLLOW_UPS[blow.result])
    lines = tuple(
        _line(words.FOLLOW_UPS[it].label, SEQUEL_EFFECTS.get(it, Effect.NONE), his) for it in sequels
    )
    shifts = _shifts(before, strike, his, table=False)
    roll = Roll("", blow.follow_up_die.face, lines, shifts, _whose(shifts, his))
    if not (chance := words.CHANCES.get(blow.result)):
        return roll._replace(title=_SEQUELS[blow.result][his])
    # Here a high face is good for the man struck.
    roll = roll._replace(shifts=tuple(it._replace(luck=-it.luck) for it in shifts))
    return roll._replace(title=chance.theirs) if his else roll._replace(title=chance.line, deed=chance.label)
