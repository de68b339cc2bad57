"""Which arrays a program's text treats as binary heaps."""

import pytest

from teaching.picture.heap_code import heaps_in
from tests.teaching.snapshots import source

pytestmark = pytest.mark.quick


def heaps_told(folder, code):
    """As in `sift: a from 0 until n`."""
    told = []
    for heap in heaps_in(frozenset([source(folder, code)[1].file])):
        text = f"{heap.function.name}: {'.'.join(heap.array)} from {heap.root}"
        if heap.limit:
            limit = heap.limit.written.format(*map(".".join, heap.limit.paths))
            text += f" {'through' if heap.includes_limit else 'until'} {limit}"
        told.append(text)
    return told


@pytest.mark.parametrize("code, told", [
    ("""void down(int hole) {
          for (int child; hole * 2 <= currentSize; hole = child) {
            child = hole * 2;
            if (child != currentSize && array[child + 1] < array[child]) ++child;
            array[hole] = array[child]; } }""", ["down: array from 1 through currentSize"]),
    ("""#define LEFT(i) (2 * (i) + 1)
        void down(Heap *h, int i) {
          int l = LEFT(i), best = i;
          if (l < h->size && h->items[l].key < h->items[best].key) best = l; }""",
     ["down: h.items from 0 until h.size"]),
    ("""int parent(int i) { return (i - 1) / 2; }
        void up(size_t i) {
          while (i > 0 && less(data.at(i), data.at(parent(i)))) i = parent(i); }""",
     ["up: data from 0"]),
    ("""void down(int i) {
          int n = v.size(), c = 2 * i + 1;
          if (c < n && v[c] < v[i]) down(c); }""", ["down: v from 0"]),
    ("""void push(Queue *q, int key) {
          int i = q->count++;
          while (i && q->a[(i - 1) >> 1] > q->a[i]) i = (i - 1) / 2; }""",
     ["push: q.a from 0 until q.count", "push: q.a from 0"]),
    ("""void sift(int a[], int root, int last) {
          int child = 2 * root + 1;
          if (child <= last && a[root] < a[child]) sift(a, child, last); }
        void sort(int *all, int n) { sift(all, 0, n - 1); }""",
     ["sift: a from 0 through last", "sort: all from 0 through n-1"])])
def test_a_heap_is_known_by_its_arithmetic_in_any_style(code, told, tmp_path):
    assert heaps_told(tmp_path, code) == told


@pytest.mark.parametrize("body", [
    "int mid = n / 2;\nif (a[mid] > a[0]) f(a, mid);",
    "for (int j = 2 * i; j < n; j += i) if (sieve[i]) sieve[j] = 0;",
    "if (a[2 * i] < a[2 * i + 1]) least = 1;",
    "if (size == room) grow(2 * size);\nif (a[size] > a[k]) k = size;",
    "int a[n];\nif (a[j] > a[j + 1]) swap(a, j);\nreturn a[n / 2];",
    "if (a[i / 2] > a[i]) f();\nif (a[2 * i + 2] < a[i]) g();"])
def test_other_halving_and_doubling_and_formulas_that_disagree_make_no_heap(body, tmp_path):
    assert heaps_told(tmp_path, f"int f(int n) {{\n{body}\n}}") == []
