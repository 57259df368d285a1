//! Fills in a phrase's arguments, and checks them while compiling.

use std::fmt::Display;

/// Fills a template. Each argument is a name and its value.
///
/// | Placeholder | Becomes |
/// |---|---|
/// | `{n}` | The value |
/// | `{n\|turn\|turns}` | The first word if the value is 1, or else the second |
/// | `{name/은/는}` | The first particle if the value ends in a consonant in Korean, or else the second |
pub(crate) fn fill(template: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (placeholder, after) = piece.split_once('}').unwrap_or((piece, ""));
        let is_plural = placeholder.contains('|');
        let mut words = placeholder.split(if is_plural { '|' } else { '/' });
        let name = words.next();
        let argument = arguments.iter().find(|&&(other, _)| Some(other) == name);
        let value = argument.map(|(_, value)| value.to_string()).unwrap_or_default();
        let takes_first = if is_plural { value == "1" } else { ends_in_consonant(&value) };
        text.push_str(words.nth(usize::from(!takes_first)).unwrap_or(&value));
        text.push_str(after);
    }
    text
}

fn ends_in_consonant(word: &str) -> bool {
    match word.chars().next_back() {
        // Hangul syllables come in runs of 28, and the first of each has no final consonant.
        Some(last @ '가'..='힣') => (u32::from(last) - u32::from('가')) % 28 != 0,
        Some(last) => "013678".contains(last),
        None => false,
    }
}

/// Whether each template uses all of `names`, and nothing else.
pub(crate) const fn uses_exactly(templates: &[&str], names: &[&str]) -> bool {
    let [template, others @ ..] = templates else { return true };
    let mut used = 0u32;
    let mut rest = template.as_bytes();
    while let [first, tail @ ..] = rest {
        if *first == b'{' {
            let Some(index) = name_at(tail, names) else { return false };
            used |= 1 << index;
        }
        rest = tail;
    }
    used.count_ones() as usize == names.len() && uses_exactly(others, names)
}

const fn name_at(placeholder: &[u8], names: &[&str]) -> Option<usize> {
    let [earlier @ .., last] = names else { return None };
    if starts_with_name(placeholder, last.as_bytes()) {
        Some(earlier.len())
    } else {
        name_at(placeholder, earlier)
    }
}

const fn starts_with_name(placeholder: &[u8], name: &[u8]) -> bool {
    match (placeholder, name) {
        ([b'}' | b'|' | b'/', ..], []) => true,
        ([a, placeholder @ ..], [b, name @ ..]) => *a == *b && starts_with_name(placeholder, name),
        _ => false,
    }
}
