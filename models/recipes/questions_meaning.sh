#!/usr/bin/env bash
# Remakes models/meaning-*.json, on top of models/questions.json, whose recipe runs before this one.
# It downloads the default model. usage: questions_meaning.sh CORPORA [FOLDER]
set -euo pipefail

corpora=$1/questions
cmake --build build --target fit_meaning
build/fit_meaning "${2:-models}" \
  "$corpora"-{arcd_ar,nq,policyqa,qmsum}.jsonl=MIT \
  "$corpora"-{covidqa,tydi_id}.jsonl=Apache-2.0 \
  "$corpora"-{contractnli,heq_he}.jsonl="CC BY 4.0" \
  "$corpora-hotpotqa.jsonl=CC BY-SA" \
  "$corpora"-xquad_en_over_{es,hi}.jsonl="CC BY-SA 4.0"
