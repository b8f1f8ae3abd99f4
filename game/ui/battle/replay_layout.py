"""Lays out and draws a replay: the table, the controls and the timeline."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.ruleset import round_word
from game.play.battle.replay import Replay
from game.ui.battle.bout import screen as bout
from game.ui.battle.playback import Playback
from game.ui.board.effect_drawing import overlay_of
from game.ui.board.miniatures import figure_at
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, Style, say
from game.ui.kit.layout import Columns, Rows, columns
from game.ui.kit.widgets import one_of
from game.ui.panels import objectives, track
from game.ui.table import table_layout
from game.ui.table.regions import regions
from game.ui.table.scene import TableScene

_SPEEDS = (("½×", 0.5), ("1×", 1.0), ("2×", 2.0), ("4×", 4.0))
_NARROWEST_ROUND, _BOUT_FOOT = 22, 166


def draw_bout(canvas: Canvas, scene: TableScene, playback: Playback, screen: bout.BoutScreen) -> None:
    table, animator = regions(canvas), scene.animator
    places = bout.regions(canvas.rect.move_to(height=table.bar.top), _BOUT_FOOT)
    screen.draw(canvas, places, animator, scene.mat)
    scene.log.draw(canvas, places.log.inflate(0, -2), animator.log, animator.truth)
    room = bout.draw_words(canvas, places.tray, bout.sentence(animator.bout.view))
    bout.draw_news(canvas, room, animator.bout.news)
    views = [("All", None), *((side.name, side.id) for side in animator.shown.setup.sides)]
    row = FRect(places.top.right - 400, 13, 228, 30)
    one_of(canvas, row, views, playback.side, playback.see_as, "Whose secrets lie face up.", id="view")
    _draw_close(canvas, places.top, scene.pause)
    _draw_controls(canvas, table.bar, playback)
    canvas.fill(table.bar.move_to(height=1), palette.EDGE)


def _draw_close(canvas: Canvas, top: FRect, close: Callable[[], None]) -> None:
    canvas.text("REPLAY", (top.right - 96, 28), 13, palette.GOLD, True, "midright")
    canvas.button(
        FRect(top.right - 82, 10, 72, 36), "Close", close, say("Close the replay", "Esc"), id="close"
    )


def draw_table(canvas: Canvas, scene: TableScene, playback: Playback, brief: Callable[[], None]) -> None:
    places, point, shown = (
        regions(canvas),
        table_layout.pointed_at(canvas, scene),
        scene.animator.shown,
    )
    canvas.fill(places.top, palette.PANEL)
    cards = FRect(0, 0, places.top.width - 170, track.HEIGHT)
    on_track = track.draw_track(canvas, cards, scene.animator, scene.inspect)
    _draw_close(canvas, places.top, scene.pause)
    over = overlay_of(scene.animator, scene.camera)
    over.ringed = dict.fromkeys(on_track, palette.TEXT)
    if shown.clock.acting:
        over.ringed[shown.clock.acting] = palette.GOLD
    table_layout.draw_map(canvas, scene, over, point)
    pointed = figure_at(shown, point) if point else next(iter(on_track), None)
    foot = table_layout.draw_sidebar(canvas, scene, pointed, objectives.height(scene.animator.knowledge))
    if foot.height:
        objectives.draw_objectives(canvas, foot, scene.animator.knowledge, brief)
    _draw_views(canvas, places.toolbar, playback)
    _draw_controls(canvas, places.bar, playback)
    table_layout.draw_top_layer(canvas, scene, point)


def _draw_views(canvas: Canvas, toolbar: FRect, playback: Playback) -> None:
    setup = playback.animator.truth.setup
    canvas.text("VIEW", (toolbar.centerx, toolbar.top + 16), 10, palette.MUTED, True, "center")
    rows = Rows(FRect(toolbar.left + 2, toolbar.top + 30, toolbar.width - 5, toolbar.height - 30), 2)
    for side in (None, *setup.sides)[: int(rows.rest.height // 52)]:
        spot, key = rows.take(50), side.id if side else None
        if key == playback.side:
            canvas.plate(spot, "#54431f", palette.GOLD)
        elif canvas.hovering(spot):
            canvas.plate(spot, palette.RAISED)
        at = (spot.centerx, spot.top + 18)
        if side:
            canvas.image(art.base(palette.livery(setup, side.id), canvas.px(26)), at)
            label, tip = side.name, say(side.name, "Only what this side could see at the time.")
        else:
            canvas.icon("survey", at, 26)
            label, tip = "All", say("Everything", "The fog lifted, and hidden figures shown.")
        canvas.text(label, (spot.centerx, spot.bottom - 10), 9, palette.TEXT, False, "center", spot.width)
        canvas.hotspot(spot, f"view:{key}", partial(playback.see_as, key), tip=tip)


def _draw_controls(canvas: Canvas, bar: FRect, playback: Playback) -> None:
    replay, row = playback.replay, Columns(bar.inflate(-20, -16), 18)
    first = "" if playback.place else "This is the start of the battle."
    last = "" if playback.place < replay.end else "This is the end of the battle."
    play = "Pause" if playback.playing else "Again" if last else "Play"
    back, forward = playback.back, playback.forward
    controls: dict[str, tuple[str, Callable[[], None], str, str, str]] = {
        "back_turn": ("« Turn", partial(back, replay.turns), "Back a turn", "Shift and comma", first),
        "back_action": ("‹ Action", partial(back, replay.actions), "Back an action", "Comma", first),
        "play": (play, playback.toggle, play, "Space", ""),
        "next_action": ("Action ›", partial(forward, replay.actions), "On an action", "Full stop", last),
        "next_turn": ("Turn »", partial(forward, replay.turns), "On a turn", "Shift and full stop", last),
    }
    canvas.fill(bar, palette.PANEL)
    buttons, speeds = row.take(410), row.take_last(176)
    for spot, id in zip(columns(buttons, 5), controls, strict=True):
        label, click, title, keys, refusal = controls[id]
        style: Style = "primary" if id == "play" else "plain"
        canvas.button(spot, label, None if refusal else click, say(title, keys, refusal), style, id=id)
    one_of(
        canvas,
        speeds,
        _SPEEDS,
        playback.speed,
        playback.set_speed,
        "The speed of the replay.",
        13,
        id="speed",
    )
    word = round_word(playback.animator.shown)
    row.skip(canvas.text(word, row.rest.midleft, 13, palette.MUTED).width + 8)
    _draw_timeline(canvas, row.rest, playback)


def _draw_timeline(canvas: Canvas, box: FRect, playback: Playback) -> None:
    """Draws a segment for each round. In a long battle only some are numbered."""
    rounds = playback.replay.rounds or [0]
    width, reached = (
        box.width / len(rounds),
        _rounds_played(playback.replay, len(playback.animator.truth.events)),
    )
    every, word = 1 + int(_NARROWEST_ROUND // width), round_word(playback.animator.shown)
    canvas.plate(box, palette.NIGHT)
    canvas.fill(FRect(box.left + 2, box.top + 2, max(0, reached * width - 4), box.height - 4), "#54431f")
    for number, (piece, place) in enumerate(zip(columns(box, len(rounds), 0), rounds, strict=True), 1):
        if canvas.hovering(piece):
            canvas.fill(piece.inflate(0, -4), "#ffe9c022")
        tip = say(f"{word} {number}", "Click to jump to its start.")
        canvas.hotspot(piece, f"round:{number}", partial(playback.jump, place), tip=tip)
    for number in range(0, len(rounds), every):
        if number:
            canvas.fill(FRect(box.left + number * width, box.top + 2, 1, box.height - 4), palette.FAINT)
        if number + every <= len(rounds):
            middle = (box.left + (number + every / 2) * width, box.centery)
            canvas.text(str(number + 1), middle, 12, palette.TEXT, True, "center")
    canvas.fill(FRect(box.left + reached * width - 1.5, box.top - 3, 3, box.height + 6), palette.GOLD)


def _rounds_played(replay: Replay, place: int) -> float:
    number = bisect_right(replay.rounds, place)
    if not number or place == replay.end:
        return number
    start, end = [*replay.rounds, replay.end][number - 1 : number + 1]
    return number - 1 + (place - start) / (end - start)
