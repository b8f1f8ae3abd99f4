def test_the_copies_open_as_the_shipped_maps_do_and_nothing_is_replaced(terminal, tmp_path):
    first = terminal.json("tilesets mine")
    assert (tmp_path / first["project"]).is_file()
    assert terminal.json("check mine/yard.tmx") == terminal.json("check yard.tmx")
    (tmp_path / "mine/yard.tmx").write_text("changed")
    (tmp_path / "mine/pass.tmx").unlink()
    assert terminal.json("tilesets mine")["copied"] == ["pass.tmx"]
    assert (tmp_path / "mine/yard.tmx").read_text() == "changed"


def test_a_file_in_place_of_the_folder_is_refused(terminal, tmp_path):
    (tmp_path / "mine").write_text("")
    assert "cannot be written" in terminal.refusal("tilesets mine")
