"""What is said of a career: a rival's taunt, a bout's news, an epitaph and the ending."""

import zlib

from game.narration.english import commas, counted, listed, times
from game.narration.ludus.wording import denarii, name_with_epithet
from game.narration.numbers import number
from game.rules.arena.terms import Fate
from game.rules.ludus.aftermath import freed
from game.rules.ludus.arrival import SCARCE, fancy
from game.rules.ludus.career import Career, Outcome, Report, Rival
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.man import Man, epithet
from game.rules.ludus.road import upkeep
from game.rules.ludus.terms import Ending, Grudge

_TAUNTS = {
    Grudge.LOST: (
        "I lost to {man} at {town}. I have thought of nothing else since.",
        "They cheered {man} at {town}. I still hear it at night.",
        "{man} had the luck at {town}. Nobody has it twice.",
    ),
    Grudge.WON: (
        "{man} could not beat me at {town}. Have you found anyone better?",
        "They still cheer me at {town}. Nobody there remembers {man}.",
        "You again. Did {man} teach you nothing at {town}?",
    ),
    Grudge.MAIMED: (
        "I have not been whole since {town}. Send me {man}.",
        "What {man} left of me at {town} is enough to finish him.",
    ),
    Grudge.KILLED: (
        "I killed {man} at {town}. He took less time than I had hoped.",
        "Do you still keep a bed for {man}? I emptied it at {town}.",
        "{man} died at {town} looking for you in the stands.",
    ),
}
"""Each must be true however the bout ended: by a yield, a fall, favour or a hold-out, or in a draw."""
_FAREWELLS = (
    "May the earth lie light on him.",
    "His comrades paid for this stone.",
    "Traveller, he too was cheered once.",
    "He owed nobody anything.",
    "Fate beat him, and not the man.",
)
RULES = {
    "The road": "Earn fame enough, and Rome gives your three best men one bout for the wooden sword.",
    "Festivals": "Take up to two bouts in each town. A man fights once there, and a win earns him a lesson.",
    "The crowd": "Its favour becomes coin and fame. It spares a man who yields more often than one cut down.",
    "Wounds": "Health comes back on the road. A wound needs the surgeon too, and a lost limb stays lost.",
    "Coin": "Every journey has its price, and a school that cannot pay it is ruined.",
}
ENDINGS = {
    Ending.WOODEN_SWORD: "The wooden sword",
    Ending.BEATEN: "Beaten in Rome",
    Ending.UNKNOWN: "Unknown in Rome",
    Ending.RUIN: "Ruin",
}


def _by_name(lines: tuple[str, ...], name: str) -> str:
    return lines[zlib.crc32(name.encode()) % len(lines)]


def taunt(circuit: Circuit, rival: Rival) -> str:
    line = _by_name(_TAUNTS[rival.grudge], f"{rival.man.name} {rival.festival}")
    return f"“{line.format(man=rival.against, town=circuit.festivals[rival.festival].town)}”"


def arrival_news(circuit: Circuit, before: Career, career: Career) -> list[str]:
    """What is new at the end of a journey."""
    men = zip(before.men, career.men, strict=True)
    mended = [man.name for was, man in men if len(man.injuries) < len(was.injuries)]
    rivals = [name_with_epithet(circuit, it.foes[0]) for it in career.offers if career.rival(it.foes[0].name)]
    finds = [it.item for it in career.market if circuit.goods[it.item].chance < SCARCE]
    lines = {
        f"The crowd wants to see the {fancy(circuit, career, career.festival)}.": True,
        f"{listed(rivals)} is here, and has not forgotten you.": len(rivals) == 1,
        f"{listed(rivals)} are here, and have not forgotten you.": len(rivals) > 1,
        f"Rare finds at the market: {commas(finds)}.": finds,
        f"The surgeon’s work has held for {listed(mended)}.": mended,
    }
    return [line for line, true in lines.items() if true]


def headline(report: Report) -> str:
    return "Victory" if report.won else "Defeat" if report.winner else "A draw"


def sides(report: Report) -> str:
    return " against ".join(listed([it.man.name for it in side]) for side in (report.ours, report.theirs))


def fate(fortune: Outcome) -> str:
    if fortune.fate is Fate.FIGHTING:
        return f"Standing, with {fortune.man.health} health"
    if fortune.fate is Fate.YIELDED:
        return "Yielded, and killed" if fortune.died else "Yielded, and spared"
    return "Cut down, and killed" if fortune.died else "Cut down, and spared"


def favour_sum(fortune: Outcome) -> str:
    """Why he has more favour than he is paid for."""
    return f"{number(fortune.favour)} won + {fortune.renown} for his name" if fortune.renown else ""


def news(fortune: Outcome) -> list[str]:
    """What he takes home from the bout, wounds aside."""
    if fortune.died:
        return []
    lines = []
    if fortune.man.crippled:
        lines.append("He will never fight again.")
    if fortune.spent:
        spent = [counted(fortune.spent.count(item), item) for item in dict.fromkeys(fortune.spent)]
        lines.append(f"Threw {listed(spent)}.")
    if fortune.favour_spent:
        lines.append(f"The {fortune.favour_spent} favour that he spent still counts.")
    return lines


def new_name(circuit: Circuit, fortune: Outcome) -> str:
    earned = epithet(circuit, fortune.man)
    if not earned or not fortune.newly_named or fortune.died:
        return ""
    return f"The crowd names him {earned.name}."


def epitaph(circuit: Circuit, report: Report, man: Man) -> str:
    killers = listed([it.man.name for it in report.theirs])
    bouts, wins = times(man.record.bouts), man.record.wins
    life = f"He fought {bouts} and won {times(wins)}." if wins else f"He fought {bouts} and never won."
    if man.record.bouts == 1:
        life = "It was his first bout."
    fall = f"He fell at {circuit.festivals[report.festival].town}, facing {killers}."
    return f"{man.type.capitalize()}. {fall} {life} {_by_name(_FAREWELLS, man.name)}"


def ending(circuit: Circuit, career: Career) -> str:
    town = circuit.festivals[career.festival].town
    match career.ending:
        case Ending.WOODEN_SWORD:
            return (
                "The Emperor stands. A boy carries the wooden sword across the sand, and "
                f"{name_with_epithet(circuit, freed(career))} walks out through the Gate of Life a free man. "
                "Every school in Italy will claim to have trained him."
            )
        case Ending.BEATEN:
            return "You came all the way to Rome, and the wooden sword went to another school’s man."
        case Ending.UNKNOWN:
            asked = circuit.difficulties[career.difficulty].fame
            return (
                "The clerk at the gate cannot find your name. "
                f"Rome asks for {asked} fame, and you have {career.fame}."
            )
    if not career.men:
        return f"The beds are empty. You leave {town} alone, and on foot."
    owed = f"The road from {town} costs {denarii(upkeep(circuit, career))}, and you have {career.coin}."
    return f"{owed} Your creditors take the men, the arms and the mule."


def standing(circuit: Circuit, career: Career) -> str:
    """How far it has got, in one line."""
    where = ENDINGS[career.ending] if career.ending else f"At {circuit.festivals[career.festival].town}"
    figures = counted(len(career.men), "man", "men"), denarii(career.coin), f"{career.fame} fame"
    if career.engagement:
        return f"{where}, in mid-bout, on {career.difficulty}: {listed([*figures])}"
    return f"{where}, on {career.difficulty}: {listed([*figures])}"
