// What the compiler's checks call when they fail, for systems without its sanitizer library. The
// structures and the words are that library's.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct Place {
    const char* file;
    uint32_t line, column;
};

struct Type {
    uint16_t kind, info;
    char name[];
};

struct Subscript {
    struct Place place;
    const struct Type* array;
};

static void fail(const struct Place* place, const char* message) {
    fprintf(stderr, "\n%s:%u: runtime error: %s\n", place->file, (unsigned)place->line, message);
    exit(1);
}

void __ubsan_handle_out_of_bounds_abort(const struct Subscript* subscript, intptr_t index) {
    char message[300];
    sprintf(message, "index %d out of bounds for type %.200s", (int)index, subscript->array->name);
    fail(&subscript->place, message);
}

void __ubsan_handle_missing_return(const struct Place* place) {
    fail(place, "execution reached the end of a value-returning function without returning a value");
}

#define OVERFLOW_IN(operation)                                                    \
    void __ubsan_handle_##operation##_overflow_abort(const struct Place* place) { \
        fail(place, "signed integer overflow");                                   \
    }

OVERFLOW_IN(add)
OVERFLOW_IN(sub)
OVERFLOW_IN(mul)
OVERFLOW_IN(negate)
OVERFLOW_IN(divrem)
