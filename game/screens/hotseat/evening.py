"""Who is here this evening and what they have chosen. Each change is saved as it is made."""

from msgspec.structs import replace

from game.rules.arena.content import Content
from game.rules.arena.fighter import Fighter
from game.screens.base import App
from game.screens.common.company import changed, remembered
from game.storage.company import Change
from game.storage.person import Person

_MEN = "Verus", "Priscus"


class Evening:
    def __init__(self, app: App) -> None:
        self._app = app
        self.company = remembered(app)

    @property
    def content(self) -> Content:
        return self._app.players_content

    def change(self, change: Change) -> None:
        self.company = changed(self._app, self.company, change)

    def choose(self, **choices: object) -> None:
        self.change(lambda company: replace(company, **choices))

    def edit(self, person: Person, **changes: object) -> None:
        self.change(lambda company: company.edited(person.id, **changes))

    def bring_forward(self, person: Person, seat: int) -> None:
        self.change(lambda company: company.joined(person).seated(person.id, seat))

    def type_of(self, person: Person) -> str:
        """Until he chooses, one that differs from person to person."""
        kinds, chosen = list(self.content.types), self.company.types.get(person.id, "")
        return chosen if chosen in kinds else kinds[sum(person.id.encode()) % len(kinds)]

    def man(self, person: Person, kind: str = "") -> Fighter:
        """His gladiator. A man's name gives him his face, so it is never the name that is being typed."""
        name = dict(zip((it.id for it in self.company.pair), _MEN, strict=True)).get(person.id, person.id)
        kind = kind or self.type_of(person)
        build = (self.content.types.get(kind) or next(iter(self.content.types.values()))).build
        return replace(self.content.equip(name, 1, (0, 0), kind, build), colour=person.colour)
