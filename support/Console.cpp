#include "support/Console.hpp"

#include <algorithm>
#include <iostream>
#include <stdexcept>

#include "support/layout.hpp"
#include "support/terminal.hpp"

std::optional<std::size_t> findChoice(std::string_view answer, const Strings& choices) {
    std::optional<std::uint64_t> number = parseWholeNumber(answer);
    if (number && *number >= 1 && *number <= choices.size()) {
        return *number - 1;
    }
    for (std::size_t position = 0; position < choices.size(); ++position) {
        if (equalIgnoringCase(choices[position], tidy(answer))) {
            return position;
        }
    }
    return std::nullopt;
}

std::optional<bool> parseYesNo(std::string_view answer) {
    std::string word = lowerCase(trim(answer));
    if (word == "y" || word == "yes") {
        return true;
    }
    if (word == "n" || word == "no") {
        return false;
    }
    return std::nullopt;
}

void report(std::string_view program, std::string_view message) {
    std::cerr << program << ": " << message << '\n';
}

void report(std::string_view program, const Strings& messages) {
    for (const std::string& message : messages) {
        report(program, message);
    }
}

Console::Console() : Console(std::cin, std::cout, !inputIsTerminal() || !outputIsTerminal()) {}

Console::Console(std::istream& in, std::ostream& out, bool echo) : in(in), out(out), echo(echo) {}

void Console::say(std::string_view line) {
    out << line << '\n';
}

void Console::say(const Strings& lines) {
    for (const std::string& line : lines) {
        say(line);
    }
}

void Console::sayMenu(const Strings& choices) {
    Strings items;
    std::size_t widest = 0;
    for (const std::string& choice : choices) {
        items.push_back((items.size() < 9 ? "   " : "  ") + std::to_string(items.size() + 1) +
                        ". " + choice);
        widest = std::max(widest, displayWidth(items.back()));
    }
    for (std::string& item : items) {
        item = widest < terminalSize().columns ? padded(item, widest) : item;
    }
    say(flow(items, "", terminalSize().columns));
}

void Console::flush() {
    if (!out.flush()) {
        throw std::runtime_error("cannot write the output; check where it goes, and the disk");
    }
}

std::optional<std::string> Console::ask(std::string_view prompt) {
    return askLine(prompt, false);
}

std::optional<std::string> Console::askUnseen(std::string_view prompt) {
    TerminalMode mode(TerminalMode::Unseen);
    return askLine(prompt, true);
}

std::optional<bool> Console::askYesNo(std::string_view prompt) {
    while (std::optional<std::string> answer = ask(prompt)) {
        if (std::optional<bool> yes = parseYesNo(*answer)) {
            return yes;
        }
        say("Please answer y for yes or n for no.");
    }
    return std::nullopt;
}

std::optional<std::size_t> Console::askChoice(std::string_view prompt, const Strings& choices,
                                              std::optional<std::size_t> ifEmpty) {
    sayMenu(choices);
    while (std::optional<std::string> answer = ask(prompt)) {
        std::optional<std::size_t> choice =
            answer->empty() ? ifEmpty : findChoice(*answer, choices);
        if (choice) {
            return choice;
        }
        say(inQuotes(*answer) + " is not on the menu. Type a whole number from 1 to " +
            std::to_string(choices.size()) + ".");
    }
    return std::nullopt;
}

// Reads to the end of the line, however far that is, but keeps no more than the limit.
Console::Read Console::readLine(std::string& line) {
    Read result = Read::End;
    char byte = 0;
    while (in.get(byte) && byte != '\n') {
        result = line.size() < longestInputLine ? Read::Line : Read::TooLong;
        if (result == Read::Line) {
            line += byte;
        }
    }
    return line.empty() && in ? Read::Line : result;
}

std::optional<std::string> Console::askLine(std::string_view prompt, bool unseen) {
    while (true) {
        out << prompt;
        flush();
        std::string line;
        Read result = readLine(line);
        if (echo || unseen || result == Read::End) {
            say(result == Read::Line && !unseen ? tidy(line) : "");
        }
        if (result == Read::End) {
            return std::nullopt;
        }
        if (result == Read::Line) {
            return std::string(trim(line));
        }
        say("That line is over 4 KiB, so it was ignored. Type a shorter one.");
    }
}
