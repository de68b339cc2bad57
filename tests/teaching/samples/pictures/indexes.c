// lo, mid and hi mark cells of a long array that is cut, and r and c a grid's row and column.
#include <stdlib.h>
int find(const int *a, int n, int key) {
    int lo = 0;
    int hi = n - 1;
    while (lo <= hi) {
        int mid = lo + (hi - lo) / 2;
        if (a[mid] == key) return mid;
        if (a[mid] < key) lo = mid + 1;
        else hi = mid - 1;
    }
    return -1;
}
int main(void) {
    int squares[100];
    for (int i = 0; i < 100; i++) squares[i] = i * i;
    int found = find(squares, 100, 3600);
    int **grid = malloc(2 * sizeof *grid);
    for (int r = 0; r < 2; r++) {
        grid[r] = calloc(3, sizeof **grid);
        for (int c = 0; c < 3; c++)
            grid[r][c] = r + c + found;
    }
    free(grid[0]);
    free(grid[1]);
    free(grid);
    return 0;
}
