"""`python3 -m hardware.carrier.export FILE FOLDER` checks a board's design rules, and plots it if it breaks none."""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pcbnew

_LAYERS = ("F_Cu", "B_Cu", "F_Mask", "B_Mask", "F_SilkS", "B_SilkS", "Edge_Cuts")


def _check_rules(board: Any) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "report")
        # This returns True whatever it finds.
        pcbnew.WriteDRCReport(board, str(path), pcbnew.EDA_UNITS_MILLIMETRES, True)
        report = path.read_text()
    if re.findall(r"\*\* Found (\d+) ", report) != ["0", "0", "0"]:
        sys.exit(report)
    print(report)


def _plot(board: Any, folder: str) -> None:
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(folder)
    options.SetUseAuxOrigin(True)
    options.SetUseGerberProtelExtensions(True)
    options.SetUseGerberX2format(False)
    options.SetIncludeGerberNetlistInfo(False)
    options.SetExcludeEdgeLayer(True)
    options.SetDrillMarksType(options.NO_DRILL_SHAPE)  # Or each hole gets a dot of silkscreen.
    for layer in _LAYERS:
        plotter.SetLayer(getattr(pcbnew, layer))
        plotter.OpenPlotfile(layer, pcbnew.PLOT_FORMAT_GERBER, layer)
        plotter.PlotLayer()
    plotter.ClosePlot()
    drills = pcbnew.EXCELLON_WRITER(board)
    drills.SetFormat(True)
    drills.SetOptions(False, False, board.GetDesignSettings().GetAuxOrigin(), False)
    drills.CreateDrillandMapFilesSet(folder, True, False)


def export(path: str, folder: str) -> None:
    board = pcbnew.LoadBoard(path)
    _check_rules(board)
    _plot(board, str(Path(folder).resolve()))


if __name__ == "__main__":
    export(*sys.argv[1:])
