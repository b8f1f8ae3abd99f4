"""Rewriting TOML changes its values and nothing else."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.editing.toml_edits import rewritten
from game.content.reading.toml_cleanup import comments

STYLES = '''\
# About it
name = "A"  # its name
notes = """
[[figure]]
# not a comment"""
skills.fighting = "d6"  # dotted
skills.shooting = "d8"
weapons = [
  # drawn first
  "axe",  # heavy
  { name = "Sling", ap = 1 },  # light
  "knife"  # last
]

# The first
[[figure]]
id = "a"
at = [1, 1]  # by the door
# inside
[figure.character]  # inline
name = "Ann"
[[figure.character.weapons]]
name = "Club"  # oak

[options] # the table's
fog = true

# The second
[[figure]]
id = "b"
# The end
'''
HEADED = """\
name = "A"
[[weapons]]  # first
name = "axe"
[[ "figure" ]]
id = "a"  # quoted
[skills]
fighting = 1  # apart
[[weapons]]
name = "Sling"
at = [
  [1],  # nested
]
[size]  # a table
ap = 1"""
WORDS = st.sampled_from(["axe", "knife", "a", "b", 'say "#" \\ \n é \x1b'])
PLAIN = WORDS | st.integers(0, 2) | st.lists(st.integers(0, 2), max_size=2)
TABLES = st.dictionaries(st.sampled_from(["name", "id", "ap", "at", "fighting", "fog"]), PLAIN, min_size=1)
WEAPONS = st.lists(WORDS | TABLES, max_size=4)
FIGURES = st.fixed_dictionaries(
    {"id": WORDS},
    optional={
        "at": PLAIN,
        "character": WORDS | st.fixed_dictionaries({"name": WORDS}, optional={"weapons": WEAPONS}),
    },
)
FILES = st.fixed_dictionaries(
    {},
    optional={
        "name": WORDS,
        "size": PLAIN,
        "skills": TABLES,
        "weapons": WEAPONS,
        "options": TABLES,
        "figure": st.lists(FIGURES, min_size=1, max_size=3),
        "side": st.lists(TABLES, min_size=1, max_size=2),
    },
)


@pytest.mark.parametrize("text", [STYLES, STYLES.replace("\n", "\r\n")])
def test_with_no_change_the_text_is_the_same(text):
    assert rewritten(text, tomllib.loads(text)) == text


@pytest.mark.parametrize("old", [STYLES, HEADED], ids=["styles", "headed"])
@settings(deadline=None, derandomize=True)
@given(table=FILES)
def test_any_change_reads_back_and_keeps_every_comment(old, table):
    new = rewritten(old, table, ("options", "side", "figure"))
    assert tomllib.loads(new) == table
    assert sorted(each[0] for each in comments(new)) == sorted(each[0] for each in comments(old))


def test_an_item_keeps_its_comment_when_it_and_its_neighbours_change():
    table = tomllib.loads(STYLES) | {"weapons": [{"name": "Sling", "ap": 2}, "knife", "bow"]}
    lines = rewritten(STYLES, table).splitlines()
    assert '  { name = "Sling", ap = 2 },  # light' in lines
    assert '  "knife",  # last' in lines
