#include "feed.h"

#include "gfx/text.h"
#include "play/creature_info.h"

#define READING_SECONDS 0.8

void feed_update(Feed *feed, const World *world, uint64_t inspected, double clock) {
    const uint64_t oldest = world->event_count - MIN(world->event_count, EVENTS_KEPT);
    for (uint64_t i = MAX(feed->seen, oldest); i < world->event_count; i++) {
        const Event *event = &world->events[i % EVENTS_KEPT];
        const bool wanted = event->notable || (inspected && (event->ids[0] == inspected ||
                                                             event->ids[1] == inspected ||
                                                             event->ids[2] == inspected));
        const bool repeats =
            feed->count > 0 && feed->lines[(feed->count - 1) % FEED_LINES].kind == event->kind;
        if (wanted || clock >= feed->quiet_until + (repeats ? READING_SECONDS / 2 : 0)) {
            feed->lines[feed->count++ % FEED_LINES] = *event;
            feed->quiet_until =
                fmax(feed->quiet_until, clock + READING_SECONDS * (event->notable ? 4 : 1));
        }
    }
    feed->seen = world->event_count;
}

static void draw_event(const Event *event, const World *world, Canvas *canvas, Rect line,
                       bool newest) {
    for (const char *at = world->model->genetics->event_texts[event->kind]; *at; at++) {
        if (*at >= '1' && *at < (char)('1' + COUNT(event->ids))) {
            line = text_put(canvas, line, name_of(world, event->ids[*at - '1']).text,
                            ink(canvas, newest ? INK_STRONG : INK_TEXT));
        } else {
            line = text_put(
                canvas, line, (char[]){*at, '\0'},
                ink(canvas, event->flash ? INK_VIOLENT : (event->notable ? INK_ALERT : INK_QUIET)));
        }
    }
}

void feed_draw(const Feed *feed, const World *world, Canvas *canvas, Rect rect) {
    const int32_t count = (int32_t)MIN(feed->count, (uint64_t)MIN(rect.height, FEED_LINES));
    for (int32_t i = 0; i < count; i++) {
        draw_event(&feed->lines[(feed->count - (uint64_t)(count - i)) % FEED_LINES], world, canvas,
                   rect_line(rect, i, 0), i + 1 == count);
    }
}
