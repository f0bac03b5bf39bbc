# shellcheck shell=bash
# Gets Godot 4 for the tests of the export. Debian 12 has only Godot 3.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Prints the name of a Godot 4 on the PATH, or fails.
find_godot4() {
  local name
  for name in godot4 godot; do
    if [[ $("$name" --version 2>/dev/null) == 4.* ]]; then
      echo "$name"
      return
    fi
  done
  return 1
}

# Unpacks the Godot of Debian's unstable suite, and the libraries that it needs, into the folder $1.
# Apt gets lists of its own for this, and nothing is installed on the system.
unpack_godot4() (
  apt=$(mktemp -d)
  trap 'rm -rf "$apt"' EXIT
  mkdir -p "$apt"/{parts,lists/partial,cache/archives/partial} "$1"
  touch "$apt/status"
  mirror=$(apt-get indextargets --format "\$(REPO_URI)" "Label: Debian" | sed -n 1p)
  if [[ -z $mirror ]]; then
    echo "Apt knows no Debian mirror. Run apt-get update, or put Godot 4 on the PATH." >&2
    exit 1
  fi
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror unstable main" \
    >"$apt/list"
  options=(-qq -o "Dir::Etc::SourceList=$apt/list" -o "Dir::Etc::SourceParts=$apt/parts"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::State::status=$apt/status"
    -o "Dir::Cache=$apt/cache" -o APT::Sandbox::User="$(id -un)")
  apt-get "${options[@]}" update
  apt-get "${options[@]}" install --yes --download-only --no-install-recommends godot
  for package in "$apt"/cache/archives/*.deb; do
    dpkg --extract "$package" "$1"
  done
)

# Writes the script $2, which starts the Godot in the folder $1 with its own C library.
wrap_godot4() {
  local loaders=("$1"/usr/lib/*-linux-gnu/ld-linux*.so.*)
  local libraries=${loaders[0]%/*}
  mkdir -p "${2%/*}"
  printf '#!/usr/bin/env bash\nexec %q --library-path %q %q "$@"\n' \
    "${loaders[0]}" "$libraries:$libraries/pulseaudio" "$1/usr/bin/godot" >"$2"
  chmod +x "$2"
}

# Puts Godot 4 on the PATH, unless it is there already.
require_godot4() {
  local prefix=$cache/godot4
  find_godot4 >/dev/null && return
  if [[ ! -x $prefix/bin/godot4 ]]; then
    echo "Unpacking Godot 4 from Debian's unstable suite into $prefix" >&2
    unpack_godot4 "$prefix/root" >&2
    wrap_godot4 "$prefix/root" "$prefix/bin/godot4"
  fi
  PATH=$prefix/bin:$PATH
  if ! find_godot4 >/dev/null; then
    echo "The Godot 4 in $prefix does not start. Delete that folder, and try again." >&2
    return 1
  fi
}
