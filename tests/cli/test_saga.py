"""The commands, under Saga d20."""

import shutil
from itertools import product
from pathlib import Path

import pytest

HOLD = Path(__file__).parents[1] / "fixtures" / "saga.toml"
RIFLE = [sum(dice) + 3 for dice in product(range(1, 9), repeat=3)]  # 3d8, and half of level 6


@pytest.fixture(autouse=True)
def hold(terminal, tmp_path):
    return Path(shutil.copy(HOLD, tmp_path))


def share(counts):
    return sum(map(counts, RIFLE)) / len(RIFLE)


def test_odds_are_those_of_every_die_counted_out(terminal):
    answer = terminal.json("odds saga.toml gunner robot")
    assert [answer[key] for key in ("distance", "band", "cover")] == [9, "point_blank", "medium"]
    assert (answer["target_number"], answer["modifier"], answer["threshold"]) == (14 + 5, 6 + 2, 15)
    assert (answer["hit"], answer["critical"]) == pytest.approx((0.5, 0.05))
    out = 0.45 * share(lambda damage: damage >= 20) + 0.05 * share(lambda damage: 2 * damage >= 20)
    past = 0.45 * share(lambda damage: damage > 15) + 0.05 * share(lambda damage: 2 * damage > 15)
    assert answer["outcome"] == pytest.approx(
        {"none": 0.5, "hurt": 0.5 - past, "step": past - out, "out": out}
    )
    assert (answer["past_threshold"], answer["killing_blow"]) == pytest.approx((past, out))
    assert answer["mean_damage"] == pytest.approx(0.55 * 16.5)


def test_the_flags_and_the_threshold_option_count(terminal, hold):
    line = "odds saga.toml gunner robot"
    assert terminal.json(f"{line} --aim")["target_number"] == 14
    assert terminal.json(f"{line} --rapid")["modifier"] == 6
    usual = terminal.json(line)["past_threshold"]
    hold.write_text(hold.read_text() + '[options]\nthreshold = "meets"\n')
    assert terminal.json(line)["past_threshold"] - usual == pytest.approx(0.45 * share((15).__eq__))


def test_autofire_covers_four_squares_and_a_grenade_spares_no_friend(terminal):
    answer = terminal.json("area saga.toml gunner --at 12.2,2.9 -o area.png")
    assert (answer["caught"], answer["on_target"], answer["friendly_fire"]) == (["robot"], 1, 0)
    # d20+3 against 19 behind the wall, where a miss does nothing.
    assert sum(answer["figures"]["robot"][key] for key in ("hurt", "step", "out")) == pytest.approx(0.25)
    assert terminal.json("area saga.toml gunner --at 13,3")["caught"] == []
    thrown = terminal.json("area saga.toml gunner --at 7,7 --weapon grenade")
    assert (thrown["caught"], thrown["friendly_fire"]) == (["guardian", "scoundrel"], 1)


def test_a_walk_is_one_move_action_with_diagonals_doubled(terminal):
    cells = terminal.json("moves saga.toml gunner")["cells"]
    assert cells == [[x, y] for x in range(16) for y in range(10) if abs(x - 2) + abs(y - 2) <= 6]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("odds saga.toml gunner robot --joker", "--joker does not apply"),
        ("odds saga.toml gunner robot --actions 1", "--actions does not apply"),
        ("odds ford.toml archer brute --rapid", "--rapid does not apply"),
        ("odds saga.toml gunner robot --weapon grenade", "corner of the grid"),
        ("area saga.toml guardian --at 7,7", "has no area attack"),
        ("export guardian", "a character for Saga d20"),
    ],
)
def test_what_does_not_apply_is_refused(terminal, line, words):
    assert words in terminal.refusal(line)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('character = "guardian"', 'character = "knight"', "a character for Savage Worlds"),
        ('character = "guardian"', 'character = "character.toml"', "a character for Savage Worlds"),
        ("damage = 9", "wounds = 1", 'unknown key "wounds"'),
        ("damage = 9", "damage = 900", "damage: "),
        ("damage = 9", 'rides = "gunner"', 'unknown key "rides"'),
        ("track = 2", "track = 5", "track: 5 steps would leave"),
        ('"poison"', '"shaken"', 'unknown value "shaken"'),
    ],
)
def test_a_figure_of_the_other_rules_is_refused_with_its_place(terminal, hold, old, new, words):
    hold.write_text(hold.read_text().replace(old, new))
    refusal = terminal.refusal("check saga.toml")
    assert refusal.startswith("saga.toml: figure ")
    assert words in refusal


def test_an_option_of_the_other_rules_is_warned_of(terminal, hold):
    hold.write_text(hold.read_text() + "[options]\ndeviation_cap = true\n")
    assert terminal.json("check saga.toml")["warnings"] == [
        'options: "deviation_cap" has no effect under Saga d20'
    ]


def test_a_character_is_checked_but_joins_no_warband_or_campaign(terminal):
    Path("ana.toml").write_text(
        'rules = "saga"\nclass = "soldier"\nlevel = 6\nscores = { constitution = 12 }'
    )
    facts = terminal.json("check ana.toml")
    assert (facts["kind"], facts["rules"], facts["fortitude"]) == ("character", "saga", 10 + 6 + 1 + 2)
    assert "only Savage Worlds" in terminal.refusal("export ana.toml")
    Path("band.toml").write_text('member = ["ana.toml"]')
    assert "a character for Saga d20" in terminal.refusal("check band.toml")
    Path("tale.toml").write_text('member = ["knight"]\n[[fight]]\nscenario = "saga.toml"')
    assert "campaigns are for Savage Worlds" in terminal.refusal("check tale.toml")


def test_a_bare_mat_is_given_saga_figures_and_simulated(terminal):
    Path("bare.toml").write_text('rules = "saga"\nsize = [12, 8]')
    answer = terminal.json("simulate bare.toml -n 1 --seed 1 --cores 1 --ai blue=rush")
    assert {"guardian", "sentry_robot_1"} <= answer["figures"].keys()
    assert sum(answer["wins"].values()) == 1
