"""The market: men for sale, and the stalls beside what is in the store."""

from functools import partial

from game.engine.theme import DIM, FAINT, GOLD, TEXT
from game.engine.widgets.layout import SPRING, Node, column, row, stack
from game.engine.widgets.standard import label, panel, prose, shade
from game.engine.widgets.widget import Widget
from game.narration.english import commas
from game.narration.ludus.wording import denarii
from game.rules.ludus.man import Man, fighter, grade
from game.rules.ludus.school import Buy, Hire, Sell, ware
from game.screens.ludus.arena_pictures import HOME, scene
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import attributes, item_tip, kit, picture
from game.tip import Tip


def market(current: CurrentCareer) -> Node:
    men = [_recruit(current, man, place) for place, man in enumerate(current.career.recruits, 1)]
    nobody = prose("You have bought every man in town.", 21, DIM, "centre").anchored(None).grown()
    recruits = column(men, [Node()] * (3 - len(men)), gap=4, even=True).grown() if men else nobody
    stalls = [_stall(current, item) for item in current.circuit.goods]
    half = (len(stalls) + 1) // 2
    halves = stalls[:half], stalls[half:] + [Node()] * (len(stalls) % 2)
    wares = row(
        (column((it.sized(0, 0) for it in each), gap=3, even=True) for each in halves), gap=4, even=True
    )
    return row(panel(recruits).sized(0).grown(43), panel(wares.grown()).grown(81))


def _recruit(current: CurrentCareer, man: Man, number: int) -> Node:
    circuit, order = current.circuit, Hire(man.name)
    tip = Tip(man.type.capitalize(), circuit.content.types[man.type].about)
    points = grade(circuit, man)
    heading = "{}, raw {}" if points < 0 else "{}, gifted {}" if points else "{}, trained {}"
    keep = Tip(
        f"Buy {man.name}", f"He brings his weapons, and eats {denarii(circuit.customs.keep)} a journey."
    )

    def hire() -> None:
        # The next man moves up under the focus, and a second press must not buy him too.
        current.app.screen.deafen()
        current.give(order)

    text = f"Buy him for {current.price(order)}"
    words = column(
        label(heading.format(man.name, man.type), 22, GOLD),
        label(attributes(man), 18),
        label(kit(man), 18, DIM),
        SPRING,
        current.button(text, order, f"hire {number}", keep, hire).padded(0, 4),
        gap=2,
    )
    seen = scene(current, HOME, [fighter(circuit, man)], pan=0.35 * number - 0.95).sized(124)
    return Widget(shade(), f"recruit {number}", tip=tip).holding(
        row(seen, words.grown(), gap=10).grown(), pad=(4, 4, 8, 4)
    )


def _buy(current: CurrentCareer, item: str) -> None:
    men = current.career.men
    if current.give(Buy(item)) and (taker := next((it for it in current.career.men if it not in men), None)):
        current.app.notify(f"{taker.name} takes the {item}, in place of one that he threw.")


def _stall(current: CurrentCareer, item: str) -> Node:
    career, tip = current.career, item_tip(current, item)
    stock, owned = ware(career, item), career.store.count(item)
    counts = [f"{stock.left} for sale" if stock else "None for sale", *[f"{owned} in store"] * bool(owned)]
    words = column(
        label(tip.title, 21, TEXT if stock or owned else FAINT).sized(height=25),
        label(commas(counts), 16, DIM if stock or owned else FAINT).sized(height=20),
        gap=0,
    )
    about = row(picture(current, item), words.anchored(None).grown(), gap=4)
    buy: Node = Node()
    sell: Node = Node()
    if stock:
        usual = f"It usually costs {current.circuit.goods[item].price}. Arm a man with it under School."
        priced = Tip(tip.title, f"{tip.text} {usual}")
        buy = current.button(
            f"Buy for {stock.price}", Buy(item), f"buy {item}", priced, partial(_buy, current, item)
        )
    if owned:
        sell = current.button(f"Sell for {current.price(Sell(item))}", Sell(item), f"sell {item}", tip)
    deals = (it.sized(88).at_most(height=37) for it in (buy, sell))
    return Widget(shade()).holding(
        row(stack(Widget(name=f"ware {item}", tip=tip), about).grown(), deals, gap=3).grown(), pad=(4, 0)
    )
