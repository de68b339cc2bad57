"""A text that is too long to show says so, whatever its letters are."""

import pytest

from teaching.memory.value_text import Elements, characters_text

pytestmark = pytest.mark.quick


@pytest.mark.parametrize("letter", ["a", "ж", "語"])
@pytest.mark.parametrize("count, dots", [(60, ""), (200, "...")])
def test_it_is_cut_after_sixty_characters_and_not_bytes(letter, count, dots):
    data = (letter * count).encode()
    text = characters_text(Elements(0, len(data)), 1, lambda start, size: data[start:start + size])
    assert text == f'"{letter * 60}{dots}"'
