// Console output and exit statuses. Results go to stdout, and notes, warnings and errors to stderr.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/error.hpp"

namespace hangtime {

// `no` means that the input was valid but no route or no solution was found.
enum class ExitStatus : std::uint8_t { done, no, bad_input };

// These throw UserError when stdout can't be written, as on a full disk.
void print(std::string_view text);
void finish_printing();

void print_warnings(const Warnings& warnings);
void print_note(std::string_view note);  // progress, or why the answer is no
void print_error(const char* message);

}  // namespace hangtime
