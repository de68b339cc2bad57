#include "support/files.hpp"

#include <dirent.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

namespace {

std::runtime_error cannotRead(const std::string& path) {
    std::string cause = std::strerror(errno);
    return std::runtime_error("cannot read " + inQuotes(path) + ": " + cause +
                              "; check its name and its permissions");
}

}  // namespace

bool isFile(const std::string& path) {
    struct stat facts = {};
    return stat(path.c_str(), &facts) == 0 && S_ISREG(facts.st_mode);
}

bool isFolder(const std::string& path) {
    struct stat facts = {};
    return stat(path.c_str(), &facts) == 0 && S_ISDIR(facts.st_mode);
}

std::string readFile(const std::string& path) {
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                         std::fclose);
    if (!file) {
        throw cannotRead(path);
    }
    std::string bytes;
    struct stat facts = {};
    if (fstat(fileno(file.get()), &facts) == 0) {
        bytes.reserve(std::min<std::size_t>(facts.st_size, largestFile));
    }
    char buffer[1 << 16];
    while (std::size_t count = std::fread(buffer, 1, sizeof buffer, file.get())) {
        if (bytes.size() + count > largestFile) {
            throw overTheLimit(path);
        }
        bytes.append(buffer, count);
    }
    if (std::ferror(file.get()) != 0) {
        throw cannotRead(path);
    }
    return bytes;
}

std::runtime_error overTheLimit(const std::string& path) {
    return std::runtime_error(inQuotes(path) +
                              " is over the limit of 64 MiB; use a smaller part of it");
}

Strings filesIn(const std::string& folder) {
    std::unique_ptr<DIR, int (*)(DIR*)> entries(opendir(folder.c_str()), closedir);
    if (!entries) {
        throw cannotRead(folder);
    }
    std::string start = endsWith(folder, "/") ? folder : folder + "/";
    Strings paths;
    while (const dirent* entry = readdir(entries.get())) {
        if (entry->d_name[0] != '.' && isFile(start + entry->d_name)) {
            paths.push_back(start + entry->d_name);
        }
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

// In "Unit 1.2" and "St. Louis", what follows the dot is no extension.
std::string stemOf(const std::string& path) {
    std::string name = path.substr(path.rfind('/') + 1);
    std::size_t dot = name.rfind('.');
    std::string extension = dot == std::string::npos ? "" : name.substr(dot + 1);
    return countLetters(extension) > 0 && !contains(extension, " ") ? name.substr(0, dot) : name;
}
