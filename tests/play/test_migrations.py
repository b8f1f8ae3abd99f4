"""Battles that the first release saved in random play open as they were, and play on.

The fixture holds each save with what that release showed for it. It cannot be written again.
"""

import json
import lzma

import pytest
from msgspec import convert

from game.ai.levels import LEVELS
from game.content.reading.errors import BadFileError
from game.content.savage.campaign_files import SHIPPED
from game.content.savage.campaigns import PARTY, read_campaign
from game.engine.ruleset import rules_of
from game.model.components import Figure
from game.play.savage.campaign_run import CampaignRun
from game.play.saves import saves
from game.play.saves.save_paths import progress_path
from game.play.user.recovery import read_work
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Character
from game.rules.savage.harm.injuries import injuries_of
from game.rules.tactics.missions.victory import EndBattle
from tests.play.formats import FIXTURES
from tests.support.casters import power
from tests.support.invariants import assert_reloads, assert_replays

PLAYED = json.loads(lzma.decompress((FIXTURES / "format1-played.json.xz").read_bytes()))


def shown(table, who):
    profile = rules_of(table).profile(table, who)
    return {
        "badges": [badge.icon for badge in rules_of(table).status(table, who).badges],
        "numbers": [value for _, value in profile.stats],
        "injuries": dict(profile.lines).get("Injuries", ""),
    }


@pytest.mark.parametrize("name", PLAYED["battles"])
def test_a_format_1_battle_opens_as_it_was_and_plays_on(name):
    then = PLAYED["battles"][name]
    battle = saves.decode(then["save"])
    table, pending = battle.table, battle.pending
    assert (pending and [pending.kind, pending.who]) == then["asks"]
    assert sum(event.tell(table.world) is not None for event in table.events) == then["log_lines"]
    assert {who: shown(table, who) for who, _ in table.world.each(Figure)} == then["figures"]
    for _ in range(3):
        if battle.pending:
            battle.submit(battle.pending.accept if battle.entry else LEVELS["rush"](battle))
    assert_replays(battle)
    assert_reloads(battle)


def test_format_1_injuries_go_on_from_the_fight_to_the_camp():
    campaign = read_campaign(SHIPPED / "bell.toml")
    progress_path(campaign.file).parent.mkdir(parents=True)
    progress_path(campaign.file).write_text(PLAYED["progress"], encoding="utf-8")
    run = CampaignRun.resume(campaign)
    run.fight.interject([EndBattle(PARTY)])
    run.finish_fight()
    assert injuries_of(sheet(run.camp.table, "party 1")) == ["leg: Slow (permanent)"]
    assert all(edge.kind != "injury" for edge in run.camp.table.world.get("party 1", Character).edges)


def draft(tmp_path, effect):
    state = {"name": "Mage", "traits": {}, "powers": [{"name": "Zap", "effect": effect, "points": 1}]}
    work = {"kind": "character", "name": "Mage", "file": None, "state": state, "format": 1}
    (tmp_path / "draft.json").write_text(json.dumps(work), encoding="utf-8")
    return tmp_path / "draft.json"


def test_a_format_1_draft_gets_the_data_of_its_powers(tmp_path):
    state = read_work(draft(tmp_path, "bolt")).state
    assert convert(state, Character).powers[0].forms == power("bolt").forms


def test_a_format_1_file_that_cannot_be_migrated_is_refused_by_name(tmp_path):
    with pytest.raises(BadFileError, match=r"draft\.json: state: damaged"):
        read_work(draft(tmp_path, "moths"))
