// Writing, watching and locking files.
#include <sys/resource.h>

#include "base/file_lock.hpp"
#include "base/file_watch.hpp"
#include "support/checks.hpp"

namespace hangtime {
namespace {

TEST(FileWatch, ReportsEachStateOnceItHasLasted) {
  ScratchFolder folder;
  FileWatch watch;
  std::vector<bool> reports;
  for (const char* text : {"a", "", "", "ab", "abc", "", ""}) {
    if (*text != '\0') {
      folder.write("file", text);
    }
    reports.push_back(watch.has_settled(folder / "file"));
  }
  EXPECT_THAT(reports, ElementsAre(false, true, false, false, false, true, false));
}

TEST(FileWatch, TellsACutRoomFromAnEditedOne) {
  const std::string whole = "....\n.P..\n####\n";
  for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
    EXPECT_TRUE(looks_truncated(whole, whole.substr(0, length))) << length;
  }
  EXPECT_TRUE(looks_truncated(whole, "..#.\n.P"));
  for (const char* edited :
       {"....\n.P..\n####", ".P..\n####\n", "....\n.P..\n##..", ".P\n#\n#\n#"}) {
    EXPECT_FALSE(looks_truncated(whole, edited)) << edited;
  }
}

TEST(Files, ReadingNamesTheCause) {
  ScratchFolder folder;
  const auto reading = [](const fs::path& path) {
    return error_from([&] { read_text(path, kMebibyte); });
  };
  EXPECT_THAT(reading(folder / "none"), HasSubstr("none: can't read it: No such file"));
  EXPECT_THAT(reading(folder.path()), HasSubstr("Is a directory"));
  EXPECT_THAT(reading("/dev/zero"), HasSubstr("the limit for such a file is 1 MiB"));
  EXPECT_THAT(reading(folder.write("wide", std::string("\xFF\xFE{\0}\0", 6))), HasSubstr("UTF-16"));
}

TEST(Files, WritingKeepsLinksAndPermissionsAndLeavesNoScratch) {
  ScratchFolder folder;
  const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write("real", "old"), own);
  fs::create_symlink("real", folder / "link");
  write_atomically(folder / "link", "new");
  EXPECT_EQ(folder.read("real"), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(fs::status(folder / "real").permissions(), own);
  EXPECT_EQ(entries_of(folder.path()).size(), 2U);
}

TEST(FileLock, HasOneHolderAndOthersGiveUpInTime) {
  const ScratchFolder folder;
  const fs::path path = folder / "lock";
  {
    const FileLock held(path);
    EXPECT_TRUE(FileLock::is_held(path));
    EXPECT_THAT(error_from([&] { const FileLock second(path, std::chrono::milliseconds(5)); }),
                HasSubstr("another Hangtime keeps this locked"));
  }
  EXPECT_FALSE(FileLock::is_held(path));
}

}  // namespace
}  // namespace hangtime
