"""How often each lesson of the guided battle comes up, for a player who follows the cards.

python -m tests.bench.guide [SEEDS [STRAYS]]    STRAYS: how many random answers the player gives first
"""

import random
import sys
from collections import Counter
from statistics import median

from game.ai.levels import LEVELS
from game.content.library.lessons import GUIDED_BATTLE, course
from game.content.scenario.scenarios import read_scenario
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.contracts.refereeing import HitStaged
from game.play.battle.match import Match
from game.play.battle.starting import lay_table
from game.play.savage.guide import Guide
from game.play.user.settings import Settings
from game.rules.tactics.basics import EndTurn
from game.rules.tactics.systems.position import base_of, foes_of
from tests.support.random_play import candidates, pick


def _attempts(battle, guide, card, offers):
    """What the card asks for; with the lessons over, the carbine at any foe."""
    table, named = battle.table, {offer.label.split()[0]: offer for offer in offers if offer.menu == "attack"}
    if battle.pending.options:
        yield battle.pending.accept if battle.pending.kind == "soak" else battle.pending.decline
    elif card.cell:
        yield from (offer.at_cell(card.cell) for offer in offers if offer.at_cell)
    elif card.id == "shaken":
        yield from (offer.action for offer in offers if offer.label == "End Shaken")
        yield EndTurn()
    elif card.id in ("spent", "stranded"):
        yield EndTurn()
    elif card.id == "grenade" and "Grenade" in named:
        yield named["Grenade"].at_point(base_of(table, guide.figure(card)).centre)
    elif card.id == "shoot" and "Carbine" in named:
        yield named["Carbine"].at_foe(guide.figure(card))
    elif card.id == "finish":
        if "Carbine" in named:
            yield from map(named["Carbine"].at_foe, foes_of(table, battle.pending.who))
        yield LEVELS["rush"](battle)


def play(scenario, seed, strays):
    """The battle as it ended, and what happened in it."""
    battle, rng, noted = Battle(lay_table(scenario, Rng(seed))), random.Random(seed), set()
    match, guide = Match(battle, Settings()), Guide(battle)
    while battle.pending and battle.table.clock.round < 50:
        if not match.waits_on_person:
            match.advance()
            continue
        card = guide.card(offers := battle.offers())
        noted.add(card and card.id)
        if strays > 0:
            strays -= 1
            match.answer(pick(battle, candidates(battle, rng), rng, set()))
        elif card and card.staged:
            match.override(guide.staged_hit())
        elif answer := next((a for a in _attempts(battle, guide, card, offers) if not battle.check(a)), None):
            match.answer(answer)
        else:
            noted.add(f"had to skip {card.id}")
            guide.close(card)
    noted |= {"hit staged" for event in battle.table.events if isinstance(event, HitStaged)}
    return battle, noted


def main(seeds=200, strays=0):
    scenario, tally, rounds = read_scenario(GUIDED_BATTLE), Counter(), []
    for seed in range(seeds):
        battle, noted = play(scenario, seed, strays)
        tally.update(filter(None, noted))
        tally["every lesson"] += noted >= {lesson.id for lesson in course().lesson}
        tally[f"won by {battle.outcome.winner}" if battle.outcome else "unfinished"] += 1
        rounds.append(battle.table.clock.round)
        if len(rounds) % 20 == 0 or len(rounds) == seeds:
            print(f"of {len(rounds)}: {dict(tally)}", flush=True)
            print(f"rounds: median {median(rounds)}, most {max(rounds)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
