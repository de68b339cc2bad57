// The example `stocktrader`: what it shows, and the built program with right and wrong input.

#include <gtest/gtest.h>

#include "examples/stocktrader/statements.hpp"
#include "tests/support/TemporaryFolder.hpp"
#include "tests/support/programs.hpp"

namespace {

ProgramResult runTrader(const std::string& input, const Strings& arguments = {}) {
    return runCommand(programNamedBy("EXAMPLES") + "/stocktrader", arguments, input);
}

std::size_t timesSaid(const ProgramResult& result, const std::string& part) {
    std::size_t times = 0;
    for (const std::string& line : split(result.out, '\n')) {
        times += contains(line, part) ? 1 : 0;
    }
    return times;
}

// TailToys closes at $7.80, $8.15 and $8.65 on the first three days.
const Strings winningAnswers = {"buy", "tailtoys", "100", "3", "2", "2", "3", "40", "stop", "n"};
const std::string winningResult = "You finished on 2024-01-04 worth $10,085.00, a gain of $85.00.";

}  // namespace

TEST(Statements, AChartRunsFromItsLowestPriceToItsHighest) {
    EXPECT_EQ(chartOf({{10}, {17}, {13}, {11}}, true), "▁█▄▂");
    EXPECT_EQ(chartOf({{1}, {2}, {3}, {4}, {5}}, false), "_.-~^");
    EXPECT_EQ(chartOf({{5}, {5}}, false), "--");
}

TEST(Statements, TheDayShowsHoldingsAndWhichCompaniesHaveNoPriceToday) {
    std::vector<Company> companies = {
        {"Café", {{"2024-01-02", {200000}}, {"2024-01-03", {150000}}}},
        {"Old", {{"2024-01-02", {10000}}}},
        {"New", {{"2024-01-04", {10000}}}}};
    Trader trader(companies, {1000000});
    trader.buy(0, 2);
    trader.moveOn(1);
    EXPECT_EQ(join(describeDay(trader, 80, false), "\n"), R"(
2024-01-03, with 1 day to go
  Company   Price  Shares   Value  Chart
  Café     $15.00       2  $30.00  ^_
  Old       $1.00       0   $0.00  ended 2024-01-02
  New           -       0   $0.00  starts 2024-01-04
Cash: $60.00   Worth: $90.00   Gain: -$10.00)");
    EXPECT_EQ(describeResult(trader), "You finished on 2024-01-03 worth $90.00, a loss of $10.00.");
}

TEST(Statements, ALongNameAndTheChartAreCutToFit) {
    std::vector<Company> companies = {{std::string(100, 'x'), {}}};
    for (int day = 10; day <= 31; ++day) {
        companies[0].closes["2024-01-" + std::to_string(day)] = {10000};
    }
    Trader trader(companies, {10000});
    trader.moveOn(21);
    std::string start = "  " + std::string(25, 'x') + "...  $1.00       0  $0.00  ";
    EXPECT_EQ(describeDay(trader, 80, false)[3], start + std::string(20, '-'));
    EXPECT_EQ(describeDay(trader, 64, false)[3], start + std::string(10, '-'));
    EXPECT_EQ(describeDay(trader, 10, false)[3], start + std::string(5, '-'));
}

TEST(Stocktrader, TradesTheMadeUpCompaniesByDefault) {
    ProgramResult result = runTrader(join(winningAnswers, "\n"));
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
    EXPECT_PRED2(startsWith, result.out, "These companies and their prices are made up.");
    EXPECT_PRED2(contains, result.out, "Cash: $9,566.00   Worth: $10,085.00   Gain: $85.00");
    EXPECT_PRED2(contains, result.out, winningResult);
}

TEST(Stocktrader, WrongInputAtEveryPromptIsExplainedAndChangesNothing) {
    std::string wrong = "-1\n2.5\n99999999999999999999999\nlots\n\x1b[A\n";
    wrong += std::string(5120, '1') + "\n";
    ProgramResult result = runTrader(wrong + join(winningAnswers, "\n" + wrong));
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(timesSaid(result, "over 4 KiB"), 10U);
    EXPECT_EQ(timesSaid(result, "is not on the menu"), 6U * 5);
    EXPECT_EQ(timesSaid(result, "will not do"), 3U * 4);
    EXPECT_EQ(timesSaid(result, "Type a smaller number"), 3U);
    EXPECT_EQ(timesSaid(result, "Please answer y"), 5U);
    EXPECT_EQ(timesSaid(result, "\x1b"), 0U);
    EXPECT_PRED2(contains, result.out, winningResult);
}

TEST(Stocktrader, TheEndOfInputAtEveryPromptSumsUpOnce) {
    std::string input;
    for (const std::string& answer : winningAnswers) {
        ProgramResult result = runTrader(input);
        EXPECT_EQ(result.status, 0) << input;
        EXPECT_EQ(timesSaid(result, "You finished on"), 1U) << input;
        input += answer + "\n";
    }
}

TEST(Stocktrader, TooManySharesOrDaysAreAskedForAgain) {
    ProgramResult result = runTrader("1\n3\n1283\n\n1282\n2\n3\n1283\n0\n2\n\n3\n40\n0\n");
    EXPECT_PRED2(contains, result.out, "You can afford only 1282 shares.");
    EXPECT_PRED2(contains, result.out, "\"\" will not do.");
    EXPECT_PRED2(contains, result.out, "You own only 1282 shares.");
    EXPECT_PRED2(contains, result.out, "The prices go on for only 39 more days.");
    EXPECT_EQ(timesSaid(result, "Cash: $0.40 "), 4U);
}

TEST(Stocktrader, TheLastDayAllowsTradesAndAnotherGoStartsAfresh) {
    ProgramResult result = runTrader("1\n3\n100\n3\n39\n3\n2\n3\n100\n4\ny\n4\nn\n");
    EXPECT_PRED2(contains, result.out, "This is the last day with prices.");
    EXPECT_PRED2(contains, result.out, "Cash: $10,513.00");
    EXPECT_PRED2(contains, result.out, "on 2024-02-26 worth $10,513.00, a gain of $513.00.");
    EXPECT_PRED2(contains, result.out, "on 2024-01-02 worth $10,000.00, a gain of $0.00.");
}

TEST(Stocktrader, AFolderGivesTheCompaniesAndItsNotesGoToStandardError) {
    TemporaryFolder folder;
    folder.write("Early.csv", "Date,Close\n2024-01-02,5\nTotal,5\n");
    folder.write("Late.csv", "Date,Close\n2024-01-03,5\n");
    ProgramResult result = runTrader("buy\nlate\n", {folder.getPath(), "--cash", "$2,500.50"});
    EXPECT_PRED2(contains, result.out, "Late has no price yet.");
    EXPECT_PRED2(contains, result.out, "worth $2,500.50");
    EXPECT_EQ(timesSaid(result, "made up"), 0U);
    EXPECT_PRED2(contains, result.err, "Early.csv\": skipped 1 row");
}

TEST(Stocktrader, AFortuneTooLargeToCountStopsWithAMessage) {
    TemporaryFolder folder;
    folder.write("A.csv", "Date,Close\n2024-01-02,1\n2024-01-03,99\n2024-01-04,9000\n");
    ProgramResult result =
        runTrader("1\n1\n900000000000\n3\n2\n", {"--cash=900000000000", folder.getPath()});
    EXPECT_EQ(result.status, 1);
    EXPECT_PRED2(contains, result.err, "too large to count");
}

TEST(Stocktrader, CashThatIsNoAmountAboveZeroIsAWrongCall) {
    for (const char* cash : {"0", "-5", "", "lots", "1e3", "2,50", "0.00001", "1000000000000"}) {
        ProgramResult result = runTrader("", {"--cash", cash});
        EXPECT_EQ(result.status, 2) << cash;
        EXPECT_PRED2(contains, result.err, "--cash needs an amount above 0");
    }
}

TEST(Stocktrader, AwayFromItsPricesItAsksForAFolder) {
    TemporaryFolder folder;
    std::string link = folder.getPath() + "/stocktrader";
    std::filesystem::create_symlink(
        std::filesystem::absolute(programNamedBy("EXAMPLES") + "/stocktrader"), link);
    ProgramResult result = runCommand(link, {});
    EXPECT_EQ(result.status, 1);
    EXPECT_PRED2(contains, result.err, "cannot find the made-up prices; name a folder");
}

TEST(Stocktrader, HelpGivesTheUsage) {
    ProgramResult result = runTrader("", {"--help"});
    EXPECT_EQ(result.status, 0);
    EXPECT_PRED2(startsWith, result.out, "Usage: stocktrader [--cash AMOUNT]");
}
