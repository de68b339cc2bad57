// The stock trader's exact amounts: reading, printing and arithmetic.

#include "examples/stocktrader/Money.hpp"

#include <gtest/gtest.h>

namespace {

std::string reprintedMoney(std::string_view text, char decimalPoint = '.') {
    std::optional<Money> amount = parseMoney(text, decimalPoint);
    return amount ? formatMoney(*amount) : "nothing";
}

}  // namespace

TEST(Money, ReadsCurrencySignsAndThousandsSeparators) {
    for (const char* text : {"1234.5", "$1,234.50", " $ 1,234.50 ", "1 234.50", "1'234.50",
                             "£1234.50", "₹1,234.5", "1\u00A0234.50"}) {
        EXPECT_EQ(reprintedMoney(text), "$1,234.50") << text;
    }
    EXPECT_EQ(reprintedMoney("1.234,50 €", ','), "$1,234.50");
    EXPECT_EQ(reprintedMoney(".5"), "$0.50");
    EXPECT_EQ(reprintedMoney("999,999,999,999"), "$999,999,999,999.00");
}

TEST(Money, KeepsFourDecimalsAndRoundsTheRest) {
    EXPECT_EQ(reprintedMoney("0.0125"), "$0.0125");
    EXPECT_EQ(reprintedMoney("185.639999"), "$185.64");
    EXPECT_EQ(reprintedMoney("0.00005"), "$0.0001");
    EXPECT_EQ(reprintedMoney("0.000049999999999999999999999"), "$0.00");
}

TEST(Money, RefusesWhatIsNoPlainAmount) {
    for (const char* text : {"", "$", ".", "5.", "-5", "$-5", "(5.00)", "lots", "1e3", "1.2.3",
                             "12,50", "0,125", ",500", "1234,567", "1000000000000"}) {
        EXPECT_EQ(reprintedMoney(text), "nothing") << text;
    }
}

TEST(Money, PrintsTheSignBeforeTheDollar) {
    EXPECT_EQ(formatMoney(Money{-125}), "-$0.0125");
    EXPECT_EQ(formatMoney(Money{-12345000}), "-$1,234.50");
}

TEST(Money, ArithmeticIsExact) {
    Money dime = parseMoney("0.1").value();
    EXPECT_EQ((dime + dime + dime).units, 3000);
    EXPECT_EQ((dime * 1000000001 - dime).units, 1000000000000);
}

TEST(Money, ArithmeticThrowsInsteadOfWrappingAround) {
    EXPECT_THROW(Money{INT64_MAX} + Money{1}, std::overflow_error);
    EXPECT_THROW(Money{INT64_MIN} - Money{1}, std::overflow_error);
    EXPECT_THROW(Money{1} * UINT64_MAX, std::overflow_error);
}
