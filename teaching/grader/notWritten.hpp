// What a function of the handout does until you have written it.

#pragma once

#include <cstdlib>
#include <iostream>

#include "teaching/grader/stub.hpp"

// A course's Makefile can name a function that tidies up first.
#ifdef BEFORE_STOPPING
void BEFORE_STOPPING();
#endif

// It cannot throw instead, because a destructor may not.
template <typename NumberOrName>
[[noreturn]] void notWritten(const char* function, NumberOrName task) {
    std::cout.flush();
#ifdef BEFORE_STOPPING
    BEFORE_STOPPING();
#endif
    std::cerr << function << " is not written yet. See task " << task << " in ASSIGNMENT.md.\n";
#ifdef GRADING
    graderStub(function);
#endif
    std::_Exit(1);
}
