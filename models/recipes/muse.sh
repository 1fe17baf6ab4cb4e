#!/usr/bin/env bash
# Remakes models/muse-*.json. usage: muse.sh CORPORA
set -euo pipefail

folder=$1
declare -A terms=(
  [bnlpc_bn]=MIT [cnn]="none stated" [easc_ar]="CC BY-SA 3.0" [hesum_he]="none stated"
  [opinosis]=Apache-2.0 [papers_ru]="none stated" [qmsum]=MIT [scisummnet]="CC BY 4.0"
  [squality]="CC BY 4.0" [vietnamese_mds_vi]="none stated"
)

# fit NAME METRICS STOP_WORDS CORPUS...
fit() {
  local corpus arguments=()
  for corpus in "${@:4}"; do
    arguments+=("$folder/$corpus.jsonl" --credit "$corpus=${terms[$corpus]}")
  done
  build/zubda train "${arguments[@]}" --split train --method muse --seed 1 \
    --set fitness=rouge-2 --set statistic=f --set "metrics=$2" --set "stop_words=$3" \
    --output "models/muse-$1.json"
}

english=(cnn opinosis qmsum scisummnet squality)
others=(bnlpc_bn easc_ar hesum_he papers_ru vietnamese_mds_vi)

fit en all keep "${english[@]}"
# Some fifty texts are too few for 31 weights, so English news has half the say in these two.
fit he all drop hesum_he cnn
fit ar all drop easc_ar cnn
fit multilingual all keep "${english[@]}" "${others[@]}"
fit best10 best10 drop "${english[@]}" "${others[@]}"
