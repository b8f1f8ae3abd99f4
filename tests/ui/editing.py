"""Someone in each of the editors, with an edit that is not saved."""

from tests.ui.filling import Filler

EDITS = {
    "scene": ("gm_table",),
    "character": ("characters", "new"),
    "Saga character": ("characters", "page:Saga d20", "new"),
    "warband": ("characters", "page:Warbands", "new", "listing:Adventurer"),
}


def edit(kind, user=None):
    user = user or Filler()
    user.do(*EDITS[kind])
    if kind == "scene":
        user.drag(user.reading("Adventurer").rect.center, user.cell(3, 3))
    else:
        user.fill("name", "Ilsa")
    return user
