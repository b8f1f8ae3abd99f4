"""The computer knows only what its side may know, and the same battle always gets the same answer."""

import pytest

from game.ai import levels
from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import TomlTable
from game.content.savage.characters import read_character
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.events import Said
from game.play.battle.match import Match
from game.play.saves import saves
from game.play.user.settings import Settings
from game.rules.tactics.fog.event_filter import log_of
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.systems.reach import Attacked
from tests.ai.watching import choice, stage
from tests.support.cast import GRENADE, PISTOL, RIFLE, SWORD, blue, extra, fence, red, wild
from tests.support.scene import lay

both_levels = pytest.mark.parametrize("level", ["normal", "hard"])
SCREEN = [fence("wall", 12, 0, 9)]


def skirmish(level, seed=3, **setup):
    band = (wild(PISTOL, GRENADE, SWORD), extra(RIFLE), extra())
    figures = [side(f"{side.__name__}{n}", (x, 3 + n), one, bennies=2 * one.wild_card)
        for side, x in ((blue, 2), (red, 20)) for n, one in enumerate(band)]  # fmt: skip
    return Battle(lay(figures, Rng(seed), SCREEN, (24, 11), controller=level, **setup))


@pytest.mark.parametrize("level", levels.LEVELS)
@pytest.mark.parametrize("hiding", [{"fog": True}, {}])
def test_where_an_unseen_foe_stands_makes_no_difference(level, hiding):
    def answer(at, secret=True):
        conditions = ["hidden"] * (secret and not hiding)
        lurker = red("lurker", at, extra(RIFLE), *conditions)
        bot = blue("bot", (9, 4), extra(pace=12, running=4))
        scene = stage(bot, lurker, terrain=SCREEN, **(hiding if secret else {}))
        scene.table.rng = Rng(1)
        answers = [choice(scene, level)]
        scene.battle.submit(answers[0])
        return (*answers, choice(scene, level)) if type(answers[0]).__name__ == "Run" else tuple(answers)

    places = [(14, 1), (13, 7), (20, 2)]
    assert len({answer(at) for at in places}) == 1
    assert len({answer(at, secret=False) for at in places}) > 1


@both_levels
def test_neither_the_dice_to_come_nor_a_save_changes_an_answer(level):
    battle = skirmish(level)
    for _ in range(40):
        other = saves.decode(saves.encode(battle))
        other.table.rng = Rng(99)
        assert levels.LEVELS[level](other) == levels.LEVELS[level](battle)
        levels.play(battle)
        if not battle.pending:
            break


@pytest.mark.parametrize(("level", "rounds"), [("normal", 14), ("rush", 30)])
@pytest.mark.parametrize("hiding", [{"fog": True}, {}])
def test_it_searches_until_it_finds_a_foe(hiding, level, rounds):
    lurker = red("lurker", (14, 1), extra(pace=0), *["hidden"] * (not hiding))
    figures = [blue("bot", (2, 2)), lurker]
    battle = Battle(lay(figures, Rng(1), SCREEN, (24, 11), controller=level, max_rounds=rounds, **hiding))
    while battle.pending:
        levels.play(battle)
    assert any(isinstance(event, Attacked) for event in battle.table.events)


def test_thinking_in_slices_gives_the_same_battle(monkeypatch):
    monkeypatch.setattr("game.play.battle.match._SLICE", 0)
    sliced, whole, pauses = Match(skirmish("hard"), Settings()), skirmish("hard"), 0
    for _ in range(12):
        while not sliced.think():
            pauses += 1
        assert sliced.advance() == levels.play(whole)
    assert pauses > 12


@pytest.mark.parametrize("reasons", [False, True])
def test_the_log_gives_reasons_when_asked_to(reasons):
    scene = stage(blue("bot", (0, 5), extra(RIFLE, pace=0)), red("orc", (9, 5)), controller="normal")
    scene.table.rng = Rng(1)
    told = Match(scene.battle, Settings(reasons=reasons)).advance()[0]
    assert (isinstance(told, Said) and told.text.startswith("Bot picks Orc: 50% to hit")) == reasons


def test_the_reasons_of_the_unseen_are_not_told():
    figures = red("lurker", (20, 1)), blue("hero", (2, 2))
    scene = stage(*figures, terrain=SCREEN, fog=True, controller="normal")
    scene.table.rng = Rng(1)
    Match(scene.battle, Settings(reasons=True)).advance()

    def reasons(side):
        return [line for line in log_of(scene.table, Knowledge(scene.table, side)) if "since" in line.text]

    assert reasons("red")
    assert not reasons("blue")


def test_a_temperament_is_a_name_or_a_table(tmp_path):
    def read(value):
        return read_character(TomlTable(tmp_path / "orc.toml", "", {"temperament": value})).temperament

    assert (read("Guard").waits, read({"caution": 3}).caution) == (8, 3)
    with pytest.raises(BadFileError, match='did you mean "coward"'):
        read("cowrad")
