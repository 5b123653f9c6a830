/* The completion for bash, in a real bash on a pty, without the bash-completion package. */
#include "support/pty.h"
#include "support/scratch.h"

/* Ctrl-T shows the line as it stands, and clears it. */
#define STARTUP                                                                                    \
    "PS1='ready> '; HISTFILE=; PATH=${TERMARIUM%/*}:$PATH; . ./completion\n"                       \
    "bind -x '\"\\C-t\": echo \"line $((++n)): [$READLINE_LINE] end $n.\"; READLINE_LINE='\n"

typedef struct {
    const char *typed, *completed;
} Case;

static Pty *start_bash(const char *commands) {
    pty_write_file("completion", project_read("conf/completions/termarium.bash"));
    pty_write_file("startup", scratch_print("%s%s", STARTUP, commands));
    pty_write_file("inputrc", "");
    Pty *pty = pty_start("", .width = 160, .height = 60,
                         .before = "exec env INPUTRC=inputrc bash --norc --noprofile");
    pty_type(pty, ". ./startup\n");
    pty_await_text(pty, "ready>");
    return pty;
}

static void assert_cases(Pty *pty, const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *end = scratch_print("end %zu.", i + 1);
        const char *line = scratch_print("line %zu: [termarium %s]", i + 1, cases[i].completed);
        pty_type(pty, scratch_print("termarium %s\t\x14", cases[i].typed));
        pty_await_text(pty, end);
        if (!pty_shows(pty, line)) {
            fail_msg("expected %s in:\n%s", line, pty_screen(pty));
        }
    }
}

static void commands_options_and_built_in_names(void **state) {
    (void)state;
    static const Case cases[] = {
        {"rec", "record "},
        {"scar", "scarce-food "},
        {"--resu", "--resume "},
        {"run --an", "run --animals "},
        {"run --for 1 fora", "run --for 1 foraging "},
        {"record wh", "record what-if "},
        {"--script=wh", "--script=what-if "},
        {"creature coral --mate urc", "creature coral --mate urchin "},
        {"demo ", "demo --"},
        {"plot star", "plot startup "},
        {"plot a.csv --ph", "plot a.csv --phase "},
        {"run --y prey,prey_sp", "run --y prey,prey_speed "},
    };
    assert_cases(start_bash(""), cases, COUNT(cases));
}

static void nothing_that_the_program_would_refuse(void **state) {
    (void)state;
    static const Case cases[] = {
        {"--walls rec", "--walls rec"},
        {"run --resu", "run --resu"},
        {"run triad tri", "run triad tri"},
        {"run --seed star", "run --seed star"},
        {"plot a.csv --y prey_sp", "plot a.csv --y prey_sp"},
        {"run -- --se", "run -- --se"},
        {"--set scenario.", "--set scenario."},
        {"lajfi --set prey.", "lajfi --set prey."},
        {"sweep --vary disp", "sweep --vary disp"},
        {"sweep --vary world.se", "sweep --vary world.se"},
    };
    assert_cases(start_bash(""), cases, COUNT(cases));
}

static void settings_and_choices_of_the_model_on_the_line(void **state) {
    (void)state;
    static const Case cases[] = {
        {"--set prey.fle", "--set prey.flee_speed="},
        {"--set=world.see", "--set=world.seed="},
        {"--set world.edges=", "--set world.edges=w"},
        {"--set=display.chart=ph", "--set=display.chart=phase "},
        {"--theme li", "--theme light "},
        {"--glyphs=br", "--glyphs=braille "},
        {"lajfi --set genes.", "lajfi --set genes.mutation_rate="},
        {"~/pond.ini --set creature.speed_cost=of", "~/pond.ini --set creature.speed_cost=off "},
        {"record starfish --set genes.", "record starfish --set genes.mutation_rate="},
        {"missing.ini --set prey.fle", "missing.ini --set prey.flee_speed="},
        {"./pipe --set prey.fle", "./pipe --set prey.flee_speed="},
    };
    pty_write_file("pond.ini", "[scenario]\nmodel = lajfi\n");
    assert_cases(start_bash("mkfifo pipe\n"), cases, COUNT(cases));
}

static void settings_and_names_of_declared_kinds(void **state) {
    (void)state;
    static const Case cases[] = {
        {"moor.ini --set fox_2.chase", "moor.ini --set fox_2.chase_speed="},
        {"moor.ini --set заяц.fle", "moor.ini --set заяц.flee_speed="},
        {"moor.ini --set заяц.lik", "moor.ini --set заяц.lik"},
        {"moor.ini --set заяц.pl", "moor.ini --set заяц.pl"},
        {"moor.ini --set disease.host=за", "moor.ini --set disease.host=заяц "},
        {"moor.ini --set fox_2.eats=заяц,bru", "moor.ini --set fox_2.eats=заяц,bruyère "},
        {"sweep moor.ini --vary bruyère.reg", "sweep moor.ini --vary bruyère.regrow="},
        {"sweep moor.ini --column заяц_b", "sweep moor.ini --column заяц_born "},
        {"--set world.map=isl", "--set world.map=islands "},
        {"--set disease.host=prey --set disease.le",
         "--set disease.host=prey --set disease.lethality="},
        {"moor.ini --set x=1 --set заяц.fle", "moor.ini --set x=1 --set заяц.flee_speed="},
    };
    pty_write_file("moor.ini", "[scenario]\nmodel = web\n[bruyère]\nlike = food\n"
                               "[заяц]\nlike = prey\n[fox_2]\nlike = predator\n");
    assert_cases(start_bash("LC_ALL=C.UTF-8\n"), cases, COUNT(cases));
}

static void files_where_one_is_due(void **state) {
    (void)state;
    static const Case cases[] = {
        {"run lab", "run lab\\ 3.ini "},
        {"run 'lab ", "run 'lab 3.ini' "},
        {"run -o res", "run -o results/"},
        {"run --plot res", "run --plot results/"},
        {"run --output=results/", "run --output=results/a.csv "},
        {"record ~/ta", "record ~/talk.script "},
        {"--genome lab\\ ", "--genome lab\\ 3.ini "},
    };
    pty_write_file("lab 3.ini", "");
    pty_write_file("talk.script", "");
    pty_write_file("results/a.csv", "");
    assert_cases(start_bash(""), cases, COUNT(cases));
}

static void sweeps(void **state) {
    (void)state;
    static const Case cases[] = {
        {"swe", "sweep "},
        {"sweep cyc", "sweep cycles "},
        {"sweep --va", "sweep --vary "},
        {"sweep --vary food.reg", "sweep --vary food.regrow="},
        {"sweep lajfi --vary=genes.", "sweep lajfi --vary=genes.mutation_rate="},
        {"sweep --vary world.edges=wrap,wa", "sweep --vary world.edges=wrap,walls "},
        {"sweep --column prey_sp", "sweep --column prey_speed "},
        {"sweep --column ti", "sweep --column time "},
        {"sweep lajfi --column=gen", "sweep lajfi --column=generation "},
    };
    assert_cases(start_bash(""), cases, COUNT(cases));
}

static void a_new_command_needs_only_its_help(void **state) {
    (void)state;
    static const Case cases[] = {
        {"surv", "survey "},
        {"survey --tr", "survey --try "},
        {"survey fora", "survey foraging "},
        {"survey --try food.reg", "survey --try food.regrow="},
    };
    Pty *pty = start_bash(
        "termarium() {\n"
        "    case $* in\n"
        "    --help) printf 'Commands:\\n  survey  Try many\\n\\n' ;;\n"
        "    survey*) printf 'Usage: termarium survey [SOURCE]\\n  --try KEY=VALUES  Vary\\n' ;;\n"
        "    *) command termarium \"$@\" ;;\n"
        "    esac\n"
        "}\n");
    assert_cases(pty, cases, COUNT(cases));
}

static int clean_up(void **state) {
    return pty_clean_up(state) | scratch_close(state);
}

#define bash_test(test) cmocka_unit_test_setup_teardown(test, scratch_open, clean_up)

int main(void) {
    const struct CMUnitTest tests[] = {
        bash_test(commands_options_and_built_in_names),
        bash_test(nothing_that_the_program_would_refuse),
        bash_test(settings_and_choices_of_the_model_on_the_line),
        bash_test(settings_and_names_of_declared_kinds),
        bash_test(files_where_one_is_due),
        bash_test(sweeps),
        bash_test(a_new_command_needs_only_its_help),
    };
    return cmocka_run_group_tests_name("completions", tests, NULL, NULL);
}
