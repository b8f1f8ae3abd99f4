"""An unexpected error in the window."""

import tempfile
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from game.cli.window import open_window
from game.engine.table import Table
from game.play.saves import saves
from game.play.user import reports
from game.ui.error_screen import ErrorScreen, guarded
from game.ui.menus.menu import Menu
from game.ui.window import Window
from tests.support.disks import autosaved, contents, full_disk, read_only
from tests.ui.editing import EDITS, edit
from tests.ui.filling import Filler


class Unlucky(Filler):
    def send(self, *events, seconds=0.02):
        with guarded(self.window):
            return super().send(*events, seconds=seconds)
        return True

    def suffer(self, method="draw"):
        """The scene fails in every frame from now on."""
        setattr(self.scene, method, fail)
        for _ in range(5):
            self.point((5, 5))


def fail(*_):
    raise RuntimeError("a <b>fault</b>")


@pytest.fixture
def player():
    return Unlucky()


@pytest.fixture(autouse=True)
def spare(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "spare"))
    return tmp_path / "spare"


@pytest.mark.parametrize("method", ["draw", "update", "handle"])
def test_an_error_in_every_frame_makes_one_report_and_the_battle_goes_on(practice, method):
    for x in (3, 4):
        practice.click(practice.cell(x, 6))
    practice.suffer(method)
    (report,) = reports.reports_folder().iterdir()
    assert all(
        part in report.read_text() for part in ("RuntimeError: a <b>fault</b>", "in fail", "BattleScene")
    )
    assert str(report) in practice.scene.text
    assert "RuntimeError" not in practice.scene.text
    practice.do("main_menu", "continue")
    assert practice.where("hero") == (4, 6)
    practice.do("menu", "load", "battle:Practice, before the error")
    assert practice.where("hero") == (3, 6)


def test_a_move_that_fails_halfway_is_not_saved(practice):
    good, battle = saves.encode(practice.battle), practice.battle
    emit = Table.emit

    def trip(table, event):
        emit(table, event)
        if table is battle.table:
            fail()

    with patch.object(Table, "emit", trip):
        practice.click(practice.cell(4, 6))
    assert saves.encode(battle) != good
    practice.press("quit")
    assert (practice.window.running, autosaved()) == (False, good)


def test_a_key_that_was_meant_for_the_battle_does_not_dismiss_the_message(practice, monkeypatch):
    for seconds, scene in ((1000, ErrorScreen), (0, Menu)):
        monkeypatch.setattr("game.ui.error_screen._KEY_DELAY", seconds)
        if scene is ErrorScreen:
            practice.suffer()
        practice.key(pygame.K_RETURN)
        assert type(practice.scene) is scene


def test_an_error_in_a_dialog_is_caught_too(practice):
    practice.press("menu")
    practice.dialog.draw = practice.dialog.leave = fail
    practice.point((5, 5))
    assert (type(practice.scene), practice.dialog) == (ErrorScreen, None)


@pytest.mark.parametrize("kind", EDITS)
def test_unsaved_edits_are_offered_back(player, kind):
    work = edit(kind, player).scene.work
    player.suffer()
    assert f"unsaved {kind} is kept" in player.scene.text
    player.do("main_menu", "restore")
    assert player.scene.work == work


def test_a_rescue_that_fails_says_so_and_can_be_tried_again(player, home):
    with full_disk():
        edit("scene", player).suffer()
    assert all(part in player.scene.text for part in ("could not be saved", "No space left", "No report"))
    assert contents(home) == {}
    player.do("save_again", "main_menu", "restore")
    assert [each.at for each in player.scene.sandbox.draft.scenario.recruits] == [(3, 3)]


def test_with_a_read_only_folder_the_report_goes_among_temporary_files(player, home, spare):
    with read_only(home):
        player.suffer()
    (report,) = spare.iterdir()
    assert str(report) in player.scene.text


def test_a_menu_that_fails_comes_back_only_when_asked_for(player, monkeypatch):
    monkeypatch.setattr(Menu, "draw", fail)
    player.suffer()
    player.press("main_menu")
    assert (type(player.scene), len(contents(reports.reports_folder()))) == (ErrorScreen, 2)


def test_only_the_newest_reports_are_kept():
    paths = [reports.report(RuntimeError(), "") for _ in range(reports.KEPT + 2)]
    assert len(contents(reports.reports_folder())) == reports.KEPT
    assert paths[-1].exists()


@pytest.mark.parametrize("method", ["__init__", "frame"])
def test_if_no_message_can_be_shown_the_game_ends_and_names_its_report(method, monkeypatch, capsys):
    monkeypatch.setattr(Window, method, fail)
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    assert open_window() == 1
    assert "RuntimeError" in Path(capsys.readouterr().err.splitlines()[-1]).read_text()
