/* Breeding by hand, on screen: a parent among its turning mutants. */
#ifndef UI_BREEDER_H
#define UI_BREEDER_H

#include "play/breeding.h"
#include "ui/ui.h"

typedef struct Breeder Breeder;

/* Unless the line is `resumed`, its first change starts a new history. */
Breeder *breeder_create(Breeding *breeding, const Setup *setup, bool resumed);
void breeder_destroy(Breeder *breeder);
Ui *breeder_ui(Breeder *breeder);

/* After it has finished: the genome to release into a world, or NULL. */
const Genome *breeder_released(const Breeder *breeder);

#endif
