// The stock trader's model: the calendar, buying and selling.

#include "examples/stocktrader/Trader.hpp"

#include <gtest/gtest.h>

namespace {

// The first has no price on the 3rd or the 5th, and the second none before the 3rd.
const std::vector<Company> earlyAndLate = {
    {"Early", {{"2024-01-02", {30}}, {"2024-01-04", {45}}}},
    {"Late", {{"2024-01-03", {7}}, {"2024-01-04", {6}}, {"2024-01-05", {5}}}}};

}  // namespace

TEST(Trader, TheCalendarHasEveryDayOnWhichAnyCompanyHasAPrice) {
    Trader trader(earlyAndLate, {100});
    EXPECT_EQ(trader.getToday(), "2024-01-02");
    EXPECT_EQ(trader.getDaysLeft(), 3U);
    trader.moveOn(3);
    EXPECT_EQ(trader.getToday(), "2024-01-05");
    EXPECT_EQ(trader.getDaysLeft(), 0U);
}

TEST(Trader, ADayWithoutAPriceKeepsTheOneBefore) {
    Trader trader(earlyAndLate, {100});
    trader.moveOn(1);
    EXPECT_EQ(trader.priceOf(0).units, 30);
    trader.moveOn(2);
    EXPECT_EQ(trader.priceOf(0).units, 45);
}

TEST(Trader, ACompanyCannotBeBoughtBeforeItsFirstPrice) {
    Trader trader(earlyAndLate, {100});
    EXPECT_EQ(trader.affordableShares(1), 0U);
    EXPECT_THROW(trader.buy(1, 1), std::out_of_range);
}

TEST(Trader, RecentPricesEndTodayAndHideTheFuture) {
    Trader trader(earlyAndLate, {100});
    trader.moveOn(2);
    std::vector<Money> prices = trader.recentPrices(1, 20);
    ASSERT_EQ(prices.size(), 2U);
    EXPECT_EQ(prices[0].units, 7);
    EXPECT_EQ(prices[1].units, 6);
    EXPECT_EQ(trader.recentPrices(1, 1).size(), 1U);
}

TEST(Trader, TradesMoveCashAndTheGainFollowsThePrice) {
    Trader trader(earlyAndLate, {90});
    trader.buy(0, 3);
    EXPECT_EQ(trader.getCash().units, 0);
    EXPECT_EQ(trader.getGain().units, 0);
    trader.moveOn(2);
    trader.sell(0, 1);
    EXPECT_EQ(trader.getShares(0), 2U);
    EXPECT_EQ(trader.getCash().units, 45);
    EXPECT_EQ(trader.getWorth().units, 135);
    EXPECT_EQ(trader.getGain().units, 45);
}

TEST(Trader, OneTooManyIsRefusedAndChangesNothing) {
    Trader trader(earlyAndLate, {100});
    trader.buy(0, 2);
    EXPECT_THROW(trader.buy(0, 2), std::out_of_range);
    EXPECT_THROW(trader.buy(0, UINT64_MAX), std::out_of_range);
    EXPECT_THROW(trader.sell(0, 3), std::out_of_range);
    EXPECT_THROW(trader.moveOn(4), std::out_of_range);
    EXPECT_EQ(trader.getCash().units, 40);
    EXPECT_EQ(trader.getShares(0), 2U);
    EXPECT_EQ(trader.getToday(), "2024-01-02");
}
