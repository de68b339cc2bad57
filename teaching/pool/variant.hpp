// What the pool's files need in order to compile as they stand, with their first contract.

#pragma once

#include <gtest/gtest.h>

#include "Node.hpp"
#include "teaching/pool/chains.hpp"

#define VARIANT(first, second, third) first

// Any solution may call this. Students do not get it.
inline int lengthOf(const Node* head) {
    int length = 0;
    for (const Node* current = head; current != nullptr; current = current->getNext()) {
        ++length;
    }
    return length;
}
