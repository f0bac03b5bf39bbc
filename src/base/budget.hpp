// A limit on a count, checked before the things counted are made.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string_view>

#include "base/error.hpp"

namespace hangtime {

class Budget {
 public:
  // `what` is a plural, and a literal.
  constexpr Budget(std::size_t most, std::string_view what) : most_(most), what_(what) {}

  // `where` begins the message.
  void spend(std::size_t count, std::string_view where) {
    if (count > most_ - spent_) {
      throw UserError(fmt::format("{}: too many {}: the limit is {}", where, what_, most_));
    }
    spent_ += count;
  }

 private:
  std::size_t most_;
  std::string_view what_;
  std::size_t spent_ = 0;
};

}  // namespace hangtime
