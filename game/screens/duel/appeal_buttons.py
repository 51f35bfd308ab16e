"""The buttons that spend the crowd's favour, under the fighter's card."""

from collections.abc import Iterator

from game.engine.theme import GOLD, INK, PURPLE, TEXT, mix
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import plate
from game.engine.widgets.widget import Widget, face
from game.figures.sprite_spec import Sprite
from game.rules.arena.appeals import Appeal, CallForWeapon
from game.screens.duel.action_bar import command_widget, icon_of
from game.screens.duel.order_input import OrderInput
from game.stage.sprite_cache import SpriteCache

_ICON = 28, 26


@face
def _offer(pen: Pen, text: str, picture: Sprite | None, price: int, key: str, chosen: bool) -> None:
    plate(pen, mix(PURPLE, INK, 0.45), chosen)
    pen.frame(pen.box.inset(1), GOLD)
    width, middle = pen.box.width, pen.box.height / 2
    pen.sprite(picture, (17, middle))
    pen.text(text, (33, middle), 18, fit=width - 85)
    pen.disc((width - 37, middle), 11, INK)
    pen.text(str(price), (width - 37, middle - 1), 17, mix(PURPLE, TEXT, 0.4), "centre")
    pen.text(key, (width - 13, middle), 17, GOLD, "centre", fit=20)


def appeal_buttons(sprites: SpriteCache, orders: OrderInput) -> Iterator[Widget]:
    intent = orders.intent
    offers = [(it, it.action) for it in intent.commands if isinstance(it.action, Appeal)]
    for command, appeal in offers:
        drawn = _offer(
            f"Call for {appeal.item}" if isinstance(appeal, CallForWeapon) else command.name,
            icon_of(sprites, intent, command.icon, _ICON),
            appeal.price,
            command.key_name,
            command.id == intent.command.id,
        )
        yield command_widget(drawn, command, None, orders.press, orders.hotkey)
