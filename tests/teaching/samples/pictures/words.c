// line keeps its name and cells while words points into it, and a freed key is not shown as text.
#include <stdlib.h>
#include <string.h>

struct entry { char *key; struct entry *next; };

int main(void) {
    char line[] = "to be";
    char *words[2];
    words[0] = strtok(line, " ");
    words[1] = strtok(NULL, " ");
    struct entry *first = calloc(1, sizeof *first);
    first->key = malloc(3);
    first->key[0] = 'b';
    strcpy(first->key, words[1]);
    free(first->key);
    free(first);
}
