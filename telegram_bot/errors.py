"""The fault that only the operator can mend."""


class OperatorError(Exception):
    """Its message says what is wrong and what to do, and is shown in place of a traceback."""
