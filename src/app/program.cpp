#include "app/program.hpp"

#include <exception>
#include <memory>
#include <utility>
#include <variant>

#include "app/app.hpp"
#include "cli/commands.hpp"
#include "platform/system.hpp"

namespace hangtime {

int run_program(int argc, const char* const* argv) {
  try {
    const auto request = parse_options(start_process(argc, argv));
    auto status = ExitStatus::done;
    if (const auto* reply = std::get_if<Reply>(&request)) {
      print(reply->text);
    } else {
      status = run(std::get<Options>(request),
                   [](Startup startup) { run_loop(std::make_unique<App>(std::move(startup))); });
    }
    finish_printing();
    return static_cast<int>(status);
  } catch (const std::exception& error) {
    print_error(error.what());
    show_fatal_error(error.what());
    return static_cast<int>(ExitStatus::bad_input);
  }
}

}  // namespace hangtime
