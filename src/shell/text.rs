//! The shell's words.

use crate::text::{Language, phrases};

#[derive(Clone, Copy)]
pub(super) struct Text(pub Language);

phrases! { Text:
    home { en: "Home", ja: "ホーム", ko: "홈" }
    settings { en: "Settings", ja: "設定", ko: "설정" }
    how_to_play { en: "How to play", ja: "遊び方", ko: "게임 방법" }
    learn { en: "Learn", ja: "学ぶ", ko: "배우기" }
    practice { en: "Practice", ja: "練習", ko: "연습" }
    first_lesson { en: "New here? Learn to play", ja: "はじめての方はレッスンへ", ko: "처음이라면 레슨부터" }
    lessons { en: "Learn by playing", ja: "レッスンで学ぶ", ko: "레슨으로 배우기" }
    mute { en: "Mute", ja: "消音", ko: "음소거" }
    notices { en: "Notices", ja: "お知らせ", ko: "알림" }
    not_found { en: "Page not found", ja: "ページが見つかりません", ko: "페이지를 찾을 수 없습니다" }
    no_such_page(hash) {
        en: "Parlour has no page at “#{hash}”.",
        ja: "「#{hash}」というページはありません。",
        ko: "“#{hash}” 페이지는 없습니다.",
    }

    language { en: "Language", ja: "言語", ko: "언어" }
    theme { en: "Theme", ja: "テーマ", ko: "테마" }
    motion { en: "Motion", ja: "アニメーション", ko: "애니메이션" }
    sound { en: "Sound", ja: "効果音", ko: "효과음" }
    automatic { en: "Same as the device", ja: "端末に合わせる", ko: "기기 설정 따르기" }
    light { en: "Light", ja: "ライト", ko: "라이트" }
    dark { en: "Dark", ja: "ダーク", ko: "다크" }
    full { en: "Full", ja: "標準", ko: "기본" }
    reduced { en: "Reduced", ja: "減らす", ko: "줄이기" }
}
