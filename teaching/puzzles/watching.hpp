// Compiled with an answer to a puzzle. It notes each node that is made or deleted, and prints them.

#pragma once

#include <cstddef>
#include <cstdio>

namespace watching {

struct Block {
    void* address;
    bool isDeleted;
};

constexpr int mostBlocks = 100;
inline Block blocks[mostBlocks];
inline int blocksMade = 0;

inline void* made(void* address) {
    if (blocksMade < mostBlocks) {
        blocks[blocksMade++] = {address, false};
    }
    return address;
}

// Without the sanitizer, the memory is kept, so that no new node gets the same address.
inline void deleted(void* address) {
    for (Block& block : blocks) {
        block.isDeleted = block.isDeleted || block.address == address;
    }
#ifdef SANITIZED
    ::operator delete(address);
#endif
}

// The checker reads these lines: a name, where it is, and what it holds.
inline void print(const char* name, const void* place, const void* value) {
    std::printf("\n@ %s %zu %zu\n", name, reinterpret_cast<std::size_t>(place),
                reinterpret_cast<std::size_t>(value));
}

template <typename Node, typename Printer>
void printNodes(Printer printLinks) {
    for (int at = 0; at < blocksMade; ++at) {
        auto* node = static_cast<Node*>(blocks[at].address);
        std::printf("\n@ node %zu %d\n", reinterpret_cast<std::size_t>(node),
                    blocks[at].isDeleted ? 0 : 256 + static_cast<unsigned char>(node->data));
        if (!blocks[at].isDeleted) {
            printLinks(node);
        }
    }
}

}  // namespace watching

// The checker puts this into the answer's `struct Node`.
#define WATCHED                                      \
    static void* operator new(std::size_t size) {    \
        return watching::made(::operator new(size)); \
    }                                                \
    static void operator delete(void* address) {     \
        watching::deleted(address);                  \
    }
