/* The parts of an App. Only app.c, playback.c and input/ see them all. */
#ifndef UI_STATE_H
#define UI_STATE_H

#include "ambient.h"
#include "ui/charts/charts.h"
#include "ui/field/feed.h"
#include "ui/field/ground.h"
#include "ui/field/trails.h"
#include "ui/input/prompt.h"
#include "ui/input/sightings.h"
#include "ui/input/tips.h"
#include "ui/panels/panels.h"

/* An unbroken series of presses of the key that goes back. */
typedef struct {
    uint32_t waiting; /* presses that have not been obeyed yet */
    uint64_t steps;   /* gone back so far */
} RewindPresses;

/* Where the commands come from that no key gives. */
typedef struct {
    Director *director;
    RunLimit prompt_run; /* a `run` or a `skip` from the prompt */
    bool in_prompt_run, pauses_after;
    Error failure; /* of a recording */
} Commands;

struct App {
    Ui ui;
    Scene scene;
    Commands commands;
    Panels panels;
    Charts charts;
    Prompt prompt;
    Tips tips;
    Ambient ambient;
    Ground ground;
    Trails trails;
    Sightings sightings;
    Feed feed;
    RewindPresses rewinds;
    Dot painted;    /* the cell where a drag last used the brush; x is -1 outside a drag */
    uint32_t jumps; /* of the session, as the parts last heard */
};

static inline ChartView app_chart_view(const App *app) {
    const Scene *scene = &app->scene;
    return (ChartView){&app->charts, scene->session, scene->layout.chart, scene->layout.rule,
                       text_width(scene->notice.text)};
}

#endif
