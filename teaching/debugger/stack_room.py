"""A sanitized function takes far more of the stack than a plain one, so it is given more."""

import resource

GROWTH = 16
MOST_BYTES = 1 << 29


def make_room_on_the_stack() -> None:
    """For the programs that this process starts from now on."""
    usual, most = resource.getrlimit(resource.RLIMIT_STACK)
    wanted = MOST_BYTES
    if usual != resource.RLIM_INFINITY:
        wanted = min(usual * GROWTH, MOST_BYTES)
    if most != resource.RLIM_INFINITY:
        wanted = min(wanted, most)
    resource.setrlimit(resource.RLIMIT_STACK, (wanted, most))
