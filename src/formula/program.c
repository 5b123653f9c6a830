/* A program is a list of instructions, each of which uses the results of earlier ones. What is
 * constant is folded, and what is written twice is computed once. */
#include "formula/program.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    enum { CONSTANT, SUPPLIED, COMPUTED } type;
    Opcode code;
    Operand operands[3];
    double constant;
    Supply supply;
    bool uniform;
    Operand last_use; /* the last instruction that needs it; 0 if none does */
    double *column;   /* where it puts its result */
    const double *result;
} Instruction;

struct Program {
    Instruction *list; /* the first is the constant 0, for operands that are not used */
    uint32_t count;    /* the last is the result */
    uint64_t epoch;
    uint32_t filled; /* rows of the uniform results */
};

struct Compiler {
    Instruction list[INSTRUCTIONS_MAX];
    uint32_t count;
    const Node *node; /* the latest, to blame for the size */
    Binder *binder;
    void *context;
    uint32_t *depth;
    Error *error;
    bool failed;
};

Operand compile_fail(Compiler *compiler, const Node *node, const char *pattern, ...) {
    if (!compiler->failed) {
        va_list arguments;
        va_start(arguments, pattern);
        fail_in_text(compiler->error, node->origin, node->at, pattern, arguments);
        va_end(arguments);
    }
    compiler->failed = true;
    return NONE;
}

static bool is_same(const Instruction *a, const Instruction *b) {
    return a->type == b->type && a->code == b->code && a->constant == b->constant &&
           signbit(a->constant) == signbit(b->constant) && a->supply.fetch == b->supply.fetch &&
           a->supply.subject == b->supply.subject && a->supply.detail == b->supply.detail &&
           memcmp(a->operands, b->operands, sizeof a->operands) == 0;
}

static Operand add(Compiler *compiler, Instruction instruction) {
    for (size_t i = 0; i < COUNT(instruction.operands) && compiler->count > 0; i++) {
        if (instruction.operands[i] == NONE) {
            return NONE;
        }
        instruction.uniform &= compiler->list[instruction.operands[i]].uniform;
    }
    for (Operand same = 0; same < compiler->count; same++) {
        if (is_same(&compiler->list[same], &instruction)) {
            return same;
        }
    }
    if (compiler->count == INSTRUCTIONS_MAX) {
        return compile_fail(compiler, compiler->node,
                            "with its lets, this takes over %d operations", INSTRUCTIONS_MAX);
    }
    compiler->list[compiler->count] = instruction;
    return compiler->count++;
}

Operand compile_constant(Compiler *compiler, double value) {
    return add(compiler, (Instruction){CONSTANT, .constant = value, .uniform = true});
}

Operand compile_supply(Compiler *compiler, Supply supply, Operand a, Operand b) {
    return add(compiler, (Instruction){SUPPLIED, .operands = {a, b}, .supply = supply,
                                       .uniform = supply.uniform});
}

Operand compile_operation(Compiler *compiler, Opcode code, Operand a, Operand b, Operand c) {
    const Instruction instruction = {COMPUTED, code, {a, b, c}, .uniform = true};
    double columns[3][COLUMN_SLACK] = {{0}};
    for (size_t i = 0; i < COUNT(columns); i++) {
        const Operand operand = instruction.operands[i];
        if (operand == NONE || compiler->list[operand].type != CONSTANT) {
            return add(compiler, instruction);
        }
        *columns[i] = compiler->list[operand].constant;
    }
    machine_apply(code, columns[0], columns[0], columns[1], columns[2], 1);
    return compile_constant(compiler, *columns[0]);
}

// NOLINTBEGIN(misc-no-recursion): no deeper than NESTING_MAX

/* Where two are wanted and more are given, as for min, it is applied again to each. */
static Operand compile_arguments(Compiler *compiler, const Node *node, Opcode code) {
    const uint32_t wanted = operations[code].arguments;
    Operand operands[3] = {0};
    if (wanted == 2 && node->type == NODE_CALL && node->count == 2 &&
        node->arguments[1]->type == NODE_SET) {
        return compile_fail(compiler, node, "over a set, write %s(F of SET)",
                            code == OP_MIN ? "least" : "most");
    }
    if (wanted == 2 ? node->count < wanted : node->count != wanted) {
        return compile_fail(compiler, node, "%s takes %u%s value%s, not %u", node->name, wanted,
                            wanted == 2 ? " or more" : "", wanted == 1 ? "" : "s", node->count);
    }
    for (uint32_t i = 0; i < node->count; i++) {
        if (i >= wanted) {
            operands[0] = compile_operation(compiler, code, operands[0], operands[1], 0);
        }
        if ((operands[MIN(i, wanted - 1)] = compile_node(compiler, node->arguments[i])) == NONE) {
            return NONE;
        }
    }
    return compile_operation(compiler, code, operands[0], operands[1], operands[2]);
}

static Operand compile_by_type(Compiler *compiler, const Node *node) {
    if (node->type == NODE_NUMBER || node->type == NODE_SECONDS) {
        return compile_constant(compiler, node->number);
    }
    if (node->type == NODE_SET) {
        return compile_fail(compiler, node, "a set is no number; write count(%s ...)", node->name);
    }
    for (Opcode code = 0; code < OPCODES; code++) {
        const char *function = operations[code].function;
        if (node->type == NODE_CALL ? function && strcmp(function, node->name) == 0
                                    : node->type == NODE_OPERATION && node->operation == code) {
            return compile_arguments(compiler, node, code);
        }
    }
    return compiler->binder(compiler, node, compiler->context);
}

Operand compile_node(Compiler *compiler, const Node *node) {
    compiler->node = node;
    if (*compiler->depth == NESTING_MAX) {
        return compile_fail(compiler, node, "with its lets, this nests over %d deep", NESTING_MAX);
    }
    ++*compiler->depth;
    const Operand operand = compiler->failed ? NONE : compile_by_type(compiler, node);
    --*compiler->depth;
    compiler->failed |= operand == NONE;
    return operand;
}

// NOLINTEND(misc-no-recursion)

/* A uniform result keeps its column; the others share a few. */
static void give_columns(Program *program, Pool *pool) {
    Instruction *list = program->list;
    double *spare[INSTRUCTIONS_MAX];
    uint32_t spare_count = 0;
    list[program->count - 1].last_use = program->count;
    for (Operand i = program->count; i-- > 1;) {
        for (size_t k = 0; list[i].last_use && k < COUNT(list->operands); k++) {
            list[list[i].operands[k]].last_use = MAX(list[list[i].operands[k]].last_use, i);
        }
    }
    list->last_use *= program->count == 1; /* unless it is used in earnest, the 0 needs no column */
    for (Operand i = 0; i < program->count; i++) {
        Instruction *own = &list[i];
        if (own->last_use) {
            own->result = own->column =
                spare_count && !own->uniform
                    ? spare[--spare_count]
                    : pool_allocate(pool, BATCH + COLUMN_SLACK, sizeof(double));
        }
        for (Operand k = 0; own->last_use && k < i; k++) {
            if (list[k].last_use == i && !list[k].uniform) {
                spare[spare_count++] = list[k].column;
            }
        }
    }
}

Program *program_compile(const Node *node, Binder *binder, void *context, uint32_t *depth,
                         Pool *pool, Error *error) {
    static const double zeros[BATCH + COLUMN_SLACK];
    Compiler *compiler = reallocate(NULL, 1, sizeof *compiler);
    compiler->count = 0;
    compiler->binder = binder;
    compiler->context = context;
    compiler->depth = depth;
    compiler->error = error;
    compiler->failed = false;
    compile_constant(compiler, 0);
    const Operand result = compile_node(compiler, node);
    Program *program = NULL;
    if (result != NONE) {
        program = pool_allocate(pool, 1, sizeof *program);
        program->count = result + 1;
        program->list = memcpy(pool_allocate(pool, result + 1, sizeof(Instruction)), compiler->list,
                               (result + 1) * sizeof(Instruction));
        program->list->result = zeros;
        give_columns(program, pool);
    }
    free(compiler);
    return program;
}

bool program_is_constant(const Program *program, double *value) {
    *value = program->list[program->count - 1].constant;
    return program->list[program->count - 1].type == CONSTANT;
}

static void execute(Instruction *list, Instruction *own, const void *rows, uint32_t count) {
    const double *a = list[own->operands[0]].result;
    const double *b = list[own->operands[1]].result;
    if (own->type == SUPPLIED) {
        own->result = own->supply.fetch(&own->supply, rows, a, b, own->column);
    } else if (own->type == COMPUTED) {
        machine_apply(own->code, own->column, a, b, list[own->operands[2]].result, count);
    }
}

const double *program_evaluate(Program *program, const void *rows, uint32_t count, uint64_t epoch) {
    Instruction *list = program->list;
    const bool stale = epoch != program->epoch;
    const bool longer = count > program->filled;
    program->epoch = epoch;
    program->filled = MAX(program->filled, count);
    for (Instruction *own = list; own < list + program->count; own++) {
        if (own->column && !own->uniform) {
            execute(list, own, rows, count);
        } else if (own->column && (longer || (stale && own->type != CONSTANT))) {
            if (stale) {
                execute(list, own, rows, 1);
            }
            machine_fill(own->column, own->type == CONSTANT ? own->constant : *own->result,
                         program->filled);
            own->result = own->column;
        }
    }
    return list[program->count - 1].result;
}
