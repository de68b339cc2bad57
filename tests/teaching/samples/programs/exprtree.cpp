#include <iostream>
#include <sstream>
#include <string>
using namespace std;

struct Expr {
   virtual ~Expr() = default;
   virtual double eval() const = 0; };

struct Num : Expr {
   double x;
   Num(double x) : x(x) {}
   double eval() const { return x; } };

struct BinOp : Expr {
   char op; Expr *side[2];
   BinOp(char o, Expr *l, Expr *r) : op(o) { side[0] = l; side[1] = r; }
   ~BinOp() { delete side[0]; delete side[1]; }
   double eval() const {
      double a = side[0]->eval(), b = side[1]->eval();
      switch (op) {
         case '+': return a + b;
         case '-': return a - b;
         case '*': return a * b;
         case '/': return a / b; } } };

template <class T, int START = 2>
class Stack {
   T *data; int cap, top;
 public:
   Stack() : data(new T[START]), cap(START), top(0) {}
   ~Stack() { delete [] data; }
   void push(T v) {
      if (top == cap) {
         T *bigger = new T[cap *= 2];
         for (T *s = data, *d = bigger; s != data + top; ) *d++ = *s++;
         delete [] data; data = bigger; }
      data[top++] = v; }
   T pop() { return data[--top]; } };

Expr *parse(string postfix) {
   Stack<Expr*> st; istringstream in(postfix); string tok; int errors;
   while (in >> tok) {
      if (isdigit(tok[0])) st.push(new Num(stod(tok)));
      else { Expr *r = st.pop(); Expr *l = st.pop(); st.push(new BinOp(tok[0], l, r)); } }
   return st.pop(); }

int main() {
   const char *tests[] = { "3 4 +", "5 1 2 + 4 * + 3 -" };
   Expr *e;
   for (int i = 0; i < 2; i++) {
      e = parse(tests[i]);
      cout << tests[i] << " = " << e->eval() << endl;
      delete e; }
   return 0; }
