//! The words of lists, and of how they are read.

use super::Text;
use crate::pairs::deck::{MAX_LETTERS, MAX_ROWS};
use crate::pairs::notation::{Cause, MAX_BYTES, Separator, Warning};
use crate::text::phrases;

phrases! { Text:
    list_label {
        en: "Or add a list: typed, or from a spreadsheet, Anki or Quizlet.",
        ja: "リストからも追加できます（手入力、表計算、Anki、Quizlet）。",
        ko: "목록으로도 추가할 수 있습니다(직접 입력, 스프레드시트, Anki, Quizlet).",
    }
    list_example { en: "cat, Katze\n7 × 8, 56", ja: "ねこ, cat\n7 × 8, 56", ko: "고양이, cat\n7 × 8, 56" }
    not_a_list(name) {
        en: "“{name}” is not plain text. Save it as CSV, or copy its cells and paste them here.",
        ja: "「{name}」はテキストではありません。CSVで保存するか、セルをコピーして貼り付けてください。",
        ko: "“{name}” 파일은 텍스트가 아닙니다. CSV로 저장하거나 셀을 복사해 붙여 넣으세요.",
    }
    line(line, text, cause) {
        en: "Line {line}, “{text}”: {cause}.",
        ja: "{line}行目「{text}」：{cause}。",
        ko: "{line}번째 줄 “{text}”: {cause}.",
    }
    no_partner { en: "it has no partner, so it is left out", ja: "相手がないので除きました", ko: "짝이 없어 뺐습니다" }
    too_many_cells {
        en: "it has more than two cards, so it is left out; put quotes around a card with a comma",
        ja: "カードが3枚以上あるので除きました。カンマを含むカードは引用符で囲んでください",
        ko: "카드가 세 장 이상이어서 뺐습니다. 쉼표가 든 카드는 따옴표로 묶으세요",
    }
    too_long(most) {
        en: "a card is over {most} characters, so it is left out",
        ja: "{most}文字を超えるカードがあるので除きました",
        ko: "{most}자를 넘는 카드가 있어 뺐습니다",
    }
    heading {
        en: "it looks like a heading, so it is left out; move it down to keep it",
        ja: "見出しのようなので除きました。使うには下の行に移してください",
        ko: "제목 줄로 보여 뺐습니다. 쓰려면 아래 줄로 옮기세요",
    }
    extra_columns { en: "it has more columns, and only the two that are chosen below are used", ja: "ほかの列もありますが、下で選んだ2列だけを使います", ko: "다른 열도 있지만 아래에서 고른 두 열만 사용합니다" }
    full(most) {
        en: "a deck holds {most} pairs, so the list ends before it",
        ja: "デッキは{most}組までなので、ここから先は除きました",
        ko: "덱은 {most}쌍까지여서 여기부터는 뺐습니다",
    }
    list_too_large(limit) {
        en: "The list is larger than the limit of {limit} MiB.",
        ja: "リストが上限の{limit} MiBを超えています。",
        ko: "목록이 한도인 {limit} MiB를 넘습니다.",
    }
    more_warnings(n) {
        en: "{n} more {n|line is|lines are} left out or changed.",
        ja: "ほかに{n}行を除くか変更しました。",
        ko: "그 밖에 {n}줄을 빼거나 고쳤습니다.",
    }
    comment { en: "it is a comment, so it is left out", ja: "コメントなので除きました", ko: "주석이어서 뺐습니다" }
    joined { en: "it is taken as more of the card above", ja: "上のカードの続きとして読みました", ko: "위 카드에 이어지는 내용으로 읽었습니다" }
    other_separator {
        en: "it has another separator than the rest, and is read as a pair",
        ja: "ほかの行と区切りが違いますが、1組として読みました",
        ko: "다른 줄과 구분자가 다르지만 한 쌍으로 읽었습니다",
    }
    row_numbers { en: "The first column counts the rows, so it is not used.", ja: "最初の列は行番号なので使いません。", ko: "첫 열은 줄 번호여서 쓰지 않습니다." }
    line_numbers { en: "The numbers that count the lines are taken off.", ja: "行頭の番号は除きました。", ko: "줄 앞의 번호는 뺐습니다." }
    with_left_out(pairs, n) { en: "{pairs}, {n} {n|line|lines} left out", ja: "{pairs}（{n}行を除外）", ko: "{pairs}({n}줄 제외)" }
    paste_cut(most) {
        en: "A card holds {most} characters, so the pasted text was cut.",
        ja: "カードは{most}文字までなので、貼り付けた文を切り詰めました。",
        ko: "카드는 {most}자까지여서 붙여 넣은 글을 잘랐습니다.",
    }
    bookkeeping {
        en: "Anki's ids, note types, decks and tags are not used.",
        ja: "AnkiのID、ノートタイプ、デッキ、タグは使いません。",
        ko: "Anki의 ID, 노트 유형, 덱, 태그는 쓰지 않습니다.",
    }
    media {
        en: "Anki's sounds and pictures are not in this file, so they are left out.",
        ja: "Ankiの音声と画像はこのファイルに含まれないため、除きました。",
        ko: "Anki의 소리와 그림은 이 파일에 들어 있지 않아 뺐습니다.",
    }
    empty_file(name) { en: "“{name}” is empty.", ja: "「{name}」は空です。", ko: "“{name}” 파일이 비어 있습니다." }
    long_list(size) { en: "This list of {size} KiB is too long to show here.", ja: "{size} KiBのリストは長いため、ここには表示しません。", ko: "{size} KiB 목록은 길어서 여기에 표시하지 않습니다." }
    clear_list { en: "Clear the list", ja: "リストを消す", ko: "목록 지우기" }
    list_replaced { en: "The list that you had not added was taken away.", ja: "追加していなかったリストを消しました。", ko: "추가하지 않은 목록을 지웠습니다." }
    add_pairs(n) { en: "Add {n} {n|pair|pairs} to the table", ja: "{n}組を表に追加", ko: "{n}쌍을 표에 추가" }
    known_pairs(n) { en: "{n} of these {n|is|are} in the table already.", ja: "このうち{n}組はすでに表にあります。", ko: "이 가운데 {n}쌍은 이미 표에 있습니다." }

    two_readings(taken, other) {
        en: "This list can be read in two ways. It is split at “{taken}”, but “{other}” would do too.",
        ja: "このリストは2通りに読めます。「{taken}」で区切りましたが、「{other}」でも区切れます。",
        ko: "이 목록은 두 가지로 읽을 수 있습니다. “{taken}” 기준으로 나눴지만 “{other}” 기준으로도 나눌 수 있습니다.",
    }
    between_cards { en: "Separator", ja: "カードの区切り", ko: "카드 구분자" }
    between_pairs { en: "Between pairs", ja: "組の区切り", ko: "쌍 구분자" }
    own_separator { en: "Type it", ja: "区切りの文字", ko: "구분 문자" }
    column_of_side(n) { en: "Column for side {n}", ja: "{n}面の列", ko: "{n}면의 열" }
    join_lines {
        en: "A line with no separator continues the card above",
        ja: "区切りのない行は上のカードの続き",
        ko: "구분자 없는 줄은 위 카드에 이어 붙이기",
    }
    separators {
        en: "Tab/Semicolon ;/Comma ,/Comma 、/Dash -/Bar |/Arrow -> =>/Equals =/Colon :/Arabic comma ،/Space/New line/Other…",
        ja: "タブ/セミコロン ;/カンマ ,/読点 、/ダッシュ -/縦線 |/矢印 -> =>/イコール =/コロン :/アラビア語のカンマ ،/スペース/改行/その他…",
        ko: "탭/세미콜론 ;/쉼표 ,/모점 、/줄표 -/세로선 |/화살표 -> =>/등호 =/콜론 :/아랍어 쉼표 ،/공백/줄바꿈/기타…",
    }
}

impl Text {
    pub fn warning(self, warning: &Warning) -> String {
        let cause = match warning.cause {
            Cause::NoPartner => self.no_partner().to_owned(),
            Cause::TooManyCells => self.too_many_cells().to_owned(),
            Cause::TooLong => self.too_long(MAX_LETTERS),
            Cause::Heading => self.heading().to_owned(),
            Cause::Comment => self.comment().to_owned(),
            Cause::Joined => self.joined().to_owned(),
            Cause::OtherSeparator => self.other_separator().to_owned(),
            Cause::ExtraColumns => self.extra_columns().to_owned(),
            Cause::Full => self.full(MAX_ROWS),
            Cause::RowNumbers => return self.row_numbers().to_owned(),
            Cause::Numbered => return self.line_numbers().to_owned(),
            Cause::Bookkeeping => return self.bookkeeping().to_owned(),
            Cause::Media => return self.media().to_owned(),
            Cause::NotText => return self.not_a_list(self.words()),
            Cause::TooLarge => return self.list_too_large(MAX_BYTES >> 20),
        };
        self.line(warning.line, &warning.text, cause)
    }

    pub fn separator(self, separator: &Separator) -> &'static str {
        let named = Separator::USUAL.iter().chain(&[Separator::Space, Separator::NewLine]);
        let place = named.take_while(|&other| other != separator).count();
        self.separators().split('/').nth(place).unwrap_or_default()
    }
}
