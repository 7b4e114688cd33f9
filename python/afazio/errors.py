"""Errors that users can act on. The command line prints them and exits with status 2."""


class AfazioError(Exception):
    """Base of every error whose message is meant for the user."""


class InputError(AfazioError, ValueError):
    """Text, a file or an option is wrong; the message says where and why."""


class MissingComponentError(AfazioError):
    """A program, model or extra is not installed; the message says how to get it."""
