//! Sounds, synthesised from a few tones each. All of them obey one mute.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::{AudioBuffer, AudioBufferOptions, AudioContext, AudioContextState};

use super::window;

const SAMPLES_A_MILLISECOND: usize = 24;
const SAMPLE_RATE: f32 = SAMPLES_A_MILLISECOND as f32 * 1000.0;

thread_local! {
    static MUTED: Cell<bool> = const { Cell::new(false) };
    static AWAKE: Cell<bool> = const { Cell::new(false) };
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub(crate) enum Wave {
    /// Round, close to a sine.
    Soft,
    /// Nasal: a sawtooth.
    Buzz,
    /// Breath or a knock. The pitch sets how bright it is.
    Noise,
}

/// A sound that glides from one pitch to another while it fades.
#[derive(Clone, Copy)]
pub(crate) struct Tone {
    wave: Wave,
    start: u16,
    length: u16,
    hertz: [u16; 2],
    percent: u8,
}

impl Tone {
    /// The start and the length are in milliseconds, and the volume is a percentage.
    pub const fn new(wave: Wave, start: u16, length: u16, hertz: [u16; 2], percent: u8) -> Self {
        Self { wave, start, length, hertz, percent }
    }

    fn add_to(self, samples: &mut Vec<f32>) {
        let start = usize::from(self.start) * SAMPLES_A_MILLISECOND;
        let length = usize::from(self.length) * SAMPLES_A_MILLISECOND;
        samples.resize(samples.len().max(start + length), 0.0);
        let [from, to] = self.hertz.map(|hertz| f32::from(hertz) / SAMPLE_RATE);
        let (mut phase, mut hiss, mut bits) = (0.0f32, 0.0f32, 1u32);
        for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
            let left = 1.0 - index as f32 / length as f32;
            let step = to + (from - to) * left;
            phase = (phase + step).fract();
            let ramp = 2.0 * phase - 1.0;
            let level = match self.wave {
                Wave::Soft => 4.0 * ramp * (1.0 - ramp.abs()),
                Wave::Buzz => ramp,
                Wave::Noise => {
                    bits = bits.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    hiss += (bits as i32 as f32 / i32::MAX as f32 - hiss) * (4.0 * step).min(1.0);
                    hiss
                }
            };
            // Starting at full volume would click.
            let attack = (index as f32 / (3 * SAMPLES_A_MILLISECOND) as f32).min(1.0);
            *sample += level * attack * left * left * f32::from(self.percent) / 100.0;
        }
    }
}

/// What every board game plays when the player wins.
pub(crate) const FANFARE: &[Tone] = &[
    Tone::new(Wave::Soft, 150, 250, [523, 523], 10),
    Tone::new(Wave::Soft, 260, 250, [659, 659], 10),
    Tone::new(Wave::Soft, 370, 250, [784, 784], 10),
    Tone::new(Wave::Soft, 480, 600, [1047, 1047], 10),
];

/// Tones made into samples ahead of time, for a sound that is played often.
pub(crate) struct Sound(AudioBuffer);

impl Sound {
    /// `None` where the browser has no Web Audio.
    pub fn new(tones: &[Tone]) -> Option<Self> {
        let mut samples = Vec::new();
        tones.iter().for_each(|tone| tone.add_to(&mut samples));
        let options = AudioBufferOptions::new(samples.len() as u32, SAMPLE_RATE);
        let buffer = AudioBuffer::new(&options).ok()?;
        buffer.copy_to_channel(&samples, 0).ok()?;
        Some(Self(buffer))
    }

    /// Plays it. A `speed` above 1 also raises the pitch.
    pub fn play(&self, speed: f32) {
        let Some(context) = audible() else { return };
        let Ok(source) = context.create_buffer_source() else { return };
        source.set_buffer(Some(&self.0));
        source.playback_rate().set_value(speed);
        let _ = source.connect_with_audio_node(&context.destination()).and(source.start());
    }
}

/// Plays a sound once, after the click that caused it has been drawn.
pub(crate) fn play(tones: &'static [Tone]) {
    let play = || {
        if let Some(sound) = audible().and_then(|_| Sound::new(tones)) {
            sound.play(1.0);
        }
    };
    Timeout::new(0, play).forget();
}

pub(crate) fn set_muted(muted: bool) {
    MUTED.set(muted);
}

/// Listens for the input that sound has to wait for.
pub(crate) fn listen() -> [EventListener; 4] {
    let on = |kind| EventListener::new(&window(), kind, |_| wake());
    // Opening the device is slow. A mouse moves before it clicks, so no move need wait for it.
    let early = EventListener::once(&window(), "pointermove", |_| drop(open()));
    [on("pointerdown"), on("pointerup"), on("keydown"), early]
}

/// Browsers allow sound only after a tap or a key.
fn wake() {
    AWAKE.set(true);
    if audible().is_none_or(|context| context.state() != AudioContextState::Running) {
        // After the move that the tap makes, in case the device has yet to be opened.
        Timeout::new(0, || drop(open().map(|context| context.resume()))).forget();
    }
}

fn open() -> Option<AudioContext> {
    if MUTED.get() {
        return None;
    }
    CONTEXT.with_borrow_mut(|context| {
        *context = context.take().or_else(|| AudioContext::new().ok());
        context.clone()
    })
}

/// Sounds that were started before the first tap would all burst out at it.
fn audible() -> Option<AudioContext> {
    CONTEXT.with_borrow(Clone::clone).filter(|_| AWAKE.get() && !MUTED.get())
}
