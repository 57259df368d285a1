//! The words of the player's own decks.

use super::Text;
use crate::pairs::deck::{MAX_LETTERS, MAX_PICTURE_MEBIBYTES, MAX_PICTURES, MAX_ROWS, Refusal};
use crate::pairs::notation::{Cause, MAX_BYTES, Warning};
use crate::text::phrases;
use crate::widgets::Words;

phrases! { Text:
    new_deck { en: "New deck", ja: "デッキを作る", ko: "새 덱" }
    edit_deck { en: "Edit deck", ja: "デッキを編集", ko: "덱 편집" }
    save_deck { en: "Save deck", ja: "デッキを保存", ko: "덱 저장" }
    discard_changes { en: "Discard changes", ja: "変更を破棄", ko: "변경 버리기" }
    changes_discarded { en: "Your changes were discarded.", ja: "変更を破棄しました。", ko: "변경 내용을 버렸습니다." }
    deck { en: "Deck", ja: "デッキ", ko: "덱" }
    deck_name { en: "Name", ja: "名前", ko: "이름" }
    my_deck { en: "My deck", ja: "マイデッキ", ko: "내 덱" }
    this_deck { en: "This game's deck", ja: "このゲームのデッキ", ko: "이 게임의 덱" }
    deck_kind { en: "Kind of deck", ja: "デッキの種類", ko: "덱 종류" }
    words { en: "Words", ja: "ことば", ko: "단어" }
    pictures { en: "Pictures", ja: "写真", ko: "사진" }
    deck_not_saved {
        en: "The deck couldn't be kept: the browser's storage is blocked or full.",
        ja: "デッキを保存できませんでした。ブラウザーのストレージが無効か、いっぱいです。",
        ko: "덱을 저장하지 못했습니다. 브라우저 저장 공간이 차단되었거나 가득 찼습니다.",
    }
    pictures_not_copied {
        en: "A game needs its own copy of the pictures, and the browser's storage is blocked or full.",
        ja: "ゲーム用に写真のコピーが必要ですが、ブラウザーのストレージが無効か、いっぱいです。",
        ko: "게임에는 사진의 사본이 필요한데 브라우저 저장 공간이 차단되었거나 가득 찼습니다.",
    }
    decks_unavailable {
        en: "Your decks can't be reached: the browser's storage is blocked.",
        ja: "ブラウザーのストレージが無効なため、デッキを開けません。",
        ko: "브라우저 저장 공간이 차단되어 덱을 열 수 없습니다.",
    }
    decks_unreadable(n) {
        en: "{n} of your decks {n|is|are} damaged or from a newer version, and can't be shown.",
        ja: "{n}個のデッキは壊れているか新しいバージョンのもので、表示できません。",
        ko: "덱 {n}개는 손상되었거나 새 버전의 것이어서 표시할 수 없습니다.",
    }
    remove_unreadable(n) { en: "Remove {n} {n|deck|decks}", ja: "{n}個のデッキを削除", ko: "덱 {n}개 삭제" }
    unreadable_removed { en: "Removed what couldn't be read.", ja: "読めないデッキを削除しました。", ko: "읽을 수 없는 덱을 삭제했습니다." }

    list_label {
        en: "Type or paste one pair on each line, with a comma, a semicolon or a tab between its cards.",
        ja: "1行に1組ずつ入力するか貼り付けます。2枚の間はカンマ、セミコロン、タブのどれかで区切ります。",
        ko: "한 줄에 한 쌍씩 입력하거나 붙여 넣으세요. 두 카드 사이는 쉼표, 세미콜론, 탭으로 나눕니다.",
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
    extra_columns { en: "only the first two columns are used", ja: "最初の2列だけを使います", ko: "앞의 두 열만 사용합니다" }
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
    more_warnings(n) { en: "{n} more {n|line is|lines are} left out.", ja: "ほかに{n}行を除きました。", ko: "그 밖에 {n}줄을 뺐습니다." }

    add_pictures { en: "Add pictures", ja: "写真を追加", ko: "사진 추가" }
    pictures_stay {
        en: "Each picture makes a pair. They are scaled down and never leave this device.",
        ja: "写真1枚が1組になります。縮小して保存され、この端末の外には送られません。",
        ko: "사진 한 장이 한 쌍이 됩니다. 작게 줄여 저장하며 이 기기 밖으로 보내지 않습니다.",
    }
    reading(n) { en: "Reading {n} {n|file|files}…", ja: "{n}個のファイルを読み込み中…", ko: "파일 {n}개 읽는 중…" }
    remove(name) { en: "Remove {name}", ja: "{name}を外す", ko: "{name} 빼기" }
    not_a_picture(name) {
        en: "“{name}” is not a picture that this browser can read.",
        ja: "「{name}」はこのブラウザーで読める画像ではありません。",
        ko: "“{name}” 파일은 이 브라우저가 읽을 수 있는 사진이 아닙니다.",
    }
    same_picture(name) { en: "“{name}” is in the deck already.", ja: "「{name}」はすでにデッキにあります。", ko: "“{name}” 사진은 이미 덱에 있습니다." }
    too_many_pictures(name, most) {
        en: "“{name}” is left out: a deck holds {most} pictures.",
        ja: "デッキは{most}枚までなので、「{name}」は除きました。",
        ko: "덱은 {most}장까지여서 “{name}” 사진은 뺐습니다.",
    }
}

impl Text {
    pub fn warning(self, warning: &Warning) -> String {
        let cause = match warning.cause {
            Cause::NoPartner => self.no_partner().to_owned(),
            Cause::TooManyCells => self.too_many_cells().to_owned(),
            Cause::TooLong => self.too_long(MAX_LETTERS),
            Cause::Heading => self.heading().to_owned(),
            Cause::ExtraColumns => self.extra_columns().to_owned(),
            Cause::Full => self.full(MAX_ROWS),
            Cause::NotText => return self.not_a_list(self.words()),
            Cause::TooLarge => return self.list_too_large(MAX_BYTES >> 20),
        };
        self.line(warning.line, &warning.text, cause)
    }

    pub fn refusal(self, file: &str, refusal: Refusal) -> String {
        match refusal {
            Refusal::TooLarge => Words(self.0).file_too_large(file, MAX_PICTURE_MEBIBYTES),
            Refusal::NotAPicture => self.not_a_picture(file),
            Refusal::Duplicate => self.same_picture(file),
            Refusal::DeckIsFull => self.too_many_pictures(file, MAX_PICTURES),
        }
    }
}
