from pathlib import Path

import pygame

from tests.content.writing import figure, write

MAPS = Path(__file__).parents[1] / "fixtures" / "maps" / "loads"


def pixels(file):
    return pygame.image.tobytes(pygame.image.load(file), "RGB")


def test_render_draws_a_scenario_or_a_save_at_the_scale_asked(terminal):
    answer = terminal.json("render ford.toml -o out/a.png --ppi 10")
    assert answer["size"] == [300, 200] == list(pygame.image.load(answer["file"]).get_size())
    assert terminal.json("render finished.json -o b.PNG --ppi 8")["size"] == [112, 80]


def test_bare_draws_the_map_alone(terminal, tmp_path):
    write(tmp_path, f"map = '{MAPS / 'enc_csv.tmx'}'\n" + figure(x=0))
    terminal.text("render scene.toml -o a.png --bare")
    assert pixels("a.png") == pixels(MAPS / "expected" / "enc_csv.png")


def test_area_draws_its_template_where_it_is_aimed(terminal):
    line = "area ford.toml brute --at 2.5,3.5"
    assert terminal.json(f"{line} -o a.png") == terminal.json(line)
    terminal.text("area ford.toml brute --at 15,10 -o b.png")
    assert pixels("a.png") != pixels("b.png")


def test_a_picture_that_cannot_be_made_is_refused(terminal, tmp_path):
    (tmp_path / "wide.toml").write_text("size = [500, 500]")
    assert "limit of 16,384" in terminal.refusal("render wide.toml -o a.png --ppi 33")
    assert "blank mat" in terminal.refusal("render ford.toml -o a.png --bare")
    assert "cannot be written" in terminal.refusal("render ford.toml -o ford.toml/a.png")
    assert not (tmp_path / "a.png").exists()
