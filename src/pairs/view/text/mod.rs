//! Pairs' words.

mod decks;
mod editor;
mod learning;
mod lists;
mod play;
mod review;

use crate::pairs::deck::{MAX_LETTERS, MAX_ROWS};
use crate::pairs::link::Problem;
use crate::pairs::rules::{MAX_CARDS, MAX_PLAYERS};
use crate::text::{Language, phrases};
use crate::widgets::Words;

#[derive(Clone, Copy)]
pub(super) struct Text(pub Language);

phrases! { Text:
    name { en: "Pairs", ja: "神経衰弱", ko: "짝 맞추기" }
    blurb {
        en: "Turn two cards, and remember the rest.",
        ja: "2枚めくって、場所を覚えよう。",
        ko: "두 장씩 뒤집고 자리를 기억하세요.",
    }
    how_to_turn {
        en: "Turn up any two cards. If they differ they turn back, so remember where they are.",
        ja: "好きなカードを2枚めくります。違っていたら裏に戻るので、場所を覚えておきましょう。",
        ko: "카드 두 장을 뒤집습니다. 서로 다르면 다시 엎어지니 자리를 기억해 두세요.",
    }
    how_to_match {
        en: "A pair stays up. Find every pair in as few turns as you can. With a keyboard, move with the arrows and turn a card with Enter or Space.",
        ja: "ペアは表のまま残ります。できるだけ少ない手数ですべてそろえましょう。キーボードでは矢印キーで移動し、EnterかSpaceでめくります。",
        ko: "짝이 맞으면 그대로 남습니다. 되도록 적은 턴으로 모두 찾으세요. 키보드로는 방향키로 이동하고 Enter나 Space로 뒤집습니다.",
    }
    how_to_share {
        en: "Up to four can play, people or computers. A pair goes on your pile and you go again. The most pairs win.",
        ja: "人とコンピューターを合わせて4人まで遊べます。ペアを取ったらもう一度めくれます。いちばん多く取った人の勝ちです。",
        ko: "사람과 컴퓨터를 합쳐 네 명까지 할 수 있습니다. 짝을 맞추면 가져가고 한 번 더 합니다. 가장 많이 가져간 쪽이 이깁니다.",
    }
    how_to_learn {
        en: "Under New game, choose sums, hiragana, or a deck of your own words or pictures. To learn words, play them face up.",
        ja: "「新しいゲーム」で、たし算やひらがな、自分のことばや写真のデッキを選べます。ことばを覚えるなら「表向き」がおすすめです。",
        ko: "‘새 게임’에서 덧셈, 히라가나, 또는 내 단어나 사진으로 만든 덱을 고를 수 있습니다. 단어를 익히려면 펼쳐 놓고 해 보세요.",
    }

    size { en: "Size", ja: "枚数", ko: "크기" }
    cards { en: "Cards", ja: "カード", ko: "카드" }
    rows { en: "Rows", ja: "行数", ko: "행" }
    players { en: "Players", ja: "人数", ko: "인원" }
    deals(cards, rows) {
        en: "That deals {cards} cards in {rows} {rows|row|rows}.",
        ja: "{cards}枚を{rows}行に配ります。",
        ko: "{cards}장을 {rows}행으로 놓습니다.",
    }
    no_deal(most) {
        en: "Choose 2 to {most} cards, and rows that an even number of them can fill.",
        ja: "カードは2〜{most}枚、行数は偶数枚で埋められる数にしてください。",
        ko: "카드는 2~{most}장으로, 행은 짝수 장으로 채울 수 있는 수로 정하세요.",
    }

    rows_dont_fit {
        en: "the cards don't fill that many rows with whole pairs",
        ja: "その行数にはカードをペアで並べられません",
        ko: "그 행 수로는 카드를 짝 맞춰 놓을 수 없습니다",
    }
    not_a_face(word) {
        en: "“{word}” is not a face number from 0 to 255",
        ja: "「{word}」は0から255までの絵柄番号ではありません",
        ko: "“{word}”은(는) 0부터 255까지의 그림 번호가 아닙니다",
    }
    face_alone(face) { en: "face {face} has no partner", ja: "絵柄{face}に相手がありません", ko: "그림 {face}의 짝이 없습니다" }
    too_many_cards(most) { en: "it has more than {most} cards", ja: "{most}枚を超えています", ko: "{most}장을 넘습니다" }
    too_many_seats(most) { en: "it has more than {most} players", ja: "{most}人を超えています", ko: "{most}명을 넘습니다" }
    need_theme {
        en: "it must be things, animals, food, numbers, sums or hiragana",
        ja: "things、animals、food、numbers、sums、hiraganaのどれかにしてください",
        ko: "things, animals, food, numbers, sums, hiragana 중 하나여야 합니다",
    }
    need_mode { en: "it must be face-up or face-down", ja: "face-upかface-downにしてください", ko: "face-up이나 face-down이어야 합니다" }
    need_one_human { en: "face-up is for one human player", ja: "face-upは人がひとりで遊ぶときだけ使えます", ko: "face-up은 사람 한 명일 때만 쓸 수 있습니다" }
    need_language { en: "it must be en, ja or ko", ja: "en、ja、koのどれかにしてください", ko: "en, ja, ko 중 하나여야 합니다" }
    need_drawings {
        en: "only the themes things, animals and food have names",
        ja: "名前があるテーマはthings、animals、foodだけです",
        ko: "이름이 있는 테마는 things, animals, food뿐입니다",
    }
    need_voices {
        en: "it must be a language for each side, such as en,de",
        ja: "en,deのように、各面の言語を書いてください",
        ko: "en,de처럼 각 면의 언어를 적어야 합니다",
    }
    not_a_pair(line, rows, letters) {
        en: "line {line} is no pair; a list has up to {rows} lines, each of two cards of up to {letters} characters",
        ja: "{line}行目がペアではありません（最大{rows}行、各行は{letters}文字までのカード2枚）",
        ko: "{line}번째 줄이 짝이 아닙니다(최대 {rows}줄, 각 줄은 {letters}자 이하의 카드 두 장)",
    }
}

impl Text {
    pub fn how_to_play(self) -> Vec<&'static str> {
        vec![self.how_to_turn(), self.how_to_match(), self.how_to_share(), self.how_to_learn()]
    }

    pub fn link_problem(self, problem: &Problem) -> String {
        let words = Words(self.0);
        match problem {
            Problem::Number { least } => words.need_number(least, MAX_CARDS),
            Problem::RowsDontFit => self.rows_dont_fit().to_owned(),
            Problem::NotAFace(word) => self.not_a_face(word),
            Problem::NoPartner(face) => self.face_alone(face),
            Problem::TooManyCards => self.too_many_cards(MAX_CARDS),
            Problem::NotASeat => words.need_seat(4),
            Problem::TooManySeats => self.too_many_seats(MAX_PLAYERS),
            Problem::UnknownTheme => self.need_theme().to_owned(),
            Problem::NotAPair(line) => self.not_a_pair(line, MAX_ROWS, MAX_LETTERS),
            Problem::UnknownMode => self.need_mode().to_owned(),
            Problem::NotAlone => self.need_one_human().to_owned(),
            Problem::UnknownLanguage => self.need_language().to_owned(),
            Problem::NoDrawings => self.need_drawings().to_owned(),
            Problem::NotVoices => self.need_voices().to_owned(),
            Problem::NotADate => words.need_date().to_owned(),
        }
    }
}

/// Tenths as a decimal: `15.6`.
pub(super) fn decimal(tenths: u32) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// Tenths as a decimal with its sign: `+3.4`, `−0.9` or `0.0`.
pub(super) fn signed(tenths: i32) -> String {
    let sign = ["−", "", "+"][(tenths.signum() + 1) as usize];
    sign.to_owned() + &decimal(tenths.unsigned_abs())
}
