# shellcheck shell=bash
# shellcheck disable=SC2034 # the scripts use the lists of packages
# Shared by the scripts beside it, which it moves to the project's root.

build_packages=(gcc libc6-dev meson pkg-config gettext libgtk-4-dev libadwaita-1-dev librsvg2-dev
  libglib2.0-dev-bin libxml2-utils libsodium-dev libminiupnpc-dev libmicrohttpd-dev libwslay-dev
  libqrencode-dev)
page_packages=(clang lld wasi-libc libclang-rt-dev-wasm32 dpkg-dev)
run_packages=(librsvg2-common adwaita-icon-theme fonts-dejavu-core libgtk-4-media-gstreamer
  gstreamer1.0-plugins-base gstreamer1.0-plugins-good)
test_packages=(xvfb xdotool libopenblas-dev desktop-file-utils appstream
  magic-wormhole-transit-relay)
lint_packages=(git clang-format clang-tidy shellcheck node-typescript eslint flake8 mypy)
deb_packages=(build-essential debhelper git)
arm_packages=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root" || exit

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian packages that are missing, saying so first.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. If the build fails, install its equivalents of: $*" >&2
    return
  fi
  local package missing=()
  for package; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing with apt: ${missing[*]}" >&2
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    "${missing[@]}"
}

# Gets what the web page is built from. Without that the game still works.
prepare_page() {
  install_packages "${page_packages[@]}" && build-aux/fetch-libsodium build/libsodium && return
  echo "Building without the web page: friends will need the game. See docs/packaging.md." >&2
  return 1
}

# Installs what the game needs, and any packages named, and sets up an optimised build in build/.
prepare_build() {
  install_packages "${build_packages[@]}" "${run_packages[@]}" "$@"
  local page=()
  if [ ! -d build/src/page/wasm ] && prepare_page; then
    page=(-Dlibsodium_source=build/libsodium)
  fi
  if [ ! -f build/build.ninja ]; then
    meson setup build "${page[@]}"
  elif [ ${#page[@]} -gt 0 ]; then
    meson configure build "${page[@]}"
  fi
}

version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" meson.build)

# Writes the source as a tar stream that is the same wherever it is made. In a clone that is the
# last commit; in an unpacked archive, which has no history, it is the files.
source_tar() {
  if [ -e .git ]; then
    git -c tar.umask=022 archive --prefix="harbor-hearts-$version/" HEAD
  else
    tar --create --sort=name --owner=0 --group=0 --numeric-owner \
      --transform="s,^,harbor-hearts-$version/," -- .ci .clang-* .gitignore LICENSE README.md \
      build-aux data docs meson.build meson_options.txt po src tests
  fi
}
