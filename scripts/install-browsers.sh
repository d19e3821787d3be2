#!/bin/sh
# Makes sure that the tests find each named browser: chromium, headless-shell, firefox, webkit.
# CHROMIUM_BIN and FIREFOX_BIN name ones that you already have.
set -eu

install_packages() {
  command -v apt-get >/dev/null || return 1
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

for browser in "$@"; do
  node tests/support/find-browser.js "$browser" >/dev/null 2>&1 && continue
  echo "Installing $browser for the tests"
  case $browser in
    chromium) install_packages chromium fonts-dejavu-core || playwright-core install chromium ;;
    headless-shell) install_packages chromium-headless-shell ||
      browsers install chrome-headless-shell@stable --path "$PWD/build/browsers" ;;
    firefox) install_packages firefox-esr || browsers install firefox@stable --path "$PWD/build/browsers" ;;
    webkit) install_packages webkit2gtk-driver xvfb xauth ;;
  esac
done
