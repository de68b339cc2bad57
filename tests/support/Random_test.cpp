// The random numbers: the same everywhere for a seed, and fair.

#include "support/Random.hpp"

#include <gtest/gtest.h>

TEST(Random, GivesTheNumbersOfSplitMix64) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
    EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
    EXPECT_EQ(random.next(), 0x06C45D188009454FU);
}

TEST(Random, ASeedFixesTheChoices) {
    Random random(42);
    for (std::uint32_t expected : {74, 15, 27, 34, 3, 86}) {
        EXPECT_EQ(random.below(100), expected);
    }
}

TEST(Random, TheOnlyNumberBelowOneIsZero) {
    Random random(1);
    for (int draw = 0; draw < 100; ++draw) {
        ASSERT_EQ(random.below(1), 0U);
    }
}

TEST(Random, ThrowsAFairDie) {
    Random random(1);
    int counts[6] = {};
    for (int draw = 0; draw < 60000; ++draw) {
        std::uint32_t face = random.below(6);
        ASSERT_LT(face, 6U);
        ++counts[face];
    }
    for (int count : counts) {
        EXPECT_NEAR(count, 10000, 400);  // a little over four standard deviations
    }
}

// If no number were drawn again, half of these would be multiples of three, rather than a third.
TEST(Random, StaysFairForAHugeCount) {
    Random random(1);
    int multiples = 0;
    for (int draw = 0; draw < 30000; ++draw) {
        multiples += random.below(3U << 30) % 3 == 0 ? 1 : 0;
    }
    EXPECT_NEAR(multiples, 10000, 400);
}
