//! Which columns of a table hold the cards, and whether its first row names them.

use super::records::Record;

/// More columns than this are not offered.
const MAX_COLUMNS: usize = 40;

/// The columns that have anything in a row of two cells or more.
pub(super) fn used(rows: &[&Record]) -> Vec<usize> {
    (0..MAX_COLUMNS).filter(|&column| rows.iter().any(|row| !row.cell(column).is_empty())).collect()
}

/// Whether most rows have more than two cells.
pub(super) fn is_wide(rows: &[&Record]) -> bool {
    2 * rows.iter().filter(|row| row.filled() > 2).count() > rows.len()
}

/// Whether a column counts the rows. Years and other numbers that only grow don't.
pub(super) fn counts_rows(rows: &[&Record], column: usize) -> bool {
    // The first row may be a heading.
    let numbers: Option<Vec<u32>> = rows.iter().skip(1).map(|row| number(row, column)).collect();
    numbers.is_some_and(|numbers| {
        let steps_of_one =
            numbers.windows(2).filter(|two| two[0] == two[1].wrapping_sub(1)).count();
        numbers.first().is_some_and(|&first| first < 1_000 && (numbers.len() > 1 || first <= 2))
            && numbers.is_sorted_by(|a, b| a < b)
            && 2 * steps_of_one + 1 >= numbers.len()
    })
}

/// Whether the first row names the columns: by usual words, or in a wide table by being the only
/// row without a number in some column.
pub(super) fn has_heading(rows: &[&Record], columns: [usize; 2]) -> bool {
    let Some((first, others)) = rows.split_first() else { return false };
    let heads_numbers = |column| {
        let is_word =
            first.cell(column).chars().any(|letter| letter.is_alphabetic() || letter == '#');
        is_word && others.iter().all(|row| number(row, column).is_some())
    };
    is_heading(columns.map(|column| first.cell(column)))
        || others.len() > 1 && is_wide(rows) && (0..first.cells.len()).any(heads_numbers)
}

fn number(row: &Record, column: usize) -> Option<u32> {
    row.cell(column).trim_end_matches('.').parse().ok()
}

/// Whether both cells are words that people head such columns with.
fn is_heading(row: [&str; 2]) -> bool {
    const HEADINGS: [&str; 6] = [
        "front,back,side 1,side 2,side a,side b,card 1,card 2,column1,column2,column 1,column 2,\
         表,裏,おもて,うら,앞면,뒷면",
        "question,answer,sum,result,problem,問題,答え,解答,문제,질문,정답,답",
        "term,word,definition,meaning,translation,単語,用語,意味,読み,訳,단어,용어,뜻,의미",
        "english,french,german,spanish,italian,japanese,korean,chinese,deutsch,français,español,\
         英語,日本語,韓国語,영어,한국어,일본어",
        "year,date,event,年,出来事,연도,사건",
        "country,state,capital,国,首都,나라,수도",
    ];
    let [a, b] = row.map(str::to_lowercase);
    // "question,問題" is a pair from a vocabulary list, but language names head columns in any script.
    let is_translation = a.is_ascii() != b.is_ascii();
    HEADINGS.iter().any(|words| {
        let has = |cell: &str| words.split(',').any(|word| word == cell);
        has(&a) && has(&b) && a != b && (!is_translation || words.starts_with("english"))
    })
}
