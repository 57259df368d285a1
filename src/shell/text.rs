//! The shell's words.

use crate::common::stored::Damage;
use crate::text::{Language, phrases};

#[derive(Clone, Copy)]
pub(super) struct Text(pub Language);

phrases! { Text:
    home { en: "Home", ja: "ホーム", ko: "홈" }
    settings { en: "Settings", ja: "設定", ko: "설정" }
    how_to_play { en: "How to play", ja: "遊び方", ko: "게임 방법" }
    mute { en: "Mute", ja: "消音", ko: "음소거" }
    notices { en: "Notices", ja: "お知らせ", ko: "알림" }
    not_found { en: "Page not found", ja: "ページが見つかりません", ko: "페이지를 찾을 수 없습니다" }
    no_such_page(hash) {
        en: "Parlour has no page at “#{hash}”.",
        ja: "「#{hash}」というページはありません。",
        ko: "“#{hash}” 페이지는 없습니다.",
    }

    tagline {
        en: "Four games, and a coach who shows you why.",
        ja: "4つのゲームと、理由まで教えてくれるコーチ。",
        ko: "네 가지 게임, 그리고 이유를 알려 주는 코치.",
    }
    play { en: "Play", ja: "遊ぶ", ko: "플레이" }
    resume { en: "Continue", ja: "続きから", ko: "이어 하기" }
    today { en: "Today’s challenges", ja: "今日のチャレンジ", ko: "오늘의 도전" }
    not_played { en: "Not played yet", ja: "未挑戦", ko: "도전 전" }
    streak(days) { en: "{days} {days|day|days} in a row", ja: "{days}日連続", ko: "{days}일 연속" }
    copy_results { en: "Copy results", ja: "結果をコピー", ko: "결과 복사" }

    language { en: "Language", ja: "言語", ko: "언어" }
    theme { en: "Theme", ja: "テーマ", ko: "테마" }
    motion { en: "Motion", ja: "アニメーション", ko: "애니메이션" }
    sound { en: "Sound", ja: "効果音", ko: "효과음" }
    automatic { en: "Same as the device", ja: "端末に合わせる", ko: "기기 설정 따르기" }
    light { en: "Light", ja: "ライト", ko: "라이트" }
    dark { en: "Dark", ja: "ダーク", ko: "다크" }
    full { en: "Full", ja: "標準", ko: "기본" }
    reduced { en: "Reduced", ja: "減らす", ko: "줄이기" }

    not_saved {
        en: "This browser's storage is blocked or full. You can play on, but what you do now won't be saved.",
        ja: "ブラウザーの保存領域が使えないか、いっぱいです。このまま遊べますが、内容は保存されません。",
        ko: "브라우저 저장 공간이 차단되었거나 가득 찼습니다. 계속 플레이할 수 있지만 저장되지는 않습니다.",
    }
    unreadable(owner, cause) {
        en: "Something that {owner} saved can't be opened: {cause}. It has been kept, and nothing else is affected.",
        ja: "{owner}の保存データの一部を開けません：{cause}。データは残してあり、ほかへの影響はありません。",
        ko: "{owner}의 저장 데이터 일부를 열 수 없습니다: {cause}. 데이터는 보관했으며 다른 항목에는 영향이 없습니다.",
    }
    cut_short { en: "it is cut short", ja: "途中で切れています", ko: "중간에 잘렸습니다" }
    not_json { en: "it is not JSON", ja: "JSONではありません", ko: "JSON이 아닙니다" }
    newer(version) {
        en: "a newer Parlour wrote it, in version {version} of the format",
        ja: "新しいParlourの形式（バージョン{version}）です",
        ko: "더 새로운 Parlour의 형식(버전 {version})입니다",
    }
    invalid(detail) { en: "it is damaged ({detail})", ja: "内容が壊れています（{detail}）", ko: "내용이 손상되었습니다({detail})" }
}

impl Text {
    pub fn damage(self, damage: &Damage) -> String {
        match damage {
            Damage::CutShort => self.cut_short().to_owned(),
            Damage::NotJson => self.not_json().to_owned(),
            Damage::Newer(version) => self.newer(version),
            Damage::Invalid(detail) => self.invalid(detail),
        }
    }
}
