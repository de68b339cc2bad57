// The tree holds only what is not sorted yet.
#include <utility>
#include <vector>

void heapify(std::vector<int>& a, int n, int i) {
    int largest = i;
    int left = 2 * i + 1, right = 2 * i + 2;
    if (left < n && a[left] > a[largest]) largest = left;
    if (right < n && a[right] > a[largest]) largest = right;
    if (largest != i) {
        std::swap(a[i], a[largest]);
        heapify(a, n, largest);
    }
}

int main() {
    std::vector<int> a{4, 10, 3, 5, 1, 8};
    for (int i = 2; i >= 0; --i) heapify(a, a.size(), i);
    for (int end = 5; end > 0; --end) {
        std::swap(a[0], a[end]);
        heapify(a, end, 0);
    }
}
