# shellcheck shell=bash
# What the scripts share: the packages that each needs, and building a preset.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)
# Holds what is slow to make and does not depend on the checkout. It is safe to delete.
export cache=${XDG_CACHE_HOME:-$HOME/.cache}/hangtime

# CMake reads this only for a new build folder, so one that was made for Make goes on working.
if [[ -z ${CMAKE_GENERATOR:-} ]] && command -v ninja >/dev/null; then
  export CMAKE_GENERATOR=Ninja
fi

# Prints the Debian packages of each named group.
packages_for() {
  local group
  for group in "$@"; do
    case $group in
      game) echo g++ make cmake pkg-config libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev \
        libimgui-dev libstb-dev nlohmann-json3-dev libcli11-dev libfmt-dev fonts-inter \
        libpugixml-dev zlib1g-dev libzstd-dev libpng-dev libfast-float-dev ;;
      tests) echo libgtest-dev libgmock-dev librapidcheck-dev python3 xvfb xdotool xclip \
        x11-utils dpkg-dev file godot3-server mono-mcs mono-runtime nodejs node-acorn \
        python3-jsonschema ;;
      cross) echo make cmake dpkg-dev xz-utils patch nlohmann-json3-dev libcli11-dev \
        libfast-float-dev fonts-inter ;;
      web) echo python3 ;;
      windows) echo g++-mingw-w64-x86-64-posix icoutils ;;
      web-tests) echo chromium nodejs python3 ;;
      windows-tests) echo wine wine64 xvfb xdotool python3 ;;
      fuzz) echo clang libclang-rt-dev ;;
      benchmarks) echo libbenchmark-dev libbox2d-dev python3 xvfb xauth ;;
      lint) echo clang-format clang-tidy shellcheck flake8 mypy python3-pil python3-typeshed \
        libminizip-dev nodejs ;;
      cache) echo ccache ninja-build ;;
    esac
  done
}

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# Installs what is missing from the named groups. Without apt, says what is needed and goes on.
require() {
  local package wanted missing=()
  read -r -d '' -a wanted < <(packages_for "$@") || true
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "There is no apt here, so nothing is installed for you. Hangtime needs your system's" >&2
    echo "equivalents of these, or conda-forge's (see docs/building.md):" >&2
    echo "  ${wanted[*]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do
    is_installed "$package" || missing+=("$package")
  done
  if ((${#missing[@]} > 0)); then
    install_with_apt "${missing[@]}"
  fi
}

install_with_apt() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [[ $(id -u) == 0 ]]; then
    echo "Installing with apt: $*" >&2
  elif command -v sudo >/dev/null; then
    echo "Installing with apt, through sudo: $*" >&2
    as_root=(sudo "${as_root[@]}")
  else
    echo "Packages are missing, and there is no sudo. As root, run: apt-get install $*" >&2
    return 1
  fi
  # One unreachable source fails the update, though the others may hold all that is needed.
  "${as_root[@]}" apt-get update >&2 || echo "Going on with the package lists as they are." >&2
  "${as_root[@]}" apt-get install --yes --no-install-recommends "$@" >&2
}

# Puts the program $1 on the PATH, from conda-forge's package $2, unless it is there already.
require_from_conda_forge() {
  local prefix=$cache/${2%%=*}
  command -v "$1" >/dev/null && return
  if [[ ! -x $prefix/bin/$1 ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "This needs $1, of ${2/=/ }. Put it on the PATH, or install micromamba, and this" >&2
      echo "script will get conda-forge's. See docs/building.md." >&2
      return 1
    fi
    echo "Installing $2 from conda-forge into $prefix" >&2
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$2" >&2
  fi
  # Last on the PATH, so that the programs which come with it don't hide the system's.
  PATH=$PATH:$prefix/bin
}

# Installs Playwright, ESLint and TypeScript beside the browser tests. None downloads a browser.
require_node_packages() {
  local folder=$root/tests/platform/web
  command -v npm >/dev/null || install_with_apt npm
  if [[ ! $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]]; then
    (cd "$folder" && npm ci --no-audit --no-fund --ignore-scripts) >&2
  fi
}

# Takes a preset's name, then options for CMake. Leaves stdout to the program.
build() {
  (cd "$root" && cmake --preset "$@" && cmake --build --preset "$1" --parallel "$cores") >&2
}
