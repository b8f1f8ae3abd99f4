"""Damages each sample many times: python -m tests.bench.damage [TRIES] [WORD IN THE SAMPLE'S NAME]"""

import os
import sys
import tempfile
import traceback
from pathlib import Path

from tests.support import damage


def main(tries="200", word=""):
    with tempfile.TemporaryDirectory() as name:
        folder, faults = Path(name), 0
        os.environ["INCHWISE_HOME"] = str(folder / "home")
        damage.lay_samples(folder)
        maps = [
            (f"loads/{path.name}", damage.damage_xml, None) for path in sorted(folder.glob("loads/*.tmx"))
        ]
        for sample, how, opened in dict.fromkeys([*damage.SAMPLES, *maps]):
            refused = 0
            for seed in range(int(tries) * (word in sample)):
                try:
                    refused += damage.is_refused(folder, sample, how, opened, seed)
                except Exception:
                    faults += 1
                    print(f"FAULT {sample}, {how.__name__}, seed {seed}\n{traceback.format_exc(-2)}")
            if word in sample:
                print(f"{sample}, {how.__name__}: {refused} of {tries} refused", flush=True)
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*sys.argv[1:])
