"""Files that an earlier release wrote still open, and play on."""

import json
import re
import shutil

import pytest

from game.content.scenario.scenarios import read_scenario
from game.core.dice.notation import Die
from game.engine.contracts.bouts import CALL
from game.engine.events import Rolled
from game.engine.ruleset import bout_on, rules_of
from game.model.components import Position
from game.play.battle.opening import open_file
from game.play.migrations import format1
from game.play.saves import saves
from game.play.user.settings import load_settings
from game.rules.tactics.fog.knowledge import Knowledge
from tests.play.formats import FIXTURES, FORMAT_1, VOCABULARY_1, finish, locked_vocabulary, start, vocabulary


def test_no_saved_record_field_or_default_has_gone_or_changed():
    assert sorted(locked_vocabulary() - vocabulary()) == [], "older saves rely on these"


def test_every_new_record_and_field_is_locked():
    assert sorted(vocabulary() - locked_vocabulary()) == [], "run: python -m tests.play.formats"


# Format 1 records that have no rewrite of their own, with the rewrite that deals with each.
REWRITTEN_WITH = {"Effect": "Edge", "Edge": "enchanted"}
REWRITTEN_WITH |= dict.fromkeys(("boons", "conditions", "rulings", "spells"), "arrived")
# Their JSON has no tag, and decodes under the new name as it is.
RENAMED = {
    "Standing": "CampaignState",
    **{name: name.lower() for name in ("Boon", "Condition", "Ruling", "Spell")},
}


def test_every_format_1_record_still_decodes_or_is_migrated():
    def record(fact):
        """The record that a fact is about. The save's own lists are facts about what they hold."""
        name = re.match(r"Saved\.\w+ holds \W+(\w+)|(\w+)", fact)
        return name[1] or name[2]

    def renamed(fact):
        return re.sub(r"\w+", lambda word: RENAMED.get(word[0], word[0]), fact)

    released = set(map(renamed, locked_vocabulary(VOCABULARY_1)))
    changed = {record(fact) for fact in released - vocabulary()}
    assert {REWRITTEN_WITH.get(name, name) for name in changed} - format1.REWRITES.keys() == set()


def test_a_format_1_scenario_opens_and_plays():
    scenario = read_scenario(FORMAT_1 / "scenario.toml")
    setup = scenario.setup
    assert (setup.name, setup.size, setup.light) == ("The toll bridge", (14, 10), "dim")
    assert (setup.options.diagonals, setup.options.max_rounds) == ("alternating", 30)
    assert [(side.name, side.controller) for side in setup.sides] == [
        ("The Watch", "person"),
        ("Toll-takers", "rush"),
    ]
    assert [recruit.name for recruit in scenario.recruits] == ["Warden Ríona", "Wren", "Bully", "Thrower"]
    assert finish(start(1)).outcome.winner in ("watch", "gang")


def test_a_format_1_character_opens():
    warden = open_file(FORMAT_1 / "character.toml")
    assert (warden.wild_card, warden.size, warden.armor, warden.shield.cover) == (True, 1, 2, 1)
    assert warden.traits["notice"] == Die(12, 1)
    assert [str(weapon.damage) for weapon in warden.weapons[:2]] == ["Str+d8", "2d4+1"]
    assert warden.edges[1].effects[0].when == ("recover",)


def test_format_1_settings_open(home):
    home.mkdir()
    shutil.copy(FORMAT_1 / "settings.json", home)
    settings = load_settings()
    assert (settings.scale, settings.speed) == (1.5, 2)
    assert [settings.policy("watch", kind) for kind in ("soak", "reroll")] == ["always", "never"]


def test_a_format_1_save_resumes_in_mid_reaction():
    battle = saves.load(FORMAT_1 / "mid-reaction.json")
    assert (battle.pending.kind, battle.pending.who) == ("soak", "warden")
    assert battle.table.world.get("warden", Position).cell == (4, 4)
    battle.submit(battle.pending.accept)
    while battle.pending.kind != "turn":
        battle.submit(battle.pending.decline)
    assert battle.table.world.get("warden", Position).cell == (2, 4), "the interrupted move goes on"
    assert finish(battle).outcome.winner in ("watch", "gang")


def test_a_format_1_save_resumes_in_mid_bout_and_keeps_its_secrets():
    battle = saves.load(FORMAT_1 / "mid-bout.json")
    warden, bully = bout_on(Knowledge(battle.table, "watch").table).fighters
    assert (battle.pending.kind, len(warden.rolls), bully.rolls) == (CALL, 1, None)
    assert finish(battle).outcome.winner in ("watch", "gang")


def test_a_format_1_saga_save_resumes_in_mid_reaction():
    battle = saves.load(FORMAT_1 / "saga-mid-reaction.json")
    table = battle.table
    assert (table.rules.id, table.options.diagonals) == ("saga", "double")
    assert (battle.pending.kind, battle.pending.who) == ("opportunity", "scoundrel")
    assert table.world.get("guardian", Position).cell == (6, 7)
    assert table.rules.status(table, "scoundrel").ladder.at == 2
    battle.submit(battle.pending.accept)
    assert table.world.get("guardian", Position).cell == (4, 7), "the interrupted move goes on"
    assert [each.left for each in table.rules.profile(table, "guardian").actions] == [True, False, True]


def test_a_finished_format_1_save_keeps_its_result_and_its_log():
    battle = saves.load(FORMAT_1 / "finished.json")
    lines = [line.text for event in battle.table.events if (line := event.tell(battle.table.world))]
    assert battle.pending is None
    assert lines[0] == "Round 1"
    assert battle.table.setup.side(battle.outcome.winner).name in lines[-1]


def test_a_format_2_save_resumes_in_the_middle_of_a_users_own_power():
    battle = saves.load(FIXTURES / "format2" / "mid-power.json")
    table = battle.table
    assert (battle.pending.kind, battle.pending.who) == ("reroll", "boss")
    stats = {who: dict(rules_of(table).profile(table, who).stats) for who in ("mage", "boss")}
    assert (stats["mage"]["Toughness"], stats["boss"]["Pace"]) == ("7 (2)", "5")
    assert any(isinstance(event, Rolled) for event in battle.submit(battle.pending.decline)), "on the table"
    assert finish(battle).outcome.winner in ("blue", "red")


@pytest.mark.parametrize("version", range(1, saves.FORMAT + 1))
def test_every_format_has_fixture_saves_and_one_is_in_mid_reaction(version):
    files = [path for path in (FIXTURES / f"format{version}").glob("*.json") if path.stem != "settings"]
    assert {json.loads(path.read_bytes())["format"] for path in files} == {version}
    battles = {path.stem: saves.load(path) for path in files}
    assert battles["mid-reaction"].pending.kind != "turn"
    for battle in battles.values():
        assert saves.decode(saves.encode(battle)).checkpoint() == battle.checkpoint()
