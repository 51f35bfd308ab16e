"""One man: what he wears, and what became of him."""

from collections.abc import Iterable

from game.narration.english import counted
from game.narration.phalanx.account import called
from game.narration.phalanx.names import round_name
from game.narration.phalanx.one_man import deeds
from game.narration.phalanx.strikes import strike_words
from game.rules.phalanx.battle import Battle, Man
from game.rules.phalanx.events import Appointed, Broke, Drank, Event, Moved, Shot, Struck
from game.rules.phalanx.hoplite.events import Chose
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import Build, Cuirass, Gait, Height, Helmet, Weapon

_HEIGHTS = {Height.SHORT: "Short", Height.MIDDLING: "Of middling height", Height.TALL: "Tall"}
_BUILDS = {Build.SLENDER: "slender", Build.MIDDLING: "well knit", Build.STOUT: "stout"}
_HELMETS = {Helmet.CORINTHIAN: "A Corinthian helmet", Helmet.PILOS: "A pilos", Helmet.NONE: "No helmet"}
_CUIRASSES = {
    Cuirass.BRONZE: "a bronze cuirass",
    Cuirass.LINEN: "a linen cuirass",
    Cuirass.NONE: "no cuirass",
}
_ARMS = {
    Weapon.SPEAR: "Spear in hand.",
    Weapon.SWORD: "Spear broken, sword drawn.",
    Weapon.UNARMED: "Spear broken, sword bent, hands bare.",
}


def full_name(man: Man) -> str:
    return f"{man.name}, son of {man.father}" if man.father else man.name


def kit_words(man: Man) -> str:
    kit = man.kit
    body = f"{_HEIGHTS[kit.height]} and {_BUILDS[kit.build]}."
    armour = f"{_HELMETS[kit.helmet]} and {_CUIRASSES[kit.cuirass]}."
    return " ".join([body, armour, _ARMS[man.weapon], *["Drunk."] * man.drunk, *["Hurt."] * man.hurt])


def story(
    battle: Battle, events: Iterable[Event], man: int, seed: int = 0, gore: bool = True, named: bool = False
) -> list[str]:
    """What these events did to one man, from the set-up's state on. The last line says how he stands."""
    lines = []
    kills = 0
    for event in events:
        when = round_name(battle.round)
        match event:
            case Drank() if man in event.drunk:
                lines.append("The muster: he drank more than his share.")
            case Struck():
                # Of two blows that land together, the deadly one reads best last.
                for strike in sorted(event.strikes, key=lambda it: it.killer is not None):
                    if man in (strike.attacker.man, strike.target.man, strike.killer):
                        lines.append(f"{when}: {strike_words(battle, strike, seed, gore)}")
                    kills += strike.killer == man
            case Appointed() if man == event.post.man:
                lines.append("The muster: he took his place as general.")
            case Shot() if any(post.man == man for post in event.killed):
                lines.append(
                    f"{when}: an arrow found his throat." if gore else f"{when}: an arrow killed him."
                )
            case Chose(_, other) if battle.hoplite and man in (battle.hoplite.man, other):
                lines += [f"{when}: {it}" for it in deeds(battle, event)]
            case Moved() if _wheels(battle, event, man):
                lines.append(f"{when}: his file wheeled.")
            case Broke() if not (spot := find(battle, man)).dead and spot.contingent == event.contingent:
                lines.append(f"{when}: the men around him broke, and he turned to run.")
        battle = event.apply(battle)
    return [*lines, _standing(battle, man, kills, named)]


def _wheels(battle: Battle, event: Moved, man: int) -> bool:
    for move in event.moves:
        if move.gait is Gait.WHEEL and man in range(*battle.contingents[move.contingent].ids):
            spot = find(battle, man)
            return not spot.dead and move.stations[spot.file].facing is not spot.facing
    return False


def _standing(battle: Battle, man: int, kills: int, named: bool) -> str:
    spot = find(battle, man)
    if spot.rank is None:
        unnamed, by_name = "He lies among the dead of {c}.", "{name} lies among the dead of {c}."
    elif battle.contingents[spot.contingent].fled:
        unnamed, by_name = "He got away with {c}.", "{name} got away with {c}."
    else:
        unnamed, by_name = "He stands in rank {rank} of {c}.", "{name} stands in rank {rank} of {c}."
    among, rank = called(battle, spot.contingent), (spot.rank or 0) + 1
    stands = (by_name if named else unnamed).format(name=spot.man.name, c=among, rank=rank)
    return f"{stands} He killed {counted(kills, 'man', 'men')}." if kills else stands
