from concurrent.futures import Future

from game.figures.sprite_spec import Sprite
from game.stage.sprite_cache import Figure, SpriteCache


def pose(number):
    return Sprite(bytes(4), (1, 1), (number, 0))


class PromptWorker:
    inline = False

    def start(self, work, *args):
        job = Future()
        job.set_result(work(*args))
        return job


def test_a_man_who_outruns_the_worker_is_seen_in_its_latest_pose_and_holds_up_no_frame(pilot):
    sprites = SpriteCache(PromptWorker())
    figure = Figure(sprites)
    figure.cutout((pose, 0), 1)
    for frame in range(1, 30):
        sprites.collect()
        seen = [figure.cutout((pose, frame), 1).offset[0] for _ in range(4)]
        assert not sprites.pressed and frame - 2 <= min(seen) < frame
