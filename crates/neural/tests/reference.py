"""Records the reference implementation's logits. Needs torch and transformers.

usage: reference.py MODEL_FOLDER FILE.jsonl

Each line of the file is [premises, hypothesis, logits], and its logits are written anew.
"""

import json
import sys
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, PreTrainedTokenizerFast

folder, path = map(Path, sys.argv[1:])
tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
model = AutoModelForSequenceClassification.from_pretrained(folder).eval()
lines = []
for premises, hypothesis, _ in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
    tokens = torch.tensor([tokenizer(" ".join(premises), hypothesis)["input_ids"]])
    logits = [round(logit, 6) for logit in model(tokens).logits[0].tolist()]
    lines.append(json.dumps([premises, hypothesis, logits], ensure_ascii=False) + "\n")
path.write_text("".join(lines), encoding="utf-8")
