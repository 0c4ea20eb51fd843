# shellcheck shell=bash
# Runs checks to the end even when one fails, so that one run shows every fault.

failed_checks=

check() {
  echo "== $*"
  "$@" || failed_checks+="FAILED: $*"$'\n'
}

finish_checks() {
  printf '%s' "$failed_checks" >&2
  [ -z "$failed_checks" ]
}
