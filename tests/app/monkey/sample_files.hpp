// The files that the monkey opens, drops on the window, and changes behind the game's back.
#pragma once

#include <string>
#include <vector>

#include "app/monkey/dice.hpp"
#include "base/files.hpp"

namespace hangtime {

// Sound and broken ones of every kind. Returns their paths, and two that lead to no file.
std::vector<fs::path> write_sample_files(const fs::path& folder, Dice& dice);

// As another program might: saves it again, cuts it short, changes a byte or deletes it.
void disturb_file(const fs::path& path, Dice& dice);

}  // namespace hangtime
