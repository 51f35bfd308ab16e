"""The strip over every tab: the town, the road to Rome, coin and fame."""

from collections.abc import Iterator

from game.engine.theme import BRASS, DIM, FAINT, GOLD, INK, PURPLE, RED, TEXT, Box, mix
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import label, panel, term
from game.engine.widgets.widget import Tip, Widget, face
from game.narration.ludus.wording import counted, denarii
from game.rules.ludus.arrival import fancy
from game.rules.ludus.road import famous, upkeep
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import fame_meter

_BOX = Box(16, 8, 1248, 80)
_ROAD = _BOX.part(300, 8, 680, 64)


@face
def _road(pen: Pen, towns: tuple[str, ...], here: int) -> None:
    pitch = pen.box.width / len(towns)
    pen.line((pitch / 2, 22), (pen.box.width - pitch / 2, 22), mix(BRASS, INK, 0.3), 2)
    pen.line((pitch / 2, 22), (pitch * (here + 0.5), 22), GOLD, 2)
    for place, town in enumerate(towns):
        x, last = pitch * (place + 0.5), place == len(towns) - 1
        if place == here:
            pen.disc((x, 22), 13, TEXT)
            pen.disc((x, 22), 11, INK)
        if last:
            pen.diamond((x, 22), 10, GOLD if place == here else PURPLE)
        else:
            pen.disc((x, 22), 7 if place == here else 5, GOLD if place <= here else BRASS)
        colour = TEXT if place == here else FAINT if place < here else DIM
        pen.text(town, (x, 49), 16, colour, "centre", fit=pitch - 4)


@face
def _purse(pen: Pen, coin: int, owed: int) -> None:
    pen.disc((12, 16), 10, mix(GOLD, INK, 0.4))
    pen.disc((12, 15), 9, GOLD)
    pen.disc((12, 15), 6, mix(GOLD, BRASS, 0.45))
    pen.text(denarii(coin), (30, 15), 25, RED if coin < owed else GOLD, fit=pen.box.width - 32)


def header(current: CurrentCareer) -> Iterator[Widget]:
    circuit, career = current.circuit, current.career
    festival, asked = circuit.festivals[career.festival], circuit.difficulties[career.difficulty].fame
    yield Widget(_BOX, panel())
    yield Widget(_BOX.part(18, 8, 276, 38), label(festival.town, 30, GOLD, title=True))
    yield Widget(_BOX.part(18, 45, 276, 26), label(festival.games, 20, DIM))
    yield term(_BOX.part(14, 8, 280, 64), Tip(festival.games, festival.about), "town")

    # A detour is on the map only once the school is about to need it.
    stops = [
        place
        for place, it in enumerate(circuit.festivals)
        if not it.detour or place <= career.festival + (not famous(circuit, career))
        if not it.detour or place >= career.festival or any(r.festival == place for r in career.chronicle)
    ]
    yield Widget(
        _ROAD, _road(tuple(circuit.festivals[it].town for it in stops), stops.index(career.festival))
    )
    pitch = _ROAD.width / len(stops)
    for place, stop in enumerate(stops):
        it = circuit.festivals[stop]
        wish = f"The crowd wants to see the {fancy(circuit, career, stop)}."
        wins = [report.won for report in career.chronicle if report.festival == stop]
        past = f"You won {sum(wins)} of {counted(len(wins), 'bout')} here."
        tip = Tip(f"{it.town}: {it.games}", f"{it.about} {past if stop < career.festival else wish}")
        yield term(_ROAD.part(pitch * place, 0, pitch, _ROAD.height), tip, f"stop {stop}")

    owed = upkeep(circuit, career)
    tip = Tip("Coin", f"The next journey costs {denarii(owed)}. A school that cannot pay is ruined.")
    yield Widget(_BOX.part(1000, 9, 232, 32), _purse(career.coin, owed), "coin", tip=tip)
    detours = counted(sum(it.detour for it in circuit.festivals), "last festival")
    earning = f"Wins bring fame, and so does every {circuit.customs.favour_a_fame} favour."
    tip = Tip(
        "Fame", f"{earning} Rome asks for {asked}. A school that falls short has {detours} outside the gates."
    )
    yield Widget(_BOX.part(1000, 44, 232, 24), fame_meter(career.fame, asked), "fame", tip=tip)
