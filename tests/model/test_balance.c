/* At every step of whole runs, each animal's energy and each total is accounted for. What happened
 * is worked out from the animals before and after, and only then compared with the model's books.
 */
#include "stage.h"

/* In 30,000ths: a step's burn at 1 and 1.7 a second, and meals of 9 and 40. */
static const int64_t burns[] = {1000, 1700};
static const int64_t meals[] = {270000, 1200000};

typedef struct {
    uint32_t fed, born, gone;
    uint32_t spent; /* of those gone, the ones that could not have paid for the step */
    int64_t energy; /* what the living should hold now */
} Account;

/* A child is known by its parent's velocity and half of their energy. */
static int64_t given_to_child(const Snapshot *before, const Snapshot *after, uint32_t species,
                              const Animal *parent) {
    for (uint32_t i = after->counts[species]; i-- > 0;) {
        const Animal *child = &after->animals[species][i];
        if (child->item.id <= before->last_id) {
            break;
        }
        if (child->velocity.x == parent->velocity.x && child->velocity.y == parent->velocity.y) {
            assert_in_range(parent->energy - child->energy, 0, 1);
            return child->energy;
        }
    }
    return 0;
}

static Account account_for(const Snapshot *before, const Snapshot *after, uint32_t species) {
    Account account = {0};
    for (uint32_t i = 0; i < before->counts[species]; i++) {
        const Animal *was = &before->animals[species][i];
        const Animal *is = snapshot_find(after, species, was->item.id);
        if (!is) {
            account.gone++;
            account.spent += was->energy <= burns[species];
            continue;
        }
        const int64_t given = given_to_child(before, after, species, is);
        const int64_t gain = is->energy + given - (was->energy - burns[species]);
        assert_true(gain == 0 || gain == meals[species]);
        assert_true(is->energy > 0);
        assert_int_equal(is->age, was->age + 1);
        account.fed += gain != 0;
        account.born += given != 0;
        account.energy += was->energy - burns[species] + gain;
    }
    assert_int_equal(after->counts[species], before->counts[species] + account.born - account.gone);
    return account;
}

static uint32_t sites_with(const World *world, int32_t growth) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->foods[0].count; i++) {
        count += world->foods[0].growth[i] == growth;
    }
    return count;
}

typedef struct {
    uint32_t born[2], starved[2], captures, morsels;
} Totals;

static void audit_step(World *world, Snapshot *before, Totals *totals) {
    static Snapshot after;
    world_step(world);
    snapshot_take(&after, world);
    const Account prey = account_for(before, &after, PREY);
    const Account predators = account_for(before, &after, PREDATOR);
    const uint32_t captures = predators.fed;
    const uint32_t morsels = sites_with(world, 1);
    *before = after;

    /* A prey can eat, or run out of energy, in the step in which it is caught. */
    assert_in_range(morsels, prey.fed, prey.fed + captures);
    assert_in_range(prey.gone, MAX(prey.spent, captures), prey.spent + captures);
    assert_int_equal(predators.gone, predators.spent);

    const struct {
        const char *name;
        double value;
    } books[] = {
        {"prey", after.counts[PREY]},
        {"predators", after.counts[PREDATOR]},
        {"food", sites_with(world, 0)},
        {"prey_born", totals->born[PREY] += prey.born},
        {"prey_starved", totals->starved[PREY] += prey.gone - captures},
        {"prey_eaten", totals->captures += captures},
        {"predators_born", totals->born[PREDATOR] += predators.born},
        {"predators_starved", totals->starved[PREDATOR] += predators.gone},
        {"food_eaten", totals->morsels += morsels},
        {"prey_energy", (double)prey.energy / 30000},
        {"predator_energy", (double)predators.energy / 30000},
    };
    FOR_EACH(line, books) {
        assert_near(column(world, line->name), line->value, 0);
    }
}

TEST(counts_and_energy_balance_at_every_step) {
    static const char *const runs[] = {
        "world.seed=1",
        "world.seed=2 world.edges=walls food.regrow=45 predator.start=12",
    };
    static Snapshot before;
    FOR_EACH(words, runs) {
        World *world = world_with("%s", *words);
        Totals totals = {0};
        snapshot_take(&before, world);
        while (world_seconds(world) < 120) {
            audit_step(world, &before, &totals);
        }
        assert_true(totals.born[PREY] && totals.born[PREDATOR] && totals.captures);
        assert_true(totals.starved[PREY] && totals.starved[PREDATOR] && totals.morsels);
        world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_and_energy_balance_at_every_step),
    };
    return cmocka_run_group_tests_name("balance", tests, NULL, NULL);
}
