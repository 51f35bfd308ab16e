"""How blows are acted out, and how men take them."""

import math

from game.figures.sprites import item_sprite
from game.grid.terrain import distance
from game.narration.arena.account import blocked
from game.narration.arena.wording import signed, wound_name
from game.rules.arena import events as e
from game.rules.arena.blow import Blow
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import LEGS, Cause, Hand, Harm, Part, Purpose, Style, Work
from game.ui import comfort
from game.ui.duel.actor import bearing
from game.ui.duel.blocking import Beats, pause, still, until_impact
from game.ui.duel.stage import Missile, Stage
from game.ui.kit.theme import GOLD, GREEN, RED, TEXT, Colour, Point
from game.ui.sound import arena as sounds
from game.ui.world.effects import CHEST
from game.ui.world.view import TILE_HEIGHT, TILE_WIDTH

_PURPOSE_CLIPS = {Purpose.PUSH: "kick", Purpose.GRAPPLE: "seize", Purpose.EXPOSE: "expose"}
_WORK_CLIPS = {Work.BREAK: "break", Work.CHOKE: "choke", Work.GOUGE: "gouge", Work.THROW: "hurl"}
_LYING = 14
"""How high a prone man's chest is, in art pixels."""


def _clip(man: Fighter, weapon: Weapon | None, blow: Blow) -> str:
    if man.prone:
        return "lie use" if weapon and weapon.missile else "lie attack"
    if man.grappling:
        return "held strike" if man.holding is None else "hold punch"
    if weapon and weapon.missile:
        return "shoot" if weapon.bow else "throw"
    return _PURPOSE_CLIPS.get(blow.purpose) or (blow.style.value if weapon else "punch")


def strike(stage: Stage, struck: e.Struck) -> Beats:
    """Up to the instant that it lands or goes by."""
    blow = struck.blow
    man, foe = stage.bout.fighters[blow.attacker], stage.bout.fighters[blow.target]
    actor, target = stage.actors[blow.attacker], stage.actors[blow.target]
    weapon = next((held for held in man.weapons if held.name == blow.weapon), None)
    near = distance(man.at, foe.at) <= 2
    actor.toward = (foe.at[0] - man.at[0], foe.at[1] - man.at[1]) if near else bearing(man.at, foe.at)
    if not foe.prone and not foe.grappling:
        target.toward = bearing(foe.at, man.at)
    stage.follow(actor.place)
    stage.feature(blow.attacker, blow.target)
    if blow.purpose is Purpose.FREE:
        _say(stage, blow.attacker, "Free attack", GOLD)
    left = man.hand_of(blow.weapon) is Hand.OFF
    actor.act(_clip(man, weapon, blow), low=foe.prone, left=left, keep_look=True)
    sounds.wind_up(stage, blow.attacker, weapon)
    yield from until_impact(actor)
    if weapon and weapon.missile:
        yield from _flight(stage, weapon, blow, struck.landing.to_hit.passed or blocked(struck))


def _flight(stage: Stage, weapon: Weapon, blow: Blow, on_target: bool) -> Beats:
    (x, y), (to_x, to_y) = stage.actors[blow.attacker].place, stage.actors[blow.target].place
    metres = math.hypot(to_x - x, to_y - y)
    angle = math.atan2((to_y - y) * TILE_HEIGHT, (to_x - x) * TILE_WIDTH)
    item = "arrow" if weapon.bow else weapon.shape
    steps = round(4 + metres * (1.4 if weapon.bow else 2.6 if weapon.damaging else 5))
    ends_at = _LYING if stage.bout.fighters[blow.target].prone else CHEST
    for step in range(1, steps + 1):
        share = step / steps
        height = 70 + (ends_at - 70) * share + min(40, 4 * metres) * math.sin(math.pi * share)
        place = x + (to_x - x) * share, y + (to_y - y) * share
        spin = step // 2 % 4 * (item == "throwing axe") if weapon.damaging else min(3, int(4 * share))
        stage.missile = Missile(item, round(angle / math.tau * 16) % 16, place, height, spin)
        stage.follow(place)
        yield
    stage.missile = None
    if not on_target and weapon.damaging:
        beyond = to_x + (to_x - x) / metres * 0.7, to_y + (to_y - y) / metres * 0.7
        stage.effects.dust(beyond, 8)
        if weapon.bow:
            stage.debris.append(((item_sprite, item, "red", len(stage.debris) % 8), beyond))


def work(stage: Stage, worked: e.Worked) -> Beats:
    holder, prone = stage.actors[worked.holder], stage.bout.fighters[worked.held].prone
    holder.act(_WORK_CLIPS[worked.work], low=prone)
    if worked.work is Work.THROW and not prone:
        stage.actors[worked.held].act("hurled")
    yield from until_impact(holder)


def await_hurt(stage: Stage, hurt: e.Hurt) -> Beats:
    """The lash and bleeding come at the turn's end, each in its own time."""
    if hurt.cause in (Cause.LASH, Cause.BLEEDING):
        yield from still(stage)
        yield from pause(8)


def _say(stage: Stage, who: int, text: str, colour: Colour = TEXT, size: int = 19) -> None:
    low = stage.bout.fighters[who].prone
    stage.effects.say(text, stage.actors[who].place, colour, size, 60 if low else 112)


def _flinch(stage: Stage, who: int, clip: str, way: Point | None = None) -> None:
    man, actor = stage.bout.fighters[who], stage.actors[who]
    if actor.acting in ("hurled", "fall"):
        return
    if man.prone:
        actor.act("lie hit")
    elif man.held_by is not None:
        actor.act("held hit")
    elif man.holding is None:
        actor.act(clip)
    if way:
        stage.effects.sparks(actor.place, way, _LYING if man.prone else CHEST)


def react(stage: Stage, before: Bout, event: e.Event) -> None:
    """What is seen at the instant that an event takes effect."""
    actors = stage.actors
    match event:
        case e.Struck():
            _meet(stage, event)
        case e.Hurt():
            _suffer(stage, event)
        case e.Wounded(who, part, harm):
            _say(stage, who, comfort.worded(wound_name(part, harm)).capitalize(), GOLD)
            stage.rouse(0.4)
            if harm is Harm.SEVERED and comfort.settings.gore and before.fighters[who].harm(part) is not harm:
                _sever(stage, who, part)
        case e.Downed(who):
            actors[who].act("death prone" if before.fighters[who].prone else "death")
            stage.effects.pool(actors[who].place, 16)
            stage.frozen += 8
            stage.rouse(1)
        case e.Fell(who) if actors[who].acting != "hurled":
            actors[who].act("fall")
            stage.effects.dust(actors[who].place, 16)
        case e.Stood(who):
            actors[who].act("rise")
        case e.Yielded(who):
            _say(stage, who, "Yields")
            if not before.fighters[who].prone:
                actors[who].act("yield")
        case e.Pushed(stopped_short=True):
            stage.camera.tremor = 5
        case e.Disengaged(who, _, roll):
            _say(stage, who, *(("Slips away", GREEN) if roll.passed else ("Still threatened", RED)))
            _flinch(stage, who, "dodge" if roll.passed else "block")
        case e.Seized(holder, held, roll):
            _say(stage, held, "Held" if roll.passed else "Shrugs him off")
            if not roll.passed:
                actors[holder].act("let go")
                _flinch(stage, held, "block")
        case e.Struggled(_, held, roll):
            _say(stage, held, *(("Breaks free", GREEN) if roll.passed else ("Still held", RED)))
            _flinch(stage, held, "hit")
        case e.Worked(_, held) if not event.succeeded:
            _say(stage, held, "Resists")
        case e.NetFell(who, _, True):
            _say(stage, who, "Netted", GOLD)
            _flinch(stage, who, "hit")
        case e.Winded(who):
            _say(stage, who, "Winded", GOLD)
        case e.ChinkOpened(who):
            _say(stage, who, "Chink opened", GOLD)
        case e.Halted(who):
            _say(stage, who, "Stopped", RED)
        case e.Favoured(who, favour):
            stage.rouse(0.06 * max(0, favour - before.fighters[who].favour))


def _meet(stage: Stage, struck: e.Struck) -> None:
    blow, landing = struck.blow, struck.landing
    (x, y), (to_x, to_y) = stage.actors[blow.attacker].place, stage.actors[blow.target].place
    back = x - to_x, y - to_y
    if blow.purpose is Purpose.GRAPPLE and not landing.to_hit.passed:
        stage.actors[blow.attacker].act("let go")
    if blow.style is Style.CHARGE:
        stage.effects.dust((to_x, to_y), 14)
    if blocked(struck):
        _say(stage, blow.target, "Blocked")
        _flinch(stage, blow.target, "block", back)
        stage.frozen = 3
    elif not landing.to_hit.passed:
        _say(stage, blow.target, "Miss")
        _flinch(stage, blow.target, "dodge")
    elif blow.force and not landing.effect:
        _say(stage, blow.target, "Stands firm" if blow.purpose is Purpose.PUSH else "No damage")
        _flinch(stage, blow.target, "hit", back)
        stage.frozen = 3
    elif blow.purpose is Purpose.PUSH:
        stage.frozen, stage.camera.tremor = 4, 3


def _suffer(stage: Stage, hurt: e.Hurt) -> None:
    who, actor = hurt.fighter, stage.actors[hurt.fighter]
    cause = {Cause.LASH: " Lash", Cause.BLEEDING: " Bleeding", Cause.HAZARD: " Hazard"}.get(hurt.cause, "")
    _say(stage, who, signed(-hurt.damage) + cause, RED, 22 if cause else 34)
    _flinch(stage, who, "lashed" if hurt.cause is Cause.LASH else "hit")
    actor.flash = 5
    height = _LYING if stage.bout.fighters[who].prone else CHEST
    stage.effects.blood(actor.place, (-actor.toward[0], -actor.toward[1]), 4 + 3 * hurt.damage, height)
    if hurt.cause is Cause.BLEEDING or hurt.damage >= 5:
        stage.effects.pool(actor.place, 3 + hurt.damage)
    if hurt.cause in (Cause.BLOW, Cause.HOLD):
        stage.frozen = 3 + min(6, hurt.damage // 2)
        stage.camera.tremor = min(7, hurt.damage * 0.7)


def _sever(stage: Stage, who: int, part: Part) -> None:
    actor = stage.actors[who]
    way = -actor.toward[0], -actor.toward[1]
    lands = actor.place[0] + 0.3 * way[0] + 0.25, actor.place[1] + 0.3 * way[1] + 0.3
    stage.debris.append(((item_sprite, "leg" if part in LEGS else "arm", actor.look.colour, who), lands))
    stage.effects.blood(actor.place, way, 40)
    stage.effects.pool(lands, 9)
