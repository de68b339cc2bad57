#include "examples/stocktrader/priceFiles.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "support/fileKinds.hpp"
#include "support/files.hpp"
#include "support/prose.hpp"
#include "support/table.hpp"

namespace {

struct Quote {
    std::string date;
    std::string close;
};

// What a header says about the rows under it.
struct Layout {
    std::string separator;
    std::size_t date;
    std::size_t close;
    std::size_t width;  // up to the last column that has a name
};

// The column with the earliest of these names.
std::optional<std::size_t> columnCalled(const Strings& header, const Strings& names) {
    for (const std::string& name : names) {
        auto found = std::find(header.begin(), header.end(), name);
        if (found != header.end()) {
            return found - header.begin();
        }
    }
    return std::nullopt;
}

// Nothing if the line is no header.
std::optional<Layout> layoutOf(const std::string& line, const std::string& statedSeparator) {
    std::string separator = statedSeparator.empty() ? likeliestSeparator({line}) : statedSeparator;
    Strings header = cellsOf(line, separator);
    for (std::string& name : header) {  // "Close (USD)", "Close*" and "<CLOSE>" are all "close".
        name = lowerCase(tidy(clean("*<>_/.", name.substr(0, name.find('(')))));
    }
    while (!header.empty() && header.back().empty()) {
        header.pop_back();
    }
    auto date = columnCalled(header, {"date", "trade date", "datetime", "timestamp", "time"});
    auto close =
        columnCalled(header, {"close", "close last", "close price", "closing price",
                              "close close price adjusted for splits", "adj close", "price"});
    if (close && !date && *close != 0 && (header[0] == "price" || header[0].empty())) {
        date = 0;  // yfinance writes "Price" over its dates, and pandas may write nothing.
    }
    if (!date || !close) {
        return std::nullopt;
    }
    if (std::count(header.begin(), header.end(), header[*close]) > 1) {
        throw std::runtime_error("it has several Close columns; give each company its own file");
    }
    return Layout{separator, *date, *close, header.size()};
}

// True for a day without a price, and for the row in which yfinance names the company.
bool isBlank(const Quote& quote) {
    return quote.close.empty() || quote.date == "Ticker" ||
           contains(" null nan n/a #n/a na - -- ", " " + lowerCase(quote.close) + " ");
}

// The two cells of each row under a header. Rows above the first header are titles.
std::vector<Quote> quotesIn(std::string_view text, Strings& notes) {
    std::string statedSeparator = takeSeparatorLine(text);
    std::optional<Layout> layout;
    std::vector<Quote> quotes;
    std::size_t overlong = 0;
    while (!text.empty()) {
        std::string_view rest = text;
        std::optional<Layout> next = layoutOf(std::string(takeLine(rest)), statedSeparator);
        if (next || !layout) {
            layout = next;
            text = rest;
            continue;
        }
        Strings row = takeRow(text, layout->separator);
        Quote quote = {tidy(cellAt(row, layout->date)), tidy(cellAt(row, layout->close))};
        if (layout->separator == "," && parseMoney(cellAt(row, layout->width))) {
            ++overlong;  // An unquoted 1,234.50 has moved the cells along.
        } else if (!isBlank(quote)) {
            quotes.push_back(quote);
        }
    }
    if (!layout) {
        throw std::runtime_error("it has no header with Date and Close (or Close/Last); add one");
    }
    if (overlong > 0) {
        notes.push_back("skipped " + counted(overlong, "row") +
                        " with more cells than the header; name every column, and put prices with "
                        "commas in quotes");
    }
    return quotes;
}

// 24-01-02 and 24-01-03 would pass for a day in 2002 and a day in 2003.
void refuseShortYearsFirst(const std::vector<Quote>& quotes) {
    std::set<std::string> yearsIfFirst;
    std::set<std::string> yearsIfLast;
    for (const Quote& quote : quotes) {
        std::optional<Date> ifFirst = parseDate("20" + quote.date, DateOrder::DayFirst);
        std::optional<Date> ifLast = parseDate(quote.date, DateOrder::DayFirst);
        if (!ifFirst && (ifLast || parseDate(quote.date, DateOrder::MonthFirst))) {
            return;
        }
        if (ifFirst && ifLast) {
            yearsIfFirst.insert(ifFirst->substr(0, 4));
            yearsIfLast.insert(ifLast->substr(0, 4));
        }
    }
    if (yearsIfFirst.size() < yearsIfLast.size()) {
        throw std::runtime_error("its dates, such as " + inQuotes(quotes[0].date) +
                                 ", could start or end with the year; write them as YYYY-MM-DD");
    }
}

// One date such as 3/25/2024 settles the order for the whole file.
DateOrder dateOrderOf(const std::vector<Quote>& quotes, Strings& notes) {
    std::string onlyMonthFirst;
    std::string onlyDayFirst;
    std::string either;
    for (const Quote& quote : quotes) {
        std::optional<Date> monthFirst = parseDate(quote.date, DateOrder::MonthFirst);
        std::optional<Date> dayFirst = parseDate(quote.date, DateOrder::DayFirst);
        if (monthFirst != dayFirst) {
            (!dayFirst ? onlyMonthFirst : !monthFirst ? onlyDayFirst : either) = quote.date;
        }
    }
    if (!onlyMonthFirst.empty() && !onlyDayFirst.empty()) {
        throw std::runtime_error("its dates mix " + inQuotes(onlyMonthFirst) + " and " +
                                 inQuotes(onlyDayFirst) + "; write them all as YYYY-MM-DD");
    }
    bool isGuess = onlyMonthFirst.empty() && onlyDayFirst.empty() && !either.empty();
    bool isDayFirst = isGuess ? contains(either, ".") : !onlyDayFirst.empty();
    if (isGuess) {
        notes.push_back("dates such as " + inQuotes(either) + " could be read two ways, and were " +
                        (isDayFirst ? "read day first" : "read month first") +
                        "; write them as YYYY-MM-DD to be sure");
    }
    return isDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

// Likewise, one price such as 12,50 shows that the decimal point is a comma.
char decimalPointOf(const std::vector<Quote>& quotes, Strings& notes) {
    std::size_t onlyPoint = 0;
    std::size_t onlyComma = 0;
    std::string either;
    for (const Quote& quote : quotes) {
        std::optional<Money> withPoint = parseMoney(quote.close, '.');
        std::optional<Money> withComma = parseMoney(quote.close, ',');
        onlyPoint += withPoint && !withComma ? 1 : 0;
        onlyComma += withComma && !withPoint ? 1 : 0;
        if (withPoint && withComma && withPoint->units != withComma->units) {
            either = quote.close;
        }
    }
    if (onlyPoint + onlyComma == 0 && !either.empty()) {
        notes.push_back("prices such as " + inQuotes(either) +
                        " could be read two ways, and that one was read as " +
                        formatMoney(*parseMoney(either)) + "; write two decimals to be sure");
    }
    return onlyComma > onlyPoint ? ',' : '.';
}

// A hundredfold change in a day is more likely a stray comma, or cents among dollars.
void noteFirstLeap(const Prices& prices, Strings& notes) {
    Money previous = prices.begin()->second;
    for (const auto& [date, close] : prices) {
        if (close.units / previous.units >= 100 || previous.units / close.units >= 100) {
            notes.push_back("the price leaps from " + formatMoney(previous) + " to " +
                            formatMoney(close) + " on " + date + "; check how both are written");
            return;
        }
        previous = close;
    }
}

// Workbooks are among them so that they get a message, and do not just go missing.
bool mayHoldPrices(const std::string& path) {
    Strings endings = {".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"};
    return std::any_of(endings.begin(), endings.end(),
                       [&](const std::string& end) { return endsWith(lowerCase(path), end); });
}

}  // namespace

Prices readPrices(std::string bytes, Strings& notes, const std::string& encoding) {
    std::vector<Quote> quotes = quotesIn(decodeTextFile(std::move(bytes), encoding), notes);
    refuseShortYearsFirst(quotes);
    DateOrder order = dateOrderOf(quotes, notes);
    char decimalPoint = decimalPointOf(quotes, notes);
    Prices prices;
    Strings skipped;
    for (const Quote& quote : quotes) {
        std::optional<Date> date = parseDate(quote.date, order);
        std::optional<Money> close = parseMoney(quote.close, decimalPoint);
        if (!date || !close || close->units == 0) {
            skipped.push_back(inQuotes(quote.date + " " + quote.close));
        } else if (prices.emplace(*date, *close).first->second.units != close->units) {
            throw std::runtime_error("it has two prices for " + *date +
                                     "; keep one company in a file, and one row for a day");
        }
    }
    std::string need = "a row needs a date such as 2024-03-01 and a price above 0 such as 12.50";
    if (prices.empty()) {
        throw std::runtime_error("it has no price; " + need +
                                 (skipped.empty() ? "" : ", unlike " + skipped[0]));
    }
    if (!skipped.empty()) {
        notes.push_back("skipped " + counted(skipped.size(), "row") + ", first " + skipped[0] +
                        "; " + need);
    }
    noteFirstLeap(prices, notes);
    return prices;
}

std::vector<Company> loadCompanies(const std::string& folder, Strings& notes,
                                   const std::string& encoding) {
    if (isFile(folder)) {
        throw std::runtime_error(inQuotes(folder) + " is a file; name the folder that holds it");
    }
    std::vector<Company> companies;
    for (const std::string& path : filesIn(folder)) {
        Strings own;
        try {
            if (mayHoldPrices(path)) {
                companies.push_back(
                    {tidy(stemOf(path)), readPrices(readFile(path), own, encoding)});
            }
        } catch (const std::runtime_error& error) {
            own.push_back(std::string("left out, because ") + error.what());
        }
        for (const std::string& note : own) {
            notes.push_back(inQuotes(path) + ": " + note);
        }
    }
    if (companies.empty()) {
        throw std::runtime_error(inQuotes(folder) +
                                 " has no prices; put a .csv file in it for each company" +
                                 (notes.empty() ? "" : ". " + join(notes, ". ")));
    }
    return companies;
}
