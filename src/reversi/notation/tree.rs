//! The reader of SGF and GGF. GGF is a tree of one node, with a few keys of its own, and programs
//! mix the two.

use super::draft::Draft;
use super::fault::{Cause, excerpt};
use super::properties::{self, Token, Tokens, unescape};
use super::record::Reading;
use super::sgf::Setup;
use super::steps::Step;
use super::{ggf, sgf};
use crate::reversi::rules::Colour;

/// The key of a result in full. See [`super::result::GameResult`].
pub(super) const FULL_RESULT: &str = "RX";

/// The most steps in all of a game's lines together. Far fewer fill a link.
const MOST_STEPS: usize = 1 << 20;

/// Where the first game starts.
pub(super) fn find(text: &str) -> Option<usize> {
    let (first, _) = properties::starts(text).next()?;
    // The first node may be empty.
    let root =
        text[..first].trim_end().strip_suffix(';').and_then(|it| it.trim_end().strip_suffix('('));
    Some(root.map_or(first, str::len))
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) {
    let (mut line, mut counted) = (1, 0);
    let mut from = 0;
    for end in properties::game_starts(text).chain([text.len()]) {
        while let Some(start) = find(&text[from..end]).map(|index| from + index) {
            line += text[counted..start].matches('\n').count();
            counted = start;
            let mut tokens = Tokens::new(&text[start..end]);
            reading.add(Draft { line: Some(line), ..Reader::default().read(&mut tokens) });
            from = end - tokens.rest.len();
        }
        from = end;
    }
}

#[derive(Default)]
struct Reader<'a> {
    draft: Draft<'a>,
    setup: Setup,
    /// The steps from the start to the node that is being read.
    path: Vec<Step<'a>>,
    /// The length of the path at each bracket that is open.
    forks: Vec<usize>,
    full_result: Option<&'a str>,
}

impl<'a> Reader<'a> {
    fn read(mut self, tokens: &mut Tokens<'a>) -> Draft<'a> {
        let (mut is_leaf, mut steps) = (true, 0);
        for token in tokens {
            match token {
                Token::Property(key, value) => self.property(key, value),
                Token::Open => {
                    self.forks.push(self.path.len());
                    is_leaf = true;
                }
                Token::Close => {
                    if std::mem::take(&mut is_leaf) {
                        steps += self.path.len() + 1;
                        match steps {
                            ..=MOST_STEPS => self.draft.lines.push(self.path.clone()),
                            _ => self.draft.refuse(Cause::TooManyVariations),
                        }
                    }
                    self.path.truncate(self.forks.pop().unwrap_or_default());
                    if self.forks.is_empty() {
                        return self.finish();
                    }
                }
            }
        }
        Draft::flawed(Cause::CutShort)
    }

    fn property(&mut self, key: &'a str, value: &'a str) {
        let mut letters = [0; 2];
        let Some(key) = short_key(key, &mut letters) else { return };
        let draft = &mut self.draft;
        match key {
            "B" => self.path.push(self.setup.step(value, Colour::BLACK)),
            "W" => self.path.push(self.setup.step(value, Colour::WHITE)),
            "AB" | "AW" | "AE" if !self.path.is_empty() || self.forks.len() > 1 => {
                draft.refuse(Cause::LateSetup);
            }
            "AB" | "AW" | "AE" | "SZ" | "PL" if self.path.is_empty() => {
                self.setup.learn(key, value).unwrap_or_else(|cause| draft.refuse(cause));
            }
            "BO" => draft.start_from(ggf::board(value)),
            "RE" => draft.labels.result = ggf::read_result(value).or(sgf::read_result(value)),
            FULL_RESULT => self.full_result = Some(value),
            "GM" if value.trim() == "1" => draft.refuse(Cause::OtherGame("Go".into())),
            "GM" if !is_reversi(value) => draft.refuse(Cause::OtherGame(excerpt(value))),
            "TY" if ggf::is_anti(value) => draft.refuse(Cause::OtherGame("Anti-Othello".into())),
            _ => {
                if let Some(&(label, _)) = ggf::KEYS.iter().chain(&sgf::KEYS).find(|it| it.1 == key)
                {
                    *draft.labels.get_mut(label) = unescape(value);
                }
            }
        }
    }

    fn finish(self) -> Draft<'a> {
        let Self { mut draft, setup, full_result, .. } = self;
        draft.steps = match draft.lines.len() {
            0 | 1 => draft.lines.pop().unwrap_or_default(),
            _ => draft.lines[0].clone(),
        };
        if draft.start.is_none()
            && let Some(start) = setup.position(draft.steps.first())
        {
            draft.start_from(start);
        }
        draft.labels.result = draft.labels.result.map(|result| result.completed_by(full_result));
        draft
    }
}

/// A key of one or two letters, in capitals. Old SGF has small letters between them: `AddBlack`.
fn short_key<'a>(key: &str, letters: &'a mut [u8; 2]) -> Option<&'a str> {
    let mut length = 0;
    for letter in key.bytes().filter(|letter| key.len() <= 2 || letter.is_ascii_uppercase()) {
        *letters.get_mut(length)? = letter.to_ascii_uppercase();
        length += 1;
    }
    str::from_utf8(&letters[..length]).ok()
}

fn is_reversi(game: &str) -> bool {
    ["othello", "reversi", "2"].iter().any(|name| game.trim().eq_ignore_ascii_case(name))
}
