"""Settings: how the game looks and sounds, and which prompts each side is asked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from pygame import FRect

from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.model.setup import PERSON
from game.play.user.settings import Policy
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import SMALLEST, Canvas, largest_scale
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import button
from game.ui.screen import Host

T = TypeVar("T")

_SCALES = (("Fit", 0.0), ("100%", 1.0), ("125%", 1.25), ("150%", 1.5), ("200%", 2.0))
_SPEEDS = (("Slow", 0.6), ("Normal", 1.0), ("Fast", 2.0), ("Instant", 0.0))
_REASONS = (("Hidden", False), ("In the log", True))
_VOLUMES = (("Off", 0.0), ("Low", 0.25), ("Medium", 0.5), ("High", 1.0))
_ROWS: tuple[tuple[str, str, Sequence[tuple[str, Any]]], ...] = (
    ("Interface size", "scale", _SCALES),
    ("Display", "full_screen", (("Window", False), ("Full screen", True))),
    ("Colours", "colour_blind", (("Usual", False), ("Colour-blind", True))),
    ("Sound", "volume", _VOLUMES),
    ("Animation", "speed", _SPEEDS),
    ("Computer's reasons", "reasons", _REASONS),
)
_POLICIES: tuple[tuple[str, Policy], ...] = (
    ("Ask", "ask"),
    ("Ask every time", "ask_every_time"),
    ("Always", "always"),
    ("Never", "never"),
)
_TIPS = {  # by control id, or by policy
    "scale:0.0": "Grows with the window.",
    "full_screen:True": "F11 switches on any screen.",
    "colour_blind:True": "Sides, odds and charts use colours that suit the common kinds of colour blindness.",
    "reasons:True": "One line says why the computer made each choice.",
    "ask": "Asks when the choice matters, such as after a failed roll.",
    "ask_every_time": "Asks whenever the rules allow it, even when there is little to gain.",
    "always": "Says yes for you whenever the choice matters.",
    "never": "Says no for you.",
}
_ROW, _BESIDE_ROWS = 36, 176


class SettingsBox(Dialog):
    def __init__(self, host: Host, table: Table | None = None) -> None:
        super().__init__(host)
        self._sides = [side for side in table.setup.sides if side.controller == PERSON] if table else []
        self._prompts = rules_of(table).prompts if table and self._sides else {}
        self._side = self._sides[0].id if self._sides else ""

    def draw(self, canvas: Canvas) -> None:
        settings = self.host.settings
        count = len(_ROWS) + len(self._prompts) + bool(self._prompts)
        step = min(_ROW, (canvas.rect.height - _BESIDE_ROWS) // count)
        inner = self.frame(canvas, "Settings", 640, step * count + (16 if self._prompts else 24))
        rows = Rows(inner)
        for title, key, options in _ROWS:
            current = getattr(settings, key)
            _draw_setting(canvas, rows.take(step), key, title, options, current, partial(self._set, key))
        rows.skip(8)
        line = rows.take(1, 7)
        if self._prompts:
            canvas.fill(line, palette.EDGE)
            sides, pick = [(side.name, side.id) for side in self._sides], partial(setattr, self, "_side")
            _draw_setting(canvas, rows.take(step), "side", "Prompts for", sides, self._side, pick)
        else:
            canvas.text("Prompts are set for each side, in a battle.", rows.rest.topleft, 12, palette.MUTED)
        for kind, label in self._prompts.items():
            policy, choose = settings.policy(self._side, kind), partial(settings.set_policy, self._side, kind)
            _draw_setting(canvas, rows.take(step), kind, label, _POLICIES, policy, choose)
        self.buttons(canvas, inner, ("done", "Done", self.host.close))

    def _set(self, name: str, value: object) -> None:
        setattr(self.host.settings, name, value)
        self.host.apply_settings()
        if name == "volume":
            self.host.speaker.play("dice", self.host.settings.volume)

    def leave(self) -> None:
        self.host.keep_settings()


def _draw_setting(
    canvas: Canvas,
    row: FRect,
    key: str,
    title: str,
    options: Sequence[tuple[str, T]],
    current: T,
    choose: Callable[[T], None],
) -> None:
    canvas.text(title, row.midleft, 14, room=180)
    _, *spots = columns(row.inflate(0, -4), [184, *[None] * max(len(options), 4)])
    for spot, (label, value) in zip(spots, options, strict=False):
        id, why_not = f"{key}:{value}", ""
        if key == "scale" and isinstance(value, float) and value > max(1, largest_scale(canvas.surface)):
            why_not = f"Needs a window of at least {SMALLEST[0] * value:.0f}×{SMALLEST[1] * value:.0f}."
        hint = _TIPS.get(str(value) if options is _POLICIES else id, "")
        button(canvas, spot, label, partial(choose, value), hint, why_not, value == current, id=id)
