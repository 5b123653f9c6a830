/* A formula that has been compiled, to be run over batches of rows. What the rows are, and what
 * names mean, is up to its user. */
#ifndef FORMULA_PROGRAM_H
#define FORMULA_PROGRAM_H

#include "formula/tree.h"

typedef struct Program Program;
typedef struct Compiler Compiler;

/* A result within a program; NONE after a mistake, which every function here hands on. */
typedef uint32_t Operand;

enum { INSTRUCTIONS_MAX = 1000, NESTING_MAX = 200 };

/* Where a column comes from. `fetch` fills `out` and returns it, or returns a column of its own. */
typedef struct Supply Supply;
struct Supply {
    const double *(*fetch)(const Supply *supply, const void *rows, const double *a, const double *b,
                           double *out);
    void *subject;
    uint64_t detail;
    bool uniform; /* the same for all rows within an epoch, so it fills only out[0] */
};

/* Gives its meaning to a name, to years, and to a call that is no operation. */
typedef Operand Binder(Compiler *compiler, const Node *node, void *context);

/* NULL after a mistake. The program lasts as long as the pool. `depth` is shared with any program
 * that a binder compiles meanwhile. */
Program *program_compile(const Node *node, Binder *binder, void *context, uint32_t *depth,
                         Pool *pool, Error *error);

/* For binders. Operands that are not used are 0. */
Operand compile_node(Compiler *compiler, const Node *node);
Operand compile_constant(Compiler *compiler, double value);
Operand compile_operation(Compiler *compiler, Opcode code, Operand a, Operand b, Operand c);
Operand compile_supply(Compiler *compiler, Supply supply, Operand a, Operand b);
Operand compile_fail(Compiler *compiler, const Node *node, const char *pattern, ...)
    PRINTF_LIKE(3, 4);

/* Whether it is the same at all times, and if so its value. */
bool program_is_constant(const Program *program, double *value);

/* For up to BATCH rows. What is uniform is worked out again only when `epoch`, which is never 0,
 * changes. The result lasts until the program is next run. */
const double *program_evaluate(Program *program, const void *rows, uint32_t count, uint64_t epoch);

#endif
