//! The words of the book, the databases, the explorer, and lines to practise.

use super::Text;
use crate::browser::numbers;
use crate::reversi::coach::Review;
use crate::reversi::explorer::choices::Source;
use crate::reversi::explorer::shelf::{Shelf, Shelved};
use crate::text::phrases;

phrases! { Text:
    opening { en: "Opening", ja: "定石", ko: "정석" }
    no_opening { en: "From the first move", ja: "初手から", ko: "첫 수부터" }
    balanced_opening { en: "Random and even, 8 moves", ja: "互角のランダム8手", ko: "호각인 무작위 8수" }

    book { en: "book", ja: "定石", ko: "정석" }
    was_book { en: "A book move: this is a sound way to open.", ja: "定石どおりの手です。", ko: "정석대로 둔 수입니다." }
    leaves_book(squares) { en: " The book has {squares} here.", ja: "ここでの定石は{squares}です。", ko: " 여기서 정석은 {squares}입니다." }
    left_book(n, colour) { en: "{colour} left the book at move {n}", ja: "{n}手目で{colour}が定石を外れました", ko: "{n}수에서 {colour}{colour/이/가} 정석을 벗어났습니다" }
    book_ended(n) { en: "The book ends at move {n}", ja: "定石の終わりの{n}手目まで定石どおり", ko: "정석이 끝나는 {n}수까지 정석대로" }
    all_book { en: "Every move is in the book", ja: "すべて定石どおりです", ko: "모두 정석대로입니다" }

    database { en: "Database", ja: "データベース", ko: "데이터베이스" }
    pasted_games { en: "Pasted games", ja: "貼り付けた棋譜", ko: "붙여 넣은 기보" }
    unreadable_games { en: "Unreadable games", ja: "読めない棋譜", ko: "읽을 수 없는 기보" }
    all_imported { en: "All imported games", ja: "読み込んだ棋譜すべて", ko: "가져온 기보 전체" }
    own_games { en: "Your games", ja: "自分の対局", ko: "내 대국" }
    one_game { en: "1 game", ja: "1局", ko: "1국" }
    many_games(n) { en: "{n} games", ja: "{n}局", ko: "{n}국" }
    game_count(n, games) { en: "{n} of {games}", ja: "{games}中{n}局", ko: "{games} 중 {n}국" }
    read_so_far(games) { en: "Reading… {games} so far", ja: "読み込んでいます… {games}", ko: "읽는 중… {games}" }
    search_example { en: "Player, year or opening", ja: "対局者、年、定石", ko: "대국자, 연도, 정석" }
    database_unreadable {
        en: "These games can't be read. They are damaged, or were stored by a newer Parlour.",
        ja: "この棋譜は読めません。壊れているか、新しいParlourで保存されたものです。",
        ko: "이 기보는 읽을 수 없습니다. 손상되었거나 더 새로운 Parlour에서 저장한 것입니다.",
    }
    database_not_kept {
        en: "The browser's storage is full or blocked, so these games stay only until you leave or reload.",
        ja: "ブラウザの保存領域がいっぱいか使えないため、この棋譜はページを閉じるか再読み込みすると消えます。",
        ko: "브라우저 저장 공간이 가득 찼거나 막혀 있어, 이 기보는 페이지를 닫거나 새로 고치면 사라집니다.",
    }
    not_removed {
        en: "The database couldn't be removed, because the browser's storage is blocked.",
        ja: "ブラウザの保存領域が使えないため、データベースを削除できませんでした。",
        ko: "브라우저 저장 공간이 막혀 있어 데이터베이스를 삭제하지 못했습니다.",
    }

    explorer { en: "Explorer", ja: "棋譜検索", ko: "기보 탐색" }
    explore { en: "Explore the openings", ja: "盤で棋譜を調べる", ko: "판에서 기보 살펴보기" }
    move_column { en: "Move", ja: "手", ko: "수" }
    games_column { en: "Games", ja: "局数", ko: "대국 수" }
    results_column { en: "Results", ja: "勝敗", ko: "승패" }
    results_in_full(black, drawn, white) {
        en: "Black won {black}, drawn {drawn}, White won {white}",
        ja: "黒勝ち{black}、引き分け{drawn}、白勝ち{white}",
        ko: "흑 승 {black}, 무승부 {drawn}, 백 승 {white}",
    }
    games_here(games) { en: "{games} reached this position.", ja: "この局面になった対局は{games}です。", ko: "이 국면에 이른 대국은 {games}입니다." }
    games_with(square) { en: "Games that went on with {square}", ja: "{square}と進んだ対局", ko: "다음 수가 {square}인 대국" }
    no_databases {
        en: "Games that you finish, or import in Records, are counted here.",
        ja: "終えた対局や「棋譜」で読み込んだ対局が、ここに集計されます。",
        ko: "끝낸 대국과 “기보”에서 가져온 대국이 여기에 집계됩니다.",
    }

    practise { en: "Practise", ja: "練習する", ko: "연습하기" }
    add_to_practice { en: "Add to Practice", ja: "練習に追加", ko: "연습에 추가" }
    about_line_cards {
        en: "Practice asks you for one colour's moves, from memory, and again after growing gaps.",
        ja: "片方の色の手順を思い出して打ちます。間隔をあけながら繰り返し出題されます。",
        ko: "한쪽 색의 수순을 기억해서 둡니다. 간격을 늘려 가며 다시 나옵니다.",
    }
    add_as(colour) { en: "Add as {colour}", ja: "{colour}番で追加", ko: "{colour}으로 추가" }
    added_to_practice { en: "Added to Practice.", ja: "練習に追加しました。", ko: "연습에 추가했습니다." }
    in_practice_already { en: "This line is already in Practice.", ja: "この手順はすでに練習にあります。", ko: "이 수순은 이미 연습에 있습니다." }
    open_practice { en: "Open", ja: "開く", ko: "열기" }
}

impl Text {
    /// A number with its thousands set apart.
    pub fn grouped(self, count: usize) -> String {
        numbers::grouped(count, self.0)
    }

    pub fn games(self, count: usize) -> String {
        if count == 1 { self.one_game().to_owned() } else { self.many_games(self.grouped(count)) }
    }

    pub fn database_name(self, shelved: &Shelved) -> String {
        match &shelved.database {
            None => self.unreadable_games().to_owned(),
            Some(it) => {
                let name = if it.name().is_empty() { self.pasted_games() } else { it.name() };
                format!("{name} ({})", self.grouped(it.len()))
            }
        }
    }

    pub fn source_name(self, source: &Source, shelf: &Shelf) -> String {
        match source {
            Source::AllImported => self.all_imported().to_owned(),
            Source::Imported(key) => {
                shelf.find(key).map(|it| self.database_name(it)).unwrap_or_default()
            }
            Source::Own => self.own_games().to_owned(),
        }
    }

    /// Where a game that began in the book left it.
    pub fn end_of_book(self, review: &Review) -> String {
        let length = review.moves_in_book();
        match review.moves.get(length) {
            None => self.all_book().to_owned(),
            Some(next) if next.book_moves.is_empty() => self.book_ended(length),
            Some(next) => self.left_book(length + 1, self.colour(next.colour)),
        }
    }
}
