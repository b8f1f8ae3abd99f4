"""Each way of playing is shown in its own words, and long text can be read."""

import pygame
import pytest

from game.content.reading.bundled import MAPS
from game.content.scenario.scenarios import read_scenario, shipped_scenarios
from game.content.scenario.zones import cells_of
from game.ui.kit import fonts
from game.ui.kit.canvas import Canvas, Caret, Field
from game.ui.kit.text_box import text_box

STORY = "The harvest is in the barns, and the hill raiders know it. " * 4 + "Hold the bridge."


@pytest.fixture
def written(monkeypatch):
    """Every text that is drawn, on a panel or on the map."""
    texts, drawable = [], fonts._drawable
    fonts._CACHE.clear()
    monkeypatch.setattr(fonts, "_drawable", lambda text: texts.append(text) or drawable(text))
    return texts


def test_saga_counts_in_squares_and_has_no_cone_or_stream(player, written):
    player.window.start(read_scenario(MAPS / "stowaway.toml"), {})
    player.settle()
    x, y = player.where(player.battle.pending.who)
    player.click(player.cell(x + 1, y - 1))
    for tool in ("tool:survey", "tool:tape", "tool:template"):
        player.press(tool)
        player.click(player.cell(12, 14))
        player.point(player.cell(9, 14))
    assert not {"Cone", "Stream"} & set(player.labels)
    assert any(line.endswith(" sq this turn.") for line in player.log)
    assert "3 sq" in written
    assert [text for text in written if "″" in text] == []


def test_the_log_of_a_duel_counts_bouts(player):
    player.press("duel")
    player.press("start")
    assert player.log[0] == "Bout 1"


@pytest.mark.parametrize("file", shipped_scenarios(), ids=lambda file: file.stem)
def test_no_side_starts_in_the_zone_of_another(file):
    scenario = read_scenario(file)
    for side in scenario.setup.sides:
        zone = cells_of(scenario.zones, side.id)
        first = [one for one in scenario.recruits if one.arrives == 1 and one.at in zone]
        assert not first or any(one.side == side.id for one in first)


@pytest.mark.parametrize(
    ("position", "seen", "unseen"), [(0, "The harvest", "bridge"), (len(STORY), "bridge", "…")]
)
def test_a_text_box_scrolls_to_its_caret(position, seen, unseen, monkeypatch):
    canvas, lines = Canvas(pygame.Surface((300, 200)), 1, None), []
    monkeypatch.setattr(canvas, "text", lambda text, *_, **__: lines.append(text))
    canvas.caret = Caret("story", STORY, position, (0, 0))
    text_box(canvas, pygame.FRect(0, 0, 260, 66), Field("Story", STORY, print, id="story"))
    assert len(lines) == 3
    assert seen in " ".join(lines)
    assert unseen not in " ".join(lines)
