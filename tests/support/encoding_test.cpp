#include "support/encoding.hpp"

#include <gtest/gtest.h>

using std::string_literals::operator""s;

namespace {

std::string refusalOf(const std::string& bytes, const std::string& encoding = "") {
    try {
        return "no refusal, but " + decode(bytes, encoding);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

}  // namespace

TEST(Encoding, IsUtf8UnlessAByteOrderMarkSaysOtherwise) {
    EXPECT_EQ(decode("да\n"), "да\n");
    for (const std::string& bytes :
         {"\uFEFFда\n"s, "\xFF\xFE\x34\x04\x30\x04\n\0"s, "\xFE\xFF\x04\x34\x04\x30\0\n"s,
          "\xFF\xFE\0\0\x34\x04\0\0\x30\x04\0\0\n\0\0\0"s}) {
        EXPECT_EQ(decode(bytes), "да\n");
        EXPECT_EQ(decode(bytes, "windows-1252"), "да\n");
    }
}

TEST(Encoding, TakesANamedEncoding) {
    EXPECT_EQ(decode("\xEA\xED\xE8\xE3\xE0", "windows-1251"), "книга");
    EXPECT_EQ(decode("k\xFDl\xFD\xE7", "windows-1254"), "kılıç");
    EXPECT_EQ(decode("\x34\x04\x30\x04\n\0"s, "utf-16le"), "да\n");
    EXPECT_PRED2(contains, refusalOf("a", "klingon"), "cannot convert \"klingon\"");
}

TEST(Encoding, KeepsALastLetterThatCouldStillHaveHadAnAccent) {
    EXPECT_EQ(decode("con ma", "windows-1258"), "con ma");
}

TEST(Encoding, RefusesOtherBytesWithTheirLineAndBothRemedies) {
    const std::string cases[][2] = {{"cat\r\ndog\rcaf\xE9\n", "line 3 is not UTF-8; "},
                                    {"été\n\xC3", "line 2 is not UTF-8; "},
                                    {"\xFF\xFE\n\0\0\xD8y\0"s, "line 2 is not UTF-16LE; "},
                                    {"cat\nd\0g\n"s, "line 2 has a NUL byte"},
                                    {"o\0x\0\n\0\xE9\0"s, "line 1 has a NUL byte"}};
    for (const auto& [bytes, start] : cases) {
        EXPECT_PRED2(startsWith, refusalOf(bytes), start);
        EXPECT_PRED2(contains, refusalOf(bytes), "save it as UTF-8");
        EXPECT_PRED2(contains, refusalOf(bytes), "--encoding ");
    }
}

TEST(Encoding, EveryLineEndBecomesANewline) {
    EXPECT_EQ(decode("a\r\nb\rc\nd\r"), "a\nb\nc\nd\n");
}

TEST(Encoding, ConvertsMoreThanOneBufferful) {
    EXPECT_EQ(decode(std::string(100000, '\xE9'), "latin1").size(), 200000U);
}
