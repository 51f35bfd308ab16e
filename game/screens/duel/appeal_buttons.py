"""The buttons that spend the crowd's favour, above the log."""

from collections.abc import Container, Iterator

from game.engine.theme import FAINT, GOLD, INK, PURPLE, TEXT, mix
from game.engine.widgets.layout import Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import plate
from game.engine.widgets.widget import face
from game.figures.sprite_spec import Sprite
from game.narration.arena.wording import signed
from game.rules.arena.appeals import Appeal, CallForWeapon, SecondWind, wind_left
from game.screens.duel.action_bar import command_widget, icon_of
from game.screens.duel.order_input import OrderInput
from game.stage.sprite_cache import SpriteCache

_ICON = 28, 26


@face
def _offer(
    pen: Pen, text: str, picture: Sprite | None, price: int, key: str, chosen: bool, enabled: bool
) -> None:
    plate(pen, mix(PURPLE, INK, 0.45), chosen, enabled)
    if enabled:
        pen.frame(pen.box.inset(1), GOLD)
    width, middle = pen.box.width, pen.box.height / 2
    pen.sprite(picture, (17, middle), alpha=255 if enabled else 70)
    pen.text(text, (33, middle), 18, TEXT if enabled else FAINT, fit=width - 85)
    pen.disc((width - 37, middle), 11, INK)
    pen.text(str(price), (width - 37, middle - 1), 17, mix(PURPLE, TEXT, 0.4) if enabled else FAINT, "centre")
    pen.text(key, (width - 13, middle), 17, GOLD if enabled else FAINT, "centre", fit=20)


def appeal_buttons(sprites: SpriteCache, orders: OrderInput, hidden: Container[str]) -> Iterator[Node]:
    intent, bout = orders.intent, orders.intent.bout
    offers = [(it, it.action) for it in intent.commands if isinstance(it.action, Appeal)]
    for command, appeal in offers:
        if (refusal := appeal.refusal(bout)) and command.id in hidden:
            continue
        text, width = f"Call for {appeal.item}" if isinstance(appeal, CallForWeapon) else command.name, 183
        if (
            isinstance(appeal, SecondWind)
            and (health := wind_left(bout, bout.turn.fighter))
            and len(offers) == 1
        ):
            text, width = f"{text}: {signed(health)} health", 262
        picture, chosen = icon_of(sprites, intent, command.icon, _ICON), command.id == intent.command.id
        drawn = _offer(text, picture, appeal.price, command.key_name, chosen, not refusal)
        yield (
            command_widget(drawn, command, refusal, orders.press, orders.hotkey)
            .sized(width)
            .at_most(width, x=0)
            .grown(width)
        )
