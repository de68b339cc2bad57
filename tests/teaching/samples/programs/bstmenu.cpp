// Assignment 6: Binary Search Tree
#include <iostream>
using namespace std;

struct TreeNode { int key; TreeNode *left, *right; };
typedef TreeNode* TreePtr;

void insertKey(TreePtr &t, int k) {
  if (t == NULL) {
    t = new TreeNode;
    t->key = k; t->left = t->right = NULL;
  }
  else if (k < t->key) insertKey(t->left, k);
  else if (k > t->key) insertKey(t->right, k);
}

bool removeKey(TreePtr &t, int k) {
  if (t == NULL) return false;
  if (k < t->key) return removeKey(t->left, k);
  if (k > t->key) return removeKey(t->right, k);
  if (t->left == NULL) {
    TreePtr old = t;
    t = t->right;
    delete old;
  }
  else if (t->right == NULL) {
    t = t->left;
  }
  else {
    TreePtr s = t->right;
    while (s->left) s = s->left;
    t->key = s->key;
    removeKey(t->right, s->key);
  }
  return true;
}

void inorder(TreePtr t) { if (t) { inorder(t->left); cout << t->key << " "; inorder(t->right); } }

void destroy(TreePtr &t) {
  if (!t) return;
  destroy(t->left); destroy(t->right);
  delete t; t = NULL;
}

int main() {
  TreePtr root = NULL;
  int choice, num, height;
  bool done = false;
  while (!done) {
    cout << "1) Insert 2) Remove 3) Print 4) Quit\nChoice: ";
    if (!(cin >> choice)) break;
    switch (choice) {
      case 1: cout << "Number: "; cin >> num; insertKey(root, num); break;
      case 2: cout << "Number: "; cin >> num;
              if (!removeKey(root, num)) cout << "Not found!!" << endl;
              break;
      case 3: inorder(root); cout << endl; break;
      case 4: done = true; break;
      default: cout << "Try again" << endl;
    }
  }
  destroy(root);
  return 0;
}
