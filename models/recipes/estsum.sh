#!/usr/bin/env bash
# Remakes models/estsum-*.json, the general word-frequency tables. usage: estsum.sh CORPORA
set -euo pipefail

folder=$1
declare -A terms=(
  [ant_bbc_ar]=Apache-2.0 [ant_france24_ar]=Apache-2.0 [bnlpc_bn]=MIT [cnn]="none stated"
  [easc_ar]="CC BY-SA 3.0" [hesum_he]="none stated" [vietnamese_mds_vi]="none stated"
  [ynet_he]="none stated"
)

# count LANGUAGE ARGUMENT...
count() {
  build/zubda train "${@:2}" --method estsum --seed 1 --language "$1" --set fit=frequencies \
    --set table_size=500 --output "models/estsum-$1.json"
}

# count_in LANGUAGE CORPUS...
count_in() {
  local corpus arguments=()
  for corpus in "${@:2}"; do
    arguments+=("$folder/$corpus.jsonl" --credit "$corpus=${terms[$corpus]}")
  done
  count "$1" "${arguments[@]}" --split train
}

count_in ar ant_bbc_ar ant_france24_ar easc_ar
count_in bn bnlpc_bn
count_in en cnn
count_in he hesum_he ynet_he
count_in vi vietnamese_mds_vi

# NTREX has no references. A row must have one, though counting words never reads it.
malay=$(mktemp --suffix .jsonl)
trap 'rm "$malay"' EXIT
python3 -c 'import json, sys
for row in map(json.loads, sys.stdin):
    if row["lang"] == "ms":
        print(json.dumps(row | {"references": ["unread"]}))' <"$folder/languages.jsonl" >"$malay"
count ms "$malay" --credit "ntrex=CC BY-SA 4.0"
