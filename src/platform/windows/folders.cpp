#include "platform/windows/folders.hpp"

#include <shlobj.h>
#include <windows.h>

#include <system_error>

#include "platform/system.hpp"

namespace hangtime {
namespace {

fs::path known_folder(const KNOWNFOLDERID& id) {
  wchar_t* name = nullptr;
  fs::path folder = SHGetKnownFolderPath(id, 0, nullptr, &name) == S_OK ? name : L"";
  CoTaskMemFree(name);
  return folder;
}

}  // namespace

void leave_launch_folder() {
  std::error_code stays_where_it_is;
  const fs::path here = fs::current_path(stays_where_it_is);
  if (full_path(here) == full_path(program_folder().parent_path()) ||
      is_inside(here, known_folder(FOLDERID_Windows))) {
    fs::current_path(known_folder(FOLDERID_Documents), stays_where_it_is);
  }
}

fs::path home_folder() {
  return known_folder(FOLDERID_Profile);
}

std::vector<fs::path> drives() {
  std::vector<fs::path> roots;
  DWORD present = GetLogicalDrives();  // a bit for each letter
  for (char letter = 'A'; present != 0; ++letter, present >>= 1U) {
    if ((present & 1U) != 0) {
      roots.emplace_back(std::string{letter, ':', '\\'});
    }
  }
  return roots;
}

}  // namespace hangtime
