"""Snapshots and runs that are built by hand, for the tests that need no debugger."""

from dataclasses import replace
from types import SimpleNamespace

from teaching.faults.verdict import Judge
from teaching.memory.ledger import Block, Ledger
from teaching.memory.own_code import OwnCode
from teaching.memory.program import Place, Type, TypeKind
from teaching.memory.rows import ARRAY, Row
from teaching.memory.run import Run, Step
from teaching.memory.link_directions import LinkDirections
from teaching.memory.snapshot import NULL, Frame, Link, Name, Object, Region, Snapshot, State
from teaching.picture.arrangement import picture_of
from teaching.picture.text_drawing import drawing_of


def key_of(target):
    """A number stands for the node with that number, and None for null."""
    if isinstance(target, int):
        return f"block {target}"
    return target or NULL


def link(owner, name, target, is_recursive=False):
    address = hash(key_of(target)) if target else 0
    return Link(f"{owner} {name}", name, address, True, is_recursive, target=key_of(target))


def node(number, value, state=State.LIVE, made=None, **links):
    key = key_of(number)
    return Object(key, "Node", Region.HEAP, 1000 * number, 16, is_node=True, number=number,
                  block_number=number, state=state, values={"data": value}, parts={"": "Node"},
                  made=made, ways=["data", *links],
                  links=[link(key, name, target, True) for name, target in links.items()])


def chain(values, last=None):
    """Nodes 1, 2 and so on."""
    targets = [*range(2, len(values) + 1), last]
    return [node(number, value, next=target)
            for number, (value, target) in enumerate(zip(values, targets), 1)]


def pointer(name, target):
    return Object(name, "Node*", Region.STACK, 0, 8, name=name, ways=[""],
                  links=[link(name, "", target)])


def struct(name, type_name="List", values=(), links=()):
    return Object(name, type_name, Region.STACK, 0, 8, name=name, values=dict(values),
                  parts={"": type_name}, ways=[*dict(values), *dict(links)],
                  links=[link(name, way, target) for way, target in dict(links).items()])


def array(name, cells=(), targets=(), container=ARRAY):
    """Of numbers, or of pointers to nodes."""
    length = len(cells) + len(targets)
    row = Row(container, Type(TypeKind.SIGNED, "int", 4), length, range(0, 4 * length, 4),
              tuple(map(str, cells)))
    links = [link(name, f"[{index}]", target) for index, target in enumerate(targets)]
    return Object(name, "int[]", Region.STACK, 0, 4 * length, name=name, rows={"": row}, ways=[""],
                  values={"": row.on_one_line(row.cells)} if cells else {}, links=links)


def pointer_into(name, owner, part):
    found = pointer(name, owner)
    found.links[0] = replace(found.links[0], part=part, address=hash(part), to_node=False)
    return found


def snapshot(*objects, place=Place("mine.cpp", 1, "main")):
    """Those with names are the variables of its one frame."""
    names = [Name(each.key, each.name, each.key) for each in objects if each.name]
    result = Snapshot([Frame(place, names)], objects={each.key: each for each in objects},
                      blocks_made=max([each.number for each in objects], default=0))
    reached = result.reached_from(names)
    result.unreached = [each.key for each in objects if each.key not in reached and each.is_live]
    return result


def picture(moment, **options):
    directions = LinkDirections()
    directions.learn(moment)
    return picture_of(moment, directions, **options)


def drawing(moment, width=80, **options):
    return "\n".join(drawing_of(moment, picture(moment, **options), width)) + "\n"


def source(folder, *lines):
    """Writes the file, and returns its lines as places in main, from number 1 on."""
    (folder / "mine.cpp").write_text("\n".join(lines))
    return {number: Place(str(folder / "mine.cpp"), number, "main")
            for number in range(1, len(lines) + 1)}


def run_of(*snapshots):
    run = Run()
    for each in snapshots:
        run.add(Step(each))
    return run


def judge_of(run, **options):
    """The ledger has the nodes that are live at the last step."""
    ledger = Ledger(None, OwnCode())
    ledger.is_complete = True
    for each in run.steps[-1].snapshot.objects.values():
        if each.number and each.is_live:
            ledger.own[each.key] = Block(each.number, each.address, 16, [], "new", each.number)
    past = SimpleNamespace(ledger=ledger, program=SimpleNamespace(registers=list))
    return Judge(run, past, LinkDirections(), **options)
