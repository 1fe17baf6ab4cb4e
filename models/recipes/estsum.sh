#!/usr/bin/env bash
# Remakes models/estsum-*.json, the general word-frequency tables. usage: estsum.sh CORPORA
set -euo pipefail

while IFS='=' read -r language corpus terms; do
  build/zubda train "$1/$corpus.jsonl" --credit "$corpus=$terms" --split train --method estsum \
    --seed 1 --language "$language" --set fit=frequencies --set table_size=500 \
    --output "models/estsum-$language.json"
done <<'END'
ar=easc_ar=CC BY-SA 3.0
bn=bnlpc_bn=MIT
en=cnn=none stated
he=hesum_he=none stated
vi=vietnamese_mds_vi=none stated
END
