// Runs a built program as a script would: input from a pipe, output to a pipe.

#pragma once

#include <string>
#include <string_view>
#include <vector>

struct ProgramResult {
    int status = 0;  // above 128 if a signal ended the program
    std::string out;
    std::string err;
};

// The path that `make test` has put in this environment variable. Throws if it is not set.
std::string programNamedBy(const char* variable);

// Runs the program in the given folder, and waits for it. A relative path to the program starts
// from the current folder. A program that loops, or writes without end, is stopped.
ProgramResult runCommand(const std::string& path, const std::vector<std::string>& arguments,
                         std::string_view input = "", const std::string& folder = ".");
