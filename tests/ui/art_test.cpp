#include "ui/art.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/layout.hpp"

namespace {

std::string artAsText(Art art, int budget, int guessesLeft) {
    return join(drawArt(art, budget, guessesLeft), "\n");
}

}  // namespace

TEST(Art, KeepsItsSizeThroughARoundOfAnyBudget) {
    for (Art art : {Art::Gallows, Art::Balloons}) {
        for (int budget = 1; budget <= 99; ++budget) {
            std::size_t height = drawArt(art, budget, budget).size();
            for (int left : {budget, budget / 2, 1, 0}) {
                Strings lines = drawArt(art, budget, left);
                ASSERT_EQ(lines.size(), height) << left << " of " << budget;
                for (const std::string& line : lines) {
                    ASSERT_EQ(displayWidth(line), artWidth) << left << " of " << budget;
                }
            }
        }
    }
}

TEST(Art, TheGallowsIsCompleteExactlyWhenTheRoundIsLost) {
    std::string complete = artAsText(Art::Gallows, 6, 0);
    for (const char* part : {"(_)", "/│\\", "/ \\"}) {
        EXPECT_PRED2(contains, complete, part);
    }
    for (int budget = 1; budget <= 99; ++budget) {
        for (int left = 0; left <= budget; ++left) {
            ASSERT_EQ(artAsText(Art::Gallows, budget, left) == complete, left == 0)
                << left << " of " << budget;
        }
    }
}

TEST(Art, EveryMissAddsToTheGallowsWithAnyUsualBudget) {
    for (int budget = 1; budget <= 26; ++budget) {
        for (int left = budget; left > 0; --left) {
            std::string before = artAsText(Art::Gallows, budget, left);
            std::string after = artAsText(Art::Gallows, budget, left - 1);
            ASSERT_LT(std::count(after.begin(), after.end(), ' '),
                      std::count(before.begin(), before.end(), ' '))
                << left << " of " << budget;
        }
    }
}

TEST(Art, ABalloonPopsForEachMissAndTheChildLandsExactlyWhenTheRoundIsLost) {
    for (int budget = 1; budget <= 99; ++budget) {
        for (int left = 0; left <= budget; ++left) {
            std::string text = artAsText(Art::Balloons, budget, left);
            ASSERT_EQ(std::count(text.begin(), text.end(), budget <= 15 ? '(' : 'O'), left) << text;
            ASSERT_EQ(std::count(text.begin(), text.end(), '*'), budget - left) << text;
            ASSERT_EQ(contains(text, "\\o/"), left > 0) << text;
        }
    }
}
