import json
import os
import zlib

import pytest

from game.ai.levels import LEVELS
from game.content.reading.bundled import map_path
from game.content.reading.errors import BadFileError
from game.content.scenario.scenarios import read_scenario, shipped_scenarios
from game.engine.battle import Battle
from game.play.battle.starting import lay_table
from game.play.saves import saves
from game.play.saves.save_paths import saves_folder, saves_in
from tests.play.forgery import resealed
from tests.play.formats import FORMAT_1, finish, start

SAVE = (FORMAT_1 / "mid-reaction.json").read_text(encoding="utf-8")


def refusal(text):
    with pytest.raises(BadFileError) as caught:
        saves.decode(text, "mine.json")
    assert caught.value.file == "mine.json"
    return str(caught.value)


def test_saving_and_loading_at_every_decision_changes_nothing():
    battle = start(5)
    while battle.pending:
        loaded = saves.decode(saves.encode(battle))
        assert loaded.pending == battle.pending
        battle = loaded
        battle.submit(LEVELS["rush"](battle))
    assert battle.table.events == finish(start(5)).table.events


def test_a_save_finds_a_shipped_map_wherever_the_game_is_installed(tmp_path):
    saves.save(Battle(lay_table(read_scenario(shipped_scenarios()[0]))), tmp_path / "a.json")
    reference = saves.load(tmp_path / "a.json").table.setup.map
    assert reference.startswith("shipped:")
    assert map_path(reference).is_file()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_survives_an_editor_that_only_reformats_it(tmp_path, encoding):
    text = json.dumps(json.loads(SAVE), indent=2).replace("\n", "\r\n")
    (tmp_path / "a.json").write_bytes(text.encode(encoding))
    assert saves.load(tmp_path / "a.json").pending.kind == "soak"


def test_an_untouched_save_opens_however_its_writer_spelled_its_text():
    body = json.dumps(json.loads(SAVE)["battle"], ensure_ascii=True)
    text = (
        f'{{"kind": "inchwise save", "format": 1, "checksum": {zlib.crc32(body.encode())}, "battle": {body}}}'
    )
    assert saves.decode(text).pending.kind == "soak"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not JSON"),
        (SAVE[: len(SAVE) // 2], "truncated"),
        ("[1, 2]", "Expected `object`"),
        ('{"name": "shopping"}', "not an Inchwise save"),
        ('{"kind": "inchwise save", "format": 1}', "checksum"),
        ('{"kind": ' + "[" * 100_000, "nested too deeply"),
        (SAVE.replace("Warden", "Wanden"), "checksum: the save is damaged, or was edited"),
        (SAVE.replace('"format":1', '"format":3'), "format: 3 is from a newer Inchwise"),
        (SAVE.replace('"format":1', '"format":true'), "true is not a format number"),
    ],
    ids=lambda value: value[:24],
)
def test_a_damaged_or_newer_save_is_refused(text, words):
    assert words in refusal(text)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda b: b["setup"].update(rules="chess"), 'lacks the rule set "chess"'),
        (lambda b: b["setup"].update(rules="saga"), "parts do not agree"),
        (lambda b: b["setup"]["sides"][1].update(controller="expert"), 'lacks the controller "expert"'),
        (lambda b: b["setup"]["terrain"][0].update(kind="lava"), 'lacks the terrain kind "lava"'),
        (lambda b: b["setup"].update(size=[501, 5]), "battle.setup.size[0]"),
        (lambda b: b["events"].append({"is": "teleported"}), "from a newer Inchwise"),
        (lambda b: b["pieces"].update(bully=[]), "battle.pieces.bully"),
        (lambda b: b["pieces"].pop("warden"), "parts do not agree"),
        (lambda b: b.update(stack=[]), "parts do not agree"),
        (lambda b: b.update(fortune="luck"), "parts do not agree"),
        (lambda b: b["pieces"].update({str(n): [] for n in range(500)}), "limit of 500 figures"),
    ],
)
def test_a_save_with_a_true_checksum_must_still_make_sense(change, words):
    document = json.loads(SAVE)
    change(document["battle"])
    assert words in refusal(resealed(document))


@pytest.mark.parametrize("title", ["../../up", "a\\b:c", "..", "", "CON", "nul.txt", "AutoSave", "😀" * 300])
def test_any_title_names_an_ordinary_file_in_the_saves_folder(title):
    path = saves.save_path(title)
    saves.save(start(1), path)
    assert saves_in(saves_folder()) == [path]
    assert path.name.lower().split(".")[0] not in ("autosave", "con", "nul", "")


def test_saved_games_come_newest_first():
    assert saves_in(saves_folder()) == []
    for age, title in enumerate(("b", "c", "a")):
        saves.save(start(1), saves.save_path(title))
        os.utime(saves.save_path(title), (0, 10**9 - age * 60))
    assert [path.stem for path in saves_in(saves_folder())] == ["b", "c", "a"]
