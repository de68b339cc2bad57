"""A short name for what a result rests on, so that the result can be kept until that changes."""

import hashlib


def digest_of(settings: object, *contents: bytes) -> str:
    return hashlib.sha256(repr(settings).encode() + b"".join(contents)).hexdigest()
