// The browser. Its files are in memory: the page loads the shipped ones, copies the preferences to
// and from the browser's storage, and writes the ones that the user opens.
#include <cstdlib>

#include "platform/frame_clock.hpp"
#include "platform/system.hpp"
#include "platform/web/page.hpp"
#include "platform/web/zip.hpp"

namespace hangtime {
namespace {

class PageBrowser final : public Browser {
 public:
  void download(const std::string& name, std::string_view bytes) override {
    page_download(name.c_str(), bytes.data(), bytes.size());
  }

  void download_as_zip(const std::string& name, std::span<const ExportedFile> files) override {
    download(name + ".zip", zip_of(name, files));
  }

  void pick_files() override { page_pick_files(); }
  void ask_for_clipboard() override { page_ask_for_clipboard(); }
  void keep_for_reload(const std::string& text) override { page_keep_for_reload(text.c_str()); }
};

}  // namespace

std::vector<std::string> start_process(int argc, const char* const* argv) {
  return {argv, argv + argc};
}

bool write_to_stream(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

void show_fatal_error(const char* message) noexcept {
  page_show_failure(message);
}

fs::path program_folder() {
  return "/";
}

fs::path preferences_folder() {
  return "/preferences";
}

fs::path home_folder() {
  return {};
}

std::vector<fs::path> drives() {
  return {};
}

bool is_in_browser() {
  return true;
}

std::unique_ptr<Browser> make_browser() {
  return std::make_unique<PageBrowser>();
}

std::string site_address() {
  const std::unique_ptr<char, decltype(&std::free)> address(page_address(), std::free);
  return address.get();
}

double seconds_of_this_thread() {
  return seconds_now();
}

void set_fullscreen(SDL_Window* /*window*/, bool full) {
  page_set_fullscreen(full);
}

void run_loop(std::unique_ptr<Game> game) {
  page_start(game.release());
}

}  // namespace hangtime
