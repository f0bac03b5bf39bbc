// How bad input and failed writes are reported.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace hangtime {

// Its message is ready to show: the file, the line or key, and what was expected.
class UserError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using Warnings = std::vector<std::string>;

// For what may fail without stopping anything.
template <class Action>
void warn_on_error(Warnings& warnings, Action action) {
  try {
    action();
  } catch (const UserError& error) {
    warnings.emplace_back(error.what());
  }
}

}  // namespace hangtime
