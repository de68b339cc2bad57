// Questions and answers, a line at a time. A wrong answer is explained and asked for again, and
// every question returns nothing at the end of input.

#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "support/text.hpp"

// The most bytes that one line of input may have.
constexpr std::size_t longestInputLine = 4096;

// True for y or yes, false for n or no, in any case, and nothing for anything else.
std::optional<bool> parseYesNo(std::string_view answer);

// The position of a menu's choice, which the answer gives by its number or its name.
std::optional<std::size_t> findChoice(std::string_view answer, const Strings& choices);

// Writes "program: message" to standard error.
void report(std::string_view program, std::string_view message);
void report(std::string_view program, const Strings& messages);

class Console {
public:
    // Standard input and output.
    Console();

    // With echo, each answer is written after its prompt, as a terminal would have done.
    Console(std::istream& in, std::ostream& out, bool echo);

    // True if a person is there: what is typed comes from a terminal, and what is said goes to one.
    bool isTerminal() const { return !echo; }

    void say(std::string_view line);
    void say(const Strings& lines);

    // The choices with their numbers, in as many columns as fit.
    void sayMenu(const Strings& choices);

    // Throws std::runtime_error if something said could not be written, as on a full disk.
    void flush();

    // The answer, trimmed.
    std::optional<std::string> ask(std::string_view prompt);

    // The same, but the answer appears neither as it is typed nor as an echo.
    std::optional<std::string> askUnseen(std::string_view prompt);

    std::optional<bool> askYesNo(std::string_view prompt);

    // Shows a numbered menu and returns the position of the choice, which is given by number or by
    // name. An empty answer returns ifEmpty, or is asked for again if that is nothing.
    std::optional<std::size_t> askChoice(std::string_view prompt, const Strings& choices,
                                         std::optional<std::size_t> ifEmpty = std::nullopt);

private:
    enum class Read { Line, TooLong, End };

    Read readLine(std::string& line);
    std::optional<std::string> askLine(std::string_view prompt, bool unseen);

    std::istream& in;
    std::ostream& out;
    bool echo;
};
