import json
import shutil
from pathlib import Path

import pytest

from game.content.scenario.scenarios import shipped_scenarios
from tests.content.writing import MAT, figure, write

JSON_MAP = Path(__file__).parents[1] / "fixtures" / "maps" / "loads"


def test_check_reports_a_scenario(terminal, tmp_path):
    facts = terminal.json("check ford.toml")
    assert (facts["kind"], facts["size"], facts["terrain"]) == ("scenario", [30, 20], {"low_wall": 1})
    assert facts["figures"][1] == {"id": "brute", "name": "Brute", "side": "red", "at": [9, 3]}
    write(tmp_path, MAT + figure())
    assert "warning: a battle needs figures on at least two sides" in terminal.text("check scene.toml")


def test_check_reports_a_character_with_its_warnings(terminal, tmp_path):
    facts = terminal.json("check character.toml")
    assert (facts["kind"], facts["name"], facts["toughness"]) == ("character", "Warden Ríona", 9)
    write(tmp_path, 'hindrances = ["Sneezy"]', "ann.toml")
    (warning,) = terminal.json("check ann.toml")["warnings"]
    assert warning == 'the Hindrance "Sneezy" is not in the library, and has no effect'
    assert warning in terminal.text("check ann.toml")


def test_check_reads_every_entry_of_a_library_file(terminal, home):
    (home / "library").mkdir(parents=True)
    line, cap = "check home/library/armor.toml", "[cap]\narmor = 1\n"
    write(home / "library", cap, "armor.toml")
    assert terminal.json(line) == {"kind": "library", "shelf": "armor", "ids": ["cap"], "warnings": []}
    write(home / "library", cap + '[hat]\narmor = "x"', "armor.toml")
    assert "armor.toml: hat, armor: expected a whole number" in terminal.refusal(line)


def test_check_reports_saves_and_settings(terminal, home):
    going, over = terminal.json("check mid-reaction.json"), terminal.json("check finished.json")
    assert (going["kind"], going["round"], going["over"], going["winner"]) == ("save", 1, False, None)
    assert (over["over"], over["winner"] in ("watch", "gang")) == (True, True)
    home.mkdir()
    shutil.copy("settings.json", home)
    assert terminal.json("check home/settings.json")["kind"] == "settings"


def test_a_tiled_map_saved_as_json_is_not_taken_for_a_save(terminal):
    shutil.copy(JSON_MAP / "json_map.tmj", "map.json")
    shutil.copy(JSON_MAP / "tiles.png", ".")
    assert terminal.json("check map.json")["kind"] == "map"


def test_a_shipped_scenario_is_found_by_name_unless_a_file_has_that_name(terminal, tmp_path):
    name = shipped_scenarios()[0].stem
    assert terminal.json(f"check {name}") == terminal.json(f"check maps/{name}.toml")
    write(tmp_path, MAT, f"{name}.toml")
    assert terminal.json(f"check {name}.toml")["figures"] == []


def test_moves_lists_cells_and_draws_them(terminal, tmp_path):
    write(tmp_path, MAT + figure(x=0, character="{ pace = 1 }") + figure("b", "blue", 1))
    assert terminal.json("moves scene.toml ' A '") == {"cells": [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2]]}
    assert terminal.text("moves scene.toml a").splitlines()[3].split() == ["1", "@", "."]


@pytest.mark.parametrize(("flags", "change"), [("--actions 3", -4), ("--ran", -2), ("--joker", 2)])
def test_odds_takes_the_situation_from_its_flags(terminal, flags, change):
    line = "odds ford.toml brute archer --weapon ' PISTOL'"
    plain, flagged = terminal.json(line), terminal.json(f"{line} {flags}")
    assert flagged["modifier"] == plain["modifier"] + change == sum(m["value"] for m in flagged["modifiers"])
    outcome = flagged["outcome"]
    assert outcome["none"] + outcome["shaken"] + sum(outcome["wounds"]) == pytest.approx(1)
    assert f"hit {flagged['hit']:.1%}" in terminal.text(f"{line} {flags}")


def test_a_weapon_is_named_in_any_spelling(terminal):
    line = "odds scenario.toml warden bully --weapon"
    assert "Hand crossbow" in terminal.text(f"{line} HAND_crossbow")


def test_area_takes_the_first_weapon_with_a_template(terminal):
    answer = terminal.json("area ford.toml brute --at 2.5,3.5")
    assert answer == terminal.json("area ford.toml brute --at '2.5, 3.5' --weapon grenade")
    assert answer["caught"] == ["archer"]
    assert answer["on_target"] <= answer["figures"]["archer"]["caught"] < 1
    assert "catching archer" in terminal.text("area ford.toml brute --at 2.5,3.5")


def test_simulate_counts_every_battle_and_tells_the_seed_that_repeats_it(terminal):
    answer = terminal.json("simulate ford.toml -n 3 --ai RED=Rush")
    assert sum(answer["wins"].values()) + answer["draws"] == answer["battles"] == 3
    assert list(answer["wins"]) == ["blue", "red"]
    assert terminal.json(f"simulate ford.toml -n 3 --ai red=rush --seed {answer['seed']}") == answer


def test_a_name_is_printed_as_text_and_nothing_more(terminal, tmp_path):
    name = "[bold]<b>{0} %s 龍"
    write(tmp_path, f"name = {json.dumps(name + chr(27) + '[2J', ensure_ascii=False)}\n{MAT}")
    assert f"{name} [2J\n" in terminal.text("check scene.toml")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("check gone.toml", "gone.toml: no such file"),
        ("check 'two\nlines'", "two lines: no such file"),
        ("check .", "a folder"),
        (f"check {'x' * 5000}", "cannot be read"),
        ("check settings.json", "not an Inchwise save"),
        ("check", "Missing argument"),
        ("chek ford.toml", "No such command"),
        ("check ford.toml --jsno", "No such option"),
        ("moves character.toml a", "character.toml: this is a character"),
        ("moves finished.json a", "finished.json: this is a save"),
        ("moves ford.toml brut --json", 'ford.toml: no figure has the id "brut"; did you mean "brute"?'),
        ("odds ford.toml brute archer --weapon pistl", 'Brute has no weapon "pistl"; did you mean "Pistol"?'),
        ("odds ford.toml brute archer --actions 4", "--actions"),
        ("odds ford.toml brute archer --json", "each"),
        ("odds ford.toml brute brute", ""),
        ("odds ford.toml brute archer --weapon grenade", ""),
        ("area ford.toml brute --at 3", "--at: expected two numbers"),
        ("area ford.toml brute --at nan,1", "--at: expected two numbers"),
        ("area ford.toml brute --at 1e300,-1", "map"),
        ("area ford.toml brute --at 3,3 --weapon pike", "no template"),
        ("area ford.toml brute --at 3,3 -o ford.toml", "must end in .png"),
        ("render ford.toml -o ford.toml", "must end in .png"),
        ("render ford.toml -o a.png --ppi 0", "--ppi"),
        ("render character.toml -o a.png", "this is a character"),
        ("simulate ford.toml -n 0", "-n"),
        ("simulate ford.toml --ai red", "expected SIDE=LEVEL"),
        ("simulate ford.toml --ai green=rush", 'no side "green"'),
        ("simulate ford.toml --ai red=rsh", 'did you mean "rush"?'),
    ],
    ids=lambda value: value[:50],
)
def test_bad_input_gets_status_2_and_one_line(terminal, line, words):
    assert words in terminal.refusal(line)


def test_help_lists_the_commands(terminal):
    assert {"play", "check", "render", "moves", "odds", "area", "simulate"} <= set(
        terminal.text("-h").split()
    )
