// Each call has a row of its numbers that have no box. swap changes only its own.
void swap(int a, int b) {
    static int calls;
    int kept = a;
    a = b;
    b = kept;
    calls++;
}

void exchange(int *a, int *b) {
    int kept = *a;
    *a = *b;
    *b = kept;
}

int main(void) {
    int x = 3, y = 7;
    swap(x, y);
    exchange(&x, &y);
    return y - 3;
}
