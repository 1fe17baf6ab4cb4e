#!/usr/bin/env bash
# Builds in dist/ a wheel that carries its C++ libraries. `./dev wheel` installs the tools first.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

pip wheel . --quiet --no-deps --no-build-isolation --wheel-dir "$scratch/plain" \
  --config-settings build-dir=build-wheel

# auditwheel bundles only what is linked, so each library that is loaded at first use gets a stub
# that links it.
wheel unpack --dest "$scratch/stubbed" "$scratch"/plain/*.whl
while read -r soname; do
  cc -shared -x c /dev/null -Wl,--no-as-needed -l":$soname" \
    -o "$(echo "$scratch"/stubbed/*)/zubda/zubda-$soname"
done <build-wheel/plugins.txt
wheel pack --dest-dir "$scratch/plain" "$scratch"/stubbed/*
auditwheel repair --wheel-dir "$scratch/repaired" "$scratch"/plain/*.whl
wheel unpack --dest "$scratch/unpacked" "$scratch"/repaired/*.whl
tree=$(echo "$scratch"/unpacked/*)

# auditwheel has put a Python script in the program's place, since it cannot know the way from bin/
# to the libraries. Python would take longer to start than a summary does, so the program goes back,
# with the way for each layout that installers use.
program=$(echo "$tree"/*.data/scripts/zubda)
mv "$tree/zubda.scripts/zubda" "$program"
rmdir "$tree/zubda.scripts"
python=$(python -c 'import sys; print("python%d.%d" % sys.version_info[:2])')
ways=$(printf "\$ORIGIN/../%s/zubda.libs:" {lib,lib64}/"$python"/{site,dist}-packages .)
patchelf --force-rpath --set-rpath "${ways%:}" "$program"

notices=$(echo "$tree"/*.dist-info)/licenses/third-party
mkdir "$notices"
add_notice() {
  {
    dpkg-query -W -f '${source:Package} ${source:Version}\n\n' "$1"
    cat "/usr/share/doc/${1%:*}/copyright"
  } >"$notices/$(dpkg-query -W -f '${source:Package}' "$1").txt"
}
for library in "$tree"/zubda.libs/*; do
  name=$(basename "$library" | sed -E 's/-[0-9a-f]{8}\.so/.so/')
  package=$(dpkg-query -S "*-linux-*/$name" | sed -n '1s/: .*//p')
  source=$(dpkg-query -W -f '${source:Package}' "$package")
  if ! grep -qF "| \`$source\` |" THIRD_PARTY_NOTICES.md; then
    echo "wheel: check the licence of $name ($source), and list it in THIRD_PARTY_NOTICES.md" >&2
    exit 1
  fi
  add_notice "$package"
done
grep -oP "Debian's \`\K[^\`]+" THIRD_PARTY_NOTICES.md | while read -r package; do
  add_notice "$package"
done
# Debian's notices point to these, and do not repeat them.
cp /usr/share/common-licenses/{Apache-2.0,BSD,GPL-3,LGPL-2.1,LGPL-3,MPL-2.0} "$notices"
nanobind=$(python -c 'import nanobind; print(nanobind.__path__[0])')
cp "$nanobind"-*.dist-info/licenses/LICENSE "$notices/nanobind.txt"
sed '/\*\//q' "$nanobind/ext/robin_map/include/tsl/robin_map.h" >"$notices/robin-map.txt"

mv "$tree"/zubda/zubda-*.so* "$tree/zubda.libs"
mkdir -p dist
wheel pack --dest-dir dist "$tree"
