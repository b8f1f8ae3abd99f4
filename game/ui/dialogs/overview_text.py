"""What the help overlay says of each screen: its parts, and its keys."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.ui.battle.bout import screen as bout
from game.ui.battle.bout.duel_setup import DuelSetup
from game.ui.battle.replay import ReplayScene
from game.ui.battle.scene import BattleScene
from game.ui.characters.builder.editor import Editor
from game.ui.characters.roster.library_page import LibraryPage
from game.ui.dialogs.box import Dialog
from game.ui.editor.grid_fitting import GridFitting
from game.ui.editor.scene import GmTable
from game.ui.kit.canvas import Canvas
from game.ui.menus.camp import CampScreen
from game.ui.menus.menu import Menu
from game.ui.menus.picker import Picker
from game.ui.menus.skirmish import SkirmishScreen
from game.ui.screen import MAP, Screen
from game.ui.table.regions import regions
from game.ui.table.scene import TableScene

Keys = tuple[tuple[str, str], ...]


class Part(NamedTuple):
    box: FRect
    name: str
    text: str


# A part is found by how its controls' ids begin, or as the nth list that scrolls.
PAGES: dict[type[Screen], tuple[tuple[tuple[str, ...] | int, str, str], ...]] = {
    Menu: (
        (("continue", "learn", "skirmish"), "Play now", "Continue, learn, or fight at once."),
        (("new_battle", "campaign", "duel"), "Choose a game", "A scenario, a campaign, or a duel."),
        (("gm_table", "characters"), "Make your own", "Scenes, characters and warbands."),
        (("load", "quit"), "The rest", "Saves, files, the rules in brief and settings."),
    ),
    Picker: (
        (0, "Scenarios", "Choose one. The tabs above show one kind of rules."),
        (("person", "computer"), "Sides", "Who plays each. With no person, you watch."),
        (("table_options", "simulate"), "Before you start", "Change the options, or see who tends to win."),
    ),
    SkirmishScreen: (
        (("difficulty:",), "Difficulty", "How much the foes are worth, against your warband."),
        (0, "Your warband", "The figures that you play."),
        (1, "The foe", "The kind that the computer's force is drawn from."),
    ),
    DuelSetup: (
        (("played_by:", "add_fighter:"), "The two sides", "Who plays each, its fighters and their styles."),
        (0, "Library", "Replaces the highlighted fighter."),
    ),
    LibraryPage: (
        (("page:",), "Pages", "Characters for each rule set, and warbands."),
        (0, "The list", "Choose one to see it. Search by name, weapon or ability."),
    ),
    Editor: ((("page:",), "Pages", "Take them in any order. Each says what is left to spend."),),
    CampScreen: (
        (0, "The story", "What has happened, and the fight ahead."),
        (1, "The party", "Wounds to treat and Advances to take."),
    ),
    GridFitting: (((MAP,), "The picture", "Drag across one of its squares to fit the grid."),),
}

_ANYWHERE: Keys = (
    ("Tab, Shift+Tab", "the next control, or the one before"),
    ("Arrows", "the control that way, and its tip"),
    ("Enter, Space", "press the outlined control"),
    ("PgUp, PgDn", "scroll a list or the log"),
    ("Esc", "back out"),
    ("F1, F11", "this help; full screen"),
)
_ON_THE_MAP: Keys = (
    ("Arrows", "move the cursor: Ctrl 5 cells, Shift ¼"),
    ("Enter, Space", "click there; hold Space to drag"),
    ("N, B", "next foe; next friend or door"),
    ("C, I", "to the figure acting; right-click"),
    ("WASD, + −", "pan; zoom"),
    ("F, T", "fit the map; trace its terrain"),
)
_UNDO: Keys = (("Ctrl+Z, Y, S", "undo, redo, save"),)
_IN_A_BOUT: Keys = (("1 to 9", "bid that many, or take that choice"), ("Space", "skip an animation"), *_UNDO)
_OWN_KEYS: dict[type[Screen], Keys] = {
    BattleScene: (
        ("E", "end the turn; or Enter, with no outline"),
        ("Space", "skip an animation"),
        *_UNDO,
    ),
    GmTable: (
        ("Ctrl+A, D", "select every figure; copy those selected"),
        ("Delete", "remove what is selected"),
        ("Enter, R", "finish a wall; turn a template"),
        *_UNDO,
    ),
    ReplayScene: (
        ("Space", "play or pause"),
        ("Comma, period", "step by an action; Shift: by a turn"),
        ("Home, End", "to the start or the end"),
    ),
    GridFitting: (("Arrows, + −", "nudge the grid; resize it"), ("Ctrl+Z", "undo")),
    Editor: (("Ctrl+Z, S", "undo, save"),),
    LibraryPage: (("Up, Down", "choose from the list, if nothing is outlined"),),
    Dialog: (("Enter", "the gold button, if nothing is outlined"),),
}


def keys_of(screen: Screen, canvas: Canvas) -> list[tuple[str, Keys]]:
    own = next((keys for kind, keys in _OWN_KEYS.items() if isinstance(screen, kind)), ())
    has_map = bool(screen.cursor and _box_of(canvas, (MAP,)))
    if isinstance(screen, BattleScene) and not has_map:
        own = () if screen.hot_seat.curtained else _IN_A_BOUT
    groups = (("Here", own), ("On the map", _ON_THE_MAP * has_map), ("Anywhere", _ANYWHERE))
    return [group for group in groups if group[1]]


def parts_of(screen: Screen, canvas: Canvas) -> list[Part]:
    """`canvas` is the screen as it was last drawn."""
    if isinstance(screen, TableScene) and _box_of(canvas, (MAP,)):
        return list(_of_table(screen, canvas))
    if isinstance(screen, TableScene) and (log := _box_of(canvas, ("log",))):
        return list(_of_bout(canvas, log))
    lists = [canvas.points(spot.rect) for spot in canvas.hotspots if spot.scroll]
    parts = [
        Part(box, name, text)
        for where, name, text in next((it for kind, it in PAGES.items() if isinstance(screen, kind)), ())
        if (box := next(iter(lists[where:]), None) if isinstance(where, int) else _box_of(canvas, where))
    ]
    return parts + [part for part in _of_any(canvas) if part.box.collidelist([it.box for it in parts]) < 0]


def _box_of(canvas: Canvas, ids: tuple[str, ...]) -> FRect | None:
    boxes = [
        canvas.points(spot.rect)
        for spot in canvas.hotspots
        if spot.id.startswith(ids) and spot.role != "pointer only"
    ]
    return boxes[0].unionall(boxes) if boxes else None


def _of_any(canvas: Canvas) -> Iterator[Part]:
    spots = canvas.hotspots
    kinds = (
        ([it for it in spots if it.field], "A field", "Click it or Tab to it, and type."),
        ([it for it in spots if it.scroll], "A list", "The wheel and the arrows scroll it."),
        ([it for it in spots if it.role == "chosen"], "A choice", "The highlighted one is selected."),
        ([it for it in spots if it.role == "disabled" and it.tip], "Greyed out", "Point at it to read why."),
        ([it for it in spots if it.role == "usual"], "The gold button", "The usual next step."),
    )
    for found, name, text in kinds:
        if found:
            yield Part(canvas.points(found[0].rect), name, text)


def _of_table(scene: TableScene, canvas: Canvas) -> Iterator[Part]:
    places, log = regions(canvas), _box_of(canvas, ("log",))
    words = scene.battle.table.rules.words
    top = (words.order, "Who acts this round, first on the left.")
    if isinstance(scene, GmTable):
        top = ("The scene", "Its rules, and where it starts from and is saved.")
        ground, bar = (
            "The chosen tool works here.",
            ("The bar", "What to do next, undo, and Start the fight."),
        )
    elif isinstance(scene, ReplayScene):
        ground, bar = "The battle as it was.", ("Controls", "Play, step, or jump to a round.")
    else:
        ground = f"Blue is a walk, yellow {words.farther}. Tags give the chance to hit."
        bar = ("Actions", "What the figure can do. A grey one says why not.")
    yield Part(places.top, *top)
    if scene.toolbar.tools:
        yield Part(places.toolbar, "Tools", "Templates, the tape and more. Each has a tip.")
    yield Part(places.map, "The map", ground)
    panel = places.sidebar.move_to(height=log.top - places.sidebar.top) if log else places.sidebar
    if (tool := scene.toolbar.in_hand) and tool.panel_height(places.sidebar.height):
        yield Part(panel, tool.label, tool.purpose)
    else:
        yield Part(panel, "The figure", "The one pointed at, or the one acting.")
    if log:
        yield Part(log, "The log", "Every die and modifier.")
        if (foot := FRect(log.bottomleft, (log.width, places.sidebar.bottom - log.bottom))).height > 20:
            yield Part(foot, "Options and objectives", "Choices for the weapon in hand, and any objectives.")
    yield Part(places.bar, *bar)
    if prompt := _box_of(canvas, ("prompt",)):
        yield Part(prompt, "A prompt", "The battle waits for this answer.")


def _of_bout(canvas: Canvas, log: FRect) -> Iterator[Part]:
    places = bout.regions(canvas.rect.move_to(height=log.bottom), log.height)
    yield Part(places.top, "The steps", "Where the bout has got to. Point at one to read its rule.")
    yield Part(places.stage, "The fighters", "Their pools, their bids and what is still face down.")
    yield Part(places.tray, "The choice", "Each option with its exact odds, or what has just happened.")
    yield Part(places.log, "The log", "Every die and modifier.")
