"""One strike, as a story and as dice."""

from collections.abc import Sequence

from game.narration.numbers import number
from game.narration.phalanx import bloodless
from game.narration.phalanx.names import REASONS
from game.narration.phalanx.phrases import BAREHEADED, RESULTS, SEQUELS
from game.rules.dice import SeededDice
from game.rules.phalanx.battle import Battle, Man
from game.rules.phalanx.blow import Blow, Die, modifiers
from game.rules.phalanx.events import Post, Strike
from game.rules.phalanx.terms import Effect, Helmet, Reason, Weapon

_VIVID = RESULTS, BAREHEADED, SEQUELS
_BLOODLESS = RESULTS | bloodless.RESULTS, bloodless.BAREHEADED, SEQUELS | bloodless.SEQUELS
_EFFECTS = {Effect.NONE: "no harm", Effect.HURT: "hurt", Effect.DEAD: "dead"}
_VERDICTS = {
    Effect.NONE: ("no harm", "no harm"),
    Effect.HURT: ("foe hurt", "hurt"),
    Effect.DEAD: ("foe killed", "killed"),
}
_RUINS = {Weapon.SPEAR: "spear broken", Weapon.SWORD: "sword bent"}
_FOES_RUINS = {Weapon.SPEAR: "foe’s spear broken", Weapon.SWORD: "foe’s sword bent"}


def signed(amount: int) -> str:
    return number(amount, plus=True)


def pick(wordings: Sequence[str], seed: int, *occasion: object) -> str:
    """The same occasion always gets the same words, so the log, a story and a replay agree."""
    return SeededDice(seed, f"words {occasion}").pick(wordings)


def man_at(battle: Battle, post: Post, ranks_back: int = 0) -> Man:
    return battle.contingents[post.contingent].files[post.file].men[post.rank + ranks_back]


def strike_words(battle: Battle, strike: Strike, seed: int = 0, gore: bool = True) -> str:
    """`battle` is the state just before the strike's event."""
    blow = strike.blow
    attacker, target = man_at(battle, strike.attacker), man_at(battle, strike.target)
    results, bareheaded, sequels = _VIVID if gore else _BLOODLESS
    wordings = results[blow.result]
    if target.kit.helmet is Helmet.NONE:
        wordings = bareheaded.get(blow.result, wordings)
    occasion = battle.round, attacker.id, target.id
    words = pick(wordings, seed, *occasion)
    if blow.sequel:
        words += " " + pick(sequels[blow.sequel], seed, *occasion, "sequel")
    backer = "" if strike.backer is None else man_at(battle, strike.attacker, 1).name
    struck = f"{target.father}’s son" if target.name == attacker.name and target.father else target.name
    return words.format(a=attacker.name, t=struck, b=backer)


def dice_line(battle: Battle, strike: Strike) -> str:
    """Such as "spear; aim 2: head; table 6 −1 bronze = 5; follow-up 2; hurt"."""
    blow = strike.blow
    target = man_at(battle, strike.target)
    why = modifiers(target.kit, target.drunk, blow.aim, blow.weapon)
    on_table = [f"{signed(it.amount)} {REASONS[it.reason]}" for it in why]
    on_all = [
        f"{signed(it.amount)} {REASONS[it.reason]}" for it in why if it.reason is Reason.SHORT_AND_SLENDER
    ]
    parts = [
        blow.weapon.word,
        f"aim {_die(blow.aim_die, on_all) if blow.aim_die else 'chosen'}: {blow.aim.word}",
        f"table {_die(blow.table_die, on_table)}",
    ]
    if blow.follow_up_die:
        parts.append(f"follow-up {_die(blow.follow_up_die, on_all)}")
    parts.append(_RUINS[blow.weapon] if blow.effect is Effect.RUINED else _EFFECTS[blow.effect])
    return "; ".join(parts)


def verdict(blow: Blow, his: bool) -> str:
    """What came of it, as seen by the man who made it or else by the man struck."""
    if blow.effect is Effect.RUINED:
        return (_RUINS if his else _FOES_RUINS)[blow.weapon]
    his_blow, at_him = _VERDICTS[blow.effect]
    return his_blow if his else at_him


def _die(die: Die, why: list[str]) -> str:
    return f"{die.face} {' '.join(why)} = {die.total}" if why else str(die.face)
