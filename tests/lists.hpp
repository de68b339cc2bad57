// Builds and inspects lists for the tests. Every walk here has a limit, so a cycle cannot hang it.

#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "SecretWord.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

inline void appendAll(LinkedList& list, std::string_view letters) {
    for (Letter letter : toCharacters(letters)) {
        list.append(letter);
    }
}

inline std::vector<const Node*> nodesOf(const LinkedList& list) {
    std::vector<const Node*> nodes;
    for (const Node* current = list.getHead(); current != nullptr && nodes.size() <= 300;
         current = current->getNext()) {
        nodes.push_back(current);
    }
    return nodes;
}

// The letters from the head on, such as "cat", and then whatever is wrong with the list, such as
// "cat, but size is 2". So comparing it with the right letters checks the whole list.
inline std::string contentsOf(const LinkedList& list) {
    std::vector<const Node*> nodes = nodesOf(list);
    std::string contents;
    for (const Node* node : nodes) {
        contents += toUtf8(node->getData());
    }
    if (!nodes.empty() && nodes.back()->getNext() != nullptr) {
        return contents.substr(0, 12) + "..., and the chain never ends";
    }
    Strings faults;
    if (list.getTail() != (nodes.empty() ? nullptr : nodes.back())) {
        faults.emplace_back(nodes.empty() ? "tail is not null" : "tail is not the last node");
    }
    if (list.length() != nodes.size()) {
        faults.push_back("size is " + std::to_string(list.length()));
    }
    if (faults.empty()) {
        return contents;
    }
    return (nodes.empty() ? "empty" : contents) + ", but " + join(faults, " and ");
}

// The letters, with _ for each hidden one: "c_t".
inline std::string shownIn(const LinkedList& list) {
    std::string shown;
    for (const Node* node : nodesOf(list)) {
        shown += node->getDisplay() ? toUtf8(node->getData()) : "_";
    }
    return shown;
}

// Where each of the list's nodes stood among the old ones, which held these letters: "old nodes
// 3 2 1" after three were reversed. Or else why they are not the same nodes, relinked.
inline std::string relinking(const std::vector<const Node*>& old, std::string_view letters,
                             const LinkedList& list) {
    std::string positions = "old nodes";
    for (const Node* node : nodesOf(list)) {
        std::size_t position = std::find(old.begin(), old.end(), node) - old.begin();
        if (position == old.size()) {
            return "new nodes were made";
        }
        if (node->getData() != static_cast<Letter>(letters[position])) {
            return "letters moved between nodes";
        }
        positions += " " + std::to_string(position + 1);
    }
    return positions;
}
