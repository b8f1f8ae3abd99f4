"""Aim, Wild Attacks and Called Shots on the command line."""

import pytest

from tests.content.writing import figure, write

GUN = '{ name = "Gun", skill = "shooting", damage = "2d6", range = [2, 4, 6] }'
HERO = f'{{ skills = {{ shooting = "d8", fighting = "d8" }}, weapons = [{GUN}, "axe"] }}'
GUARD = '{ weapons = ["axe"], worn = [{ armor = 9, covers = ["torso", "arms"] }] }'


@pytest.fixture
def line(tmp_path):
    def at(inches):
        write(tmp_path, "size = [30, 4]\n" + figure(character=HERO) + figure("b", "red", 1 + inches, GUARD))
        return "odds scene.toml a b"

    return at


def harm_per_hit(answer):
    return (1 - answer["outcome"]["none"]) / answer["hit"]


@pytest.mark.parametrize(("inches", "plain", "aimed"), [(2, 0, 2), (4, -2, 0), (6, -4, 0)])
def test_aim_cancels_range_or_else_adds_two(terminal, line, inches, plain, aimed):
    assert terminal.json(line(inches))["modifier"] == plain
    assert terminal.json(f"{line(inches)} --aim")["modifier"] == aimed


def test_extreme_range_needs_aim(terminal, line):
    assert "Aim" in terminal.refusal(line(20))
    answer = terminal.json(f"{line(20)} --aim")
    assert (answer["band"], {"source": "Extreme range", "value": -8} in answer["modifiers"]) == (
        "extreme",
        True,
    )


def test_a_wild_attack_hits_more_often_and_harder(terminal, line):
    plain, wild = (terminal.json(f"{line(1)} --weapon axe {flag}") for flag in ("", "--wild"))
    assert wild["modifier"] == plain["modifier"] + 2
    assert harm_per_hit(wild) > 1.3 * harm_per_hit(plain)


@pytest.mark.parametrize(
    ("location", "penalty", "bare"),
    [
        ("limb", -2, False),
        ("arm", -2, False),
        ("LEG", -2, True),
        ("hand", -4, False),
        ("head", -4, True),
        ("vitals", -4, False),
    ],
)
def test_a_called_shot_takes_its_penalty_and_meets_the_armour_worn_there(
    terminal, line, location, penalty, bare
):
    answer = terminal.json(f"{line(2)} --called {location}")
    assert (answer["modifier"], harm_per_hit(answer) > 0.7) == (penalty, bare)


@pytest.mark.parametrize(
    ("inches", "flags", "words"),
    [
        (2, "--called haed", '--called: no location "haed"; did you mean "head"?'),
        (1, "--weapon axe --aim", "--aim: Axe is not a ranged weapon"),
        (2, "--wild", "melee"),
    ],
)
def test_a_flag_that_does_not_suit_is_refused(terminal, line, inches, flags, words):
    assert words in terminal.refusal(f"{line(inches)} {flags}")
