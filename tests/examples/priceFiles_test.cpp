// Price files as sites and spreadsheets save them. Every price here is made up.

#include "examples/stocktrader/priceFiles.hpp"

#include <gtest/gtest.h>

#include "tests/support/TemporaryFolder.hpp"

namespace {

// The prices and then the notes, or else the reason for refusing the file.
std::string pricesRead(const std::string& bytes) {
    Strings notes;
    Strings days;
    try {
        for (const auto& [date, close] : readPrices(bytes, notes)) {
            days.push_back(date + " " + formatMoney(close));
        }
    } catch (const std::runtime_error& error) {
        return std::string("refused: ") + error.what();
    }
    return join(days, ", ") + (notes.empty() ? "" : " | " + join(notes, " | "));
}

void expectTheTwoDays(const std::string& bytes) {
    EXPECT_EQ(pricesRead(bytes), "2024-01-12 $998.50, 2024-01-16 $1,020.25") << bytes;
}

void expectPricesToStart(const std::string& bytes, const std::string& start) {
    EXPECT_EQ(pricesRead(bytes).substr(0, start.size()), start) << bytes;
}

std::string folderRefusal(const std::string& folder) {
    Strings notes;
    try {
        loadCompanies(folder, notes);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

}  // namespace

TEST(PriceFiles, YahooGivesItsCloseAndNotTheAdjustedOne) {
    expectTheTwoDays(R"(Date,Open,High,Low,Close,Adj Close,Volume
2024-01-12,1,2,3,998.499999,4,5
2024-01-15,null,null,null,null,null,null
2024-01-16,1,2,3,1020.250000,4,5)");
    expectTheTwoDays(
        "Date\tOpen\tClose*\tAdj Close**\nJan 16, 2024\t1\t1,020.25\t2\n"
        "Jan 15, 2024\t0.24 Dividend\nJan 12, 2024\t1\t998.50\t2\n");
    expectTheTwoDays(
        "Date\tClose Close price adjusted for splits.\tAdj Close Adjusted close price\n"
        "Jan 16, 2024\t1,020.25\t2\nJan 12, 2024\t998.50\t2\n");
}

TEST(PriceFiles, NasdaqAndMarketWatchPutTheNewestFirst) {
    expectTheTwoDays("Date,Close/Last,Volume\n01/16/2024,$1020.25,7\n01/12/2024,$998.50,7\n");
    expectTheTwoDays(R"(Date,Open,Close,Volume
01/16/2024,"1,001.00","1,020.25","7,000"
01/12/2024,"990.00","998.50","7,000")");
    expectTheTwoDays("Date, Open, Close\n01/16/24, 1, 1020.25\n01/12/24, 1, 998.5\n");
}

TEST(PriceFiles, StooqPutsItsNamesInBrackets) {
    expectTheTwoDays(R"(<TICKER>,<PER>,<DATE>,<TIME>,<OPEN>,<CLOSE>
X.US,D,20240112,000000,1,998.5
X.US,D,20240116,000000,1,1020.25)");
}

TEST(PriceFiles, InvestingCallsItsClosePrice) {
    expectTheTwoDays(
        "\uFEFF"
        R"("Date","Price","Open","Vol.","Change %"
"01/16/2024","1,020.25","1","7.1M","2.18%"
"01/12/2024","998.50","1","7.1M","-0.10%")");
}

TEST(PriceFiles, GoogleSheetsAddsATime) {
    expectTheTwoDays("Date,Close\n1/12/2024 16:00:00,998.5\n1/16/2024 16:00:00,1020.25\n");
}

TEST(PriceFiles, YfinanceHasAHeaderOfThreeRowsOrOne) {
    std::string rows = "2024-01-12 00:00:00-05:00,1,998.5\n2024-01-16 00:00:00-05:00,1,1020.25\n";
    expectTheTwoDays("Price,Adj Close,Close\nTicker,7203.T,7203.T\nDate,,\n" + rows);
    expectTheTwoDays("Ticker,X,X\nPrice,Open,Close\nDate,,\n" + rows);
    expectTheTwoDays("Datetime,Open,Close\n" + rows);
    expectTheTwoDays(",open,close\n" + rows);
}

TEST(PriceFiles, ASpreadsheetMayAddTitlesEmptyRowsAndRemarks) {
    expectTheTwoDays(
        "My prices,,\r\nPrice,Close,\r\n,,\r\nCLOSE (USD),Date,\r\n998.5,12-Jan-24,\"a\r\nb\"\r\n"
        ",,\r\n#N/A,15-Jan-24,\r\n1020.25,16-Jan-24,sold here\r\n");
}

TEST(PriceFiles, SemicolonsGoWithDecimalCommasAndTheDayFirst) {
    expectTheTwoDays("Date;Close\n12.01.2024;998,50 €\n16.01.2024;1.020,25 €\n");
    expectTheTwoDays("sep=;\nDate;Close;\n12/01/24;998,5;7\n16/01/24;1 020,25;7\n");
}

TEST(PriceFiles, Utf16IsRead) {
    std::string bytes = "\xFF\xFE";
    for (char byte : std::string("Date\tClose\r\n1/12/24\t998.5\r\n1/16/24\t1020.25\r\n")) {
        bytes += {byte, '\0'};
    }
    expectTheTwoDays(bytes);
}

TEST(PriceFiles, AnotherEncodingMustBeNamed) {
    const char* bytes = "Date;Close\n16.01.2024;998,50 \x80\n";
    Strings notes;
    EXPECT_THROW(readPrices(bytes, notes), std::runtime_error);
    EXPECT_EQ(readPrices(bytes, notes, "windows-1252").size(), 1U);
}

TEST(PriceFiles, JoinedExportsMayOverlapAndOrderTheirColumnsDifferently) {
    expectTheTwoDays(
        "Date,Close,Open\n2024-01-12,998.5,990\n"
        "Date,Open,Close\n2024-01-12,990,998.5\n2024-01-16,1001,1020.25\n");
}

TEST(PriceFiles, DatesThatCouldBeReadTwoWaysGetANote) {
    EXPECT_EQ(pricesRead("Date,Close\n3/1/2024,5\n"),
              "2024-03-01 $5.00 | dates such as \"3/1/2024\" could be read two ways, and were read "
              "month first; write them as YYYY-MM-DD to be sure");
    expectPricesToStart("Date,Close\n3.1.2024,5\n", "2024-01-03 $5.00 | dates such as");
}

TEST(PriceFiles, DatesInBothOrdersAreRefused) {
    expectPricesToStart("Date,Close\n1/16/2024,5\n17/1/2024,5\n", "refused: its dates mix");
}

TEST(PriceFiles, AShortYearInFrontIsNotTakenForADay) {
    expectPricesToStart("Date,Close\n24-01-12,5\n24-01-16,6\n",
                        "refused: its dates, such as \"24-01-12\", could start or end with");
    EXPECT_EQ(pricesRead("Date,Close\n29/12/23,5\n02/01/24,6\n"),
              "2023-12-29 $5.00, 2024-01-02 $6.00");
}

TEST(PriceFiles, PricesThatCouldBeReadTwoWaysGetANote) {
    expectPricesToStart("Date;Close\n2024-01-12;1,180\n", "2024-01-12 $1,180.00 | prices such as");
    expectPricesToStart("Date;Close\n2024-01-12;1.180\n", "2024-01-12 $1.18 | prices such as");
    EXPECT_EQ(pricesRead("Date;Close\n2024-01-12;1,180\n2024-01-16;1,2\n"),
              "2024-01-12 $1.18, 2024-01-16 $1.20");
}

TEST(PriceFiles, AnUnquotedCommaIsNotTakenForTheEndOfThePrice) {
    std::string note = "2024-01-12 $998.50 | skipped 1 row with more cells than the header";
    expectPricesToStart("Date,Close\n2024-01-12,998.50\n2024-01-16,1,020.25\n", note);
    expectPricesToStart("Date,Close,\n2024-01-12,998.50,\n2024-01-16,1,020.25,\n", note);
}

TEST(PriceFiles, AHundredfoldChangeGetsANote) {
    expectPricesToStart(
        "Date,Close,Remark\n2024-01-12,998.50\n2024-01-16,1,020.25\n",
        "2024-01-12 $998.50, 2024-01-16 $1.00 | the price leaps from $998.50 to $1.00 on");
    expectPricesToStart("Date,Close\n2024-01-12,5\n2024-01-16,500\n",
                        "2024-01-12 $5.00, 2024-01-16 $500.00 | the price leaps");
}

TEST(PriceFiles, UnreadableRowsAreCountedAndTheFirstIsShown) {
    expectPricesToStart("Date,Close\n2024-01-11,-5\n2024-01-12,5\n2024-01-16,0\nTotal,5\n",
                        "2024-01-12 $5.00 | skipped 3 rows, first \"2024-01-11 -5\"; a row needs");
}

TEST(PriceFiles, SeveralCompaniesInOneFileAreRefused) {
    expectPricesToStart("Date,Symbol,Close\n2024-01-12,A,5\n2024-01-12,B,6\n",
                        "refused: it has two prices for 2024-01-12");
    expectPricesToStart("Price,Close,Close\nTicker,A,B\nDate,,\n2024-01-12,5,6\n",
                        "refused: it has several Close columns");
}

TEST(PriceFiles, AFileWithoutPricesIsRefusedWithTheCause) {
    expectPricesToStart("", "refused: it has no header");
    expectPricesToStart("Date,Open\n2024-01-12,5\n", "refused: it has no header");
    expectPricesToStart("Date,Close\n", "refused: it has no price");
    EXPECT_TRUE(endsWith(pricesRead("Date,Close\n45293,5\n"), "unlike \"45293 5\""));
}

TEST(PriceFiles, AFolderGivesACompanyForEachFileAndNamesThoseLeftOut) {
    TemporaryFolder folder;
    for (const char* name : {"BRK.B.CSV", "Café \x1b[31mAu.csv", "x.us.txt", ".a.csv", "a.bak"}) {
        folder.write(name, "Date,Close\n2024-01-12,5\n");
    }
    folder.write("book.xlsx", std::string("PK\3\4\0\0", 6));
    Strings notes;
    Strings names;
    for (const Company& company : loadCompanies(folder.getPath(), notes)) {
        names.push_back(company.name);
    }
    EXPECT_EQ(names, (Strings{"BRK.B", "Café Au", "x.us"}));
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_PRED2(contains, notes[0], "book.xlsx\": left out, because ");
}

TEST(PriceFiles, AFolderWithoutPricesIsRefusedWithTheCause) {
    TemporaryFolder folder;
    EXPECT_PRED2(contains, folderRefusal(folder.getPath()), "has no prices; put a .csv file");
    EXPECT_PRED2(contains, folderRefusal(folder.getPath() + "/none"), "cannot read");
    EXPECT_PRED2(contains, folderRefusal(folder.write("a.csv", "")), "is a file; name the folder");
    EXPECT_PRED2(contains, folderRefusal(folder.getPath()), "it has no header");
}
