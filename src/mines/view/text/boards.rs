//! The words for sharing, exporting and importing boards.

use super::Text;
use crate::common::Cell;
use crate::mines::notation::{MAX_MEGABYTES, Measure, ReadError};
use crate::text::phrases;

phrases! { Text:
    boards { en: "Boards", ja: "盤面", ko: "판" }
    this_board { en: "Share this board", ja: "この盤面を共有", ko: "이 판 공유" }
    no_mines_yet {
        en: "The mines are laid with your first click.",
        ja: "地雷は最初の1手で配置されます。",
        ko: "지뢰는 첫 클릭 때 배치됩니다.",
    }
    export_spoils {
        en: "These give the mines away, so the game then sets no record.",
        ja: "地雷の位置がわかるため、使うとこのゲームは記録対象外になります。",
        ko: "지뢰 위치가 드러나므로 사용하면 이 게임은 기록에서 제외됩니다.",
    }
    export_spoils_daily {
        en: "The link spoils nothing. The others give the mines away, so the game then sets no record.",
        ja: "リンクなら答えはわかりません。ほかは地雷の位置がわかるため、使うと記録対象外になります。",
        ko: "링크는 답을 드러내지 않습니다. 나머지는 지뢰 위치가 드러나므로 사용하면 기록에서 제외됩니다.",
    }
    copy_link { en: "Copy link", ja: "リンクをコピー", ko: "링크 복사" }
    copy_text { en: "Copy text", ja: "テキストをコピー", ko: "텍스트 복사" }
    save_text { en: "Save text", ja: "テキストを保存", ko: "텍스트 저장" }
    save_mbf { en: "Save MBF", ja: "MBFを保存", ko: "MBF 저장" }
    another_board { en: "Import a board", ja: "盤面を読み込む", ko: "판 가져오기" }
    formats {
        en: "A text grid, MBF, a game ID from Simon Tatham's Mines, a .mine position or a RAWVF replay",
        ja: "テキストの盤面、MBF、Simon Tatham's MinesのゲームID、.mineの局面、RAWVFのリプレイ",
        ko: "텍스트 판, MBF, Simon Tatham's Mines의 게임 ID, .mine 국면, RAWVF 리플레이",
    }
    openings { en: "Openings", ja: "空白領域", ko: "빈 영역" }
    play { en: "Play", ja: "プレイ", ko: "플레이" }
    analyse { en: "Analyse", ja: "解析", ko: "분석" }
    analysis { en: "Imported position", ja: "読み込んだ局面", ko: "가져온 국면" }
    back_to_game { en: "Back to game", ja: "ゲームに戻る", ko: "게임으로" }

    cannot_open(cause) { en: "That can't be opened: {cause}.", ja: "開けません：{cause}。", ko: "열 수 없습니다: {cause}." }
    cannot_be(cause) { en: "This position is impossible: {cause}.", ja: "ありえない局面です：{cause}。", ko: "불가능한 국면입니다: {cause}." }
    too_long(n) { en: "it is larger than {n} MB", ja: "{n} MBを超えています", ko: "{n} MB를 넘습니다" }
    unknown_format {
        en: "it is in none of the formats above",
        ja: "上記のどの形式でもありません",
        ko: "위의 어느 형식도 아닙니다",
    }
    mismatch(what, found, expected) {
        en: "{what} is {expected} in its header but {found} on its board, so it may be cut short",
        ja: "{what}がヘッダーでは{expected}ですが、盤面では{found}です。途中で切れていませんか",
        ko: "{what} 값이 헤더에는 {expected}, 판에는 {found}입니다. 중간에 잘렸을 수 있습니다",
    }
    the_height { en: "the height", ja: "高さ", ko: "세로" }
    the_width { en: "the width", ja: "幅", ko: "가로" }
    the_mine_count { en: "the mine count", ja: "地雷の数", ko: "지뢰 수" }
    misplaced(place) {
        en: "the mine at {place} is off the board or listed twice",
        ja: "{place}の地雷が盤面の外にあるか、重複しています",
        ko: "{place}의 지뢰가 판 밖에 있거나 중복됩니다",
    }
    no_mines {
        en: "it doesn't say where the mines are. A game ID must be copied after the first click, a replay needs its Board, and a position needs a first line such as 9x9x10",
        ja: "地雷の情報がありません。ゲームIDは最初の1手の後にコピーしてください。リプレイにはBoardが、局面には9x9x10のような1行目が必要です",
        ko: "지뢰 정보가 없습니다. 게임 ID는 첫 클릭 뒤에 복사해야 하고, 리플레이에는 Board가, 국면에는 9x9x10 같은 첫 줄이 필요합니다",
    }
}

impl Text {
    pub fn read_error(self, error: &ReadError) -> String {
        match *error {
            ReadError::Empty => self.words().grid_empty().to_owned(),
            ReadError::TooLong => self.too_long(MAX_MEGABYTES),
            ReadError::Unknown => self.unknown_format().to_owned(),
            ReadError::Grid(error) => self.words().grid_error(error),
            ReadError::Field(error) => self.field_error(error),
            ReadError::Mismatch { what, found, expected } => {
                let what = match what {
                    Measure::Rows => self.the_height(),
                    Measure::Columns => self.the_width(),
                    Measure::Mines => self.the_mine_count(),
                };
                self.mismatch(what, found, expected)
            }
            ReadError::Misplaced { row, column } => {
                self.misplaced(self.cell(Cell::new(row, column)))
            }
            ReadError::NoMines => self.no_mines().to_owned(),
            ReadError::Impossible(cause) => self.impossible(cause),
        }
    }
}
