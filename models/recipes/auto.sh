#!/usr/bin/env bash
# Remakes models/auto.json. usage: auto.sh CORPORA [OUTPUT [LEFT_OUT,LEFT_OUT...]]
set -euo pipefail

arguments=()
while IFS='=' read -r corpus terms; do
  [[ ,${3:-}, == *,$corpus,* ]] || arguments+=("$1/$corpus.jsonl" --credit "$corpus=$terms")
done <<'END'
allsides_en=MIT
ami_decisions=CC BY 4.0
ant_bbc_ar=Apache-2.0
ant_france24_ar=Apache-2.0
beige_book=public
bnlpc_bn=MIT
cnn=none stated
courts_india=none stated
easc_ar=CC BY-SA 3.0
ectsum=GPL-3
hesum_he=none stated
indosum_id=CC BY-SA 4.0
opinosis=Apache-2.0
orangesum_fr=CC BY-SA 4.0
papers_ru=none stated
peps=public domain or CC0, mostly
qmsum=MIT
scisummnet=CC BY 4.0
squality=CC BY 4.0
tes_tr=GPL-3
vcsum_zh=MIT
vietnamese_mds_vi=none stated
wikipedia_de=CC BY-SA
wikipedia_en=CC BY-SA
ynet_he=none stated
END

build/zubda train "${arguments[@]}" --split train --method auto --seed 1 \
  --set start=scratch --set compare=no --output "${2:-models/auto.json}"
