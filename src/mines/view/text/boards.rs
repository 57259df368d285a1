//! The words for sharing, exporting and importing boards.

use super::Text;
use crate::common::Cell;
use crate::mines::notation::{Fault, MAX_MEGABYTES, Measure, ReadError};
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
    another_board { en: "Import a board or a replay", ja: "盤面やリプレイを読み込む", ko: "판이나 리플레이 가져오기" }
    formats {
        en: "A replay (AVF, EVF, MVF, RMV, RAWVF), a text grid, MBF, a game ID or save from Simon Tatham's Mines, a PTTACG link or a .mine position",
        ja: "リプレイ（AVF、EVF、MVF、RMV、RAWVF）、テキストの盤面、MBF、Simon Tatham's MinesのゲームIDやセーブ、PTTACGのリンク、.mineの局面",
        ko: "리플레이(AVF, EVF, MVF, RMV, RAWVF), 텍스트 판, MBF, Simon Tatham's Mines의 게임 ID나 저장 파일, PTTACG 링크, .mine 국면",
    }
    watch_import { en: "Watch", ja: "再生", ko: "재생" }
    import_unfinished { en: "Not finished", ja: "未完了", ko: "미완료" }
    import_won { en: "Won", ja: "クリア", ko: "성공" }
    import_lost { en: "Lost", ja: "失敗", ko: "실패" }
    export_evf { en: "Export EVF", ja: "EVFを書き出す", ko: "EVF 내보내기" }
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
    wrong_digits(found, expected) {
        en: "a board of its size needs {expected} digits for the mines, but it has {found}",
        ja: "この大きさの盤面には地雷の情報が{expected}桁必要ですが、{found}桁です",
        ko: "이 크기의 판에는 지뢰 정보가 {expected}자리 필요한데 {found}자리입니다",
    }
    no_mines {
        en: "it doesn't say where the mines are, and a position needs a first line such as 9x9x10",
        ja: "地雷の情報がありません。局面には9x9x10のような1行目が必要です",
        ko: "지뢰 정보가 없습니다. 국면에는 9x9x10 같은 첫 줄이 필요합니다",
    }
    several_grids {
        en: "a rule parts it into two grids, and only one can be read",
        ja: "罫線で2つの盤面に分かれています。読み込めるのは1つだけです",
        ko: "구분선으로 두 판이 나뉘어 있습니다. 하나만 읽을 수 있습니다",
    }
    not_laid {
        en: "it has no mines yet. Copy the game ID, or save the game, after the first click",
        ja: "地雷がまだ配置されていません。最初の1手の後にゲームIDをコピーするか、保存してください",
        ko: "아직 지뢰가 배치되지 않았습니다. 첫 클릭 뒤에 게임 ID를 복사하거나 저장하세요",
    }
    save_cut_short {
        en: "the save file is cut short before its board",
        ja: "セーブファイルが盤面の前で切れています",
        ko: "저장 파일이 판 앞에서 잘렸습니다",
    }
    other_puzzle {
        en: "the save file is of another puzzle than Mines",
        ja: "Mines以外のパズルのセーブファイルです",
        ko: "Mines가 아닌 다른 퍼즐의 저장 파일입니다",
    }
    broken_json(line) {
        en: "the JSON is broken or cut short at line {line}",
        ja: "JSONが{line}行目で壊れているか、切れています",
        ko: "JSON이 {line}번째 줄에서 손상되었거나 잘렸습니다",
    }
    json_keys {
        en: "the JSON needs “rows”, a list of texts, and for a position the number of “mines”",
        ja: "JSONには文字列のリスト「rows」と、局面なら地雷の数「mines」が必要です",
        ko: "JSON에는 문자열 목록 “rows”가, 국면이라면 지뢰 수 “mines”도 필요합니다",
    }
    file_cut_short(format) {
        en: "the {format} replay is cut short",
        ja: "{format}のリプレイが途中で切れています",
        ko: "{format} 리플레이가 중간에 잘렸습니다",
    }
    file_version(format) {
        en: "the {format} replay is in a version that Parlour doesn't know",
        ja: "{format}のリプレイが未対応のバージョンです",
        ko: "{format} 리플레이가 지원하지 않는 버전입니다",
    }
    file_header(format) {
        en: "the {format} replay has a damaged header",
        ja: "{format}のリプレイのヘッダーが壊れています",
        ko: "{format} 리플레이의 헤더가 손상되었습니다",
    }
    file_mines(format) {
        en: "the {format} replay has a damaged list of mines",
        ja: "{format}のリプレイの地雷の情報が壊れています",
        ko: "{format} 리플레이의 지뢰 정보가 손상되었습니다",
    }
    file_event(format, n) {
        en: "the {format} replay is damaged at event {n}",
        ja: "{format}のリプレイが{n}番目のイベントで壊れています",
        ko: "{format} 리플레이가 {n}번째 이벤트에서 손상되었습니다",
    }
    file_outcome(format) {
        en: "the {format} replay is damaged, as its clicks don't lead to the result that it states",
        ja: "{format}のリプレイが壊れていて、操作が記録された結果と合いません",
        ko: "{format} 리플레이가 손상되어 조작이 기록된 결과와 맞지 않습니다",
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
            ReadError::Digits { found, expected } => self.wrong_digits(found, expected),
            ReadError::NoMines => self.no_mines().to_owned(),
            ReadError::SeveralGrids => self.several_grids().to_owned(),
            ReadError::NotLaid => self.not_laid().to_owned(),
            ReadError::SaveCutShort => self.save_cut_short().to_owned(),
            ReadError::OtherPuzzle => self.other_puzzle().to_owned(),
            ReadError::Json { line } => self.broken_json(line),
            ReadError::JsonKeys | ReadError::MineTotal => self.json_keys().to_owned(),
            ReadError::Replay(format, fault) => self.file_fault(format.name(), fault),
            ReadError::Impossible(cause) => self.impossible(cause),
        }
    }

    fn file_fault(self, format: &str, fault: Fault) -> String {
        match fault {
            Fault::CutShort => self.file_cut_short(format),
            Fault::Version => self.file_version(format),
            Fault::Header => self.file_header(format),
            Fault::Mines => self.file_mines(format),
            Fault::Field(error) => self.field_error(error),
            Fault::Event(number) => self.file_event(format, number),
            Fault::Outcome => self.file_outcome(format),
        }
    }
}
