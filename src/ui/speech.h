/* What a world's rules say. */
#ifndef UI_SPEECH_H
#define UI_SPEECH_H

#include "scene.h"

/* Over the top of the field, for long enough to read. It goes by the world's own time, so a pause
 * keeps it and a rewind takes it back. */
void draw_speeches(const Scene *scene, Canvas *canvas);

#endif
