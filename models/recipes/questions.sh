#!/usr/bin/env bash
# Remakes models/questions.json. usage: questions.sh CORPORA [OUTPUT]
set -euo pipefail

arguments=()
while read -r corpus terms; do
  arguments+=("$1/questions-$corpus.jsonl=$terms")
done <<'END'
arcd_ar MIT
contractnli CC BY 4.0
covidqa Apache-2.0
heq_he CC BY 4.0
hotpotqa CC BY-SA
nq MIT
policyqa MIT
qmsum MIT
tydi_id Apache-2.0
END

cmake --build build --target fit_questions
model=$(build/fit_questions "${arguments[@]}")
printf '%s\n' "$model" >"${2:-models/questions.json}"
