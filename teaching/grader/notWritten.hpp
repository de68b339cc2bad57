// What a function of the handout does until you have written it.

#pragma once

#include <cstdlib>
#include <iostream>

#include "support/terminal.hpp"
#include "teaching/grader/stub.hpp"

// It cannot throw instead, because a destructor may not.
template <typename NumberOrName>
[[noreturn]] void notWritten(const char* function, NumberOrName task) {
    std::cout.flush();
    restoreTerminal();
    std::cerr << function << " is not written yet. See task " << task << " in ASSIGNMENT.md.\n";
#ifdef GRADING
    graderStub(function);
#endif
    std::_Exit(1);
}
