// Results go to stdout, warnings and errors to stderr.
#pragma once

#include <string_view>

#include "io/error.hpp"

namespace hangtime {

// These throw UserError when stdout can't be written, as on a full disk.
void print(std::string_view text);
void finish_printing();

void print_warnings(const Warnings& warnings);
void print_refusal(std::string_view reason);  // why the answer is no
void print_error(const char* message) noexcept;

}  // namespace hangtime
