//! A draft as it is stored.

use serde::Deserialize;

use super::Draft;
use crate::common::stored::Stored;
use crate::pairs::deck::{OwnDeck, Picture, rows};

/// It had a box of text and an album, and no table.
#[derive(Deserialize)]
struct Version1 {
    name: String,
    list: String,
    pictures: Vec<Picture>,
    base: u64,
}

impl Stored for Draft {
    const KEY: &'static str = "pairs.draft";
    const VERSION: u32 = 2;

    fn read(version: u32, data: &str) -> serde_json::Result<Self> {
        if version > 1 {
            return serde_json::from_str(data);
        }
        let Version1 { name, list, pictures, base } = serde_json::from_str(data)?;
        // The lines that came from a saved deck have one tab. The others have yet to be read.
        let is_pair = |line: &&str| line.matches('\t').count() == 1 && rows(line).next().is_some();
        let (pairs, typed): (Vec<&str>, Vec<&str>) = list.lines().partition(is_pair);
        let mut draft = Self::of(&OwnDeck { name, pictures, ..OwnDeck::default() });
        draft.rows.extend(draft.new_rows(&pairs.join("\n")));
        Ok(Self { list: typed.join("\n").into(), base, ..draft })
    }
}
