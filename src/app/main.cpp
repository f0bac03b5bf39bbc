#include <exception>
#include <utility>

#include "app/app.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "platform/system.hpp"

int main(int argc, char* argv[]) {
  hangtime::survive_oversized_writes();
  try {
    const auto request = hangtime::parse_options(argc, argv);
    auto status = hangtime::ExitStatus::done;
    if (const auto* reply = std::get_if<hangtime::Reply>(&request)) {
      hangtime::print(reply->text);
    } else {
      status = hangtime::run(std::get<hangtime::Options>(request), [](hangtime::Startup startup) {
        hangtime::App(std::move(startup)).run();
      });
    }
    hangtime::finish_printing();
    return static_cast<int>(status);
  } catch (const std::exception& error) {
    hangtime::print_error(error.what());
    return static_cast<int>(hangtime::ExitStatus::bad_input);
  }
}
