#include "files.h"
#include "formats/csv.h"
#include "formats/newick.h"
#include "formats/warning.h"
#include "lab/table_figure.h"
#include "plan.h"
#include "play/run_figure.h"
#include "play/session/save.h"
#include "report.h"

#include <string.h>

typedef struct {
    Plan plan;
    uint64_t every; /* steps */
    bool hash_only;
    bool begun;   /* the first row has been written */
    bool stepped; /* since the world was last replaced */
    bool cap_told;
    bool acted;     /* just now, perhaps to give a world that has said more or less */
    uint64_t heard; /* of the world's speeches */
    PlotRequest request;
    Progress progress;
    Output table, animals, plot, tree, save;
} Run;

static bool read_request(Run *run, const Arguments *arguments, Error *error) {
    const Plan *plan = &run->plan;
    run->request =
        (PlotRequest){.y = arguments->last[OPTION_Y], .phase = arguments->last[OPTION_PHASE]};
    if (!run->request.y && !run->request.phase) {
        return true;
    }
    ColumnSet set = plan->script.columns;
    model_want_columns(plan->setup.model, &plan->setup.settings, &set);
    Table header = table_of_run(plan->script.model, &set, NULL);
    const bool known = table_check_request(&header, &run->request, error);
    table_free(&header);
    return known &&
           (arguments->last[OPTION_PLOT] ||
            refuse(error, "--y and --phase choose what --plot draws; add --plot FILE.svg"));
}

static bool prepare(Run *run, const Arguments *arguments, Error *error) {
    const Script *script = &run->plan.script;
    Duration every = {.amount = 1};
    if (!plan_read(&run->plan, arguments, error) ||
        !option_time(&run->plan, arguments, OPTION_EVERY, &every, error)) {
        return false;
    }
    run->every = duration_steps(every, script->model->steps_per_second);
    run->hash_only = arguments->last[OPTION_HASH];
    if (arguments->last[OPTION_TREE] && (!script->model->genetics || script->model_change)) {
        return refuse(error, "--tree needs a world of creatures, such as radiation");
    }
    return plan_check_table(&run->plan, arguments, error) && read_request(run, arguments, error) &&
           (run->every > 0 || refuse(error, "--every must be at least one step"));
}

static bool open_if_given(Output *output, const char *path, Error *error) {
    return !path || output_open(output, path, OUTPUT_REPLACE, error);
}

/* The table is opened last, because that empties it. */
static bool open_outputs(Run *run, const Arguments *arguments, Error *error) {
    return open_if_given(&run->animals, arguments->last[OPTION_ANIMALS], error) &&
           open_if_given(&run->plot, arguments->last[OPTION_PLOT], error) &&
           open_if_given(&run->tree, arguments->last[OPTION_TREE], error) &&
           open_if_given(&run->save, arguments->last[OPTION_SAVE], error) &&
           output_open(&run->table, table_path(arguments), OUTPUT_STREAM, error);
}

static Csv csv_of(const Output *output) {
    return (Csv){output->file, csv_separator(output->name)};
}

static bool write_row(Run *run, Error *error) {
    const World *world = run->plan.session.world;
    ColumnSet *set = &run->plan.script.columns;
    double columns[COLUMNS_MAX];
    if (run->hash_only) {
        return true;
    }
    progress_make_way(&run->progress);
    if (!run->begun) {
        model_want_columns(world->model, &world->settings, set);
        csv_write_header(csv_of(&run->table), world->model, set);
    }
    run->begun = true;
    world_measure(world, columns);
    csv_write_row(csv_of(&run->table), world->model, set, world->step, columns);
    return output_flush(&run->table, error);
}

static void tell_cap(Run *run) {
    if (run->plan.session.turned_away > 0 && !run->cap_told) {
        progress_end(&run->progress);
        report("%u of the animals to be added found no room, as their species is at its cap",
               run->plan.session.turned_away);
        run->cap_told = true;
    }
}

/* Words that are said at every step stand on the screen as a sign does, and are told once. */
static bool stands(const World *world, uint64_t index) {
    if (index == 0) {
        return false;
    }
    const Speech *speech = &world->speeches[index % SPEECHES_KEPT];
    const Speech *before = &world->speeches[(index - 1) % SPEECHES_KEPT];
    return speech->step == before->step + 1 && strcmp(speech->text, before->text) == 0;
}

static void tell_speeches(Run *run) {
    const World *world = run->plan.session.world;
    const uint64_t count = world->speech_count;
    run->heard = run->acted ? count : run->heard;
    if (run->heard < count) {
        progress_end(&run->progress);
    }
    if (count > run->heard + SPEECHES_KEPT) {
        warn("rules said more than %d things in one step, and only the last are shown",
             SPEECHES_KEPT);
        run->heard = count - SPEECHES_KEPT;
    }
    for (; run->heard < count; run->heard++) {
        const Speech *speech = &world->speeches[run->heard % SPEECHES_KEPT];
        if (!stands(world, run->heard)) {
            report("%s %s", clock_text((double)speech->step / world->model->steps_per_second).text,
                   speech->text);
        }
    }
}

static bool before(void *context, const Action *action, Error *error) {
    Run *run = context;
    const Session *session = &run->plan.session;
    const bool leaves = leaves_step(action, &run->stepped);
    const bool due = !run->begun || session->world->step % run->every == 0;
    tell_cap(run);
    tell_speeches(run);
    run->acted = action != NULL;
    progress_show(&run->progress, director_progress(&run->plan.director, session));
    return !interruption() && (!leaves || !due || write_row(run, error));
}

static bool simulate(Run *run, Error *error) {
    Session *session = plan_start(&run->plan);
    session->skips_keyframes = !run->plan.script.rewinds && !run->save.file;
    run->progress = progress_start(run->table.file == stdout && !run->hash_only);
    const bool played = director_play(&run->plan.director, session, (Observer){before, run}, error);
    tell_cap(run);
    tell_speeches(run);
    progress_end(&run->progress);
    return played && write_row(run, error);
}

static bool write_plot(Run *run, Error *error) {
    const Session *session = &run->plan.session;
    if (!run->request.y && !run->request.phase) {
        write_figure(run->plot.file, session);
        return true;
    }
    Figure figure;
    model_want_columns(session->world->model, &session->world->settings, &run->plan.script.columns);
    Table table = table_of_run(session->world->model, &run->plan.script.columns, session);
    const bool drawn = table_figure(&figure, &table, &run->request, NULL, error);
    if (drawn) {
        figure_describe_run(&figure, session);
        figure_take_years(&figure, setup_year(&session->setup));
        figure_write_svg(&figure, run->plot.file);
    }
    figure_free(&figure);
    table_free(&table);
    return drawn;
}

static bool finish(Run *run, Error *error) {
    Session *session = &run->plan.session;
    if (run->hash_only) {
        write_hash(run->table.file, session->world);
    }
    if (run->animals.file) {
        csv_write_animals(csv_of(&run->animals), session->world);
    }
    if (run->tree.file) {
        newick_write(run->tree.file, session->world);
    }
    if (run->save.file) {
        session_save(session, run->save.file);
    }
    return output_close(&run->table, error) && output_close(&run->animals, error) &&
           output_close(&run->tree, error) && output_close(&run->save, error) &&
           (!run->plot.file || write_plot(run, error)) && output_close(&run->plot, error);
}

static bool perform(const Arguments *arguments, Error *error) {
    Run run = {0};
    defer_interruptions();
    const bool done = prepare(&run, arguments, error) && open_outputs(&run, arguments, error) &&
                      simulate(&run, error) && finish(&run, error);
    output_abandon(&run.table);
    output_abandon(&run.animals);
    output_abandon(&run.plot);
    output_abandon(&run.tree);
    output_abandon(&run.save);
    plan_close(&run.plan);
    return done;
}

const Command run_command = {
    .name = "run",
    .bit = RUN,
    .operand = "SOURCE",
    .usage = "[SOURCE] --for TIME [OPTION]...",
    .summary = "Run without a terminal, and write the counts as CSV",
    .examples = "  termarium run --seed 7 --for 10m -o counts.csv --plot counts.svg\n"
                "  termarium run foraging --for 5m --every 10s --set food.regrow=30\n"
                "  termarium run lab.ini --for 60 --animals animals.csv --save lab.save\n"
                "  termarium run --script today.script\n",
    .output_ending = ".csv .tsv",
    .perform = perform,
};
