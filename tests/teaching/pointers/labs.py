"""Small labs, in the layouts that students use. Each has a switch that makes it leak."""

LIST_HEADER = """#pragma once
struct Node { int value; Node* next; };
Node* push(Node* head, int value);
void destroy(Node* head);
"""
LIST_SOURCE = """#include "list.h"
Node* push(Node* head, int value) {
    return new Node{value, head};
}
void destroy(Node* head) {
    while (head != nullptr) {
        Node* next = head->next;
        delete head;
        head = next;
    }
}
"""
MAIN = """#include <fstream>
#include <iostream>
#include "list.h"
int main(int count, char**) {
    std::ifstream in("numbers.txt");
    Node* head = nullptr;
    int value = 0;
    while (in >> value) {
        head = push(head, value);
    }
    std::cout << "top " << head->value << "\\n";
    if (count > 1) {
        head = head->next;
    }
    destroy(head);
}
"""
NUMBERS = {"numbers.txt": "4 8"}
SHADOW = {"json.py": "raise SystemExit('mine')", "re.py": "raise SystemExit('mine')"}

# With any argument, each loses node 2 on line 13 of its main.
LABS = {
    "flat": {"main.cpp": MAIN, "list.cpp": LIST_SOURCE, "list.h": LIST_HEADER, **NUMBERS, **SHADOW},
    "src and include": {"src/main.cpp": MAIN, "src/parts/list.cpp": LIST_SOURCE,
                        "include/list.h": LIST_HEADER, **NUMBERS},
    "included cpp": {"main.cpp": MAIN, "list.cpp": LIST_SOURCE.partition("\n")[2],
                     "list.h": LIST_HEADER + '#include "list.cpp"\n', **NUMBERS},
    "Jo's [1] $HOME": {"my main.cpp": MAIN, "list.cpp": LIST_SOURCE, "list.h": LIST_HEADER,
                       **NUMBERS}}


def write(files, folder):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}
