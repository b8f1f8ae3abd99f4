"""The page for a build's Advances."""

from functools import partial

from pygame import FRect

from game.content.savage.builds import MOST_ADVANCES
from game.play.savage.building import summary
from game.play.savage.building.features import built
from game.play.savage.building.workshop import Workshop
from game.ui.characters.builder.parts import Leaf, band, below
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import heading, one_of, stepper, switch
from game.ui.panels.advances import AdvancesPanel
from game.ui.screen import Host


class Advances(Leaf):
    title = "Advances"

    def __init__(self, host: Host, shop: Workshop) -> None:
        super().__init__(host, shop)
        self._gm_allows = False
        self._panel: AdvancesPanel | None = None

    def status(self) -> tuple[str, bool]:
        left, taken = summary.advances_left(self.shop), self.shop.character.advances
        if left:
            return f"{abs(left)} {'left' if left > 0 else 'over'}", left > 0
        return f"{taken} taken" if taken else "None", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        shop, build = self.shop, built(self.shop)
        heading(canvas, band(box, 0, 20), "Made as")
        hint = "It takes four Advances for each Rank at once, and buys off no Hindrance with them."
        ranks = FRect(box.left, box.top + 24, 430, 28)
        one_of(canvas, ranks, summary.STARTING_RANKS, build.made_with, partial(shop.set, "made_with"), hint)
        earned = FRect(ranks.right + 20, ranks.top, 204, 28)
        heading(canvas, earned.move(0, -28), "Since then")
        allowed = range(MOST_ADVANCES - build.made_with + 1)
        stepper(canvas, earned, "Earned in play", build.earned, allowed, partial(shop.set, "earned"))
        leave, hint = (
            FRect(earned.right + 24, ranks.top, 150, 28),
            "Two Advances may remove a Major Hindrance.",
        )
        switch(canvas, leave, "The GM's leave", self._gm_allows, partial(setattr, self, "_gm_allows"), hint)
        canvas.fill(band(box, 62, 1), palette.EDGE)
        training = shop.seen(summary.training, self._gm_allows)
        if self._panel is None:
            self._panel = AdvancesPanel(training, self._changed, figures=False)
        self._panel.follow(training)
        self._panel.draw(canvas, below(box, 72))

    def _changed(self) -> None:
        assert self._panel
        self.shop.set("advances", self._panel.training.career.taken)
