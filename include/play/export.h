/* Files written from the screen, into the current folder. Nothing is overwritten: a number is added
 * to the name instead. Either all the files are written, or none. */
#ifndef PLAY_EXPORT_H
#define PLAY_EXPORT_H

#include "play/creature_info.h"
#include "play/session/session.h"

#include <stdio.h>

typedef struct {
    char text[2048]; /* "Kimu.stl and Kimu.ini" */
} Exported;

bool export_creature(const CreatureInfo *creature, double size, Exported *exported, Error *error);

/* Its counts as CSV, its figure as SVG, its settings as INI, and any map as text. */
bool export_run(const Session *session, Exported *exported, Error *error);

bool export_save(Session *session, Exported *exported, Error *error);

void write_genome(FILE *file, const CreatureInfo *creature);
void write_solid(FILE *file, const CreatureInfo *creature, double size, bool based);

#endif
