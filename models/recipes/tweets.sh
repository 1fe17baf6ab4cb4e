#!/usr/bin/env bash
# Remakes models/tweets.json, the paper's, and models/posts.json, the default for posts.
# usage: tweets.sh CORPORA
set -euo pipefail

common=(
  "$1/posts-crisislex.jsonl" --credit "CrisisLex=MIT"
  "$1/posts-issumset.jsonl" --credit "ISSumSet=MIT or GPL-3"
  --split train --method tweets --seed 1
)
build/zubda train "${common[@]}" --set min_split=1000 --output models/tweets.json
build/zubda train "${common[@]}" --set features=extended --output models/posts.json
