// A running count with a limit. Readers spend from a budget before they allocate, so an oversized
// file is refused before it uses up memory.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string_view>

#include "base/error.hpp"

namespace hangtime {

class Budget {
 public:
  // `what` names the things counted, in the plural, and must outlive the budget.
  constexpr Budget(std::size_t most, std::string_view what) : most_(most), what_(what) {}

  // Throws UserError if the total would pass the limit. The message starts with `where`.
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
