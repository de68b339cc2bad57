#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define SIZE 5

typedef struct Entry {
	char* word;
	int count;
	struct Entry* chain;
} Entry;

typedef struct {
	Entry** buckets;
	int n;
} Table;

unsigned hash(char* s){
	unsigned h=7;
	while(*s) h=h*31+*s++;
	return h%SIZE;
}

void add(Table* t,char* w){
	Entry** pp=&t->buckets[hash(w)];
	while(*pp && strcmp((*pp)->word,w)) pp=&(*pp)->chain;
	if(*pp){ (*pp)->count++; return; }
	Entry* e=(Entry*)malloc(sizeof(Entry));
	e->word=strdup(w);
	e->count=1; e->chain=NULL;
	*pp=e; t->n++;
}

// most common words first
void report(Table* t){
	Entry** all=(Entry**)malloc(t->n*sizeof(Entry*));
	int k=0,total;
	for(int b=0;b<SIZE;b++)
		for(Entry* e=t->buckets[b];e;e=e->chain) all[k++]=e;
	all[k]=NULL;
	for(int i=1;i<k;i++)
		for(int j=i;j>0 && all[j]->count>all[j-1]->count;j--){
			Entry* tmp=all[j]; all[j]=all[j-1]; all[j-1]=tmp;
		}
	for(int i=0;i<k;i++) printf("%-6s %d\n",all[i]->word,all[i]->count);
	free(all);
}

int main(){
	char text[]="the cat and the dog and the bird sang loud";
	Table t;
	t.buckets=calloc(SIZE,sizeof(Entry*)); t.n=0;
	for(char* w=strtok(text," ");w;w=strtok(NULL," ")) add(&t,w);
	report(&t);
	for(int b=0;b<SIZE;b++){
		Entry* e=t.buckets[b];
		while(e){ Entry* nx=e->chain; free(e->word); free(e); e=nx; }
	}
	free(t.buckets);
}
