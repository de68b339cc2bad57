// Walks a text as an outline, and tells how deep each line lies.

#pragma once

#include <map>

#include "wordlist/WordFile.hpp"

struct OutlineLine {
    // What runs on is the rest of a hint that was too long for one line.
    enum Kind { None, Heading, Bullet, Text, RunOn } kind = None;
    std::string_view text = {};  // without its marks in front
    std::size_t depth = 0;
    std::size_t number = 0;
    bool followsGap = false;
};

class OutlineLines {
public:
    OutlineLines(const WordFile& file, std::size_t mostBytes)
        : rest(file.text.substr(0, mostBytes)), file(file) {}

    // Moves to the next line that holds something, or returns false.
    bool next();

    OutlineLine line;

private:
    std::string_view rest;
    const WordFile& file;
    std::size_t nextNumber = file.firstLine;
};

using Outline = std::vector<OutlineLine>;

// The file's first lines.
Outline outlineOf(const WordFile& file);

struct Bullets {
    Strings whole = {};  // those without a hint
    Strings split = {};  // those with one
};

Bullets bulletsIn(const Outline& outline);

// The texts of the file's first lines, by depth. Level 1 has the least.
std::map<std::size_t, Strings> levelsOf(const WordFile& file);
