#include "link.h"

#include "tty.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define STATUS_QUERY "\33[5n"

/* A lost answer would leave the count wrong for good. This is answered differently, and when it is,
 * all that went before has arrived. It asks below row 1, where the answer would read as F3. */
#define CHECK_QUERY "\0337\33[2;1H\33[6n\0338"
#define CHECK_AFTER_SECONDS 1.5

/* No scrolling region, no inserting, and wrapping on: the state in which every frame ends. */
#define BETWEEN_FRAMES "\33[r\33[4l\33[?7h"

void link_free(Link *link) {
    free(link->frame.bytes);
    free(link->urgent.bytes);
}

static void write_urgent(Link *link) {
    const ssize_t taken = link->urgent.size ? tty_write(link->urgent.bytes, link->urgent.size) : 0;
    link->lost |= taken < 0;
    buffer_drop(&link->urgent, taken < 0 ? link->urgent.size : (size_t)taken);
}

void link_send(Link *link, const char *text) {
    buffer_add(&link->urgent, text);
    write_urgent(link);
}

void link_ask(Link *link, const char *text, double now) {
    buffer_add(&link->urgent, text);
    pacer_sent(&link->pacer, link->urgent.size + strlen(STATUS_QUERY), now);
    link_send(link, STATUS_QUERY);
}

void link_drop_frame(Link *link) {
    buffer_add(&link->urgent, link->frame.size > 0 && link->ansi ? BETWEEN_FRAMES : "");
    buffer_drop(&link->frame, link->frame.size);
}

/* A frame is cut only where an escape sequence starts, and ESC \ is the end of one. */
static size_t part_to_send(const Buffer *frame, size_t allowance) {
    const char *cut = allowance < frame->size
                          ? memchr(frame->bytes + allowance, '\33', frame->size - allowance)
                          : NULL;
    if (cut && cut[1] == '\\') {
        return (size_t)(cut + 2 - frame->bytes);
    }
    return cut ? (size_t)(cut - frame->bytes) : frame->size;
}

void link_pump(Link *link, double now) {
    Pacer *pacer = &link->pacer;
    write_urgent(link);
    if (!pacer->checking && pacer_silence(pacer, now) >= CHECK_AFTER_SECONDS) {
        pacer->checking = true;
        link_send(link, CHECK_QUERY);
    }
    while (link->frame.size > 0 && link->urgent.size == 0 && pacer_allowance(pacer, now) > 0) {
        const size_t size = part_to_send(&link->frame, pacer_allowance(pacer, now));
        buffer_add_bytes(&link->urgent, link->frame.bytes, size);
        buffer_drop(&link->frame, size);
        if (pacer_has_answers(pacer) && !pacer_trusts(pacer, size, now)) {
            link_ask(link, "", now);
        } else {
            write_urgent(link);
        }
    }
}

bool link_ready_for_frame(const Link *link, double now) {
    return link->frame.size == 0 && link->urgent.size == 0 &&
           pacer_allowance(&link->pacer, now) > 0;
}

double link_deadline(const Link *link, double now) {
    const Pacer *pacer = &link->pacer;
    if (!pacer_has_answers(pacer)) {
        return pacer_allowance(pacer, now) > 0 ? (double)INFINITY
                                               : pacer->packets[0].sent_at + PACER_GREETING;
    }
    return pacer->checking || pacer->answered == pacer->sent
               ? (double)INFINITY
               : now + CHECK_AFTER_SECONDS - pacer_silence(pacer, now);
}
