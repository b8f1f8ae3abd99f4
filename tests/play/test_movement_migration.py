"""A format 1 battle that was saved in the middle of a run goes on running, and still replays."""

import json

from msgspec import convert

from game.model.world import World
from game.play.migrations import format1
from game.play.saves import saves
from game.rules.savage.movement.moving import Move
from game.rules.savage.movement.pace import Run
from game.rules.tactics.basics import EndTurn
from tests.support.cast import blue, red
from tests.support.scene import Scene, east


def as_format_1(battle):
    """It logged no reset of Pace, and kept the running die's result in the figure's turn."""
    saved = json.loads(saves.encode(battle))["battle"]
    saved["events"] = [event for event in saved["events"] if event["is"] != "pace_reset"]
    for parts in saved["pieces"].values():
        parts[:] = [{"is": "turn", "run": it["inches"]} if it["is"] == "running" else it for it in parts]
    return saved


def components(pieces):
    return {who: {type(part): part for part in parts} for who, parts in pieces.items()}


def test_a_run_survives_and_the_last_turns_pace_does_not():
    scene = Scene(blue("hero", (5, 5)), red("orc", (20, 5)))
    scene.do(Move(east((5, 5), 2)))
    scene.do(EndTurn())
    scene.do(Run(), 3)
    saved = convert(format1.battle(as_format_1(scene.battle)), saves.layout(), str_keys=True)
    replayed = World(saved.start)
    for event in saved.events:
        event.apply(replayed)
    assert components(saved.pieces) == components(replayed.snapshot())
    assert components(saved.pieces) == components(scene.table.world.snapshot())
