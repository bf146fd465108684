# Sourced by the other scripts, which have set $root. Only messages are printed, on standard error.

venv="$root/.venv"

fail() {
  echo "$1" >&2
  exit 1
}

find_python() {
  for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$name"
      return
    fi
  done
  fail "Inkgrove needs Python 3.11 or newer."
}

# Installs the project into .venv, with the extras in $1, unless that is done and nothing changed.
ensure_environment() {
  stamp="$venv/installed$1"
  wanted="$root $(cksum <"$root/pyproject.toml")"
  if ! "$venv/bin/python" -c "" 2>/dev/null || [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    echo "Setting up $venv. This takes a minute or two, once." >&2
    if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
      python=$(find_python) || exit 1
      "$python" -m venv "$venv" >&2 ||
        fail "Python could not make an environment. On Debian or Ubuntu, install python3-venv."
    fi
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -e "$root${1:+[$1]}" >&2 ||
      fail "The packages could not be installed. Check the network, and run this again."
    echo "$wanted" >"$stamp"
  fi
  "$venv/bin/python" "$root/scripts/fetch_pdfjs.py"
}
