#include "levels/import/image_size.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <string>

#include "base/file_watch.hpp"
#include "base/limits.hpp"

namespace hangtime {
namespace {

// Bytes past the end of the file read as zero.
std::string bytes_at(std::ifstream& file, std::streamoff place, std::size_t count) {
  std::string bytes(count, '\0');
  file.clear();
  file.seekg(place).read(bytes.data(), static_cast<std::streamsize>(count));
  return bytes;
}

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t number = 0;
  for (const char byte : bytes) {
    number = number << 8U | static_cast<unsigned char>(byte);
  }
  return number;
}

std::uint32_t little_endian(std::string_view bytes) {
  return big_endian(std::string(bytes.rbegin(), bytes.rend()));
}

// A JPEG's size is in its first start-of-frame (SOF) segment.
std::optional<Vec2> jpeg_size(std::ifstream& file) {
  constexpr int kMostSegments = 1000;
  std::streamoff place = 2;
  for (int segment = 0; segment < kMostSegments; ++segment) {
    const std::string head = bytes_at(file, place, 9);
    const std::uint32_t marker = big_endian(head.substr(0, 2));
    if (marker >= 0xFFC0 && marker <= 0xFFC3) {
      return Vec2{1.0 * big_endian(head.substr(7, 2)), 1.0 * big_endian(head.substr(5, 2))};
    }
    place += 2 + std::streamoff{big_endian(head.substr(2, 2))};
  }
  return std::nullopt;
}

// A WebP file is lossy, lossless or extended, and each keeps its size in its own way.
std::optional<Vec2> webp_size(const std::string& head) {
  constexpr std::uint32_t kSideBits = 0x3FFF;
  const std::string form = head.substr(12, 4);
  if (form == "VP8 ") {
    return Vec2{1.0 * (little_endian(head.substr(26, 2)) & kSideBits),
                1.0 * (little_endian(head.substr(28, 2)) & kSideBits)};
  }
  if (form == "VP8L") {
    const std::uint32_t bits = little_endian(head.substr(21, 4));
    return Vec2{1.0 + (bits & kSideBits), 1.0 + (bits >> 14U & kSideBits)};
  }
  if (form == "VP8X") {
    return Vec2{1.0 + little_endian(head.substr(24, 3)), 1.0 + little_endian(head.substr(27, 3))};
  }
  return std::nullopt;
}

std::optional<Vec2> declared_size(std::ifstream& file) {
  const std::string head = bytes_at(file, 0, 30);
  if (head.starts_with("RIFF") && head.substr(8, 4) == "WEBP") {
    return webp_size(head);
  }
  if (head.starts_with("\x89PNG")) {
    return Vec2{1.0 * big_endian(head.substr(16, 4)), 1.0 * big_endian(head.substr(20, 4))};
  }
  if (head.starts_with("GIF8")) {
    return Vec2{1.0 * little_endian(head.substr(6, 2)), 1.0 * little_endian(head.substr(8, 2))};
  }
  if (head.starts_with("BM")) {  // a height below 0 means that its rows run downward
    return Vec2{1.0 * little_endian(head.substr(18, 4)),
                std::abs(1.0 * static_cast<std::int32_t>(little_endian(head.substr(22, 4))))};
  }
  return head.starts_with("\xFF\xD8") ? jpeg_size(file) : std::nullopt;
}

}  // namespace

std::optional<Vec2> image_size(const fs::path& path) {
  if (!stamp_of(path).size) {
    return std::nullopt;
  }
  std::ifstream file(path, std::ios::binary);
  const auto size = declared_size(file);
  if (!size || size->x < 1 || size->y < 1) {
    return std::nullopt;
  }
  return Vec2{std::min(size->x, kFurthestInMap), std::min(size->y, kFurthestInMap)};
}

}  // namespace hangtime
