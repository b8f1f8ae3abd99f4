"""Random battles, played on what each side knows, and watched by each side."""

import os
import random

import pytest
from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.decisions import TURN
from game.model.components import Figure
from game.play.battle.match import Match
from game.play.user.settings import Settings
from game.rules.tactics.fog.event_filter import log_of
from game.rules.tactics.fog.knowledge import Knowledge
from game.ui.table.animator import Animator
from tests.support.random_play import candidates, pick
from tests.support.random_saga import random_saga_table
from tests.support.random_scenes import arcane_table, armed_table, random_table

SOAK = int(os.environ.get("INCHWISE_SOAK", "1"))


@pytest.mark.parametrize("seed", range(5 * SOAK))
def test_a_foe_that_was_never_seen_is_never_named(seed):
    rng = random.Random(seed)
    table = (random_table, arcane_table, armed_table, random_saga_table, random_saga_table)[seed % 5](rng)
    table.setup = replace(table.setup, options=replace(table.options, fog=seed % 7 != 6))
    for number, (who, _) in enumerate(table.world.each(Figure)):
        table.world.change(who, Figure, name=f"<{number}>")
    side = table.setup.sides[0].id
    animator, match = Animator(table, side), Match(Battle(table), Settings())
    never_seen, events, tried = set(animator.knowledge.unseen), list(table.events), set()
    for _ in range(40):
        animator.play(events)
        while animator.busy:
            animator.update(0.1)
            never_seen &= animator.knowledge.unseen
            for who, _ in animator.shown.world.each(Figure):
                table.rules.profile(animator.shown, who)
        if not (pending := match.battle.pending):
            return
        said = " ".join(
            line.text + line.detail for line in (*animator.log, *log_of(table, Knowledge(table, side)))
        )
        assert not [who for who in never_seen if table.name(who) in said]
        knowledge = Knowledge(table, pending.side)
        known = knowledge.battle(match.battle)
        answer = pick(known, candidates(known, rng), rng, tried) if pending.kind == TURN else pending.accept
        tried.add(type(answer))
        known.preview(answer)
        events = match.attempt(answer, knowledge)
