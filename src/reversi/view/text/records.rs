//! What a record says of its game, in words.

use super::Text;
use crate::reversi::notation::{Ending, GameResult, Labels};
use crate::reversi::rules::Position;
use crate::text::phrases;

phrases! { Text:
    numbered_round(n) { en: "Round {n}", ja: "{n}回戦", ko: "{n}라운드" }
    has_won(colour) { en: "{colour} wins", ja: "{colour}の勝ち", ko: "{colour} 승리" }
    wins_by(colour, n) { en: "{colour} wins by {n}", ja: "{colour}の{n}石勝ち", ko: "{colour} {n}개 차 승리" }
    wins_by_resignation(colour) { en: "{colour} wins by resignation", ja: "投了で{colour}の勝ち", ko: "{colour} 기권승" }
    wins_on_time(colour) { en: "{colour} wins on time", ja: "時間切れで{colour}の勝ち", ko: "{colour} 시간승" }
    wins_by_forfeit(colour) { en: "{colour} wins by forfeit", ja: "没収で{colour}の勝ち", ko: "{colour} 몰수승" }
    agreed(result) { en: "{result}, by agreement", ja: "{result}（合意）", ko: "{result}(합의)" }
    drawn { en: "A draw", ja: "引き分け", ko: "무승부" }
}

impl Text {
    /// A result that the last position doesn't show.
    pub fn game_result(self, result: GameResult, end: &Position) -> String {
        let winner = result.winner.map(|winner| self.colour(winner));
        let words = match (winner, result.ending, result.margin) {
            (None, ..) => self.drawn().to_owned(),
            (Some(winner), Some(Ending::Resignation), _) => self.wins_by_resignation(winner),
            (Some(winner), Some(Ending::Time), _) => self.wins_on_time(winner),
            (Some(winner), Some(Ending::Forfeit), _) => self.wins_by_forfeit(winner),
            (Some(winner), _, None) => self.has_won(winner),
            (Some(winner), _, Some(margin)) => match result.discs(end) {
                Some([black, white]) => {
                    self.wins(winner, format_args!("{}–{}", black.max(white), black.min(white)))
                }
                None => self.wins_by(winner, margin),
            },
        };
        if result.ending == Some(Ending::Agreement) { self.agreed(words) } else { words }
    }

    /// The event, the round, the site and the date. Many events have the last two in their names.
    pub fn occasion(self, labels: &Labels) -> String {
        let Labels { event, round, site, date, .. } = labels;
        let is_numbered = round.starts_with(|symbol: char| symbol.is_ascii_digit());
        let round = if is_numbered { self.numbered_round(round) } else { round.clone() };
        let places = [site, date].into_iter().filter(|part| !event.ends_with(*part));
        let parts = [event, &round].into_iter().chain(places).filter(|part| !part.is_empty());
        Vec::from_iter(parts.map(String::as_str)).join(" · ")
    }
}

/// Black's and White's names, each with its rating.
pub(in crate::reversi::view) fn rated_names(labels: &Labels) -> [String; 2] {
    let players = [(&labels.black, &labels.black_rating), (&labels.white, &labels.white_rating)];
    players.map(|(name, rating)| {
        // GGS has hundredths of a point, for which there is no room.
        let whole = rating
            .split_once('.')
            .filter(|(whole, _)| whole.parse::<u16>().is_ok_and(|it| it > 99));
        match whole.map_or(rating.as_str(), |(whole, _)| whole) {
            "" => name.clone(),
            rating => format!("{name} ({rating})").trim_start().to_owned(),
        }
    })
}
