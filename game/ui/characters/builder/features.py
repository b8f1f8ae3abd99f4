"""The pages for an ancestry, for Hindrances, and for Edges or a creature's abilities."""

from functools import partial

from pygame import FRect

from game.play.savage.building import features
from game.play.savage.building.features import ANCESTRY_POINTS, PRICES, PURCHASES, built
from game.play.savage.building.workshop import Workshop
from game.play.savage.builds import counted
from game.ui.characters.builder import parts
from game.ui.characters.builder.parts import Holdings, Leaf, Offers, band, below, halves, titled, tone
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import columns
from game.ui.kit.widgets import Scroller, heading
from game.ui.screen import Host


def draw_purchase(canvas: Canvas, rect: FRect, shop: Workshop, kind: str) -> None:
    """Spends Hindrance points from the page that needs them."""
    text = f"+ {PURCHASES[kind]}, for {counted(PRICES[kind], 'Hindrance point')}"
    parts.offer_button(canvas, rect, text, shop.seen(features.purchase, kind)[1])


class Listing(Leaf):
    prompt = "Search, or name one of your own"

    def __init__(self, host: Host, shop: Workshop) -> None:
        super().__init__(host, shop)
        self.holdings, self.offers = Holdings(), Offers(self.prompt)


class Ancestries(Listing):
    title = "Ancestry"

    def __init__(self, host: Host, shop: Workshop) -> None:
        super().__init__(host, shop)
        self._known = Scroller()

    def status(self) -> tuple[str, bool]:
        return built(self.shop).ancestry.name, False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), shop, ancestry = halves(box), self.shop, built(self.shop).ancestry
        heading(canvas, band(left, 0, 20), "Ancestry")
        listed = shop.seen(features.known_ancestries)
        known = [*listed, None]
        lines = [known[first : first + 3] for first in range(0, len(known), 3)]
        height = 36 * min(3, len(lines))
        for row, line in self._known.rows(canvas, band(left, 24, height), lines, 36):
            for spot, each in zip(columns(band(row, 0, 32), 3), line, strict=False):
                if each is None:
                    tip = say("A new ancestry", "Compose it from the abilities at the right.")
                    canvas.button(spot, "New…", partial(features.compose_afresh, shop), tip, size=13)
                else:
                    tip = say(each.name, ", ".join(ability.name for ability in each.abilities))
                    choose = partial(shop.set, "ancestry", each)
                    canvas.button(spot, each.name, choose, tip, chosen=each == ancestry, size=13)
        own, off = below(left, height + 34), ancestry.points - ANCESTRY_POINTS
        note = f"Net {ancestry.points} of {ANCESTRY_POINTS} points".replace("-", "−")
        note += f": {'drop' if off > 0 else 'add'} {abs(off)}" * bool(off)
        titled(canvas, band(own, 0, 20), "Its abilities", note, palette.BAD if off else palette.GOOD)
        name = Field("The ancestry's name", ancestry.name, partial(features.name_ancestry, shop), limit=30)
        canvas.field(band(own, 24, 30), name, 13)
        self.holdings.draw(
            canvas, below(own, 60), shop.seen(features.ancestral), "Take abilities from the list."
        )
        titled(canvas, band(right, 0, 20), "Compose your own", "each adds its points")
        offers = shop.seen(features.ancestral_offers)
        self.offers.draw(canvas, below(right, 24), offers, partial(shop.seen, features.own_ancestral))


class Hindrances(Listing):
    title = "Hindrances"

    def status(self) -> tuple[str, bool]:
        return self.left("hindrance points") if built(self.shop).hindrances else ("None", False)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), shop = halves(box), self.shop
        budget = shop.budgets["hindrance points"]
        titled(canvas, band(left, 0, 20), "Its Hindrances", f"{budget.given} of at most 4 points")
        none = "A Minor Hindrance gives 1 point, and a Major one 2."
        self.holdings.draw(canvas, below(left, 24, 176), shop.seen(features.hindrances), none)
        shelf = below(left, left.height - 164)
        titled(
            canvas,
            band(shelf, 0, 20),
            "What the points buy",
            self.left("hindrance points")[0],
            tone(budget.left),
        )
        for number, (kind, label) in enumerate(PURCHASES.items()):
            row = band(shelf, 28 + 35 * number, 30)
            canvas.text(label, row.midleft, 14)
            canvas.text(counted(PRICES[kind], "point"), (row.left + 190, row.centery), 12, palette.MUTED)
            middle = parts.less_and_more(canvas, row, label, *shop.seen(features.purchase, kind), 40)
            canvas.text(str(built(shop).bought.get(kind, 0)), middle.center, 15, bold=True, anchor="center")
        heading(canvas, band(right, 0, 20), "Take a Hindrance")
        offers = shop.seen(features.hindrance_offers)
        self.offers.draw(canvas, below(right, 24), offers, partial(shop.seen, features.own_hindrances))


class Edges(Listing):
    title = "Edges"

    def status(self) -> tuple[str, bool]:
        return self.left("edges") if self.shop.build else ("and abilities", False)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), shop = halves(box), self.shop
        if shop.build:
            titled(
                canvas,
                band(left, 0, 20),
                "Its starting Edges",
                self.status()[0],
                tone(shop.budgets["edges"].left),
            )
            draw_purchase(canvas, band(left, left.height - 32, 32), shop, "edges")
            none = "Edges come from Adaptable, and from Hindrance points. Later ones are Advances."
        else:
            heading(canvas, band(left, 0, 20), "Its abilities, Edges and Hindrances")
            none = "Take any from the list. One that you name yourself is kept by its name."
        self.holdings.draw(canvas, below(left, 24, 40 * bool(shop.build)), shop.seen(features.edges), none)
        spent = bool(shop.build) and shop.budgets["edges"].left <= 0
        note = "more come from Hindrance points and Advances" * spent
        titled(canvas, band(right, 0, 20), "Take an Edge" if shop.build else "Take one", note)
        offers = shop.seen(features.edge_offers)
        self.offers.draw(canvas, below(right, 24), offers, partial(shop.seen, features.own_edges))
