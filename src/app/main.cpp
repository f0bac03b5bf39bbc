#include <csignal>
#include <exception>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/options.hpp"

int main(int argc, char* argv[]) {
  // A write past the file size limit then fails with a reason, instead of ending the program.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    const auto request = hangtime::parse_options(argc, argv);
    auto status = hangtime::ExitStatus::done;
    if (const auto* reply = std::get_if<hangtime::Reply>(&request)) {
      hangtime::print(reply->text);
    } else {
      status = hangtime::run(std::get<hangtime::Options>(request));
    }
    hangtime::finish_printing();
    return static_cast<int>(status);
  } catch (const std::exception& error) {
    hangtime::print_error(error.what());
    return static_cast<int>(hangtime::ExitStatus::bad_input);
  }
}
