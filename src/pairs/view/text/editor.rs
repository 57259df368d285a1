//! The words of the player's own decks.

use super::Text;
use crate::pairs::deck::{BadFile, MAX_PICTURE_MEBIBYTES, MAX_PICTURES, MAX_ROWS, Refusal};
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

    side(n) { en: "Side {n}", ja: "{n}面", ko: "{n}면" }
    cell(row, side) { en: "Row {row}, side {side}", ja: "{row}行目の{side}面", ko: "{row}번째 줄 {side}면" }
    picture_for(row, side) { en: "Picture for side {side} of row {row}", ja: "{row}行目の{side}面に写真を入れる", ko: "{row}번째 줄 {side}면에 사진 넣기" }
    remove_row(row) { en: "Remove row {row}", ja: "{row}行目を削除", ko: "{row}번째 줄 삭제" }
    same_picture_again { en: "The same", ja: "同じ写真", ko: "같은 사진" }
    one_sided(row) { en: "Row {row} needs its other side.", ja: "{row}行目の片方が空です。", ko: "{row}번째 줄의 한쪽이 비어 있습니다." }
    too_many_pairs(most, extra) {
        en: "A deck holds {most} pairs. Remove {extra}.",
        ja: "デッキは{most}組までです。{extra}組減らしてください。",
        ko: "덱은 {most}쌍까지입니다. {extra}쌍을 빼세요.",
    }

    export_deck { en: "Export", ja: "書き出す", ko: "내보내기" }
    open_deck_file { en: "Open a deck file", ja: "デッキのファイルを開く", ko: "덱 파일 열기" }
    file_saved(name) {
        en: "Send “{name}”. It opens under New game.",
        ja: "「{name}」を送ってください。「新しいゲーム」から開けます。",
        ko: "“{name}” 파일을 보내세요. ‘새 게임’에서 열 수 있습니다.",
    }
    shared_deck { en: "Shared deck", ja: "共有されたデッキ", ko: "공유받은 덱" }
    keep_deck { en: "Keep this deck", ja: "このデッキを残す", ko: "이 덱 보관" }
    deck_kept(name) { en: "“{name}” is now under New game.", ja: "「{name}」を「新しいゲーム」に追加しました。", ko: "“{name}” 덱을 ‘새 게임’에 추가했습니다." }
    not_a_deck(name) {
        en: "“{name}” is not a deck file. To use a list of words, choose New deck.",
        ja: "「{name}」はデッキのファイルではありません。単語のリストは「デッキを作る」で読み込めます。",
        ko: "“{name}” 파일은 덱 파일이 아닙니다. 단어 목록은 ‘새 덱’에서 불러오세요.",
    }
    damaged_file(name) {
        en: "“{name}” is damaged or cut short. Ask for it again.",
        ja: "「{name}」は壊れているか、途中で切れています。もう一度送ってもらってください。",
        ko: "“{name}” 파일이 손상되었거나 중간에 잘렸습니다. 다시 받아 보세요.",
    }
    newer_file(name) {
        en: "“{name}” is from a newer version of Parlour. Reload the page and try again.",
        ja: "「{name}」は新しいバージョンのものです。ページを再読み込みしてお試しください。",
        ko: "“{name}” 파일은 새 버전의 것입니다. 페이지를 새로 고친 뒤 다시 시도하세요.",
    }
    overfull_file(name, pairs, pictures) {
        en: "“{name}” has more than {pairs} pairs or {pictures} pictures.",
        ja: "「{name}」は{pairs}組または写真{pictures}枚の上限を超えています。",
        ko: "“{name}” 파일이 {pairs}쌍 또는 사진 {pictures}장 한도를 넘습니다.",
    }

    use_file_names { en: "Match with file names", ja: "ファイル名と組にする", ko: "파일 이름과 짝짓기" }
    add_pictures { en: "Add pictures", ja: "写真を追加", ko: "사진 추가" }
    pictures_stay {
        en: "A picture matches what is beside it, or else itself. It stays on this device unless you share the deck.",
        ja: "写真は隣の面と、隣が空なら同じ写真と組になります。共有しない限り、この端末の外には出ません。",
        ko: "사진은 옆 칸과, 옆 칸이 비면 같은 사진과 짝이 됩니다. 공유하지 않는 한 이 기기 밖으로 나가지 않습니다.",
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
    pub fn bad_file(self, file: &str, cause: BadFile) -> String {
        match cause {
            BadFile::NotADeck => self.not_a_deck(file),
            BadFile::Damaged => self.damaged_file(file),
            BadFile::Newer => self.newer_file(file),
            BadFile::TooManyCards => self.overfull_file(file, MAX_ROWS, MAX_PICTURES),
        }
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
