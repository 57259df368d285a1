//! The words about the player's data.

use crate::common::stored::Content;
use crate::text::{Language, phrases};

#[derive(Clone, Copy)]
pub(super) struct Text(pub Language);

phrases! { Text:
    your_data { en: "Your data", ja: "あなたのデータ", ko: "내 데이터" }
    about_data {
        en: "Your games, records and decks are kept only in this browser. Export them as a backup, or to move to another device.",
        ja: "ゲーム、記録、デッキはこのブラウザーだけに保存されます。バックアップや別の端末への引っ越しには、書き出しを使ってください。",
        ko: "게임, 기록, 덱은 이 브라우저에만 저장됩니다. 백업하거나 다른 기기로 옮기려면 내보내세요.",
    }
    export { en: "Export everything", ja: "すべて書き出す", ko: "모두 내보내기" }
    export_lacks_games {
        en: "The file is not complete: this browser blocks its storage, so only this visit's games and records are in it.",
        ja: "ファイルは完全ではありません。保存領域が使えないため、今回のゲームと記録だけが入っています。",
        ko: "파일이 완전하지 않습니다. 저장 공간이 차단되어 이번 방문의 게임과 기록만 들어 있습니다.",
    }
    export_lacks_decks {
        en: "The file is not complete: your decks, word lists and replays couldn't be read, so they are not in it.",
        ja: "ファイルは完全ではありません。デッキ、単語リスト、リプレイを読み込めなかったため、入っていません。",
        ko: "파일이 완전하지 않습니다. 덱, 단어 목록, 리플레이를 읽지 못해 포함하지 않았습니다.",
    }
    export_has_damage {
        en: "Some of the data here is damaged, or from a newer Parlour. The file holds it as it is, but an import won't open it.",
        ja: "一部のデータは壊れているか、新しいParlourのものです。そのままファイルに入れましたが、読み込んでも開けません。",
        ko: "일부 데이터가 손상되었거나 더 새로운 Parlour의 것입니다. 그대로 파일에 담았지만 가져와도 열리지 않습니다.",
    }

    about_import {
        en: "Importing such a file adds to what is here. You see what it will do first.",
        ja: "書き出したファイルを読み込むと、今のデータに追加されます。内容は事前に確認できます。",
        ko: "내보낸 파일을 가져오면 지금 데이터에 추가됩니다. 무엇이 바뀌는지 먼저 보여 드립니다.",
    }
    import { en: "Import", ja: "読み込む", ko: "가져오기" }
    imported { en: "Imported", ja: "読み込みました", ko: "가져왔습니다" }
    adds_nothing { en: "This file has nothing new.", ja: "このファイルに新しいデータはありません。", ko: "이 파일에는 새 데이터가 없습니다." }
    will_add { en: "This file will add:", ja: "追加されるもの：", ko: "추가될 항목:" }
    will_push_out {
        en: "Only so many are kept, so it will push out some of this device's own:",
        ja: "保存できる数に限りがあるため、この端末から押し出されるもの：",
        ko: "보관할 수 있는 수에 한도가 있어 이 기기에서 밀려나는 항목:",
    }
    will_leave_out {
        en: "These in the file don't fit among those that are kept, and will be left out:",
        ja: "保存できる数を超えるため、読み込まれないもの：",
        ko: "보관 한도를 넘어 가져오지 않는 항목:",
    }
    will_keep {
        en: "These differ from this device's own, which will stay as they are:",
        ja: "この端末のものと異なるため、この端末のものを残すもの：",
        ko: "이 기기의 것과 달라서 이 기기의 것을 유지하는 항목:",
    }
    owned(owner, things) { en: "{owner}: {things}", ja: "{owner}：{things}", ko: "{owner}: {things}" }
    refused(name, cause) {
        en: "“{name}” was not imported: {cause}.",
        ja: "「{name}」は読み込めませんでした：{cause}。",
        ko: "“{name}” 파일을 가져오지 못했습니다: {cause}.",
    }
    not_a_backup { en: "it is not a file that Parlour exported", ja: "Parlourが書き出したファイルではありません", ko: "Parlour에서 내보낸 파일이 아닙니다" }
    bad_item(owner, cause) {
        en: "something that {owner} saved in it can't be opened, as {cause}",
        ja: "{owner}のデータの一部を開けません（{cause}）",
        ko: "{owner} 데이터 일부를 열 수 없습니다({cause})",
    }
    no_room {
        en: "This browser's storage is blocked or too full for this file. Nothing was imported, and nothing here has changed.",
        ja: "ブラウザーの保存領域が使えないか、足りません。何も読み込まず、元のデータもそのままです。",
        ko: "브라우저 저장 공간이 차단되었거나 부족합니다. 아무것도 가져오지 않았고 기존 데이터는 그대로입니다.",
    }

    n_unfinished(n) { en: "{n} unfinished {n|game|games}", ja: "途中のゲーム{n}件", ko: "진행 중인 게임 {n}개" }
    n_finished(n) { en: "{n} finished {n|game|games}", ja: "終わったゲーム{n}件", ko: "끝난 게임 {n}개" }
    n_results(n) { en: "{n} {n|result|results}", ja: "記録{n}件", ko: "기록 {n}개" }
    n_dailies(n) { en: "{n} daily {n|result|results}", ja: "デイリーの結果{n}件", ko: "오늘의 도전 결과 {n}개" }
    n_puzzles(n) { en: "{n} solved {n|puzzle|puzzles}", ja: "解いた問題{n}問", ko: "푼 퍼즐 {n}개" }
    n_lessons(n) { en: "{n} finished {n|lesson|lessons}", ja: "終えたレッスン{n}件", ko: "마친 레슨 {n}개" }
    n_timed_runs(n) { en: "{n} timed {n|run|runs}", ja: "タイムアタックの記録{n}件", ko: "타임 어택 기록 {n}개" }
    n_cards(n) { en: "{n} practice {n|card|cards}", ja: "練習カード{n}枚", ko: "연습 카드 {n}장" }
    n_answers(n) { en: "{n} practice {n|answer|answers}", ja: "練習の解答{n}件", ko: "연습 답 {n}개" }
    n_mistakes(n) { en: "the mistakes of {n} {n|game|games}", ja: "ゲーム{n}件のミスの記録", ko: "게임 {n}개의 실수 기록" }
    n_replays(n) { en: "{n} {n|replay|replays}", ja: "リプレイ{n}件", ko: "리플레이 {n}개" }
    n_analyses(n) { en: "{n} {n|analysis|analyses}", ja: "検討{n}件", ko: "분석 {n}개" }
    n_databases(n) { en: "{n} {n|database|databases} of games", ja: "棋譜データベース{n}件", ko: "기보 데이터베이스 {n}개" }
    n_reviews(n) { en: "{n} {n|review|reviews}", ja: "振り返り{n}件", ko: "복기 {n}개" }
    n_boards(n) { en: "{n} kept {n|board|boards}", ja: "保存した盤面{n}件", ko: "보관한 판 {n}개" }
    n_decks(n) { en: "{n} {n|deck|decks} of cards", ja: "デッキ{n}個", ko: "덱 {n}개" }
    n_options(n) { en: "{n} {n|set|sets} of options", ja: "設定{n}件", ko: "설정 {n}개" }
    n_attachments(n) {
        en: "the words or pictures of {n} {n|game|games}",
        ja: "ゲームで使う単語・画像{n}件",
        ko: "게임에 쓰는 단어·그림 {n}개",
    }
    n_others(n) {
        en: "{n} {n|item|items} that can't be opened here",
        ja: "ここでは開けない項目{n}件",
        ko: "여기서 열 수 없는 항목 {n}개",
    }

    storage { en: "Storage", ja: "保存領域", ko: "저장 공간" }
    nothing_stored { en: "Nothing is stored yet.", ja: "まだ何も保存されていません。", ko: "아직 저장된 것이 없습니다." }
    results { en: "History and records", ja: "履歴と記録", ko: "기록" }
    unfinished_games { en: "Unfinished games", ja: "途中のゲーム", ko: "진행 중인 게임" }
    finished_games { en: "Finished games", ja: "終わったゲーム", ko: "끝난 게임" }
    dailies { en: "Daily results", ja: "デイリーの結果", ko: "오늘의 도전 결과" }
    puzzles { en: "Solved puzzles", ja: "解いた問題", ko: "푼 퍼즐" }
    lessons { en: "Finished lessons", ja: "終えたレッスン", ko: "마친 레슨" }
    timed_runs { en: "Timed runs", ja: "タイムアタックの記録", ko: "타임 어택 기록" }
    cards { en: "Practice cards", ja: "練習カード", ko: "연습 카드" }
    answers { en: "Practice answers", ja: "練習の解答", ko: "연습 답" }
    mistakes { en: "Mistakes in each game", ja: "ゲームごとのミス", ko: "게임별 실수" }
    replays { en: "Replays", ja: "リプレイ", ko: "리플레이" }
    analyses { en: "Analyses", ja: "検討", ko: "분석" }
    databases { en: "Databases of games", ja: "棋譜データベース", ko: "기보 데이터베이스" }
    reviews { en: "Reviews", ja: "振り返り", ko: "복기" }
    boards { en: "Kept boards", ja: "保存した盤面", ko: "보관한 판" }
    decks { en: "Decks", ja: "デッキ", ko: "덱" }
    options { en: "Options and drafts", ja: "設定と下書き", ko: "설정과 초안" }
    attachments { en: "Words and pictures of games", ja: "ゲームで使う単語・画像", ko: "게임에 쓰는 단어·그림" }
    deleted { en: "Recently deleted", ja: "最近削除した項目", ko: "최근 삭제한 항목" }
    unreadable { en: "Data that can't be opened", ja: "開けないデータ", ko: "열 수 없는 데이터" }
    free { en: "Free", ja: "空ける", ko: "비우기" }
    freed(what) { en: "Freed: {what}", ja: "空けました：{what}", ko: "비웠습니다: {what}" }
    about_freeing {
        en: "Freeing finished games or replays leaves their results in the history. Words and pictures that a saved game needs are never freed.",
        ja: "終わったゲームやリプレイを空けても、結果は履歴に残ります。保存したゲームで使う単語や画像は消えません。",
        ko: "끝난 게임이나 리플레이를 비워도 결과는 기록에 남습니다. 저장된 게임에 필요한 단어와 그림은 비우지 않습니다.",
    }
    not_changed {
        en: "This browser's storage is blocked or full, so nothing has changed.",
        ja: "ブラウザーの保存領域が使えないか、いっぱいのため、何も変更していません。",
        ko: "브라우저 저장 공간이 차단되었거나 가득 차서 아무것도 바뀌지 않았습니다.",
    }
    may_be_cleared {
        en: "The browser may clear all this when the device runs short of room.",
        ja: "端末の空きが少なくなると、ブラウザーがこれらを消すことがあります。",
        ko: "기기 공간이 부족해지면 브라우저가 이 데이터를 지울 수 있습니다.",
    }
    ask_to_keep { en: "Ask the browser to keep it", ja: "消さないようブラウザーに頼む", ko: "지우지 않도록 브라우저에 요청" }
    will_be_kept {
        en: "The browser has agreed to keep all this until you clear it.",
        ja: "あなたが消すまで、ブラウザーはこれらを残します。",
        ko: "직접 지우기 전까지 브라우저가 이 데이터를 보관합니다.",
    }
    not_promised {
        en: "The browser has not agreed. It may once Parlour is installed or bookmarked. An export is always safe.",
        ja: "ブラウザーは応じませんでした。インストールやブックマークをすると応じることがあります。書き出しておけば安心です。",
        ko: "브라우저가 허락하지 않았습니다. 설치하거나 북마크하면 허락할 수도 있습니다. 내보내 두면 안전합니다.",
    }
}

impl Text {
    pub fn count(self, content: Content, n: usize) -> String {
        match content {
            Content::UnfinishedGames => self.n_unfinished(n),
            Content::FinishedGames => self.n_finished(n),
            Content::Results => self.n_results(n),
            Content::Dailies => self.n_dailies(n),
            Content::SolvedPuzzles => self.n_puzzles(n),
            Content::Lessons => self.n_lessons(n),
            Content::TimedRuns => self.n_timed_runs(n),
            Content::Cards => self.n_cards(n),
            Content::Answers => self.n_answers(n),
            Content::Mistakes => self.n_mistakes(n),
            Content::Replays => self.n_replays(n),
            Content::Analyses => self.n_analyses(n),
            Content::Reviews => self.n_reviews(n),
            Content::Databases => self.n_databases(n),
            Content::Boards => self.n_boards(n),
            Content::Decks => self.n_decks(n),
            Content::Options => self.n_options(n),
            Content::Attachments => self.n_attachments(n),
            Content::Deleted | Content::Unreadable => self.n_others(n),
        }
    }

    pub fn content(self, content: Content) -> &'static str {
        match content {
            Content::UnfinishedGames => self.unfinished_games(),
            Content::FinishedGames => self.finished_games(),
            Content::Results => self.results(),
            Content::Dailies => self.dailies(),
            Content::SolvedPuzzles => self.puzzles(),
            Content::Lessons => self.lessons(),
            Content::TimedRuns => self.timed_runs(),
            Content::Cards => self.cards(),
            Content::Answers => self.answers(),
            Content::Mistakes => self.mistakes(),
            Content::Replays => self.replays(),
            Content::Analyses => self.analyses(),
            Content::Reviews => self.reviews(),
            Content::Databases => self.databases(),
            Content::Boards => self.boards(),
            Content::Decks => self.decks(),
            Content::Options => self.options(),
            Content::Attachments => self.attachments(),
            Content::Deleted => self.deleted(),
            Content::Unreadable => self.unreadable(),
        }
    }
}
