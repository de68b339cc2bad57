"""Finds the objects of one chain."""

from __future__ import annotations

from teaching.memory.link_directions import LinkDirections
from teaching.memory.snapshot import NULL, Object


def take_chain(key: str, waiting: dict[str, Object], directions: LinkDirections) -> list[Object]:
    """From those that are waiting, for as long as each has one link onward."""
    chain = []
    while key in waiting and not directions.is_branching(waiting[key]):
        chain.append(waiting.pop(key))
        onward = directions.onward(chain[-1])
        key = onward[0].target if onward else NULL
    return chain
