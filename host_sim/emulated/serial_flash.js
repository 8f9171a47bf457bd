// The Pico's W25Q16JV flash, as the boot ROM erases and programs it. rp2040js can only read it.

const SECTOR_BYTES = 4096;
// Typical times, from its data sheet.
const ERASE_US = 45000;
const PROGRAM_US = 400;

const [PROGRAM, READ_STATUS, READ_STATUS_2, ERASE] = [0x02, 0x05, 0x35, 0x20];
const QUAD_ENABLED = 2;
// Registers of the SSI, and of the pad that selects the flash: RP2040 data sheet, 4.10.13 and 2.19.6.2.
const [SSI, IO_QSPI] = [0x18000, 0x40018];
const [RX_LEVEL, STATUS, DATA] = [0x24, 0x28, 0x60];
const [TX_READY, RX_WAITING] = [6, 8];
const SELECT_CONTROL = 0x0c;
const FORCED_LOW = 2;

class SerialFlash {
  constructor(chip, busy) {
    this.memory = chip.flash;
    this.busy = busy;
    this.sent = [];
    this.answers = [];
    chip.peripherals[SSI] = registers((offset) => this.read(offset), (offset, value) => this.write(offset, value));
    chip.peripherals[IO_QSPI] = registers(() => 0, (offset, value) => this.select(offset, value));
  }

  read(offset) {
    if (offset === STATUS) return TX_READY | (this.answers.length ? RX_WAITING : 0);
    return offset === RX_LEVEL ? this.answers.length : offset === DATA ? (this.answers.shift() ?? 0) : 0;
  }

  write(offset, value) {
    if (offset !== DATA) return;
    // The second stage of the boot asks for the status without forcing the select line.
    const command = this.selected ? this.sent[0] : value;
    if (this.selected) this.sent.push(value & 255);
    this.answers.push(command === READ_STATUS_2 ? QUAD_ENABLED : command === READ_STATUS || !this.selected ? 0 : 255);
    if (!this.selected && value === READ_STATUS_2) this.answers = [QUAD_ENABLED, QUAD_ENABLED];
  }

  select(offset, value) {
    if (offset !== SELECT_CONTROL) return;
    const [command, high, middle, low, ...bytes] = this.sent;
    const address = (high << 16) | (middle << 8) | low;
    if (command === ERASE) {
      this.memory.fill(255, address, address + SECTOR_BYTES);
      this.busy(ERASE_US, 1);
    } else if (command === PROGRAM) {
      bytes.forEach((byte, at) => (this.memory[address + at] &= byte));
      this.busy(PROGRAM_US, 0);
    }
    this.selected = ((value >> 8) & 3) === FORCED_LOW;
    this.sent = [];
    this.answers = [];
  }
}

function registers(readUint32, write) {
  return { readUint32, writeUint32: write, writeUint32Atomic: write };
}

module.exports = { SerialFlash };
