// Lead around a node
//
// Before:
//      head      here
//     +- 1 --+  +- 2 --+  +- 3 --+
//     |  a   |->|  b   |->|  c   |->null
//     +------+  +------+  +------+
//
// After:
//      head
//     +- 1 --+  +- 3 --+
//     |  a   |->|  c   |->null
//     +------+  +------+
//
// Change pointers, and no node's data. You may declare pointers of your own. Delete each
// node that is gone. In the end, here may point anywhere.

struct Node {
    char data;
    Node* next;
};

Node* head;
Node* here;

void solve() {
    head->next = here->next;
    delete here;
}

// ---- The rest is only for the debugger: make debug FILE=puzzles/skip-one.cpp

void makeBefore() {
    head = new Node{'a', nullptr};
    head->next = new Node{'b', nullptr};
    head->next->next = new Node{'c', nullptr};
    here = head->next;
}

int main() {
    makeBefore();
    solve();
}
