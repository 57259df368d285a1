//! The tones of each sound.

use crate::browser::sound::Tone;
use crate::browser::sound::Wave::{Buzz, Noise, Soft};
use crate::ikura::session::SoundEffect;

pub(super) const SOUNDS: &[(SoundEffect, &[Tone])] = &[
    // Two claps of wood.
    (
        SoundEffect::Start,
        &[Tone::new(Soft, 0, 70, [1500, 1400], 25), Tone::new(Soft, 190, 110, [1500, 1400], 30)],
    ),
    // One grain of a snort. They overlap for as long as the sniff lasts.
    (
        SoundEffect::Sniff,
        &[Tone::new(Noise, 0, 190, [1400, 3200], 13), Tone::new(Buzz, 0, 130, [46, 58], 5)],
    ),
    (SoundEffect::Catch, &[Tone::new(Soft, 0, 90, [280, 980], 18)]),
    (
        SoundEffect::Gold,
        &[
            Tone::new(Soft, 0, 90, [280, 980], 18),
            Tone::new(Soft, 50, 200, [1319, 1319], 13),
            Tone::new(Soft, 120, 420, [1976, 1976], 12),
        ],
    ),
    (
        SoundEffect::Splat,
        &[Tone::new(Noise, 0, 70, [900, 200], 12), Tone::new(Soft, 0, 90, [170, 70], 12)],
    ),
    (
        SoundEffect::Rise,
        &[
            Tone::new(Soft, 0, 120, [587, 587], 13),
            Tone::new(Soft, 70, 120, [784, 784], 13),
            Tone::new(Soft, 140, 260, [1175, 1175], 13),
        ],
    ),
    (
        SoundEffect::Wheeze,
        &[
            Tone::new(Soft, 0, 420, [1300, 600], 8),
            Tone::new(Noise, 0, 420, [1500, 400], 16),
            Tone::new(Noise, 380, 260, [700, 400], 14),
        ],
    ),
    (
        SoundEffect::Tickle,
        &[
            Tone::new(Buzz, 20, 240, [190, 270], 13),
            Tone::new(Noise, 20, 200, [600, 900], 10),
            Tone::new(Buzz, 300, 330, [260, 440], 16),
            Tone::new(Noise, 300, 280, [800, 1300], 12),
        ],
    ),
    (
        SoundEffect::Sneeze,
        &[
            Tone::new(Noise, 0, 480, [6000, 700], 45),
            Tone::new(Buzz, 50, 380, [430, 110], 22),
            // The toupee comes down on a slide whistle.
            Tone::new(Soft, 480, 600, [1700, 500], 9),
        ],
    ),
    (SoundEffect::Tick, &[Tone::new(Soft, 0, 50, [1100, 1000], 14)]),
    // A tune, and a burp.
    (
        SoundEffect::End,
        &[
            Tone::new(Soft, 0, 260, [880, 880], 16),
            Tone::new(Soft, 150, 260, [784, 784], 16),
            Tone::new(Soft, 300, 260, [659, 659], 16),
            Tone::new(Soft, 450, 500, [587, 587], 16),
            Tone::new(Buzz, 950, 420, [82, 52], 22),
            Tone::new(Buzz, 950, 420, [89, 55], 14),
        ],
    ),
];
