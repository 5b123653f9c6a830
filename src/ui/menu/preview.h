/* A world that runs in a rectangle, apart from the one that is being played. */
#ifndef UI_MENU_PREVIEW_H
#define UI_MENU_PREVIEW_H

#include "offers.h"
#include "ui/field/field.h"

/* Start from a zeroed one, which must then stay where it is. */
typedef struct {
    const Offer *offer; /* NULL if nothing is shown */
    Session session;
    Scene scene;
    Ground ground;
    Trails trails;
    BodyImages images;
    bool stopped; /* its steps have become too slow */
} Preview;

/* Shows `offer` in `field`, going on if it is already shown. It may be NULL. */
void preview_show(Preview *preview, const Offer *offer, const Scene *host, Rect field);
void preview_close(Preview *preview);

/* Runs even while the host is paused. Returns whether it has moved. */
bool preview_advance(Preview *preview, const Scene *host);

void preview_draw(const Preview *preview, Canvas *canvas);

/* Its living species, as many as fit. */
void preview_draw_cast(const Preview *preview, Canvas *canvas, Rect rect);

#endif
