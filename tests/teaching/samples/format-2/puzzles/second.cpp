// Point at the second node
//
// Before:
//      head
//     +- 1 --+  +- 2 --+
//     |  a   |->|  b   |->null
//     +------+  +------+
//     null: here
//
// After:
//      head      here
//     +- 1 --+  +- 2 --+
//     |  a   |->|  b   |->null
//     +------+  +------+
//
// Change pointers, and no node's data. You may declare pointers of your own.

struct Node {
    char data;
    Node* next;
};

Node* head;
Node* here;

void solve() {
    here = head->next;
}

// ---- The rest is only for the debugger: make debug FILE=puzzles/second.cpp

void makeBefore() {
    head = new Node{'a', nullptr};
    head->next = new Node{'b', nullptr};
}

int main() {
    makeBefore();
    solve();
}
