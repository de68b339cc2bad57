#include "support/fileKinds.hpp"

#include <gtest/gtest.h>

#include "support/text.hpp"

TEST(FileKinds, ABinaryFileIsNamedWithARemedy) {
    const std::string cases[][2] = {
        {"PK\x03\x04..xl/workbook.xml", "an Excel workbook; open it and save it as CSV"},
        {"PK\x03\x04..word/document.xml", "a Word file; open it and save it as plain text"},
        {"PK\x03\x04", "a zip archive"},
        {"\xD0\xCF\x11\xE0", "a Word file or an Excel workbook;"},
        {"{\\rtf1 apple}", "an RTF document;"},
        {"%PDF-1.7", "a PDF;"}};
    for (const auto& [bytes, kind] : cases) {
        EXPECT_TRUE(startsWith(binaryKindOf(bytes), kind)) << binaryKindOf(bytes);
    }
}

TEST(FileKinds, TextThatStartsLikeASignatureIsNotBinary) {
    EXPECT_EQ(binaryKindOf(""), "");
    EXPECT_EQ(binaryKindOf("PK\nPDF"), "");
}

TEST(FileKinds, AListInSourceCodeIsNamedButATableIsNot) {
    for (const char* text :
         {"animals = [\n'otter',\n]\n", "# mine\nWORDS = (  # short\n\"cat\",\n)",
          "const words = [\"cat\", \"dog\"];", "export default [\n // pets\n 'cat'\n];",
          "['cat', 'dog']", "words = 'ant bee'.split()"}) {
        EXPECT_PRED2(startsWith, markupKindOf(text), "a list in a program's source;");
    }
    for (const char* text :
         {"run = (v.) to move", "cat = [kat]", "[Code]\nlist | pets = ['cat'] makes one",
          "(to) run,correr", "[\'Tis]\ncat"}) {
        EXPECT_EQ(markupKindOf(text), "") << text;
    }
}

TEST(FileKinds, FlashcardsOnOneLineAreNamedButASentenceIsNot) {
    EXPECT_PRED2(startsWith, markupKindOf("perro,dog;gato,cat;vaca,cow;oso,bear"), "flashcards");
    EXPECT_PRED2(startsWith, markupKindOf("perro - dog; gato - cat; vaca - cow;\n"), "flashcards");
    EXPECT_EQ(markupKindOf("Well, yes; no, never; so, then; oh, well;"), "");
    EXPECT_EQ(markupKindOf("cat; dog; hen; ant; bee"), "");
}

TEST(FileKinds, JsonAndWebPagesAreNamedButAHeadingIsNot) {
    for (const char* text : {"[\"cat\", \"dog\"]\n", "{\n \"words\": []}", "[{\"a\": 1}]", "[]"}) {
        EXPECT_TRUE(startsWith(markupKindOf(text), "JSON;")) << text;
    }
    EXPECT_TRUE(startsWith(markupKindOf("<!DOCTYPE html>"), "a web page"));
    EXPECT_EQ(markupKindOf("[Animals]\ncat\n[Empty]"), "");
}
