// Plays the piezo's tones as square waves, keeping the gaps between them.

const VOLUME = 0.05;
const LEAD_SECONDS = 0.15; // a tone is reported when it ends, so a tune starts late in order to stay in time
const toggle = document.getElementById("sound");
let audio;
let offset = 0; // from the unit's clock to the audio clock

// Browsers allow sound only after the person has done something.
for (const gesture of ["pointerup", "keydown"]) {
  document.addEventListener(gesture, () => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    audio.resume();
  }, true);
}

const isOn = () => toggle.getAttribute("aria-pressed") === "true";
toggle.onclick = () => toggle.setAttribute("aria-pressed", !isOn());

export function playTones(tones) {
  if (!audio || !isOn() || document.hidden) return;
  for (const tone of tones) {
    const wait = tone.at + offset - audio.currentTime;
    if (wait < 0 || wait > 1) offset = audio.currentTime + LEAD_SECONDS - tone.at;
    const start = tone.at + offset;
    const wave = new OscillatorNode(audio, { type: "square", frequency: tone.hertz });
    wave.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
    wave.start(start);
    wave.stop(start + tone.seconds);
  }
}
