# shellcheck shell=bash
# Building for the browser and for Windows: the compilers, and the libraries that they link.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

source_packages=(libsdl2 libsdl2-image libsdl2-mixer libwebp imgui fmtlib pugixml zlib libzstd libpng1.6)
recipe=$root/scripts/cmake/cross_libraries

# Unpacks Debian's source packages into the folder $1. Apt gets lists of its own for this, so the
# system's set-up is left alone.
fetch_sources() {
  local apt=$1/apt release package options
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  mkdir -p "$apt"/{parts,lists/partial,cache}
  { cat /etc/apt/sources.list || true; } 2>/dev/null | sed -n 's/^deb /deb-src /p' >"$apt/list"
  { cat /etc/apt/sources.list.d/debian.sources || true; } 2>/dev/null |
    sed 's/^Types:.*/Types: deb-src/' >"$apt/parts/debian.sources"
  options=(-qq -o "Dir::Etc::SourceList=$apt/list" -o "Dir::Etc::SourceParts=$apt/parts"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o APT::Sandbox::User="$(id -un)")
  apt-get "${options[@]}" update || echo "Going on with the source lists that were fetched."
  (cd "$apt" && apt-get "${options[@]}" --download-only source "${source_packages[@]/%//$release}")
  for package in "${source_packages[@]}"; do
    dpkg-source --extract "$apt/$package"_*.dsc "$1/$package" >/dev/null 2>&1
  done
}

# Builds the libraries for the system $1 into the folder $2, with the CMake options that follow.
# It is a subshell, so that its scratch folder is removed however it ends.
build_libraries() (
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  echo "Building the libraries for $1, once, into $2"
  fetch_sources "$scratch"
  cmake -S "$recipe" -B "$scratch/build" -DSOURCES="$scratch" "${@:3}"
  cmake --build "$scratch/build" --parallel "$cores"
  cmake --install "$scratch/build" --prefix "$2" >/dev/null
  touch "$2/finished"
)

# Takes web or windows, then options for CMake. Builds the preset of that name.
cross_build() {
  local system=$1 compiler options key
  require cross "$system"
  if [[ $system == web ]]; then
    require_from_conda_forge emcc emscripten=4.0.9
    compiler=emcc
    options=(--toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
      -DCMAKE_{C,CXX}_FLAGS=-fwasm-exceptions)
  else
    compiler=x86_64-w64-mingw32-g++-posix
    options=(--toolchain "$root/scripts/cmake/mingw.cmake")
  fi
  key=$("$compiler" --version | cat - "${options[1]}" "$recipe/CMakeLists.txt" | cksum)
  local libraries=$cache/$system-${key%% *}
  [[ -e $libraries/finished ]] || build_libraries "$system" "$libraries" "${options[@]}" >&2
  build "$@" "${options[@]}" -DHANGTIME_LIBRARIES="$libraries"
}
