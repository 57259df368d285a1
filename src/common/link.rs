//! The parameters of a link: the part after the `?` in `#/mines?size=9x9&mines=10`.

use std::fmt::{self, Write};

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
        for (index, (name, value)) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_char('&')?;
            }
            encode(name, f)?;
            f.write_char('=')?;
            encode(value, f)?;
        }
        Ok(())
    }
}

/// Escapes all but letters, digits and the punctuation that boards and lists are written in.
fn encode(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    text.bytes().try_for_each(|byte| {
        if byte.is_ascii_alphanumeric() || b"-_.*/,:~".contains(&byte) {
            f.write_char(byte.into())
        } else {
            write!(f, "%{byte:02X}")
        }
    })
}

/// A stray `%` stands for itself, as it does in a browser.
fn decode(text: &str) -> String {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        rest = tail;
        bytes.push(match (first, tail.first().and_then(digit), tail.get(1).and_then(digit)) {
            (b'%', Some(high), Some(low)) => {
                rest = &tail[2..];
                (high * 16 + low) as u8
            }
            (b'+', ..) => b' ',
            _ => *first,
        });
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
