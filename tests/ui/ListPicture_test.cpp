#include "ui/ListPicture.hpp"

#include <gtest/gtest.h>

#include "support/layout.hpp"

namespace {

// The picture of a word just after a guess of one letter.
ListPicture pictureAfter(std::string_view word, Letter guess) {
    SecretWord secret;
    secret.setWord(word);
    ListPicture picture;
    picture.look(secret.getList());
    secret.update(guess);
    picture.look(secret.getList());
    return picture;
}

}  // namespace

TEST(ListPicture, BoxesShowHeadTailLettersFlagsAndWhatChanged) {
    EXPECT_EQ(join(pictureAfter("a b", 'b').asBoxes(80), "\n"),
              "  head                tail\n"
              "+------+  +------+  #======#\n"
              "|  a   |->| ' '  |->|  b   |->null\n"
              "|hidden|  |shown |  |shown |\n"
              "+------+  +------+  #======#\n"
              "                    changed");
}

TEST(ListPicture, AChainShowsTheSameOnOneLine) {
    EXPECT_EQ(pictureAfter("a b", 'b').asChain(80),
              Strings{"head:[a hidden]->[' ' shown]->tail:[b shown now]->null"});
}

TEST(ListPicture, AWidthThatNoBoxFitsGetsTheChain) {
    ListPicture picture = pictureAfter("a b", 'b');
    EXPECT_EQ(picture.asBoxes(13), picture.asChain(13));
}

TEST(ListPicture, SentencesSayTheSame) {
    EXPECT_EQ(join(pictureAfter("a b", 'b').asSentences(), "\n"),
              "The list has 3 nodes.\n"
              "Node 1, the head, holds a and is hidden.\n"
              "Node 2 holds space and is shown.\n"
              "Node 3, the tail, holds b and is shown. The last guess changed it.");
}

TEST(ListPicture, ALoneNodeIsBothHeadAndTail) {
    ListPicture picture = pictureAfter("a", 'z');
    EXPECT_EQ(picture.asBoxes(80).front(), "head tail");
    EXPECT_EQ(picture.asSentences().back(),
              "Node 1, the head and the tail, holds a and is hidden.");
}

TEST(ListPicture, ANodeCountsAsChangedForOneLookOnly) {
    SecretWord secret;
    secret.setWord("a-b");
    ListPicture picture;
    for (auto [guess, changes] : {std::pair{'z', false}, {'a', true}, {'a', false}}) {
        secret.update(guess);
        picture.look(secret.getList());
        EXPECT_EQ(contains(join(picture.asBoxes(80), "\n"), "changed"), changes) << guess;
    }
}

TEST(ListPicture, ALongListGoesOnInFurtherLinesAndLosesNoNode) {
    ListPicture picture = pictureAfter("qwrty жук", 'q');
    for (std::size_t width = 14; width <= 80; ++width) {
        for (const Strings& lines : {picture.asBoxes(width), picture.asChain(width)}) {
            for (const std::string& line : lines) {
                ASSERT_LE(displayWidth(line), width) << line;
            }
        }
        std::string boxes = join(picture.asBoxes(width), "\n");
        for (const char* part : {" q ", " w ", " r ", " t ", " y ", " ж ", " у ", " к ", "->..."}) {
            ASSERT_PRED2(contains, boxes, part);
        }
        ASSERT_EQ(boxes.find("null"), boxes.rfind("->") + 2) << boxes;
    }
}
