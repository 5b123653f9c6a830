/* The drawings in conf/sprites, which species gets which, and how they reach a canvas. */
#include "base/appearance.h"
#include "formats/builtin.h"
#include "gfx/sprite.h"
#include "play/setup/scenario.h"
#include "support/scratch.h"
#include "support/sessions.h"

#include <string.h>

static void every_drawing_has_two_sizes_of_two_frames(void **state UNUSED) {
    for (uint32_t id = SPRITE_AUTO + 1; id < SPRITES; id++) {
        assert_non_null(builtin_find(builtin_sprites, sprite_names[id]));
    }
    for (const Input *file = builtin_sprites; file->name; file++) {
        const Sprite sizes[] = {sprite_named(file->name, SPRITE_LARGE),
                                sprite_named(file->name, SPRITE_SMALL)};
        size_t bytes = 1;
        for (const Sprite *size = sizes; size < sizes + COUNT(sizes); size++) {
            const size_t width = (size_t)size->width;
            bool moves = false;
            for (size_t y = 0; y < (size_t)size->height; y++, bytes += 2 * width + 2) {
                const char *row = (const char *)size->text + y * (2 * width + 2);
                assert_int_equal(strspn(row, ".#+=@yrgb"), width);
                assert_int_equal(strspn(row + width + 1, ".#+=@yrgb"), width);
                moves |= memcmp(row, row + width + 1, width) != 0;
            }
            assert_true(moves || strcmp(file->name, "plant") == 0);
        }
        assert_int_equal(bytes, file->size);
        assert_true(sizes[1].width < sizes[0].width && sizes[0].width <= 22 &&
                    sizes[0].height <= 22);
    }
}

static void a_species_goes_by_setting_then_name_then_life(void **state UNUSED) {
    static const char text[] = "[scenario]\nmodel = web\n[world]\nmap = valley\n"
                               "[grass]\nlike = food\n"
                               "[zog]\nlike = prey\n"
                               "[hare]\nlike = prey\nsprite = snail\n"
                               "[rabbits]\nlike = prey\n"
                               "[field_vole]\nlike = prey\n"
                               "[giant]\nlike = prey\nlives_on = water\n"
                               "[flit]\nlike = prey\nlives_on = ground, water\n"
                               "[grue]\nlike = predator\n"
                               "[lurk]\nlike = predator\nlives_on = water\n"
                               "[eagle]\nlike = predator\n";
    static const char *const wanted[] = {"hare",  "snail", "hare", "mouse", "fish",
                                         "goose", "fox",   "pike", "hawk"};
    const Input input = {"kinds.ini", (const uint8_t *)text, strlen(text), NULL};
    Ini ini = {0};
    Setup setup;
    Error error;
    Session session = {0};
    assert_true(ini_read(&ini, &input, &error) && scenario_read_base(&setup, &ini, &error) &&
                scenario_read_values(&setup, &ini, &error));
    ini_free(&ini);
    setup_seed(&setup, 1);
    session_open(&session, &setup);
    for (uint32_t s = 0; s < COUNT(wanted); s++) {
        assert_string_equal(species_sprite_name(session.world, s), wanted[s]);
    }
    session_close(&session);
}

static void a_sprite_turns_and_suits_the_look(void **state UNUSED) {
    static const struct {
        Look look;
        Stance stance;
        uint32_t glyphs[4];
    } cases[] = {
        {{.repertoire = REPERTOIRE_ASCII}, {{1, 1}, 0, false}, U"\"#o"},
        {{.repertoire = REPERTOIRE_ASCII}, {{1, 1}, 0, true}, U"o#\""},
        {{.repertoire = REPERTOIRE_ASCII}, {{1, 1}, 1, false}, U"#  "},
        {{.repertoire = REPERTOIRE_ASCII}, {{0, 0}, 0, false}, U"\"\" "},
        {{.repertoire = REPERTOIRE_CONSOLE, .colours = 8}, {{1, 1}, 0, false}, U"▀█▄"},
        {{.repertoire = REPERTOIRE_NARROW, .colours = 256}, {{1, 1}, 0, false}, U"⠛⣿⣤"},
        {{.repertoire = REPERTOIRE_UNICODE, .colours = 256}, {{1, 1}, 0, false}, U"▀ ▄"},
    };
    const Sprite sprite = {(const uint8_t *)"##. #..\n.## #..\n", 3, 2};
    Canvas canvas = {0};
    canvas_resize(&canvas, 3, 1);
    for (size_t i = 0; i < COUNT(cases); i++) {
        canvas_begin(&canvas, cases[i].look);
        const SpritePaint paint = sprite_paint(&canvas.look, (Style){79, COLOUR_DEFAULT, 0});
        draw_sprite(&canvas, (Rect){0, 0, 3, 1}, &sprite, cases[i].stance, &paint);
        for (int32_t x = 0; x < 3; x++) {
            assert_int_equal(canvas_cell(&canvas, x, 0)->glyph, cases[i].glyphs[x]);
        }
    }
    assert_int_equal(canvas_cell(&canvas, 1, 0)->background, 79);
    canvas_free(&canvas);
}

static void a_hunter_of_the_kind_asked_for_is_found(void **state UNUSED) {
    Session session = {0};
    open_scenario(&session, "valley", 3);
    obey(&session, "run 20s");
    const World *world = session.world;
    static const char *const hunters[] = {"fox", "hawk", "pike"};
    for (size_t i = 0; i < COUNT(hunters); i++) {
        const uint32_t species = model_find_kind(world->model, hunters[i]);
        const AnimalRef found = world_find(world, world_next_hunter(world, species));
        assert_true(found.animal && found.species == species);
    }
    assert_int_equal(world_next_hunter(world, model_find_kind(world->model, "hare")), 0);
    session_close(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_drawing_has_two_sizes_of_two_frames),
        cmocka_unit_test(a_species_goes_by_setting_then_name_then_life),
        cmocka_unit_test(a_sprite_turns_and_suits_the_look),
        cmocka_unit_test(a_hunter_of_the_kind_asked_for_is_found),
    };
    return cmocka_run_group_tests_name("sprites", tests, NULL, NULL);
}
