//! What a file says about itself: the header lines of Anki's text files, and Excel's `sep=`.

use super::Separator;

/// Header lines stand at the top, though a title or comments may come before them.
const TOP_LINES: usize = 30;

#[derive(Default)]
pub(super) struct Header {
    pub is_anki: bool,
    pub separator: Option<Separator>,
    pub is_html: Option<bool>,
    /// The columns' names, still joined by the separator.
    pub columns: Option<String>,
    pub deck: Option<String>,
    /// The columns that hold a note's id, type, deck or tags, from 0, and which of those.
    pub bookkeeping: Vec<(usize, String)>,
    /// The number and the text of each line that is a comment.
    pub comments: Vec<(usize, String)>,
}

impl Header {
    /// Also gives the rest of the text, in which each line keeps its number.
    pub fn read(text: &str) -> (Self, String) {
        let mut header = Self::default();
        let mut lines: Vec<&str> = text.split('\n').collect();
        for line in lines.iter_mut().take(TOP_LINES) {
            if header.take(line).is_some() {
                *line = "";
            }
        }
        // Anki quotes a card that starts with this sign. Other lists don't.
        for (index, line) in lines.iter_mut().enumerate().filter(|_| header.is_anki) {
            if line.starts_with('#') {
                header.comments.push((index + 1, std::mem::take(line).to_owned()));
            }
        }
        (header, lines.join("\n"))
    }

    fn take(&mut self, line: &str) -> Option<()> {
        if let Some(rest) = line.trim_matches('"').strip_prefix("sep=") {
            self.separator = rest.get(..1).map(Separator::parse);
            return Some(());
        }
        let (key, value) = line.trim_start().strip_prefix('#')?.split_once(':')?;
        // A spreadsheet pads these lines with empty cells.
        let word = value.trim_end_matches(['\t', ',', ';']).trim();
        match key.trim().to_ascii_lowercase().as_str() {
            "separator" if word.is_empty() => self.separator = value.get(..1).map(Separator::parse),
            "separator" => self.separator = Some(Separator::parse(word)),
            "html" => self.is_html = word.to_ascii_lowercase().parse().ok(),
            "columns" => self.columns = Some(value.to_owned()),
            "deck" => self.deck = word.rsplit("::").next().map(str::to_owned),
            "tags" | "notetype" | "if matches" | "match scope" => {}
            key @ ("guid column" | "notetype column" | "deck column" | "tags column") => {
                let column = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                self.bookkeeping.extend(column.map(|column| (column, key.replace(" column", ""))));
            }
            _ => return None,
        }
        self.is_anki = true;
        Some(())
    }
}

/// Whether a list with no header is an older export of Anki's, which always had HTML.
pub(super) fn looks_like_html(text: &str) -> bool {
    ["<br>", "<br />", "<div>", "</span>", "<ruby>", "&nbsp;", "[sound:"]
        .iter()
        .any(|it| text.contains(it))
}

pub(super) fn has_media(field: &str) -> bool {
    field.contains("[sound:") || field.contains("<img")
}

/// A field's words, without its sounds and its markup.
pub(super) fn plain(field: &str, is_html: bool) -> String {
    let field = without(field, "[sound:", ']', |_| Some(" "));
    if !is_html {
        return field;
    }
    // A reading goes in brackets, unless `<rp>` brings its own.
    let [open, close] = if field.contains("<rp") { ["", ""] } else { ["(", ")"] };
    let text = without(&field, "<", '>', |tag| {
        const BLOCKS: [&str; 8] = ["br", "div", "p", "li", "tr", "td", "hr", "img"];
        let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next()?;
        if name.eq_ignore_ascii_case("rt") {
            return Some(if tag.starts_with('/') { close } else { open });
        }
        let is_tag =
            tag.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first));
        is_tag.then(|| if BLOCKS.contains(&&*name.to_ascii_lowercase()) { " " } else { "" })
    });
    html_escape::decode_html_entities(&text).into_owned()
}

/// Replaces each part from `open` to `close` with what `replacement` gives for its inside.
fn without(
    mut text: &str,
    open: &str,
    close: char,
    replacement: impl Fn(&str) -> Option<&'static str>,
) -> String {
    let mut kept = String::new();
    while let Some((before, after)) = text.split_once(open) {
        let end = after.find([close, char::from(open.as_bytes()[0])]);
        let part = end
            .and_then(|end| Some((replacement(&after[..end])?, after[end..].strip_prefix(close)?)));
        let (put, next) = part.unwrap_or((open, after));
        kept.extend([before, put]);
        text = next;
    }
    kept + text
}
