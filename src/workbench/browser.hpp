// What a web page offers in place of the user's disk. platform/web implements it.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "export/engine_export.hpp"

namespace hangtime {

class Browser {
 public:
  Browser() = default;
  virtual ~Browser() = default;
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;

  virtual void download(const std::string& name, std::string_view bytes) = 0;
  // Downloads `name`.zip, with the files in a folder called `name`.
  virtual void download_as_zip(const std::string& name, std::span<const ExportedFile> files) = 0;

  // Shows the browser's file picker. The chosen files arrive later, in a command::OpenFiles.
  virtual void pick_files() = 0;

  // The text arrives later, in a command::OpenText.
  virtual void ask_for_clipboard() = 0;

  // Keeps text for this tab. After a reload it comes back in a command::ResumeTab.
  virtual void keep_for_reload(const std::string& text) = 0;
};

}  // namespace hangtime
