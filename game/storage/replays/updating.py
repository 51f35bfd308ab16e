"""Making a bout that was recorded under earlier rules fit to be played on under today's."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules.arena.content import Content
from game.rules.arena.events import Hurt, after
from game.rules.arena.fighter import HEALTH, Fighter
from game.rules.arena.trait import stored
from game.storage.content import load_content
from game.storage.errors import FileError
from game.storage.own_content import players_content
from game.storage.replays.replay import BoutReplay


def _players_or_shipped() -> Content:
    try:
        return players_content(on_idle=lambda _: None)
    except FileError:
        return load_content()


def up_to_date(replay: BoutReplay, content: Callable[[], Content] = _players_or_shipped) -> BoutReplay:
    """Each man keeps his gear and his share of full health, and has today's wounds and his type's traits.

    The health that he gains is added from the start, so that every blow so far still adds up.
    """
    if not replay.outdated:
        return replay
    today, men = content(), after(replay.setup.bout, (it for step in replay.steps for it in step)).fighters
    gains = [round(man.health * HEALTH / man.full_health) - man.health for man in men]
    fighters = tuple(
        _trained(today, replace(man, health=min(HEALTH, man.health + gain), full_health=HEALTH))
        for man, gain in zip(replay.setup.fighters, gains, strict=True)
    )
    steps = tuple(
        tuple(replace(it, health=it.health + gains[it.fighter]) if type(it) is Hurt else it for it in step)
        for step in replay.steps
    )
    return replace(replay, setup=replace(replay.setup, fighters=fighters), steps=steps, outdated=False)


def _trained(today: Content, man: Fighter) -> Fighter:
    traits = dict(today.with_type(man).traits) | dict(man.traits)
    return replace(man, wound_table=today.wound_table, traits=stored(traits))
