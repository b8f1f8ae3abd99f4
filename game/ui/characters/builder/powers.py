"""The page for powers, with their Trappings and Limitations."""

from functools import partial

from pygame import FRect

from game.play.savage.building import arcana
from game.play.savage.training import TRAPPINGS, Choice
from game.ui.characters.builder.features import Listing
from game.ui.characters.builder.parts import band, below, halves, offer_button, titled, tone
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import columns
from game.ui.kit.widgets import heading

_DRESSING = 186


class Powers(Listing):
    title, prompt = "Powers", "Search the powers"

    def status(self) -> tuple[str, bool]:
        if self.shop.build and any(self.shop.budgets["powers"]):
            return self.left("powers")
        return f"{len(self.shop.character.powers)} known" if self.shop.character.powers else "None", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), shop = halves(box), self.shop
        known = shop.seen(arcana.powers)
        titled(canvas, band(left, 0, 20), "Its powers", arcana.casting(shop))
        none = "Powers come with an Arcane Background, which is an Edge."
        none = "Take powers from the list." if arcana.casting(shop) or not shop.build else none
        self.holdings.draw(canvas, below(left, 24, _DRESSING * bool(known)), known, none, len(known))
        if known:
            self._draw_dressing(canvas, below(left, left.height - _DRESSING + 8), self.holdings.picked)
        spare = shop.budgets["powers"].left if shop.build else 0
        titled(
            canvas, band(right, 0, 20), "Take a power", self.status()[0] if shop.build else "", tone(spare)
        )
        self.offers.draw(canvas, below(right, 24), shop.seen(arcana.power_offers))

    def _draw_dressing(self, canvas: Canvas, box: FRect, place: int) -> None:
        power, dress = self.shop.character.powers[place], partial(arcana.dress, self.shop, place)
        name, trapping = columns(band(box, 0, 20), 2, 8)
        heading(canvas, name, "Its name")
        heading(canvas, trapping, "Trapping")
        self.checked(canvas, band(name, 22, 30), "Power's name", power.name, partial(dress, "name"))
        self.checked(
            canvas, band(trapping, 22, 30), "Trapping", power.trapping, partial(dress, "trapping"), "any word"
        )
        spot, spare = (
            band(box, 58, 26),
            box.width + 3 - sum(canvas.width(word, 11, True) for word in TRAPPINGS),
        )
        for word in TRAPPINGS:
            spot.width = canvas.width(word, 11, True) + spare / len(TRAPPINGS) - 3
            chosen = power.trapping == word
            change = partial(dress, "trapping", "" if chosen else word)
            canvas.button(spot, word, change, chosen=chosen, size=11)
            spot = spot.move(spot.width + 3, 0)
        titled(canvas, band(box, 94, 20), "Limitation", "a point cheaper, down to 1")
        usual = arcana.limitations_for(power)
        for spot, (label, word) in zip(columns(band(box, 116, 26), len(usual)), usual.items(), strict=True):
            choice = Choice(
                label, "", arcana.limitation_lack(power, word), partial(dress, "limitation", word)
            )
            offer_button(canvas, spot, label, choice, chosen=power.limitation == word)
        hint = "or your own, such as “strength only”"
        self.checked(
            canvas, band(box, 148, 30), "Limitation", power.limitation, partial(dress, "limitation"), hint
        )
