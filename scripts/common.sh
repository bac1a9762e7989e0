# shellcheck shell=bash
# Sourced by the other scripts, from the project's root.

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 2
}

# The version of each package that apt would install; nothing for one that it does not have.
offered_version() {
  LC_ALL=C apt-cache policy "$@" 2>/dev/null | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p'
}

# Ends the script if the system's OpenCV is known to be too old, as that of Ubuntu 22.04 is.
require_recent_opencv() {
  local offered
  offered=$(offered_version libopencv-dev)
  if [ -n "$offered" ] && dpkg --compare-versions "$offered" lt 4.6; then
    fail "this system offers OpenCV $offered, and 4.6 is needed; see docs/install.md for conda-forge's"
  fi
}

# Installs those packages in the given lists that are missing, and says so first. One that this system does not
# offer is left out, since the build may do without it, and otherwise says what it lacks.
install_packages() {
  local package choices missing=() offered=() as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt; see $* for what has to be installed." >&2
    return
  fi
  while read -r package; do
    IFS='|' read -ra choices <<<"$package" # any one of a|b will do, and they may not be installed together
    [[ $(dpkg-query -W -f=' ${db:Status-Status}' "${choices[@]}" 2>/dev/null) = *" installed"* ]] || missing+=("${choices[0]}")
  done < <(grep -h '^[^#]' "$@")
  # Where apt has its lists already, nobody is asked for a password to learn that a package does not exist.
  if [ ${#missing[@]} = 0 ] || { [ -n "$(apt-get indextargets)" ] && [ -z "$(offered_version "${missing[@]}")" ]; }; then
    return
  fi
  require_recent_opencv
  echo "Installing missing packages: ${missing[*]}" >&2
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || fail "install them as root with apt-get, then run this again"
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  require_recent_opencv
  for package in "${missing[@]}"; do
    if [ -n "$(offered_version "$package")" ]; then
      offered+=("$package")
    else
      echo "This system does not offer $package; going on without it." >&2
    fi
  done
  # Slim images drop /usr/share/doc, which is where Dear ImGui's back ends are.
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o 'Dpkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*' \
    "${offered[@]}" >&2
}

# build_targets PRESET [TARGET...]. Its output goes to standard error, which leaves the program's alone.
build_targets() {
  cmake --preset "$1" --log-level=WARNING >/dev/null
  cmake --build --preset "$1" --parallel "$(nproc)" --target "${@:2}" >&2
}
