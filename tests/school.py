"""Careers set up for one test, and bouts with scripted endings."""

import json
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace

from game.ai.ludus.careless import careless
from game.rules.arena.events import Downed, Ended, Judged, Yielded
from game.rules.dice import ScriptedDice
from game.rules.ludus.aftermath import settle
from game.rules.ludus.arrival import typical
from game.rules.ludus.bill import Book, booked
from game.rules.ludus.career import Offer, Ware
from game.rules.ludus.order import carry_out
from game.rules.ludus.road import found
from game.storage.ludus.circuit import load_circuit
from tests.sketch import SHIPPED

CIRCUIT = load_circuit(SHIPPED)
CUSTOMS, ROME = CIRCUIT.customs, len(CIRCUIT.festivals) - 1
CAREERS = {it.stem: it for it in sorted((Path(__file__).parent / "samples").glob("careers-*/*.ludus"))}
SAMPLE = CAREERS["booked"]


def gladiator(name, type="murmillo", **changes):
    return replace(typical(CIRCUIT, name, type), **changes)


def school(*men, kind="duel", **changes):
    """Rich, with every ware on sale at 50, and with a purse of 100 and 10 fame on every bout."""
    count = CIRCUIT.kinds[kind].theirs
    offers = tuple(
        Offer(kind, "yard", tuple(gladiator(f"Foe {place}{it}") for it in "abc"[:count]), 100, 10)
        for place in range(len(CIRCUIT.festivals[changes.get("festival", 0)].bill))
    )
    usual = {
        "men": men or (gladiator("Verus"), gladiator("Flamma"), gladiator("Celadus")),
        "coin": 1000,
        "offers": offers,
        "market": tuple(Ware(item, 50, 1) for item in CIRCUIT.goods),
    }
    return replace(found(CIRCUIT, "Test", "normal", 1), **usual | changes)


def given(career, *orders):
    for order in orders:
        career = carry_out(CIRCUIT, career, order)
    return career


def fought(career, *events, men=("Verus",), offer=0, won=True, spared=True, circuit=CIRCUIT):
    """After these events, the losers yield and are spared, or are cut down and killed."""
    career = career if career.engagement else given(career, Book(offer, men))
    fighters = booked(circuit, career).setup.fighters
    losers = [who for who, man in enumerate(fighters) if (man.side == 1) != won]
    ending = [
        *map(Yielded if spared else Downed, losers),
        Ended(1 if won else 2, False),
        *(Judged(who, ScriptedDice(1 if spared else 100).check(50)) for who in losers),
    ]
    return settle(circuit, career, [*events, *ending])


def played_on(circuit, career, orders):
    """Under a careless manager who wins every bout."""
    for number in range(orders):
        if career.engagement:
            career = fought(career, circuit=circuit)
        elif not career.ending:
            career = carry_out(circuit, career, careless(circuit, career, career.dice(str(number))))
    return career


def reseal(path, change):
    """As somebody would who edits a career, and knows to seal it again."""
    file = json.loads(SAMPLE.read_bytes())
    change(file["career"])
    file["sha256"] = sha256(json.dumps(file["career"], separators=(",", ":")).encode()).hexdigest()
    path.write_text(json.dumps(file), encoding="utf-8")
    return path
