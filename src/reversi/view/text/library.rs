//! The words of the menu, its dialogs and the editor.

use super::Text;
use crate::reversi::editor::{Draft, Warning};
use crate::reversi::notation::{Cause, Fault, SIZE_LIMIT};
use crate::reversi::rules::Square;
use crate::text::phrases;
use crate::widgets::Words;

phrases! { Text:
    puzzles { en: "Puzzles", ja: "問題", ko: "문제" }
    records { en: "Records", ja: "棋譜", ko: "기보" }
    editor { en: "Editor", ja: "盤の編集", ko: "판 편집" }
    my_game { en: "Game", ja: "対局へ", ko: "내 대국" }
    more { en: "Show more", ja: "さらに表示", ko: "더 보기" }

    puzzles_blurb {
        en: "Each is an endgame with exactly one winning move. Play it to the end against perfect defence.",
        ja: "勝てる手がひとつだけの終盤問題です。完全読みの相手に最後まで打ち切りましょう。",
        ko: "이기는 수가 하나뿐인 끝내기 문제입니다. 완벽한 수비를 상대로 끝까지 두세요.",
    }
    daily_detail { en: "The same for everyone today", ja: "今日はみんな同じ問題です", ko: "오늘은 모두에게 같은 문제입니다" }
    grade_detail(n) { en: "Up to {n} empty squares", ja: "{n}個空きまで", ko: "빈칸 {n}개까지" }
    solved_count(n) { en: "{n} solved", ja: "{n}問正解", ko: "{n}개 해결" }
    missed_wins { en: "Your missed wins", ja: "あなたが逃した勝ち", ko: "내가 놓친 승리" }
    no_missed_wins {
        en: "When you let a won endgame slip, it waits here for another try.",
        ja: "勝てた終盤を逃すと、ここで解き直せます。",
        ko: "이길 수 있던 끝내기를 놓치면 여기서 다시 풀 수 있습니다.",
    }

    review_so_far { en: "Review this game so far", ja: "ここまでを振り返る", ko: "지금까지 둔 수 복기" }
    no_games_yet { en: "Games that you finish are kept here.", ja: "終局した対局がここに残ります。", ko: "끝난 대국이 여기에 보관됩니다." }
    with_help { en: "with help", ja: "ヒントあり", ko: "도움 받음" }
    result_columns { en: "Opponent,Won,Drawn,Lost", ja: "相手,勝ち,引き分け,負け", ko: "상대,승,무,패" }
    move_up(n, level) { en: "{n} wins in a row at level {level}.", ja: "レベル{level}に{n}連勝です。", ko: "레벨 {level}에서 {n}연승입니다." }
    move_down(n, level) { en: "{n} losses in a row at level {level}.", ja: "レベル{level}に{n}連敗です。", ko: "레벨 {level}에서 {n}연패입니다." }
    try_level(level) { en: "Try level {level}", ja: "レベル{level}と対局", ko: "레벨 {level} 도전" }

    import { en: "Import", ja: "読み込み", ko: "가져오기" }
    export { en: "Export", ja: "書き出し", ko: "내보내기" }
    paste_record {
        en: "Moves, a link, a board, GGF, SGF, PGN or Othello Quest's JSON. A WTHOR .wtb opens as a file.",
        ja: "f5d6形式の棋譜、リンク、盤面、GGF、SGF、PGN、オセロクエストのJSON。WTHORの.wtbはファイルで開けます。",
        ko: "수순, 링크, 판, GGF, SGF, PGN, 오델로 퀘스트 JSON. WTHOR .wtb는 파일로 엽니다.",
    }
    reading { en: "Reading…", ja: "読み込んでいます…", ko: "읽는 중…" }
    search { en: "Search", ja: "検索", ko: "검색" }
    move_string { en: "Move string", ja: "f5d6形式", ko: "수순 문자열" }
    copy { en: "Copy", ja: "コピー", ko: "복사" }
    save { en: "Save", ja: "保存", ko: "저장" }
    sgf_with_variations { en: "SGF, with variations", ja: "SGF（変化つき）", ko: "SGF(변화 포함)" }
    formats_left_out {
        en: "The other formats can't hold this board.",
        ja: "ほかの形式ではこの盤を表せません。",
        ko: "다른 형식으로는 이 판을 나타낼 수 없습니다.",
    }

    in_numbered_variation(n, fault) { en: "in variation {n}, {fault}", ja: "変化{n}で、{fault}", ko: "변화 {n}에서 {fault}" }
    in_game(n, fault) { en: "Game {n}: {fault}.", ja: "{n}局目：{fault}。", ko: "{n}번째 대국: {fault}." }
    unreadable(fault) { en: "It can't be read: {fault}.", ja: "読み込めません：{fault}。", ko: "읽을 수 없습니다: {fault}." }
    more_faults(n) { en: "… {n} more …", ja: "…ほか{n}件…", ko: "… 외 {n}건 …" }
    not_a_move { en: "it is neither a square, such as f5, nor a pass", ja: "f5のようなマスでもパスでもありません", ko: "f5와 같은 칸도 패스도 아닙니다" }
    needless_pass { en: "that side has a move, so it can't pass", ja: "打てるマスがあるのでパスできません", ko: "둘 곳이 있어 패스할 수 없습니다" }
    out_of_turn { en: "it is the other side's turn", ja: "相手の番です", ko: "상대 차례입니다" }
    square_count(found, expected) {
        en: "the board has {found} squares, not {expected}",
        ja: "盤面が{expected}マスではなく{found}マスです",
        ko: "판이 {expected}칸이 아니라 {found}칸입니다",
    }
    unknown_value(value) { en: "the board has the unknown value “{value}”", ja: "盤面に不明な値「{value}」があります", ko: "판에 알 수 없는 값이 있습니다(“{value}”)" }
    no_turn { en: "the board isn't followed by the side to move, X or O", ja: "盤面のあとに手番（XかO）がありません", ko: "판 뒤에 둘 차례(X 또는 O)가 없습니다" }
    cut_short { en: "the record is cut off here", ja: "ここで途切れています", ko: "여기서 잘려 있습니다" }
    other_game(name) { en: "it is a game of {name}, not of Reversi", ja: "リバーシではなく{name}の棋譜です", ko: "리버시가 아니라 {name} 기보입니다" }
    late_setup { en: "stones are set up after a move, or in a variation", ja: "着手のあとか変化の中で石が配置されています", ko: "착수 뒤나 변화 안에서 돌을 배치합니다" }
    too_many_variations { en: "it has too many variations to open", ja: "変化が多すぎて開けません", ko: "변화가 너무 많아 열 수 없습니다" }
    unusable_link(name) {
        en: "no game can be read from the link's “{name}”, so open the link in the browser",
        ja: "リンクの「{name}」から対局を読み取れません。リンクをブラウザーで開いてください",
        ko: "링크의 “{name}”에서 대국을 읽을 수 없으니 링크를 브라우저에서 여세요",
    }
    damaged_json(line, column) {
        en: "the JSON is damaged at line {line}, column {column}",
        ja: "JSONの{line}行目、{column}文字目が壊れています",
        ko: "JSON의 {line}행 {column}열이 손상되었습니다",
    }
    no_record {
        en: "it has no moves, board or link, and is no GGF, SGF, PGN or WTHOR",
        ja: "棋譜、盤面、リンク、GGF、SGF、PGN、WTHORのどれでもありません",
        ko: "수순, 판, 링크, GGF, SGF, PGN, WTHOR 중 어느 것도 아닙니다",
    }
    only_names { en: "this WTHOR file has only names, so open a .wtb too", ja: "名前だけのWTHORファイルです。.wtbも開いてください", ko: "이름만 담긴 WTHOR 파일이니 .wtb도 여세요" }
    too_large(limit) { en: "it is over {limit} MiB", ja: "{limit} MiBを超えています", ko: "{limit} MiB를 넘습니다" }

    editor_title { en: "Board editor", ja: "盤の編集", ko: "판 편집" }
    inks { en: "What to paint", ja: "描くもの", ko: "그릴 것" }
    square_ink { en: "Square", ja: "マス", ko: "칸" }
    hole_ink { en: "Hole", ja: "穴", ko: "구멍" }
    symmetry { en: "Symmetry", ja: "対称", ko: "대칭" }
    symmetries {
        en: "None,Left and right,Top and bottom,Both mirrors,Half turn,Quarter turn",
        ja: "なし,左右,上下,上下左右,180度回転,90度回転",
        ko: "없음,좌우,상하,상하좌우,180도 회전,90도 회전",
    }
    width { en: "Width", ja: "幅", ko: "너비" }
    height { en: "Height", ja: "高さ", ko: "높이" }
    seats { en: "Seats", ja: "人数", ko: "인원" }
    first_turn { en: "First turn", ja: "先手", ko: "선공" }
    board_name { en: "Name", ja: "名前", ko: "이름" }
    unnamed { en: "My board", ja: "自作の盤", ko: "내 판" }
    keep { en: "Keep", ja: "保存", ko: "보관" }
    kept { en: "Kept. It is now among the boards.", ja: "盤の一覧に保存しました。", ko: "판 목록에 보관했습니다." }
    play { en: "Play", ja: "対局", ko: "두기" }
    open_board { en: "Open a board", ja: "盤を開く", ko: "판 열기" }
    boards { en: "Boards", ja: "盤の一覧", ko: "판 목록" }
    delete_board(name) { en: "Delete {name}", ja: "{name}を削除", ko: "{name} 삭제" }
    paste_array {
        en: "An array of rows: -2 is a hole, -1 is empty, and 0 to 7 are colours.",
        ja: "二次元配列。-2は穴、-1は空き、0から7は色です。",
        ko: "2차원 배열. -2는 구멍, -1은 빈칸, 0부터 7은 색입니다.",
    }
    no_stones(colour) { en: "{colour} has no stones. ", ja: "{colour}の石がありません。", ko: "{colour} 돌이 없습니다. " }
    no_moves { en: "No one can move.", ja: "だれも打てません。", ko: "아무도 둘 수 없습니다." }
}

impl Text {
    pub fn fault(self, fault: &Fault) -> String {
        let cause = match &fault.cause {
            Cause::Illegal(why) => self.illegality(*why).to_owned(),
            Cause::NotAMove => self.not_a_move().to_owned(),
            Cause::NeedlessPass => self.needless_pass().to_owned(),
            Cause::OutOfTurn => self.out_of_turn().to_owned(),
            Cause::Squares { found, expected } => self.square_count(found, expected),
            Cause::Symbol(value) => self.unknown_value(value),
            Cause::Rows(error) => Words(self.0).grid_error(*error),
            Cause::Square { symbol, .. } => self.unknown_value(symbol),
            Cause::NoTurn(_) => self.no_turn().to_owned(),
            Cause::LateSetup => self.late_setup().to_owned(),
            Cause::TooManyVariations => self.too_many_variations().to_owned(),
            Cause::Link(parameter) => self.unusable_link(parameter),
            Cause::Json { line, column } => self.damaged_json(line, column),
            Cause::CutShort => self.cut_short().to_owned(),
            Cause::OtherGame(name) => self.other_game(name),
            Cause::NoGames => self.no_record().to_owned(),
            Cause::OnlyNames => self.only_names().to_owned(),
            Cause::TooLarge => self.too_large(SIZE_LIMIT >> 20),
        };
        let cause = match &fault.step {
            Some((number, step)) => self.illegal(number, step, cause),
            None => cause,
        };
        let cause = match fault.variation {
            Some(number) => self.in_numbered_variation(number, cause),
            None => cause,
        };
        match fault.game {
            Some(game) => self.in_game(game, cause),
            None => self.unreadable(cause),
        }
    }

    pub fn ink(self, ink: Square) -> &'static str {
        match ink {
            Square::Empty => self.square_ink(),
            Square::Hole => self.hole_ink(),
            Square::Stone(colour) => self.colour(colour),
        }
    }

    pub fn warning(self, warning: Warning) -> String {
        match warning {
            Warning::NoStones(colour) => self.no_stones(self.colour(colour)),
            Warning::NoMoves => self.no_moves().to_owned(),
        }
    }

    pub fn kept_name(self, draft: &Draft) -> &str {
        if draft.name.is_empty() { self.unnamed() } else { &draft.name }
    }
}
