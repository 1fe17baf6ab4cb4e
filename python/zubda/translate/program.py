"""The program zubda-translate."""

import argparse
import sys

from zubda._errors import Error
from zubda.translate import DEFAULT_MODEL, translate


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="zubda-translate", description="Translate each line of standard input."
    )
    parser.add_argument("--from", dest="source", required=True, metavar="CODE", help="such as ar")
    parser.add_argument("--to", dest="target", required=True, metavar="CODE", help="such as en")
    parser.add_argument(
        "--model",
        help="a Marian or T5 model's name on huggingface.co, or its folder "
        f"(default: $ZUBDA_TRANSLATION_MODEL, or else {DEFAULT_MODEL})",
    )
    arguments = parser.parse_args()
    try:
        lines = [line.decode("utf-8-sig").strip() for line in sys.stdin.buffer]
        results = translate(lines, arguments.source, arguments.target, model=arguments.model)
    except (Error, OSError, UnicodeDecodeError) as error:
        print(f"zubda-translate: {error}", file=sys.stderr)
        return 1
    sys.stdout.buffer.writelines(f"{line}\n".encode() for line in results)
    return 0
