"""Makes the page one file, which needs no server."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

PARTS = Path(__file__).with_name("page")


def page_for(recording: dict[str, Any]) -> str:
    """Puts the style sheets, the scripts and the recording into the one HTML file."""
    def inline(match: re.Match[str]) -> str:
        style, script = match.groups()
        if style:
            return f"<style>\n{(PARTS / style).read_text(encoding='utf-8')}</style>"
        if script:
            return f"<script>\n{(PARTS / script).read_text(encoding='utf-8')}</script>"
        data = json.dumps(recording, separators=(",", ":")).replace("<", "\\u003c")
        return f'<script id="recording" type="application/json">{data}</script>'

    return re.sub(r'<link rel="stylesheet" href="(.+?)">|<script src="(.+?)"></script>'
                  r'|<script id="recording" type="application/json"></script>',
                  inline, (PARTS / "index.html").read_text(encoding="utf-8"))
