//! The words of the warning after a move that loses much.

use super::Text;
use crate::reversi::engine::is_classic;
use crate::reversi::reducer::Game;
use crate::reversi::rules::{Position, cell_name};
use crate::text::phrases;

phrases! { Text:
    warnings { en: "Stop me after a big mistake", ja: "大きな悪手を打ったら止める", ko: "큰 실수를 하면 멈추기" }
    warnings_help {
        en: "The game counts as helped.",
        ja: "その対局は「ヒントあり」として記録されます。",
        ko: "도움을 받은 대국으로 기록됩니다.",
    }
    warnings_late {
        en: "On this board, only near the end. It counts as help.",
        ja: "この盤では終盤だけです。「ヒントあり」になります。",
        ko: "이 판에서는 종반에만 멈추며, 도움으로 기록됩니다.",
    }
    warnings_never {
        en: "Only in games of two colours.",
        ja: "2色の対局でだけ使えます。",
        ko: "두 가지 색으로 두는 대국에서만 멈춥니다.",
    }
    checking { en: "Checking the move…", ja: "手を確認しています…", ko: "수를 확인하는 중…" }
    not_checked {
        en: "The coach couldn't check the last move, so the game went on.",
        ja: "直前の手を確認できなかったため、そのまま対局を続けます。",
        ko: "직전 수를 확인하지 못해 그대로 진행합니다.",
    }
    are_you_sure(square) { en: "Sure about {square}? ", ja: "{square}でいいですか？", ko: "{square}에 두시겠습니까? " }
    take_back { en: "Take it back", ja: "打ち直す", ko: "한 수 무르기" }
    keep_move { en: "Play on", ja: "このまま続ける", ko: "그대로 두기" }
}

impl Text {
    /// What the option means for a game from `start`.
    pub fn warnings_detail(self, start: &Position) -> &'static str {
        match start.colours() {
            2 if is_classic(start) => self.warnings_help(),
            2 => self.warnings_late(),
            _ => self.warnings_never(),
        }
    }

    /// The question about a game's last move.
    pub fn question(self, game: &Game) -> String {
        game.played().last().map(|last| self.are_you_sure(cell_name(last.cell))).unwrap_or_default()
    }
}
