/* Something that a person did with the keyboard or the mouse. */
#ifndef UI_GESTURE_H
#define UI_GESTURE_H

#include "gfx/canvas.h"

/* A gesture is a Unicode character, or one of these. */
enum {
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_ENTER,
    PRESS_TAB,
    PRESS_BACK_TAB,
    PRESS_ESCAPE,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_ERASE_LINE,
    PRESS_OTHER, /* a key or a button that has no meaning, except as any key */
    MOUSE_CLICK,
    MOUSE_DRAG,
    MOUSE_OTHER_CLICK,
    WHEEL_UP,
    WHEEL_DOWN,
};

typedef struct {
    uint32_t key;
    int32_t x, y; /* of the mouse, from 0 */
    bool pasted;  /* text for whatever is being typed, and never a command */
    bool repeats; /* the same key is waiting behind it */
} Gesture;

/* A Japanese input method sends full-width letters. */
static inline uint32_t plain_key(uint32_t key) {
    if (key >= U'！' && key <= U'～') {
        return key - U'！' + '!';
    }
    return key == 0x3000 ? ' ' : key;
}

/* The way that an arrow, or one of hjkl, points; otherwise 0, 0. */
static inline Dot gesture_arrow(Gesture gesture) {
    const uint32_t key = gesture.key;
    return (Dot){(key == PRESS_RIGHT || key == 'l') - (key == PRESS_LEFT || key == 'h'),
                 (key == PRESS_DOWN || key == 'j') - (key == PRESS_UP || key == 'k')};
}

static inline bool gesture_is_mouse(Gesture gesture) {
    return gesture.key >= MOUSE_CLICK;
}

#endif
