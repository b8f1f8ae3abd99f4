"""Whatever happens to a good file, it either still works or is refused in one line that names it."""

import pytest

from tests.support.damage import SAMPLES, is_refused, lay_samples

TRIES = 20  # tests.bench.damage tries many more


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    lay_samples(folder := tmp_path_factory.mktemp("samples"))
    return folder


@pytest.mark.parametrize(("sample", "damage", "opened"), SAMPLES)
def test_a_damaged_file_works_or_is_refused_by_name(folder, sample, damage, opened):
    assert not is_refused(folder, sample, lambda good, _: good, opened, 0)
    assert sum(is_refused(folder, sample, damage, opened, seed) for seed in range(TRIES)) > 0
