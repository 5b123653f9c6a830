#include "base/sort.h"

static void sift_down(SortKey *heap, uint32_t root, uint32_t count) {
    const SortKey sinking = heap[root];
    for (uint32_t child = 2 * root + 1; child < count; child = 2 * root + 1) {
        child += child + 1 < count && heap[child + 1].value > heap[child].value;
        if (heap[child].value <= sinking.value) {
            break;
        }
        heap[root] = heap[child];
        root = child;
    }
    heap[root] = sinking;
}

void sort_by_key(SortKey *keys, uint32_t count) {
    for (uint32_t root = count / 2; root > 0; root--) {
        sift_down(keys, root - 1, count);
    }
    for (uint32_t end = count; end > 1; end--) {
        const SortKey highest = keys[0];
        keys[0] = keys[end - 1];
        keys[end - 1] = highest;
        sift_down(keys, 0, end - 1);
    }
}
