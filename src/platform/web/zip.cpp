#include "platform/web/zip.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <fstream>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "base/limits.hpp"
#include "base/os.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

struct CloseZipWriter {
  void operator()(void* zip) const { zipClose(zip, nullptr); }
};

struct CloseZipReader {
  void operator()(void* zip) const { unzClose(zip); }
};

void add_to_zip(zipFile zip, const fs::path& name, const std::string& text) {
  const std::tm now = os::local_time(std::time(nullptr));
  zip_fileinfo info{};
  using Field = decltype(info.tmz_date.tm_sec);
  info.tmz_date = {static_cast<Field>(now.tm_sec),  static_cast<Field>(now.tm_min),
                   static_cast<Field>(now.tm_hour), static_cast<Field>(now.tm_mday),
                   static_cast<Field>(now.tm_mon),  static_cast<Field>(now.tm_year)};
  if (zipOpenNewFileInZip(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                          Z_DEFAULT_COMPRESSION) != ZIP_OK ||
      zipWriteInFileInZip(zip, text.data(), static_cast<unsigned>(text.size())) != ZIP_OK ||
      zipCloseFileInZip(zip) != ZIP_OK) {
    throw UserError(fmt::format("{}: can't add it to the zip", name.string()));
  }
}

class ZipReader {
 public:
  using Files = std::vector<std::pair<fs::path, std::string>>;

  explicit ZipReader(const fs::path& path)
      : name_(path.filename().string()), zip_(unzOpen(path.c_str())) {
    require(zip_ != nullptr);
  }

  Files read_all() {
    Files files;
    int result = unzGoToFirstFile(zip_.get());
    for (; result == UNZ_OK; result = unzGoToNextFile(zip_.get())) {
      count_.spend(1, name_);
      if (const fs::path name = current_name(); name.has_filename()) {
        files.emplace_back(name, current_bytes());
      }
    }
    require(result == UNZ_END_OF_LIST_OF_FILE);
    return files;
  }

 private:
  void require(bool is_sound) const {
    if (!is_sound) {
      throw UserError(name_ + ": can't unpack it: it is damaged, cut short or not a zip");
    }
  }

  // Also charges the entry's declared size, which minizip never reads past.
  fs::path current_name() {
    unz_file_info64 info{};
    std::array<char, 1024> written{};
    require(unzGetCurrentFileInfo64(zip_.get(), &info, written.data(), written.size() - 1, nullptr,
                                    0, nullptr, 0) == UNZ_OK);
    if ((info.flag & 1U) != 0 ||
        (info.compression_method != 0 && info.compression_method != Z_DEFLATED)) {
      throw UserError(name_ +
                      ": it has a password or an unusual compression. Unpack it, and drop "
                      "the folder instead");
    }
    size_ = static_cast<std::size_t>(std::min<ZPOS64_T>(info.uncompressed_size, kMostMapBytes + 1));
    bytes_.spend(size_, name_);
    std::ranges::replace(written, '\\', '/');  // as PowerShell writes them
    fs::path name = fs::path(written.data()).lexically_normal().relative_path();
    if (!name.empty() && *name.begin() == "..") {
      throw UserError(
          fmt::format("{}: its file {} would lie outside it", name_, excerpt(written.data())));
    }
    return name;
  }

  std::string current_bytes() {
    std::string bytes(size_, '\0');
    require(unzOpenCurrentFile(zip_.get()) == UNZ_OK);
    require(unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(size_)) ==
            static_cast<int>(size_));
    require(unzCloseCurrentFile(zip_.get()) == UNZ_OK);  // which checks the CRC
    return bytes;
  }

  std::string name_;
  std::unique_ptr<void, CloseZipReader> zip_;
  Budget count_{kMostMapFiles, "files"};
  Budget bytes_{kMostMapBytes, "bytes when unpacked"};
  std::size_t size_ = 0;  // of the current entry, unpacked
};

}  // namespace

std::string zip_of(const fs::path& folder, std::span<const ExportedFile> files) {
  const fs::path scratch = fs::temp_directory_path() / "download.zip";
  {
    const std::unique_ptr<void, CloseZipWriter> zip(zipOpen(scratch.c_str(), APPEND_STATUS_CREATE));
    for (const ExportedFile& file : files) {
      add_to_zip(zip.get(), folder / file.name, file.text);
    }
  }
  std::ifstream written(scratch, std::ios::binary);
  return {std::istreambuf_iterator<char>(written), {}};
}

fs::path unpack_zip(const fs::path& path) {
  ZipReader::Files files = ZipReader(path).read_all();
  fs::remove(path);
  fs::create_directory(path);
  for (auto& [name, bytes] : files) {
    std::error_code reported_by_the_write;
    fs::create_directories((path / name).parent_path(), reported_by_the_write);
    write_atomically(path / name, std::exchange(bytes, {}));
  }
  return path;
}

}  // namespace hangtime
