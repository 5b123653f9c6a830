#include "preview.h"

#include "reader.h"

#include <string.h>

#define USUAL_COLUMNS 80.0   /* a narrower field shows a part, so as to be no more crowded */
#define OWED_SECONDS_MAX 0.1 /* it falls behind rather than catch up */

void preview_close(Preview *preview) {
    session_close(&preview->session);
    ground_free(&preview->ground);
    body_images_free(&preview->images);
    memset(preview, 0, sizeof *preview);
}

/* Real time where there is any, as the host's own stands still in a pause. */
static double clock_of(const Scene *host) {
    return host->ui->clock ? host->ui->clock() : host->playback.clock;
}

static void start(Preview *preview, const Offer *offer, const Scene *host) {
    const Setup *setup = &host->session->setup;
    Error error;
    preview->offer = offer;
    if (!offer_open(offer, setup->settings.values[WORLD_SEED], &preview->session, &error)) {
        return;
    }
    setup_keep_terminal(&preview->session.setup, setup);
    preview->session.skips_keyframes = true;
    preview->scene = (Scene){.ui = host->ui,
                             .session = &preview->session,
                             .focus.camera = {.zoom = 1, .centre = WORLD_MIDDLE},
                             .playback.clock = clock_of(host),
                             .images = &preview->images};
}

/* With the glyphs that the world would have if it were opened. */
static Look look_of(const Preview *preview) {
    return look_choose(&preview->session.setup, preview->scene.ui->abilities);
}

void preview_show(Preview *preview, const Offer *offer, const Scene *host, Rect field) {
    offer =
        offer && offer->state == FILE_QUICK && field.width > 0 && field.height > 0 ? offer : NULL;
    if (offer != preview->offer) {
        preview_close(preview);
        if (offer) {
            start(preview, offer, host);
        }
    }
    if (preview->session.world) {
        const Look look = look_of(preview);
        const Model *model = scene_model(&preview->scene);
        const bool whole = model->genetics || model->layer_count > 0;
        preview->scene.focus.camera.zoom = whole ? 1 : CLAMP(USUAL_COLUMNS / field.width, 1, 2);
        preview->scene.layout = (Layout){.stage = field, .field = field, .bare = true};
        ground_update(&preview->ground, &preview->scene, &look);
    }
}

bool preview_advance(Preview *preview, const Scene *host) {
    if (!preview->session.world) {
        return false;
    }
    Playback *playback = &preview->scene.playback;
    const double step = 1.0 / scene_model(&preview->scene)->steps_per_second;
    const double played = playback->played;
    const double now = clock_of(host);
    playback->owed = MIN(playback->owed + now - playback->clock, step + OWED_SECONDS_MAX);
    playback->clock = now;
    while (playback->owed >= step && !preview->stopped) {
        const double before = processor_seconds();
        session_step(&preview->session);
        trails_record(&preview->trails, preview->session.world);
        preview->stopped = processor_seconds() - before > PREVIEW_SECONDS / 2;
        playback->owed -= step;
        playback->played += step;
    }
    return playback->played > played;
}

void preview_draw(const Preview *preview, Canvas *canvas) {
    const Look look = canvas->look;
    canvas->look.dots = look_of(preview).dots;
    draw_field(&preview->scene, &preview->ground, &preview->trails, canvas);
    canvas->look = look;
}

void preview_draw_cast(const Preview *preview, Canvas *canvas, Rect rect) {
    const World *world = preview->session.world;
    Rect line = rect_line(rect, 0, 0);
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const char *name = world->model->species[s].plural;
        const Marker marker = species_marker(&canvas->look, world, s);
        if (world->populations[s].count == 0) {
            continue;
        }
        if (text_width(name) + 2 > line.width) {
            rect = rect_below(rect, 1);
            line = rect_line(rect, 0, 0);
        }
        if (line.width > 2) {
            canvas_put(canvas, line.x, line.y, marker.glyph, marker.style);
            line = rect_line(text_put(canvas, rect_line(line, 0, 2), name, marker.style), 0, 2);
        }
    }
}
