"""The remembered people, as a screen reads and changes them."""

from game.screens.base import App
from game.storage.company import Change, Company, change_company, load_company, recovered
from game.storage.errors import FileError


def remembered(app: App) -> Company:
    try:
        return load_company()
    except FileError as error:
        app.notify(f"{error} The players are taken from the record.")
        return recovered()


def changed(app: App, company: Company, change: Change) -> Company:
    try:
        return change_company(company, change)
    except FileError as error:
        app.notify(f"The change holds for now, but it is not saved. {error}")
        return change(company)
