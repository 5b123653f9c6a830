/* A formula as it was written. Names mean nothing yet. */
#ifndef FORMULA_TREE_H
#define FORMULA_TREE_H

#include "base/error.h"
#include "formula/machine.h"

#include <stdarg.h>

/* A text that holds formulas, and the name under which its mistakes are told. */
typedef struct {
    const char *name, *text;
} Origin;

typedef enum {
    NODE_NUMBER,
    NODE_SECONDS, /* a number with a unit of time */
    NODE_YEARS,
    NODE_NAME,
    NODE_OPERATION,
    NODE_CALL,
    NODE_SET /* `name` is its kind, and its arguments are its `where` and its `within`, or NULL */
} NodeType;

enum { ARGUMENTS_MAX = 8 };

typedef struct Node Node;
struct Node {
    NodeType type;
    const Origin *origin;
    uint32_t at, end; /* in bytes of the text; an operation is at its sign */
    double number;
    Opcode operation;
    const char *owner, *name; /* in lower case; the first is what stands before a dot, or NULL */
    const Node *arguments[ARGUMENTS_MAX];
    uint32_t count;
    uint32_t serial; /* of a call: how many of the same function came before it in the text */
};

typedef enum { TOKEN_END, TOKEN_NUMBER, TOKEN_WORD, TOKEN_SIGN, TOKEN_TEXT } TokenType;

typedef struct {
    TokenType type;
    uint32_t at, end;
    double number;
    const char *text; /* a word in lower case, a sign, or a text without its quotes */
    uint32_t serial;  /* as in a Node */
} Token;

/* A cursor along a text. After a mistake every function gives false or NULL. */
typedef struct {
    const Origin *origin;
    const Token *next;
    Pool *pool; /* holds the tokens and the nodes */
    Error *error;
    bool failed;
} Reading;

Reading reading_start(const Origin *origin, Pool *pool, Error *error);

/* Whether the next token is this word or sign. The second also takes it, and the third insists. */
bool reading_is(const Reading *reading, const char *text);
bool reading_accept(Reading *reading, const char *text);
bool reading_expect(Reading *reading, const char *text, const char *why);
bool reading_finish(Reading *reading); /* insists that nothing is left */

const Node *read_formula(Reading *reading);
const Node *read_name(Reading *reading, const char *what); /* "a kind", for the message */
const Node *read_set(Reading *reading);

/* A mistake at the next token. */
void reading_fail(Reading *reading, const char *pattern, ...) PRINTF_LIKE(2, 3);

/* Makes the error's message one about this byte of the text. */
void blame_text(Error *error, const Origin *origin, uint32_t at);

/* Sets the message first. */
void fail_in_text(Error *error, const Origin *origin, uint32_t at, const char *pattern,
                  va_list arguments) PRINTF_LIKE(4, 0);

#endif
