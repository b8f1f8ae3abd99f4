import pygame

from game.cli.app import run
from game.content.reading.bundled import MAPS
from game.play.saves.save_paths import saves_folder
from game.play.user.settings import settings_path
from game.ui.menus.menu import Menu
from tests.ui.player import Player


def test_a_battle_is_saved_under_a_typed_name_and_loaded_again(practice):
    practice.click(practice.cell(4, 6))
    log = practice.log
    practice.key(pygame.K_s, pygame.KMOD_CTRL)
    practice.send(pygame.Event(pygame.TEXTINPUT, text="../my <fight>"))
    practice.key(pygame.K_RETURN)
    assert (saves_folder() / "_my _fight_.json").is_file()

    practice.click(practice.cell(5, 6))
    for id in ("menu", "load", "battle:_my _fight_"):
        practice.press(id)
    assert (practice.where("hero"), practice.log) == ((4, 6), log)


def test_the_next_launch_continues_from_the_autosave(practice):
    practice.click(practice.cell(4, 6))
    later = Player()
    later.press("continue")
    assert (later.where("hero"), later.log) == ((4, 6), practice.log)


def test_a_bad_file_gets_the_same_message_as_on_the_command_line(player, tmp_path, capsys):
    (file := tmp_path / "bad.toml").write_text(
        'size = [9, 9]\n[[figure]]\nside = "a"\nat = [1, 1]\ncharcter = "orc"'
    )
    player.drop(file)
    assert run(["check", str(file)]) == 2
    assert player.dialog.text == capsys.readouterr().err.strip()
    assert all(part in player.dialog.text for part in ("bad.toml", "figure 1", 'did you mean "character"'))
    player.press("ok")
    assert isinstance(player.scene, Menu)


def test_a_scenario_is_found_by_browsing_folders(player, tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    for number in range(20):
        (tmp_path / "mine" / f"{number:02}.toml").write_text(f'name = "Field {number}"\nsize = [12, 8]')
    monkeypatch.chdir(tmp_path)
    for id in ("open_file", "file:mine/", "page_down", "file:19.toml", "start"):
        player.press(id)
    assert player.battle.table.setup.name == "Field 19"


def test_a_map_with_no_figures_is_playable(player):
    player.drop(MAPS / "yard.tmx")
    player.press("start")
    assert player.battle.pending.side == "blue"


def test_a_save_whose_map_has_gone_opens_on_a_plain_mat(player, tmp_path):
    (file := tmp_path / "field.tmx").write_text(
        '<map orientation="orthogonal" width="12" height="8" tilewidth="16" tileheight="16"/>'
    )
    player.drop(file)
    player.press("start")
    file.unlink()
    later = Player()
    later.press("continue")
    assert "field.tmx: no such file" in later.dialog.text
    assert later.log == player.log


def test_an_autosave_that_cannot_be_written_says_so_once(player, home):
    home.write_text("a file where the folder should be")
    player.press("new_battle")
    player.press("start")
    assert "cannot be written" in player.dialog.text
    player.press("ok")
    for _ in range(3):
        player.play_a_step()
    assert player.dialog is None


def test_settings_are_kept_for_the_next_launch(practice):
    for id in ("menu", "settings", "speed:2.0", "free_attack:never", "done"):
        practice.press(id)
    settings = Player().window.settings
    assert (settings.speed, settings.policy("blue", "free_attack")) == (2, "never")


def test_damaged_settings_are_named_and_left_alone(home):
    home.mkdir()
    settings_path().write_text("{oops")
    player = Player()
    assert "settings.json" in player.dialog.text
    for id in ("ok", "settings", "speed:2.0", "done"):
        player.press(id)
    assert settings_path().read_text() == "{oops"


def enter_path(player, text):
    player.key(pygame.K_a, pygame.KMOD_CTRL)
    player.send(pygame.Event(pygame.TEXTINPUT, text=text))
    player.key(pygame.K_RETURN)


def test_a_typed_path_opens_its_file_and_the_folder_is_remembered(player, tmp_path):
    (file := tmp_path / "far away.toml").write_text('name = "Far"\nsize = [12, 8]')
    player.press("open_file")
    enter_path(player, str(tmp_path / "nowhere"))
    assert "far away.toml" not in player.labels
    enter_path(player, f' "{file}" ')
    player.press("open_file")
    for id in ("file:far away.toml", "start"):
        player.press(id)
    assert player.battle.table.setup.name == "Far"
