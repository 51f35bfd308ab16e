"""The strip over every tab: the town, the road to Rome, coin and fame."""

from game.engine.theme import BRASS, DIM, FAINT, GOLD, INK, PURPLE, RED, TEXT, mix
from game.engine.widgets.layout import Node, column, row, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import label, panel
from game.engine.widgets.widget import Widget, face
from game.narration.english import counted
from game.narration.ludus.wording import denarii
from game.rules.ludus.arrival import fancy
from game.rules.ludus.road import famous, upkeep
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import fame_meter
from game.tip import Tip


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


def header(current: CurrentCareer) -> Node:
    circuit, career = current.circuit, current.career
    festival, asked = circuit.festivals[career.festival], circuit.difficulties[career.difficulty].fame
    town = Widget(name="town", tip=Tip(festival.games, festival.about))
    name = town.holding(
        label(festival.town, 30, GOLD, title=True), label(festival.games, 20, DIM), pad=(4, 0)
    )

    # A detour is on the map only once the school is about to need it.
    stops = [
        place
        for place, it in enumerate(circuit.festivals)
        if not it.detour or place <= career.festival + (not famous(circuit, career))
        if not it.detour or place >= career.festival or any(r.festival == place for r in career.chronicle)
    ]
    road = _road(tuple(circuit.festivals[it].town for it in stops), stops.index(career.festival))
    towns = []
    for stop in stops:
        it = circuit.festivals[stop]
        wish = f"The crowd wants to see the {fancy(circuit, career, stop)}."
        wins = [report.won for report in career.chronicle if report.festival == stop]
        past = f"You won {sum(wins)} of {counted(len(wins), 'bout')} here."
        tip = Tip(f"{it.town}: {it.games}", f"{it.about} {past if stop < career.festival else wish}")
        towns.append(Widget(name=f"stop {stop}", tip=tip))

    owed = upkeep(circuit, career)
    tip = Tip("Coin", f"The next journey costs {denarii(owed)}. A school that cannot pay is ruined.")
    coin = Widget(_purse(career.coin, owed), "coin", tip=tip).sized(232, 32)
    detours = counted(sum(it.detour for it in circuit.festivals), "last festival")
    earning = f"Wins bring fame, and so does every {circuit.customs.favour_a_fame} favour."
    tip = Tip(
        "Fame", f"{earning} Rome asks for {asked}. A school that falls short has {detours} outside the gates."
    )
    fame = Widget(fame_meter(career.fame, asked), "fame", tip=tip).sized(height=24)
    way = stack(road, row(towns, gap=0, even=True)).grown()
    return panel(row(name.sized(280), way, column(coin, fame, gap=3), gap=12), pad=(14, 7))
