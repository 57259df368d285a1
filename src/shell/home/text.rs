//! The home page's words.

use crate::text::{Language, phrases};

#[derive(Clone, Copy)]
pub(super) struct Text(pub Language);

phrases! { Text:
    tagline {
        en: "Four games, and a coach who shows you why.",
        ja: "4つのゲームと、理由まで教えてくれるコーチ。",
        ko: "네 가지 게임, 그리고 이유를 알려 주는 코치.",
    }
    coach_at_work { en: "The coach at work", ja: "コーチの説明の例", ko: "코치의 설명 예시" }
    x_square {
        en: "“That move is an X-square, beside an empty corner. It lets White take the corner later.”",
        ja: "「空いた隅の斜め隣に打つX打ちです。あとで白に隅を取られます」",
        ko: "“빈 귀의 대각 옆인 X 스퀘어입니다. 나중에 백이 그 귀를 차지합니다.”",
    }
    see_review { en: "See the coach review this game", ja: "この対局の振り返りを見る", ko: "이 대국의 복기 보기" }
    one_two_one {
        en: "“This is a 1-2-1: there is a mine by each 1, so the cell between them is safe.”",
        ja: "「1-2-1の形です。地雷はそれぞれの1の隣にあるので、間のマスは安全です」",
        ko: "“1-2-1 모양입니다. 지뢰는 두 1 옆에 하나씩 있으므로 그 사이 칸은 안전합니다.”",
    }
    try_pattern { en: "Learn this pattern in three minutes", ja: "この形を3分で覚える", ko: "3분 만에 이 패턴 배우기" }
    play { en: "Play", ja: "遊ぶ", ko: "플레이" }
    resume { en: "Continue", ja: "続きから", ko: "이어 하기" }
    short_lessons { en: "Short lessons", ja: "短いレッスン", ko: "짧은 레슨" }
    lessons_finished(n) { en: "{n} {n|lesson|lessons} done", ja: "{n}レッスン終了", ko: "레슨 {n}개 완료" }
    five_minutes { en: "5 minutes a day", ja: "1日5分", ko: "하루 5분" }
    reviewing { en: "Making cards…", ja: "カードを作成中…", ko: "카드 만드는 중…" }
    cards_due(n) { en: "{n} {n|card|cards} due", ja: "今日のカード{n}枚", ko: "오늘의 카드 {n}장" }
    no_cards_due { en: "No cards due", ja: "今日はカードなし", ko: "오늘은 카드 없음" }
    score(right, total) { en: "{right} of {total} right", ja: "{total}問中{right}問正解", ko: "{total}개 중 {right}개 정답" }
    today { en: "Today’s challenges", ja: "今日のチャレンジ", ko: "오늘의 도전" }
    not_played { en: "Not played yet", ja: "未挑戦", ko: "도전 전" }
    streak(days) { en: "{days} {days|day|days} in a row", ja: "{days}日連続", ko: "{days}일 연속" }
    copy_results { en: "Copy results", ja: "結果をコピー", ko: "결과 복사" }
    half_played { en: "In progress", ja: "挑戦中", ko: "진행 중" }
    retry(result) { en: "{result}, on a retry", ja: "{result}（再挑戦）", ko: "{result} (재도전)" }
}
