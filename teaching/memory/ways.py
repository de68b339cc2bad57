"""A way leads from an object to a part of it, and is spelt as in C++: `list.head`, `kids[2]`.

The empty way leads to the whole object.
"""

from functools import cache


@cache
def joined(outer: str, inner: str) -> str:
    if not outer or not inner or inner.startswith("["):
        return outer + inner
    return f"{outer}.{inner}"


@cache
def is_inside(way: str, part: str) -> bool:
    """True if the way leads to this part, or through it."""
    if not part or way == part:
        return True
    return way.startswith((part + ".", part + "["))


@cache
def way_from(part: str, way: str) -> str:
    """The rest of a way that leads through this part."""
    return way[len(part):].lstrip(".")


def is_element(way: str) -> bool:
    return way.endswith("]")


def is_in_a_row(way: str) -> bool:
    """True for an element, and for any part of one."""
    return "[" in way


@cache
def outer_way(way: str) -> str:
    """To the row or the struct that this is a part of."""
    return way.rpartition("[" if is_element(way) else ".")[0]


def index_in(row_way: str, way: str) -> str:
    """What stands in the brackets after the row's own way. Empty if it leads elsewhere."""
    if not way.startswith(row_way + "["):
        return ""
    return way[len(row_way) + 1:].partition("]")[0]
