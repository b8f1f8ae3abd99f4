"""A scene's draft is restored from the scene's copies when its originals have moved."""

import PIL.Image

from game.content.editing.drafts import open_draft
from game.core.dice.rng import Rng
from game.play.battle.sandbox import Sandbox
from game.play.user.settings import Settings

SCENE = """
map = "crypt_10x6.png"
figure = [{ side = "a", at = [1, 1], character = "zoe.toml" }, { side = "b", at = [5, 1], character = "orc" }]
"""


def test_a_draft_opens_and_saves_after_its_map_and_character_have_moved(tmp_path):
    (folder := tmp_path / "downloads").mkdir()
    PIL.Image.new("RGB", (200, 120)).save(folder / "crypt_10x6.png")
    (folder / "zoe.toml").write_text('name = "Zoe"')
    (folder / "scene.toml").write_text(SCENE)
    sandbox = Sandbox(open_draft(folder / "scene.toml"), Settings(), Rng(1))
    sandbox.save("Crypt")
    sandbox.edit(sandbox.draft.changed(light="dark"))
    work = sandbox.work
    folder.rename(tmp_path / "elsewhere")

    restored = Sandbox(work.state.draft(work.file), Settings(), Rng(1))
    restored.resume(work.state, work.file)
    restored.save("Crypt")
    scenario = open_draft(work.file.path).scenario
    assert (scenario.setup.size, scenario.setup.light) == ((10, 6), "dark")
    assert [recruit.name for recruit in scenario.recruits] == ["Zoe", "Orc"]
