// Each call has a row of its numbers, and only swap's change.
void swap(int a, int b) {
    static int calls;
    int kept = a;
    a = b;
    b = kept;
    calls++;
}

int main(void) {
    int x = 3, y = 7;
    swap(x, y);
    return x - 3;
}
