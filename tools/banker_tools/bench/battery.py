"""Battery life, estimated from the measured duty cycle and assumed currents."""

from banker_tools.bench.figures import Figure
from host_sim.emulated.replay import Duty

_CAPACITY_MAH = 2000  # three alkaline AAs, down to 1 V each
_ASLEEP_MA, _AWAKE_MA = 18, 25
_LIT_MA, _DIM_MA = 20, 8
_READER_MA, _FIELD_MA = 14, 60
_MS_AN_INPUT = 4000


def figures(game: str, lit: Duty, dim: Duty, input_ms: float) -> list[Figure]:
    playing = Duty(lit.awake + input_ms / _MS_AN_INPUT, lit.field)
    method = (
        f"An estimate. Measured on the emulator: the processor is awake {playing.awake:.0%} of the time with an input"
        f" every {_MS_AN_INPUT // 1000} s and {dim.awake:.0%} once dimmed, and the reader's field is on"
        f" {lit.field:.0%} and {dim.field:.0%}. Assumed: {_CAPACITY_MAH:,} mAh; the Pico {_AWAKE_MA} mA awake and"
        f" {_ASLEEP_MA} asleep; the display {_LIT_MA}, or {_DIM_MA} dimmed; the reader {_READER_MA}, and {_FIELD_MA}"
        " more for its field."
    )
    return [
        Figure("battery_hours", _hours(playing, _LIT_MA), method, game, least=0),
        Figure("battery_hours_dimmed", _hours(dim, _DIM_MA), method, game, least=0),
    ]


def _hours(duty: Duty, display_ma: int) -> int:
    pico = _ASLEEP_MA + duty.awake * (_AWAKE_MA - _ASLEEP_MA)
    return round(_CAPACITY_MAH / (pico + display_ma + _READER_MA + duty.field * _FIELD_MA))
