// Builds and inspects bare chains of nodes for the tests. A cycle cannot hang it.

#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>
#include <vector>

#include "Node.hpp"

// Makes one or two chains, and in the end deletes what `head` and `other` then lead to.
// A capital makes a node with the small letter, so that a test can tell equal letters apart.
class Chains {
public:
    explicit Chains(std::string_view letters, std::string_view otherLetters = "")
        : spelling(std::string(letters) + std::string(otherLetters)) {
        head = chainOf(letters);
        other = chainOf(otherLetters);
    }

    ~Chains() {
        for (const Node* node : nodesFrom(other, nodesFrom(head))) {
            delete node;
        }
    }

    Chains(const Chains&) = delete;
    Chains& operator=(const Chains&) = delete;

    // The node that was made for this letter.
    Node* nodeOf(char letter) const { return made.at(spelling.find(letter)); }

    // The node's letter, in brackets if the test did not make the node; or "null".
    std::string nameOf(const Node* node) const {
        if (node == nullptr) {
            return "null";
        }
        std::string letter(1, static_cast<char>(node->getData()));
        std::size_t position = std::find(made.begin(), made.end(), node) - made.begin();
        if (position == made.size()) {
            return "(" + letter + ")";
        }
        bool isUnchanged = letter[0] == std::tolower(spelling[position]);
        return isUnchanged ? spelling.substr(position, 1) : "(changed to " + letter + ")";
    }

    // The names of the nodes from there on, such as "ca(r)t".
    std::string lettersFrom(const Node* start) const {
        std::vector<const Node*> nodes = nodesFrom(start);
        std::string letters;
        for (const Node* node : nodes) {
            letters += nameOf(node);
        }
        const Node* end = nodes.empty() ? nullptr : nodes.back()->getNext();
        return end == nullptr ? letters : letters + ", and back to " + nameOf(end);
    }

    Node* head = nullptr;
    Node* other = nullptr;

private:
    Node* chainOf(std::string_view letters) {
        for (char letter : letters) {
            made.push_back(new Node(std::tolower(letter), nullptr));
        }
        Node* first = nullptr;
        for (std::size_t count = 1; count <= letters.size(); ++count) {
            made[made.size() - count]->setNext(first);
            first = made[made.size() - count];
        }
        return first;
    }

    static std::vector<const Node*> nodesFrom(const Node* current,
                                              std::vector<const Node*> nodes = {}) {
        while (current != nullptr && std::count(nodes.begin(), nodes.end(), current) == 0) {
            nodes.push_back(current);
            current = current->getNext();
        }
        return nodes;
    }

    std::string spelling;
    std::vector<Node*> made;
};
