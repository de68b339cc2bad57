// A train of three cars, for a first look at the debugger. It has one bug, on purpose.

#include <iostream>

struct Car {
    int seats;
    Car* next;
};

int seatsIn(Car* first) {
    int total = first->seats;
    Car* current = first;
    while (current != nullptr) {
        current = current->next;
        total += current->seats;
    }
    return total;
}

int main() {
    Car* train = new Car{40, nullptr};
    train->next = new Car{60, nullptr};
    train->next->next = new Car{25, nullptr};
    int seats = seatsIn(train);
    std::cout << "The train has " << seats << " seats.\n";
    delete train->next->next;
    delete train->next;
    delete train;
}
