# shellcheck shell=bash
# Sourced by the other scripts, from the project's root.

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 2
}

# Installs those Debian packages in the given lists that are missing, and says so first.
install_packages() {
  local package missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian; see $* for what has to be installed." >&2
    return
  fi
  while read -r package; do
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done < <(grep -h '^[^#]' "$@")
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing missing packages: ${missing[*]}" >&2
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || fail "install them as root with apt-get, then run this again"
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  # Slim images drop /usr/share/doc, which is where Dear ImGui's back ends are.
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o 'Dpkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*' \
    "${missing[@]}" >&2
}

# build_targets PRESET [TARGET...]. Its output goes to standard error, which leaves the program's alone.
build_targets() {
  cmake --preset "$1" --log-level=WARNING >/dev/null
  cmake --build --preset "$1" --parallel "$(nproc)" --target "${@:2}" >&2
}
