//! How many cards are dealt, and in what shape.

use crate::common::Size;

pub(crate) const MAX_CARDS: u8 = 100;

/// The largest even deal of up to `cards` that fills whole columns, if there is one.
///
/// Without `rows` there are five if five divides the deal, or else the grid is the squarest.
///
/// ```
/// use parlour::common::Size;
/// use parlour::pairs::layout;
///
/// assert_eq!(layout(21, Some(5)), Some(Size::new(4, 5)));
/// assert_eq!(layout(4, Some(3)), None);
/// ```
pub fn layout(cards: u8, rows: Option<u8>) -> Option<Size> {
    let even = cards.min(MAX_CARDS) / 2 * 2;
    let rows = match rows {
        Some(rows) => rows,
        None if even.is_multiple_of(5) => 5,
        None => (1..=even.isqrt()).rfind(|&rows| even.is_multiple_of(rows))?,
    };
    let columns = even.checked_div(rows)?;
    let columns = columns - columns * rows % 2;
    (columns > 0).then_some(Size::new(columns, rows))
}
