"""python -m benchmarks [NAME ...]"""

import importlib
import os
import pkgutil
import sys
import tempfile

import benchmarks


def main(wanted: list[str]) -> None:
    known = [module.name for module in pkgutil.iter_modules(benchmarks.__path__) if not module.name.startswith("_")]
    if set(wanted) - set(known):
        sys.exit(f"The benchmarks are {', '.join(known)}.")
    with tempfile.TemporaryDirectory() as home:
        os.environ["STARCLASH_HOME"] = home
        for name in wanted or known:
            print(name)
            for label, figure in importlib.import_module(f"benchmarks.{name}").measure():
                print(f"  {label:42} {figure}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
