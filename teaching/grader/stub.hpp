// Tells the grader that a test has run into a function that is not there. The grader puts a call of
// it in the place of a body that is empty or does not compile.

#pragma once

extern "C" [[noreturn]] void graderStub(const char* function);
