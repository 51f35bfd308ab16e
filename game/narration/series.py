"""A series in words."""

from game.rules.series import HISTORICAL_PAIRS, Both, Picks, Series, Step
from game.tip import Tip

PICKS = {
    Picks.CHOOSE: Tip("Each chooses", "A fresh man for each bout. The last winner names his first."),
    Picks.DRAFT: Tip(
        "A draft",
        "Ban a type each, then pick a stable in turn. A man fights until he is beaten, and keeps his wounds.",
    ),
    Picks.RANDOM: Tip(
        "Fair lots", "For each bout, two types are drawn that are evenly matched in its arena."
    ),
    Picks.HISTORICAL: Tip(
        "Roman pairs", "The pairs that Rome knew. Each is fought twice, and you change men."
    ),
}
_PAIRS = dict(
    zip(
        HISTORICAL_PAIRS,
        (
            "The net-man and his chaser, whose smooth helmet gave the mesh nothing to catch.",
            "Big shield against small. The stands split over them, and emperors took sides.",
            "A Roman’s sword and shield against a Greek’s spear: an old war, fought again.",
            "Two small shields and four tall greaves. One must get past the spear, and one must stop him.",
            "The fisherman and the fish. “It is not you I want, but your fish,” the net-man sang.",
        ),
        strict=True,
    )
)
_PROMPTS = {
    Step.BAN: "{name} bans a type",
    Step.PICK: "{name} picks a man",
    Step.CHOOSE: "{name} chooses a man",
    Step.SEND: "{name} sends in a man",
    Step.ARENA: "{name} chooses the arena",
    Step.PAIR: "The lots are being drawn",
    Step.FIGHT: "{name} has the first turn",
    Step.OVER: "{name} wins the series",
}
WOUNDS = "The winner stays on. He keeps his wounds, and regains half of the health that he lacks."


def prompt(series: Series, names: Both[str]) -> str:
    step, player = series.due
    subject = next(it for it in (player, series.victor, series.first_mover) if it is not None)
    return _PROMPTS[step].format(name=names[subject])


def remark(series: Series) -> str:
    """What is worth knowing at this point."""
    step = series.due.step
    if step is Step.OVER:
        return "Every bout is among your replays."
    if step is Step.FIGHT and series.picks is Picks.HISTORICAL:
        one, other = series.historical_pair
        return _PAIRS.get((one, other)) or _PAIRS[other, one]
    if series.results and series.results[-1].winner is None:
        return "The last bout was a draw, and counts for nobody."
    if series.picks is Picks.DRAFT:
        return WOUNDS
    return PICKS[series.picks].text if series.picks else "The same men fight each bout, and begin it fresh."


def progress(series: Series) -> str:
    step, terms = series.due.step, f"Best of {series.best_of}"
    if step is Step.BAN:
        return f"{terms} · Neither of you may have him"
    if step is Step.PICK:
        return f"{terms} · Pick {sum(map(len, series.stables)) + 1} of {2 * series.stable_size}"
    if step is Step.OVER:
        return terms
    deciding = series.wins(0) == series.wins(1) == series.wins_needed - 1
    return f"{terms} · The decider" if deciding else f"{terms} · Bout {len(series.results) + 1}"


def score(series: Series, names: Both[str], left: int, right: int) -> str:
    return (
        f"{names[left]} {series.wins(left)} – {series.wins(right)} {names[right]} · Best of {series.best_of}"
    )
