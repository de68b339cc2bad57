// A queue in a ring buffer.

#pragma once

#include <cstddef>
#include <stdexcept>

namespace ds {

template <typename T>
class Queue {
public:
    Queue() = default;
    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;

    ~Queue() {
        delete[] items;
    }

    void push(const T& value) {
        if (count == capacity) {
            grow();
        }
        items[(first + count) % capacity] = value;
        count++;
    }

    T pop() {
        if (count == 0) {
            throw std::out_of_range("empty queue");
        }
        T value = items[first];
        first = (first + 1) % capacity;
        count--;
        return value;
    }

    const T& back() const { return items[(first + count - 1) % capacity]; }
    std::size_t size() const { return count; }
    bool empty() const { return count == 0; }

private:
    void grow() {
        std::size_t larger = capacity == 0 ? 2 : capacity * 2;
        T* fresh = new T[larger]();
        for (std::size_t i = 0; i < count; i++) {
            fresh[i] = items[(first + i) % capacity];
        }
        delete[] items;
        items = fresh;
        capacity = larger;
        first = 0;
    }

    T* items = nullptr;
    std::size_t capacity = 0;
    std::size_t first = 0;
    std::size_t count = 0;
};

}  // namespace ds
