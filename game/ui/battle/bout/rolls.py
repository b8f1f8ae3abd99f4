"""Each fighter's last roll, above its own half of the ring."""

from pygame import FRect

from game.core.dice.modifiers import total
from game.core.dice.notation import signed
from game.engine.events import Rolled
from game.engine.table import Table
from game.ui.battle.bout.stage import CARD, Corner
from game.ui.battle.bout.tracker import aces_in
from game.ui.board.effects import Effects
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.panels.dice import draw_die

_MOST_ROWS = 3


def draw_rolls(
    canvas: Canvas,
    stage: FRect,
    table: Table,
    corners: list[Corner],
    rolls: dict[str, Rolled],
    effects: Effects,
) -> None:
    room = stage.width / 2 - CARD - 24
    for way in (-1, 1):
        ours = [corner for corner in corners if corner.way == way and corner.who in rolls][-_MOST_ROWS:]
        height = 72 if sum(corner.way == way for corner in corners) == 1 else 44
        for number, corner in enumerate(ours):
            left = stage.centerx + 6 if way > 0 else stage.centerx - 6 - room
            row = FRect(left, stage.top + 8 + number * (height + 3), room, height)
            _draw_roll(canvas, row, table, corner, rolls[corner.who], effects.progress(("dice", corner.who)))


def _draw_roll(canvas: Canvas, row: FRect, table: Table, corner: Corner, roll: Rolled, done: float) -> None:
    faces = [(die, ace) for die in roll.dice for ace in range(len(die.faces))]
    tall, bonus, title = (
        row.height > 50,
        total(roll.modifiers) * bool(faces),
        f"{table.name(roll.who)}, {roll.purpose}",
    )
    words = max(canvas.width(title, 11), canvas.width(roll.verdict, 14, True)) + 10
    words = min(row.width - 20, words) if tall or not faces else min(176, words)
    spare = row.width - 16 - 26 * bool(bonus) - (0 if tall else words)
    size = max(22, min(42 if tall else 34, spare / max(1, len(faces))))
    step = min(size + 2, (spare - size) / max(1, len(faces) - 1))
    dice = (size + step * (len(faces) - 1) if faces else 0) + 26 * bool(bonus)
    heading = canvas.width(title, 11) + canvas.width(roll.verdict, 14, True) + 12
    width = min(row.width, 16 + (max(dice, heading) if tall else dice + words))
    box = FRect(row.left if corner.way > 0 else row.right - width, row.top, width, row.height)
    canvas.plate(box, "#14110fe0", art.mixed(corner.colour, "#000000", 0.3))
    y = box.bottom - 25 if tall else box.centery
    for number, (die, ace) in enumerate(faces):
        at, rolled = (box.left + 8 + size / 2 + number * step, y), done * (aces_in(roll) + 1) - ace
        if draw_die(canvas, at, size, die, ace, rolled, number):
            flag = FRect(0, 0, 24, 11).move_to(center=(at[0], y + size / 2 - 3))
            canvas.plate(flag, "#7a1f1a", palette.GOLD)
            canvas.text("ACE", flag.center, 8, "#ffe9b0", True, "center")
    if bonus:
        colour = palette.GOOD if bonus > 0 else palette.BAD
        canvas.text(signed(bonus), (box.left + dice - 4, y), 15, colour, True, "center")
    if tall and not faces:  # fixed damage
        canvas.text(" · ".join(map(str, roll.modifiers)), (box.left + 8, y), 14, room=box.width - 16)
    verdict, tone = roll.verdict * (done >= 1), palette.TONES[roll.tone]
    if tall:
        end = canvas.text(verdict, (box.right - 8, box.top + 14), 14, tone, True, "midright", box.width - 70)
        canvas.text(title, (box.left + 8, box.top + 14), 11, palette.MUTED, room=end.left - box.left - 10)
    else:
        canvas.text(title, (box.right - words, box.top + 12), 11, palette.MUTED, room=words - 6)
        canvas.text(verdict, (box.right - words, box.top + 30), 14, tone, True, room=words - 6)
    detail = " · ".join(map(str, (*roll.dice, *roll.modifiers)))
    canvas.hotspot(box, f"rolled:{roll.who}", tip=say(title, f"{roll.verdict}\n{detail}"))
