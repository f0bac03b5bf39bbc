// The exception for bad input and failed writes, and the warnings for problems that are not fatal.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace hangtime {

// An error that the user can fix. The message is ready to show: it names the file, the line or key,
// and what was expected.
class UserError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using Warnings = std::vector<std::string>;

// Runs `action`, and turns a UserError into a warning so that the caller can carry on.
template <class Action>
void warn_on_error(Warnings& warnings, Action action) {
  try {
    action();
  } catch (const UserError& error) {
    warnings.emplace_back(error.what());
  }
}

}  // namespace hangtime
