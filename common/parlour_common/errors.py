"""Failures that every service treats alike."""


class Unavailable(Exception):
    """Something that this service needs did not answer. Trying again later may work."""


class StartupError(Exception):
    """A fault for the operator to mend. Its text is one line, shown without a traceback."""
