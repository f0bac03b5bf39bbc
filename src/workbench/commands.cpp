#include "workbench/commands.hpp"

#include <algorithm>
#include <utility>

namespace hangtime {

void CommandQueue::issue(Command command) {
  waiting_.push_back(std::move(command));
}

bool CommandQueue::has_file_command() const {
  return std::ranges::any_of(waiting_, [](const Command& command) {
    return std::holds_alternative<command::FileCommand>(command);
  });
}

std::vector<Command> CommandQueue::take() {
  return std::exchange(waiting_, {});
}

}  // namespace hangtime
