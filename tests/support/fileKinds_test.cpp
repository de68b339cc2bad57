#include "support/fileKinds.hpp"

#include <gtest/gtest.h>

#include "support/text.hpp"

using std::string_literals::operator""s;

TEST(FileKinds, ABinaryFileIsNamedWithARemedy) {
    const std::string cases[][2] = {
        {"PK\x03\x04..xl/workbook.xml", "an Excel workbook; open it and save it as CSV"},
        {"PK\x03\x04..word/document.xml", "a Word file; open it and save it as plain text"},
        {"PK\x03\x04", "a zip archive"},
        {"\xD0\xCF\x11\xE0", "a Word file or an Excel workbook;"},
        {"{\\rtf1 apple}", "an RTF document;"},
        {"%PDF-1.7", "a PDF;"},
        {std::string(100, '\0'), "a binary file;"}};
    for (const auto& [bytes, kind] : cases) {
        EXPECT_TRUE(startsWith(binaryKindOf(bytes), kind)) << binaryKindOf(bytes);
    }
}

TEST(FileKinds, TextIsNotBinaryForAStrayByteOrForBeingUtf16) {
    for (const std::string& bytes : {""s, "PK\nPDF"s, "ap\0ple\x1a"s, "s\0p\0r\0i\0n\0g\0\n\0"s}) {
        EXPECT_EQ(binaryKindOf(bytes), "");
    }
}

TEST(FileKinds, JsonAndWebPagesAreNamedButAHeadingIsNot) {
    for (const char* text : {"[\"cat\", \"dog\"]\n", "{\n \"words\": []}", "[{\"a\": 1}]", "[]"}) {
        EXPECT_TRUE(startsWith(markupKindOf(text), "JSON;")) << text;
    }
    EXPECT_TRUE(startsWith(markupKindOf("<!DOCTYPE html>"), "a web page"));
    EXPECT_EQ(markupKindOf("[Animals]\ncat\n[Empty]"), "");
}
