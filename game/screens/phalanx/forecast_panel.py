"""What one order is likely to come to, and on request the sums behind that."""

from collections.abc import Callable, Iterator

from game.engine.theme import DIM, FAINT, GOLD, GREEN, RED, TEXT, Colour
from game.engine.widgets.layout import Node, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, panel, prose
from game.engine.widgets.widget import face
from game.input_map import Cmd
from game.narration.english import capital
from game.narration.numbers import number
from game.narration.phalanx.account import called
from game.narration.phalanx.names import REASONS
from game.narration.phalanx.order_words import FEATS, MEETINGS, describe
from game.narration.phalanx.strikes import signed
from game.rules.phalanx.block import Block
from game.rules.phalanx.clash import LEADS, STANCES, opening, weight
from game.rules.phalanx.field import FRONT, Field
from game.rules.phalanx.forecast import Forecast
from game.rules.phalanx.orders import options
from game.rules.phalanx.terms import Feat, Order, Reason, other
from game.screens.common.phalanx_hud.army_panels import chance
from game.screens.phalanx.order_sheet import OrderSheet
from game.stage.phalanx import colours
from game.tip import Tip

_CELL = 76
_Cell = tuple[str, Colour]
_SUMS = Tip(
    "The sums", "Its weight in the shove, item by item against the foe’s, and what would cost it cohesion."
)


@face
def _figures(pen: Pen, caption: str, cells: tuple[_Cell, ...], ink: Colour) -> None:
    width, middle = pen.box.width, pen.box.height / 2 - 1
    pen.text(caption, (1, middle), 17, ink, fit=width - _CELL * len(cells) + 16)
    for place, (text, colour) in enumerate(reversed(cells)):
        pen.text(text, (width - (place + 0.5) * _CELL, middle), 17, colour, "centre", fit=_CELL - 2)


def _line(caption: str, *cells: _Cell, ink: Colour = DIM) -> Node:
    return _figures(caption, cells, ink).sized(height=20)


def _fact(caption: str, figure: _Cell) -> Node:
    """Of his own contingent alone, so it stands in neither column."""
    return prose(((f"{caption}: ", DIM), figure), 17)


def _cell(value: float, text: str, ink: Colour) -> _Cell:
    return (text, ink) if value else ("·", FAINT)


def _change(value: float, spec: str = ".1f", ours: bool = True) -> _Cell:
    return _cell(round(value, 1), number(value, spec, plus=True), GREEN if (value > 0) == ours else RED)


def _likely(sheet: OrderSheet, it: Forecast, against: int | None) -> Iterator[Node]:
    met, his = against is not None, it.fates[against or 0]
    pairs = {
        "Breaks": (
            (chance(it.breaks), RED if it.breaks else FAINT),
            (chance(his.breaks), GREEN if his.breaks else FAINT),
        ),
        "Is driven back": (
            _cell(it.driven, chance(it.driven), RED),
            _cell(his.driven, chance(his.driven), GREEN),
        ),
        "Cohesion": (_change(it.cohesion), _change(his.cohesion, ours=False)),
        "Dead": (_cell(it.dead, f"{it.dead:.1f}", TEXT), _cell(his.dead, f"{his.dead:.1f}", TEXT)),
        "Breath": (_change(it.breath, ".1f" if it.breath % 1 else ".0f"), ("", DIM)),
    }
    for caption, (ours, theirs) in pairs.items():
        if met and (ours[1] != FAINT or theirs[0]):
            yield _line(caption, ours, theirs)
        elif not met and ours[1] != FAINT:
            yield _line(caption, ours)
    # Files that lap round meet the flank if they manage the wheel, which is told below.
    lapping = sheet.shown is Order.WHEEL and sheet.field.is_fighting(sheet.block)
    for foe, side, share in it.meets[: 0 if lapping else 2]:
        yield _fact(MEETINGS[side].format(called(sheet.battle, foe)), (chance(share), TEXT))
    for feat, need in it.feats:
        if feat is not Feat.KEEP_RANKS:
            yield _fact(FEATS[feat], (chance(need / 6), TEXT))
    if it.pursues:
        yield _fact("Runs off in pursuit", (chance(it.pursues), TEXT))


def _weights(sheet: OrderSheet, marched: Field, block: Block, foe: Block) -> Iterator[Node]:
    ours, theirs = (
        {it.reason: it.amount for it in weight(marched, *pair)} for pair in ((block, foe), (foe, block))
    )
    was = sheet.field.blocks[foe.index]
    guesses = options(sheet.field, was) if sheet.field.is_fighting(was) else [foe.order]
    bonuses = [STANCES[it].weight if it in STANCES else 0 for it in guesses]
    theirs[Reason.ORDER] = min(bonuses)
    spread = max(bonuses) - min(bonuses)
    for reason in ours | theirs:
        own, foes = (_cell(it.get(reason, 0), signed(it.get(reason, 0)), TEXT) for it in (ours, theirs))
        if reason is Reason.ORDER and spread:
            foes = f"{min(bonuses)} to {signed(max(bonuses))}", TEXT
        yield _line(capital(REASONS[reason]), own, foes)
    least = sum(theirs.values())
    against = f"{least} to {least + spread}" if spread else str(least)
    yield _line("Weight", (str(sum(ours.values())), GOLD), (against, GOLD), ink=GOLD)
    yield prose(f"Each adds a die. A lead of {LEADS[0]} drives 1 m, and of {LEADS[1]} drives 2 m.", 15, DIM)


def _sums(sheet: OrderSheet, marched: Field, it: Forecast) -> Iterator[Node]:
    block = marched.blocks[sheet.picked]
    attacks = sorted(marched.attacks_by(block), key=lambda it: (it.face is not FRONT, -it.files))
    if attacks:
        if attacks[0].face is FRONT:
            yield from _weights(sheet, marched, block, attacks[0].target)
        yield _fact("Each file gets in a strike", (chance(opening(attacks[0]) / 6), TEXT))
    for reason, mean in it.reasons:
        if round(mean, 1):
            yield _fact(f"Cohesion, {REASONS[reason]}", _change(mean))


def _chief_foe(marched: Field, index: int) -> int | None:
    attacks = marched.attacks_by(marched.blocks[index])
    return max(attacks, key=lambda it: it.files).target.index if attacks else None


def forecast_panel(sheet: OrderSheet, sums: bool, toggle_sums: Callable[[], object]) -> Node:
    battle, marched = sheet.battle, sheet.marched()
    name, about = describe(battle, sheet.field, sheet.block, sheet.shown)
    foe, it = _chief_foe(marched, sheet.picked), sheet.forecasts.of(sheet.picked, sheet.shown)
    if foe is None and it and it.meets:
        foe = it.meets[0][0]
    heads: list[_Cell] = [("Yours", colours.ink(battle, sheet.side))]
    if foe is not None:
        heads.append((battle.contingents[foe].name, colours.ink(battle, other(sheet.side))))
    if it is None:
        lines = [_line("Working out the chances…")]
    else:
        lines = list(_sums(sheet, marched, it) if sums else _likely(sheet, it, foe))
    toggle = button("Sums", toggle_sums, Cmd.SUMS, size=16, chosen=sums, tip=_SUMS)
    table = row(toggle, _line("", *heads).grown()).sized(height=25).padded(0, 3, 0, 1)
    return panel(
        prose(((f"{name}. ", GOLD), (about, TEXT)), 16),
        table if lines or foe is not None else None,
        lines,
        prose(_assumed(sheet, foe), 15, DIM).padded(0, 3, 0, 0),
        pad=(10, 8),
        gap=0,
    )


def _assumed(sheet: OrderSheet, foe: int | None) -> str:
    if foe is not None and sheet.field.is_fighting(sheet.field.blocks[foe]):
        return "Assumes any order of the foe’s, each as likely."
    if sheet.field.round < 0 and sheet.shown is not Order.HOLD:
        return "Assumes that the enemy keeps his pace. Your line may drift a metre to its right."
    return "Assumes that the enemy does the obvious."
