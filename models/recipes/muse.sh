#!/usr/bin/env bash
# Remakes models/muse-*.json. usage: muse.sh CORPORA
set -euo pipefail

folder=$1
declare -A terms=(
  [ant_bbc_ar]=Apache-2.0 [ant_france24_ar]=Apache-2.0 [ynet_he]="none stated"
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
fit he all drop hesum_he ynet_he
fit ar all drop ant_bbc_ar ant_france24_ar easc_ar
fit multilingual all keep "${english[@]}" "${others[@]}"
fit best10 best10 drop "${english[@]}" "${others[@]}"
