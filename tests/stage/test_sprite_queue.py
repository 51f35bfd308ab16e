from concurrent.futures import Future
from unittest.mock import Mock

from game.stage.sprite_cache import SpriteCache


def started(worker):
    return [call.args[2] for call in worker.start.call_args_list]


def queued():
    worker = Mock(inline=False, start=Mock(side_effect=lambda *_: Future()))
    sprites = SpriteCache(worker)
    sprites.ready((str, it) for it in range(50))
    sprites.foresee([(str, "later")])
    return sprites, worker


def test_a_widgets_picture_does_not_wait_behind_a_crowd():
    sprites, worker = queued()
    sprites.art(str, "portrait")
    sprites.collect()
    assert started(worker)[:2] == ["portrait", 0]


def test_nothing_more_is_made_for_a_scene_that_is_forgotten():
    sprites, worker = queued()
    sprites.forget()
    sprites.art(str, "stele")
    sprites.collect()
    assert started(worker) == ["stele"]
