#include "ui/board.hpp"

#include <algorithm>
#include <array>

#include "support/layout.hpp"
#include "support/unicode.hpp"
#include "ui/messages.hpp"

namespace {

constexpr std::size_t widestBoard = 78;
constexpr std::size_t narrowestWithArt = 36;

// The terminal's codes for each style.
constexpr std::string_view usual = "0";
constexpr std::string_view bold = "1";
constexpr std::string_view dim = "2";
constexpr std::string_view red = "31";
constexpr std::string_view green = "32";
constexpr std::string_view boldGreen = "1;32";
constexpr std::string_view yellow = "33";
constexpr std::string_view cyan = "1;36";

// Each step gives up something to save lines.
enum Squeeze { Roomy, NoGaps, NoArt, ShortXray, Tightest };

// If the tightest board is still too tall, its lines go in this order.
enum Worth {
    Frame,
    Alphabet,
    Detail,
    Keys,
    WrongGuesses,
    Hint,
    Message,
    GuessesLeft,
    Word,
    Prompt
};

struct Line {
    Worth worth;
    std::string text;
};
using Lines = std::vector<Line>;

void add(Lines& lines, Worth worth, const Strings& texts) {
    for (const std::string& text : texts) {
        lines.push_back({worth, text});
    }
}

std::string repeated(std::string_view piece, std::size_t count) {
    return join(Strings(count, std::string(piece)), "");
}

std::string inAscii(std::string_view line) {
    constexpr std::u32string_view fancy = U"─━│┃┏┯┻●○·";
    constexpr std::string_view simple = "-=||+++#..";
    std::string result;
    for (Letter character : toCharacters(line)) {
        std::size_t found = fancy.find(character);
        result += toUtf8(found < fancy.size() ? simple[found] : character);
    }
    return result;
}

// Each alphabet that the word uses, with a dot in place of every letter that has been tried.
Strings unusedLetters(const WordGuess& game) {
    std::string tried = game.getRight() + game.getWrong();
    Strings letters;
    for (std::string_view alphabet : {"abcdefghijklmnopqrstuvwxyz", "αβγδεζηθικλμνξοπρστυφχψω",
                                      "абвгдежзийклмнопрстуфхцчшщъыьэюя"}) {
        bool used = false;
        for (const Node& node : game.getSecret().getList()) {
            used = used || contains(alphabet, toUtf8(asCompared(node.getData(), Accents::Ignored)));
        }
        for (const std::string& letter : spelledOut(used ? alphabet : "")) {
            letters.push_back(contains(tried, letter) ? "·" : letter);
        }
    }
    return letters;
}

class Painter {
public:
    Painter(const Board& board, const WordGuess& game, std::size_t width)
        : board(board), game(game), width(width) {}

    Lines draw(Squeeze squeeze) const {
        Strings gap(squeeze == Roomy ? 1 : 0);
        Lines lines;
        add(lines, Frame, title());
        if (squeeze < NoArt && width >= narrowestWithArt) {
            add(lines, GuessesLeft, artAndFacts());
        } else {
            addFacts(lines, width, false);
        }
        add(lines, Frame, gap);
        // Blanks that touch are hard to count, so they close up only if that saves a line.
        add(lines, Word, word(squeeze == Tightest && word(" ").size() > 1 ? "" : " "));
        add(lines, Frame, gap);
        if (board.xray) {
            add(lines, Detail,
                squeeze < ShortXray ? board.picture.asBoxes(width) : board.picture.asChain(width));
        }
        if (game.isHintTaken()) {
            add(lines, Hint, paragraph(yellow, "Hint: " + game.getHint(), width));
        }
        if (Strings unused = unusedLetters(game); !unused.empty()) {
            add(lines, Alphabet, paragraph(usual, "Unused: " + join(unused, " "), width));
        }
        addFooter(lines);
        return lines;
    }

private:
    std::string painted(std::string_view style, std::string_view text) const {
        std::string shown = board.unicode ? std::string(text) : inAscii(text);
        return board.colour ? "\x1b[" + std::string(style) + "m" + shown + "\x1b[0m" : shown;
    }

    Strings paragraph(std::string_view style, std::string_view text, std::size_t columns) const {
        Strings lines = wrap(text, columns);
        for (std::string& line : lines) {
            line = painted(style, line);
        }
        return lines;
    }

    std::string rule() const { return painted(dim, repeated("─", width)); }

    Strings title() const {
        std::string name = "WORD GUESS";
        std::string score = "Won " + std::to_string(board.score.won) + "  Lost " +
                            std::to_string(board.score.lost) + "  Streak " +
                            std::to_string(board.score.streak);
        Strings lines = flow(Strings(1, score), "", width);
        if (name.size() + score.size() < width) {
            lines[0] = painted(cyan, padded(name, width - score.size())) + score;
        }
        lines.push_back(rule());
        return lines;
    }

    void addFacts(Lines& lines, std::size_t columns, bool spaced) const {
        Strings gap(spaced ? 1 : 0);
        int left = game.getGuessesLeft();
        std::string_view urgency = left <= 2 ? red : green;
        add(lines, Frame, gap);
        if (!board.category.empty()) {
            add(lines, Detail, paragraph(bold, "Category: " + board.category, columns));
        }
        add(lines, Detail, paragraph(usual, describeLength(game), columns));
        add(lines, Frame, gap);
        add(lines, GuessesLeft,
            paragraph(urgency, "Guesses left: " + std::to_string(left), columns));
        if (spaced && static_cast<std::size_t>(game.getBudget()) <= columns) {
            std::string dots = repeated("●", left) + repeated("○", game.getBudget() - left);
            lines.push_back({Detail, painted(urgency, dots)});
        }
        add(lines, Frame, gap);
        add(lines, WrongGuesses,
            paragraph(red, "Wrong: " + join(wrongGuesses(game), " "), columns));
    }

    Strings artAndFacts() const {
        std::size_t indent = artWidth + (width >= 60 ? 6 : 2);
        Strings lines = drawArt(board.art, game.getBudget(), game.getGuessesLeft());
        std::string_view style = game.getGuessesLeft() == 0 ? red : yellow;
        if (isWon()) {
            lines = drawWin();
            style = boldGreen;
        }
        Lines side;
        addFacts(side, width - indent, true);
        lines.resize(std::max(lines.size(), side.size()));
        side.resize(lines.size());
        for (std::size_t row = 0; row < lines.size(); ++row) {
            lines[row] = painted(style, padded(lines[row], indent)) + side[row].text;
        }
        return lines;
    }

    bool isWon() const { return game.getState() == WordGuess::State::Won; }

    Strings word(std::string_view spacing) const {
        Strings pieces = board.colour ? wordPieces(game, spacing, "\x1b[31m", "\x1b[39m")
                                      : wordPieces(game, spacing);
        Strings lines = flow(pieces, spacing.empty() ? " " : "    ", width);
        for (std::string& line : lines) {
            std::string cheered = "\\o/  " + line + "  \\o/";
            line = isWon() && displayWidth(cheered) <= width ? cheered : line;
            line = painted(isWon() ? boldGreen : bold, centred(trim(line), width));
        }
        return lines;
    }

    void addFooter(Lines& lines) const {
        std::string_view style = board.mood == Board::Mood::Good  ? green
                                 : board.mood == Board::Mood::Bad ? red
                                                                  : usual;
        lines.push_back({Frame, rule()});
        add(lines, Message, paragraph(style, board.message, width));
        for (const std::string& line : flow(split(board.keys, ';'), "   ", width)) {
            lines.push_back({Keys, painted(dim, line)});
        }
        // Of a prompt that is too long, the end matters: it has what was just typed.
        lines.push_back({Prompt, flow(Strings(1, board.prompt), "", width).back()});
    }

    const Board& board;
    const WordGuess& game;
    std::size_t width;
};

// Keeps the lines that are worth most, and of equal ones the first.
Strings fitted(const Lines& lines, std::size_t rows) {
    std::array<std::size_t, Prompt + 1> room = {};
    for (const Line& line : lines) {
        ++room[line.worth];
    }
    for (int worth = Prompt; worth >= Frame; --worth) {
        bool wouldMislead = worth == Alphabet && room[worth] > rows;  // The rest would seem used.
        room[worth] = wouldMislead ? 0 : std::min(room[worth], rows);
        rows -= room[worth];
    }
    Strings kept;
    for (const Line& line : lines) {
        if (room[line.worth] > 0) {
            --room[line.worth];
            kept.push_back(" " + line.text);
        }
    }
    return kept;
}

}  // namespace

Strings drawBoard(const Board& board, const WordGuess& game, TerminalSize window) {
    Painter painter(board, game, std::clamp<std::size_t>(window.columns, 3, widestBoard + 2) - 2);
    Lines lines;
    for (Squeeze squeeze : {Roomy, NoGaps, NoArt, ShortXray, Tightest}) {
        lines = painter.draw(squeeze);
        if (lines.size() <= window.rows) {
            break;
        }
    }
    return fitted(lines, window.rows);
}
