"""The PDF is read back, and measured in inches from the top left of each page."""

import math

import pytest
from pypdf import PdfReader

PIT = 'terrain = [{ kind = "pit", area = [[8, 2], [10, 2], [10, 4], [8, 4]] }]'
HERO = 'figure = [{ side = "blue", at = [2, 2], character = "knight" }]'


@pytest.fixture
def printed(terminal, tmp_path):
    def run(scene="size = [12, 8]", flags=""):
        (tmp_path / "scene.toml").write_text(scene, encoding="utf-8")
        answer = terminal.json(f"print scene.toml -o out.pdf {flags}")
        pdf = PdfReader(tmp_path / "out.pdf", strict=True)
        warnings = terminal.json("check scene.toml")["warnings"]
        assert answer == {"file": "out.pdf", "pages": len(pdf.pages), "warnings": warnings}
        return pdf

    return run


def drawn(page):
    """Its paths, and the boxes of its pictures."""
    paths, pictures, height = [], [], float(page.mediabox.height)

    def visit(operator, operands, matrix, _):
        a, _, _, d, e, f = matrix
        if operator in (b"m", b"l"):
            paths.extend([[]] * (operator == b"m"))
            paths[-1].append(((operands[0] * a + e) / 72, (height - operands[1] * d - f) / 72))
        elif operator == b"Do":
            pictures.append((e / 72, (height - f - d) / 72, a / 72, d / 72))

    page.extract_text(visitor_operand_before=visit)
    return paths, pictures


def extent(path):
    return tuple(round(max(axis) - min(axis), 3) for axis in zip(*path, strict=True))


@pytest.mark.parametrize(("paper", "millimetres"), [("a4", [210, 297]), ("letter", [215.9, 279.4])])
def test_a_cell_is_an_inch_and_all_is_inside_the_printable_part_of_the_page(printed, paper, millimetres):
    pdf = printed(f"size = [14, 9]\n{PIT}", f"--paper {paper}")
    assert pdf.viewer_preferences["/PrintScaling"] == "/None"
    for page in pdf.pages:
        size = [float(side) / 72 * 25.4 for side in (page.mediabox.width, page.mediabox.height)]
        assert size == pytest.approx(millimetres, abs=0.01)
        assert (1, 0) in map(extent, drawn(page)[0]), "the check ruler"
    (first, (a1,)), (_, (a2,)) = drawn(pdf.pages[1]), drawn(pdf.pages[2])
    assert (a1[2:], a2[2:]) == (pytest.approx((7.25, 9)), pytest.approx((7, 9)))
    assert [path[0][0] - a1[0] for path in first if extent(path) == (0, 9)] == pytest.approx(range(8))
    assert [path[0][1] - a1[1] for path in first if extent(path) == (7.25, 0)] == pytest.approx(range(10))
    assert all(0.25 < x < millimetres[0] / 25.4 - 0.25 and y > 0.25 for path in first for x, y in path)
    # The pit, from 8 to 10 inches, lies from 1 to 3 inches into the second page.
    picture = pdf.pages[2].images[0].image.convert("L")
    row = round(picture.height * 3 / 9)
    dark = [x * 7 / picture.width for x in range(picture.width) if picture.getpixel((x, row)) < 70]
    assert (dark[0], dark[-1]) == pytest.approx((1, 3), abs=0.05)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_templates_are_their_true_size(terminal, tmp_path, paper):
    assert terminal.json(f"print -o t.pdf --paper {paper}")["pages"] == 3
    pages = [drawn(page)[0] for page in PdfReader(tmp_path / "t.pdf").pages]
    shapes = [[path for path in paths if min(extent(path)) >= 1] for paths in pages]
    assert [list(map(extent, page)) for page in shapes] == [
        [(6, 6), (2, 2)],
        [(3, 9), (1, 12)],
        [(1, 12), (4, 4)],
    ]
    # The Stream's two parts are cut at the same place along it.
    joins = [next(p[0][1] for p in paths if extent(p) == (1, 0) and p[0][0] < 6.4) for paths in pages[1:]]
    starts = [shapes[1][1][0][1], shapes[2][0][0][1]]
    assert math.isclose(joins[0] - starts[0], joins[1] - starts[1], abs_tol=1e-3)


def test_each_page_names_itself_and_its_neighbours_and_the_key_names_all(printed):
    texts = [page.extract_text() for page in printed("size = [14, 14]", "--no-templates").pages]
    assert all(label in texts[0] for label in ("A1", "A2", "B1", "B2", "2 across and 2 down"))
    assert "A2 right · B1 below" in texts[1]
    assert "B1 left · A2 above" in texts[4]


def test_figures_and_the_grid_can_be_left_out(printed):
    def page(flags, figures=HERO):
        page = printed(f"size = [4, 4]\n{figures}", flags).pages[1]
        return page.images[0].data, sum(extent(path) == (0, 4) for path in drawn(page)[0])

    (whole, lines), empty = page(""), page("", "")[0]
    assert (whole != empty, lines) == (True, 5)
    assert page("--no-figures --no-grid") == (empty, 0)


@pytest.mark.parametrize(
    ("name", "heading"),
    [("Брод (Ωμέγα) <b>", "Брод (Ωμέγα) <b>"), ("W" * 60, "WWW…")],
)
def test_a_name_prints_as_text(printed, name, heading):
    pdf = printed(f'name = "{name}"\nsize = [3, 3]')
    assert pdf.metadata.title == name
    assert heading in pdf.pages[0].extract_text()


def test_a_name_that_needs_shaping_is_printed_as_a_picture(printed):
    pdf = printed('name = "竜の巣 معركة 🐉"\nsize = [3, 3]')
    assert pdf.metadata.title == "竜の巣 معركة 🐉"
    assert len(pdf.pages[0].images) == 2  # the map, and its name


def test_what_cannot_be_printed_is_refused_and_writes_nothing(terminal, tmp_path):
    (tmp_path / "vast.toml").write_text("size = [500, 500]")
    refusal = terminal.refusal("print vast.toml -o out.pdf")
    assert refusal == "vast.toml: A 500×500″ map would take 3,600 pages of A4; the limit is 200.\n"
    assert "must end in .pdf" in terminal.refusal("print village -o vast.toml")
    assert "--paper" in terminal.refusal("print village -o out.pdf --paper a0")
    assert "nothing to print" in terminal.refusal("print -o out.pdf --no-templates")
    assert not (tmp_path / "out.pdf").exists()


def test_a_blank_mat_takes_no_ink(printed):
    [picture] = printed("size = [6, 4]").pages[1].images
    assert picture.image.convert("L").getextrema() == (255, 255)
