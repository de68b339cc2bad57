"""The one error that the tools raise. Only a command prints it."""


class Refusal(Exception):
    """The work cannot be done. The message names the cause and the remedy."""


def explained(error: OSError) -> str:
    if error.filename is None:
        return f"{error.strerror}. Mend that, and try again."
    return f"Cannot use {str(error.filename)!r}: {error.strerror}. Mend that, and try again."
