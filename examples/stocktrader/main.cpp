// stocktrader: trade a portfolio over historical prices. It uses support/ and nothing of hangman.

#include <functional>
#include <stdexcept>

#include "examples/stocktrader/statements.hpp"
#include "support/CommandLine.hpp"
#include "support/Console.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/terminal.hpp"

namespace {

constexpr std::string_view help = R"(Usage: stocktrader [--cash AMOUNT] [--encoding NAME] [FOLDER]

Trade whole shares over historical prices. Each CSV file in FOLDER is one
company, and needs a Date column and a Close or Close/Last column. Without a
folder, it uses three made-up companies.

  --cash AMOUNT     the money to start with; $10,000 by default
  --encoding NAME   for files that are not UTF-8, such as windows-1252)";

std::string madeUpPrices;  // the folder beside the program

// Asks until the action accepts the number. False at the end of input, like those below.
bool askAndDo(Console& console, const std::string& prompt,
              const std::function<void(std::uint64_t)>& action) {
    while (std::optional<std::string> answer = console.ask(prompt)) {
        if (answer->empty() || answer->find_first_not_of("0123456789") != std::string::npos) {
            console.say(inQuotes(*answer) +
                        " will not do. Type a whole number such as 5, or 0 to go back.");
            continue;
        }
        try {
            action(parseWholeNumber(*answer).value_or(UINT64_MAX));
            return true;
        } catch (const std::out_of_range& error) {
            console.say(std::string(error.what()) + " Type a smaller number, or 0 to go back.");
        }
    }
    return false;
}

bool trade(Console& console, Trader& trader, bool isBuying) {
    Strings names;
    for (const Company& company : trader.getCompanies()) {
        names.push_back(company.name);
    }
    std::optional<std::size_t> company =
        console.askChoice("Which company, or Enter to go back: ", names, names.size());
    if (!company || *company == names.size()) {
        return company.has_value();
    }
    if (trader.priceOf(*company).units == 0) {
        console.say(names[*company] + " has no price yet. Move on to its first day.");
        return true;
    }
    std::uint64_t most = isBuying ? trader.affordableShares(*company) : trader.getShares(*company);
    std::string prompt = std::string("Shares to ") + (isBuying ? "buy" : "sell") + " at " +
                         formatMoney(trader.priceOf(*company)) + " (0 to " + std::to_string(most) +
                         "): ";
    return askAndDo(console, prompt, [&](std::uint64_t count) {
        isBuying ? trader.buy(*company, count) : trader.sell(*company, count);
    });
}

bool moveOn(Console& console, Trader& trader) {
    if (trader.getDaysLeft() == 0) {
        console.say("This is the last day with prices. You can still trade, or stop.");
        return true;
    }
    return askAndDo(console, "Trading days (0 to " + std::to_string(trader.getDaysLeft()) + "): ",
                    [&](std::uint64_t days) { trader.moveOn(days); });
}

bool tradeUntilStopped(Console& console, Trader& trader) {
    enum Action { Buy, Sell, MoveOn, Stop };
    while (true) {
        console.say(describeDay(trader, terminalSize().columns, terminalShowsUnicode()));
        std::optional<std::size_t> action =
            console.askChoice("What next? ", {"Buy", "Sell", "Move on", "Stop"});
        if (!action || *action == Stop) {
            return action.has_value();
        }
        if (!(*action == MoveOn ? moveOn(console, trader)
                                : trade(console, trader, *action == Buy))) {
            return false;
        }
    }
}

void run(const Strings& arguments) {
    CommandLine line(arguments, {"cash=", "encoding=", "help"});
    Console console;
    if (line.has("help")) {
        console.say(help);
        return;
    }
    std::optional<Money> cash = parseMoney(line.text("cash").value_or("10000"));
    if (!cash || cash->units == 0) {
        throw line.wrongValue("cash", "an amount above 0 and under a trillion, such as 2500.50");
    }
    if (line.getPath().empty() && !isFolder(madeUpPrices)) {
        throw std::runtime_error(
            "cannot find the made-up prices; name a folder, such as examples/stocktrader/prices");
    }
    Strings notes;
    std::string folder = line.getPath().empty() ? madeUpPrices : line.getPath();
    std::vector<Company> companies = loadCompanies(folder, notes, parseEncoding(line));
    report("stocktrader", notes);
    if (line.getPath().empty()) {
        console.say("These companies and their prices are made up.");
    }
    bool goAgain = true;
    while (goAgain) {
        Trader trader(companies, *cash);
        bool stopped = tradeUntilStopped(console, trader);
        console.say(describeResult(trader));
        goAgain = stopped && console.askYesNo("Another go? (y/n): ").value_or(false);
    }
}

}  // namespace

int main(int argc, char** argv) {
    std::string program = argv[0];
    madeUpPrices = program.substr(0, program.rfind('/') + 1) + "prices";
    return runProgram("stocktrader", run, argc, argv);
}
