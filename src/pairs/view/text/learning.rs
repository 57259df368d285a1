//! The words of games that are played to learn: speech, cards face up, and Practice.

use super::Text;
use crate::text::phrases;

phrases! { Text:
    needs_room {
        en: "These words need more room than this screen has.",
        ja: "この画面では、ことばが収まりきりません。",
        ko: "이 화면에는 단어가 다 들어가지 않습니다.",
    }
    deal_fewer(n) { en: "Deal {n} cards", ja: "{n}枚で配る", ko: "{n}장으로 놓기" }
    grid_may_change {
        en: "The rows may change so that the words fit the screen.",
        ja: "ことばが画面に収まるように、行数が変わることがあります。",
        ko: "단어가 화면에 맞도록 행 수가 바뀔 수 있습니다.",
    }

    match_drawing_with { en: "Match each drawing with", ja: "絵と合わせるもの", ko: "그림과 맞출 것" }
    same_drawing { en: "The same drawing", ja: "同じ絵", ko: "같은 그림" }
    its_word_in(language) { en: "Its word in {language}", ja: "ことば（{language}）", ko: "단어({language})" }

    speak_cards { en: "Say the words aloud", ja: "ことばを読み上げる", ko: "단어 소리 내어 읽기" }
    speak_side(n) { en: "Say side {n} aloud in", ja: "{n}面を読み上げる言語", ko: "{n}면을 읽어 줄 언어" }
    not_spoken { en: "Not spoken", ja: "読み上げない", ko: "읽지 않음" }
    no_voices {
        en: "Cards can't be spoken here: this device has no voice of its own, and an online one would send your words away.",
        ja: "この端末には内蔵の音声がないため、読み上げられません。オンラインの音声は、ことばを外部に送るので使いません。",
        ko: "이 기기에는 내장 음성이 없어 읽어 줄 수 없습니다. 온라인 음성은 단어를 밖으로 보내므로 쓰지 않습니다.",
    }
    no_voice_for(languages) {
        en: "This device has no voice of its own for {languages}, so those cards are silent.",
        ja: "この端末には{languages}の内蔵音声がないため、そのカードは読み上げません。",
        ko: "이 기기에는 {languages} 내장 음성이 없어 해당 카드는 읽지 않습니다.",
    }

    mode { en: "How to play it", ja: "遊び方", ko: "게임 방식" }
    mode_face_down { en: "Face down", ja: "裏向き", ko: "엎어 놓기" }
    mode_face_up { en: "Face up", ja: "表向き", ko: "펼쳐 놓기" }
    about_face_up {
        en: "You play alone, against the clock. The words that you mix up go into Practice.",
        ja: "ひとりでタイムを競います。間違えたことばは「練習」に入ります。",
        ko: "혼자서 시간을 재며 합니다. 틀린 단어는 ‘연습’에 들어갑니다.",
    }
    match_quickly { en: "Match the cards as fast as you can.", ja: "できるだけ速く合わせましょう。", ko: "되도록 빨리 짝을 맞추세요." }
    wrong_matches { en: "Wrong", ja: "ミス", ko: "오답" }
    finished_in(time) { en: "Done in {time}", ja: "{time}でクリア", ko: "{time} 만에 완성" }
    new_best_time { en: "A new best for this deck!", ja: "このデッキの自己ベスト更新！", ko: "이 덱의 최고 기록입니다!" }
    none_missed { en: "Every match was right.", ja: "すべて正解でした。", ko: "모두 맞혔습니다." }
    missed_words { en: "Missed words", ja: "間違えたことば", ko: "틀린 단어" }
    missed_go_to { en: "You missed these. They are now in ", ja: "間違えたことばです。追加先：", ko: "틀린 단어입니다. 추가된 곳: " }
    practice { en: "Practice", ja: "練習", ko: "연습" }
    play_missed(n) { en: "Play {n|this|these} {n}", ja: "この{n}組で遊ぶ", ko: "이 {n}쌍으로 하기" }

    which_matches(words) { en: "Which card goes with “{words}”?", ja: "「{words}」と合うカードはどれでしょう？", ko: "“{words}”의 짝은 어느 카드일까요?" }
    which_matches_picture { en: "Which card goes with the picture?", ja: "この絵と合うカードはどれでしょう？", ko: "이 그림의 짝은 어느 카드일까요?" }
    goes_with(first, second) { en: "“{first}” goes with “{second}”.", ja: "「{first}」の相手は「{second}」です。", ko: "“{first}”의 짝은 “{second}”입니다." }
}
