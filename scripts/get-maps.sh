#!/usr/bin/env bash
# Usage: get-maps.sh SET... | all | --site
# Downloads sets of the Moving AI benchmarks into maps/standard/SET, each whole or not at all.
# --site only prints where they come from.
# MAPS_URL replaces the site, MAPS_DIR the target folder and MAPS_SUMS the list of checksums.
set -euo pipefail

maps=$(cd "$(dirname "${BASH_SOURCE[0]}")/../maps" && pwd)
site=${MAPS_URL:-https://movingai.com/benchmarks}
target=${MAPS_DIR:-$maps/standard}
sums=${MAPS_SUMS:-$maps/standard.sha256}

# give_up SET CAUSE
give_up() {
    cat >&2 <<EOF
get-maps: $2
To place the set by hand, unpack these two archives into $target/$1/:
  $site/$1/$1-map.zip
  $site/$1/$1-scen.zip
EOF
    exit 2
}

# unpack SET ARCHIVE: into the staging folder.
unpack() {
    local set=$1 archive=$2 sum
    curl --fail --silent --show-error --location --connect-timeout 20 --speed-time 60 \
        --speed-limit 100 --output "$staging/$archive" "$site/$set/$archive" ||
        give_up "$set" "cannot download $archive"
    read -r sum _ < <(sha256sum <"$staging/$archive")
    grep -qxF "$sum  $archive" "$sums" ||
        give_up "$set" "$archive has the SHA-256 $sum, which is not the one in $sums"
    unzip -q -j -o "$staging/$archive" -d "$staging/$set" || give_up "$set" "cannot unpack $archive"
}

if [[ ${1:-} == --site ]]; then
    echo "$site"
    exit
fi

known=$(sed -n 's/^[0-9a-f]*  \(.*\)-map\.zip$/\1/p' "$sums" | xargs)
wanted=${*//,/ }
[[ $wanted != all ]] || wanted=$known
read -ra sets <<<"${wanted:-maze}"
for set in "${sets[@]}"; do
    if [[ " $known " != *" $set "* ]]; then
        echo "get-maps: unknown set '$set'; choose from: $known, or all" >&2
        exit 2
    fi
done

# Beside the target, so that a set arrives by one rename and no race sees it half unpacked.
mkdir -p "$target"
staging=$(mktemp -d "$target.partial.XXXXXX")
trap 'rm -rf "$staging"' EXIT

for set in "${sets[@]}"; do
    if compgen -G "$target/$set/*.scen" >/dev/null; then
        echo "$set is already in $target/$set"
        continue
    fi
    echo "Downloading $set from $site"
    unpack "$set" "$set-map.zip"
    unpack "$set" "$set-scen.zip"
    mv -T "$staging/$set" "$target/$set" || give_up "$set" "$target/$set holds other files"
done
echo 'Maps: N. Sturtevant, "Benchmarks for Grid-Based Pathfinding", IEEE TCIAIG 4(2), 2012.'
