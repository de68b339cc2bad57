#include "tests/support/programs.hpp"

#include <sys/wait.h>

#include <cstdio>
#include <cstdlib>

#include "support/files.hpp"
#include "tests/support/TemporaryFolder.hpp"

namespace {

constexpr std::size_t mostProgramOutput = 1 << 24;

// Between single quotes the shell gives no character a meaning, except the closing quote.
std::string quotedForShell(std::string_view text) {
    std::string quoted = "'";
    for (char character : text) {
        quoted += character == '\'' ? "'\\''" : std::string(1, character);
    }
    return quoted + "'";
}

}  // namespace

std::string programNamedBy(const char* variable) {
    const char* path = std::getenv(variable);
    if (path == nullptr) {
        throw std::runtime_error(std::string(variable) +
                                 " is not set; set it to the program's path, or use `make test`");
    }
    return path;
}

ProgramResult runCommand(const std::string& path, const std::vector<std::string>& arguments,
                         std::string_view input, const std::string& folder) {
    TemporaryFolder scratch;
    std::string errorFile = scratch.write("err", "");
    std::string command = "ulimit -t 60; cat " + quotedForShell(scratch.write("in", input)) +
                          " 2>/dev/null | (cd " + quotedForShell(folder) + " && exec " +
                          quotedForShell(std::filesystem::absolute(path).string());
    for (const std::string& argument : arguments) {
        command += " " + quotedForShell(argument);
    }
    command += ") 2>" + quotedForShell(errorFile);

    std::FILE* output = popen(command.c_str(), "r");
    if (output == nullptr) {
        throw std::system_error(errno, std::generic_category(), "cannot run " + path);
    }
    ProgramResult result;
    int byte = 0;
    while (result.out.size() < mostProgramOutput && (byte = std::fgetc(output)) != EOF) {
        result.out += static_cast<char>(byte);
    }
    int ending = pclose(output);
    result.status = WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
    result.err = readFile(errorFile);
    return result;
}
