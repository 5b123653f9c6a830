#include "base/ticket.h"

static void sift_down(Ticket *heap, uint32_t root, uint32_t count) {
    const Ticket sinking = heap[root];
    for (uint32_t child = 2 * root + 1; child < count; child = 2 * root + 1) {
        child += child + 1 < count && heap[child + 1].lot > heap[child].lot;
        if (heap[child].lot <= sinking.lot) {
            break;
        }
        heap[root] = heap[child];
        root = child;
    }
    heap[root] = sinking;
}

void tickets_sort(Ticket *tickets, uint32_t count) {
    for (uint32_t root = count / 2; root > 0; root--) {
        sift_down(tickets, root - 1, count);
    }
    for (uint32_t end = count; end > 1; end--) {
        const Ticket highest = tickets[0];
        tickets[0] = tickets[end - 1];
        tickets[end - 1] = highest;
        sift_down(tickets, 0, end - 1);
    }
}
