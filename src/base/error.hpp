// The exception for bad input and failed writes, and the warnings for problems that are not fatal.
#pragma once

#include <filesystem>
#include <new>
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

// Runs `action`, and turns a failure that input can cause into a warning, so that the caller can
// carry on. Besides a UserError, that is a path that Windows can't take because it is not UTF-8,
// and a file that needs more memory than a browser gives.
template <class Action>
void warn_on_error(Warnings& warnings, Action action) {
  try {
    action();
  } catch (const UserError& error) {
    warnings.emplace_back(error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    warnings.push_back("A file's name can't be used here: " + error.code().message());
  } catch (const std::bad_alloc&) {
    warnings.emplace_back("There is not enough memory for that.");
  }
}

}  // namespace hangtime
