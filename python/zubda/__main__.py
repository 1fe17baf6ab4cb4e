"""`python -m zubda` is the `zubda` command."""

import os
import sys
import sysconfig
from pathlib import Path

# The program looks there for zubda-translate.
os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
os.execv(Path(__file__).with_name("zubda"), ["zubda", *sys.argv[1:]])
