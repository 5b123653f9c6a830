/* The inspector of a model whose animals have bodies. */
#include "widgets.h"

static const Animal *living(const Scene *scene) {
    return world_find(scene_world(scene), scene->focus.portrait.creature.id).animal;
}

static Rect draw_facts(const Scene *scene, Canvas *canvas, Rect rect) {
    const CreatureInfo *creature = &scene->focus.portrait.creature;
    const Animal *animal = living(scene);
    const Style text = ink(canvas, INK_TEXT);
    const Rect title = {rect.x, rect.y - 1, rect.width, 1};
    char words[NAME_TEXT];
    print_to(words, sizeof words, "%s %u", rect.width > 22 ? "generation" : "gen",
             creature->kin.generation);
    text_right(canvas, title, words, ink(canvas, INK_QUIET));
    print_to(words, sizeof words, "%s, %s", creature->parents[0].text, creature->parents[1].text);
    text_put(canvas, labelled(canvas, rect, 0, "parents"),
             creature->kin.parents[0] ? words : "none", text);
    text_print(canvas, labelled(canvas, rect, 1, "children"), text, "%-4u kills %u",
               creature->kin.children, creature->kin.kills);
    if (!animal) {
        text_put(canvas, rect_line(rect, 2, 0), "It has died.", ink(canvas, INK_ALERT));
        text_put(canvas, rect_line(rect, 3, 0), "Tab picks another.", ink(canvas, INK_QUIET));
    }
    const int32_t lines =
        rect.height >= 32 || !scene->focus.portrait.genes ? VITALS + FACTS_MAX : 3;
    if (animal) {
        draw_vitals(scene_world(scene), canvas,
                    (Rect){rect.x, rect.y + 2, rect.width, MIN(lines, rect.height - 2)},
                    (AnimalRef){animal, 0}, creature_style(creature, canvas));
    }
    return rect_below(rect, 2 + MIN(lines, VITALS + 2) + (rect.height > 17));
}

static void draw(const void *state UNUSED, const Scene *scene, Canvas *canvas, Rect inside) {
    const CreatureInfo *creature = &scene->focus.portrait.creature;
    const RangeText appraisal =
        creature->model->genetics->appraise(&creature->genome, scene_world(scene)->settings.values);
    char words[LINE_TEXT];
    print_to(words, sizeof words, "%s%s%s%s", *creature->species.text ? "Of the species " : "",
             creature->species.text, *creature->species.text ? ". " : "", appraisal.text);
    const Rect facts = draw_portrait(&scene->focus.portrait, words, scene->images, canvas, inside);
    const Rect rest = draw_facts(scene, canvas, facts);
    if (scene->focus.portrait.genes) {
        draw_genes(creature, canvas, rest);
    }
}

static bool handle(void *state UNUSED, Scene *scene, Gesture gesture) {
    return portrait_handle(&scene->focus.portrait, gesture) ||
           handle_creature_keys(scene, &scene->focus.portrait.creature, gesture);
}

const Panel portrait_panel = {
    .title = "Portrait",
    .hints = "tab next|A family|" PORTRAIT_HINTS "|f follow|b brush|v gallery",
    .dock = DOCK_HALF,
    .width = 76,
    .draw = draw,
    .handle = handle,
};
