import pytest

from game.engine.theme import Box
from game.engine.widgets.layout import SPRING, column, fitted, flow, row
from game.engine.widgets.standard import button, dialog, prose
from game.engine.widgets.text import text_width, wrap
from game.engine.widgets.widget import Widget, arrange


def block(width, height=10):
    return Widget().sized(width, height)


def boxes(node, width, height, zoom=1):
    return [tuple(it.box) for it in fitted(node, Box(0, 0, width, height), zoom)]


def test_those_that_grow_share_what_is_left_but_keep_their_least():
    widths = [
        it[2]
        for it in boxes(
            row(block(20), block(0).grown(), block(0).grown(3), block(60).grown(), gap=0), 160, 10
        )
    ]
    assert widths == [20, 20, 60, 60]


def test_a_spring_sends_things_to_the_far_edges():
    assert boxes(column(block(5), SPRING, block(5)).anchored(1, None), 100, 80) == [
        (95, 0, 5, 10),
        (95, 70, 5, 10),
    ]


def test_a_flow_wraps():
    assert [it[:2] for it in boxes(flow([block(40) for _ in range(3)], gap=5), 100, 80)] == [
        (0, 0),
        (45, 0),
        (0, 15),
    ]


@pytest.mark.parametrize(("room", "width"), [(500, 120), (110, 110), (50, 50)])
def test_the_interface_grows_only_as_far_as_there_is_room(room, width):
    assert boxes(block(100).anchored(), room, 100, zoom=1.2)[0][2] == pytest.approx(width)


def test_buttons_and_dialogs_size_to_their_text(pilot):
    def box(node):
        return arrange(node)[0].box

    short, long = (box(button(it, print, "").anchored()) for it in ("Go", "Go on to the games"))
    assert long.width > 2 * short.width and long.height == short.height
    brief, wordy = (box(dialog("", prose("Some words. " * it), width=400)) for it in (1, 30))
    assert wordy.height > 3 * brief.height and wordy.centre == pytest.approx(brief.centre)


@pytest.mark.parametrize("word", ["/a/long/path" * 12, "C:" + "\\Users" * 20, "W" * 90])
def test_a_word_wider_than_a_line_is_broken(pilot, word):
    lines = ["".join(text for text, _ in line) for line in wrap(f"It is in {word} now", 200)]
    assert "".join(lines) == f"It is in {word} now"
    assert max(text_width(it.rstrip()) for it in lines) <= 206
