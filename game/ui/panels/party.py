"""One member of a campaign's party, as the camp shows it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.savage.campaigns import PARTY
from game.engine.previews import Preview
from game.engine.ruleset import rules_of
from game.model.components import Figure
from game.play.savage.camp import Camp
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, Style, say
from game.ui.kit.layout import Columns
from game.ui.kit.widgets import button

HEIGHT = 104


def as_tip(preview: Preview) -> Callable[[], Preview]:
    return lambda: preview


def draw_member(
    canvas: Canvas,
    row: FRect,
    camp: Camp,
    who: str,
    do: Callable[[Callable[[], None]], None],
    train: Callable[[str], None],
) -> None:
    table, training, troubles = camp.table, camp.training(who), camp.troubles(who)
    figure, profile, fit = (
        table.world.get(who, Figure),
        rules_of(table).profile(table, who),
        who in camp.campaign_run.fit,
    )
    canvas.plate(row, palette.RAISED if fit else palette.NIGHT)
    at, size = (row.left + 46, row.centery), canvas.px(76)
    if fit:
        canvas.image(art.base(palette.livery(table.setup, PARTY), canvas.px(56)), (at[0], at[1] + 9))
    canvas.image(
        art.miniature(figure.miniature, size) if fit else art.fallen(figure.miniature, size, True), at
    )
    sheet = "\n".join(": ".join(filter(None, line)) for line in profile.lines)
    canvas.hotspot(row, tip=say(figure.name, sheet))
    left, room = row.left + 92, row.width - 102
    name = canvas.text(figure.name, (left, row.top + 18), 16, bold=True, room=room - 200)
    why_not = camp.why_no_training(who)
    hero = rules_of(table).status(table, who).hero
    canvas.text(training.rank if hero else "Extra", (name.right + 8, row.top + 19), 12, palette.MUTED)
    x, wounds = left, rules_of(table).status(table, who).wounds
    assert wounds  # campaigns are fought with Wounds
    if not camp.is_dead(who):
        for number in range(min(wounds.filled, 6)):
            x = canvas.icon(wounds.icon, (left + 8 + 14 * number, row.top + 40), 16).right + 4
        facts = [f"{wounds.filled} Wound{'s' * (wounds.filled > 1)}"] if wounds.filled else ["Unhurt"] * fit
        facts += [f"{meter.filled} {meter.label}" for meter in profile.meters if meter.icon == "power"]
        canvas.text(" · ".join(facts), (x, row.top + 40), 13, palette.HARM if wounds.filled else palette.GOOD)
    actions = list(camp.resupply(who))
    if troubles:
        canvas.paragraph(
            "; ".join(troubles), (left, row.top + 50), room, 12, palette.BAD, 1 if actions else 2
        )
    else:
        numbers = " · ".join(" ".join(pair) for pair in profile.stats)
        canvas.text(numbers, (left, row.top + 58), 12, palette.MUTED, room=room)
    spots = Columns(FRect(left, row.bottom - 28, room, 23), gap=4)
    for action in actions:
        spot = spots.take(min(canvas.width(action.label, 12, True) + 24, room / len(actions) - 4))
        click = partial(do, action.do) if action.do else None
        canvas.button(spot, action.label, click, as_tip(action.preview), size=12, id=f"resupply:{action.key}")
    if camp.campaign_run.ahead and hero:
        spot = FRect(row.right - 116, row.top + 8, 108, 30)
        label = f"Advance ({training.left})" if training.left else "Advances"
        style: Style = "primary" if training.left else "plain"
        button(canvas, spot, label, partial(train, who), "", why_not, size=13, style=style, id="advances")
