#!/usr/bin/env bash
# Remakes models/auto.json. usage: auto.sh CORPORA [OUTPUT [CORPUS_TO_LEAVE_OUT]]
set -euo pipefail

arguments=()
while IFS='=' read -r corpus terms; do
  [[ $corpus == "${3:-}" ]] || arguments+=("$1/$corpus.jsonl" --credit "$corpus=$terms")
done <<'END'
bnlpc_bn=MIT
cnn=none stated
easc_ar=CC BY-SA 3.0
hesum_he=none stated
opinosis=Apache-2.0
papers_ru=none stated
qmsum=MIT
scisummnet=CC BY 4.0
squality=CC BY 4.0
tes_tr=GPL-3
vietnamese_mds_vi=none stated
END

build/zubda train "${arguments[@]}" --split train --method auto --seed 1 \
  --set start=scratch --set compare=no --output "${2:-models/auto.json}"
