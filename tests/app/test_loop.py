import os
import subprocess
import sys
from collections import defaultdict

import pygame
import pytest

from game.engine.cache import Cache
from game.engine.input import key_name
from game.engine.loop import MOST_CATCH_UP
from game.engine.widgets.standard import button
from game.engine.widgets.text import text_width, wrap
from game.engine.worker import Worker
from game.input_map import Cmd
from game.screens.base import Screen
from game.screens.title.screen import Title
from game.tip import Tip


def test_the_loop_steps_sixty_times_a_second_at_any_frame_rate(pilot):
    pilot.app.open(Title(pilot.app))
    for rate in 30, 60, 144:
        before = pilot.app.steps
        for _ in range(10 * rate):
            pilot.app.update(1 / rate)
        assert abs(pilot.app.steps - before - 600) <= 1


def test_a_stall_is_not_caught_up_with(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.app.update(30)
    assert 0 < pilot.app.steps <= MOST_CATCH_UP


def test_a_minimised_game_stands_still(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.post(pygame.WINDOWMINIMIZED)
    pilot.wait(1)
    assert pilot.app.steps == 0
    pilot.post(pygame.WINDOWRESTORED)
    pilot.wait(1)
    assert pilot.app.steps > 0


def test_up_and_down_go_round_a_menu(pilot):
    pilot.app.open(Title(pilot.app))
    pilot.tab_to("Quit")
    pilot.key(pygame.KSCAN_DOWN)
    assert pilot.widget(pilot.app.screen.focus).box.y == min(
        it.box.y for it in pilot.app.screen.widgets if it.live
    )
    pilot.key(pygame.KSCAN_UP)
    assert pilot.widget(pilot.app.screen.focus).box.y == pilot.widget("Quit").box.y


def test_a_click_puts_a_tooltip_away_until_the_pointer_moves(pilot):
    class Page(Screen):
        def layout(self):
            yield (
                button("Shove", lambda: None, "shove", tip=Tip("Shove", "Strikes last."))
                .sized(200, 40)
                .padded(100)
                .anchored(0, 0)
            )

    def tip_shows():
        pilot.wait(1)
        picture = pilot.app.window.picture()
        picture.fill("black")
        return pilot.app.draw().get_at((200, 170)) != pygame.Color("black")

    pilot.app.open(Page(pilot.app))
    pilot.wait(1)
    pilot.click("Shove")
    assert not tip_shows()
    pilot.hover((210, 120))
    assert tip_shows()


def test_a_worker_answers_from_another_process():
    worker = Worker()
    try:
        assert worker.start(os.getpid).result() != os.getpid()
    finally:
        worker.stop()


def test_an_error_in_a_worker_comes_back_with_its_traceback():
    worker = Worker()
    try:
        with pytest.raises(ValueError, match=r"(?s)In the worker.*Traceback"):
            worker.start(int, "many").result()
    finally:
        worker.stop()


def test_a_store_forgets_what_was_used_longest_ago():
    store = Cache(10)
    store.put("a", 1, 4)
    store.put("b", 2, 4)
    store.get("a")
    store.put("c", 3, 4)
    assert [store.get(key) for key in "abc"] == [1, None, 3]


def test_wrapping_loses_no_word_and_overruns_no_line(pilot):
    text = "A step or a shot from a threatened tile gives that opponent one basic attack a turn."
    lines = ["".join(words for words, _ in line).rstrip() for line in wrap(text, 200)]
    assert " ".join(lines) == text
    assert max(map(text_width, lines)) <= 202


def test_keys_are_named_afresh_when_the_layout_changes(pilot, monkeypatch):
    pilot.app.open(Title(pilot.app))
    assert key_name(Cmd.SKIP) == "Q"
    french = defaultdict(int, {ord("a"): pygame.KSCAN_Q})
    with monkeypatch.context() as patch:
        patch.setattr(pygame.key, "ScancodeWrapper", lambda _: french)
        pilot.post(pygame.KEYMAPCHANGED)
        named = key_name(Cmd.SKIP)
    pilot.post(pygame.KEYMAPCHANGED)
    assert (named, key_name(Cmd.SKIP)) == ("A", "Q")


def test_the_title_opens_without_numpy():
    program = "import sys, game.cli, game.app.launch; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
