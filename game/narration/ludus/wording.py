"""Short words for the school: names, records, wounds, odds and refusals."""

from game.narration.arena.wording import signed
from game.narration.english import counted
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.man import Injury, Man, empty_handed, epithet
from game.rules.ludus.terms import Mood, Refusal

REFUSALS = {
    Refusal.OVER: "This career is over.",
    Refusal.ENGAGED: "A bout is booked. Finish it first.",
    Refusal.NO_COIN: "You have not the coin for it.",
    Refusal.NO_BED: "Every bed in the school is taken.",
    Refusal.NOT_THERE: "There is none to be had here.",
    Refusal.BUSY: "He has fought at this festival already.",
    Refusal.UNFIT: "He cannot stand, or has no hand to fight with.",
    Refusal.AT_HIS_BEST: "A man of his type can be trained no further in this.",
    Refusal.UNPROVEN: "He has learnt all that the yard can teach him. Each win earns one more lesson.",
    Refusal.SOUND: "The surgeon can do no more for him.",
    Refusal.WRONG_PLACE: "It does not go there.",
    Refusal.ARM_LOST: "He has not the use of the arm for it.",
    Refusal.FOUGHT: "That bout has been fought.",
    Refusal.DAY_DONE: "The school has had all its bouts at this festival. Travel on.",
    Refusal.NO_MEN: "Choose a man who has not fought here.",
    Refusal.TOO_MANY: "The bout has no room for so many.",
    Refusal.LAST_MAN: "He is the last man that you have.",
}

_ODDS = (0.8, "A safe bet"), (0.6, "Favoured"), (0.4, "Even"), (0.2, "Long odds"), (0, "Desperate")


def denarii(coin: int) -> str:
    return counted(coin, "denarius", "denarii")


def name_with_epithet(circuit: Circuit, man: Man) -> str:
    """His name, with his epithet if he has one."""
    earned = epithet(circuit, man)
    return f"{man.name} {earned.name}" if earned else man.name


def record(man: Man) -> str:
    return f"Won {man.record.wins} of {man.record.bouts}" if man.record.bouts else "Untried"


def state(circuit: Circuit, man: Man) -> str:
    if not man.fit:
        return "Teaches" if man.crippled else "Laid up"
    if any(it.needs_dressing for it in man.injuries):
        return "Needs the surgeon"
    if man.busy:
        return "Done for today"
    if empty_handed(circuit, man):
        return "Needs a weapon"
    return "Mending" if any(it.mends_in for it in man.injuries) else "Ready"


def prognosis(circuit: Circuit, wound: Injury) -> str:
    if wound.mends_in:
        return f"Dressed. It mends in {counted(wound.mends_in, 'journey')}."
    if not wound.needs_dressing:
        return "It is gone for good."
    fee, journeys = circuit.customs.surgeon[wound.harm], circuit.customs.mending[wound.harm]
    return f"It mends {counted(journeys, 'journey')} after the surgeon has dressed it, for {denarii(fee)}."


def odds(chance: float) -> str:
    return next(words for least, words in _ODDS if chance >= least)


def mood(felt: Mood, percent: int, fancy: str) -> str:
    if felt is Mood.FANCY:
        return f"{signed(percent)}%: they came to see the {fancy}"
    return f"{signed(percent)}%: they have seen this lately"
