// Base64, which Tiled uses for its layers and a link uses for its contents.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

// The two alphabets of RFC 4648. The second is safe in a web address.
constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::string_view kBase64UrlDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

// Writes no padding.
std::string to_base64(std::span<const std::uint8_t> bytes, std::string_view digits);

// Decodes from the front of `text`, skipping padding and white space. `text` is left at the first
// character that is no digit, and is empty if there was none.
std::vector<std::uint8_t> take_base64(std::string_view& text, std::string_view digits);

}  // namespace hangtime
