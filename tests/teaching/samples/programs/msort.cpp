#include <cstdio>
struct node{int v;node*nx;};
node*head;
int cmps,swaps;
int A[]={38,27,43,3,9,82,10,27};

void push(node**h,int v){ *h=new node{v,*h}; }
void pr(){ for(node*p=head;p;p=p->nx)printf("%d ",p->v); puts(""); }

void split(node*s,node**a,node**b){
  node*slow=s,*fast=s->nx;
  while(fast&&fast->nx){slow=slow->nx;fast=fast->nx->nx;}
  *a=s;*b=slow->nx;slow->nx=0;
}
node*mrg(node*a,node*b){
  node dummy; node*t=&dummy;
  while(a&&b){ cmps++;
    node*&m=a->v<=b->v?a:b;
    t->nx=m;t=m;m=m->nx; }
  t->nx=a?a:b;
  return dummy.nx;
}
void msort(node**h){
  if(!*h||!(*h)->nx)return;
  node*a,*b,*tmp;
  split(*h,&a,&b);
  msort(&a);msort(&b);
  *h=mrg(a,b);
}
void uniq(){
  for(node**p=&head;*p&&(*p)->nx;)
    if((*p)->v==(*p)->nx->v){node*d=*p;*p=d->nx;delete d;}
    else p=&(*p)->nx;
}
int main(){
  for(int i=0;i<sizeof A/sizeof*A;i++)push(&head,A[i]);
  pr();msort(&head);pr();
  uniq();pr();
  printf("%d comparisons\n",cmps);
}
