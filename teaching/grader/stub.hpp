// The grader puts a call of this in the place of a body that is empty or does not compile.

#pragma once

extern "C" [[noreturn]] void graderStub(const char* function);
