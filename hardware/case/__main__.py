"""Makes the case's STL files and pictures, after checking that the parts fit and print."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

import numpy as np
import trimesh

from hardware.case import assembly, checks, pictures
from hardware.case.design import Design

_HERE = Path(__file__).parent


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m hardware.case", description=f"{__doc__} Sizes are in mm.")
    parser.add_argument("--out", type=Path, help="where to write; needed when any size is changed")
    parser.add_argument("--no-pictures", action="store_true", help="write only the STL files")
    for option in fields(Design):
        choices = option.metadata.get("choices")
        allowed = " or ".join(map(str, choices)) if choices else "{:g} to {:g}".format(*option.metadata["range"])
        parser.add_argument(
            f"--{option.name.replace('_', '-')}",
            type=type(option.default) if choices else float,
            default=option.default,
            metavar="SIZE",
            help=f"{option.metadata['help']} ({allowed}; default {option.default})",
        )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        design = Design(**{option.name: getattr(options, option.name) for option in fields(Design)})
    except ValueError as error:
        parser.error(str(error))
    if design != Design() and not options.out:
        parser.error("give --out FOLDER with your own sizes, so that the standard files are kept")

    parts = assembly.printed(design)
    on_bed = {name: assembly.on_bed(name, part) for name, part in parts.items()}
    faults = list(checks.collisions(design, parts))
    faults += [fault for name, part in on_bed.items() for fault in checks.printing_faults(name, part)]
    if faults:
        print("Nothing was written, because:", *faults, sep="\n  ", file=sys.stderr)
        return 1

    folder = options.out or _HERE
    try:
        (folder / "stl").mkdir(parents=True, exist_ok=True)
        for name, part in on_bed.items():
            mesh, path = part.to_mesh64(), folder / "stl" / f"{name}.stl"
            trimesh.Trimesh(np.asarray(mesh.vert_properties), np.asarray(mesh.tri_verts), process=False).export(path)
            print(f"{path}  {part.volume() / 1000:.1f} cm3")
        if not options.no_pictures:
            (folder / "pictures").mkdir(exist_ok=True)
            pictures.draw(design, parts, folder / "pictures")
    except OSError as error:
        parser.error(f"cannot write to {folder}: {error.strerror}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
