#include "support/html.hpp"

#include <gtest/gtest.h>

TEST(Html, TagsGoAndOnlyLineBreaksLeaveASpace) {
    EXPECT_EQ(withoutHtml("un<b class=\"x\">do</b><BR/>it<div>now</div>"), "undo it now ");
}

TEST(Html, EntitiesAreSpelledOutOnce) {
    EXPECT_EQ(withoutHtml("&amp;lt; &lt;b&gt; &#233;&#xE9;&eacute;&Uuml;"), "&lt; <b> éééÜ");
}

TEST(Html, WhatOnlyLooksLikeMarkupStays) {
    for (const char* text : {"1 < 2 > 0", "a <b", "R&D; &nope; &#99999999;", "&", "<"}) {
        EXPECT_EQ(withoutHtml(text), text);
    }
}
