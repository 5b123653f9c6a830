#include "speech.h"

#include <string.h>

#define LEAST_SECONDS 4.0
#define LETTERS_A_SECOND 15.0

static const Speech *speech_back(const World *world, uint64_t back) {
    return &world->speeches[(world->speech_count - 1 - back) % SPEECHES_KEPT];
}

static bool is_being_read(const Scene *scene, const Speech *speech) {
    const World *world = scene_world(scene);
    const double seconds = (double)(world->step - speech->step) / world->model->steps_per_second /
                           scene_display(scene, DISPLAY_SPEED);
    return seconds < LEAST_SECONDS + text_width(speech->text) / LETTERS_A_SECOND;
}

/* A rule that speaks again, or at every step, takes the place of what it said before. */
static bool replaces(const Speech *later, const Speech *speech) {
    return later->step == speech->step + 1 || strcmp(later->text, speech->text) == 0;
}

static uint64_t count_shown(const Scene *scene) {
    const World *world = scene_world(scene);
    uint64_t count = 0;
    while (count < MIN(world->speech_count, SPEECHES_KEPT) &&
           is_being_read(scene, speech_back(world, count)) &&
           !(count > 0 && replaces(speech_back(world, count - 1), speech_back(world, count)))) {
        count++;
    }
    return count;
}

/* The newest comes first. */
void draw_speeches(const Scene *scene, Canvas *canvas) {
    const Rect field = scene->layout.field;
    const int32_t most = MAX(field.height / 3, MIN(field.height, 1));
    const uint64_t count = count_shown(scene);
    int32_t y = 0;
    for (uint64_t back = 0; back < count; back++) {
        const char *rest = speech_back(scene_world(scene), back)->text;
        char line[LINE_TEXT];
        while (y < most && text_wrap(&rest, y + 1 < most ? field.width - 2 : INT32_MAX, line)) {
            char padded[LINE_TEXT + 2];
            print_to(padded, sizeof padded, " %s ", line);
            text_centre(canvas, rect_line(field, y++, 0), padded,
                        reversed(ink(canvas, back == 0 ? INK_STRONG : INK_QUIET)));
        }
    }
}
