"""Made-up classes, in the layouts of the course systems."""

import csv
import io
import zipfile

from tests.commands import SAMPLES
from tests.teaching.courses import REAL, edited

WRONG = edited("return display;", "return !display;")
BROKEN = edited("display = newDisplay;", "display = newDisplay")
ENDLESS = edited("    display = newDisplay;", "    while (newDisplay) {}")
RIGHT = {"Node.cpp": REAL["Node.cpp"]}  # for task 1


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def named(pattern, work):
    return {pattern.format(name): text for name, text in work.items()}


def settings_for(folder, files, roster):
    (folder / "download.zip").write_bytes(zipped(files))
    (folder / "export.csv").write_text(roster)
    return ["gradebook", f"SUBMISSIONS={folder}/download.zip", f"ROSTER={folder}/export.csv",
            f"GRADES={folder}/grades", "TASKS=1"]


def rows_in(text, delimiter=","):
    return list(csv.reader(io.StringIO(text.lstrip("\ufeff")), delimiter=delimiter))


def files_in(folder):
    return {str(each.relative_to(folder)): each.read_bytes()
            for each in folder.rglob("*") if each.is_file()}


def feedback_in(grades):
    with zipfile.ZipFile(grades / "feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def roster(name):
    return (SAMPLES / "classes" / f"{name}.csv").read_text()


def canvas_class(size):
    """The download's files, the export, and each student's mark out of 20 for task 1."""
    files, marks = {}, {}
    rows = ["Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Word Guess (81),Final Score",
            ",,,,,,Manual Posting,", "    Points Possible,,,,,5.00,20.00,(read only)"]
    for number in range(size):
        id, kind = str(1000 + number), number % 10
        start = f"de_la_cruz{chr(97 + number % 26)}_{'LATE_' * (kind == 1)}{id}_"
        rows.append(f'"de la Cruz, Zoë {number}",{id},s{id},z{number},A,4.50,,90')
        work, marks[id] = {2: (WRONG, "9.6"), 3: (BROKEN, "9.6"), 4: (ENDLESS, "9.6"), 5: ({}, "")
                           }.get(kind, (REAL, "20"))
        if kind == 6:
            files.update({f"{start}70_Node.cpp": WRONG["Node.cpp"], **named(start + "71_{}", {
                name.replace(".", "-2."): text for name, text in work.items()})})
        elif kind == 7:
            files[f"{start}70_hw.zip"] = zipped({"__MACOSX/._Node.cpp": "\0", "inner.zip": zipped(
                {f"My Lab\\src\\{name.upper()}": text for name, text in work.items()})})
        elif kind == 8:
            files[f"{start}70_hw.zip"], marks[id] = zipped(named("../{}", work)), ""
        else:
            files.update(named(start + "70_{}", work))
    files.update({**named("dropped_99_5_{}", REAL), "notes.pdf": ""})
    return files, "\ufeff" + "\r\n".join(rows), marks


def moodle_class():
    """The same, out of 10, for an instructor whose spreadsheet writes decimal commas."""
    people = {"11": ("Ana Pérez", REAL, "10"), "12": ("Bo Li", WRONG, "4,8"),
              "13": ("Cy O'Neil", {}, ""), "14": ("Di_Ng", BROKEN, "4,8"),
              "15": ("Ed Fox", ENDLESS, "4,8"),
              "16": ("=Flo", {**REAL, "old/Node.cpp": WRONG["Node.cpp"]}, "10")}
    files = {}
    rows = ["Identifier;Full name;Status;Grade;Maximum Grade;Last modified (grade);"
            "Feedback comments"]
    for id, (name, work, _) in people.items():
        ending = {"11": "/", "12": "_/", "14": "_"}.get(id, "/hw/")
        files.update(named(f"{name}_{id}_assignsubmission_file{ending}{{}}", work))
        status = "Submitted for grading" + " - 2 hours late" * (id == "12")
        rows.append(f"Participant {id};{name};{status};;10,00;-;Keep this")
    return files, "\n".join(rows), {id: mark for id, (*_, mark) in people.items()}
