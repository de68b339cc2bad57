// The cells in use make a tree too, and both cells of a comparison are marked.
int heap[12];
int size = 0;

void swap(int i, int j) {
    int kept = heap[i];
    heap[i] = heap[j];
    heap[j] = kept;
}

void insert(int key) {
    int i = ++size;
    heap[i] = key;
    while (i > 1 && heap[i / 2] > heap[i]) {
        swap(i, i / 2);
        i /= 2;
    }
}

void remove_least(void) {
    heap[1] = heap[size--];
    for (int i = 1, child; (child = 2 * i) <= size; i = child) {
        if (child < size && heap[child + 1] < heap[child]) child++;
        if (heap[i] <= heap[child]) break;
        swap(i, child);
    }
}

int main(void) {
    insert(20);
    insert(15);
    insert(30);
    insert(40);
    insert(25);
    insert(5);
    remove_least();
}
