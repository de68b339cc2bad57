// Reading files, and what is said when that fails.

#include "support/files.hpp"

#include <gtest/gtest.h>

#include "support/text.hpp"
#include "tests/support/TemporaryFolder.hpp"

namespace {

// The message with which readFile refuses the path, or "" if it does not.
std::string readFileComplaint(const std::string& path) {
    try {
        readFile(path);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

}  // namespace

TEST(Files, AFolderOrAMissingNameIsNoFile) {
    TemporaryFolder folder;
    EXPECT_TRUE(isFile(folder.write("my words.txt", "")));
    EXPECT_FALSE(isFile(folder.getPath()));
    EXPECT_FALSE(isFile(folder.getPath() + "/missing.txt"));
}

TEST(Files, ReadsEveryByteAsItIs) {
    TemporaryFolder folder;
    for (const std::string& bytes :
         {std::string(), std::string("a\r\n\0\xFF", 5), std::string(200000, 'a') + "end"}) {
        EXPECT_TRUE(readFile(folder.write("words.txt", bytes)) == bytes) << bytes.size();
    }
}

TEST(Files, AMissingFileIsNamedWithTheCauseAndTheRemedy) {
    TemporaryFolder folder;
    EXPECT_EQ(readFileComplaint(folder.getPath() + "/\033[2Jmissing.txt"),
              "cannot read \"" + folder.getPath() +
                  "/missing.txt\": No such file or directory; check its name and its permissions");
}

TEST(Files, AFolderIsNotMistakenForAnEmptyFile) {
    TemporaryFolder folder;
    std::string complaint = readFileComplaint(folder.getPath());
    EXPECT_TRUE(contains(complaint, "Is a directory")) << complaint;
}

TEST(Files, Reads64MiBButNotOneByteMore) {
    TemporaryFolder folder;
    std::string path = folder.write("huge.txt", "");
    std::filesystem::resize_file(path, largestFile);
    EXPECT_EQ(readFile(path).size(), 64U * 1024 * 1024);
    std::filesystem::resize_file(path, largestFile + 1);
    EXPECT_EQ(readFileComplaint(path),
              '"' + path + "\" is over the limit of 64 MiB; use a smaller part of it");
}

TEST(Files, AFolderListsItsVisibleFilesInOrder) {
    TemporaryFolder folder;
    Strings expected = {folder.write("a.txt", ""), folder.write("b c.csv", "")};
    folder.write(".hidden", "");
    std::filesystem::create_directory(folder.getPath() + "/inner");
    EXPECT_TRUE(isFolder(folder.getPath()));
    EXPECT_FALSE(isFolder(expected[0]));
    EXPECT_EQ(filesIn(folder.getPath() + "/"), expected);
    EXPECT_THROW(filesIn(folder.getPath() + "/missing"), std::runtime_error);
}

TEST(Files, AStemLosesOnlyARealExtension) {
    EXPECT_EQ(stemOf("my.lists/birds.txt"), "birds");
    EXPECT_EQ(stemOf("St. Louis.csv"), "St. Louis");
    for (const char* name : {"birds", "Unit 1.2", "St. Louis"}) {
        EXPECT_EQ(stemOf(name), name);
    }
}
