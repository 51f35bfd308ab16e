from types import SimpleNamespace

import pytest

from game.screens.duel.forecast import background_work

BOARD = """
.......
.A...b.
.......
"""


@pytest.mark.parametrize("answers", [True, False])
def test_the_forecast_catches_up_with_the_pointer_whether_or_not_the_worker_answers(
    table, answers, monkeypatch
):
    game = table(BOARD)

    def words_at(tile):
        game.pilot.hover(game.spot(tile))
        game.pilot.wait(0.3)
        return game.words

    def start(work, *args):
        return SimpleNamespace(done=lambda: answers, result=lambda: work(*args))

    tiles = (2, 1), (4, 0), (4, 1)
    at_once = [words_at(tile) for tile in tiles]
    monkeypatch.setattr(background_work, "_ALLOWANCE", 1)
    monkeypatch.setattr(game.pilot.app.ai_worker, "inline", False)
    monkeypatch.setattr(game.pilot.app.ai_worker, "start", start)
    assert [words_at(tile) for tile in tiles] == at_once and len(set(at_once)) == 3
