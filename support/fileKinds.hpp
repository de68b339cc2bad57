// Names the files that are not plain text. Each kind says what the file is and how to get text
// from it, as in "a PDF; copy its text into a text file", or is "" if it is no such file.

#pragma once

#include <string>
#include <string_view>

// Workbooks, documents, archives and pictures, by their bytes.
std::string binaryKindOf(std::string_view bytes);

// JSON, XML, HTML, source code and flashcards without line ends, by their decoded text.
std::string markupKindOf(std::string_view text);

// Decodes a file and drops its escape sequences, in which a ; would pass for a separator. Throws
// std::runtime_error, with its kind if the file is binary, or else as decode does.
std::string decodeTextFile(std::string bytes, const std::string& encoding = "");
