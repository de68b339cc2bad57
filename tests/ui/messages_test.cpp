#include "ui/messages.hpp"

#include <gtest/gtest.h>

TEST(Messages, SayWhatEachGuessDid) {
    using Result = WordGuess::Outcome;
    const struct {
        const char* guess;
        Result outcome;
        std::string message;
    } cases[] = {
        {"l", Result::Right, "Yes, " + inQuotes("l") + " is in the word."},
        {"yellow", Result::Right, "Yes, " + inQuotes("yellow") + " is right."},
        {"ж", Result::Wrong, "No, " + inQuotes("ж") + " is not in the word."},
        {"orange", Result::Wrong, "No, " + inQuotes("orange") + " is not the word."},
        {"z", Result::Repeated, "You have already tried " + inQuotes("z") + ". That was free."},
        {"", Result::Invalid, "Type a letter, or the whole word."},
        {"7", Result::Invalid, inQuotes("7") + " is not a letter. Try again; it was free."},
        {"abc", Result::Invalid, "Guess one letter, or all 6 at once. That was free."},
        {"\x1b[A", Result::Invalid,
         "That had a key that is no letter, such as an arrow. Try again; it was free."},
        {"*", Result::HintGiven, "Hint: a colour"},
        {"*", Result::Repeated, "Hint: a colour"},
        {"*", Result::HintRefused, "The hint costs a guess, and you have only one left."},
        {"*", Result::RoundOver, "The round is over."},
    };
    WordGuess game("yellow", "a colour");
    for (const auto& each : cases) {
        EXPECT_EQ(describeOutcome(game, each.guess, each.outcome), each.message);
    }
}

TEST(Messages, SayWhenThereIsNoHint) {
    WordGuess game("yellow");
    EXPECT_EQ(describeOutcome(game, "*", game.takeHint()),
              "This word has no hint. Asking was free.");
}

TEST(Messages, GiveTheWordHoweverARoundEnds) {
    WordGuess won("Oslo");
    EXPECT_EQ(describeEnd(won), "Round stopped. The word was Oslo.");
    won.guessWord("oslo");
    EXPECT_EQ(describeEnd(won), "You won! The word was Oslo.");
    WordGuess lost("Oslo", "", Rules{1});
    lost.guess('z');
    EXPECT_EQ(describeEnd(lost), "You lost. The word was Oslo.");
}

TEST(Messages, CountLettersAndWords) {
    EXPECT_EQ(describeLength(WordGuess("a")), "1 letter");
    EXPECT_EQ(describeLength(WordGuess("péché")), "5 letters");
    EXPECT_EQ(describeLength(WordGuess("yo-yo")), "4 letters");
    EXPECT_EQ(describeLength(WordGuess("ice cream")), "8 letters in 2 words");
}

TEST(Messages, ListWrongLettersBeforeWrongWords) {
    WordGuess game("yellow");
    game.guess('Z');
    game.guessWord("orange");
    game.guess(U'ж');
    EXPECT_EQ(wrongGuesses(game), (Strings{"z", "ж", "orange"}));
}

TEST(Messages, NameWhatAScreenReaderWouldSkip) {
    Strings names;
    for (Letter character : toCharacters(" -'’,.:!?é7")) {
        names.push_back(spokenName(character));
    }
    EXPECT_EQ(join(names, "/"),
              "space/hyphen/apostrophe/apostrophe/comma/full stop/colon/exclamation mark/"
              "question mark/é/7");
}

TEST(Messages, ARightGuessNamesALetterThatIsReallyInTheWord) {
    auto said = [](const char* word, const char* guess) {
        return describeOutcome(WordGuess(word), guess, WordGuess::Outcome::Right);
    };
    EXPECT_EQ(said("luna", "ñ"), "Yes, \"n\" is in the word.");
    EXPECT_EQ(said("niño", "Ñ"), "Yes, \"Ñ\" is in the word.");
}
