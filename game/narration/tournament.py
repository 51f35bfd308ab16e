"""A tournament in words."""

from collections.abc import Sequence

from game.narration.arena.temperaments import SKILLS, TEMPERAMENTS
from game.narration.english import commas, counted
from game.rules.arena.fighter import Fighter
from game.rules.tournament import Bracket, Decider

_ROUNDS = "The final", "Semi-final", "Quarter-final"
_RESULTS = {
    Decider.VICTORY: "{a} beat {b} in round {n}.",
    Decider.HEALTH: "{a} drew with {b}, and went on with more health left.",
    Decider.LOT: "{a} drew with {b}, and went on by lot.",
}


def round_name(bracket: Bracket, bout: int) -> str:
    return _ROUNDS[bracket.rounds - 1 - bracket.pairings[bout].round]


def billing(bracket: Bracket, names: Sequence[str], bout: int) -> str:
    first, second = bracket.men(bout)
    return f"{names[first]} against {names[second]}"


def bill(entrants: int, arena: str) -> tuple[str, str]:
    return f"{entrants} gladiators · {arena}", "There will be awnings"


def byes(entrants: int) -> str:
    if not (missing := len(Bracket(entrants, 0).byes)):
        return f"{entrants} entrants, paired by lot"
    return f"{entrants} entrants, paired by lot · {counted(missing, 'bye')}"


def news(bracket: Bracket, names: Sequence[str]) -> tuple[str, ...]:
    """A heading, and the lines under it."""
    if (bout := bracket.next) is not None:
        return round_name(bracket, bout), billing(bracket, names, bout)
    return "Feliciter", f"{names[bracket.outcome(bracket.entrants - 2)[0]]} is champion"


def result(bracket: Bracket, names: Sequence[str], bout: int) -> str:
    how, (victor, beaten) = bracket.results[bout], (names[it] for it in bracket.outcome(bout))
    told = _RESULTS[how.by].format(a=victor, b=beaten, n=how.round)
    return f"{told} {beaten} did not leave the sand." if how.killed else told


def kind(man: Fighter, player: str, handicap: int | None) -> str:
    """A computer has no `handicap`."""
    more = [player] if handicap is None else [f"+{handicap}"] * bool(handicap)
    return commas([man.type.capitalize(), *more])


def entrant(man: Fighter, player: str, handicap: int | None, bye: bool) -> str:
    told = [SKILLS.get(player, ""), TEMPERAMENTS[man.temperament]] if handicap is None else []
    told += [f"His handicap is +{handicap} to hit."] * bool(handicap)
    told += ["The lot gave him a bye, so he misses the first round."] * bye
    return " ".join([*told, "Press to inspect him."]).strip()
