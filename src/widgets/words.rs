//! The words of the widgets, and those that every game uses.

use crate::common::{GridError, Seat};
use crate::text::{Language, phrases};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Words(pub Language);

phrases! { Words:
    new_game { en: "New game", ja: "新しいゲーム", ko: "새 게임" }
    play_again { en: "Play again", ja: "もう一度", ko: "다시 하기" }
    restart { en: "Restart", ja: "最初から", ko: "다시 시작" }
    start { en: "Start", ja: "はじめる", ko: "시작" }
    undo { en: "Undo", ja: "戻す", ko: "무르기" }
    redo { en: "Redo", ja: "進める", ko: "다시 두기" }
    share { en: "Share", ja: "共有", ko: "공유" }
    hint { en: "Hint", ja: "ヒント", ko: "힌트" }
    review { en: "Review", ja: "振り返り", ko: "복기" }
    history { en: "History", ja: "履歴", ko: "기록" }
    previous { en: "Previous", ja: "前へ", ko: "이전" }
    next { en: "Next", ja: "次へ", ko: "다음" }
    first { en: "First", ja: "最初へ", ko: "처음" }
    last { en: "Last", ja: "最後へ", ko: "마지막" }
    steps { en: "Step through the game", ja: "手順をたどる", ko: "수순 살펴보기" }
    games { en: "Games", ja: "ゲーム一覧", ko: "게임 목록" }
    loading { en: "Loading", ja: "読み込み中", ko: "불러오는 중" }
    open_lesson { en: "Open its lesson", ja: "レッスンを開く", ko: "레슨 열기" }
    details { en: "Technical details", ja: "技術的な詳細", ko: "기술 정보" }
    time { en: "Time", ja: "タイム", ko: "시간" }
    best { en: "Best", ja: "ベスト", ko: "최고 기록" }
    cancel { en: "Cancel", ja: "キャンセル", ko: "취소" }
    close { en: "Close", ja: "閉じる", ko: "닫기" }
    dismiss { en: "Dismiss", ja: "通知を閉じる", ko: "알림 닫기" }
    delete { en: "Delete", ja: "削除", ko: "삭제" }
    open { en: "Open", ja: "開く", ko: "열기" }
    try_again { en: "Try again", ja: "再試行", ko: "다시 시도" }
    link_copied { en: "Copied. Paste it in a chat.", ja: "コピーしました。チャットに貼ってください。", ko: "복사했습니다. 채팅에 붙여 넣으세요." }
    friend { en: "Friend", ja: "友だち", ko: "친구" }
    human { en: "Human", ja: "人", ko: "사람" }
    computer(level) { en: "Computer, level {level}", ja: "コンピューター レベル{level}", ko: "컴퓨터 레벨 {level}" }

    part_missing {
        en: "This part of Parlour couldn't be fetched. Check the connection and try again, or reload the page.",
        ja: "この画面を読み込めませんでした。接続を確認して再試行するか、ページを再読み込みしてください。",
        ko: "이 화면을 불러오지 못했습니다. 연결을 확인하고 다시 시도하거나 페이지를 새로 고치세요.",
    }

    picture_missing {
        en: "A picture couldn't be fetched. Check the connection and try again.",
        ja: "画像を読み込めませんでした。接続を確認して、もう一度お試しください。",
        ko: "그림을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.",
    }

    copied { en: "Copied", ja: "コピーしました", ko: "복사했습니다" }
    copy_this { en: "Copy this", ja: "これをコピーしてください", ko: "이 내용을 복사하세요" }
    pick_file { en: "Pick a file", ja: "ファイルを選ぶ", ko: "파일 선택" }
    or_drop { en: "You can drop a file here.", ja: "ここにファイルをドロップできます。", ko: "여기에 파일을 놓을 수 있습니다." }
    file_too_large(name, limit) {
        en: "“{name}” is larger than the limit of {limit} MiB.",
        ja: "「{name}」は上限の{limit} MiBを超えています。",
        ko: "“{name}” 파일이 한도인 {limit} MiB를 넘습니다.",
    }
    file_unreadable(name) {
        en: "“{name}” can't be read.",
        ja: "「{name}」を読み込めません。",
        ko: "“{name}” 파일을 읽을 수 없습니다.",
    }

    bad_link { en: "This link doesn't work", ja: "このリンクは開けません", ko: "이 링크는 열 수 없습니다" }
    bad_parameter(parameter, problem) {
        en: "The link's “{parameter}” is wrong: {problem}.",
        ja: "リンクの「{parameter}」に誤りがあります：{problem}。",
        ko: "링크의 “{parameter}” 값이 잘못되었습니다: {problem}.",
    }
    play_anyway { en: "Play your own game", ja: "自分のゲームで遊ぶ", ko: "내 게임 하기" }
    need_number(least, most) {
        en: "it must be a whole number from {least} to {most}",
        ja: "{least}から{most}までの整数にしてください",
        ko: "{least}부터 {most}까지의 정수여야 합니다",
    }
    need_date {
        en: "it must be a date such as 2026-12-25",
        ja: "2026-12-25のような日付にしてください",
        ko: "2026-12-25와 같은 날짜여야 합니다",
    }
    need_seat(levels) {
        en: "each seat must be human, or cpu1 to cpu{levels}",
        ja: "各席はhumanか、cpu1からcpu{levels}にしてください",
        ko: "각 자리는 human이거나 cpu1부터 cpu{levels}까지여야 합니다",
    }
    grid_empty { en: "the board is empty", ja: "盤面が空です", ko: "판이 비어 있습니다" }
    grid_too_large(limit) {
        en: "the board is larger than {limit}×{limit}",
        ja: "盤面が{limit}×{limit}を超えています",
        ko: "판이 {limit}×{limit}보다 큽니다",
    }
    grid_ragged(row, found, expected) {
        en: "row {row} has {found} {found|cell|cells}, but the first has {expected}",
        ja: "{row}行目は{found}マスですが、1行目は{expected}マスです",
        ko: "{row}행은 {found}칸이지만 첫 행은 {expected}칸입니다",
    }
    grid_symbol(row, symbol) {
        en: "row {row} has the unknown symbol “{symbol}”",
        ja: "{row}行目に不明な記号「{symbol}」があります",
        ko: "{row}행에 알 수 없는 기호 “{symbol}”이(가) 있습니다",
    }
}

impl Words {
    pub fn seat<const LEVELS: u8>(self, seat: Seat<LEVELS>) -> String {
        match seat {
            Seat::Human => self.human().to_owned(),
            Seat::Friend => self.friend().to_owned(),
            Seat::Computer(level) => self.computer(level),
        }
    }

    pub fn grid_error(self, error: GridError) -> String {
        match error {
            GridError::Empty => self.grid_empty().to_owned(),
            GridError::TooLarge { limit } => self.grid_too_large(limit),
            GridError::Ragged { row, found, expected } => {
                self.grid_ragged(row + 1, found, expected)
            }
            GridError::Symbol { row, symbol } => self.grid_symbol(row + 1, symbol),
        }
    }
}
