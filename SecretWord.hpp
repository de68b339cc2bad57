// LinkedList, a singly linked list of Nodes, and SecretWord, the word to guess, kept in one.
//
//     head              tail
//      v                 v
//     [c] ---> [a] ---> [t] ---> null        size 3

#pragma once

#include <cstddef>
#include <iosfwd>
#include <iterator>
#include <string>
#include <string_view>

#include "Node.hpp"

// Between calls, three things always hold: size counts the nodes that head leads to, tail is the
// last of them, and both pointers are null in an empty list. In the costs, n is the size.
class LinkedList {
public:
    LinkedList() = default;

    // Both O(1), because the list keeps count.
    bool isEmpty() const;
    std::size_t length() const;

    // The first and the last node, or nullptr in an empty list. O(1).
    Node* getHead();
    Node* getTail();
    const Node* getHead() const;
    const Node* getTail() const;

    // Puts the letter in a new, hidden node at the front. O(1).
    void add(Letter letter);

    // Puts the letter in a new, hidden node at the end. O(1), because the list knows its tail.
    void append(Letter letter);

    // True if some node holds exactly this letter. O(n).
    bool search(Letter letter) const;

    // The position of the first node with this letter, counting from 0, or -1 if none has it. O(n).
    int index(Letter letter) const;

    // Deletes the first node with this letter. Returns false if none has it. O(n).
    bool remove(Letter letter);

    // Deletes the last node and returns its letter. Throws std::out_of_range if the list is empty.
    // O(n), because no pointer leads back to the node that becomes the tail.
    Letter pop();

    // Puts the same nodes in the opposite order, by changing only pointers. O(n).
    void reverse();

    // Puts the same nodes in order of code point, by changing only pointers: an insertion sort.
    // Nodes with equal letters keep their order. O(n^2).
    void sort();

    // These make `for (const Node& node : list)` work. O(1).
    class Iterator;
    Iterator begin() const;
    Iterator end() const;

    // ---- The rule of five: a class that owns nodes says how it is destroyed, copied and moved.

    // Deletes every node, however many there are. O(n).
    ~LinkedList();

    // Makes new nodes with other's letters and flags. If memory runs out, nothing leaks. O(n).
    LinkedList(const LinkedList& other);

    // Replaces this list's nodes by copies of other's. If memory runs out, or other is this very
    // list, the list keeps its letters and flags. O(n).
    LinkedList& operator=(const LinkedList& other);

    // Takes over other's nodes, and leaves other empty and ready for use. O(1).
    LinkedList(LinkedList&& other) noexcept;

    // Deletes this list's nodes, takes over other's, and leaves other empty and ready for use.
    // Moving a list to itself changes nothing. O(n), for the nodes deleted.
    LinkedList& operator=(LinkedList&& other) noexcept;

private:
    // Deletes every node and leaves the list empty. O(n).
    void clear();

    // Takes current out of the chain and deletes it. previous is the node before it, or nullptr
    // if current is the head. O(1).
    void removeNode(Node* previous, Node* current);

    // Links a loose node into a sorted chain, after any equal letters. Leaves size alone. O(n).
    void insertInOrder(Node* node);

    Node* head = nullptr;
    Node* tail = nullptr;
    std::size_t size = 0;
};

// A `current` pointer in the form that a range-based for loop expects.
class LinkedList::Iterator {
public:
    // The standard library's algorithms look for these five names.
    using iterator_category = std::forward_iterator_tag;
    using value_type = Node;
    using difference_type = std::ptrdiff_t;
    using pointer = const Node*;
    using reference = const Node&;

    explicit Iterator(const Node* current = nullptr) : current(current) {}

    const Node& operator*() const { return *current; }
    const Node* operator->() const { return current; }
    bool operator==(const Iterator& other) const { return current == other.current; }
    bool operator!=(const Iterator& other) const { return current != other.current; }
    Iterator& operator++();
    Iterator operator++(int);

private:
    const Node* current;
};

// Whether guessing e also reveals é.
enum class Accents { Ignored, Exact };

// The form in which two letters are compared: lower case and, unless accents are Exact, bare.
Letter asCompared(Letter letter, Accents accents);

// The list is the only copy of the word, so every question about the word is a walk along it.
class SecretWord {
public:
    // Replaces the word, with one node for each character. Letters start hidden; spaces, digits and
    // punctuation start shown. Throws std::invalid_argument, and keeps the old word, if the new one
    // has no letter, has over 200 characters, or is not printable UTF-8.
    void setWord(std::string_view word);

    // Shows every hidden node whose letter compares equal to the guess, and returns how many.
    int update(Letter guess, Accents accents = Accents::Ignored);

    // True if no node is hidden.
    bool isSolved() const;

    // A copy with its list sorted. This word stays as it is.
    SecretWord sort() const;

    // Writes each node's character, or _ if it is hidden, with one space between nodes and no
    // newline: "y _ l l _ w".
    void printProgress(std::ostream& out) const;

    // The whole word as it was written, hidden letters too.
    std::string toString() const;

    const LinkedList& getList() const;

private:
    LinkedList list;
};
