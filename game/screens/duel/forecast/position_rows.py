"""The part of the forecast that looks ahead: what a tile is good for, and what the foe could do there."""

from collections.abc import Iterator
from fractions import Fraction

from game.engine.theme import DIM, GOLD, GREEN, RED, TEXT, Colour
from game.grid.facing import Arc, arc
from game.grid.terrain import Fixture, Terrain
from game.narration.arena.tooltips import COMMANDS, TERMS
from game.narration.arena.wording import percent, reason_name, signed, span
from game.narration.english import listed
from game.rules.arena.action import Action
from game.rules.arena.blow import FLANK_DAMAGE, FLANK_TO_HIT
from game.rules.arena.bout import Bout
from game.rules.arena.effects import Slam
from game.rules.arena.footwork import Move
from game.rules.arena.forecast import forecast
from game.rules.arena.grapple import Choke, Throw
from game.rules.arena.guards import GiveGround, Parry
from game.rules.arena.openings import Opening, Openings, chance_to_slip, openings
from game.rules.arena.reply import Reply, behind_him, breaks_free
from game.rules.arena.terms import Purpose
from game.rules.arena.turns import EndTurn
from game.screens.duel.ending_costs import ground_cost
from game.screens.duel.forecast.background_work import known_reply
from game.screens.duel.forecast.panel import Row, SlamArrow, heading_row, line, note
from game.tip import Tip

_AHEAD = "It supposes that you end the turn here, and that nobody else moves first."
_OBSTACLES = {
    Fixture.BRAZIER: ("a brazier", "brazier"),
    Fixture.FIRE: ("the fire", "fire"),
    Fixture.OPEN_TRAPDOOR: ("the spikes", "spikes"),
    Terrain.HAZARD: ("the spikes", "spikes"),
    Terrain.LOW: ("a barrier", "barrier"),
}


def obstacle_name(bout: Bout, slam: Slam, bare: bool = False) -> str:
    """`bare` leaves out the article."""
    if man := next((it for it in bout.fighters if it.at == slam.into and it.fighting), None):
        return man.name
    return _OBSTACLES.get(bout.grid.fixture(slam.into) or bout.grid[slam.into], ("the wall", "wall"))[bare]


def footing_rows(bout: Bout) -> Iterator[Row]:
    """What is good or bad about the tile that he stands on."""
    me, at = bout.turn.fighter, bout.actor.at
    for foe in bout.foes(me):
        man = bout.fighters[foe]
        if (side := arc(man.at, man.facing, at)) is not Arc.FRONT:
            gain = f"{signed(FLANK_TO_HIT[side])} to hit, {signed(FLANK_DAMAGE)} damage"
            if openings(bout, foe, moving=False).flank:
                yield note(f"At {man.name}’s {side}: {gain}, no shield or guard.", GREEN, TERMS["flank"])
            elif man.at in bout.threatened_by(me):
                yield note(f"At {man.name}’s {side}, with no AP to strike.", DIM, TERMS["flank"])
    if at in bout.marked:
        yield note("Marked: leave it before the round ends.", RED, TERMS["marked"])
    elif cost := ground_cost(bout):
        yield note(f"In the {cost.name}: ending the turn here costs {cost.health} health.", RED, cost.tip)
    if bout.actor.held_by is not None and (loose := breaks_free(bout, EndTurn(), me)) is not None:
        tip = Tip("Breaking free", "Each of your turns starts with STR against STR. A choke lowers yours.")
        yield line("You break free next turn", percent(loose), TEXT, tip)
    if slam := behind_him(bout):
        yield note(f"Your back is to {obstacle_name(bout, slam)}.", RED, TERMS["slam"])


def own_rows(bout: Bout) -> Iterator[Row]:
    """What he could do without another step."""
    me = bout.turn.fighter
    each = [openings(bout, foe, moving=False) for foe in bout.foes(me)]
    found = max(each, key=lambda it: it.best.worth if it.best else bool(it.net) - 1, default=Openings())
    tip = Tip("From here", "Your best blow from this tile with the AP left: its chance, then its damage.")
    yield heading_row("From here", f"{bout.turn.ap} AP left", tip)
    for opening in filter(None, (found.best, found.net)):
        harmless = opening is found.best and not any(opening.damage)
        figures, colour = ("no damage", DIM) if harmless else (_figures(opening), GREEN)
        yield line(_blow_name(opening).capitalize(), figures, colour, _explained(opening, me))
    if found.slam:
        yield _slam(found.slam, f"{_style(found.slam).capitalize()} slams him", GREEN)
    if not (found.best or found.net or found.slam):
        yield note("No blow without moving.", DIM, tip)


def reply_rows(bout: Bout, ending: EndTurn) -> Iterator[Row]:
    """All that the worst foe could do next. With a guard, each figure is set against that without it."""
    if (answer := known_reply(bout, ending)) is None:
        return
    plain, found = known_reply(bout) or answer, answer.openings
    name = answer.bout.actor.name
    worst = " Of your foes, he has the hardest blow." * (len(bout.foes(bout.turn.fighter)) > 1)
    tip = Tip("His turn", f"His best blow of each kind: its chance, then its damage. {_AHEAD}{worst}")
    yield heading_row(f"{name}’s turn", f"{answer.bout.turn.ap} AP", tip)
    yield from _hold(answer)
    if not (found.best or found.net or found.slam):
        yield note("He cannot reach you.", GREEN, tip)
        return
    kinds = (
        ("From the front", found.front, False),
        ("Charge", found.charge, False),
        (f"From your {found.flank.blow.arc}" if found.flank else "", found.flank, False),
        ("Net", found.net, False),
        ("Slams you", found.slam, True),
    )

    def rows(risky: bool) -> Iterator[Row]:
        for kind, opening, slams in kinds:
            if opening and bool(opening.free_attack) == risky:
                name = "   " * risky + kind
                yield _foes_slam(opening, name) if slams else _compared(name, opening, plain.openings)

    yield from rows(risky=False)
    yield from _guard(answer, ending)
    if found.best:
        now, was = answer.blows, plain.blows
        tip = Tip("Blows", "How many basic attacks he has the AP for, counting his steps or a charge.")
        yield line("Blows he has AP for", _change(was, now), _trend(was, now), tip)
        yield from _first(found.best)
    if provoking := [opening for _, opening, _ in kinds if opening and opening.free_attack]:
        yield line("If he risks your free attack:", "", DIM, TERMS["free attack"], ruled=True)
        yield from rows(risky=True)
        yield from _risk(answer, provoking)


def brief_reply_rows(bout: Bout, action: Action, foe: int) -> Iterator[Row]:
    """His best blow after an action whose rolls fail, set against the same blow without that action."""
    if (loose := breaks_free(bout, action, foe)) is not None:
        text = "He breaks free next turn" if bout.fighters[foe].grappling else "Once held, he breaks free"
        yield line(text, percent(loose), TEXT, TERMS["breaking free"])
    if (answer := known_reply(forecast(bout, action).then)) is None:
        return
    plain = known_reply(bout) or answer
    reply = "His reply" if answer.foe == foe else f"{answer.bout.actor.name}’s reply"
    if best := answer.openings.best:
        text = "If free, he hits at" if answer.if_held else reply
        yield _compared(text, best, plain.openings, " It supposes that your rolls fail.")
        yield from _first(best)
    else:
        yield line(reply, "no blow", GREEN, Tip("His reply", _AHEAD))
    if answer.if_held and (best := answer.if_held.best):
        yield _compared("If held", best, plain.if_held or answer.if_held)


def _hold(answer: Reply) -> Iterator[Row]:
    """What he could do to a man whom he holds, or the warning that he may take hold."""
    bout = answer.bout
    if bout.actor.holding == answer.target:
        for text, work in ("Throws you", Throw()), ("Chokes you", Choke()):
            if not work.refusal(bout):
                chance = forecast(bout, work).odds.chance
                figures = f"{percent(Fraction(1) if chance is None else chance)}, {work.damage}"
                yield line(text, figures, RED, COMMANDS[work.name])
    elif answer.openings.best and len(bout.actor.stats.free_hands) == 2:
        yield note("His hands are free to seize you.", RED, COMMANDS["grapple"])


def _guard(answer: Reply, ending: EndTurn) -> Iterator[Row]:
    met = [it for it in (answer.openings.front, answer.openings.charge) if it]
    if isinstance(ending, Parry) and met:
        if riposte := next((it.riposte for it in met if it.riposte), None):
            yield line("If he misses, you riposte", f"{riposte.chance}%", GREEN, TERMS["riposte"])
        else:
            yield note("He strikes from beyond your riposte.", RED, TERMS["riposte"])
    elif isinstance(ending, GiveGround) and met:
        tip = COMMANDS["give ground"]
        if any(it.retreat for it in met):
            yield note("One blow, and you step back.", GREEN, tip)
        else:
            yield note("No step back: you have no room, or he strikes from afar.", RED, tip)


def _risk(answer: Reply, risky: list[Opening]) -> Iterator[Row]:
    """What he stands to suffer for the blows that he cannot make without provoking."""
    if free := risky[0].free_attack:
        yield line("   Your free attack hits", f"{free.chance}%", DIM, TERMS["free attack"])
    if slip := next(filter(None, (chance_to_slip(answer.bout, it) for it in risky)), None):
        yield line("   A disengage avoids it", percent(slip), DIM, COMMANDS["disengage"])


def _first(opening: Opening) -> Iterator[Row]:
    if steps := [it.name for it in opening.first if not isinstance(it, Move)]:
        yield note(f"He can {listed(steps)} first.", DIM)


def _compared(name: str, opening: Opening, without: Openings, more: str = "") -> Row:
    now, was = opening.blow.chance, (without.like(opening) or opening).blow.chance
    return line(
        name, _figures(opening, was), _trend(was, now), _explained(opening, opening.blow.target, more)
    )


def _change(was: int, now: int) -> str:
    return str(now) if was == now else f"{was} → {now}"


def _trend(was: int, now: int) -> Colour:
    return TEXT if was == now else RED if now > was else GREEN


def _figures(opening: Opening, was: int = 0) -> str:
    chance, damage = opening.blow.chance, opening.damage
    return f"{_change(was or chance, chance)}%" + (f", {span(damage[0], damage[-1])}" if damage else "")


def _style(opening: Opening) -> str:
    return "push" if opening.blow.purpose is Purpose.PUSH else opening.blow.style


def _blow_name(opening: Opening) -> str:
    return f"{opening.blow.style} {opening.blow.weapon}"


def _explained(opening: Opening, player: int, more: str = "") -> Tip:
    # The words say "your" of the man whose turn it is.
    blow, seen = opening.blow, opening.before.with_turn(fighter=player)
    sums = (f"{reason_name(seen, blow, reason)}: {signed(points)}" for reason, points in blow.modifiers)
    return Tip(_blow_name(opening).capitalize(), "\n".join((f"Its chance, then its damage.{more}", *sums)))


def _slam(opening: Opening, text: str, colour: Colour) -> Row:
    slams = opening.slams
    damage = [slam.damage for slam in slams]
    figures = f"{percent(sum(slams.values(), Fraction(0)))}, {span(min(damage), max(damage))}"
    into = obstacle_name(opening.before, next(iter(slams)))
    pushed = opening.blow.purpose is Purpose.PUSH
    how = f"Into {into}, with a push." if pushed else f"Into {into}, with the {_blow_name(opening)}."
    return line(text, figures, colour, Tip("Slam", f"{how} {TERMS['slam'].text}"))


def _foes_slam(opening: Opening, text: str) -> Row:
    slam, before = max(opening.slams, key=opening.slams.__getitem__), opening.before
    thing, start = obstacle_name(before, slam, bare=True), before.fighters[opening.blow.target].at
    arrow = SlamArrow(start, slam.into, f"Slams you: {thing}")
    return _slam(opening, f"{text}: {thing}", RED)._replace(slam=arrow)


def nudge_row(bout: Bout) -> Row:
    return note(f"{bout.turn.ap} AP left: end the turn with a guard.", GOLD, TERMS["guard"])
