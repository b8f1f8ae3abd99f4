"""Someone in each of the editors, with an edit that is not saved."""

from tests.ui.filling import Filler

EDITS = {
    "scene": ("GM's table",),
    "character": ("Characters", "New"),
    "Saga character": ("Characters", "Saga d20", "New"),
    "warband": ("Characters", "Warbands", "New", "Adventurer"),
}


def edit(kind, user=None):
    user = user or Filler()
    user.do(*EDITS[kind])
    if kind == "scene":
        user.drag(user.spot("Adventurer").rect.center, user.cell(3, 3))
    else:
        user.fill("Name", "Ilsa")
    return user
