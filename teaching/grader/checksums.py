"""Tells whether a handout's supplied files have been changed."""

import hashlib

CHECKSUMS = "teaching/grader/checksums.json"


def checksum(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()
