//! A result that is sent to a friend to beat, and the friend's answer, as they travel in a link.
//!
//! The link is the game's own link to the board, with the parameters here added. The last is a
//! checksum that ends in a letter or a digit, so punctuation after it does no harm.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{LinkError, Params, stored};

pub(crate) const LONGEST_NAME: usize = 40;

/// The parameters of a result and of its player's name.
const TARGET: [&str; 2] = ["beat", "by"];
const ANSWER: [&str; 2] = ["reply", "replier"];
const CHECKSUM: &str = "z";
const CHECKSUM_DIGITS: usize = 6;
const RETRY_MARK: &str = "-again";

/// How one game of a kind ended.
pub(crate) trait Outcome: Clone + PartialEq + 'static {
    /// Its spelling in a link, in letters and digits.
    fn write(&self) -> String;

    /// The better of two is the greater.
    fn compare(&self, other: &Self) -> Ordering;
}

/// One player's go at a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt<O> {
    /// Empty if they gave none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub outcome: O,
    /// Whether they had seen the board before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retry: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge<O> {
    /// The game's link to the board or the round.
    pub board: Params,
    pub target: Attempt<O>,
    pub answer: Option<Attempt<O>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    CutShort,
    Damaged,
}

/// The name that this device's player last sent a result under.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SenderName(pub String);

impl stored::Stored for SenderName {
    const KEY: &'static str = "name";
}

impl<O> Attempt<O> {
    pub fn new(outcome: O, retry: bool) -> Self {
        Self { name: String::new(), outcome, retry }
    }

    /// The name is cut to one short line, with nothing in it that could reorder a sentence.
    pub fn named(self, name: &str) -> Self {
        let is_shown = |symbol: &char| {
            !symbol.is_control()
                && !matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        };
        let name: String = name.chars().filter(is_shown).take(LONGEST_NAME).collect();
        Self { name: name.trim().to_owned(), ..self }
    }
}

impl<O: Outcome> Challenge<O> {
    /// What a player sends after `own` game: the answer to its `target`, or else a challenge.
    pub fn after(board: Params, target: Option<Attempt<O>>, own: Attempt<O>) -> Self {
        match target {
            Some(target) => Self { board, target, answer: Some(own) },
            None => Self { board, target: own, answer: None },
        }
    }

    /// The challenge in a link, if it has one. The parameters in `board` name what was played, and
    /// `read` undoes [`Outcome::write`].
    pub fn read(
        params: &Params,
        board: &[&str],
        read: impl Fn(&str) -> Option<O>,
    ) -> Result<Option<Self>, LinkError<Problem>> {
        let Some(target) = params.get(TARGET[0]) else { return Ok(None) };
        let board = params.only(board);
        let sent = params.get(CHECKSUM).unwrap_or_default();
        let sent = sent.split(|symbol: char| !symbol.is_ascii_hexdigit()).next();
        let error = |parameter, problem| LinkError { parameter, problem };
        match sent.and_then(|sent| sent.get(..CHECKSUM_DIGITS)) {
            None => return Err(error(TARGET[0], Problem::CutShort)),
            Some(sent) if sent != checksum(&board, params) => {
                return Err(error(TARGET[0], Problem::Damaged));
            }
            Some(_) => {}
        }

        let attempt = |[parameter, name]: [&'static str; 2], text: &str| {
            let spelling = text.strip_suffix(RETRY_MARK);
            let outcome =
                read(spelling.unwrap_or(text)).ok_or(error(parameter, Problem::Damaged))?;
            Ok(Attempt::new(outcome, spelling.is_some())
                .named(params.get(name).unwrap_or_default()))
        };
        let answer = params.get(ANSWER[0]).map(|text| attempt(ANSWER, text)).transpose()?;
        Ok(Some(Self { board, target: attempt(TARGET, target)?, answer }))
    }

    pub fn link(&self) -> Params {
        let mut link = self.board.clone();
        let attempts = [(TARGET, Some(&self.target)), (ANSWER, self.answer.as_ref())];
        for ([parameter, name], attempt) in attempts {
            let Some(attempt) = attempt else { continue };
            let mark = if attempt.retry { RETRY_MARK } else { "" };
            link = link.with(parameter, attempt.outcome.write() + mark);
            if !attempt.name.is_empty() {
                link = link.with(name, &attempt.name);
            }
        }
        let checksum = checksum(&self.board, &link);
        link.with(CHECKSUM, checksum)
    }

    /// The challenge to beat the better of its results.
    pub fn rematch(&self) -> Self {
        let is_ahead = |answer: &&Attempt<O>| answer.outcome.compare(&self.target.outcome).is_ge();
        let target = self.answer.as_ref().filter(is_ahead).unwrap_or(&self.target);
        Self { board: self.board.clone(), target: target.clone(), answer: None }
    }
}

/// It leaves the names out, since a chat program may restyle their punctuation.
fn checksum(board: &Params, link: &Params) -> String {
    let hash = stored::fingerprint(&format!("{board}&{}", link.only(&[TARGET[0], ANSWER[0]])));
    format!("{:0CHECKSUM_DIGITS$x}", hash % (1 << (4 * CHECKSUM_DIGITS)))
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Outcome for u32 {
        fn write(&self) -> String {
            self.to_string()
        }

        fn compare(&self, other: &Self) -> Ordering {
            self.cmp(other)
        }
    }

    fn read(query: &str) -> Result<Option<Challenge<u32>>, Problem> {
        Challenge::read(&Params::parse(query), &["size"], |text| text.parse().ok())
            .map_err(|error| error.problem)
    }

    fn answered(score: u32) -> Challenge<u32> {
        let target = Attempt::new(50, false).named("<b>はな</b> & co.");
        Challenge::after(Params::parse("size=9"), Some(target), Attempt::new(score, true))
    }

    #[test]
    fn a_link_survives_what_a_chat_adds_to_it() {
        for challenge in [answered(70), answered(70).rematch(), answered(7).rematch()] {
            for mark in ["", ".", "!)", "。", "%20", "&utm_source=chat"] {
                let link = format!("{}{mark}", challenge.link());
                assert_eq!(read(&link), Ok(Some(challenge.clone())), "{link}");
            }
        }
        assert_eq!(read("size=9"), Ok(None));
    }

    #[test]
    fn a_link_that_is_cut_or_changed_is_refused() {
        let link = answered(70).link().to_string();
        for length in "beat".len()..link.len() {
            assert_eq!(read(&link[..length]), Err(Problem::CutShort), "{length}");
        }
        for (from, to) in [("beat=50", "beat=51"), ("size=9", "size=8"), ("-again", "")] {
            assert_eq!(read(&link.replace(from, to)), Err(Problem::Damaged), "{from}");
        }
    }

    #[test]
    fn a_rematch_is_against_the_better_result() {
        assert_eq!([70, 7].map(|score| answered(score).rematch().target.outcome), [70, 50]);
    }

    #[test]
    fn a_name_is_one_short_line() {
        let named = |name: &str| Attempt::new(0, false).named(name).name;
        assert_eq!(named(" Ada\n\u{202E} "), "Ada");
        assert_eq!(named(&"あ".repeat(500)).chars().count(), LONGEST_NAME);
    }

    #[test]
    fn a_version_1_name_still_opens() {
        let name: SenderName = stored::read_document(r#"{"version":1,"data":"Ada"}"#).unwrap();
        assert_eq!(name.0, "Ada");
    }
}
