"""The page for a build's Advances."""

from functools import partial

from pygame import FRect

from game.content.savage.builds import MOST_ADVANCES
from game.play.savage.building import summary
from game.play.savage.building.draft import SavageDraft
from game.play.savage.building.features import built
from game.ui.characters.builder.parts import BuilderTab
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Columns, Rows
from game.ui.kit.widgets import heading, one_of, stepper, switch
from game.ui.panels.advances import AdvancesPanel
from game.ui.screen import Host


class Advances(BuilderTab):
    title = "Advances"

    def __init__(self, host: Host, draft: SavageDraft) -> None:
        super().__init__(host, draft)
        self._gm_allows = False
        self._panel: AdvancesPanel | None = None

    def status(self) -> tuple[str, bool]:
        left, taken = summary.advances_left(self.draft), self.draft.character.advances
        if left:
            return f"{abs(left)} {'left' if left > 0 else 'over'}", left > 0
        return f"{taken} taken" if taken else "None", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        draft, build, rows = self.draft, built(self.draft), Rows(box)
        heading(canvas, rows.take(20, 4), "Made as")
        spots = Columns(rows.take(28, 10))
        hint = "It takes four Advances for each Rank at once, and buys off no Hindrance with them."
        choose = partial(draft.set, "made_with")
        one_of(canvas, spots.take(430, 20), summary.STARTING_RANKS, build.made_with, choose, hint, id="rank")
        earned, allowed = spots.take(204, 24), range(MOST_ADVANCES - build.made_with + 1)
        heading(canvas, earned.move(0, -28), "Since then")
        stepper(
            canvas, earned, "Earned in play", build.earned, allowed, partial(draft.set, "earned"), id="earned"
        )
        allow, hint = partial(setattr, self, "_gm_allows"), "Two Advances may remove a Major Hindrance."
        switch(canvas, spots.take(150), "GM's permission", self._gm_allows, allow, hint, id="gm_allows")
        canvas.fill(rows.take(1, 9), palette.EDGE)
        training = draft.seen(summary.training, self._gm_allows)
        if self._panel is None:
            self._panel = AdvancesPanel(training, self._changed, figures=False)
        self._panel.follow(training)
        self._panel.draw(canvas, rows.rest)

    def _changed(self) -> None:
        assert self._panel
        self.draft.set("advances", self._panel.training.career.taken)
