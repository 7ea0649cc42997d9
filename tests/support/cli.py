"""Running the command line in this process."""

import contextlib
import io
import json
from typing import NamedTuple
from unittest import mock

from homegame.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        """Each line of the output, read as JSON."""
        return [json.loads(line) for line in self.out.splitlines()]


def run(*arguments, typed=""):
    """`homegame ARGUMENTS`, with `typed` as its input."""
    out, err = io.StringIO(), io.StringIO()
    with (
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        mock.patch("sys.stdin", io.StringIO(typed)),
    ):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as exit:
            return Run(exit.code or 0, out.getvalue(), err.getvalue())
    raise AssertionError("the command did not exit")
