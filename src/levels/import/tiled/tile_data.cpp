#include "levels/import/tiled/tile_data.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/base64.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Gids = std::vector<std::uint32_t>;

constexpr std::size_t kGidBytes = 4;

UserError too_much_data(const Fields& layer, std::size_t count) {
  return layer.error(fmt::format("its data holds more than the {} that its size declares",
                                 counted(count, "tile")));
}

UserError bad_packing(const Fields& layer, std::string_view reason) {
  return layer.error(
      fmt::format("its {} data is cut off or damaged: {}", layer.text("compression"), reason));
}

Bytes from_base64(std::string_view text, const Fields& layer) {
  Bytes bytes = take_base64(text, kBase64Digits);
  if (!text.empty()) {
    throw layer.error("expected base64 data, found " + excerpt(text.substr(0, 1)));
  }
  return bytes;
}

Bytes from_zlib_or_gzip(const Bytes& packed, std::size_t count, const Fields& layer) {
  Bytes bytes(count * kGidBytes + 1);
  z_stream stream{};
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = bytes.data();
  stream.avail_out = static_cast<uInt>(bytes.size());
  constexpr int kEitherHeader = MAX_WBITS + 32;
  const int status =
      inflateInit2(&stream, kEitherHeader) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
  const std::string reason = stream.msg == nullptr ? "it ends too soon" : stream.msg;
  inflateEnd(&stream);
  if (stream.avail_out == 0) {
    throw too_much_data(layer, count);
  }
  if (status != Z_STREAM_END) {
    throw bad_packing(layer, reason);
  }
  bytes.resize(stream.total_out);
  return bytes;
}

Bytes from_zstd(const Bytes& packed, std::size_t count, const Fields& layer) {
  Bytes bytes(count * kGidBytes);
  const std::size_t size =
      ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
    throw too_much_data(layer, count);
  }
  if (ZSTD_isError(size) != 0) {
    throw bad_packing(layer, folded(ZSTD_getErrorName(size)));
  }
  bytes.resize(size);
  return bytes;
}

Gids from_packed(std::string_view text, std::size_t count, const Fields& layer) {
  Bytes bytes = from_base64(text, layer);
  const std::string_view compression = layer.text("compression");
  if (compression == "zlib" || compression == "gzip") {
    bytes = from_zlib_or_gzip(bytes, count, layer);
  } else if (compression == "zstd") {
    bytes = from_zstd(bytes, count, layer);
  } else if (!compression.empty()) {
    throw layer.error("expected the compression zlib, gzip or zstd, found " + excerpt(compression));
  }
  Gids gids(std::min(bytes.size() / kGidBytes, count + 1));
  for (std::size_t at = 0; at < gids.size() * kGidBytes; ++at) {
    gids[at / kGidBytes] |= std::uint32_t{bytes[at]} << (at % kGidBytes * 8);
  }
  return gids;
}

// Some exporters write an id whose top bit is set as a negative number.
bool is_gid(double number) {
  return number >= std::numeric_limits<std::int32_t>::min() &&
         number <= std::numeric_limits<std::uint32_t>::max() && number == std::floor(number);
}

void add_gid(Gids& gids, double number) {
  gids.push_back(static_cast<std::uint32_t>(static_cast<std::int64_t>(number)));
}

Gids from_csv(std::string_view text, std::size_t count, const Fields& layer) {
  Gids gids;
  for (std::string_view word;
       gids.size() <= count && !(word = take_word(text, ", \t\r\n")).empty();) {
    const double number = parse_number(word).value_or(0.5);
    if (!is_gid(number)) {
      throw layer.error("expected a tile's id in its data, found " + excerpt(word));
    }
    add_gid(gids, number);
  }
  return gids;
}

Gids from_list(const Json& list, const Fields& layer) {
  Gids gids;
  for (const Json& item : list) {
    if (!item.is_number() || !is_gid(item.get<double>())) {
      throw layer.error("expected a tile's id in its data, found " + excerpt(compact_text(item)));
    }
    add_gid(gids, item.get<double>());
  }
  return gids;
}

Gids decoded(const Fields& layer, const Fields& holder, std::size_t count) {
  if (!holder.child("data").json().is_string()) {
    return from_list(holder.list("data"), layer);
  }
  const std::string_view encoding = layer.text("encoding");
  if (encoding == "base64") {
    return from_packed(holder.text("data"), count, layer);
  }
  if (!encoding.empty() && encoding != "csv") {
    throw layer.error("expected the encoding csv or base64, found " + excerpt(encoding));
  }
  return from_csv(holder.text("data"), count, layer);
}

}  // namespace

std::vector<std::uint32_t> read_gids(const Fields& layer, const Fields& holder, std::size_t count) {
  Gids gids = decoded(layer, holder, count);
  if (gids.size() > count) {
    throw too_much_data(layer, count);
  }
  if (gids.size() < count) {
    throw layer.error(fmt::format("its data is cut off: expected {}, found {}",
                                  counted(count, "tile"), gids.size()));
  }
  return gids;
}

}  // namespace hangtime
