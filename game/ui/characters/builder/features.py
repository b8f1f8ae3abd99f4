"""The pages for an ancestry, for Hindrances, and for Edges or a creature's abilities."""

import math
from functools import partial

from pygame import FRect

from game.play.savage.building import features
from game.play.savage.building.draft import SavageDraft
from game.play.savage.building.features import ANCESTRY_POINTS, PRICES, PURCHASES, built
from game.play.savage.builds import counted
from game.ui.characters.builder import parts
from game.ui.characters.builder.parts import SPLIT, BuilderTab, ChoiceList, OwnedList, titled, tone
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller, button, heading
from game.ui.screen import Host


def draw_purchase(canvas: Canvas, rect: FRect, draft: SavageDraft, kind: str) -> None:
    """Spends Hindrance points from the page that needs them."""
    text = f"+ {PURCHASES[kind]}, for {counted(PRICES[kind], 'Hindrance point')}"
    parts.choice_button(canvas, rect, draft.seen(features.purchase, kind)[1], text=text, id=f"buy:{kind}")


class ListTab(BuilderTab):
    prompt = "Search, or name one of your own"

    def __init__(self, host: Host, draft: SavageDraft) -> None:
        super().__init__(host, draft)
        self.owned, self.offers = OwnedList(), ChoiceList(self.prompt)


class Ancestries(ListTab):
    title = "Ancestry"

    def __init__(self, host: Host, draft: SavageDraft) -> None:
        super().__init__(host, draft)
        self._known = Scroller()

    def status(self) -> tuple[str, bool]:
        return built(self.draft).ancestry.name, False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), draft = map(Rows, columns(box, SPLIT, 20)), self.draft
        ancestry, known = built(draft).ancestry, [*draft.seen(features.known_ancestries), None]
        heading(canvas, left.take(20, 2), "Ancestry")
        listed = left.take(36 * min(3, math.ceil(len(known) / 3)), 12)
        for spot, each in self._known.cells(canvas, listed, known, 3, 36):
            if each is None:
                tip = say("A new ancestry", "Compose it from the abilities at the right.")
                canvas.button(spot, "New…", partial(features.compose_afresh, draft), tip, size=13, id="new")
            else:
                hint = ", ".join(ability.name for ability in each.abilities)
                choose, id = partial(draft.set, "ancestry", each), f"ancestry:{each.name}"
                button(canvas, spot, each.name, choose, hint, chosen=each == ancestry, size=13, id=id)
        off = ancestry.points - ANCESTRY_POINTS
        note = f"Net {ancestry.points} of {ANCESTRY_POINTS} points".replace("-", "−")
        note += f": {'drop' if off > 0 else 'add'} {abs(off)}" * bool(off)
        titled(canvas, left.take(20, 4), "Its abilities", note, palette.BAD if off else palette.GOOD)
        rename = partial(features.name_ancestry, draft)
        canvas.field(
            left.take(30, 6), Field("The ancestry's name", ancestry.name, rename, limit=30, id="name"), 13
        )
        self.owned.draw(canvas, left.rest, draft.seen(features.ancestral), "Take abilities from the list.")
        titled(canvas, right.take(20, 4), "Compose your own", "each adds its points")
        offers = draft.seen(features.ancestral_offers)
        self.offers.draw(canvas, right.rest, offers, partial(draft.seen, features.own_ancestral))


class Hindrances(ListTab):
    title = "Hindrances"

    def status(self) -> tuple[str, bool]:
        return self.left("hindrance points") if built(self.draft).hindrances else ("None", False)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), draft = map(Rows, columns(box, SPLIT, 20)), self.draft
        budget = draft.budgets["hindrance points"]
        titled(canvas, left.take(20, 4), "Its Hindrances", f"{budget.given} of at most 4 points")
        foot, none = Rows(left.take_last(164, 12)), "A Minor Hindrance gives 1 point, and a Major one 2."
        self.owned.draw(canvas, left.rest, draft.seen(features.hindrances), none)
        spare = self.left("hindrance points")[0]
        titled(canvas, foot.take(20, 8), "What the points buy", spare, tone(budget.left))
        for kind, label in PURCHASES.items():
            row = foot.take(30, 5)
            canvas.text(label, row.midleft, 14)
            canvas.text(counted(PRICES[kind], "point"), (row.left + 190, row.centery), 12, palette.MUTED)
            middle = parts.less_and_more(canvas, row, kind, *draft.seen(features.purchase, kind), 40)
            canvas.text(str(built(draft).bought.get(kind, 0)), middle.center, 15, bold=True, anchor="center")
        heading(canvas, right.take(20, 4), "Take a Hindrance")
        offers = draft.seen(features.hindrance_offers)
        self.offers.draw(canvas, right.rest, offers, partial(draft.seen, features.own_hindrances))


class Edges(ListTab):
    title = "Edges"

    def status(self) -> tuple[str, bool]:
        return self.left("edges") if self.draft.build else ("and abilities", False)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), draft = map(Rows, columns(box, SPLIT, 20)), self.draft
        if draft.build:
            colour = tone(draft.budgets["edges"].left)
            titled(canvas, left.take(20, 4), "Its starting Edges", self.status()[0], colour)
            draw_purchase(canvas, left.take_last(32, 8), draft, "edges")
            none = "Edges come from Adaptable, and from Hindrance points. Later ones are Advances."
        else:
            heading(canvas, left.take(20, 4), "Its abilities, Edges and Hindrances")
            none = "Take any from the list. One that you name yourself is kept by its name."
        self.owned.draw(canvas, left.rest, draft.seen(features.edges), none)
        spent = bool(draft.build) and draft.budgets["edges"].left <= 0
        note = "more come from Hindrance points and Advances" * spent
        titled(canvas, right.take(20, 4), "Take an Edge" if draft.build else "Take one", note)
        offers = draft.seen(features.edge_offers)
        self.offers.draw(canvas, right.rest, offers, partial(draft.seen, features.own_edges))
