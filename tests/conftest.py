import logging
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from bot.host.workers import Workers

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.support")


@pytest.fixture
def workers():
    with closing(Workers()) as workers:
        yield workers


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


@pytest.fixture(autouse=True)
def logged_errors():
    """The bot catches what it does not expect, so a logged error is what fails a test."""
    logging.getLogger().addHandler(errors := _Errors())
    yield errors.lines
    logging.getLogger().removeHandler(errors)
    assert not errors.lines, "\n".join(errors.lines)
