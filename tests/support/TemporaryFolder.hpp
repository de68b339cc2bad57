// A folder for a test's files, which is removed with everything in it when the test ends.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

class TemporaryFolder {
public:
    TemporaryFolder() : path(std::filesystem::temp_directory_path() / "wordguess-XXXXXX") {
        if (mkdtemp(path.data()) == nullptr) {
            throw std::system_error(errno, std::generic_category(), "cannot create " + path);
        }
    }

    ~TemporaryFolder() {
        std::error_code ignored;  // a destructor must not throw
        std::filesystem::remove_all(path, ignored);
    }

    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::string& getPath() const { return path; }

    // Creates or replaces a file in this folder, and returns the file's path.
    std::string write(const std::string& name, std::string_view bytes) const {
        std::string filePath = path + "/" + name;
        std::ofstream file(filePath, std::ios::binary);
        if (!(file << bytes << std::flush)) {
            throw std::runtime_error("cannot write " + filePath);
        }
        return filePath;
    }

private:
    std::string path;
};
