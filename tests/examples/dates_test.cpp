// The dates in the stock trader's price files.

#include "examples/stocktrader/dates.hpp"

#include <gtest/gtest.h>

namespace {

std::string dateRead(std::string_view text, DateOrder order = DateOrder::MonthFirst) {
    return parseDate(text, order).value_or("nothing");
}

}  // namespace

TEST(Dates, AYearInFrontOrANamedMonthNeedsNoOrder) {
    for (const char* text :
         {"2024-03-01", "2024/3/1", "20240301", "20240301 16:00", "2024-03-01T16:00:00Z",
          "2024-03-01 00:00:00-05:00", "Mar 1, 2024", "1-Mar-24", "1 MARCH 2024",
          "Mar 1, 2024 4:00 PM", "Friday, March 1, 2024", "Fri 1 Mar 2024"}) {
        EXPECT_EQ(dateRead(text), "2024-03-01") << text;
        EXPECT_EQ(dateRead(text, DateOrder::DayFirst), "2024-03-01") << text;
    }
}

TEST(Dates, AMonthOfEightLettersIsNotTakenForEightDigits) {
    EXPECT_EQ(dateRead("December 2, 2024"), "2024-12-02");
}

TEST(Dates, TheOrderDecidesBetweenTwoNumbers) {
    for (const char* text : {"3/1/2024", "03.01.2024", "3-1-24", "3/1/2024 16:00:00"}) {
        EXPECT_EQ(dateRead(text), "2024-03-01") << text;
        EXPECT_EQ(dateRead(text, DateOrder::DayFirst), "2024-01-03") << text;
    }
}

TEST(Dates, AYearOfTwoDigitsIsFrom1969To2068) {
    EXPECT_EQ(dateRead("1/2/69"), "1969-01-02");
    EXPECT_EQ(dateRead("1/2/68"), "2068-01-02");
}

TEST(Dates, OnlyLeapYearsHaveThe29thOfFebruary) {
    EXPECT_EQ(dateRead("2024-02-29"), "2024-02-29");
    EXPECT_EQ(dateRead("2000-02-29"), "2000-02-29");
    EXPECT_EQ(dateRead("2023-02-29"), "nothing");
    EXPECT_EQ(dateRead("1900-02-29"), "nothing");
}

TEST(Dates, WhatIsNoDayIsRefused) {
    for (const char* text : {"", "Total", "45293", "1704205800", "Mar 2024", "3/1 16:00", "3/1/4",
                             "2024-04-31", "2024-13-01", "2024-01-00", "Ma 1 2024", "########"}) {
        EXPECT_EQ(dateRead(text), "nothing") << text;
    }
}
