// Splitting text into rows and cells.

#include "support/table.hpp"

#include <gtest/gtest.h>

TEST(Table, TheSeparatorOfMostLinesWins) {
    EXPECT_EQ(likeliestSeparator({"a;b", "c,d", "e,f"}), ",");
    EXPECT_EQ(likeliestSeparator({"a,b", "c;d"}), ";");
    EXPECT_EQ(likeliestSeparator({"well-known", "trailing tab\t"}), "");
}

TEST(Table, TheFirstSeparatorInALineCountsUnlessThereIsATabOrBar) {
    EXPECT_EQ(likeliestSeparator({"a: b;c"}), ": ");
    EXPECT_EQ(likeliestSeparator({"a: b\tc"}), "\t");
    EXPECT_EQ(likeliestSeparator({"a,b | c"}), "|");
}

TEST(Table, PunctuationAndQuotedTextAreNotSeparators) {
    EXPECT_EQ(likeliestSeparator({"yes, please - a reply"}), " - ");
    EXPECT_EQ(likeliestSeparator({"1,000=thousand"}), "=");
    EXPECT_EQ(likeliestSeparator({"\"a;b\",c"}), ",");
    EXPECT_EQ(likeliestSeparator({"3:10", "https://example.org"}), "");
    EXPECT_EQ(likeliestSeparator({"a, b"}), ",");
}

TEST(Table, ASepLineIsTakenButItsLineEndStays) {
    std::string_view text = "SEP=;\na;b";
    EXPECT_EQ(takeSeparatorLine(text), ";");
    EXPECT_EQ(text, "\na;b");
    text = "sep=September\n";
    EXPECT_EQ(takeSeparatorLine(text), "");
    EXPECT_EQ(text, "sep=September\n");
}

TEST(Table, CellsKeepTheirSpacesAndMayBeEmpty) {
    EXPECT_EQ(cellsOf("a, b,,", ","), Strings({"a", " b", "", ""}));
    EXPECT_EQ(cellsOf("", ","), Strings({""}));
    EXPECT_EQ(cellsOf("a,b", ""), Strings({"a,b"}));
}

TEST(Table, AnyDashBetweenSpacesIsTheSameSeparator) {
    EXPECT_EQ(cellsOf("a-z - b – c\u00A0— d -", " - "), Strings({"a-z", "b", "c", "d -"}));
}

TEST(Table, AQuotedCellHoldsSeparatorsQuotesAndLineEnds) {
    std::string_view text = "\"a,b\", \"say \"\"c\"\"\nnow\" \nnext";
    EXPECT_EQ(takeRow(text, ","), Strings({"a,b", "say \"c\"\nnow"}));
    EXPECT_EQ(text, "next");
}

TEST(Table, AQuoteThatDoesNotEndItsCellIsText) {
    EXPECT_EQ(cellsOf("\"a,b", ","), Strings({"\"a", "b"}));
    EXPECT_EQ(cellsOf("\"a\" b,c", ","), Strings({"\"a\" b", "c"}));
}

TEST(Table, MissingAndBlankCellsAreEmpty) {
    Strings row = {" a ", " "};
    EXPECT_EQ(cellAt(row, 0), "a");
    EXPECT_EQ(cellAt(row, 2), "");
    EXPECT_EQ(countFilled(row), 1U);
}
