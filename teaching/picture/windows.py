"""Cuts the long chains of a picture down to the stretch around the boxes that matter."""

from __future__ import annotations

from dataclasses import replace
from typing import Collection

from teaching.picture.picture import Group, Picture, Shape

IN_PART = " (in part)"


def around(picture: Picture, keys: Collection[str], most: int) -> Picture:
    """No chain keeps more than `most` boxes. One that has none of the keys keeps its start."""
    groups = []
    for group in picture.groups:
        if group.shape is Shape.CHAIN and len(group.boxes) > most:
            group = window_on(group, keys, most)
        groups.append(group)
    return replace(picture, groups=groups)


def window_on(chain: Group, keys: Collection[str], most: int) -> Group:
    """It starts one box before the first that matters, since that box has the link to it."""
    positions = [position for position, box in enumerate(chain.boxes) if box.key in keys]
    start = min(positions, default=0) - 1
    start = max(min(start, len(chain.boxes) - most), 0)
    title = (chain.title + IN_PART).lstrip()
    return replace(chain, title=title, boxes=chain.boxes[start:start + most])
