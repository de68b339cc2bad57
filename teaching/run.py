"""Starts one of make's commands: python3 -I -B teaching/run.py grader.grade_command ARGUMENT...

With `python3 -m`, a student's json.py in the project's folder would be taken for Python's own.
"""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.append(str(Path(__file__).resolve().parents[1]))
    runpy.run_module(f"teaching.{sys.argv.pop(1)}", run_name="__main__")
