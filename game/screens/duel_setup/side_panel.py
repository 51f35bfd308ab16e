"""One side at set-up: its men, and who the one in front is, what he carries and how he likes to fight."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.ai.arena.levels import LEVELS
from game.engine.theme import DIM, GOLD, colour_of, livery_of
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.standard import button, dial, field, label, panel, prose, turned
from game.engine.widgets.widget import Entry, Widget
from game.figures.sprites import portrait
from game.narration.arena.descriptions import describe_traits
from game.narration.arena.temperaments import SKILLS, TEMPERAMENTS
from game.rules.arena.content import LARGEST_SIDE
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import Temperament
from game.screens.base import App
from game.screens.common.arena_hud.cards import bust, head_of
from game.screens.common.arena_hud.fighter_details import figures, kit_words, word_rows
from game.screens.common.held_art import HeldArt
from game.screens.common.small_widgets import player_name
from game.screens.duel_setup.roster import LONGEST_NAME, Entrant, Roster, recruit
from game.storage.replays.replay import HUMAN
from game.tip import Tip

_PLAYERS = HUMAN, *LEVELS
_BUST = 52


class SidePanel:
    def __init__(
        self, app: App, roster: Roster, side: int, art: HeldArt, pick: Callable[[int, int, str], None]
    ) -> None:
        """`pick` is given a side, a place in it, and the widget that is to have the focus, if another is."""
        self._app, self._roster, self._side, self._art = app, roster, side, art
        self._entrants, self._pick = roster[side], partial(pick, side)
        self.shown = 0

    def _add(self) -> None:
        place, player = len(self._entrants), self._entrants[-1].player
        self._entrants.append(recruit(self._app.players_content, self._roster, self._side, player))
        self._pick(place, self._name(place))

    def _remove(self) -> None:
        del self._entrants[self.shown]
        self._pick(0, self._name(0))

    def _change(self, what: str, to: object) -> None:
        setattr(self._entrants[self.shown], what, to)
        self._pick(self.shown, "")

    def _name(self, place: int) -> str:
        return f"{self._side}.{place + 1}"

    def layout(self, men: Sequence[Fighter], chosen: bool) -> Node:
        side, entrant, content = self._side, self._entrants[self.shown], self._app.players_content
        man = men[self.shown]
        name = field(
            f"{side} name", Entry(entrant.name, partial(self._change, "name"), LONGEST_NAME), "His name"
        )
        remove = button("×", self._remove, f"{side} remove", tip=Tip("Remove", "Take him out of the bout."))
        about = "A fighter of your own making." if entrant.own else content.types[entrant.type].about
        trait = Tip("His trait", describe_traits(man.traits)) if man.traits else None
        kind = column(
            label("Your own" if entrant.own else entrant.type.capitalize(), 21, colour_of(man), title=True),
            Widget(prose(about, 18), f"{side} trait" if trait else "", tip=trait),
            gap=0,
        )
        return panel(
            row(self._busts(men), gap=4),
            row(name.grown(), remove.sized(36) if len(self._entrants) > 1 else None, gap=4).sized(height=36),
            kind,
            self._player(entrant, man),
            figures(man, f"{side} figure"),
            column(word_rows(kit_words(man), f"{side} word", 17), gap=0),
            edge=GOLD if chosen else colour_of(man),
            pad=(10,),
            gap=5,
        )

    def _busts(self, men: Sequence[Fighter]) -> Iterator[Node]:
        side = self._side
        for place, (entrant, man) in enumerate(zip(self._entrants, men, strict=True)):
            head = head_of(man)
            drawn = bust(
                self._art((side, place), portrait, head, _BUST), livery_of(man), ringed=place == self.shown
            )
            tip = Tip(entrant.name, man.owner or player_name(entrant.player))
            yield Widget(drawn, self._name(place), partial(self._pick, place, ""), tip=tip).sized(
                _BUST, _BUST
            )
        if len(self._entrants) < LARGEST_SIDE:
            yield button("Add a fighter", self._add, f"add to {side}", size=19).sized(0).grown()

    def _player(self, entrant: Entrant, man: Fighter) -> Iterator[Node]:
        def turn_player(way: int) -> None:
            self._change("player", turned(_PLAYERS, entrant.player, way))

        def turn_temperament(way: int) -> None:
            self._change("temperament", turned(list(Temperament), entrant.temperament, way))

        who = (
            f"{man.owner}, handicap +{man.handicap}"
            if man.handicap
            else man.owner or player_name(entrant.player)
        )
        yield dial("", who, turn_player, name=f"{self._side} player").sized(height=30)
        if entrant.player != HUMAN:
            yield prose(SKILLS[entrant.player], 17, DIM)
            temperament = f"Temperament: {entrant.temperament}"
            yield dial("", temperament, turn_temperament, name=f"{self._side} temperament").sized(height=30)
            yield prose(TEMPERAMENTS[entrant.temperament], 17, DIM)
