/* Reading a figure as a person would: by the labels on its axes. */
#ifndef SUPPORT_FIGURE_H
#define SUPPORT_FIGURE_H

#include "model/check.h"
#include "svg.h"

/* Tables. */
#define FIELD "day,hares,lynx\n0,10,30\n5,40,20\n20,20,80\n"
#define SWEEP "run,seed,food.regrow,prey_final,prey_mean\n"

#define CROSSED                                                                                    \
    "run,seed,food.regrow,world.edges,prey_final,prey_mean\n1,1,20,wrap,0,25\n2,2,20,wrap,0,35\n"  \
    "3,1,20,walls,0,40\n4,1,5,wrap,0,10\n5,1,5,walls,0,20\n"

#define POINTS(...) (const Point[]){__VA_ARGS__}, COUNT(((const Point[]){__VA_ARGS__}))

enum { LABEL_DROP = 4 }; /* pixels from a height to the foot of its label */

typedef struct {
    double x, y;
} Point;

/* Its first and last label, and where they are. */
typedef struct {
    double values[2], places[2];
    bool log;
} Axis;

typedef struct {
    const char *text;
    Axis x, y;
} Panel;

const char *svg_of(const char *csv, const char *options);
const char *find_nth(const char *text, const char *part, uint32_t index);
uint32_t count_of(const char *text, const char *part);
/* A panel's numbers all come before the upright label of its y axis, and its curves after. */
Panel panel_of(const char *svg, uint32_t index);
double place_of(Axis axis, double value);
Point take_point(const char **at);
void assert_place(Panel panel, Point place, Point value);
void assert_shape(Panel panel, const char *tag, uint32_t index, const Point *points, size_t count);
void assert_curve(Panel panel, uint32_t index, const Point *points, size_t count);
/* Bars are the first paths of a panel, and start at the left end of their lower cap. */
void assert_bar(Panel panel, uint32_t index, double x, double low, double high);
/* Frees the buffer. */
const char *text_from(Buffer buffer);

/* The line of the element that ends in `ending`. */
const char *element(const char *svg, const char *ending);

/* A period of 8, in which the second lags by 2, at uneven times. */
const char *waves(void);

#endif
