#include "base/base64.hpp"

namespace hangtime {

std::string to_base64(std::span<const std::uint8_t> bytes, std::string_view digits) {
  std::string text;
  std::size_t bits = 0;
  unsigned held = 0;
  for (const std::uint8_t byte : bytes) {
    bits = bits << 8U | byte;
    for (held += 8; held >= 6; held -= 6) {
      text += digits[bits >> (held - 6) & 63U];
    }
  }
  if (held > 0) {
    text += digits[bits << (6 - held) & 63U];
  }
  return text;
}

std::vector<std::uint8_t> take_base64(std::string_view& text, std::string_view digits) {
  constexpr std::string_view kSkipped = "= \t\r\n";
  std::vector<std::uint8_t> bytes;
  std::size_t bits = 0;
  unsigned held = 0;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (const std::size_t digit = digits.find(text.front()); digit != std::string_view::npos) {
      bits = bits << 6U | digit;
      held += 6;
    } else if (kSkipped.find(text.front()) == std::string_view::npos) {
      break;
    }
    if (held >= 8) {
      held -= 8;
      bytes.push_back(static_cast<std::uint8_t>(bits >> held));
    }
  }
  return bytes;
}

}  // namespace hangtime
