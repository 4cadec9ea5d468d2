#include "base/suggestion.h"

#include "base/maths.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST = 64 };

static int folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

// Counts insertions, deletions, changes and swaps of neighbours, whatever the case.
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t rows[3][LONGEST + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++) rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] = above[j - 1] + (folded(a[i - 1]) != folded(b[j - 1]));
            row[j] = MIN(row[j], MIN(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

static void list_name(Suggestion *suggestion, const char *name) {
    static const char more[] = ", ...";
    const size_t used = strlen(suggestion->text), room = sizeof suggestion->text - used;
    if (used == 0)
        (void)snprintf(suggestion->text, room, "the choices are %.64s", name);
    else if (strlen(name) + 2 + sizeof more <= room)
        (void)snprintf(suggestion->text + used, room, ", %s", name);
    else if (suggestion->text[used - 1] != '.')
        memcpy(suggestion->text + used, more, sizeof more);
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    list_name(suggestion, name);
    const size_t given_length = strlen(suggestion->given), length = strlen(name);
    if (given_length > LONGEST || length > LONGEST) return;
    const size_t distance = edit_distance(suggestion->given, given_length, name, length);
    const int overlaps = MIN(given_length, length) >= 3 &&
                         (strstr(name, suggestion->given) || strstr(suggestion->given, name));
    if (distance > (given_length + 2) / 3 && !overlaps) return;
    if (suggestion->nearest && distance >= suggestion->distance) return;
    suggestion->nearest = name;
    suggestion->distance = distance;
}

const char *suggestion_text(Suggestion *suggestion) {
    if (suggestion->nearest)
        (void)snprintf(suggestion->text, sizeof suggestion->text, "did you mean \"%s\"?",
                       suggestion->nearest);
    return suggestion->text[0] ? suggestion->text : "there is none to choose from";
}
