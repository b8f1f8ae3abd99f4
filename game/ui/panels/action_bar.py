"""The action bar and its menus. Whatever is disabled says why on hover."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.actions import Offer
from game.engine.battle import Battle
from game.engine.previews import Preview
from game.engine.ruleset import Allowance, rules_of
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Style, say
from game.ui.kit.layout import Columns
from game.ui.table.aiming import Aiming

HEIGHT = 52
_ROW, _MOST_ROWS = 30, 10
_DESCRIBED = ("attack", "power")  # menus whose rows have room for their hints


def _draw_allowance(canvas: Canvas, spot: FRect, allowance: Allowance) -> None:
    """Shows whether one of the turn's actions is unspent. It cannot be clicked."""
    left = allowance.left
    canvas.text(
        allowance.label, spot.move(0, -5).center, 11, palette.TEXT if left else palette.FAINT, left, "center"
    )
    lamp = FRect(spot.left + 3, spot.bottom - 12, spot.width - 6, 6)
    canvas.fill(lamp, palette.GOLD if left else palette.RAISED)
    canvas.hotspot(spot, tip=say(f"{allowance.label}: {'unspent' if left else 'spent'}", allowance.hint))


class ActionBar:
    def __init__(self, battle: Callable[[], Battle], choose: Callable[[Offer], None]) -> None:
        self._battle, self._choose = battle, choose
        self.open: str | None = None  # the menu that is showing
        self._anchor = FRect()

    def draw(self, canvas: Canvas, box: FRect, aiming: Aiming) -> float:
        """Returns the right edge of its last button."""
        title = canvas.text("Actions", (box.left + 14, box.centery), 13, palette.MUTED)
        spots = Columns(box.inflate(0, -16).move_to(left=title.right + 8), gap=8)
        for offer in aiming.menu("count"):
            self.button(canvas, spots.take(32, 3), offer)
        table = self._battle().table
        for allowance in rules_of(table).profile(table, aiming.who).actions:
            _draw_allowance(canvas, spots.take(canvas.width(allowance.label, 11, True) + 12, 2), allowance)
        spots.skip(9)
        for offer in aiming.menu("run"):
            self.button(canvas, spots.take(max(54, canvas.width(offer.label, 14, True) + 16), 6), offer)
        weapon = f"Attack: {aiming.weapon.label}" if aiming.weapon else "Attack"
        menus = {"attack": weapon, "power": "Power", "manoeuvre": "Manoeuvre", "gear": "Gear"}
        for menu, label in menus.items():
            if not aiming.menu(menu):
                continue
            spot = spots.take(min(canvas.width(label, 14, True) + 40, 270), 6)
            chosen = self.open == menu or (aiming.armed is not None and aiming.armed.menu == menu)
            canvas.button(
                spot, label, partial(self._toggle, menu), chosen=chosen, opens=True, id=f"menu:{menu}"
            )
            self._anchor = spot if self.open == menu else self._anchor
        for offer in aiming.menu("urgent"):
            self.button(canvas, spots.take(canvas.width(offer.label, 14, True) + 22), offer, "primary")
        return spots.rest.left

    def draw_menu(self, canvas: Canvas, aiming: Aiming) -> None:
        if self.open is None:
            return
        offers, with_hints = aiming.menu(self.open), self.open in _DESCRIBED
        rows = -(-len(offers) // -(-len(offers) // _MOST_ROWS))
        width = (
            max(canvas.width(o.label, 14) + with_hints * (canvas.width(o.hint, 12) + 24) for o in offers) + 24
        )
        width = min(max(width, 180), 460)
        box = FRect(self._anchor.left, 0, width * -(-len(offers) // rows) + 12, rows * _ROW + 12)
        box.bottom, box.right = self._anchor.top - 10, min(box.right, canvas.rect.right - 8)
        canvas.hotspot(
            FRect(0, 0, canvas.rect.width, box.bottom),
            "outside_menu",
            partial(self._toggle, self.open),
            role="veil",
        )
        canvas.plate(box, "#1c1714fa", "#6b5a45")
        canvas.hotspot(box)
        for number, offer in enumerate(offers):
            spot = FRect(
                box.left + 6 + number // rows * width, box.top + 6 + number % rows * _ROW, width, _ROW
            )
            self.button(canvas, spot, offer, "row")
            if with_hints:
                room = spot.width - canvas.width(offer.label, 14) - 34
                canvas.text(
                    offer.hint, (spot.right - 10, spot.centery), 12, palette.MUTED, False, "midright", room
                )

    def button(self, canvas: Canvas, spot: FRect, offer: Offer, style: Style = "plain") -> None:
        click = None if offer.refusal else partial(self._choose, offer)
        canvas.button(
            spot,
            offer.label,
            click,
            partial(self._tip, offer),
            style,
            offer.chosen,
            id=f"{offer.menu}:{offer.label}",
        )

    def _toggle(self, menu: str) -> None:
        self.open = None if self.open == menu else menu

    def _tip(self, offer: Offer) -> Preview | None:
        if offer.menu in _DESCRIBED and not offer.refusal:
            return None  # its row says it all
        title = f"Actions: {offer.label}" if offer.menu == "count" else offer.label
        if offer.refusal and not (offer.chosen and offer.action):
            return Preview(title, offer.hint, warnings=(offer.refusal.reason,))
        preview = self._battle().preview(offer.action) if offer.action else None
        return (
            replace(preview, subtitle=preview.subtitle or offer.hint)
            if preview
            else Preview(title, offer.hint)
        )
