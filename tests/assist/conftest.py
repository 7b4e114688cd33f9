import pytest

from afazio import Judge


@pytest.fixture(scope="session")
def assisted():
    """A judge with the default model, which is fetched on first use."""
    return Judge(assist=True)
