#include "support/encoding.hpp"

#include <gtest/gtest.h>

using std::string_literals::operator""s;

TEST(Encoding, FindsUtf8AndUtf16AndUtf32WithOrWithoutAMark) {
    for (const std::string& bytes :
         {"да\n"s, "\uFEFFда\n"s, "\xFF\xFE\x34\x04\x30\x04\n\0"s, "\xFE\xFF\x04\x34\x04\x30\0\n"s,
          "\x34\x04\x30\x04\n\0"s, "\x04\x34\x04\x30\0\n"s,
          "\xFF\xFE\0\0\x34\x04\0\0\x30\x04\0\0\n\0\0\0"s}) {
        EXPECT_EQ(decode(bytes).text, "да\n");
        EXPECT_EQ(decode(bytes).doubt, Decoded::Doubt::None);
    }
}

TEST(Encoding, FallsBackToWindows1252WithoutDoubtForWesternWords) {
    Decoded decoded = decode("\x9Cuf\nl\x92\xE9t\xE9\ncr\xE9\xE9\x65\n");
    EXPECT_EQ(decoded.text, "œuf\nl’été\ncréée\n");
    EXPECT_EQ(decoded.doubt, Decoded::Doubt::None);
}

TEST(Encoding, DoubtsAFallbackThatLooksLikeAnotherAlphabet) {
    for (const char* bytes : {"\xEA\xED\xE8\xE3\xE0", "ma\xB3y", "\x8Dt"}) {
        EXPECT_EQ(decode(bytes).doubt, Decoded::Doubt::OtherAlphabet) << bytes;
    }
}

TEST(Encoding, KeepsTheUtf8LinesOfAMixedFile) {
    Decoded decoded = decode("été\rK\xE4se\r");
    EXPECT_EQ(decoded.text, "été\nKäse\n");
    EXPECT_EQ(decoded.doubt, Decoded::Doubt::Mixed);
}

TEST(Encoding, TakesANamedEncoding) {
    EXPECT_EQ(decode("\xEA\xED\xE8\xE3\xE0", "windows-1251").text, "книга");
    EXPECT_TRUE(isKnownEncoding("KOI8-R"));
    EXPECT_FALSE(isKnownEncoding("klingon"));
    EXPECT_FALSE(isKnownEncoding(""));
    EXPECT_THROW(decode("a", "klingon"), std::runtime_error);
}

TEST(Encoding, MarksBytesThatMeanNothingAndGoesOn) {
    EXPECT_EQ(decode("a\xFFz", "UTF-8").text, "a\uFFFDz");
    EXPECT_EQ(decode("\xFF\xFEx\0\0\xD8y\0z"s).text, "x\uFFFDy\uFFFD");
}

TEST(Encoding, EveryLineEndBecomesANewline) {
    EXPECT_EQ(decode("a\r\nb\rc\nd\r").text, "a\nb\nc\nd\n");
}

TEST(Encoding, ConvertsMoreThanOneBufferful) {
    EXPECT_EQ(decode(std::string(10000, '\xE9'), "latin1").text.size(), 20000U);
}
