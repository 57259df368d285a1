//! The parameters of a link: the part after the `?` in `#/mines?size=9x9&mines=10`.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// All but letters, digits and the punctuation that boards and lists are written in. The keys of
/// stored games are hashes of links, so this set can never change.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'*')
    .remove(b'/')
    .remove(b',')
    .remove(b':')
    .remove(b'~');

/// A parameter that a game can't use. The game's view puts `problem` into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LinkError<P> {
    pub parameter: &'static str,
    pub problem: P,
}

/// Decoded parameters, sorted by name, so that two spellings of one link are equal and display alike.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Params(Vec<(String, String)>);

impl Params {
    /// Reads a query string. Of two parameters with one name, the later counts.
    pub fn parse(query: &str) -> Self {
        query.split('&').filter(|pair| !pair.is_empty()).fold(Self::default(), |params, pair| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            params.with(&decode(name), decode(value))
        })
    }

    pub fn with(mut self, name: &str, value: impl Into<String>) -> Self {
        match self.0.binary_search_by(|(other, _)| other.as_str().cmp(name)) {
            Ok(index) => self.0[index].1 = value.into(),
            Err(index) => self.0.insert(index, (name.to_owned(), value.into())),
        }
        self
    }

    /// Only the parameters with these names. Others, such as those that chat apps add, are dropped.
    pub fn only(&self, names: &[&str]) -> Self {
        Self(self.0.iter().filter(|(name, _)| names.contains(&name.as_str())).cloned().collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    /// Reads a parameter with `read`, if the link has it.
    pub fn read<'a, T, P>(
        &'a self,
        parameter: &'static str,
        read: impl FnOnce(&'a str) -> Result<T, P>,
    ) -> Result<Option<T>, LinkError<P>> {
        self.get(parameter)
            .map(read)
            .transpose()
            .map_err(|problem| LinkError { parameter, problem })
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The link to a route with these parameters, such as `#/mines?size=9x9`.
    pub fn href(&self, route: &str) -> String {
        if self.is_empty() { format!("#/{route}") } else { format!("#/{route}?{self}") }
    }
}

impl fmt::Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let encode = |text| utf8_percent_encode(text, ESCAPED);
        for (index, (name, value)) in self.0.iter().enumerate() {
            let separator = if index == 0 { "" } else { "&" };
            write!(f, "{separator}{}={}", encode(name), encode(value))?;
        }
        Ok(())
    }
}

/// A `+` is a space and a stray `%` stands for itself, as in a browser's form data.
fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::properties;

    #[test]
    fn two_spellings_of_a_link_are_one_link() {
        let params = Params::parse("turn=1&board=01%2F10&&turn=0");
        assert_eq!(params, Params::parse("board=01/10&turn=0"));
        assert_eq!(params.href("reversi"), "#/reversi?board=01/10&turn=0");
    }

    #[test]
    fn any_text_survives_a_link() {
        let name = "<b>=1+1</b> & 100% いくら #1?";
        let link = Params::default().with("name", name).to_string();
        assert_eq!(Params::parse(&link).get("name"), Some(name));
    }

    #[test]
    fn a_stray_percent_sign_is_kept() {
        assert_eq!(Params::parse("a=5%&b=%zz%4").get("b"), Some("%zz%4"));
    }

    #[test]
    fn a_plus_is_a_space_unless_it_is_escaped() {
        assert_eq!(Params::parse("a=1+1%2b1%FF").get("a"), Some("1 1+1\u{FFFD}"));
    }

    #[test]
    fn the_escapes_that_stored_keys_depend_on_never_change() {
        let text: String = (' '..='~').chain("\0\n\u{7F}éい".chars()).collect();
        assert_eq!(
            Params::default().with("a b", text).to_string(),
            "a%20b=%20%21%22%23%24%25%26%27%28%29*%2B,-./0123456789:%3B%3C%3D%3E%3F%40\
             ABCDEFGHIJKLMNOPQRSTUVWXYZ%5B%5C%5D%5E_%60abcdefghijklmnopqrstuvwxyz%7B%7C%7D~\
             %00%0A%7F%C3%A9%E3%81%84"
        );
    }

    proptest! {
        #![proptest_config(properties::config())]

        #[test]
        fn parameters_are_read_as_they_were_written(pairs: Vec<(String, String)>) {
            let add = |params: Params, (name, value): (String, String)| params.with(&name, value);
            let params = pairs.into_iter().fold(Params::default(), add);
            prop_assert_eq!(Params::parse(&params.to_string()), params);
        }

        #[test]
        fn any_query_has_a_spelling_that_reads_the_same(query in "([%+&=a-cE0-9é]|\\PC){0,40}") {
            let params = Params::parse(&query);
            prop_assert_eq!(Params::parse(&params.to_string()), params);
        }
    }
}
