import pytest


@pytest.fixture(scope="session")
def judge():
    """A judge with the default options."""
    from afazio import Judge

    return Judge()


@pytest.fixture(scope="session")
def label(judge):
    """`label(premise, ..., hypothesis)` is the default judge's label."""

    def find(*texts):
        return judge.judge(texts[:-1], texts[-1]).label

    return find
