// A set of keys, kept as a binary search tree. A key needs only `<`.

#pragma once

#include <vector>

template <typename Key>
class SearchTree {
public:
    SearchTree() = default;
    SearchTree(const SearchTree&) = delete;
    SearchTree& operator=(const SearchTree&) = delete;

    // Deletes every node.
    ~SearchTree() { destroy(root); }

    // Adds the key as a leaf. Returns false, and changes nothing, if it is there already.
    bool insert(const Key& key);

    // True if the key is in the tree.
    bool contains(const Key& key) const;

    // Deletes the key. Returns false if it is absent.
    bool erase(const Key& key);

    // The keys, from the smallest to the largest.
    std::vector<Key> inOrder() const {
        std::vector<Key> keys;
        collect(root, keys);
        return keys;
    }

private:
    struct Node {
        Key key;
        Node* left = nullptr;
        Node* right = nullptr;
    };

    Node* root = nullptr;

    // Deletes this node and all that are below it. It may be null.
    static void destroy(Node* node) {
        if (node == nullptr) {
            return;
        }
        destroy(node->left);
        destroy(node->right);
        delete node;
    }

    static void collect(const Node* node, std::vector<Key>& keys) {
        if (node == nullptr) {
            return;
        }
        collect(node->left, keys);
        keys.push_back(node->key);
        collect(node->right, keys);
    }
};

template <typename Key>
bool SearchTree<Key>::insert(const Key& key) {
    Node** link = &root;
    while (*link != nullptr) {
        Node* current = *link;
        if (key < current->key) {
            link = &current->left;
        } else if (current->key < key) {
            link = &current->right;
        } else {
            return false;
        }
    }
    *link = new Node{key};
    return true;
}

template <typename Key>
bool SearchTree<Key>::contains(const Key& key) const {
    const Node* current = root;
    while (current != nullptr) {
        if (key < current->key) {
            current = current->left;
        } else if (current->key < key) {
            current = current->right;
        } else {
            return true;
        }
    }
    return false;
}

template <typename Key>
bool SearchTree<Key>::erase(const Key& key) {
    Node** link = &root;
    while (*link != nullptr && (key < (*link)->key || (*link)->key < key)) {
        link = key < (*link)->key ? &(*link)->left : &(*link)->right;
    }
    Node* leaving = *link;
    if (leaving == nullptr) {
        return false;
    }
    if (leaving->left != nullptr && leaving->right != nullptr) {
        link = &leaving->right;
        while ((*link)->left != nullptr) {
            link = &(*link)->left;
        }
        leaving->key = (*link)->key;
        leaving = *link;
    }
    *link = leaving->left != nullptr ? leaving->left : leaving->right;
    delete leaving;
    return true;
}
