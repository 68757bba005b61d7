import pytest

from tests.publishing.book.desk import Desk


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
