#include "ui/art.hpp"

#include "support/layout.hpp"
#include "support/unicode.hpp"

namespace {

// Beside each row of the picture, the order in which its parts appear: a first and o last. The
// parts marked . are always there.
// clang-format off
constexpr std::string_view gallows[][2] = {
    {"    ┏━━━━━━━━┯━    ", "    fffffgggggg    "},
    {"    ┃/       │     ", "    eh       i     "},
    {"    ┃       (_)    ", "    e       jjj    "},
    {"    ┃       /│\\    ", "    d       lkm    "},
    {"    ┃        │     ", "    d        k     "},
    {"    ┃       / \\    ", "    c       n o    "},
    {"   /┃\\             ", "   bcb             "},
    {" ━━━┻━━━━━━━━━━━━━ ", " aaaaaaaaaaaaaaaaa "},
    {"───────────────────", "..................."},
};

// Under the balloons: in the air, and back on the ground.
constexpr std::string_view child[][2] = {
    {"\\ │ /", "     "},
    {" \\o/ ", "     "},
    {"  │  ", "  o  "},
    {" / \\ ", " /│\\ "},
    {"     ", " / \\ "},
    {"─────────────", "─────────────"},
};

constexpr std::string_view winner[] = {
    "  *    .    *    . ",
    "     *     .    *  ",
    "  .  YOU  WON!   . ",
    "   *           *   ",
    "  .    \\(_)/    .  ",
    "     *   │   *     ",
    "         │         ",
    "        / \\        ",
    "───────────────────",
};
// clang-format on
constexpr int gallowsParts = 15;

// How many characters of the gallows belong to the parts before this one.
int charactersBefore(char part) {
    int count = 0;
    for (const auto& [picture, order] : gallows) {
        for (std::size_t column = 0; column < artWidth; ++column) {
            count += order[column] >= 'a' && order[column] < part ? 1 : 0;
        }
    }
    return count;
}

// With a budget of up to 15, one part is missing for each guess left. A larger budget would run
// out of parts, so it draws the same picture a few characters at a time.
Strings drawGallows(int budget, int guessesLeft) {
    int all = charactersBefore('a' + gallowsParts);
    int visible = budget <= gallowsParts
                      ? charactersBefore(static_cast<char>('a' + gallowsParts - guessesLeft))
                      : all * (budget - guessesLeft) / budget;
    int drawnOfPart[gallowsParts] = {};
    Strings lines;
    for (const auto& [wholeRow, order] : gallows) {
        std::string_view picture = wholeRow;
        std::string line;
        for (char part : order) {
            std::string character = toUtf8(takeCharacter(picture));
            if (part >= 'a' && charactersBefore(part) + drawnOfPart[part - 'a']++ >= visible) {
                character = " ";
            }
            line += character;
        }
        lines.push_back(line);
    }
    return lines;
}

// One balloon for each guess of the budget. They pop from the top, and the last lets the child
// down.
Strings drawBalloons(int budget, int guessesLeft) {
    bool large = budget <= 15;
    int rows = large ? (budget + 4) / 5 : (budget + 18) / 19;
    Strings lines;
    int drawn = 0;
    for (int row = rows; row > 0; --row) {
        Strings balloons;
        for (int inRow = (budget - drawn + row - 1) / row; inRow > 0; --inRow) {
            bool popped = ++drawn <= budget - guessesLeft;
            balloons.emplace_back(large ? (popped ? " * " : "(_)") : (popped ? "*" : "O"));
        }
        lines.push_back(join(balloons, large ? " " : ""));
    }
    for (const auto& [flying, landed] : child) {
        lines.emplace_back(guessesLeft > 0 ? flying : landed);
    }
    for (std::string& line : lines) {
        line = centred(line, artWidth);
    }
    return lines;
}

}  // namespace

Strings drawArt(Art art, int budget, int guessesLeft) {
    return art == Art::Gallows ? drawGallows(budget, guessesLeft)
                               : drawBalloons(budget, guessesLeft);
}

Strings drawWin() {
    return {std::begin(winner), std::end(winner)};
}
