"""Saving a scene that was written by hand keeps its comments and layout."""

import pytest
from msgspec import structs

from game.content.editing import figure_edits, scene_edits
from game.content.editing.drafts import open_draft, scenarios_folder
from game.content.scenario.scenarios import read_scenario
from game.core.dice.rng import Rng
from game.play.battle.sandbox import Sandbox
from game.play.user.own_scenarios import own_scenarios
from game.play.user.settings import Settings

TYPED = """\
# Session 3: the mill

Name = 'The mill'   # working title
size = [ 12, 12 ]

# The north wall
[[terrain]]
kind = "wall"
line = [[0, 2], [8, 2]]  # stone

# The lookout
[[figure]]
side = "red"
at = [1, 5]  # asleep
character = "orc"

# The pond
[[terrain]]
kind = "water"  # waist deep
area = [
  [9, 9],  # the jetty
  [11, 9],
  [11, 11],
]

# The cook
[[figure]]
side = "red"
at = [2, 5]  # by the fire
character = "orc"

# Loot: 30 gold
"""


@pytest.fixture
def file():
    scenarios_folder().mkdir(parents=True)
    (path := scenarios_folder() / "MILL.TOML").write_text(TYPED)
    return path


def save(file, change):
    sandbox = Sandbox(open_draft(file), Settings(), Rng(1))
    sandbox.edit(change(sandbox.draft))
    sandbox.save("The mill")
    assert read_scenario(file).recruits == sandbox.draft.scenario.recruits
    assert read_scenario(file).setup == sandbox.draft.scenario.setup
    return file.read_text()


def test_every_line_that_was_not_edited_stays_in_its_order(file):
    lines = iter(save(file, lambda draft: figure_edits.move(draft, ["orc_1"], (0, 1))).splitlines())
    assert [line for line in TYPED.replace("[1, 5]", "[1, 6]").splitlines() if line not in lines] == []


def test_a_figure_keeps_its_own_comments_when_it_moves_to_a_deleted_twins_place(file):
    text = save(
        file, lambda draft: figure_edits.move(figure_edits.delete(draft, ["orc_1"]), ["orc_2"], (-1, 0))
    )
    assert '# The cook\n[[figure]]\nside = "red"\nat = [1, 5]  # by the fire\n' in text
    assert "# The lookout\n# asleep\n\n# The pond" in text


def test_terrain_keeps_its_comments_when_it_is_changed_or_cut(file):
    def change(draft):
        draft = scene_edits.alter(draft, "terrain", 1, kind="pit")
        return scene_edits.add_piece(draft, {"kind": "door", "line": [[3, 2], [4, 2]]})

    text = save(file, change)
    assert '# The north wall\n[[terrain]]\nkind = "wall"\nline = [[0, 2], [3, 2]]  # stone\n' in text
    assert '# The pond\n[[terrain]]\nkind = "pit"  # waist deep\narea = [\n  [9, 9],  # the jetty\n' in text


def test_saving_again_with_no_edit_changes_nothing(file):
    texts = [save(file, lambda draft: draft) for _ in range(3)]
    assert texts[1] == texts[2]


def test_a_file_in_capitals_is_listed_and_saved_back_and_a_hidden_one_is_not_listed(file):
    file.with_name("._mill.toml").write_bytes(b"\0")
    save(file, lambda draft: draft.changed(light="dim"))
    assert own_scenarios() == [file]


@pytest.mark.parametrize("cap", [True, False])
@pytest.mark.parametrize("miss", ["deviate", "fizzle"])
def test_options_are_kept_whichever_are_the_usual_ones(file, cap, miss):
    options = structs.replace(read_scenario(file).setup.options, deviation_cap=cap, cone_miss=miss)
    save(file, lambda draft: scene_edits.set_options(draft, options))
    save(file, lambda draft: draft.changed(light="dim"))
    assert read_scenario(file).setup.options == options
