// A table of five chains, beside the two long arrays that a depth-first search fills.
#include <stdio.h>
#include <stdlib.h>

#define MAXV 100

typedef struct edgenode { int y; struct edgenode *next; } edgenode;
typedef struct { edgenode *edges[MAXV + 1]; int nvertices; } graph;

graph g;
int discovered[MAXV + 1];
int parent[MAXV + 1];

void insert_edge(graph *g, int x, int y) {
    edgenode *p = malloc(sizeof *p);
    p->y = y;
    p->next = g->edges[x];
    g->edges[x] = p;
}

void dfs(graph *g, int v) {
    discovered[v] = 1;
    printf("%d ", v);
    for (edgenode *p = g->edges[v]; p != NULL; p = p->next) {
        if (!discovered[p->y]) {
            parent[p->y] = v;
            dfs(g, p->y);
        }
    }
}

int main(void) {
    int e[][2] = {{1, 2}, {1, 3}, {2, 4}, {3, 4}, {4, 5}};
    g.nvertices = 5;
    for (int i = 0; i < 5; i++) {
        insert_edge(&g, e[i][0], e[i][1]);
        insert_edge(&g, e[i][1], e[i][0]);
    }
    dfs(&g, 1);
    return 0;
}
