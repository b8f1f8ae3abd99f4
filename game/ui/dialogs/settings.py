"""Settings: how the game looks and sounds, and which prompts each side is asked."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from pygame import FRect

from game.engine.table import Table
from game.model.setup import PERSON
from game.play.user.settings import Policy
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import SMALLEST, Canvas, largest_scale, say
from game.ui.screen import Host

T = TypeVar("T")

_SCALES = (("Fit", 0.0), ("100%", 1.0), ("125%", 1.25), ("150%", 1.5), ("200%", 2.0))
_SPEEDS = (("Slow", 0.6), ("Normal", 1.0), ("Fast", 2.0), ("Instant", 0.0))
_REASONS = (("Unsaid", False), ("In the log", True))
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
_TIPS = {
    "Fit": "Grows with the window.",
    "Full screen": "F11 switches on any screen.",
    "Colour-blind": "Sides, odds and charts in colours that stay apart for every common kind.",
    "In the log": "One line says why the computer made each choice.",
    "Ask": "Asks when the choice matters, such as after a failed roll.",
    "Ask every time": "Asks whenever the rules allow it, even when there is little to gain.",
    "Always": "Says yes for you whenever the choice matters.",
    "Never": "Says no for you.",
}
_ROW, _BESIDE_ROWS = 36, 176


class SettingsBox(Dialog):
    def __init__(self, host: Host, table: Table | None = None) -> None:
        super().__init__(host)
        self._sides = [side for side in table.setup.sides if side.controller == PERSON] if table else []
        self._prompts = table.rules.prompts if table and self._sides else {}
        self._side = self._sides[0].id if self._sides else ""

    def draw(self, canvas: Canvas) -> None:
        settings = self.host.settings
        rows = len(_ROWS) + len(self._prompts) + bool(self._prompts)
        step = min(_ROW, (canvas.rect.height - _BESIDE_ROWS) // rows)
        inner = self.frame(canvas, "Settings", 640, step * rows + (16 if self._prompts else 24))
        row = FRect(inner.topleft, (inner.width, step))
        too_large = {
            label: f"Needs a window of at least {SMALLEST[0] * scale:.0f}×{SMALLEST[1] * scale:.0f}."
            for label, scale in _SCALES
            if scale > max(1, largest_scale(canvas.surface))
        }
        for title, name, options in _ROWS:
            refusals = too_large if name == "scale" else None
            self._choice(
                canvas, row, title, options, getattr(settings, name), partial(self._set, name), refusals
            )
            row.top += step
        row.top += 16
        if self._prompts:
            canvas.fill(FRect(row.left, row.top - 8, row.width, 1), palette.EDGE)
            sides = [(side.name, side.id) for side in self._sides]
            self._choice(canvas, row, "Prompts for", sides, self._side, partial(setattr, self, "_side"))
        else:
            canvas.text("Prompts are set for each side, in a battle.", row.topleft, 12, palette.MUTED)
        for kind, label in self._prompts.items():
            row.top += step
            choose = partial(settings.set_policy, self._side, kind)
            self._choice(canvas, row, label, _POLICIES, settings.policy(self._side, kind), choose)
        self.buttons(canvas, inner, ("Done", self.host.close))

    def _set(self, name: str, value: object) -> None:
        setattr(self.host.settings, name, value)
        self.host.apply_settings()
        if name == "volume":
            self.host.speaker.play("dice", self.host.settings.volume)

    def _choice(
        self,
        canvas: Canvas,
        row: FRect,
        title: str,
        options: Sequence[tuple[str, T]],
        current: T,
        choose: Callable[[T], None],
        refusals: Mapping[str, str] | None = None,
    ) -> None:
        canvas.text(title, row.midleft, 14, room=180)
        width = (row.width - 184) / max(len(options), 4)
        for number, (label, value) in enumerate(options):
            spot = FRect(row.left + 188 + number * width, row.top + 2, width - 4, row.height - 4)
            tip = say(label, _TIPS[label]) if label in _TIPS else None
            click: Callable[[], None] | None = partial(choose, value)
            if refusals and label in refusals:
                click, tip = None, say(label, refusal=refusals[label])
            canvas.button(spot, label, click, tip, chosen=value == current, size=12)

    def leave(self) -> None:
        self.host.keep_settings()
