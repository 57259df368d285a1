//! How large the text on a card can be.

/// The largest type, in hundredths of a card's width, at which the text fits with no word broken.
pub(super) fn type_size(words: &str) -> usize {
    let width = |text: &str| text.chars().map(letter_width).sum::<usize>();
    let whole = width(words).max(1);
    // Short text, such as a sum, stays on one line. Japanese may break anywhere.
    let unbroken = |word: &str| width(word).min(if word.starts_with(is_wide) { 50 } else { 100 });
    let longest = words.split(' ').map(unbroken).max().filter(|_| whole > 50).unwrap_or(whole);
    (810 / longest.max(1)).min((42_000 / whole).isqrt()).min(46)
}

/// In tenths of the type size, on the generous side.
fn letter_width(letter: char) -> usize {
    match letter {
        ' ' | '.' | ',' | 'i' | 'j' | 'l' | 'I' => 4,
        'f' | 'r' | 't' => 5,
        'm' | 'w' | 'M' | 'W' => 11,
        _ if is_wide(letter) => 10,
        'a'..='z' | '0'..='9' => 7,
        _ => 9,
    }
}

fn is_wide(letter: char) -> bool {
    letter >= '\u{2E80}'
}
