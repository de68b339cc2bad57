/* CS 102 - Homework 3 - Josephus problem
   usage: josephus step name name name ... */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct soldier *link;
struct soldier { char name[12]; int seat; link next; };

link join(last, name, seat)
link last; char *name; int seat;
{
    link s = malloc(sizeof *s);
    strncpy(s->name, name, 11); s->name[11] = 0; s->seat = seat;
    if (!last) s->next = s;
    else { s->next = last->next; last->next = s; }
    return s;
}

void show(link last)
{
    link p = last;
    do { p = p->next; printf("%s(%d) ", p->name, p->seat); } while (p != last);
    puts("");
}

int main(int argc, char **argv)
{
    int i, j, step, rounds;
    link last = NULL, out;

    if (argc < 3 || (step = atoi(argv[1])) < 1) {
        printf("usage: josephus step names...\n");
        return 1;
    }
    for (i = 2; i < argc; i++) last = join(last, argv[i], i - 1);

    while (last->next != last)
      {
        show(last);
        for (i = 1; i < step; i++) last = last->next;
        out = last->next; last->next = out->next;
        printf("  %s is out\n", out->name);
        free(out);
      }
    printf("%s survives\n", last->name);
    free(last);
    return 0;
}
