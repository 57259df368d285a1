//! A range coder whose output is letters and digits, which no chat program takes for punctuation.
//!
//! The text is a fraction in base 62. Each symbol narrows the range that it lies in by that
//! symbol's share of the weights, so a likely symbol costs much less than a digit.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = DIGITS.len() as u64;
/// The digits that are worked on at one time.
const WINDOW: u32 = 8;
const WHOLE: u64 = BASE.pow(WINDOW);
const FIRST_PLACE: u64 = WHOLE / BASE;

pub(super) struct Encoder {
    digits: Vec<u64>,
    low: u64,
    range: u64,
}

impl Encoder {
    pub fn new() -> Self {
        Self { digits: Vec::new(), low: 0, range: WHOLE }
    }

    /// `symbol` is an index of `weights`.
    pub fn write(&mut self, symbol: usize, weights: &[u64]) {
        let unit = self.range / weights.iter().sum::<u64>();
        self.raise(unit * weights[..symbol].iter().sum::<u64>());
        self.range = unit * weights[symbol];
        while self.range < FIRST_PLACE {
            self.shift();
        }
    }

    pub fn finish(mut self) -> String {
        // Rounded up to one more digit, the fraction is still within the range.
        self.raise(FIRST_PLACE - 1);
        self.shift();
        self.digits.iter().map(|&digit| char::from(DIGITS[digit as usize])).collect()
    }

    fn raise(&mut self, amount: u64) {
        self.low += amount;
        if self.low < WHOLE {
            return;
        }
        self.low -= WHOLE;
        for digit in self.digits.iter_mut().rev() {
            *digit = (*digit + 1) % BASE;
            if *digit > 0 {
                break;
            }
        }
    }

    fn shift(&mut self) {
        self.digits.push(self.low / FIRST_PLACE);
        self.low = self.low % FIRST_PLACE * BASE;
        self.range *= BASE;
    }
}

pub(super) struct Decoder<'a> {
    text: std::str::Bytes<'a>,
    /// How far into the range the fraction lies.
    offset: u64,
    range: u64,
}

impl<'a> Decoder<'a> {
    pub fn new(text: &'a str) -> Option<Self> {
        let mut decoder = Self { text: text.bytes(), offset: 0, range: 1 };
        (0..WINDOW).try_for_each(|_| decoder.shift())?;
        Some(decoder)
    }

    /// The next symbol, given the weights that it was written with.
    pub fn read(&mut self, weights: &[u64]) -> Option<usize> {
        let unit = self.range / weights.iter().sum::<u64>();
        for (symbol, weight) in weights.iter().enumerate() {
            self.range = unit * weight;
            if self.offset < self.range {
                while self.range < FIRST_PLACE {
                    self.shift()?;
                }
                return Some(symbol);
            }
            self.offset -= self.range;
        }
        None
    }

    fn shift(&mut self) -> Option<()> {
        let letter = self.text.next().unwrap_or(DIGITS[0]);
        self.offset = self.offset * BASE + DIGITS.iter().position(|&it| it == letter)? as u64;
        self.range *= BASE;
        Some(())
    }
}
