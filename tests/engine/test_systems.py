"""Systems own their components, run in phases, and can be added to a rule set without touching the others."""

import ast
import dataclasses
import random
import sys
from pathlib import Path

import pytest

import game
from game.core.dice.modifiers import Modifier
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.steps import Moment
from game.engine.systems import Phase, System
from game.model.world import World
from game.rules.catalogue import RULE_SETS
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.movement.moving import Move
from game.rules.savage.movement.pace import Run
from game.rules.tactics.basics import EndTurn
from game.rules.tactics.systems.contexts import AtFigure
from game.rules.tactics.systems.movement import is_running, stride_of
from tests.support.cast import PISTOL, blue, extra, red
from tests.support.invariants import rush
from tests.support.random_saga import random_saga_table
from tests.support.random_scenes import random_table
from tests.support.scene import Scene, east


def home_of(module):
    """A shared system is one file, unless that is named `system`. A rule set's own is a topic's package."""
    return module.removesuffix(".system") if ".tactics." in module else module.rpartition(".")[0]


SOURCE = Path(game.__file__).parent
HOMES = {
    component.__name__: home_of(type(system).__module__)
    for rules in RULE_SETS.values()
    for system in rules.systems
    for component in system.owns
}
CENSOR = "game.rules.tactics.fog.knowledge"  # edits only its own copy of the table


def at_home(component, module):
    return f"{module}.".startswith(f"{HOMES[component]}.")


def writes_in_source():
    """Each owned component that is named in a call to put, change or drop, with the module that calls."""
    for path in SOURCE.rglob("*.py"):
        if "world" not in (text := path.read_text(encoding="utf-8")):
            continue
        module = ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts)
        for call in ast.walk(ast.parse(text)):
            if isinstance(call, ast.Call) and getattr(call.func, "attr", "") in ("put", "change", "drop"):
                named = {getattr(getattr(part, "func", part), "id", "") for part in call.args}
                yield from ((component, module) for component in named & HOMES.keys())


def test_only_its_owner_has_code_that_writes_a_component():
    writes = set(writes_in_source())
    assert {"Position", "Mounted", "PaceSpent", "Running", "Doors", "Scenery"} <= {name for name, _ in writes}
    assert [write for write in sorted(writes) if not at_home(*write) and write[1] != CENSOR] == []


@pytest.mark.parametrize("lay", [random_table, random_saga_table])
def test_in_play_an_owned_component_is_written_only_by_its_owner_during_an_event(lay, monkeypatch):
    table, writes = lay(random.Random(1)), set()

    def watched(write):
        def record(world, who, part):
            kind, frame, callers = part if isinstance(part, type) else type(part), sys._getframe(1), []
            while world is table.world and kind.__name__ in HOMES and frame:
                callers.append((frame.f_globals["__name__"], isinstance(frame.f_locals.get("self"), Event)))
                frame = frame.f_back
            if callers:
                module = next(name for name, _ in callers if name != World.__module__)
                writes.add((kind.__name__, module, any(in_event for _, in_event in callers)))
            write(world, who, part)

        return record

    monkeypatch.setattr(World, "put", watched(World.put))
    monkeypatch.setattr(World, "drop", watched(World.drop))
    battle = Battle(table)
    while battle.pending and table.clock.round < 4:
        battle.submit(rush(battle))
    assert {"Position", "Facing", "PaceSpent"} <= {name for name, _, _ in writes}
    assert [write for write in writes if not (at_home(*write[:2]) and write[2])] == []


def scene_with(*systems, figures):
    scene = Scene(*figures)
    rules = scene.table.rules
    scene.table.rules = dataclasses.replace(rules, systems=rules.systems | set(systems))
    scene.battle.restore(scene.battle.checkpoint())
    return scene


class Listener(System):
    moments = ("left_reach", "moved", "round_end")

    def __init__(self, heard):
        self.heard = heard

    def react(self, table, moment):
        self.heard.append((type(self).__name__, moment.kind, moment.who, moment.by))
        return ()


def test_systems_react_in_the_order_of_their_phases_and_then_of_their_names():
    heard, phases = [], {"Ant": Phase.FOG, "Cat": Phase.MISSIONS, "Bee": Phase.MISSIONS}
    systems = [type(name, (Listener,), {"phase": phase})(heard) for name, phase in phases.items()]
    scene = scene_with(*systems, figures=[blue("hero", (5, 5)), red("orc", (9, 5))])
    Moment("round_end").run(scene.table)
    assert [name for name, *_ in heard] == ["Bee", "Cat", "Ant"]


def test_a_walk_announces_leaving_a_foes_reach_and_then_its_end():
    heard = []
    scene = scene_with(Listener(heard), figures=[blue("hero", (5, 5)), red("orc", (4, 5))])
    scene.do(Move(east((5, 5), 3)))
    assert [moment[1:] for moment in heard] == [("left_reach", "orc", "hero")]
    scene.do(scene.battle.pending.decline)
    assert [moment[1:] for moment in heard[1:]] == [("moved", "hero", "")]


def test_a_new_system_adds_its_line_to_the_odds_after_those_of_the_board():
    class Wind(System):
        contexts = (AtFigure,)

        def modifiers(self, table, context):
            return [Modifier("Wind", -1)] if context.band else []

    scene = scene_with(Wind(), figures=[blue("hero", (5, 5), extra(PISTOL)), red("orc", (20, 5))])
    assert list(scene.modifiers(Attack(0, "orc")).items()) == [("Long range", -4), ("Wind", -1)]


def test_pace_and_running_are_reset_when_the_turn_ends():
    scene = Scene(blue("hero", (5, 5)), red("orc", (20, 5)))
    scene.do(Run(), 3)
    scene.do(Move(east((5, 5), 8)))
    assert (stride_of(scene.table, "hero").spent, is_running(scene.table, "hero")) == (8, True)
    scene.do(EndTurn())
    assert (stride_of(scene.table, "hero").spent, is_running(scene.table, "hero")) == (0, False)
