"""A log that nobody reads must not fill the disk."""

import logging

from bot.cli.process import Repeats


def test_a_repeated_line_is_limited_and_counted_and_hides_no_other(caplog):
    now, log = [0], logging.getLogger("test")
    caplog.handler.addFilter(repeats := Repeats(lambda: now[0]))
    for number in range(1001):
        now[0] = 60 * (number == 1000)
        log.warning("Cannot accept connection %d", number)
    log.warning("Something else")
    caplog.handler.removeFilter(repeats)
    assert caplog.messages[29:] == [
        "Cannot accept connection 29",
        "(after 970 more like it) Cannot accept connection 1000",
        "Something else",
    ]
