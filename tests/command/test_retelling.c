/* Under random scripts, saves and rewinds leave no trace. Where the last saves of two runs are the
 * same bytes, so are their settings, charts, census and past. */
#include "sim/dice.h"
#include "support/program.h"

#include <string.h>

enum { ROUNDS = 8, CHOICES = 8 };

typedef struct {
    const char *scenario;
    uint32_t steps_per_second, width, height;
    const char *kinds[2];
    const char *changes[CHOICES];
    const char *until;
} Subject;

static const Subject subjects[] = {
    {"ecosystem",
     30,
     960,
     480,
     {"prey", "predator"},
     {"set world.edges walls", "set world.edges wrap", "set prey.cap 130", "set food.regrow 1.5",
      "set prey.flock_radius 21", "set world.width 1200", "set prey.start 40",
      "set prey.maturity 0"},
     "food < 200"},
    {"lajfi",
     10,
     80,
     40,
     {"creature", "creature"},
     {"set world.edges walls", "set creature.minimum 30", "set creature.speed_cost on",
      "set plants.count 50", "set creature.cap 45", "genome starfish", "genome coral",
      "genome random"},
     "born >= 12"},
};

typedef struct {
    const Subject *subject;
    Dice dice;
    uint32_t steps; /* in the lines that passage() has made */
} Author;

static uint32_t below(Author *author, uint32_t count) {
    return dice_below(&author->dice, count);
}

static const char *intervention(Author *author) {
    const Subject *subject = author->subject;
    const char *kind = subject->kinds[below(author, 2)];
    const uint32_t count = below(author, 30);
    const double x = dice_between(&author->dice, 0, subject->width);
    const char *place = scratch_print("at %.17g,%u", x, below(author, subject->height + 1));
    const char *const lines[] = {
        scratch_print("add %s %u\n", kind, count),
        scratch_print("add %s %u %s\n", kind, count, place),
        scratch_print("add %s %u\n", kind, 400 + count), /* past any cap */
        scratch_print("feed %s radius %u\n", place, 5 * count),
        "feed\n",
        scratch_print("remove %s %u%%\n", kind, 2 * count),
        scratch_print("remove all %s\n", place),
    };
    return below(author, 3) ? lines[below(author, COUNT(lines))]
                            : scratch_print("%s\n", subject->changes[below(author, CHOICES)]);
}

/* It starts and ends with time passing, and takes a known number of steps. */
static const char *passage(Author *author, uint32_t runs, uint32_t longest) {
    const char *text = "";
    for (uint32_t i = 0; i < runs; i++) {
        for (uint32_t count = i ? 1 + below(author, 3) : 0; count > 0; count--) {
            text = scratch_print("%s%s", text, intervention(author));
        }
        const uint32_t steps = 1 + below(author, longest * author->subject->steps_per_second);
        author->steps += steps;
        text = scratch_print("%srun %usteps\n", text, steps);
    }
    return text;
}

static const char *story(Author *author) {
    const char *text = passage(author, 2, 3);
    for (uint32_t i = 0; i < 2; i++) {
        const uint32_t number = below(author, 150);
        const char *const turns[] = {"restart", scratch_print("seed %u", number),
                                     scratch_print("rewind %usteps", number), "rewind 1s",
                                     scratch_print("run 3s until %s", author->subject->until)};
        const char *turn = turns[below(author, COUNT(turns))];
        text = scratch_print("%s%s\n%s", text, turn, passage(author, 2, 3));
    }
    return text;
}

static Author author_of(uint32_t round) {
    return (Author){&subjects[round % COUNT(subjects)], {.key = round}, 0};
}

static const char *opening(const Author *author) {
    return scratch_print("scenario %s\nseed %u\n", author->subject->scenario,
                         (unsigned)author->dice.key);
}

static const char *play(const char *arguments, const char *script) {
    scratch_write("a.script", script);
    return program_output("run %s --script a.script", arguments);
}

static void assert_same_saves(const char *a, const char *b, const char *script) {
    if (scratch_size(a) != scratch_size(b) ||
        memcmp(scratch_read(a), scratch_read(b), scratch_size(a)) != 0) {
        fail_msg("%s and %s differ after:\n%s", a, b, script);
    }
}

static void saving_and_going_on_equals_one_unbroken_run(void **state) {
    (void)state;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        Author author = author_of(round);
        const char *head = scratch_print("%s%s", opening(&author), story(&author));
        const char *tail = intervention(&author);
        tail = scratch_print("%s%s", tail, story(&author));
        const char *both = scratch_print("%s%s", head, tail);
        const char *whole = play("--every 1step --save whole.save", both);
        const char *first = play("--every 1step --save half.save", head);
        const char *second = play("half.save --every 1step --save joined.save", tail);
        const int kept = (int)(strlen(first) - strlen(line_at(first, -1)) - 1);
        assert_string_equal(scratch_print("%.*s%s", kept, first, strchr(second, '\n') + 1), whole);
        assert_same_saves("whole.save", "joined.save", both);
        assert_string_equal(play("--hash", scratch_print("load half.save\n%s", tail)),
                            program_output("run whole.save --for 0 --hash"));
    }
}

static void a_rewound_detour_leaves_no_trace(void **state) {
    (void)state;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        Author author = author_of(round);
        const char *head = scratch_print("%s%s", opening(&author), story(&author));
        head = scratch_print("%s%s", head, intervention(&author));
        const char *tail = story(&author);
        author.steps = 0;
        const char *detour = passage(&author, 4, 6);
        const char *long_way =
            scratch_print("%s%srewind %usteps\n%s", head, detour, author.steps, tail);
        assert_string_equal(play("--hash --save long.save", long_way),
                            play("--hash --save short.save", scratch_print("%s%s", head, tail)));
        assert_same_saves("long.save", "short.save", long_way);
    }
}

/* Lajfi's steps are cheap, so it first runs until its keyframes have been thinned. */
static void three_minutes_can_be_taken_again_even_from_a_save(void **state) {
    (void)state;
    for (uint32_t round = 0; round < COUNT(subjects); round++) {
        Author author = author_of(round);
        const char *head =
            scratch_print("%s%srun %us\n", opening(&author), story(&author), round ? 403 : 13);
        author.steps = 0;
        const char *tail = passage(&author, 6, 10);
        const uint32_t rest = 180 * author.subject->steps_per_second - author.steps;
        tail = scratch_print("%srun %usteps\n", tail, rest);
        const char *hash = play("--hash --save end.save", scratch_print("%s%s", head, tail));
        const char *again = scratch_print("rewind 180s\n%s", tail);
        assert_string_equal(play("end.save --hash", again), hash);
        assert_string_equal(play("--hash", scratch_print("%s%s%s", head, tail, again)), hash);
    }
}

/* The lines come in the opening, and then once the world has been made. */
static void flags_win_until_the_first_run(void **state) {
    (void)state;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        Author author = author_of(round);
        const char *name = round % 2 ? "creature" : "prey";
        const char *tail = scratch_print("run 1s\nset %s.sated 90\n%s", name, story(&author));
        const char *overruled =
            scratch_print("%s%sset %s.start 7\nset %s.sated 1\nset world.edges wrap\nrestart\n",
                          round % 4 < 2 ? "" : "hold 1s\n", opening(&author), name, name);
        const char *flags =
            scratch_print("--seed 99 --walls --set %s.start=33 --set %s.sated=70", name, name);
        const char *meant = scratch_print("scenario %s\nseed 99\nset world.edges walls\n"
                                          "set %s.start 33\nset %s.sated 70\n",
                                          author.subject->scenario, name, name);
        assert_string_equal(play(flags, scratch_print("%s%s", overruled, tail)),
                            play("", scratch_print("%s%s", meant, tail)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(saving_and_going_on_equals_one_unbroken_run),
        scratch_test(a_rewound_detour_leaves_no_trace),
        scratch_test(three_minutes_can_be_taken_again_even_from_a_save),
        scratch_test(flags_win_until_the_first_run),
    };
    return cmocka_run_group_tests_name("retelling", tests, NULL, NULL);
}
